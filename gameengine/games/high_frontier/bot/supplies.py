"""The fuel that one rocket can get at its base, and what that takes."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.kits import Kit
from gameengine.games.high_frontier.cards import hydration_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.strip import Strip
from gameengine.games.high_frontier.sites import may_use_factory
from gameengine.games.high_frontier.water import home_orbit

_FROM_A_FACTORY = 8


class Load(NamedTuple):
    """Fuel that is added to what the rocket holds."""

    water: int
    operations: int
    cost: float


class Pump:
    def __init__(self, view: View, base: str, craft: str) -> None:
        self._strip = view.rules.strip
        self._is_home = base == home_orbit(view, view.me)
        rocket = view.public.players[view.me].stacks.get(craft)
        self._rocket = rocket if rocket and rocket.space == base else None
        is_site = bool(view.rules.board[base].site)
        self._has_factory = is_site and may_use_factory(view, view.me, base)
        self._hydration = hydration_of(view, view.me, base) if is_site else -1

    def loads(self, kit: Kit) -> tuple[Load, ...]:
        """By the steps that the kit is to hold, as far as it can be filled."""
        strip, rocket = self._strip, self._rocket
        wet = strip.adjust(rocket.wet, rocket.dry, kit.dry) if rocket else strip.empty(kit.dry)
        return _loads(strip, wet, kit.dry, self._is_home, self._tanks_an_operation(kit))

    def _tanks_an_operation(self, kit: Kit) -> int:
        """H5."""
        if self._has_factory:
            return _FROM_A_FACTORY
        prospector = kit.outfit.prospector
        return max(1 + self._hydration - prospector.isru, 0) if prospector else 0


@lru_cache(maxsize=2048)
def _loads(strip: Strip, wet: int, dry: int, is_bought: bool, at_once: int) -> tuple[Load, ...]:
    loads: list[Load] = []
    for tanks in range(strip.room(wet) + 1 if is_bought or at_once else 1):
        water, operations = (tanks, 0) if is_bought or not tanks else (0, ceil(tanks / at_once))
        load = Load(water, operations, water * worth.WT + operations * worth.OPERATION)
        loads += [load] * (strip.steps(strip.refuel(wet, tanks), dry) + 1 - len(loads))
    return tuple(loads)

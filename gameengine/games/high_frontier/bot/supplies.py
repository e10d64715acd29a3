"""What it takes to get one rocket ready: its cards, and fuel from whatever its base offers."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.kits import Kit, Source
from gameengine.games.high_frontier.bot.outlook import Outlook
from gameengine.games.high_frontier.cards import face_of, hydration_of, mass_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.fleet import planned_rocket
from gameengine.games.high_frontier.flight.strip import Strip
from gameengine.games.high_frontier.sites import may_use_factory
from gameengine.games.high_frontier.state import ROCKET, Stack

_FROM_A_FACTORY = 8
_USUAL_BID = 2


@dataclass(frozen=True)
class Supplies:
    # With the fuel that is there already.
    rocket: Stack
    # For its cards: the WT of the boost, the WT of the auctions, and the operations.
    water: int
    bids: int
    operations: int
    buys_fuel: bool
    tanks_an_operation: int
    # By the tanks that are added, the steps that it holds.
    steps: tuple[int, ...]

    @property
    def cost(self) -> float:
        return (self.water + self.bids) * worth.WT + self.operations * worth.OPERATION

    def tanks_for(self, steps: int) -> int | None:
        tanks = bisect_left(self.steps, steps)
        can_be_had = not tanks or self.buys_fuel or self.tanks_an_operation
        return tanks if can_be_had and tanks < len(self.steps) else None


def supplies_for(outlook: Outlook, kit: Kit) -> Supplies:
    view, strip = outlook.view, outlook.view.rules.strip
    rocket = planned_rocket(view, view.me, kit.faces, kit.base)
    present = outlook.player.stacks.get(ROCKET)
    if present and present.space == kit.base:
        rocket.wet, rocket.grade = strip.adjust(present.wet, present.dry, rocket.dry), present.grade
    boosts, wanted = kit.by(Source.BOOST, Source.RESEARCH), kit.by(Source.RESEARCH)
    return Supplies(
        rocket,
        water=sum(mass_of(view, face) for face in boosts),
        bids=len(wanted) * _USUAL_BID,
        operations=bool(boosts) + len(wanted) + len(kit.by(Source.PRODUCE)),
        buys_fuel=kit.base == outlook.home,
        tanks_an_operation=_tanks_an_operation(view, kit),
        steps=_steps_by_tanks(strip, rocket.wet, rocket.dry),
    )


def _tanks_an_operation(view: View, kit: Kit) -> int:
    """H5."""
    if not view.rules.board[kit.base].site:
        return 0
    if may_use_factory(view, view.me, kit.base):
        return _FROM_A_FACTORY
    ratings = [isru for face in kit.faces if (isru := face_of(view, face).isru) is not None]
    return max(1 + hydration_of(view, view.me, kit.base) - min(ratings), 0) if ratings else 0


@lru_cache(maxsize=1024)
def _steps_by_tanks(strip: Strip, wet: int, dry: int) -> tuple[int, ...]:
    return tuple(strip.steps(strip.refuel(wet, n), dry) for n in range(strip.room(wet) + 1))

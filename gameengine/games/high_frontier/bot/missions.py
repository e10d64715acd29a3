"""Weighs rockets against aims.

Aims are tried in order of promise, and a trip is estimated only if it could beat the best so far.
"""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import NamedTuple

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot import aims, worth
from gameengine.games.high_frontier.bot.aims import Aim, Target
from gameengine.games.high_frontier.bot.estimates import Estimate
from gameengine.games.high_frontier.bot.kits import Kit
from gameengine.games.high_frontier.bot.outlook import Outlook
from gameengine.games.high_frontier.bot.supplies import Load, Pump
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.ahead import hazard_price
from gameengine.games.high_frontier.flight.routes import SURVIVAL
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.state import ROCKET

# The chance that a rocket comes through the dangers that no WT can buy off.
Endurance = Callable[[Kit, Estimate], float]
ENDURANCE: Modifier[Endurance] = Modifier("bot endurance")


class Timetable(NamedTuple):
    # Whether a rocket must wait for the next turn after an operation.
    moves_first: bool = False
    # The turns within which a mission must be done, with the present one.
    turns_left: float = float("inf")
    # The years to which flybys are taken to cut any longer trip.
    longest_trip: int = 99


TIMETABLE: Modifier[Timetable] = Modifier("bot timetable")

_RISK = float(1 - SURVIVAL)
_INCOME = 2
# A kit is given up after so many trips and missions in a row that do not beat the best.
_EFFORT_A_KIT = 6
# The share of an aim's worth that is lost with its rocket: the site is still there afterwards.
_AT_STAKE = 0.7
_NO_WAY_BACK = [Estimate(0, 0, 0, 0, ())]


class Mission(NamedTuple):
    craft: str
    base: str
    kit: Kit
    aim: Aim
    trip: Estimate
    # The steps of fuel that must be left on arrival.
    reserve: int
    # The WT that must be in hand when it sets out.
    price: int
    pays_at_hazards: bool
    # The turns before the one in which it sets out, and the turns until it is done.
    wait: int
    turns: int
    # Whether it would now arrive out of season.
    is_early: bool
    # Its worth less its cost.
    score: float


class Search:
    """The best missions from one base."""

    def __init__(
        self, view: View, outlook: Outlook, base: str, kits: list[Kit], craft: str = ROCKET
    ) -> None:
        self._view, self._outlook, self._base, self._kits = view, outlook, base, kits
        self._craft, self._pump = craft, Pump(view, base, craft)
        self._factories = frozenset(factories_of(view, view.me))
        self._endurance = ENDURANCE.value(view, view.me, lambda kit, trip: 1.0)
        self._water, self._fee = view.public.players[view.me].water, hazard_price(view, view.me)
        self._heroism, self._is_careful = worth.heroism_worth(view), worth.is_careful(view)
        timetable = TIMETABLE.value(view, view.me, Timetable(turns_left=worth.turns_left(view)))
        self._moves_first, self._turns_left, self._longest_trip = timetable

    def main(self, to_beat: float) -> Mission | None:
        return self._best(self._kits, self._main_targets, to_beat)

    def errand(self, to_beat: float) -> Mission | None:
        return self._best(self._kits, self._errand_targets, to_beat)

    def _main_targets(self, kit: Kit) -> list[Target]:
        return aims.main_targets(self._outlook, self._base, kit.outfit, self._craft)

    def _errand_targets(self, kit: Kit) -> list[Target]:
        outlook, base = self._outlook, self._base
        targets = [] if kit.outfit.builds else aims.errand_targets(outlook, base, kit.outfit)
        if base == outlook.home:
            return targets
        home = aims.ranked(outlook, base, [aims.homecoming(self._view, kit)])
        return sorted(targets + home, reverse=True)

    def _best(
        self, kits: Iterable[Kit], targets: Callable[[Kit], list[Target]], bar: float
    ) -> Mission | None:
        best, thrift = None, self._outlook.thrift
        for kit in kits:
            cost, loads, effort = kit.cost * thrift, None, _EFFORT_A_KIT
            for hope, burns, thrust, aim in targets(kit):
                if hope - cost <= bar or (best and effort <= 0):
                    break
                if thrust > kit.thrust and aim.space not in self._factories:
                    continue
                loads, steps = loads or self._pump.loads(kit), ceil(burns * kit.thrift)
                if steps >= len(loads) or hope - cost - loads[steps].cost * thrift <= bar:
                    continue
                effort -= 1
                for mission in self._missions(kit, aim, loads):
                    effort -= 1
                    if mission.score > bar and mission.turns <= self._turns_left:
                        best, bar, effort = mission, mission.score, _EFFORT_A_KIT
        return best

    def _missions(self, kit: Kit, aim: Aim, loads: tuple[Load, ...]) -> Iterator[Mission]:
        chart, backs = self._outlook.chart(self._base), _NO_WAY_BACK
        if onward := LEO if aim.is_round_trip else aim.onward:
            backs = kit.flyer.estimates(self._outlook.chart(onward, inbound=True), aim.space)
        assists = self._factories.intersection((self._base, aim.space))
        for back in backs:
            for trip in kit.flyer.estimates(chart, aim.space, back.steps, assists):
                if trip.steps < len(loads):
                    yield self._weigh(kit, aim, trip, back, loads[trip.steps])

    def _weigh(self, kit: Kit, aim: Aim, trip: Estimate, back: Estimate, load: Load) -> Mission:
        years, water = min(trip.years, self._longest_trip) + back.years, kit.water + load.water
        gain = aim.worth * self._endurance(kit, trip) * (1 - _RISK) ** back.hazards
        cost = kit.cost + load.cost + aim.operations * worth.OPERATION
        cost += years * worth.YEAR_IN_FLIGHT
        pays = self._is_careful and kit.is_manned
        if trip.hazards:
            stake = max(cost, gain * _AT_STAKE) - kit.is_manned * self._heroism
            pays = pays or stake * _RISK > self._fee * worth.WT
            cost += trip.hazards * (self._fee * worth.WT if pays else max(stake, 0) * _RISK)
            earned = trip.calm_years * _INCOME * (not self._is_careful)
            water += max(trip.hazards * self._fee - earned, 0) * pays
        lacking = max(water + kit.bids - self._water, 0)
        operations = kit.operations + load.operations + ceil(lacking / worth.WT_A_TURN)
        lag = self._moves_first and operations > 0
        wait = max(operations - 1, 0) + lag
        is_early = bool(self._delay(aim.space, lag + trip.years))
        wait += self._delay(aim.space, wait + trip.years)
        # The year of arrival has an operation too, unless the launch used it.
        turns = wait + years + max(aim.operations - (years > 1 or not operations), 0)
        score = gain * worth.PATIENCE ** (wait + years) - cost * self._outlook.thrift
        figures = back.steps, water, pays, wait, turns, is_early, score
        return Mission(self._craft, self._base, kit, aim, trip, *figures)

    def _delay(self, space: str, years: int) -> int:
        """The years from an arrival in so many, until the space is open (K1)."""
        if (window := self._outlook.terrain.windows.get(space)) is None:
            return 0
        cycle = range(len(self._view.rules.components.sunspots))
        return next((n for n in cycle if sector_of(self._view, years - 1 + n) == window), 0)

"""Where the search has brought a craft between two moves, and when it sets out from there.

A `Rest` is kept unless an earlier or equal one at that space has as much fuel and no more risk:
more fuel never hurts, since it can be dumped. It sets out again in a later sector of the sunspot
cycle only if its move met a reason to wait.
"""

from collections import defaultdict
from collections.abc import Collection
from math import inf

from gameengine.games.high_frontier.flight.demands import AFTERBURNS, LASTING, Prices, least_thrust
from gameengine.games.high_frontier.flight.labels import Halt, Rest, Standing, Underway
from gameengine.games.high_frontier.flight.pilot import Pilot


class Rests:
    def __init__(
        self, pilot: Pilot, origin: str, stops: tuple[str, ...], loading: bool, most_risk: int
    ) -> None:
        self._pilot, self.stops, self.loading, self.most_risk = pilot, stops, loading, most_risk
        self.year = 0
        # Those that set out in this year.
        self.movers: list[Rest] = []
        # By risk, the least that an arrival has spent.
        self.to_beat = [inf] * (most_risk + 2)
        first = Rest(origin, 0, 0, pilot, 0, pilot.steps, 0, 0)
        # By space, stage and lasting marks.
        self.kept: dict[tuple[str, int, int], list[Rest]] = defaultdict(list)
        self.kept[origin, 0, 0].append(first)
        self._due: dict[int, list[Rest]] = defaultdict(list, {1: [first]})
        self._pilots: dict[tuple[int, int, int], tuple[Pilot, int]] = {}

    def begin_year(self, last: int) -> bool:
        """Goes on to the next year in which any rest is due. False if there is none."""
        if not self._due or min(self._due) > last:
            return False
        self.year = min(self._due)
        self.movers = [rest for rest in self._due.pop(self.year) if self._goes_on(rest)]
        seasons = self._pilot.seasons(self.year - 1)
        for rest in self.movers:
            rest.sectors += seasons
        return True

    def arrivals(self) -> dict[str, list[Rest]]:
        found: dict[str, list[Rest]] = defaultdict(list)
        for (space, stage, _), rests in self.kept.items():
            if stage == len(self.stops):
                found[space] += [rest for rest in rests if rest.year]
        return {space: rests for space, rests in found.items() if rests}

    def wait(self, rest: Rest, sectors: Collection[str]) -> None:
        for sector in sectors:
            if sector not in rest.sectors:
                rest.sectors += (sector,)
                cycle = range(self.year, self.year + len(self._pilot.sectors))
                for year in [y + 1 for y in cycle if sector in self._pilot.seasons(y)][:1]:
                    self._due[year].append(rest)

    def halt(self, label: Underway, space: str, prices: Prices) -> None:
        move, year = label.standing, self.year
        marks = move.demand.marks & LASTING
        rests = self.kept[space, label.stage, marks]
        if move.halts is None:
            if marks == move.origin.marks and _beats_every_halt(rests, move):
                return
            move.halts = self._halts(move, prices)
        for start, pilot, left, spent, risk in move.halts:
            for rest in rests:
                if rest.risk <= risk and rest.spent <= spent and rest.left >= left:
                    break
            else:
                rest = Rest(space, label.stage, marks, pilot, year, left, spent, risk, label, start)
                rests[:] = [r for r in rests if r.year < year or not _as_good(rest, r)]
                rests.append(rest)
                self._due[year + 1].append(rest)
                if self.stops and label.stage == len(self.stops):
                    self._note_arrival(rest)

    def _goes_on(self, rest: Rest) -> bool:
        for other in self.kept[rest.space, rest.stage, rest.marks]:
            if other is not rest and _as_good(other, rest):
                return False
        if self.stops:
            return rest.stage < len(self.stops)
        return not (rest.year and self._pilot.terrain.board[rest.space].site)

    def _halts(self, move: Standing, prices: Prices) -> list[Halt]:
        """Only now is the cheapest start picked that meets the move's demand."""
        origin, demand, engine, found = move.origin, move.demand, prices.engine, []
        burnt, afterburns = prices.steps(demand), demand.marks & AFTERBURNS
        is_choosy = demand.belts or afterburns or engine.sprint
        starts = move.supply.starts if is_choosy else move.supply.thriftiest
        for start in starts[least_thrust(engine, demand)]:
            if burnt > start.steps or (afterburns and not start.afterburn):
                continue
            if engine.sprint and start.thrust < least_thrust(engine, demand, start.afterburn):
                continue
            steps, risk = origin.left - start.steps + burnt, move.hazards
            if demand.belts:
                risk += demand.belts * origin.pilot.exposure(prices.sector, start.thrust)
            if risk <= self.most_risk:
                spent = origin.spent + steps - start.dump * self.loading
                pilot, left = self._after(origin, steps, demand.marks & LASTING)
                found.append((start, pilot, left, spent, risk))
        return found

    def _note_arrival(self, rest: Rest) -> None:
        # To match a route that lost something is a gain, so that one counts a step more.
        spent = rest.spent + bool(rest.marks)
        for risk in range(rest.risk, len(self.to_beat)):
            self.to_beat[risk] = min(self.to_beat[risk], spent)

    def _after(self, origin: Rest, steps: int, marks: int) -> tuple[Pilot, int]:
        key = (origin.left - steps, origin.marks, marks)
        if key not in self._pilots:
            pilot = origin.pilot.after(steps, marks & ~origin.marks, years=0)
            self._pilots[key] = pilot, pilot.steps
        return self._pilots[key]


def _as_good(rest: Rest, other: Rest) -> bool:
    return rest.risk <= other.risk and rest.spent <= other.spent and rest.left >= other.left


def _beats_every_halt(rests: list[Rest], move: Standing) -> bool:
    """Whatever its start, so long as the craft loses no mass. A step that is begun is gone."""
    risk, spent, left = move.risk, move.outlay + 1, move.spare - 1
    for rest in reversed(rests):
        if rest.risk <= risk and rest.spent < spent and rest.left > left:
            return True
    return False

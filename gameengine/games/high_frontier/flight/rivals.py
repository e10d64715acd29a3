"""Which moves of one engine in one year are worth following: those that no other beats."""

from collections import defaultdict

from gameengine.games.high_frontier.flight.demands import (
    AFTERBURNS,
    BOOSTED,
    FIRST_FREE_MARK,
    OBERTH,
    SEASONAL,
    Prices,
)
from gameengine.games.high_frontier.flight.labels import Standing, Underway
from gameengine.games.high_frontier.flight.terrain import Hop

# A move without these can do all that it could with them.
_HANDICAPS = OBERTH | AFTERBURNS
# To tell moves apart by which once-only bonuses they have had would take exponential time.
_TELLING_MARKS = (FIRST_FREE_MARK - 1) & ~(BOOSTED | SEASONAL | _HANDICAPS)
# By the hop that they came by, or by its end and line.
_Seen = dict[Hop | tuple[str, str], tuple[Standing, ...]]


def ranked(label: Underway, order: int) -> tuple[int, int, int, int, int, int, int, Underway]:
    """A move comes after those that beat it."""
    move = label.standing
    demand, sun = move.demand, move.setting.sun
    risk = move.hazards + demand.belts
    return demand.tmps - sun, move.spent, risk, -demand.free, -sun, demand.marks, order, label


class Rivals:
    def __init__(self, prices: Prices) -> None:
        self._burn = prices.burn
        self._kinds: dict[tuple[int, int, int, int], _Seen] = defaultdict(dict)

    def admit(self, move: Standing, hop: Hop, stage: int) -> bool:
        """Notes a move that has come by this hop, unless one that is as good has been there."""
        demand = move.demand
        marks = demand.marks & _TELLING_MARKS
        seen = self._kinds[stage, marks, demand.thrust, move.setting.kind]
        way: Hop | tuple[str, str] = hop
        rivals = seen.get(way, ())
        if rivals and self._is_beaten(move, rivals):
            return False
        # Coming back the way one came gains nothing, unless a stop or a mark lies there.
        if not (stage or marks or demand.free or demand.lent):
            way = hop.end, hop.end_line
            rivals = seen.get(way, ())
            if rivals and self._is_beaten(move, rivals):
                return False
        # The latest is the likeliest to beat the next. A tuple costs the garbage collector nothing.
        seen[way] = (move, *rivals)
        return True

    def _is_beaten(self, move: Standing, rivals: tuple[Standing, ...]) -> bool:
        demand, left, spent, risk = move.demand, move.left, move.spent, move.hazards
        if (lent := demand.lent) and self._burn:
            # A loop of flybys lends burns without end, but the engine can pay for only so many.
            lent = min(lent, left // self._burn)
        for rival in rivals:
            if rival.spent <= spent and rival.hazards <= risk and rival.left >= left:
                other, sun = rival.demand, rival.setting.sun - move.setting.sun
                if (
                    other.belts <= demand.belts
                    and other.free >= demand.free
                    and sun >= 0
                    and other.tmps - sun <= demand.tmps
                    and other.parts <= demand.parts
                    and other.pivots >= demand.pivots
                    and other.lent >= lent
                    and not other.marks & ~demand.marks & _HANDICAPS
                ):
                    return True
        return False

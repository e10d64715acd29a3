"""Keeps the books of a High Frontier game: water, fuel and cubes change only as its events say."""

import re
from dataclasses import dataclass
from fractions import Fraction

from gameengine.games.high_frontier.sites import cubes_in_use

_GAINS = {"earned", "sold", "drained", "cashed"}
_COSTS = {"fuelled", "hazard-paid", "boosted", "ersatz", "extra operation", "idea", "won", "fee"}
_NEW_CUBES = {"industrialized", "produced", "cube built"}


@dataclass(frozen=True)
class Books:
    water: int
    # In tanks, and as cargo.
    fuel: Fraction
    cubes: int

    @classmethod
    def of(cls, view):
        players, strip = view.public.players, view.rules.strip
        stacks = [stack for player in players for stack in player.stacks.values()]
        return cls(
            sum(player.water for player in players),
            sum(sum(s.tanks.values()) + bool(s.dry) * (strip.mass(s.wet) - s.dry) for s in stacks),
            sum(cubes_in_use(view, seat) for seat in range(len(players))),
        )

    def check(self, view, events):
        """`view` is the position after one order, and `events` what the order told."""
        after, kinds = Books.of(view), {event.kind for event in events}
        told = [(event.kind, _from_the_pool(view, event)) for event in events]
        assert after.water - self.water == sum(n for _, n in told), "water was not accounted for"
        # The fuel strip's red line rounds, by less than a tank for each craft that is adjusted.
        bought = -sum(n for kind, n in told if kind in ("fuelled", "drained", "tanks", "cashed"))
        is_conserved = after.fuel - self.fuel - bought < 1
        assert is_conserved or kinds & {"refuelled", "stockpiled", "ground"}, (
            "fuel came from nowhere"
        )
        assert after.cubes <= self.cubes + len(kinds & _NEW_CUBES), "a cube came from nowhere"


def _from_the_pool(view, event):
    """By the figure that the players are told."""
    figure = re.search(r"(\d+) WT", event.text)
    amount, facts = int(figure[1]) if figure else 0, event.facts
    if event.kind == "election":
        return -sum(facts["bids"])
    if bids := event.text.partition("all paid to the pool:")[2]:
        return -sum(map(int, re.findall(r" (\d+)[,.]", bids)))
    if event.kind == "venture":
        return -view.rules.components.achievements[facts["card"]].cost
    if "giver" in facts or "paid to" in event.text:
        return 0
    if event.kind == "tanks":
        return -amount
    return amount * ((event.kind in _GAINS) - (event.kind in _COSTS))

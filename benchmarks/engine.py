"""The engine alone, on Alien Frontiers: orders a second, and the picture, in CPU time."""

import random
import statistics
from collections.abc import Iterator
from functools import partial
from time import process_time

from benchmarks.figures import Figure, milliseconds
from gameengine.core.bots import random_order
from gameengine.core.dice import Dice
from gameengine.core.game import find_game
from gameengine.core.match import Match
from gameengine.core.orders import Order
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.seats import Names
from gameengine.drawing.png import to_png

PLAYERS = 3
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn")
_TURNS_DRAWN = 40


def _random_game(rules: AnyRuleset, seed: str) -> list[tuple[int, Order]]:
    match, _ = Match.begin(rules, PLAYERS, Dice(seed))
    rng, orders = random.Random(seed), []
    while pending := match.pending():
        seat = pending[0].seat
        orders.append((seat, random_order(match.view(seat), rng)))
        match.apply(*orders[-1])
    return orders


def _replay(rules: AnyRuleset, seed: str, orders: list[tuple[int, Order]]) -> Match:
    """`Match.apply` builds the seat's view and checks the order before it applies it."""
    match, _ = Match.begin(rules, PLAYERS, Dice(seed))
    for seat, order in orders:
        match.apply(seat, order)
    return match


def _pictures(title: str, players: int, options: dict[str, str]) -> Iterator[Figure]:
    """One for each of a random game's first turns."""
    rules, rng = find_game("alien-frontiers").ruleset(players, options), random.Random(0)
    match, _ = Match.begin(rules, players, Dice("pictures"))
    pngs: list[bytes] = []

    def draw() -> None:
        (picture,) = rules.pictures(match.view(0), Names.of(NAMES[:players]))
        pngs.append(to_png(picture.scene))

    times: list[float] = []
    while (pending := match.pending()) and len(times) < _TURNS_DRAWN:
        if match.state.progress.turn > len(times):
            times.append(milliseconds(draw, process_time))
        match.apply(pending[0].seat, random_order(match.view(pending[0].seat), rng))
    what = f"Alien Frontiers, {title}: the picture"
    yield Figure(what, statistics.median(times), "ms")
    yield Figure(f"{what}'s largest size", max(map(len, pngs)) / 1000, "KB", at_most=150)


def measure() -> Iterator[Figure]:
    rules = find_game("alien-frontiers").ruleset(PLAYERS)
    games = {seed: _random_game(rules, seed) for seed in "abcde"}
    rates = [
        len(orders) * 1000 / milliseconds(partial(_replay, rules, seed, orders), process_time)
        for seed, orders in games.items()
    ]
    what = "Alien Frontiers: orders, each with its view and check"
    yield Figure(what, statistics.median(rates), "a second", at_least=5000)
    yield from _pictures("classic, 3 players", 3, {})
    yield from _pictures("every expansion, 6 players", 6, {"expansions": "all"})

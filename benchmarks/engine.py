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
NAMES = Names.of(["Ada", "Ben", "Cleo"])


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


def _board(match: Match) -> bytes:
    (picture,) = match.rules.pictures(match.view(0), NAMES)
    return to_png(picture.scene)


def measure() -> Iterator[Figure]:
    rules = find_game("alien-frontiers").ruleset(PLAYERS)
    games = {seed: _random_game(rules, seed) for seed in "abcde"}
    rates = [
        len(orders) * 1000 / milliseconds(partial(_replay, rules, seed, orders), process_time)
        for seed, orders in games.items()
    ]
    what = "Alien Frontiers: orders, each with its view and check"
    yield Figure(what, statistics.median(rates), "a second", at_least=5000)

    orders = games["a"]
    positions = [_replay(rules, "a", orders[: len(orders) * n // 20]) for n in range(20)]
    largest = max(len(_board(match)) for match in positions[::4])
    times = [milliseconds(partial(_board, match), process_time) for match in positions]
    yield Figure("Alien Frontiers: the picture as PNG", statistics.median(times), "ms")
    yield Figure("Alien Frontiers: the picture's size", largest / 1000, "KB", at_most=150)

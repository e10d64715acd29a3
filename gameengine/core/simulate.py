"""Bots play a whole game, by the same rules for a message as people."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.ruleset import AnyRuleset, Bot
from gameengine.core.table import Table


@dataclass
class Simulation:
    finished: bool
    rounds: int
    turns: int
    orders: int
    waits: int
    scores: list[int]
    ranks: list[int]
    # Messages that the rules refused. A sound bot has none.
    refused: int


def simulate(
    rules: AnyRuleset,
    bots: Sequence[Bot],
    seed: str,
    max_rounds: int,
    after_message: Callable[[Table], None] | None = None,
) -> Simulation:
    match, _ = Match.begin(rules, len(bots), Dice(seed))
    table = Table(match)
    rng = random.Random(f"bots {seed}")
    orders = waits = refused = 0
    while (pending := match.pending()) and match.state.progress.round <= max_rounds:
        waits += 1
        for seat, window in {d.seat: match.window(d) for d in pending}.items():
            if window not in map(match.window, match.decisions(seat)):
                continue
            refused += table.play_bot(seat, bots[seat], rng).refused is not None
            orders += len(table.entries)
            rules.check_invariants(match.state)
            if after_message:
                after_message(table)
            table.entries, table.notices, match.dice.draws = [], [], []
    result = rules.result(match.view(None))
    progress = match.state.progress
    finished = not match.pending()
    return Simulation(
        finished=finished,
        rounds=min(progress.round, max_rounds),
        turns=progress.turn - (not finished),
        orders=orders,
        waits=waits,
        scores=result.scores,
        ranks=result.ranks,
        refused=refused,
    )

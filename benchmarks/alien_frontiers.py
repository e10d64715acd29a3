"""Plays the many games behind the figures in the Alien Frontiers docs.

python -m benchmarks.alien_frontiers RUN GAMES [FIRST]
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from benchmarks.first_bot import plan_turn
from benchmarks.random_player import RandomPlayer
from gameengine.core.bots import random_bot
from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.ruleset import AnyRuleset, AnyView, Bot
from gameengine.core.simulate import simulate
from gameengine.core.turn import Turn
from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.catalogue import EXPANSIONS

MOST_ROUNDS = 400
Totals = Counter[str]


@lru_cache(maxsize=16)
def _rules(players: int, expansions: str = "none", long_game: str = "off") -> AnyRuleset:
    return GAME.ruleset(players, {"expansions": expansions, "long-game": long_game})


def first_bot(view: AnyView, rng: random.Random) -> list[str]:
    return [view.rules.book.write(order) for order in plan_turn(view)]


def _random_game(rules: AnyRuleset, players: int, seed: str) -> Totals:
    """Every order is checked before it is applied, and the invariants after each turn."""
    match, _ = Match.begin(rules, players, Dice(seed))
    state, player, orders, checked = match.state, RandomPlayer(rules, seed), 0, 0
    while (pending := match.pending()) and state.progress.round <= MOST_ROUNDS:
        turn = Turn(rules, state, match.dice, pending[0].seat)
        player.order(turn.view, pending[0]).apply(turn)
        rules.after_order(turn)
        orders += 1
        if state.progress.turn != checked or state.public.over:
            rules.check_invariants(state)
            checked = state.progress.turn
    return Counter({f"finished with {players} players": int(not pending), "orders": orders})


def classic(number: int) -> Totals:
    return sum((_random_game(_rules(n), n, f"classic {number}") for n in (2, 3, 4)), Counter())


def mixed(number: int) -> Totals:
    """Every ten games have other options: each expansion has an even chance."""
    rng = random.Random(number // 10)
    players = 2 + number // 10 % 5
    chosen = ",".join(name for name in EXPANSIONS if rng.random() < 0.5) or "none"
    rules = _rules(players, chosen, "on" if rng.random() < 0.1 else "off")
    return _random_game(rules, players, f"mixed {number}")


def _bot_game(rules: AnyRuleset, rivals: list[Bot | None], seed: str) -> Totals:
    """The real bot takes each seat that has no rival."""
    spent = 0.0

    def timed(view: Any, rng: random.Random) -> list[str]:
        nonlocal spent
        start = time.process_time()
        lines = rules.bot(view, rng)
        spent += time.process_time() - start
        return lines

    game = simulate(rules, [rival or timed for rival in rivals], seed, MOST_ROUNDS)
    totals = Counter(finished=int(game.finished), refused=game.refused)
    totals.update(turns=game.turns, waits=game.waits, bot_ms=round(spent * 1000))
    totals["bot_turns"] = game.turns * rivals.count(None) // len(rivals)
    if any(rivals):
        totals["wins"] = game.ranks[1 - rivals.index(None)] > 1
    return totals


def _duel(rival: Bot) -> Callable[[int], Totals]:
    """Each seed is played from both seats."""
    return lambda n: _bot_game(
        _rules(2), [rival, None] if n % 2 else [None, rival], f"duel {n // 2}"
    )


def _self_play(expansions: str, sizes: int) -> Callable[[int], Totals]:
    return lambda n: _bot_game(
        _rules(2 + n % sizes, expansions), [None] * (2 + n % sizes), f"bots {n}"
    )


RUNS = {
    "classic": classic,
    "mixed": mixed,
    "against-random": _duel(random_bot),
    "against-first": _duel(first_bot),
    "waits-classic": _self_play("none", 3),
    "waits-all": _self_play("all", 5),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("games", type=int)
    parser.add_argument("first", type=int, nargs="?", default=0, help="the first game's number")
    asked = parser.parse_args()
    totals: Totals = Counter()
    for number in range(asked.first, asked.first + asked.games):
        try:
            totals.update(RUNS[asked.run](number))
        except Exception as error:
            error.add_note(f"In game {number}.")
            raise
        if (played := number + 1 - asked.first) % 10 == 0 or played == asked.games:
            print(f"{asked.run}, {played} games: {_summary(totals)}", flush=True)


def _summary(totals: Totals) -> str:
    parts = [f"{name} {total}" for name, total in sorted(totals.items())]
    if totals["turns"]:
        parts.append(f"{totals['waits'] / totals['turns']:.2f} waits a turn")
        parts.append(f"the bot takes {totals['bot_ms'] / totals['bot_turns']:.0f} ms a turn")
    return f"{', '.join(parts)}; {time.process_time():.0f} s of CPU"


if __name__ == "__main__":
    main()

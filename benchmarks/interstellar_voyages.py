"""Bots fly Interstellar, with every invariant checked: outcomes, waits and CPU time.

python -m benchmarks.interstellar_voyages --games 100 --players 3
python -m benchmarks.interstellar_voyages --games 500 --players 1 2 3 4 5 6 --random
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from gameengine.core.bots import random_bot
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.simulate import simulate
from gameengine.core.table import Table
from gameengine.games.interstellar import GAME

_MORE_THAN_ANY_VOYAGE = 99


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    # How many Dozyears took each number of waits.
    waits: Counter[int] = field(default_factory=Counter)


@cache
def _rules(players: int, options: tuple[tuple[str, str], ...]) -> AnyRuleset:
    return GAME.ruleset(players, dict(options))


def _options_for(seed: int) -> tuple[tuple[str, str], ...]:
    """Each option is on in some games, whatever the number of players."""
    rare = {5: ("agendas", "on"), 7: ("assignments", "open"), 11: ("project-forward", "on")}
    return tuple(option for every, option in rare.items() if seed % every == 1)


def fly(seeds: range, tables: Sequence[int], *, at_random: bool) -> Tally:
    tally = Tally()
    for seed in seeds:
        players = tables[seed % len(tables)]
        _fly_one(
            tally,
            _rules(players, _options_for(seed) if at_random else ()),
            players,
            seed,
            at_random,
        )
    return tally


def _fly_one(tally: Tally, rules: AnyRuleset, players: int, seed: int, at_random: bool) -> None:
    stops: dict[int, int] = {}
    tables: list[Table] = []

    def note(table: Table) -> None:
        tables[:] = [table]
        stops[table.match.state.progress.round] = table.match.state.public.now.stops

    bots = [random_bot if at_random else rules.bot] * players
    game = simulate(rules, bots, str(seed), _MORE_THAN_ANY_VOYAGE, note)
    if not game.finished or game.refused:
        raise AssertionError(f"Seed {seed} with {players} players: {game}")
    match = tables[0].match
    result = rules.result(match.view(None))
    is_competitive = match.state.public.competitive
    tally.outcomes["turned competitive" if is_competitive else result.shared_outcome] += 1
    tally.endings[match.state.public.ending] += 1
    tally.waits.update(waits for dozyear, waits in stops.items() if dozyear)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", type=int, nargs="+", default=[3])
    parser.add_argument("--random", action="store_true", help="random orders and mixed options")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.games)
    started = time.process_time()
    tally = fly(seeds, given.players, at_random=given.random)
    seconds, dozyears = time.process_time() - started, tally.waits.total()
    print("outcomes:", dict(tally.outcomes.most_common()))
    print("endings:", dict(tally.endings.most_common()))
    print(f"Dozyears a game: {dozyears / given.games:.1f}")
    if not given.random:
        mean = sum(waits * times for waits, times in tally.waits.items()) / dozyears
        print(f"waits a Dozyear: mean {mean:.2f}, most {max(tally.waits)}")
    print(f"CPU seconds a game: {seconds / given.games:.2f}")


if __name__ == "__main__":
    main()

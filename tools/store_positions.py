"""`python -m tools.store_positions NAME` stores games in progress for every value of every option.

The stored site has a few games with all their rows. These are bare positions, and cover the rest.
"""

import argparse
import gzip
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gameengine.core.bots import random_bot
from gameengine.core.dice import Dice
from gameengine.core.game import Game, installed_games
from gameengine.core.match import Match
from gameengine.core.packs import Pack
from gameengine.core.setups import covering_setups
from gameengine.core.table import Table

POSITIONS = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "positions"
SEED = "stored"
_MOST_MESSAGES = 60


class Setup(msgspec.Struct):
    game: str
    players: int
    options: dict[str, str]
    # One for each set of decisions that came up.
    snapshots: list[msgspec.Raw]


class Positions(msgspec.Struct):
    # By game and slot.
    packs: dict[str, dict[str, Pack]]
    setups: list[Setup]

    @classmethod
    def read(cls, file: Path) -> "Positions":
        return msgspec.json.decode(gzip.decompress(file.read_bytes()), type=cls)


def _snapshots(game: Game, players: int, options: dict[str, str]) -> Iterator[msgspec.Raw]:
    rules = game.ruleset(players, options)
    table = Table(Match.begin(rules, players, Dice(SEED))[0])
    table.settle()
    latest: dict[frozenset[str], bytes] = {}
    for number in range(_MOST_MESSAGES):
        if not (pending := table.match.pending()):
            break
        latest[frozenset(decision.kind for decision in pending)] = table.match.store()
        table.play_bot(pending[0].seat, random_bot if number % 3 == 2 else None)
    return map(msgspec.Raw, latest.values())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.store_positions", description=__doc__)
    parser.add_argument("name")
    file = POSITIONS / f"{parser.parse_args().name}.json.gz"
    if file.exists():
        sys.exit(f"{file} is a promise. Choose another name.")
    games = installed_games().values()
    packs = {game.id: {slot.name: slot.standard() for slot in game.packs} for game in games}
    setups = [
        Setup(game.id, players, options, list(_snapshots(game, players, options)))
        for game in games
        for players, options in covering_setups(game)
    ]
    file.write_bytes(gzip.compress(msgspec.json.encode(Positions(packs, setups)), mtime=0))


if __name__ == "__main__":
    main()

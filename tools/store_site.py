"""`python -m tools.store_site NAME` stores a small site as fixtures that later versions must open.

Run it once for each release that changes a format. What it has stored is never changed.
"""

import argparse
import gzip
import math
import sys
from collections.abc import Mapping
from pathlib import Path

import msgspec
from django.core.management import call_command

from gameengine.core.game import installed_games
from tools.rig.site import scratch_site

RELEASES = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "releases"
_MESSAGES_PLAYED = 8
_RUNNING: list[tuple[str, Mapping[str, str]]] = [
    ("alien-frontiers", {}),
    ("alien-frontiers", {"expansions": "all"}),
    ("high-frontier", {}),
    ("high-frontier", {"game": "colonization", "modules": "all"}),
    ("high-frontier", {"variant": "hermes-fall"}),
    ("high-frontier", {"variant": "starship"}),
    ("interstellar", {}),
]


def _start_running_game(kind: str, options: Mapping[str, str]) -> None:
    from pbem.games.creating import BOT, start_game
    from pbem.turns.processor import intervene, process_game
    from pbem.turns.sitting import Sitting

    def move(sitting: Sitting) -> None:
        sitting.table.play_bot(sitting.pending()[0].seat)

    players = installed_games()[kind].fewest_players(options, least=2)
    game = start_game(kind, ["ada@example.org", BOT][:players], options, "stored")
    process_game(game.pk)
    for _ in range(_MESSAGES_PLAYED if players > 1 else 2):
        intervene(game.pk, move)


def _store(folder: Path) -> None:
    from pbem.archive.demo import play_bot_game
    from pbem.games.history import export_record
    from pbem.leagues.demo import demo_league
    from pbem.mail.models import Letter

    for kind in installed_games():
        record = msgspec.json.encode(export_record(play_bot_game(kind, 2, {}, math.inf)))
        (folder / f"{kind}.json.gz").write_bytes(gzip.compress(record, mtime=0))
    call_command("exportpack", "alien-frontiers", "components", folder / "pack")
    call_command("loadpack", "alien-frontiers", "components", folder / "pack", "--name", "club")
    demo_league("alien-frontiers", 3, rounds=1)
    for kind, options in _RUNNING:
        _start_running_game(kind, options)
    Letter.objects.update(state=Letter.State.SENT)
    call_command("backup", folder / "site.backup")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.store_site", description=__doc__)
    parser.add_argument("name")
    folder = RELEASES / parser.parse_args().name
    if folder.exists():
        sys.exit(f"{folder} is a promise. Choose another name.")
    folder.mkdir(parents=True)
    with scratch_site():
        _store(folder)


if __name__ == "__main__":
    main()

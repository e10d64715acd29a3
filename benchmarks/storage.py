"""What a finished game takes in the database, without its mail and pictures."""

import math
from collections.abc import Iterator

from benchmarks.figures import Figure
from tools.rig.site import scratch_site

_GAMES = {
    "Alien Frontiers": ("alien-frontiers", {}),
    "High Frontier, basic": ("high-frontier", {}),
    "High Frontier, every module but Endgame": (
        "high-frontier",
        {"game": "colonization", "modules": "all,-endgame"},
    ),
}


def measure() -> Iterator[Figure]:
    with scratch_site():
        from pbem.archive.demo import play_bot_game

        for title, (kind, options) in _GAMES.items():
            before = _bytes_used()
            game = play_bot_game(kind, 3, options, math.inf)
            what = f"A finished game of {title}, {game.step} steps"
            yield Figure(what, (_bytes_used() - before) / 1e6, "MB", at_most=2)


def _bytes_used() -> int:
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int(cursor.fetchone()[0])

"""The archive's pages with 10,000 finished games, in one process on SQLite."""

import random
import time
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import Any

from benchmarks.figures import Figure, median_ms, milliseconds
from tools.rig.site import scratch_site

GAMES, PEOPLE = 10_000, 500
_GOAL_MS = 100
_SECONDS_FOR_A_GAME = 120


def measure() -> Iterator[Figure]:
    with scratch_site(PBEM_API_REQUESTS_PER_MINUTE="100000"):
        yield from _pages(_fill())


def _fill() -> Any:
    """Bots play each game with two and with four players. Returns the longest of those."""
    from django.db import transaction

    from gameengine.core.game import installed_games
    from pbem.accounts.models import Account
    from pbem.archive.demo import play_bot_game

    played = [
        play_bot_game(kind.id, players, {}, time.monotonic() + _SECONDS_FOR_A_GAME)
        for kind in installed_games().values()
        for players in (2, 4)
    ]
    with transaction.atomic():
        people = Account.objects.bulk_create(Account(name=f"Player {n}") for n in range(PEOPLE))
        for game in played:
            _multiply(game, GAMES // len(played), people)
    return max(played, key=lambda game: game.step)


def _multiply(game: Any, times: int, people: list[Any]) -> None:
    """Copies with other players, dates and leagues. Each has its whole index, and its last step."""
    from benchmarks.worker.ageing import copy_of
    from pbem.archive import tallies
    from pbem.archive.models import Digest, Faction, Listing
    from pbem.games.models import Game, Seat, Step

    rng, seats, last = random.Random(game.pk), game.current_seats(), game.steps.latest("number")
    listing, factions = (
        game.listing,
        {f.seat.number: f for f in Faction.objects.filter(seat__game=game)},
    )
    games = Game.objects.bulk_create(copy_of(game, id=None) for _ in range(times))
    Step.objects.bulk_create(copy_of(last, id=None, game_id=copy.pk) for copy in games)
    Listing.objects.bulk_create(
        copy_of(
            listing,
            game_id=copy.pk,
            company="people",
            date=listing.date - timedelta(hours=rng.randrange(50_000)),
            league=f"league-{rng.randrange(20)}" * (rng.random() < 0.5),
        )
        for copy in games
    )
    Digest.objects.bulk_create(copy_of(listing.digest, listing_id=copy.pk) for copy in games)
    taken = Seat.objects.bulk_create(
        copy_of(seat, id=None, game_id=copy.pk, holder="person", account_id=account.pk)
        for copy in games
        for seat, account in zip(seats, rng.sample(people, len(seats)), strict=True)
    )
    Faction.objects.bulk_create(
        copy_of(factions[seat.number], seat_id=seat.pk) for seat in taken if seat.number in factions
    )
    if counted := listing.digest.counted:
        # Statistics cost by the number of variants that have been played, not of games.
        for variant in range(20):
            tallies.add(
                [game.kind, "people", len(seats), f" n={variant} ", counted[4]], times // 20
            )


def _pages(longest: Any) -> Iterator[Figure]:
    from django.test import Client

    client = Client(SERVER_NAME="localhost")

    def get(path: str) -> Any:
        response = client.get(path)
        assert response.status_code == 200, path
        return response

    game, kind = f"/archive/games/{longest.pk}/", longest.kind
    faction = getattr(longest.seats.first(), "faction", "")
    pages = {
        "first page": "/archive/",
        "last page": "/archive/?page=500",
        "search that fits every player": "/archive/?player=player&result=won",
        "search by game and faction": f"/archive/?game={kind}&faction={faction}&since=2000-01-01",
        "search by league": "/archive/?league=league-3",
        "a player's page": "/archive/players/1/",
        "statistics": f"/archive/statistics/{kind}/",
        "dice of the longest game": f"{game}dice/",
        "API search": "/api/v1/archive/",
    }
    for what, path in pages.items():
        taken = median_ms(partial(get, path))
        yield Figure(f"Archive of {GAMES:,} games: {what}", taken, "ms", at_most=_GOAL_MS)
    for what, page in {"page": "?seat=1", "map": f"{_first_picture(longest)}.png"}.items():
        paths = [f"{game}steps/{number}/{page}" for number in range(longest.step + 1)]
        get(paths[-1])
        # Whole passes, so that no map is still in the cache when its turn comes again.
        passes = [[milliseconds(partial(get, p)) for p in paths] for _ in range(3)]
        slowest = max(sorted(times)[1] for times in zip(*passes, strict=True))
        title = f"Archive: slowest {what} of the {longest.step} steps of the longest game"
        yield Figure(title, slowest, "ms", at_most=_GOAL_MS)


def _first_picture(game: Any) -> str:
    from pbem.archive.replay import Moment

    return Moment.of(game, 0, None).pictures[0].name

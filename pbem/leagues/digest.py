"""The weekly digest, and the mail that ends a season."""

from collections import defaultdict
from datetime import datetime
from itertools import groupby

from django.conf import settings
from django.utils import timezone

from gameengine.core.prose import bullets, escape
from gameengine.core.words import count, join_with
from pbem.leagues.ladder import next_divisions
from pbem.leagues.models import Entrant, Placing, Season
from pbem.leagues.replacements import running_seats
from pbem.leagues.tables import DIGEST_EVERY
from pbem.links import absolute
from pbem.mail.outbox import post_text
from pbem.turns.timekeeping import local_time

_LEADERS = 12
_MOST_RESULTS = 10


def send_if_due(season: Season) -> None:
    """The season is locked."""
    due, now = season.next_digest_at, timezone.now()
    if season.status != Season.Status.RUNNING or due is None or due > now:
        return
    season.next_digest_at = now + DIGEST_EVERY
    season.save()
    games: dict[int | None, list[str]] = defaultdict(list)
    for seat in running_seats(season).select_related("game").order_by("-is_to_move", "game"):
        if not seat.has_quit:
            games[seat.account_id].append(
                f"{seat.game}: {'**your move**' if seat.is_to_move else 'waiting for others'}"
            )
    for number, division in _divisions(season).items():
        results = _results(season, number, due - DIGEST_EVERY)
        for entrant in _readers(season, division):
            if not entrant.account.wants_digests:
                continue
            ends = local_time(season.ends_at, entrant.account.zone, with_year=True)
            parts = {
                "Your games": bullets(games[entrant.account_id]),
                "Standings": _standings(division, entrant),
                "Finished this week": results,
            }
            _post(season, entrant, "this week", f"The season ends on {ends}.", parts)


def send_final_standings(season: Season) -> None:
    following = enumerate(next_divisions(season), start=1)
    earned = {entrant.pk: number for number, division in following for entrant in division}
    for number, division in _divisions(season).items():
        for entrant in _readers(season, division):
            news = f"You finished in place {entrant.place} of {len(division)}."
            if earned[entrant.pk] != number:
                way = "up" if earned[entrant.pk] < number else "down"
                news += f" You go {way} to division {earned[entrant.pk]}."
            parts = {"Standings": _standings(division, entrant)}
            _post(season, entrant, "final standings", news, parts)


def _divisions(season: Season) -> dict[int, list[Entrant]]:
    return {
        number: list(rows) for number, rows in groupby(season.standings(), lambda e: e.division)
    }


def _readers(season: Season, division: list[Entrant]) -> list[Entrant]:
    gone = set(season.league.members.filter(has_left=True).values_list("account", flat=True))
    confirmed = (entrant for entrant in division if entrant.status == Entrant.Status.CONFIRMED)
    return [entrant for entrant in confirmed if entrant.account_id not in gone]


def _standings(division: list[Entrant], reader: Entrant) -> str:
    shown = division[:_LEADERS] + [reader] * (reader not in division[:_LEADERS])
    return bullets([_line(entrant, is_reader=entrant == reader) for entrant in shown])


def _line(entrant: Entrant, *, is_reader: bool) -> str:
    name = f"**{escape(entrant.account.name)}**" if is_reader else escape(entrant.account.name)
    games = count(entrant.games, "game")
    return f"Place {entrant.place}: {name}, {round(entrant.points, 2):g} from {games}"


def _results(season: Season, division: int, since: datetime) -> str:
    wins = Placing.objects.filter(
        table__season=season, table__division=division, table__game__finished_at__gt=since
    ).filter(is_win=True)
    rows = wins.select_related("table__game", "account").order_by("-table__game__finished_at")
    lines = [
        f"{game}: won by {join_with([escape(placing.account.name) for placing in winners])}"
        for game, winners in groupby(rows, lambda placing: placing.table.game)
    ]
    return bullets(lines[:_MOST_RESULTS])


def _post(season: Season, entrant: Entrant, topic: str, news: str, parts: dict[str, str]) -> None:
    link = f"[All standings]({absolute('season', season.league.slug, season.number)})"
    sections = [f"## {title}\n\n{text}" for title, text in parts.items() if text]
    text = "\n\n".join([news, *sections, link * settings.MAIL_HAS_LINKS])
    post_text(entrant.account, f"{season}: {topic}", text.strip())

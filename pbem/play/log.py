"""A game's log, as one reader may see it."""

import zlib
from itertools import groupby

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.cache import never_cache

from gameengine.core.events import Entry
from gameengine.core.news import as_seen_by, sentences
from gameengine.core.records import read_step
from gameengine.core.seats import Names
from pbem.games.models import Game, Seat
from pbem.play.access import game_and_seat
from pbem.play.panels import html_of

_STEPS_TO_A_PAGE = 40


@never_cache
def log_page(request: HttpRequest, pk: int) -> HttpResponse:
    game, seat = game_and_seat(request, pk)
    wanted = request.GET.get("until", str(game.step))
    if not (wanted.isdecimal() and len(wanted) < 10):
        raise Http404
    last = min(int(wanted), game.step)
    before = last - _STEPS_TO_A_PAGE
    values = {
        "game": game,
        "seat": seat,
        "turns": turns_between(game, seat, game.current_names(), before, last)[::-1],
        "older": before if before >= 0 else None,
        "newer": last + _STEPS_TO_A_PAGE if last < game.step else None,
    }
    return render(request, "play/log.html", values)


def turns_between(
    game: Game, seat: Seat | None, names: Names, before: int, last: int
) -> list[SafeString]:
    """One paragraph for each turn in the steps after `before`."""
    steps = game.steps.filter(number__gt=before, number__lte=last).order_by("number")
    joined = _last_step_of_others(game, seat)
    earlier: list[Entry] = []
    own: list[Entry] = []
    for number, body in steps.values_list("number", "body"):
        (own if number > joined else earlier).extend(read_step(zlib.decompress(body)).entries)
    entries = as_seen_by(None, earlier) + as_seen_by(seat.number if seat else None, own)
    events = [event for entry in entries for event in entry.events]
    told = (sentences(list(turn)) for _, turn in groupby(events, key=lambda event: event.turn))
    return [html_of(text, names) for text in told if text]


def _last_step_of_others(game: Game, seat: Seat | None) -> int:
    """A replacement reads the steps before their own time as a spectator does."""
    if seat is None or not game.seats.filter(number=seat.number, is_current=False).exists():
        return -1
    first = seat.letters.exclude(step=None).order_by("step").values_list("step", flat=True).first()
    return game.step if first is None else first

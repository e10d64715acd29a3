"""Pages that make a game: from a step of the archive, from a hand-over, or from a record."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from gameengine.core.options import OptionError
from pbem.accounts.views import member
from pbem.archive import playing_on
from pbem.archive.importing import LARGEST_RECORD, ask_for_import
from pbem.archive.replay import Moment, open_game
from pbem.games import campaigns
from pbem.games.creating import BOT
from pbem.problems import Problem

_TERMS = ("private", "turn-time")
_UPLOADS_SHOWN = 10


@login_required
def play_on(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    account = member(request)
    moment = Moment.of(open_game(account, pk), number, None)
    to_move = [decision.seat for decision in moment.match.pending()]
    players = [playing_on.ME if [seat.number] == to_move[:1] else BOT for seat in moment.seats]
    if request.method == "POST":
        players = [request.POST.get(f"seat-{seat.number + 1}", "") for seat in moment.seats]
        terms = {name: request.POST[name] for name in _TERMS if request.POST.get(name)}
        try:
            return redirect("game", playing_on.play_on(account, moment, players, terms).pk)
        except (Problem, OptionError) as problem:
            messages.error(request, str(problem))
    values = {
        "game": moment.game,
        "number": number,
        "to_move": to_move,
        "seats": list(zip(moment.seats, players, strict=True)),
        "turn_time": request.POST.get("turn-time", "3 days"),
    }
    return render(request, "archive/play_on.html", values)


@login_required
@require_POST
def go_on(request: HttpRequest, pk: int) -> HttpResponse:
    account = member(request)
    game, key = open_game(account, pk), request.POST.get("handover", "")
    try:
        return redirect("game", campaigns.go_on(account, game.pk, key, {}).pk)
    except (Problem, OptionError) as problem:
        messages.error(request, str(problem))
        return redirect("replay", pk)


@login_required
def import_page(request: HttpRequest) -> HttpResponse:
    account = member(request)
    if request.method == "POST":
        try:
            if not (file := request.FILES.get("record")):
                raise Problem("Choose the record's file first.")
            ask_for_import(account, file.read(LARGEST_RECORD + 1))
        except Problem as problem:
            messages.error(request, str(problem))
        return redirect("import")
    uploads = account.uploads.defer("data").select_related("game").order_by("-pk")
    return render(request, "archive/import.html", {"uploads": list(uploads[:_UPLOADS_SHOWN])})

"""The game page: what has happened, the map, and the orders that a player builds on it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from gameengine.drawing.png import to_png
from pbem.games.models import Game, Seat
from pbem.games.terms import describe_terms
from pbem.host.waiting import wait_until
from pbem.play import sending
from pbem.play.access import game_and_seat, latest_report, own_seat
from pbem.play.briefing import briefing_for
from pbem.play.builder import Builder, Focus
from pbem.play.models import Draft
from pbem.play.panels import builder_panels, watching_panels
from pbem.play.sending import Page
from pbem.problems import Problem
from pbem.turns.delivery import extra_pictures, pictures_at
from pbem.turns.models import Submission
from pbem.turns.sitting import Sitting

_LONGEST_QUOTE = 1000


@never_cache
@gzip_page
def game_page(request: HttpRequest, pk: int) -> HttpResponse:
    game, seat = game_and_seat(request, pk)
    if game.status == Game.Status.RUNNING and game.step < 0:
        wait_until(lambda: Game.objects.filter(pk=pk, step__gte=0).exists())
        game, seat = game_and_seat(request, pk)
    values: dict[str, object] = {"game": game, "seat": seat, "terms": describe_terms(game)}
    if game.step < 0:
        seats = game.current_seats()
        is_invited = any(other.account == request.user for other in seats)
        return render(
            request, "games/gathering.html", values | {"seats": seats, "is_invited": is_invited}
        )
    # Asked before the game is read again, so that the page never stops looking too soon.
    values["is_busy"] = seat is not None and sending.is_busy(seat)
    after = sending.last_closed(seat) if seat else 0
    game.refresh_from_db()
    sitting = Sitting(game)
    values |= briefing_for(sitting, seat)
    values["has_offered_seat"] = any(other.is_offered for other in sitting.seats)
    if seat is None or not sitting.pending():
        view = sitting.table.match.view(seat.number if seat else None)
        values |= watching_panels(view, sitting.table.names)
    else:
        text, values["is_old_draft"] = _draft_of(seat)
        values |= builder_panels(_builder(sitting, seat, text), Focus.of(request.GET))
        page = Page.now(sitting, seat, after)
        values |= {"page": page.token, "asks": page.asks}
    return render(request, "play/game.html", values)


@login_required
@require_POST
def change_draft(request: HttpRequest, pk: int) -> HttpResponse:
    """Every button but Send. Each posts the whole text, so pressing one twice adds one line."""
    game, seat = own_seat(request, pk)
    page = Page.behind(request, seat)
    try:
        typed = sending.typed_in(request)
    except Problem as problem:
        messages.error(request, str(problem))
        return redirect("game", pk)
    text, focus = _builder(Sitting(game), seat, typed).press(request.POST)
    with transaction.atomic():
        draft = sending.lock_draft(seat)
        if sending.has_played_since(seat, page.step, page.after):
            return _out_of_date(request, pk, typed)
        draft.text, draft.step, draft.after = text, page.step, page.after
        draft.save()
    return redirect(f"{reverse('game', args=[pk])}?{focus.query()}#tray")


@login_required
@require_POST
def send_orders(request: HttpRequest, pk: int) -> HttpResponse:
    _, seat = own_seat(request, pk)
    page = Page.behind(request, seat)
    try:
        typed = sending.typed_in(request)
        if not typed.strip():
            raise Problem("There are no orders to send. Pick one, or type one.")
        if not sending.send(seat, page, typed, is_draft=True):
            return _out_of_date(request, pk, typed)
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect("game", pk)


def picture(request: HttpRequest, pk: int, step: int, name: str) -> HttpResponse:
    game, seat = game_and_seat(request, pk)
    if step > game.step:
        raise Http404
    letter = latest_report(seat) if seat else None
    png = extra_pictures(letter).get(f"{name}.png") if letter else None
    for drawn in pictures_at(game, step, seat.number if seat else None):
        png = png or (to_png(drawn.scene) if drawn.name == name else None)
    if png is None:
        raise Http404
    return HttpResponse(png, content_type="image/png", headers={"Cache-Control": "private"})


def _builder(sitting: Sitting, seat: Seat, text: str) -> Builder:
    return Builder(sitting.table, seat.number, text, is_over=not sitting.pending())


def _draft_of(seat: Seat) -> tuple[str, bool]:
    """Its text, and whether other orders have been given since. Refused orders come back."""
    draft = Draft.objects.filter(seat=seat).first() or Draft()
    if draft.text:
        return draft.text, sending.has_played_since(seat, draft.step, draft.after)
    last = seat.submissions.filter(pk__gt=draft.after).order_by("-pk").first()
    if last and (last.channel, last.outcome) == (
        Submission.Channel.WEB,
        Submission.Outcome.REFUSED,
    ):
        return "\n".join(last.lines).strip(), False
    return "", False


def _out_of_date(request: HttpRequest, pk: int, typed: str) -> HttpResponse:
    lines = "; ".join(filter(None, map(str.strip, typed.split("\n"))))[:_LONGEST_QUOTE]
    held = f" It held: {lines}" * bool(lines)
    messages.error(
        request,
        "You have given other orders since that page was loaded, so nothing on it was applied. "
        f"This is the position now.{held}",
    )
    return redirect("game", pk)

"""The game page: the latest report, and a box that takes the same orders as mail."""

import hashlib
import secrets

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from gameengine.drawing.png import to_png
from pbem.accounts.models import Account
from pbem.accounts.views import member, visitor
from pbem.games.models import Game, Seat
from pbem.games.terms import describe_terms
from pbem.games.views import visible_game
from pbem.host.waiting import wait_until
from pbem.mail.html import to_html
from pbem.mail.models import Letter
from pbem.mail.reading import split_lines
from pbem.queueing import enqueue
from pbem.turns.delivery import clock_of, extra_pictures, finished_text, pictures_at
from pbem.turns.models import OPEN_OUTCOMES, Submission
from pbem.turns.reports import public_report, report_for
from pbem.turns.sitting import Sitting

_LONGEST_ORDERS = 100_000


@never_cache
def game_page(request: HttpRequest, pk: int) -> HttpResponse:
    account = visitor(request)
    game = visible_game(account, pk)
    seat = _seat_of(account, game)
    if game.status == Game.Status.RUNNING and game.step < 0:
        wait_until(lambda: Game.objects.filter(pk=pk, step__gte=0).exists())
        game.refresh_from_db()
    seats = game.current_seats()
    values: dict[str, object] = {
        "game": game,
        "seat": seat,
        "seats": seats,
        "terms": describe_terms(game),
        "has_offered_seat": any(other.is_offered for other in seats),
    }
    if game.step < 0:
        return render(request, "games/gathering.html", values)
    text = public_report(Sitting(game)) if seat is None else _own_report(game, seat, values)
    pictures = reverse("picture", args=[pk, game.step, "name"]).removesuffix("name.png")
    values["report"] = to_html(text, lambda name: pictures + name)
    return render(request, "games/game.html", values)


@login_required
@require_POST
def send_orders(request: HttpRequest, pk: int) -> HttpResponse:
    account = member(request)
    seat = _seat_of(account, visible_game(account, pk))
    answered = request.POST.get("report", "")
    if seat is None or not (answered.isdecimal() and len(answered) < 10):
        raise Http404
    letter = get_object_or_404(seat.letters, kind=Letter.Kind.REPORT, number=answered)
    typed = request.POST.get("orders", "").replace("\0", "")
    if len(typed) > _LONGEST_ORDERS:
        messages.error(request, f"Orders hold at most {_LONGEST_ORDERS:,} characters.")
        return redirect("game", pk)
    # A double click, or a page sent again, has the same key and counts once.
    identity = f"{seat.pk} {request.POST.get('page', '')} {answered} {typed}"
    fields = {"account": account, "game_id": pk, "seat": seat, "seen": letter.seen}
    fields |= {"channel": Submission.Channel.WEB, "outcome": Submission.Outcome.QUEUED}
    with transaction.atomic():
        submission, _ = Submission.objects.get_or_create(
            key=hashlib.sha256(identity.encode()).hexdigest(),
            defaults=fields | {"lines": split_lines(typed), "asks": letter.asks},
        )
        enqueue("process_game", pk)
    wait_until(lambda: not _is_busy(seat, submission))
    return redirect("game", pk)


def picture(request: HttpRequest, pk: int, step: int, name: str) -> HttpResponse:
    account = visitor(request)
    game = visible_game(account, pk)
    seat = _seat_of(account, game)
    if step > game.step:
        raise Http404
    letter = _latest_report(seat) if seat else None
    png = extra_pictures(letter).get(f"{name}.png") if letter else None
    for drawn in pictures_at(game, step, seat.number if seat else None):
        png = png or (to_png(drawn.scene) if drawn.name == name else None)
    if png is None:
        raise Http404
    return HttpResponse(png, content_type="image/png", headers={"Cache-Control": "private"})


def _seat_of(account: Account | None, game: Game) -> Seat | None:
    playing = game.seats.filter(is_current=True, holder=Seat.Holder.PERSON)
    return playing.filter(account=account).first() if account else None


def _latest_report(seat: Seat) -> Letter | None:
    return seat.letters.filter(kind=Letter.Kind.REPORT).order_by("-number").first()


def _own_report(game: Game, seat: Seat, values: dict[str, object]) -> str:
    """The latest report or, if the game has moved on since, the next one as far as it goes."""
    latest = _latest_report(seat)
    last = seat.submissions.order_by("-pk").first()
    was_refused = last is not None and last.outcome == Submission.Outcome.REFUSED
    values |= {
        "answers": latest.number if latest else None,
        "page": secrets.token_hex(8),
        "is_busy": latest is None or (last is not None and _is_busy(seat, last)),
        "typed": "\n".join(last.lines) if last and was_refused and last.channel == "web" else "",
    }
    shown = latest if latest and latest.step == game.step else None
    if shown is None:
        sitting = Sitting(game)
        shown = report_for(sitting, sitting.seats[seat.number])
    return finished_text(shown, clock_of(shown), timezone.now())


def _is_busy(seat: Seat, submission: Submission) -> bool:
    is_open = Submission.objects.filter(pk=submission.pk, outcome__in=OPEN_OUTCOMES).exists()
    bots = Game.objects.filter(pk=seat.game_id, needs_worker=True, is_parked=False)
    return is_open or bots.exists()

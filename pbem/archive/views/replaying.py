"""Pages about one game: its steps, pictures, dice, record and animation."""

import msgspec
from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods, require_safe

from pbem.accounts.models import Account
from pbem.accounts.views import visitor
from pbem.archive.animating import animation_of, ask_for_animation
from pbem.archive.chart import score_chart
from pbem.archive.dice import check_dice
from pbem.archive.models import Animation, Listing
from pbem.archive.replay import Moment, begun_game, has_no_secrets, open_game
from pbem.games.campaigns import handovers_of
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.links import absolute
from pbem.mail.html import to_html
from pbem.problems import Problem

# Short, because a player who leaves takes their name out of every picture.
_KEEP_FOR_SECONDS = 3600


@require_safe
def replay(request: HttpRequest, pk: int, number: int | None = None) -> HttpResponse:
    game = begun_game(visitor(request), pk)
    if number is None:
        asked = _number(request, "step")
        number = game.step if asked is None else asked
    moment = Moment.in_archive(game, number, _seat(request))
    listing = Listing.objects.select_related("digest").filter(game=game).first()
    timeline = listing.digest.timeline if listing else []
    values = {
        "game": game,
        "listing": listing,
        "moment": moment,
        "number": number,
        "is_open": has_no_secrets(game),
        "shows_ranks": game.status == Game.Status.FINISHED,
        "can_play_on": has_no_secrets(game) and bool(moment.match.pending()),
        "eyes": "" if moment.seat is None else f"?seat={moment.seat + 1}",
        "news": _html(moment.news()),
        "position": _html(moment.position()),
        "standings": _html(moment.standings()),
        "chart": score_chart(timeline, moment.names.shown, number),
        "link": absolute("replay-step", pk, number),
        **_campaign(visitor(request), moment),
    }
    return _for_whoever_may_see(game, render(request, "archive/replay.html", values))


@require_safe
def picture(request: HttpRequest, pk: int, number: int, name: str) -> HttpResponse:
    game = begun_game(visitor(request), pk)
    png = Moment.in_archive(game, number, _seat(request)).png(name)
    return _kept(game, HttpResponse(png, content_type="image/png"))


@require_safe
def dice(request: HttpRequest, pk: int) -> HttpResponse:
    game = open_game(visitor(request), pk)
    page = render(request, "archive/dice.html", {"game": game, "check": check_dice(game)})
    return _for_whoever_may_see(game, page)


@require_safe
def record(request: HttpRequest, pk: int) -> HttpResponse:
    return record_file(open_game(visitor(request), pk))


def record_file(game: Game) -> HttpResponse:
    file = HttpResponse(msgspec.json.encode(export_record(game)), content_type="application/json")
    file["Content-Disposition"] = f'attachment; filename="{game.kind}-{game.pk}.json"'
    return _for_whoever_may_see(game, file)


@require_http_methods(["GET", "HEAD", "POST"])
def animation(request: HttpRequest, pk: int) -> HttpResponse:
    game = open_game(visitor(request), pk)
    if request.method == "POST":
        try:
            ask_for_animation(game)
        except Problem as problem:
            messages.error(request, str(problem))
        return redirect("animation", pk)
    values = {"game": game, "animation": animation_of(game), "link": absolute("animation-gif", pk)}
    return _for_whoever_may_see(game, render(request, "archive/animation.html", values))


@require_safe
def animation_gif(request: HttpRequest, pk: int) -> HttpResponse:
    game = open_game(visitor(request), pk)
    made = animation_of(game)
    if made is None or made.state != Animation.State.DONE:
        raise Http404
    return _kept(game, HttpResponse(bytes(made.gif), content_type="image/gif"))


def _campaign(account: Account | None, moment: Moment) -> dict[str, object]:
    game = moment.game
    visible = Q(is_private=False) | Q(seats__account=account or 0, seats__is_current=True)
    sequels = game.sequels.filter(visible).exclude(status=Game.Status.CANCELLED)
    own = [seat.number for seat in moment.seats if account and seat.person == account]
    offered = handovers_of(game, moment.match) if own and moment.step.number == game.step else []
    return {
        "sequels": list(sequels.distinct().order_by("pk")),
        "handovers": [(h.key, moment.names.in_text(h.title)) for h in offered if own[0] in h.seats],
    }


def _number(request: HttpRequest, name: str) -> int | None:
    typed = request.GET.get(name, "")
    if typed and not (typed.isdecimal() and len(typed) < 10):
        raise Http404
    return int(typed) if typed else None


def _seat(request: HttpRequest) -> int | None:
    """People count seats from 1."""
    number = _number(request, "seat")
    return None if number is None else number - 1


def _html(markdown: str) -> SafeString:
    return to_html(markdown, lambda name: None)


def _kept(game: Game, response: HttpResponse) -> HttpResponse:
    response["Cache-Control"] = f"max-age={_KEEP_FOR_SECONDS}"
    return _for_whoever_may_see(game, response)


def _for_whoever_may_see(game: Game, response: HttpResponse) -> HttpResponse:
    if game.is_private:
        response["Cache-Control"] = "private, no-store"
    return response

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from gameengine.core.game import installed_games
from gameengine.core.options import OptionError
from pbem.accounts.models import Account, Address
from pbem.accounts.people import address_for, read_name
from pbem.accounts.views import member, sign_in_as, visitor
from pbem.games import joining
from pbem.games.creating import BOT, create_game
from pbem.games.forms import NewGameForm
from pbem.games.listing import own_games, public_rows
from pbem.games.models import Game, Invitation
from pbem.games.terms import describe_terms
from pbem.host.context import may_use_mailbox
from pbem.inbox.mailbox import newest_keys, show_next_mail
from pbem.problems import Problem

_MOST_LISTED = 30
_LOCAL_PLAYER = "you@example.org"


def visible_game(account: Account | None, pk: int) -> Game:
    game = get_object_or_404(Game, pk=pk)
    if game.is_private and not (account and game.seats.filter(account=account, is_current=True)):
        raise Http404
    return game


def home(request: HttpRequest) -> HttpResponse:
    account = visitor(request)
    values: dict[str, object] = {"types": installed_games().values()}
    if account:
        values |= own_games(account)
        values["bouncing"] = account.addresses.exclude(bounced_at=None)
    return render(request, "games/home.html", values)


def lobby(request: HttpRequest) -> HttpResponse:
    running = Game.objects.filter(is_private=False, status=Game.Status.RUNNING, step__gte=0)
    free = public_rows(joining.joinable_games(visitor(request)), _MOST_LISTED)
    values = {
        "types": installed_games().values(),
        "free": [(row, describe_terms(row.game)) for row in free],
        "running": public_rows(running.order_by("-pk"), _MOST_LISTED),
    }
    return render(request, "games/lobby.html", values)


@login_required
def new_game(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in installed_games():
        raise Http404
    game_type = installed_games()[kind]
    form = NewGameForm(game_type, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            game = create_game(member(request), kind, form.others(), form.options())
            return redirect("game", game.pk)
        except (Problem, OptionError) as problem:
            messages.error(request, str(problem))
    return render(request, "games/new.html", {"type": game_type, "form": form})


@require_POST
def quick_start(request: HttpRequest) -> HttpResponse:
    """On a local site, a newcomer is one button away from their first report."""
    if not may_use_mailbox(request):
        raise Http404
    bots, before = request.POST.get("bots", "1"), len(newest_keys())
    try:
        if not visitor(request):
            address = address_for(_LOCAL_PLAYER)
            address.account.name = read_name(request.POST.get("name", ""))
            address.account.save()
            sign_in_as(request, address)
        others = [BOT] * (int(bots) if bots.isdecimal() and len(bots) == 1 else 0)
        game = create_game(member(request), request.POST.get("kind", ""), others, {})
    except (Problem, OptionError) as problem:
        messages.error(request, str(problem))
        return redirect("home")
    return redirect("game", game.pk) if "here" in request.POST else show_next_mail(before)


def invitation(request: HttpRequest, token: str) -> HttpResponse:
    try:
        invitation_id, address_id = joining.invitation_signer.unsign(token).split(".")
    except signing.BadSignature:
        raise Http404 from None
    invited = get_object_or_404(Invitation, pk=invitation_id)
    address = get_object_or_404(Address, pk=address_id, account=invited.guest)
    game = invited.game
    if request.method == "POST":
        try:
            if "decline" in request.POST:
                messages.success(
                    request, f"You have declined {joining.decline(invited.guest, game.pk)}."
                )
                return redirect("home")
            joining.join(invited.guest, game.pk)
            # Joining works once, so an old invitation never signs anybody in.
            sign_in_as(request, address)
            return redirect("game", game.pk)
        except Problem as problem:
            messages.error(request, str(problem))
    values = {"invitation": invited, "game": game, "terms": describe_terms(game)}
    return render(request, "games/invitation.html", values)


@login_required
@require_POST
def change_seats(request: HttpRequest, pk: int) -> HttpResponse:
    account = member(request)
    try:
        if "player" in request.POST:
            joining.add_player(account, pk, request.POST["player"])
        elif "call_off" in request.POST:
            joining.call_off(account, pk)
        elif "decline" in request.POST:
            messages.success(request, f"You have left {joining.decline(account, pk)}.")
            return redirect("home")
        else:
            joining.join(account, pk)
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect("game", pk)

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from pbem.accounts.models import Account
from pbem.accounts.views import member, visitor
from pbem.games.models import Game
from pbem.games.views import visible_game
from pbem.leagues.ratings import reliability
from pbem.leagues.views.desk import own_league
from pbem.leagues.views.public import frame
from pbem.moderation import tools
from pbem.moderation.attention import matters_for
from pbem.moderation.models import Dispute, Ruling
from pbem.moderation.powers import league_of, may_rule_on
from pbem.problems import Problem

_MOST_RULINGS = 200


@login_required
def attention(request: HttpRequest) -> HttpResponse:
    account = member(request)
    leagues = list(account.moderated_leagues.all())
    if not (account.is_host or leagues):
        raise PermissionDenied
    site_wide = Q(league=None, game=None) if account.is_host else Q(pk=None)
    values = {"matters": matters_for(account), "own_leagues": leagues}
    kit = tools.host_tools() if account.is_host else []
    return _page(request, "moderation/attention.html", values, kit, site_wide)


def game_rulings(request: HttpRequest, pk: int) -> HttpResponse:
    """Whoever may see the game can read its log. The page shows nothing of the position."""
    account, game = visitor(request), get_object_or_404(Game, pk=pk)
    may_rule = may_rule_on(account, game)
    if not may_rule:
        visible_game(account, pk)
    league = league_of(game)
    disputes = Dispute.objects.filter(seat__game=game, is_open=True).select_related("account")
    values = {
        "game": game,
        "league": league,
        "seats": game.current_seats() if may_rule else [],
        "disputes": disputes if may_rule else disputes.filter(account=account),
    }
    about_its_players = Q(game=None, league=league, subject__in=game.seats.values("account"))
    logged = Q(game=game) | (about_its_players & Q(created_at__gte=game.created_at))
    kit = tools.game_tools(game) if may_rule and game.step >= 0 else []
    return _page(request, "moderation/game.html", values, kit, logged)


@login_required
def players(request: HttpRequest, slug: str) -> HttpResponse:
    league = own_league(request, slug)
    members = list(league.members.select_related("account").order_by("account__name"))
    season = league.latest_season()
    states = dict(season.entrants.values_list("account", "status")) if season else {}
    marks = reliability([each.account_id for each in members])
    rows = [(m, states.get(m.account_id, ""), marks.get(m.account_id)) for m in members]
    values = frame(request, league) | {"rows": rows}
    return _page(request, "moderation/players.html", values, tools.league_tools(league), Q(pk=None))


@login_required
def player(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    league = own_league(request, slug)
    known = Q(memberships__league=league) | Q(seats__game__league_table__season__league=league)
    account = get_object_or_404(Account.objects.filter(known).distinct(), pk=pk)
    seats = account.seats.filter(game__league_table__season__league=league).select_related("game")
    values = frame(request, league) | {"player": account, "seats": seats.order_by("-pk")[:30]}
    kit = tools.player_tools(league, account)
    return _page(request, "moderation/player.html", values, kit, Q(league=league, subject=account))


def _page(
    request: HttpRequest, template: str, values: dict[str, Any], kit: list[tools.Tool], logged: Q
) -> HttpResponse:
    """A form that fails comes back open, with what was typed."""
    sent = request.POST.get("tool") if request.method == "POST" else None
    forms = [(tool, tool.form(request.POST if tool.name == sent else None)) for tool in kit]
    if request.method == "POST" and not kit:
        raise PermissionDenied
    for tool, form in forms:
        if form.is_valid():
            try:
                tool.use(member(request), form)
                messages.success(request, "Done, logged, and mailed to those affected.")
                return redirect(request.path)
            except Problem as problem:
                form.add_error(None, str(problem))
    if request.method == "POST" and not any(form.is_bound for _, form in forms):
        messages.error(request, "That form no longer applies, so nothing was done.")
    rulings = Ruling.objects.filter(logged).select_related("moderator", "subject", "game")
    return render(request, template, values | {"forms": forms, "rulings": rulings[:_MOST_RULINGS]})

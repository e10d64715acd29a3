from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from gameengine.core.game import installed_games
from pbem.accounts.views import member, visitor
from pbem.leagues import signups
from pbem.leagues.crosstable import cross_table
from pbem.leagues.founding import may_found
from pbem.leagues.models import Entrant, League, Season
from pbem.leagues.ratings import ranking, reliability
from pbem.leagues.rosters import standings_csv
from pbem.moderation.powers import moderates
from pbem.problems import Problem

_PAGE = 100


@require_safe
def leagues(request: HttpRequest) -> HttpResponse:
    account = visitor(request)
    active = Count("members", filter=Q(members__has_left=False, members__is_banned=False))
    listed = League.objects.annotate(players=active).order_by("-players", "pk")
    values = {
        "page": Paginator(listed, _PAGE).get_page(request.GET.get("page")),
        "types": installed_games().values(),
        "may_found": account and may_found(account),
        "is_moderator": account and (account.is_host or account.moderated_leagues.exists()),
    }
    return render(request, "leagues/leagues.html", values)


@require_safe
def league(request: HttpRequest, slug: str) -> HttpResponse:
    found, account = get_object_or_404(League, slug=slug), visitor(request)
    latest = found.latest_season()
    current = latest if latest and latest.status != Season.Status.FINISHED else None
    seasons = list(found.seasons.filter(status__in=Season.BEGUN).order_by("-number"))
    champions = Entrant.objects.filter(
        season__league=found, season__status=Season.Status.FINISHED, division=1, place=1
    )
    values = frame(request, found) | {
        "current": current,
        "rules": (current or found).rules.describe(),
        "seasons": seasons,
        "champions": champions.select_related("account"),
        "member": account and found.members.filter(account=account).first(),
        "entrant": account and current and current.entrants.filter(account=account).first(),
        "moderators": found.moderators.all(),
    }
    if seasons:
        values |= _standings(request, seasons[0])
    return render(request, "leagues/league.html", values)


@require_safe
def season(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    found = begun_season(slug, number)
    values = frame(request, found.league) | _standings(request, found)
    return render(request, "leagues/season.html", values | {"rules": found.rules.describe()})


@require_safe
def season_csv(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    data = standings_csv(begun_season(slug, number))
    saved_as = {"Content-Disposition": f'attachment; filename="{slug}-{number}.csv"'}
    return HttpResponse(data, content_type="text/csv; charset=utf-8", headers=saved_as)


@require_safe
def log(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(League, slug=slug)
    rulings = found.rulings.select_related("moderator", "subject", "game")
    page = Paginator(rulings, _PAGE).get_page(request.GET.get("page"))
    return render(request, "leagues/log.html", frame(request, found) | {"page": page})


@require_safe
def ratings(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in installed_games():
        raise Http404
    page = Paginator(ranking(kind), _PAGE).get_page(request.GET.get("page"))
    marks = reliability([rating.account_id for rating in page])
    rows = [(rating, marks.get(rating.account_id)) for rating in page]
    values = {"type": installed_games()[kind], "page": page, "rows": rows}
    return render(request, "leagues/ratings.html", values)


@login_required
@require_POST
def sign_up(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(League, slug=slug)
    wishes = {"sit-out": signups.sit_out, "leave": signups.leave}
    try:
        wish = wishes.get(request.POST.get("do", ""), signups.join)
        messages.success(request, wish(member(request), found))
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect(found)


def begun_season(slug: str, number: int) -> Season:
    seasons = Season.objects.select_related("league")
    return get_object_or_404(seasons, league__slug=slug, number=number, status__in=Season.BEGUN)


def frame(request: HttpRequest, found: League) -> dict[str, Any]:
    return {"league": found, "is_moderator": moderates(visitor(request), found)}


def _standings(request: HttpRequest, found: Season) -> dict[str, Any]:
    """The division that was asked for, or else the reader's own."""
    drawn = found.entrants.filter(division__gt=0)
    divisions = sorted(set(drawn.values_list("division", flat=True)))
    own = drawn.filter(account=visitor(request)).values_list("division", flat=True).first()
    asked = [number for number in divisions if str(number) == request.GET.get("division")]
    division = asked[0] if asked else own or 1
    lines = cross_table(found, division)
    return {"season": found, "divisions": divisions, "division": division, "lines": lines}

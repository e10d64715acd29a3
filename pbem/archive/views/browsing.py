"""Pages about many games: the search, a player, and a game's statistics and best results."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from gameengine.core.game import installed_games
from pbem.accounts.models import Account
from pbem.archive import variants
from pbem.archive.best import boards_of
from pbem.archive.models import Company, Faction, Listing
from pbem.archive.search import SearchForm, listed, with_players
from pbem.archive.statistics import form_of, groups_of, statistics_of
from pbem.leagues.models import Season

PAGE_SIZE = 20
_BASIC = "basic"


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    form, chosen = SearchForm(request.GET), request.GET.getlist("option")
    game_type = installed_games().get(request.GET.get("game", ""))
    options = [
        (option.label, [(f"{option.name}={v}", v) for v in variants.values_of(option)])
        for option in (game_type.options if game_type else ())
    ]
    factions = Faction.objects.values_list("name", flat=True).distinct().order_by("name")
    leagues = Listing.objects.filter(league__gt="").values_list("league", flat=True)
    values = {
        "form": form,
        "page": _page(request, form.listings()),
        "types": installed_games().values(),
        "options": options,
        "chosen": chosen,
        "factions": factions,
        "league_names": leagues.distinct().order_by("league"),
        "has_more_filters": any(chosen)
        or any(request.GET.get(name) for name in set(form.fields) - {"game", "player", "option"}),
    }
    return render(request, "archive/search.html", values)


def games_of(account: Account) -> QuerySet[Listing]:
    """Only public games and standings give somebody a page, so that accounts cannot be read off by
    number."""
    games = listed().filter(game__in=account.seats.filter(is_current=True).values("game"))
    in_standings = account.entries.filter(division__gt=0, season__status__in=Season.BEGUN)
    if not (account.is_active and (games.exists() or in_standings.exists())):
        raise Http404
    return games


@require_safe
def player(request: HttpRequest, pk: int) -> HttpResponse:
    account = get_object_or_404(Account, pk=pk)
    page = _page(request, games_of(account))
    values = {"player": account, "page": page, "forms": form_of(account)}
    return render(request, "archive/player.html", values)


@require_safe
def statistics(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in installed_games():
        raise Http404
    groups = groups_of(kind)
    games = {c.value: sum(n for company, _, _, n in groups if company == c) for c in Company}
    company = request.GET.get("company", "")
    if company not in games:
        company = next((name for name, count in games.items() if count), Company.PEOPLE)
    sizes = {str(size): size for size in sorted({g[1] for g in groups if g[0] == company})}
    played = {v.strip() or _BASIC: v for v in sorted({g[2] for g in groups if g[0] == company})}
    size, variant = request.GET.get("players", ""), request.GET.get("options", "")
    values = {
        "type": installed_games()[kind],
        "companies": [(c.value, c.label, games[c]) for c in Company],
        "company": company,
        "sizes": sizes,
        "size": size,
        "variants": {
            key: variants.in_words(kind, v) or "Default options" for key, v in played.items()
        },
        "variant": variant,
        "has_best_results": bool(boards_of(kind)),
        "statistics": statistics_of(kind, company, sizes.get(size), played.get(variant)),
    }
    return render(request, "archive/statistics.html", values)


@require_safe
def best_results(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in installed_games():
        raise Http404
    boards = boards_of(kind)
    asked = [board for board in boards if board.key == request.GET.get("table")]
    board = next(iter(asked or boards), None)
    values = {"type": installed_games()[kind], "boards": boards, "board": board}
    return render(request, "archive/best.html", values)


def _page(request: HttpRequest, listings: QuerySet[Listing]) -> Page[Any]:
    return Paginator(with_players(listings), PAGE_SIZE).get_page(request.GET.get("page"))

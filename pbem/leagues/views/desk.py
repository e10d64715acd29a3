from collections import Counter
from collections.abc import Callable
from dataclasses import astuple
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from gameengine.core.game import find_game, installed_games
from gameengine.core.options import OptionError
from gameengine.core.words import count
from pbem.accounts.views import member
from pbem.games.models import Game
from pbem.leagues import founding, tables
from pbem.leagues.forms import LeagueForm, SeasonForm
from pbem.leagues.models import Entrant, League, Season
from pbem.leagues.roster_files import LARGEST_FILE, Row, read_roster
from pbem.leagues.rosters import import_roster
from pbem.leagues.views.public import frame
from pbem.moderation.powers import moderates
from pbem.problems import Problem


def own_league(request: HttpRequest, slug: str) -> League:
    league = get_object_or_404(League, slug=slug)
    if not moderates(member(request), league):
        raise PermissionDenied
    return league


@login_required
def found(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in installed_games():
        raise Http404
    if not founding.may_found(member(request)):
        raise PermissionDenied
    return _rules_page(request, kind, None)


@login_required
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    league = own_league(request, slug)
    return _rules_page(request, league.rules.kind, league)


def _rules_page(request: HttpRequest, kind: str, league: League | None) -> HttpResponse:
    form = LeagueForm(find_game(kind), league, request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, about = form.cleaned_data["name"], form.cleaned_data["about"]
        try:
            if league:
                founding.change_rules(league, about, form.rules())
            saved = league or founding.found(member(request), name, about, form.rules())
            messages.success(request, "Saved. These rules hold for each season announced from now.")
            return redirect("league-desk", saved.slug)
        except (Problem, OptionError) as problem:
            messages.error(request, str(problem))
    values = {"form": form, "type": find_game(kind), "league": league}
    return render(request, "leagues/rules.html", values)


@login_required
def desk(request: HttpRequest, slug: str) -> HttpResponse:
    league = own_league(request, slug)
    if request.method == "POST":
        try:
            job = _JOBS.get(request.POST.get("do", ""))
            if job is None:
                raise Problem("That form is unknown. Nothing was done.")
            messages.success(request, job(request, league))
        except (Problem, OptionError) as problem:
            messages.error(request, str(problem))
        if moderates(member(request), league):
            return redirect("league-desk", slug)
        return redirect(league)
    season = league.latest_season()
    values = frame(request, league) | {"season": season, "form": SeasonForm(label_suffix="")}
    return render(request, "leagues/desk.html", values | (_state_of(season) if season else {}))


def _state_of(season: Season) -> dict[str, Any]:
    entrants = season.entrants.select_related("account").in_bulk()
    previewed = season.tables.all() if season.status == Season.Status.DRAWN else []
    drawn = [entrant for entrant in entrants.values() if entrant.division]
    return {
        "counts": dict(Counter(entrant.status for entrant in entrants.values())),
        "preview": [(table, [entrants[pk] for pk in table.seating]) for table in previewed],
        "drawn": sorted(drawn, key=lambda entrant: entrant.account.name.lower()),
        "rounds": sorted({table.round for table in previewed}),
        "unfinished": season.tables.filter(game__status=Game.Status.RUNNING).count(),
        "has_other_rules": season.stored_rules != season.league.stored_rules,
    }


@login_required
def roster(request: HttpRequest, slug: str) -> HttpResponse:
    league = own_league(request, slug)
    values, salt = frame(request, league), f"pbem.roster.{league.pk}"
    try:
        if "rows" in request.POST:
            rows = [Row(*row) for row in signing.loads(request.POST["rows"], salt=salt)]
            added = count(import_roster(league, rows), "player")
            messages.success(request, f"{added} added. Each is asked to confirm before a season.")
            return redirect("league-desk", slug)
        if upload := request.FILES.get("file"):
            rows = read_roster(upload.read(LARGEST_FILE + 1))
            good = [row for row in rows if not row.fault]
            values |= {"good": good, "bad": [row for row in rows if row.fault]}
            values["rows"] = signing.dumps(list(map(astuple, good)), salt=salt, compress=True)
    except signing.BadSignature:
        messages.error(request, "That preview is not valid. Choose the file again.")
    except Problem as problem:
        messages.error(request, str(problem))
    return render(request, "leagues/roster.html", values)


def _announce(request: HttpRequest, league: League) -> str:
    form, season = SeasonForm(request.POST), league.latest_season()
    if not form.is_valid():
        raise Problem("Give the season's last day as a date, such as 2030-12-31.")
    if season and "again" in request.POST:
        founding.announce_again(season, form.ends_at())
    else:
        founding.open_season(league, form.ends_at())
    return "Sign-up is open, and everybody on the list is asked to confirm."


def _draw(request: HttpRequest, league: League) -> str:
    tables.draw_season(_season(league))
    return "Here is the draw. No player sees it until you start the season."


def _swap(request: HttpRequest, league: League) -> str:
    season = _season(league)
    one, other = (_entrant(season, _number(request, name)) for name in ("one", "other"))
    tables.swap(season, one, other, _number(request, "round") or None)
    return f"{one} and {other} have changed places."


def _start(request: HttpRequest, league: League) -> str:
    tables.start_season(_season(league), _number(request, "version"))
    return "The season has begun. From here it runs by itself."


def _add_moderator(request: HttpRequest, league: League) -> str:
    added = founding.add_moderator(league, member(request), request.POST.get("email", ""))
    return f"{added} is now a moderator."


def _remove_moderator(request: HttpRequest, league: League) -> str:
    account = get_object_or_404(league.moderators, pk=_number(request, "account"))
    founding.remove_moderator(league, account)
    return f"{account} is no longer a moderator."


def _season(league: League) -> Season:
    if season := league.latest_season():
        return season
    raise Problem("Open a season first.")


def _entrant(season: Season, pk: int) -> Entrant:
    if entrant := season.entrants.filter(pk=pk).first():
        return entrant
    raise Problem("Choose two players from the draw.")


def _number(request: HttpRequest, name: str) -> int:
    typed = request.POST.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


_JOBS: dict[str, Callable[[HttpRequest, League], str]] = {
    "announce": _announce,
    "draw": _draw,
    "swap": _swap,
    "start": _start,
    "add-moderator": _add_moderator,
    "remove-moderator": _remove_moderator,
}

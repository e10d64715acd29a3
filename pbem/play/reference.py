"""Each game's orders, cards and sites, as pages made from its data."""

import inspect

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from gameengine.core.game import installed_games
from gameengine.core.guidance import help_text
from gameengine.core.orders import Order, Query
from gameengine.core.reference import ReferencePage
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.seats import Names
from gameengine.core.words import fold
from pbem.accounts.views import visitor
from pbem.games.history import rules_of
from pbem.games.models import Game
from pbem.games.shelf import load_pack
from pbem.games.views import visible_game
from pbem.play.panels import html_of

_ROWS_TO_A_PAGE = 60
# A table with more columns than this is shown as a card for each row.
_MOST_COLUMNS = 6
_EXAMPLE_NAMES = Names.of(["Ada", "Ben", "Cleo"])


def reference_page(request: HttpRequest, kind: str, name: str = "") -> HttpResponse:
    """With `?game=12` it shows that game's own options and components."""
    if kind not in installed_games():
        raise Http404
    game_type, game = installed_games()[kind], _game_asked_for(request, kind)
    slots = {slot.name: slot for slot in game_type.packs}
    packs = {slot.name: slot.standard() for slot in game_type.packs}
    own = (
        {key: slots[key].current(load_pack(digest)) for key, digest in game.packs.items()}
        if game
        else {}
    )
    pages = game_type.reference(packs | own)
    values: dict[str, object] = {"type": game_type, "game": game, "pages": pages, "name": name}
    if not name:
        rules = (
            rules_of(game, len(game.current_seats()))
            if game
            else game_type.ruleset(game_type.players[-1])
        )
        return render(request, "play/orders.html", values | _orders(rules))
    page = next((page for page in pages if page.name == name), None)
    if page is None:
        raise Http404
    is_standard = (packs | own)[page.pack] == packs[page.pack]
    values["provenance"] = slots[page.pack].provenance if is_standard else ""
    return render(request, "play/components.html", values | _rows(request, page))


def _game_asked_for(request: HttpRequest, kind: str) -> Game | None:
    wanted = request.GET.get("game")
    if wanted is None:
        return None
    if not (wanted.isdecimal() and len(wanted) < 10):
        raise Http404
    game = visible_game(visitor(request), int(wanted))
    if game.kind != kind:
        raise Http404
    return game


def _orders(rules: AnyRuleset) -> dict[str, object]:
    sections: dict[str, list[object]] = {"Orders": [], "Questions": [], "In every game": []}
    for kind in rules.book.kinds:
        title = (
            "Orders"
            if issubclass(kind, Order)
            else "Questions"
            if issubclass(kind, Query)
            else "In every game"
        )
        about = html_of(inspect.getdoc(kind) or "", _EXAMPLE_NAMES)
        sections[title].append(
            (kind.patterns[0].form(), about, _EXAMPLE_NAMES.in_order(kind.example))
        )
    ahead = "\n\n".join(help_text(rules, rules.book, verb) for verb in ("next", "if", "when"))
    return {"sections": sections, "ahead": html_of(ahead, _EXAMPLE_NAMES)}


def _rows(request: HttpRequest, page: ReferencePage) -> dict[str, object]:
    search = request.GET.get("q", "")[:100]
    words = fold(search).split()
    rows = [row for row in page.rows if all(word in fold(" ".join(row)) for word in words)]
    shown = Paginator(rows, _ROWS_TO_A_PAGE).get_page(request.GET.get("page"))
    cards = [
        (row[0], [pair for pair in zip(page.columns[1:], row[1:], strict=True) if pair[1]])
        for row in shown
    ]
    is_wide = len(page.columns) > _MOST_COLUMNS
    return {"table": page, "search": search, "rows": shown, "cards": cards if is_wide else []}

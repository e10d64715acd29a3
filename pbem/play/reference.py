"""Each game's orders, cards and sites, as pages made from its data."""

import inspect
from collections.abc import Iterable

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import strip_tags

from gameengine.core.game import installed_games
from gameengine.core.guidance import help_text
from gameengine.core.orders import Line, Order, Query
from gameengine.core.reference import ReferencePage
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.seats import Names
from gameengine.core.setups import rulesets_with_every_order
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
_SOURCE_COLUMNS = ("source", "sources", "cite")
_EXAMPLE_NAMES = Names.of(["Ada", "Ben", "Cleo"])


def reference_page(request: HttpRequest, kind: str, name: str = "") -> HttpResponse:
    """With `?game=12` it shows that game's own options and components."""
    if kind not in installed_games():
        raise Http404
    game_type, game = installed_games()[kind], _game_asked_for(request, kind)
    slots = {slot.name: slot for slot in game_type.packs}
    packs = {slot.name: slot.standard() for slot in game_type.packs}
    played_with = game.packs if game else {}
    own = {
        key: slots[key].current(load_pack(played_with[key])) for key in slots if key in played_with
    }
    pages = game_type.reference(packs | own)
    search = request.GET.get("q", "")[:100]
    values = {"type": game_type, "game": game, "pages": pages, "name": name, "search": search}
    if not name:
        own_rules = [rules_of(game, len(game.current_seats()))] if game else []
        orders = _orders(search, *own_rules or rulesets_with_every_order(game_type))
        return render(request, "play/orders.html", values | orders)
    page = next((page for page in pages if page.name == name), None)
    if page is None:
        raise Http404
    is_standard = (packs | own)[page.pack] == packs[page.pack]
    values["provenance"] = slots[page.pack].provenance if is_standard else ""
    return render(request, "play/components.html", values | _rows(request, page, search))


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


def _orders(search: str, rules: AnyRuleset, *optional: AnyRuleset) -> dict[str, object]:
    usual = rules.book.kinds
    others = {k.patterns[0].form(): k for each in optional for k in each.book.kinds}
    for kind in usual:
        others.pop(kind.patterns[0].form(), None)
    sections = {
        "Orders": _described(kind for kind in usual if issubclass(kind, Order)),
        "Questions": _described(kind for kind in usual if issubclass(kind, Query)),
        "With other options": _described(others.values()),
        "In every game": _described(k for k in usual if not issubclass(k, Order | Query)),
    }
    ahead = "\n\n".join(help_text(rules, rules.book, verb) for verb in ("next", "if", "when"))
    found = {
        title: [line for line in lines if _holds([line[0], strip_tags(line[1])], search)]
        for title, lines in sections.items()
    }
    return {
        "sections": {title: lines for title, lines in found.items() if lines},
        "ahead": html_of(ahead, _EXAMPLE_NAMES) if _holds([ahead], search) else "",
    }


def _holds(texts: Iterable[str], search: str) -> bool:
    text = fold(" ".join(texts))
    return all(word in text for word in fold(search).split())


def _described(kinds: Iterable[type[Line]]) -> list[tuple[str, str, str]]:
    return sorted(
        (
            kind.patterns[0].form(),
            html_of(inspect.getdoc(kind) or "", _EXAMPLE_NAMES),
            _EXAMPLE_NAMES.in_order(kind.example),
        )
        for kind in kinds
    )


def _rows(request: HttpRequest, page: ReferencePage, search: str) -> dict[str, object]:
    rows = [row for row in page.rows if _holds(row, search)]
    shown = Paginator(rows, _ROWS_TO_A_PAGE).get_page(request.GET.get("page"))
    cards = [_card(page, row) for row in shown]
    is_wide = len(page.columns) > _MOST_COLUMNS
    return {"table": page, "rows": shown, "cards": cards if is_wide else []}


def _card(page: ReferencePage, row: tuple[str, ...]) -> tuple[str, dict[str, str], list[str]]:
    figures = {c: cell for c, cell in zip(page.columns[1:], row[1:], strict=True) if cell}
    return row[0], figures, [figures.pop(column) for column in _SOURCE_COLUMNS if column in figures]

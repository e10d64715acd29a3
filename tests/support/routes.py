"""Every route of the site, with who may read it and who may change something through it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.core.files.uploadedfile import SimpleUploadedFile

from gameengine.core.game import installed_games
from tests.support.world import OWNER, ZED


# A rule takes the world, the visitor's address, and the name of the game in the path, if any.
def nobody(world, email, game):
    return False


def anyone(world, email, game):
    return not game or "private" not in game or email in world.players[game]


def members(world, email, game):
    return bool(email) and anyone(world, email, game)


def players(world, email, game):
    return email in world.players[game]


def owner(world, email, game):
    return email == OWNER and anyone(world, email, game)


def moderator(world, email, game):
    return email == OWNER and game == "league"


def once_over(rule):
    return lambda world, email, game: "finished" in game and rule(world, email, game)


@dataclass(frozen=True)
class Route:
    reads: Callable = nobody
    writes: Callable = nobody
    # What the owner would post, or a function of the world that gives it. Everybody sends it.
    body: dict | Callable = field(default_factory=dict)
    # Values for the path, where the usual ones do not fit, as a function of the world.
    values: Callable = lambda world: {}
    queries: tuple[str, ...] = ()


def _with_page(**fields):
    return lambda world: {"page": world.page, **fields}


def _tool(name, **fields):
    given = {"reason": "It is fair.", "key": "k", **fields}
    return {"tool": name} | {f"{name}-{key}": value for key, value in given.items()}


def _link(kind):
    return lambda world: {"token": world.links[kind]}


def _ada(world):
    return dict.fromkeys(("pk", "id"), world.games["running"].seats.get(number=0).account_id)


def _record(world):
    return {"record": SimpleUploadedFile("record.json", b"{}")}


def _components(world):
    kind = next(game for game in installed_games().values() if game.packs)
    page = kind.reference({slot.name: slot.standard() for slot in kind.packs})[0]
    return {"kind": kind.id, "name": page.name}


def _first(world):
    return {"number": 1}


_PUBLIC = Route(anyone)
_SEATS = ("seat=1", "seat=2", "seat=3")
_LEAGUE_FORM = {"name": "Fresh", "format": "swiss", "table_size": 2, "rounds": 1, "points": "1 0"}
_LEAGUE_FORM |= {"division_size": 8, "movers": 1, "most_entrants": 0, "at_the_end": "stand"}

ACCOUNTS = {
    "sign-in/": Route(anyone, anyone, {"email": "new@example.org"}),
    "sign-in/<str:token>/": Route(owner, owner, values=_link("sign-in")),
    "sign-out/": Route(),
    "settings/": Route(members, members, {"name": "Renamed"}),
    "settings/export/": Route(members),
    "settings/delete/": Route(members, members, {"confirm": "delete"}),
    "unsubscribe/<str:token>/": Route(owner, owner, values=_link("unsubscribe")),
}
HOSTING = {
    "healthz": Route(),
    "metrics": Route(),
    "webhooks/<path:route>": Route(),
    "mailbox/": Route(),
    "mailbox/start/": Route(body={"kind": "bazaar", "name": "Eve"}),
    "mailbox/<str:key>/": Route(),
    "mailbox/<str:key>/<str:name>": Route(),
}
PLAYING = {
    "": _PUBLIC,
    "lobby/": _PUBLIC,
    "new/<slug:kind>/": Route(members, members, {"bots": 1}),
    "invitations/<str:token>/": Route(owner, owner, values=_link("invitations")),
    "reference/<slug:kind>/": Route(anyone, queries=("game={private}",)),
    "reference/<slug:kind>/<slug:name>/": Route(anyone, values=_components),
    "games/<int:pk>/": Route(anyone, queries=("ask=status",)),
    "games/<int:pk>/seats/": Route(body={"player": "new@example.org"}),
    "games/<int:pk>/draft/": Route(writes=owner, body=_with_page(orders="work")),
    "games/<int:pk>/orders/": Route(writes=owner, body=_with_page(orders="give ben")),
    "games/<int:pk>/pictures/<int:step>/<slug:name>.png": Route(anyone, queries=_SEATS[:1]),
    "games/<int:pk>/log/": _PUBLIC,
    "games/<int:pk>/talk/": Route(players, owner, _with_page(text="Hello")),
    "games/<int:pk>/plans/": Route(players, owner, _with_page(drop="")),
    "games/<int:pk>/sandbox/": Route(players),
    "games/<int:pk>/sandbox/orders/": Route(writes=players, body={"start": "bots"}),
}
_STEP = "archive/games/<int:pk>/steps/<int:number>/"
ARCHIVE = {
    "archive/": Route(anyone, queries=("player=zeb", "player=ada")),
    "archive/players/<int:pk>/": Route(anyone, values=_ada),
    "archive/statistics/<slug:kind>/": _PUBLIC,
    "archive/best/<slug:kind>/": _PUBLIC,
    "archive/games/<int:pk>/go-on/": Route(body={"handover": "again"}),
    "archive/import/": Route(members, members, _record),
    "archive/games/<int:pk>/": Route(anyone, queries=_SEATS[:1]),
    "archive/games/<int:pk>/dice/": Route(once_over(anyone)),
    "archive/games/<int:pk>/record.json": Route(once_over(anyone)),
    "archive/games/<int:pk>/animation/": Route(once_over(anyone), once_over(anyone)),
    "archive/games/<int:pk>/animation.gif": Route(once_over(anyone)),
    _STEP: Route(anyone, queries=_SEATS),
    _STEP + "<slug:name>.png": Route(anyone, queries=_SEATS),
    _STEP + "play-on/": Route(
        once_over(members), once_over(members), {"seat-1": "me", "seat-2": "bot"}, _first
    ),
}
LEAGUES = {
    "leagues/": _PUBLIC,
    "leagues/new/<slug:kind>/": Route(owner, owner, _LEAGUE_FORM),
    "leagues/ratings/<slug:kind>/": _PUBLIC,
    "leagues/<slug:slug>/": _PUBLIC,
    "leagues/<slug:slug>/sign-up/": Route(writes=members),
    "leagues/<slug:slug>/log/": _PUBLIC,
    "leagues/<slug:slug>/seasons/<int:number>/": Route(anyone, values=_first),
    "leagues/<slug:slug>/seasons/<int:number>.csv": Route(anyone, values=_first),
    "leagues/<slug:slug>/desk/": Route(owner, owner, {"do": "add-moderator", "email": ZED}),
    "leagues/<slug:slug>/desk/rules/": Route(owner, owner, _LEAGUE_FORM),
    "leagues/<slug:slug>/desk/roster/": Route(owner),
    "leagues/<slug:slug>/desk/players/": Route(owner, owner, _tool("announce")),
    "leagues/<slug:slug>/desk/players/<int:pk>/": Route(
        owner, owner, _tool("withdraw"), lambda world: {"pk": world.entrant.pk}
    ),
    "moderation/": Route(owner, body=_tool("announce")),
    "games/<int:pk>/rulings/": Route(anyone, moderator, _tool("rollback", number=0)),
}
_GAME = "api/v1/games/<int:id>/"
API = {
    "api/v1/": Route(),
    "api/v1/schema/": _PUBLIC,
    "api/v1/docs/": _PUBLIC,
    "api/v1/me/": Route(members),
    "api/v1/kinds/": _PUBLIC,
    "api/v1/games/": Route(
        anyone, members, {"kind": "bazaar", "others": ["bot"]}, queries=("mine=true",)
    ),
    _GAME: _PUBLIC,
    _GAME + "join/": Route(),
    _GAME + "view/": Route(anyone, queries=(*_SEATS, "step=1")),
    _GAME + "pictures/<slug:name>/": Route(anyone, queries=_SEATS),
    _GAME + "choices/": Route(players),
    _GAME + "check/": Route(body={"orders": "status\noptions"}),
    _GAME + "orders/": Route(writes=players, body={"orders": "bid 1", "step": 0}),
    _GAME + "orders/<int:submission>/": Route(owner),
    _GAME + "reports/": Route(players),
    _GAME + "reports/<int:number>/": Route(players, values=_first),
    _GAME + "record/": Route(once_over(anyone)),
    _GAME + "play-on/": Route(
        writes=once_over(members), body={"step": 1, "players": ["me", "bot"]}
    ),
    "api/v1/archive/": _PUBLIC,
    "api/v1/archive/statistics/<slug:kind>/": _PUBLIC,
    "api/v1/archive/players/<int:id>/": Route(anyone, values=_ada),
    "api/v1/leagues/": _PUBLIC,
    "api/v1/leagues/<slug:slug>/": _PUBLIC,
    "api/v1/leagues/<slug:slug>/entry/": Route(),
    "api/v1/leagues/<slug:slug>/seasons/<int:number>/standings/": Route(anyone, values=_first),
    "api/v1/leagues/<slug:slug>/seasons/<int:number>/tables/": Route(anyone, values=_first),
    "api/v1/ratings/<slug:kind>/": _PUBLIC,
}
ROUTES = ACCOUNTS | HOSTING | PLAYING | ARCHIVE | LEAGUES | API

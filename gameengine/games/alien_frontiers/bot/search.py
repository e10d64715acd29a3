"""A beam search through one turn, written as one message unless a ship must be rolled."""

from collections.abc import Iterator
from itertools import islice

from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.games.alien_frontiers.bot import habits, moves
from gameengine.games.alien_frontiers.bot.paths import Path
from gameengine.games.alien_frontiers.catalogue import HUB, MINE, SOLAR
from gameengine.games.alien_frontiers.expansions import factions
from gameengine.games.alien_frontiers.expansions.agenda_orders import DrawAgendas
from gameengine.games.alien_frontiers.expansions.asteroids import Salvage, UseShipInDistress
from gameengine.games.alien_frontiers.expansions.factions import Choose
from gameengine.games.alien_frontiers.expansions.questions import (
    COLONY_MOVE,
    DRIVE,
    FIELD_MOVE,
    PEEK,
)
from gameengine.games.alien_frontiers.orders.docking import Dock
from gameengine.games.alien_frontiers.orders.ending import DropFirst, End
from gameengine.games.alien_frontiers.orders.tech import ClaimNothing
from gameengine.games.alien_frontiers.rules import deck, fleet, hub, planet, turns
from gameengine.games.alien_frontiers.state import Ask, Excess, GameView

# The beam narrows as ships and cards multiply the moves, which keeps a big turn quick.
_WIDEST_BEAM, _EFFORT = 7, 70
_FINALISTS = 3
_FAVOURITES = ("corex", "homesteaders", "sunrise", "new-gaia", "xeno", "uranian", "brethren")


def message(view: GameView) -> list[str]:
    write = view.rules.book.write
    if order := _without_search(view):
        return [write(order)]
    start = Path(view)
    if view.mine.peek:
        start = start.after(habits.best_on_top(view))
    best = _best(moves.settled(start))
    if best.sure:
        return [write(order) for order in best.orders[: best.sure]]
    orders = list(best.orders if hub.is_shared(view.public) else _merged(best.orders))
    if best.is_over:
        return [write(order) for order in orders]
    standing = list(habits.standing_orders(best.view))
    standing += ["when agenda limit: shed"] * (DrawAgendas() in orders)
    return [*map(write, (*orders, *_last_orders(best))), *standing]


def _without_search(view: GameView) -> Order | None:
    match view.public.frames[-1:]:
        case [Excess()]:
            return DropFirst("fuel")
        case [Ask(kind=factions.DRAFT)]:
            offered = view.public.offered
            return Choose((next((f for f in _FAVOURITES if f in offered), offered[0]),))
        case [Ask(kind=kind, subject=pile)] if kind == PEEK and pile == deck.SHUFFLE:
            return None
        case [Ask(kind=kind)] if kind not in (FIELD_MOVE, COLONY_MOVE, DRIVE):
            return view.rules.default(view, view.rules.decisions(view)[0])
    return habits.opening(view)


def _best(start: Path) -> Path:
    if start.is_over:
        return start
    # Asteroids and new cards often bring the resources that the turn needs.
    first = moves.with_powers(start) if start.view.rules.expansions else start
    ends = sorted(_finished([first]), key=Path.promise, reverse=True)
    finalists = [moves.with_powers(path) for path in ends[:_FINALISTS]]
    if not ends[0].is_over and start.view.public.players[start.view.me].colonies <= 2:
        finalists += _with_a_last_landing(start)
    return max(finalists, key=Path.promise)


def _with_a_last_landing(start: Path) -> list[Path]:
    """A card that wins points first may turn a losing last colony into a winning one."""

    def lead(path: Path) -> int:
        scores = planet.scores(path.view)
        return scores.pop(path.view.me) - max(scores)

    boosted = max(map(moves.settled, moves.powers(start)), key=lead, default=start)
    if boosted.is_over or lead(boosted) <= lead(start):
        return []
    return [path for path in _finished([boosted]) if path.is_over]


def _last_orders(path: Path) -> Iterator[Order]:
    view = path.view
    if is_legal(ClaimNothing(), view):
        yield ClaimNothing()
    if encore := habits.encore(view):
        yield encore
        return
    if pocketing := habits.pocketing(view):
        yield pocketing
    for kind in islice(moves.offered(view, moves.GAMBLES), 1):
        if is_legal(kind(), view):
            yield kind()
            if kind is UseShipInDistress:
                yield Salvage()
    yield End()


def _merged(orders: tuple[Order, ...]) -> Iterator[Order]:
    """Neighbouring free docks become one order for each facility, which is shorter to read."""
    waiting: dict[str, tuple[fleet.ShipName, ...]] = {}
    for order in (*orders, None):
        if isinstance(order, Dock) and order.facility in (SOLAR, MINE, HUB):
            waiting[order.facility] = waiting.get(order.facility, ()) + order.ships
            continue
        yield from (Dock(ships, facility) for facility, ships in waiting.items())
        waiting = {}
        if order:
            yield order


def _finished(waiting: list[Path]) -> Iterator[Path]:
    """Paths after which the turn may end. Paths compete with those that have as many ships left."""
    width = _beam_width(waiting[0])
    while waiting:
        stage = max(map(_stage, waiting))
        rivals = {_key(path): path for path in waiting if _stage(path) == stage}
        waiting = [path for path in waiting if _stage(path) != stage]
        for path in sorted(rivals.values(), key=Path.promise, reverse=True)[:width]:
            path = moves.with_purchases(path)
            if path.is_over or path.sure or not turns.free_docks(path.view):
                yield path
            if not (path.is_over or path.sure):
                waiting += map(moves.settled, moves.moves(path))


def _beam_width(path: Path) -> int:
    view = path.view
    cards = len(view.public.players[view.me].tech) + len(view.rules.expansions) // 3
    return max(1, min(_WIDEST_BEAM, _EFFORT // (max(len(path.in_hand()), 1) * (1 + cards))))


def _stage(path: Path) -> tuple[int, bool]:
    return len(path.in_hand()), not path.view.public.tally.used


def _key(path: Path) -> tuple[float, tuple[int, ...]]:
    return round(path.promise(), 3), tuple(path.in_hand())

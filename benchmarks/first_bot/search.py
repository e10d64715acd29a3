"""A beam search through one turn. It rolls no dice, so its whole message stays legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice

import msgspec

from benchmarks.first_bot.worth import worth
from gameengine.core.dice import Dice
from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.core.state import State, view_of
from gameengine.core.turn import Turn
from gameengine.games.alien_frontiers.catalogue import ARTIFACT, HUB, MARKET, MINE, SOLAR
from gameengine.games.alien_frontiers.orders import discard_powers, fuel_powers
from gameengine.games.alien_frontiers.orders.buying import BuyRelic, Trade
from gameengine.games.alien_frontiers.orders.docking import Dock
from gameengine.games.alien_frontiers.orders.ending import DropFirst, End
from gameengine.games.alien_frontiers.orders.landing import Colony, Launch
from gameengine.games.alien_frontiers.orders.raiding import StealCard, StealGoods
from gameengine.games.alien_frontiers.orders.tech import Claim, ClaimNothing
from gameengine.games.alien_frontiers.rules import deck, fleet, turns
from gameengine.games.alien_frontiers.rules.facilities import COMPULSORY
from gameengine.games.alien_frontiers.state import Board, Decks, Excess, GameView, Landing, Raid

# The beam narrows as ships and cards multiply the moves, which keeps a big turn quick.
_WIDEST_BEAM, _EFFORT = 6, 44
_MOST_DISCARDS_TRIED = 24
# What an unplaced ship is expected to bring in, and the extra for each two that may make a set.
_SHIP_IN_HAND, _EQUAL_SHIPS, _CLOSE_SHIPS = 2.0, 0.3, 0.1
_ADJUSTMENTS = (
    fuel_powers.UseBoosterPod,
    fuel_powers.UseStasisBeam,
    fuel_powers.UsePolarityDevice,
    fuel_powers.UseGravityManipulator,
)
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Board).decode


@dataclass
class Path:
    """A way to play the turn so far."""

    view: GameView
    orders: tuple[Order, ...]
    # The cards that were on display at the start. What replaces one is not known yet.
    known: frozenset[str]
    _promise: float | None = None

    def after(self, order: Order) -> "Path":
        view = self.view
        board = _decode(_encode(view.public))
        state = State(view.progress, board, [view.mine] * view.progress.players, Decks([]))
        order.apply(Turn(view.rules, state, Dice("unused"), view.me))
        known = self.known
        if isinstance(order, Claim):
            # The draw may shuffle the discards away, so the rest of the turn counts on none.
            known, board.discards = known - {order.card}, []
        return Path(view_of(view.rules, state, view.me), (*self.orders, order), known)

    def each(self, orders: Iterator[Order] | list[Order]) -> list["Path"]:
        return [self.after(order) for order in orders if is_legal(order, self.view)]

    def promise(self) -> float:
        if self._promise is None:
            values = self.in_hand()
            gaps = [high - low for low, high in combinations(values, 2)]
            sets = _EQUAL_SHIPS * gaps.count(0) + _CLOSE_SHIPS * gaps.count(1)
            self._promise = worth(self.view) + _SHIP_IN_HAND * len(values) + sets
        return self._promise

    def in_hand(self) -> list[int]:
        return [ship.value for ship in fleet.unplaced(self.view.public)]


def plan_turn(view: GameView) -> list[Order]:
    if view.public.frames[-1:] == [Excess()]:
        return [DropFirst("fuel")]
    start = _settled(Path(view, (), frozenset(view.public.display)))
    best = _with_discard(max(_finished(start), key=lambda path: worth(path.view)))
    orders = list(_merged(best.orders))
    if best.view.public.over:
        return orders
    giving_up = [ClaimNothing()] if is_legal(ClaimNothing(), best.view) else []
    return [*orders, *giving_up, End()]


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


def _finished(start: Path) -> Iterator[Path]:
    """Paths after which the turn may end. Paths compete with those that have as many ships left."""
    waiting, width = [start], _beam_width(start)
    while waiting:
        stage = max(map(_stage, waiting))
        rivals = {_key(path): path for path in waiting if _stage(path) == stage}
        waiting = [path for path in waiting if _stage(path) != stage]
        for path in sorted(rivals.values(), key=Path.promise, reverse=True)[:width]:
            path = _with_purchases(path)
            if path.view.public.over or not turns.free_docks(path.view):
                yield path
            if not path.view.public.over:
                waiting += map(_settled, _moves(path))


def _beam_width(path: Path) -> int:
    cards = len(path.view.public.players[path.view.me].tech)
    branching = max(len(path.in_hand()), 1) * (1 + cards)
    return max(1, min(_WIDEST_BEAM, _EFFORT // branching))


def _stage(path: Path) -> tuple[int, int]:
    return len(path.in_hand()), -len(path.view.public.tally.used)


def _key(path: Path) -> tuple[float, tuple[int, ...]]:
    return round(path.promise(), 3), tuple(path.in_hand())


def _moves(path: Path) -> Iterator[Path]:
    view = path.view
    docks = list(Dock.candidates(view))
    yield from map(path.after, _worth_trying(docks))
    yield from _claims(path)
    special = [dock for dock in docks if dock.facility not in (SOLAR, HUB, ARTIFACT)]
    for kind in _ADJUSTMENTS:
        for adjusted in path.each(list(kind.candidates(view))):
            yield from adjusted.each([d for d in _group_docks(adjusted.view) if d not in special])
    teleports = fuel_powers.UseOrbitalTeleporter.candidates(view)
    distinct = {(use.target, use.ship): use for use in teleports if use.source != use.target}
    yield from path.each([use for use in distinct.values() if use.others or not path.in_hand()])


def _worth_trying(docks: list[Dock]) -> list[Dock]:
    """The Artifact without a claim is only for a ship with nowhere better to go."""
    has_better = any(dock.facility in (SOLAR, MINE, HUB) for dock in docks)
    return [dock for dock in docks if dock.facility != ARTIFACT or not has_better]


def _group_docks(view: GameView) -> Iterator[Dock]:
    """Docks that need particular values, and so may be worth the fuel for a card."""
    ships = fleet.unplaced(view.public)
    for facility in view.rules.facilities.values():
        if facility.id not in COMPULSORY and facility.id != MARKET:
            groups = facility.groups(ships)
            for names in dict.fromkeys(tuple(map(fleet.name_of, group)) for group in groups):
                yield Dock(names, facility.id)


def _claims(path: Path) -> list[Path]:
    pairs = combinations(fleet.unplaced(path.view.public), 2)
    enough = [pair for pair in pairs if pair[0].value + pair[1].value >= deck.CLAIM_TOTAL]
    cheapest = sorted(enough, key=lambda pair: pair[0].value + pair[1].value)[:2]
    return path.each([Dock(tuple(map(fleet.name_of, pair)), ARTIFACT) for pair in cheapest])


def _settled(path: Path) -> Path:
    """The path with the best answer to whatever its last order opened."""
    view = path.view
    answers: list[Order]
    match view.public.frames[-1:]:
        case [Landing()]:
            answers = [Colony(territory) for territory in view.public.colonies]
        case [Raid()]:
            answers = [*StealGoods.candidates(view), *StealCard.candidates(view)]
        case _ if view.public.over:
            return path
        case _:
            answers = [Claim(card) for card in deck.claimable(view) if card in path.known]
            if path.orders and getattr(path.orders[-1], "facility", "") == MARKET:
                answers = list(islice(Trade.candidates(view), 5))
    return max(path.each(answers), key=Path.promise, default=path)


def _with_purchases(path: Path) -> Path:
    """Launches, trades and buys whatever is worth its price, as none of them needs a ship."""
    while not path.view.public.over:
        bought = map(_settled, path.each([Launch(), BuyRelic(), Trade(1)]))
        best = max(bought, key=Path.promise, default=path)
        if best.promise() <= path.promise():
            break
        path = best
    return path


def _with_discard(path: Path) -> Path:
    """The path with the best discard power at its end, if one is worth its card."""
    if path.view.public.over:
        return path
    options = [path]
    for kind in discard_powers.ORDERS:
        legal = (order for order in kind.candidates(path.view) if is_legal(order, path.view))
        options += map(path.after, islice(legal, _MOST_DISCARDS_TRIED))
    may_end = (option for option in options if not turns.free_docks(option.view))
    return max(may_end, key=lambda option: worth(option.view))

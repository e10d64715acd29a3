"""A beam search through one turn. It rolls no dice, so its whole message stays legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice

import msgspec

from gameengine.core.dice import Dice
from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.core.state import State, view_of
from gameengine.core.turn import Turn
from gameengine.games.alien_frontiers.bot.worth import worth
from gameengine.games.alien_frontiers.catalogue import ARTIFACT, HUB, MARKET, MINE, SOLAR
from gameengine.games.alien_frontiers.orders import discard_powers, fuel_powers
from gameengine.games.alien_frontiers.orders.docking import BuyRelic, Colony, Dock, Launch, Trade
from gameengine.games.alien_frontiers.orders.ending import DropFirst, End
from gameengine.games.alien_frontiers.orders.raiding import StealCard, StealGoods
from gameengine.games.alien_frontiers.orders.tech import Claim, ClaimNothing
from gameengine.games.alien_frontiers.rules import deck, fleet, turns
from gameengine.games.alien_frontiers.rules.facilities import COMPULSORY
from gameengine.games.alien_frontiers.state import Board, Decks, Excess, GameView, Landing, Raid

_BEAM = 3
_MOST_DISCARDS_TRIED = 24
# What an unplaced ship is expected to bring in.
_SHIP_IN_HAND = 2.0
_ADJUSTMENTS = (
    fuel_powers.UseBoosterPod,
    fuel_powers.UseStasisBeam,
    fuel_powers.UsePolarityDevice,
    fuel_powers.UseGravityManipulator,
)
_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Board).decode


@dataclass
class Line:
    """A way to play the turn so far."""

    view: GameView
    orders: tuple[Order, ...]
    # The cards that were on display at the start. What replaces one is not known yet.
    known: frozenset[str]
    _promise: float | None = None

    def after(self, order: Order) -> "Line":
        view = self.view
        board = _decode(_encode(view.public))
        state = State(view.progress, board, [view.mine] * view.progress.players, Decks([]))
        order.apply(Turn(view.rules, state, Dice("unused"), view.me))
        known = self.known
        if isinstance(order, Claim):
            # The draw may shuffle the discards away, so the rest of the turn counts on none.
            known, board.discards = known - {order.card}, []
        return Line(view_of(view.rules, state, view.me), (*self.orders, order), known)

    def each(self, orders: Iterator[Order] | list[Order]) -> list["Line"]:
        return [self.after(order) for order in orders if is_legal(order, self.view)]

    def promise(self) -> float:
        if self._promise is None:
            self._promise = worth(self.view) + _SHIP_IN_HAND * len(self.in_hand())
        return self._promise

    def in_hand(self) -> list[int]:
        return [ship.value for ship in fleet.unplaced(self.view.public)]


def plan_turn(view: GameView) -> list[Order]:
    if view.public.frames[-1:] == [Excess()]:
        return [DropFirst("fuel")]
    start = _settled(Line(view, (), frozenset(view.public.display)))
    best = _with_discard(max(_finished(start), key=lambda line: worth(line.view)))
    if best.view.public.over:
        return list(best.orders)
    giving_up = [ClaimNothing()] if is_legal(ClaimNothing(), best.view) else []
    return [*best.orders, *giving_up, End()]


def _finished(start: Line) -> Iterator[Line]:
    """Lines after which the turn may end. Lines compete with those that have as many ships left."""
    waiting = [start]
    while waiting:
        stage = max(map(_stage, waiting))
        rivals = {_key(line): line for line in waiting if _stage(line) == stage}
        waiting = [line for line in waiting if _stage(line) != stage]
        for line in sorted(rivals.values(), key=Line.promise, reverse=True)[:_BEAM]:
            line = _with_purchases(line)
            if line.view.public.over or not turns.free_docks(line.view):
                yield line
            if not line.view.public.over:
                waiting += map(_settled, _moves(line))


def _stage(line: Line) -> tuple[int, int]:
    return len(line.in_hand()), -len(line.view.public.tally.used)


def _key(line: Line) -> tuple[float, tuple[int, ...]]:
    return round(line.promise(), 3), tuple(line.in_hand())


def _moves(line: Line) -> Iterator[Line]:
    view = line.view
    docks = list(Dock.candidates(view))
    yield from map(line.after, _worth_trying(docks))
    yield from _claims(line)
    special = [dock for dock in docks if dock.facility not in (SOLAR, HUB, ARTIFACT)]
    for kind in _ADJUSTMENTS:
        for adjusted in line.each(list(kind.candidates(view))):
            yield from adjusted.each([d for d in _group_docks(adjusted.view) if d not in special])
    teleports = fuel_powers.UseOrbitalTeleporter.candidates(view)
    best = {(use.target, use.ship): use for use in teleports if use.source != use.target}
    yield from line.each([use for use in best.values() if use.others or not line.in_hand()])


def _worth_trying(docks: list[Dock]) -> list[Dock]:
    """The Artifact without a claim is only for a ship with nowhere better to go."""
    return [dock for dock in docks if dock.facility != ARTIFACT or not _has_better(docks)]


def _has_better(docks: list[Dock]) -> bool:
    return any(dock.facility in (SOLAR, MINE, HUB) for dock in docks)


def _group_docks(view: GameView) -> Iterator[Dock]:
    """Docks that need particular values, and so may be worth the fuel for a card."""
    ships = fleet.unplaced(view.public)
    for facility in view.rules.facilities.values():
        if facility.id not in COMPULSORY and facility.id != MARKET:
            groups = facility.groups(ships)
            for names in dict.fromkeys(tuple(map(fleet.name_of, group)) for group in groups):
                yield Dock(names, facility.id)


def _claims(line: Line) -> list[Line]:
    pairs = combinations(fleet.unplaced(line.view.public), 2)
    enough = [pair for pair in pairs if pair[0].value + pair[1].value >= deck.CLAIM_TOTAL]
    cheapest = sorted(enough, key=lambda pair: pair[0].value + pair[1].value)[:2]
    return line.each([Dock(tuple(map(fleet.name_of, pair)), ARTIFACT) for pair in cheapest])


def _settled(line: Line) -> Line:
    """The line with the best answer to whatever its last order opened."""
    view = line.view
    answers: list[Order]
    match view.public.frames[-1:]:
        case [Landing()]:
            answers = [Colony(territory) for territory in view.public.colonies]
        case [Raid()]:
            answers = [*StealGoods.candidates(view), *StealCard.candidates(view)]
        case _ if view.public.over:
            return line
        case _:
            answers = [Claim(card) for card in deck.claimable(view) if card in line.known]
            if line.orders and getattr(line.orders[-1], "facility", "") == MARKET:
                answers = list(islice(Trade.candidates(view), 5))
    return max(line.each(answers), key=Line.promise, default=line)


def _with_purchases(line: Line) -> Line:
    """Launches, trades and buys whatever is worth its price, as none of them needs a ship."""
    while not line.view.public.over:
        bought = map(_settled, line.each([Launch(), BuyRelic(), Trade()]))
        best = max(bought, key=Line.promise, default=line)
        if best.promise() <= line.promise():
            break
        line = best
    return line


def _with_discard(line: Line) -> Line:
    """The line with the best discard power at its end, if one is worth its card."""
    if line.view.public.over:
        return line
    options = [line]
    for kind in discard_powers.ORDERS:
        legal = (order for order in kind.candidates(line.view) if is_legal(order, line.view))
        options += map(line.after, islice(legal, _MOST_DISCARDS_TRIED))
    may_end = (option for option in options if not turns.free_docks(option.view))
    return max(may_end, key=lambda option: worth(option.view))

"""The digital swap (N1, ref I12)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.actions.selection import Lot, check_scrapping, one_space
from gameengine.games.high_frontier.cards import (
    CARD,
    CARDS,
    as_played,
    black_side,
    face_of,
    is_human,
    mass_of,
    names_of,
    pick,
    pick_all,
)
from gameengine.games.high_frontier.components.model import BLACK, Face
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission, give_up
from gameengine.games.high_frontier.modules.freighter.cubes import cube_spaces, freighter_card
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.points import CHECK_ENTERING_PLAY, PRODUCED
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    cargo_of,
    depot,
    load,
    place_name,
    the_stack,
)
from gameengine.games.high_frontier.state import FREIGHTER, Cargo

_RULE = "N1"


@dataclass(frozen=True)
class _Swap:
    lots: list[Lot]
    product: Face
    # Whether heavy radiators only turn light, because that gives mass enough.
    spares_radiators: bool


@order(
    "swap {cards} for {product}",
    "digital swap {cards} for {product}",
    example="swap Hall Effect for Ion Drive",
)
@dataclass(frozen=True)
class DigitalSwap(Operation):
    """An engineering operation: cards that are with your freighter or a mobile factory go to your
    hand, and one black card of no more mass comes out of it (N1). All must have the letter of
    your Freighter card. The new card may be the black side of one that you give."""

    name = "swap"
    specialties = (ENGINEERING,)
    listed = 3

    cards: Annotated[tuple[str, ...], CARDS]
    product: Annotated[str, CARD]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        hand = view.public.players[view.me].hand
        for space in sorted(cube_spaces(view, view.me)):
            for given in cargo_of(view, view.me, space):
                products = (black_side(view, face).id for face in (given, *hand))
                yield from (cls((given,), product) for product in products if product != given)

    def spaces(self, view: View) -> list[str]:
        return [self._lots(view)[0].stack.space]

    def check_terms(self, view: View) -> None:
        self._plan(view)

    def perform(self, turn: Turn) -> None:
        swap = self._plan(turn.view)
        first, product = swap.lots[0].stack, swap.product
        # Within one stack the mass cannot rise, so there is always room.
        target = first if len(swap.lots) == 1 else depot(turn, turn.seat, first.space)
        text = (
            f"{who(turn.seat)} swaps {names_of(turn, _faces(swap.lots))} for {product.name} at "
            f"{place_name(turn, first.space)}, in {the_stack(turn, target)}."
        )
        turn.emit("swapped", text, to=EVERYONE, seat=turn.seat, card=product.id)
        for lot in swap.lots:
            heavy = [f for f in lot.faces if swap.spares_radiators and face_of(turn, f).lighter]
            decommission(turn, lot.stack, heavy, by_choice=True)
            give_up(turn, lot.stack, [face for face in lot.faces if face not in heavy])
        turn.public.players[turn.seat].hand.remove(product.front)
        load(turn, target, [Cargo(product.id)])
        for lot in swap.lots:
            adjust_dry_mass(turn, lot.stack)
        turn.public.freighter.printed.append(product.card)
        PRODUCED.fire(turn, turn.seat, target, product.id)

    def _plan(self, view: View) -> _Swap:
        printer = freighter_card(view, view.me)
        if printer is None:
            raise Refusal("A digital swap needs a freighter.", _RULE)
        if not printer.spectral:
            raise Refusal(f"{printer.name} has no letter, so it allows no digital swap.", _RULE)
        lots = self._lots(view)
        given = [face_of(view, face) for face in _faces(lots)]
        product = self._product(view, given)
        for card in (*given, product):
            if card.spectral != printer.spectral:
                reason = f"{printer.name} swaps only cards with the letter {printer.spectral}"
                raise Refusal(f"{reason}, and {card.name} has {card.spectral or 'none'}.", _RULE)
        mass, needed = sum(mass_of(view, card.id) for card in given), mass_of(view, product.id)
        if mass < needed:
            raise Refusal(f"{product.name} has mass {needed}, and you give only {mass}.", _RULE)
        heavy = [card for card in given if card.lighter]
        kept = sum(mass_of(view, card.lighter) for card in heavy)
        is_given_whole = any(card.card == product.card for card in heavy)
        return _Swap(lots, product, mass - kept >= needed and not is_given_whole)

    def _lots(self, view: View) -> list[Lot]:
        held = cargo_of(view, view.me)
        lots: dict[str, Lot] = {}
        for face in pick_all(view, self.cards, [*held], "in your stacks", _RULE):
            if face_of(view, face).card in view.public.freighter.printed:
                raise Refusal(f"{names_of(view, [face])} was swapped in this turn.", "ref I12")
            lots.setdefault(held[face].id, Lot(held[face])).faces.append(face)
        space = one_space(view, [*lots.values()])
        if space not in cube_spaces(view, view.me):
            reason = f"You have no freighter or mobile factory at {place_name(view, space)}."
            raise Refusal(reason, _RULE)
        for lot in lots.values():
            check_scrapping(view, lot)
        return [*lots.values()]

    def _product(self, view: View, given: list[Face]) -> Face:
        hand = view.public.players[view.me].hand
        returning = [card.front for card in given if not is_human(view, card.id)]
        typed = pick(view, self.product, [*hand, *returning], "in your hand", _RULE)
        product = black_side(view, typed)
        if product.side != BLACK:
            raise Refusal(f"{names_of(view, [typed])} has no black side.", _RULE)
        if product.deck == FREIGHTER:
            raise Refusal("Only a factory builds a freighter.", "ref I12.6")
        # A card that replaces one of its kind breaks no limit on that kind.
        if all(card.deck != product.deck for card in given):
            CHECK_ENTERING_PLAY.fire(view, view.me, [product.id])
        return face_of(view, as_played(view, product.id, [self.product]))


def _faces(lots: list[Lot]) -> list[str]:
    return [face for lot in lots for face in lot.faces]

"""Producing black cards at factories (H8)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import (
    CARD,
    as_played,
    black_side,
    face_of,
    patents_in_hand,
    pick,
)
from gameengine.games.high_frontier.components.model import BLACK, Face
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.points import (
    CHECK_ENTERING_PLAY,
    DELIVERIES,
    PRODUCED,
)
from gameengine.games.high_frontier.sites import (
    CUBES,
    SITE,
    cubes_in_use,
    factories_of,
    site_of,
    the_one_site,
)
from gameengine.games.high_frontier.stacks import (
    STACK,
    check_room,
    depot,
    destination,
    load,
    stack_name,
    the_stack,
)
from gameengine.games.high_frontier.state import FREIGHTER, OUTPOST, ROCKET, Cargo, Stack


@order(
    "produce {card} [at|on {site}] [into|in|to|as [the|a] {stack}] [beside [the] {beside}]",
    example="produce Ion Drive",
)
@dataclass(frozen=True)
class Produce(Operation):
    """Your operation: a factory makes the black side of a hand card with its letter (H8). The card
    goes into your rocket if that is there, else into a new freighter, else into an outpost. Say
    `into freighter`, `into rocket` or `into outpost` to choose. Where a factory can deliver to a
    stack in orbit, name that stack, or form a new one `beside` it."""

    name = "produce"
    specialties = (ENGINEERING,)
    listed = 4

    card: Annotated[str, CARD]
    site: Annotated[str, SITE] = ""
    stack: Annotated[str, STACK] = ""
    beside: Annotated[str, STACK] = ""

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        standing = [kind.id for kind in view.rules.stack_kinds.values() if kind.standing]
        for stack in (FREIGHTER, ROCKET, OUTPOST, *standing):
            for site in factories_of(view, view.me):
                for face in patents_in_hand(view, view.me):
                    yield cls(black_side(view, face).id, site, stack)

    def spaces(self, view: View) -> list[str]:
        return [self._plan(view)[1]]

    def check_terms(self, view: View) -> None:
        self._plan(view)

    def perform(self, turn: Turn) -> None:
        product, site, stack = self._plan(turn.view)
        turn.public.players[turn.seat].hand.remove(product.front)
        load(turn, stack, [Cargo(product.id)])
        text = (
            f"{who(turn.seat)} produces {product.name} at {site_of(turn, site).name}, "
            f"into {the_stack(turn, stack)}."
        )
        turn.emit("produced", text, to=EVERYONE, seat=turn.seat, card=product.id, site=site)
        PRODUCED.fire(turn, turn.seat, stack, product.id)

    def _plan(self, view: View) -> tuple[Face, str, Stack]:
        hand = view.public.players[view.me].hand
        product = black_side(view, pick(view, self.card, hand, "in your hand", "H8"))
        if product.side != BLACK:
            raise Refusal(f"{face_of(view, product.reverse).name} has no black side.", "H8")
        product = face_of(view, as_played(view, product.id, [self.card]))
        CHECK_ENTERING_PLAY.fire(view, view.me, [product.id])
        own = factories_of(view, view.me)
        if self.site and self.site not in own:
            raise Refusal(f"You have no factory at {site_of(view, self.site).name}.", "H8")
        able = [s for s in own if self.site in ("", s) and can_produce(view, s, product.id)]
        has = [f"{site_of(view, s).name} ({site_of(view, s).spectral})" for s in own]
        lacking = (
            f"{product.name} needs a factory of type {product.spectral}. "
            f"You have {join_with(has) or 'no factory'}."
        )
        site = the_one_site(view, able, lacking, "H8")
        space = self._space(view, site, product.id)
        return product, site, stack_for_product(view, self.stack, space, product.id)

    def _space(self, view: View, site: str, face: str) -> str:
        named = view.public.players[view.me].stacks.get(self.beside or self.stack)
        if named and named.space in DELIVERIES.value(view, view.me, [site], site, face):
            return named.space
        if self.beside:
            name = stack_name(view, Stack(self.beside, view.me, ""))
            reason = f"You have no {name} that {site_of(view, site).name} can deliver to."
            raise Refusal(reason, "H8")
        return site


@Step
def can_produce(view: View, site: str, face: str) -> bool:
    return site_of(view, site).spectral == face_of(view, face).spectral


@Step
def stack_for_product(view: View, typed: str, site: str, face: str) -> Stack:
    stacks = view.public.players[view.me].stacks
    has_a_cube = FREIGHTER not in stacks and cubes_in_use(view, view.me) < CUBES
    if not typed:
        rocket_is_there = ROCKET in stacks and stacks[ROCKET].space == site
        typed = ROCKET if rocket_is_there else FREIGHTER if has_a_cube else ""
    if typed == FREIGHTER and not has_a_cube:
        raise Refusal("Your big cube is in use, and you have only the one.", "E5")
    stack = destination(view, view.me, typed, site, "H8") if typed else depot(view, view.me, site)
    if typed != FREIGHTER:
        check_room(view, stack, [face])
    return stack

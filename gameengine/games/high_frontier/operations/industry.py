"""Building factories (H7), and producing black cards at them (H8)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Modifier, Step
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import (
    CARD,
    CARDS,
    as_played,
    black_side,
    face_of,
    idle_notes,
    is_operational,
    names_of,
    patents_in_hand,
    pick,
    pick_all,
)
from gameengine.games.high_frontier.components.model import BLACK, REFINERY, ROBONAUT, Face
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.points import (
    CHECK_ENTERING_PLAY,
    DELIVERIES,
    INDUSTRIALIZES,
    PRODUCED,
)
from gameengine.games.high_frontier.sites import (
    CUBES,
    SITE,
    announce_settling,
    claims_of,
    cubes_in_use,
    exploitation,
    factories_of,
    site_of,
    the_one_site,
)
from gameengine.games.high_frontier.stacks import (
    STACK,
    adjust_dry_mass,
    cargo_of,
    check_room,
    decommission,
    depot,
    destination,
    load,
    stack_name,
    stacks_at,
    the_stack,
)
from gameengine.games.high_frontier.state import FREIGHTER, OUTPOST, ROCKET, Cargo, Stack


@dataclass(frozen=True)
class Recipe:
    """One way to build a factory."""

    refinery: str
    robonauts: tuple[str, ...]
    keeps_refinery: bool = False
    supports: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.robonauts, self.refinery, *self.supports)

    @property
    def spent(self) -> tuple[str, ...]:
        return (*self.robonauts, *self.supports) if self.keeps_refinery else self.cards


# The ways to industrialize a site: `(view, seat, recipes, site, refineries, robonauts)`.
RECIPES: Modifier[list[Recipe]] = Modifier("recipes")


@Step
def may_build_with(view: View, stack: Stack, face: str) -> bool:
    return is_operational(view, stack, face)


@Step
def why_no_recipe(view: View, site: str) -> str:
    """To add to a refusal."""
    there = cargo_of(view, view.me, site)
    return idle_notes(view, there, lambda face: face.deck in (REFINERY, ROBONAUT))


def recipes_at(view: View, seat: int, site: str) -> list[Recipe]:
    there = cargo_of(view, seat, site)
    working = [face_of(view, f) for f, stack in there.items() if may_build_with(view, stack, f)]
    refineries = [face.id for face in working if face.deck == REFINERY]
    robonauts = [face.id for face in working if face.deck == ROBONAUT]
    plain = [Recipe(refinery, (robonaut,)) for refinery in refineries for robonaut in robonauts]
    return RECIPES.value(view, seat, plain, site, refineries, robonauts)


@order(
    "industrialize|industrialise [[at|on] {site}] [with|using {cards}]",
    "build [a] factory [[at|on] {site}] [with|using {cards}]",
    example="industrialize Ceres",
)
@dataclass(frozen=True)
class Industrialize(Operation):
    """Your operation: build a factory on your claim, from a robonaut and a refinery there (H7).
    Both return to your hand. Name the cards if you have a choice."""

    name = "industrialize"
    specialties = (ENGINEERING,)

    site: Annotated[str, SITE] = ""
    cards: Annotated[tuple[str, ...], CARDS] = ()

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        for site in claims_of(view, view.me):
            recipes = recipes_at(view, view.me, site)
            yield from (cls(site, recipe.cards * (len(recipes) > 1)) for recipe in recipes)

    def spaces(self, view: View) -> list[str]:
        return [self._site(view)]

    def check_terms(self, view: View) -> None:
        recipe = self._recipe(view, self._site(view))
        freighter = view.public.players[view.me].stacks.get(FREIGHTER)
        freed = freighter is not None and set(freighter.faces) <= set(recipe.spent)
        if cubes_in_use(view, view.me) - freed >= CUBES:
            hint = " `decommission freighter` frees its cube." * (freighter is not None)
            raise Refusal(f"All {CUBES} of your cubes are in use.{hint}", "B6")

    def perform(self, turn: Turn) -> None:
        site = site_of(turn, self._site(turn.view))
        recipe = self._recipe(turn.view, site.id)
        turn.public.claims[site.id].factory = True
        value = exploitation(turn, site.spectral)
        text = (
            f"{who(turn.seat)} builds a factory at {site.name} from "
            f"{names_of(turn, recipe.spent)} (each {site.spectral} factory is now worth {value})."
        )
        turn.emit("industrialized", text, to=EVERYONE, seat=turn.seat, site=site.id, value=value)
        INDUSTRIALIZES.fire(turn, turn.seat, site.id, recipe)
        for stack in stacks_at(turn, turn.seat, site.id):
            decommission(turn, stack, recipe.spent, by_choice=True)
            adjust_dry_mass(turn, stack)
        announce_settling(turn, turn.seat)

    def _site(self, view: View) -> str:
        claims = view.public.claims
        bare = [site for site in claims_of(view, view.me) if not claims[site].factory]
        if not self.site:
            ready = [site for site in bare if recipes_at(view, view.me, site)]
            lacking = "That needs a robonaut and a refinery on a claim of yours with no factory."
            lacking += "".join(why_no_recipe(view, site) for site in bare if not ready)
            return the_one_site(view, ready, lacking, "H7")
        name = site_of(view, self.site).name
        if self.site in claims and claims[self.site].factory:
            raise Refusal(f"{name} has a factory already.", "H7")
        if self.site not in bare:
            raise Refusal(f"{name} is not your claim. A site is prospected first.", "H7")
        return self.site

    def _recipe(self, view: View, site: str) -> Recipe:
        name, there = view.rules.board[site].name, [*cargo_of(view, view.me, site)]
        named = set(pick_all(view, self.cards, there, f"with you at {name}", "H7"))
        fitting = [r for r in recipes_at(view, view.me, site) if named <= set(r.cards)]
        fitting = [recipe for recipe in fitting if named == set(recipe.cards)] or fitting
        if not fitting:
            raise Refusal(
                f"A factory takes one working robonaut and one refinery. At {name} you have "
                f"{names_of(view, there) or 'no cards'}.{why_no_recipe(view, site)}",
                "H7",
            )
        if len(fitting) > 1:
            orders = [code(view.rules.book.write(type(self)(site, r.cards))) for r in fitting[:4]]
            raise Refusal(f"Choose the cards: {join_with(orders, 'or')}.", "H7")
        return fitting[0]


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

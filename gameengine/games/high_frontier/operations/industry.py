"""Building factories (H7)."""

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
    CARDS,
    face_of,
    idle_notes,
    is_operational,
    names_of,
    pick_all,
)
from gameengine.games.high_frontier.components.model import REFINERY, ROBONAUT
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.points import (
    INDUSTRIALIZES,
)
from gameengine.games.high_frontier.sites import (
    CUBES,
    SITE,
    announce_settling,
    claims_of,
    cubes_in_use,
    exploitation,
    site_of,
    the_one_site,
)
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    cargo_of,
    stacks_at,
)
from gameengine.games.high_frontier.state import FREIGHTER, Stack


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

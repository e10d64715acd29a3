"""Supports in research (O3), in industrializing (O1) and at aerostats."""

from dataclasses import replace

from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier import cards
from gameengine.games.high_frontier.abilities import makes_a_powersat
from gameengine.games.high_frontier.cards import face_of, is_human, names_of
from gameengine.games.high_frontier.components.model import GENERATOR, RADIATOR, REFINERY, ROBONAUT
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import announce_top, draw
from gameengine.games.high_frontier.modules.support import working
from gameengine.games.high_frontier.modules.support.chains import Chain, chains
from gameengine.games.high_frontier.modules.support.points import SUPPORT
from gameengine.games.high_frontier.modules.support.wording import deck_for, lacks
from gameengine.games.high_frontier.operations.industry import RECIPES, Recipe
from gameengine.games.high_frontier.points import AUCTION_CLOSES, INDUSTRIALIZES, ISRU
from gameengine.games.high_frontier.sites import site_of
from gameengine.games.high_frontier.stacks import cargo_of, stacks_at
from gameengine.games.high_frontier.state import Stack

_AEROSTAT_BONUS = 2


@Step
def supports_with(context: Context, card: str) -> list[str]:
    """The decks whose top cards come with a researched one."""
    face = face_of(context, card)
    return [deck_for(types) for types in face.requires] + [RADIATOR] * bool(face.therms)


@AUCTION_CLOSES.on(SUPPORT)
def _deal_the_supports(turn: Turn, seat: int, card: str) -> None:
    decks = supports_with(turn, card)
    drawn = [draw(turn, deck) for deck in decks if turn.public.decks[deck].top]
    if drawn:
        turn.reveal()
        turn.public.players[seat].hand += drawn
        text = f"With it {who(seat)} takes {names_of(turn, drawn)}."
        turn.emit("supports", text, to=EVERYONE, seat=seat, cards=[*drawn])
    for deck in dict.fromkeys(face_of(turn, support).deck for support in drawn):
        announce_top(turn, deck)


def may_build_with(view: View, stack: Stack, face: str) -> bool:
    """Its supports are judged with the whole recipe."""
    return cards.is_operational.basic(view, stack, face)


def could_refine(view: View, stack: Stack, refinery: str) -> bool:
    parts = working.parts_in(view, [stack], working.INDUSTRY)
    pool = tuple(working.with_power(view, stack, refinery, parts))
    chain = chains(view.rules.components, (refinery,), pool, cooled=False)[0]
    return chain.works and may_build_with(view, stack, refinery)


def _chains(view: View, seat: int, site: str, roots: tuple[str, ...]) -> tuple[Chain, ...]:
    """Nothing needs cooling, and cards pass freely between the stacks there (ref I10)."""
    there = stacks_at(view, seat, site)
    parts = working.parts_in(view, there, working.INDUSTRY)
    pool = working.with_power(view, there[0], roots[0], parts) if roots else []
    return chains(view.rules.components, roots, tuple(pool), cooled=False)


def _needing_supports(view: View, site: str, recipe: Recipe) -> tuple[str, ...]:
    def needs_a_generator(face: str) -> bool:
        return any(deck_for(types) == GENERATOR for types in face_of(view, face).requires)

    is_powered = makes_a_powersat(view, site, recipe.refinery)
    return tuple(face for face in recipe.cards if not (is_powered and needs_a_generator(face)))


@RECIPES.on(SUPPORT, rank=10)
def _add_the_supports(
    view: View, seat: int, recipes: list[Recipe], site: str, refineries: list[str], _: list[str]
) -> list[Recipe]:
    found: list[Recipe] = []
    for recipe in recipes:
        each = _chains(view, seat, site, _needing_supports(view, site, recipe))
        sets = [set(chain.supports) for chain in each if chain.works]
        least = (supports for supports in sets if not any(other < supports for other in sets))
        found += [replace(recipe, supports=tuple(sorted(supports))) for supports in least]
    return found


def why_no_recipe(view: View, site: str) -> str:
    notes = []
    for face, stack in cargo_of(view, view.me, site).items():
        if face_of(view, face).deck not in (ROBONAUT, REFINERY):
            continue
        if not may_build_with(view, stack, face):
            notes.append(f" {cards.why_idle.basic(view, stack, face)}")
        elif not (chain := _chains(view, view.me, site, (face,))[0]).works:
            notes.append(f" {names_of(view, [face])} lacks {lacks(view, face, chain)}.")
            notes.append(working.excuses(view, stack, face, chain, working.INDUSTRY))
    return "".join(notes)


@INDUSTRIALIZES.on(SUPPORT)
def _settle_a_human_support(turn: Turn, seat: int, site: str, recipe: Recipe) -> None:
    """ref I10.7."""
    claim = turn.public.claims.get(site)
    if claim and not claim.colony and any(is_human(turn, face) for face in recipe.supports):
        claim.colony = turn.progress.turn
        text = f"{who(seat)} founds a colony at {site_of(turn, site).name}."
        turn.emit("colonized", text, to=EVERYONE, seat=seat, site=site)


def _trap(card: str) -> None:
    @ISRU.on(card)
    def help_at_aerostats(
        view: View, seat: int, isru: int, stack: Stack, face: str, site: str
    ) -> int:
        is_there = site_of(view, site).aerostat and card in cargo_of(view, seat, site)
        return isru - _AEROSTAT_BONUS * (is_there and stack.space == site)


_trap("mini-mag-rf-paul-trap")
_trap("ultracold-neutrons")

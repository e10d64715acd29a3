"""Why a rocket would go somewhere. A module adds its own reasons through `GOALS`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.achievements import earned_by
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.estimates import Flyer
from gameengine.games.high_frontier.bot.kits import Kit
from gameengine.games.high_frontier.bot.outlook import Chances, Outlook
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.components.model import BLACK, CREW, REFINERY, ROBONAUT
from gameengine.games.high_frontier.sites import CUBES, exploitation, factories_of
from gameengine.games.high_frontier.stacks import cargo_of

_FACTORY_PARTS = {ROBONAUT, REFINERY}


class Aim(NamedTuple):
    space: str
    worth: float
    # What it takes once the rocket is there.
    operations: int = 0
    builds: bool = False
    # For a round trip: the steps of fuel and the years that the way back needs.
    steps_back: int = 0
    years_back: int = 0


Goal = Callable[[Outlook, Kit, Flyer], Iterator[Aim]]

# `(view, seat, goals) -> goals`.
GOALS: Modifier[tuple[Goal, ...]] = Modifier("bot goals")


def aims_for(outlook: Outlook, kit: Kit, flyer: Flyer) -> Iterator[Aim]:
    for goal in GOALS.value(outlook.view, outlook.view.me, _BASIC_GOALS):
        yield from goal(outlook, kit, flyer)


def _build_on_a_claim(outlook: Outlook, kit: Kit, flyer: Flyer) -> Iterator[Aim]:
    decks = _decks(outlook, kit)
    for site, waiting in outlook.bare_claims.items() if _has_a_cube(outlook) else ():
        if decks | waiting >= _FACTORY_PARTS and not waiting >= _FACTORY_PARTS:
            colony = worth.COLONY * (CREW in decks)
            yield Aim(site, outlook.factory_worth(site) + colony, operations=1, builds=True)


def _prospect(outlook: Outlook, kit: Kit, flyer: Flyer) -> Iterator[Aim]:
    """With a robonaut and a refinery aboard, a factory follows on the best claim."""
    decks = _decks(outlook, kit)
    builds = decks >= _FACTORY_PARTS and _has_a_cube(outlook)
    if REFINERY in decks and not builds:
        return
    colony, crew = (worth.COLONY, worth.CREW) if CREW in decks else (0, 0)
    for space, surveys in outlook.surveys(kit.faces).items():
        for chances in surveys:
            gain = outlook.claims_worth(chances)
            if not builds:
                yield Aim(space, gain - crew, operations=1)
                continue
            missed = 1.0
            for site in _building_sites(outlook, flyer, space, chances):
                gain += missed * chances[site] * (outlook.factory_worth(site) + colony)
                missed *= 1 - chances[site]
            if missed < 1:
                yield Aim(space, gain - missed * crew, operations=2, builds=True)


def _seek_glory(outlook: Outlook, kit: Kit, flyer: Flyer) -> Iterator[Aim]:
    decks = _decks(outlook, kit)
    if CREW not in decks or REFINERY in decks or kit.base != outlook.home:
        return
    for site, points in outlook.glory.items():
        for back in flyer.estimates(site, outlook.home) if flyer.estimates(kit.base, site) else ():
            gain = points * (5 / 6) ** back.hazards
            yield Aim(site, gain, steps_back=back.steps, years_back=back.years)


def _go_home(outlook: Outlook, kit: Kit, flyer: Flyer) -> Iterator[Aim]:
    """With a crew and its glory, black cards to sell, or white ones that need no second boost."""
    if kit.base == outlook.home:
        return
    view, gain = outlook.view, 0.0
    for card in (face_of(view, face) for face in kit.faces):
        if card.human:
            stack = cargo_of(view, view.me)[card.id]
            landings = next(cargo.landings for cargo in stack.cargo if cargo.face == card.id)
            gain += worth.CREW + sum(glory.vp for glory in earned_by(view, landings))
        elif card.side == BLACK:
            gain += exploitation(view, card.spectral or "") * worth.WT - worth.OPERATION
        else:
            gain += mass_of(view, card.id) * worth.WT / 2
    yield Aim(outlook.home, gain)


def _building_sites(outlook: Outlook, flyer: Flyer, space: str, chances: Chances) -> list[str]:
    """Where the rocket stands, or else where it could land for nothing, the best first."""
    if outlook.view.rules.board[space].site:
        return [space] * (space in chances)
    sites = [site for site in chances if flyer.lands_without_fuel(space, site)]
    return sorted(sites, key=outlook.factory_worth, reverse=True)


def _decks(outlook: Outlook, kit: Kit) -> set[str]:
    return {face_of(outlook.view, face).deck for face in kit.faces}


def _has_a_cube(outlook: Outlook) -> bool:
    return len(factories_of(outlook.view, outlook.view.me)) < CUBES


_BASIC_GOALS: tuple[Goal, ...] = (_build_on_a_claim, _prospect, _seek_glory, _go_home)

"""The cards that a seat could put into a rocket, at home or wherever it has cards or a factory."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.cards import face_of, mass_of, owner_of, patents_in_hand
from gameengine.games.high_frontier.components.model import BLACK, WHITE
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.boost import side_boosted
from gameengine.games.high_frontier.operations.production import can_produce
from gameengine.games.high_frontier.points import CHECK_BOOST
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import cargo_of, stacks_of
from gameengine.games.high_frontier.state import FREIGHTER
from gameengine.games.high_frontier.water import home_orbit


class Source(IntEnum):
    THERE = auto()
    BOOST = auto()
    PRODUCE = auto()
    # It shows on its deck, and is boosted once it has been won.
    RESEARCH = auto()


class Part(NamedTuple):
    face: str
    source: Source
    mass: int


def part(view: View, face: str, source: Source) -> Part:
    return Part(face, source, mass_of(view, face))


def bases(view: View) -> list[str]:
    spaces = [stack.space for stack in stacks_of(view, view.me) if stack.kind != FREIGHTER]
    return list(dict.fromkeys([home_orbit(view, view.me), *spaces, *factories_of(view, view.me)]))


def patents_owned(view: View) -> list[str]:
    """A card in space goes back to the hand for nothing (D1.6), so it counts wherever it is."""
    in_space = (face_of(view, face) for face in cargo_of(view, view.me))
    fronts = [card.front for card in in_space if card.deck in view.rules.decks]
    return sorted([*patents_in_hand(view, view.me), *fronts])


def parts_at(view: View, base: str, *, crew_returns: bool = False) -> list[Part]:
    """All that a rocket at the base could be given, but for cards that are still to be won."""
    there = [
        face
        for face, stack in cargo_of(view, view.me, base).items()
        if owner_of(view, stack, face) == view.me
    ]
    fronts_there = {face_of(view, face).front for face in there}
    others = [face_of(view, face) for face in patents_owned(view) if face not in fronts_there]
    parts = [part(view, face, Source.THERE) for face in sorted(there)]
    if base == home_orbit(view, view.me):
        parts += boostable(view, [card.id for card in others], Source.BOOST)
        crew = view.public.players[view.me].faction
        if crew not in there and (crew_returns or _can_be_in_hand(view, crew)):
            parts.append(part(view, crew, Source.BOOST))
    elif base in factories_of(view, view.me):
        sides = (face_of(view, side) for card in others for side in (card.id, card.reverse))
        blacks = (side.id for side in sides if side.side == BLACK)
        parts += [part(view, f, Source.PRODUCE) for f in blacks if can_produce(view, base, f)]
    return parts


def boostable(view: View, patents: Iterable[str], source: Source) -> list[Part]:
    allowed = (face for face in patents if may_be_boosted(view, face))
    return [part(view, side_boosted(view, view.me, face), source) for face in allowed]


def may_be_boosted(view: View, face: str) -> bool:
    try:
        CHECK_BOOST.fire(view, view.me, [face])
    except Refusal:
        return False
    return face_of(view, face_of(view, face).front).side == WHITE


def cards_on_offer(view: View) -> list[str]:
    return [deck.top for deck in view.public.decks.values() if deck.top]


def _can_be_in_hand(view: View, crew: str) -> bool:
    if crew in view.public.players[view.me].hand:
        return True
    is_expendable = crew in cargo_of(view, view.me) and not worth.is_careful(view)
    return is_expendable and is_legal(Decommission((crew,)), view)

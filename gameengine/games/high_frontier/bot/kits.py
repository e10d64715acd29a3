"""The rockets that a seat could put together, at home or wherever it has cards or a factory."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from gameengine.core.rulepoints import Step
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.cards import face_of, mass_of, owner_of, patents_in_hand
from gameengine.games.high_frontier.components.model import CREW, REFINERY, ROBONAUT, THRUSTER
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.industry import can_produce
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import cargo_of, stacks_of
from gameengine.games.high_frontier.state import FREIGHTER
from gameengine.games.high_frontier.water import home_orbit


class Source(Enum):
    THERE = auto()
    BOOST = auto()
    PRODUCE = auto()
    # It is still on its deck, and is boosted once it has been won.
    RESEARCH = auto()


class Part(NamedTuple):
    face: str
    source: Source


@dataclass(frozen=True)
class Kit:
    """The cards of one rocket, and the space where it forms."""

    base: str
    parts: tuple[Part, ...]

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(part.face for part in self.parts)

    def by(self, *sources: Source) -> tuple[str, ...]:
        return tuple(part.face for part in self.parts if part.source in sources)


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
    others = [face for face in patents_owned(view) if face not in fronts_there]
    parts = [Part(face, Source.THERE) for face in there]
    if base == home_orbit(view, view.me):
        crew = view.public.players[view.me].faction
        if crew not in there and (crew_returns or _can_be_in_hand(view, crew)):
            others.append(crew)
        parts += [Part(face, Source.BOOST) for face in others]
    elif base in factories_of(view, view.me):
        blacks = (face_of(view, face).reverse for face in others)
        parts += [Part(face, Source.PRODUCE) for face in blacks if can_produce(view, base, face)]
    return parts


def parts_on_offer(view: View) -> list[Part]:
    return [Part(deck.top, Source.RESEARCH) for deck in view.public.decks.values() if deck.top]


@Step
def kits_from(view: View, base: str, parts: Iterable[Part]) -> Iterator[Kit]:
    """At most one card of each kind. A module whose cards need supports adds them here."""
    by_deck: dict[str, list[Part]] = {CREW: [], THRUSTER: [], ROBONAUT: [], REFINERY: []}
    for part in parts:
        by_deck.get(face_of(view, part.face).deck, []).append(part)
    by_deck[REFINERY] = _lightest_by_source(view, by_deck[REFINERY])
    for choice in product(*([None, *options] for options in by_deck.values())):
        chosen = tuple(part for part in choice if part)
        if any(face_of(view, part.face).thrust is not None for part in chosen):
            yield Kit(base, chosen)


def _lightest_by_source(view: View, parts: list[Part]) -> list[Part]:
    heaviest_first = sorted(parts, key=lambda part: -mass_of(view, part.face))
    return list({part.source: part for part in heaviest_first}.values())


def _can_be_in_hand(view: View, crew: str) -> bool:
    if crew in view.public.players[view.me].hand:
        return True
    return crew in cargo_of(view, view.me) and is_legal(Decommission((crew,)), view)

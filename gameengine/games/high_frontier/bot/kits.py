"""The rockets that some parts make, by their printed figures. Abilities only improve on those."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.estimates import Drive, flyer_of
from gameengine.games.high_frontier.bot.parts import Part, Source
from gameengine.games.high_frontier.bot.surveys import Prospector, prospector_of
from gameengine.games.high_frontier.components.model import (
    CREW,
    RAYGUN,
    REFINERY,
    ROBONAUT,
    THRUSTER,
    Components,
    Face,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.craft import IMMUNE
from gameengine.games.high_frontier.flight.points import BEAMED_POWER
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS, Strip
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.state import ROCKET

_USUAL_BID = 2
# Larger sites have lander burns, so that landing on them takes fuel.
_LARGEST_FREE_LANDING = 5
# What the sun is taken to do for a solar engine that lands.
_USUAL_SUN = -2


class Purpose(Enum):
    ANY = auto()
    # Only rockets with a robonaut and a refinery.
    FACTORY = auto()
    # Only the riders, with at most a thruster.
    VOYAGE = auto()


class Rig(NamedTuple):
    """Cards that work together, and the ways in which they fly."""

    parts: tuple[Part, ...]
    drives: tuple[Drive, ...]


# The rigs that some main cards make, with any of the other parts.
Rigger = Callable[["Workshop", tuple[Part, ...], tuple[Part, ...]], Iterable[Rig]]
RIGGER: Modifier[Rigger] = Modifier("bot rigger")


class Workshop(NamedTuple):
    """All that a rocket's figures depend on, beside its cards."""

    components: Components
    strip: Strip
    beam: int
    rigger: Rigger

    def drive(self, card: Face) -> Drive:
        thrust = (card.thrust or 0) + self.beam * card.push
        fuel, gain = float(card.fuel), card.afterburn_gain * bool(card.afterburn)
        return Drive(fuel, thrust, card.afterburn, gain, card.solar, card.sail)


class Outfit(NamedTuple):
    """What a rocket is good for once it has arrived."""

    prospector: Prospector | None
    # Whether it has a robonaut and a refinery.
    builds: bool
    has_crew: bool
    # The faces that it carries for a delivery.
    riders: frozenset[str]
    # The largest site on which it lands without fuel.
    lands_on: int
    needs_sun: bool


class Kit:
    """One rocket. Its figures are worked out once, since a search reads them often."""

    def __init__(self, workshop: Workshop, rig: Rig, riders: frozenset[str]) -> None:
        self.parts, self.drives = rig
        self.faces = tuple(part.face for part in self.parts)
        cards = [workshop.components.faces[face] for face in self.faces]
        self.dry = max(sum(part.mass for part in self.parts), 1)
        self.flyer = flyer_of(workshop.strip, self.drives, self.dry)
        self.thrift = min(drive.fuel for drive in self.drives)
        # Sails and Bernals have no rad-hardness.
        fragile = (card for card in cards if not card.sail and card.deck != BERNAL)
        self.hardness = min((card.rad_hard for card in fragile), default=IMMUNE)
        self.is_manned = any(card.human for card in cards)
        self.lacking = tuple(workshop.components.faces[f].front for f in self.by(Source.RESEARCH))
        lifted = [part for part in self.parts if part.source in (Source.BOOST, Source.RESEARCH)]
        # For its cards: the WT of the boost, the WT of the auctions, and the operations.
        self.water = sum(part.mass for part in lifted)
        self.bids = len(self.lacking) * _USUAL_BID
        self.operations = bool(lifted) + len(self.lacking) + len(self.by(Source.PRODUCE))
        self.cost = (self.water + self.bids) * worth.WT + self.operations * worth.OPERATION
        lift = workshop.strip.thrust(workshop.strip.empty(self.dry + 1))
        self.thrust = max(d.thrust + d.afterburn_gain + d.solar for d in self.drives) + lift + 1
        landing = max(d.thrust + d.solar * _USUAL_SUN for d in self.drives) + lift
        decks = {card.deck for card in cards}
        able = [card for card in cards if card.deck == ROBONAUT] or cards
        prospector = min(filter(None, map(prospector_of, able)), default=None)
        is_raygun = prospector is not None and RAYGUN in prospector.platforms
        self.outfit = Outfit(
            prospector,
            decks >= {ROBONAUT, REFINERY},
            CREW in decks,
            riders.intersection(self.faces),
            max(min(landing - 1, _LARGEST_FREE_LANDING), 0) * is_raygun,
            any(card.solar and card.deck != THRUSTER for card in cards),
        )

    def by(self, *sources: Source) -> tuple[str, ...]:
        return tuple(part.face for part in self.parts if part.source in sources)


def workshop_of(view: View) -> Workshop:
    rules, beam = view.rules, BEAMED_POWER.value(view, view.me, 0, ROCKET)
    return Workshop(rules.components, rules.strip, beam, RIGGER.value(view, view.me, _as_they_are))


@lru_cache(maxsize=256)
def kits_from(
    workshop: Workshop, parts: tuple[Part, ...], riders: frozenset[str], purpose: Purpose
) -> list[Kit]:
    """At most one main card of each kind, and all or none of the riders. The likeliest first."""
    faces = workshop.components.faces
    by_deck: dict[str, list[Part]] = {CREW: [], THRUSTER: [], ROBONAUT: [], REFINERY: []}
    spares: list[Part] = []
    party = tuple(part for part in parts if part.face in riders)
    for part in parts:
        if part not in party:
            by_deck.get(faces[part.face].deck, spares).append(part)
    kits: list[Kit] = []
    for chosen in _choices(by_deck, party, purpose):
        if any(faces[part.face].thrust is not None for part in chosen):
            rigs = workshop.rigger(workshop, chosen, tuple(spares))
            light = (r for r in rigs if sum(part.mass for part in r.parts) <= MOST_DRY_MASS)
            kits += [_kit(workshop, rig, riders) for rig in light if rig.drives]
    return sorted(kits, key=lambda kit: kit.cost + kit.thrift * (1 + kit.dry / 8))


def _choices(
    by_deck: dict[str, list[Part]], party: tuple[Part, ...], purpose: Purpose
) -> Iterator[tuple[Part, ...]]:
    crews, thrusters, robonauts, refineries = ([None, *parts] for parts in by_deck.values())
    if purpose is Purpose.FACTORY:
        robonauts, refineries = robonauts[1:], refineries[1:]
    elif purpose is Purpose.VOYAGE:
        crews, robonauts, refineries = [None], [None], [None]
    for cards in product(crews, thrusters, robonauts, refineries):
        if cards[2] or not cards[3]:
            mains = tuple(filter(None, cards))
            if party and purpose is not Purpose.VOYAGE:
                yield mains
            yield mains + party


_kit = lru_cache(maxsize=16384)(Kit)


def _as_they_are(
    workshop: Workshop, chosen: tuple[Part, ...], others: tuple[Part, ...]
) -> Iterator[Rig]:
    cards = (workshop.components.faces[part.face] for part in chosen)
    drives = {workshop.drive(card) for card in cards if card.thrust is not None}
    yield Rig(chosen, tuple(sorted(drives)))

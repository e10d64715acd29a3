"""The rockets that can be built from some cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.fleet import pilot_of, planned_rocket
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.operations.boost import side_boosted
from gameengine.games.high_frontier.operations.production import can_produce
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import loose_faces, stacks_of
from gameengine.games.high_frontier.water import home_orbit


class Outfit(NamedTuple):
    faces: tuple[str, ...]
    # Each in words, such as "a neutron reactor".
    lacks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Design:
    # The thruster, the payload and then the supports.
    faces: tuple[str, ...]
    lacks: tuple[str, ...]
    # With empty tanks, in the player's home orbit.
    pilot: Pilot
    # None if the thruster does not work.
    engine: Engine | None

    @property
    def mass(self) -> int:
        return self.pilot.craft.dry

    @property
    def thrust(self) -> int:
        """With its supports and beamed power, but before mass, sunlight and afterburn."""
        engine = self.engine
        return engine.thrust + sum(amount for _, amount in engine.modifiers) if engine else 0


@Step
def outfits(
    context: Context, thruster: str, payload: Sequence[str], spares: Sequence[str]
) -> list[Outfit]:
    """Each set of cards with which a thruster could carry a payload."""
    return [Outfit(tuple(dict.fromkeys([thruster, *payload])))]


def usable_faces(view: View, seat: int) -> list[str]:
    """A seat's cards in space and in hand, and the black sides that its factories can make."""
    hand = [face_of(view, side_boosted(view, seat, f)) for f in view.public.players[seat].hand]
    backs = (face_of(view, face.reverse) for face in hand if face.side != BLACK)
    sites = factories_of(view, seat)
    hand += [f for f in backs if f.side == BLACK and any(can_produce(view, s, f.id) for s in sites)]
    in_space = [face for stack in stacks_of(view, seat) for face in loose_faces(view, stack)]
    return in_space + [end for face in hand for end in (face.id, face.heavier) if end]


def designs(
    view: View, seat: int, payload: Sequence[str] = (), faces: Sequence[str] | None = None
) -> list[Design]:
    """For each thruster, those that no other beats; what works comes first, the thriftiest first.

    They are made of `faces`, or else of `usable_faces`. List both ends of a radiator to allow both.
    """
    faces = usable_faces(view, seat) if faces is None else faces
    carried = {face_of(view, face).card for face in payload}
    spares = [face for face in faces if face_of(view, face).card not in carried]
    found: list[Design] = []
    for thruster in (face for face in (*payload, *spares) if face_of(view, face).fuel_type):
        each = [_design(view, seat, outfit) for outfit in outfits(view, thruster, payload, spares)]
        each.sort(key=_costs)
        found += [d for n, d in enumerate(each) if not any(_beats(o, d) for o in each[:n])]
    return sorted(found, key=_costs)


def _design(view: View, seat: int, outfit: Outfit) -> Design:
    pilot = pilot_of(view, planned_rocket(view, seat, outfit.faces, home_orbit(view, seat)))
    engine, lacks = pilot.craft.engine(outfit.faces[0]), outfit.lacks
    if engine is None and not lacks:
        lacks = ("a payload that its supports allow",)
    if pilot.craft.dry > MOST_DRY_MASS:
        lacks = (*lacks, f"a dry mass of at most {MOST_DRY_MASS}")
    return Design(outfit.faces, lacks, pilot, engine)


def _costs(design: Design) -> tuple[float, ...]:
    engine, hardness = design.engine, design.pilot.craft.hardness
    fuel = float(engine.fuel) if engine else 0
    needs = (engine.solar, engine.must_afterburn, engine.works_once) if engine else (1, 1, 1)
    vents = len(engine.vents) if engine else 0
    return len(design.lacks), fuel, vents, design.mass, -design.thrust, -hardness, *needs


def _beats(one: Design, other: Design) -> bool:
    return all(a <= b for a, b in zip(_costs(one), _costs(other), strict=True))

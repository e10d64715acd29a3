"""Whether a heap of cards is a valid prospector, by the usual rules for rockets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from gameengine.core.state import Progress
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.glory import could_refine
from gameengine.games.high_frontier.components.model import REFINERY, ROBONAUT, Components
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.craft import Engine
from gameengine.games.high_frontier.flight.demands import SHED
from gameengine.games.high_frontier.flight.fleet import pilot_of, planned_rocket, thrusters_of
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.strip import MOST_DRY_MASS
from gameengine.games.high_frontier.modules.support.working import nearest_chain, what_it_lacks
from gameengine.games.high_frontier.stacks import dry_mass
from gameengine.games.high_frontier.state import Player, Public

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

DEIMOS = "deimos"
BURNS, THRUST_TO_LAND, MOST_ISRU = 2, 2, 3
_MOST_HEAVY_RADIATORS = 3


class Inspection(NamedTuple):
    # Roughly how many more cards it needs. It is 0 just if there are no faults.
    wants: int
    # Each is a sentence.
    faults: tuple[str, ...]
    # The robonauts that work, and can prospect Deimos.
    prospectors: frozenset[str] = frozenset()

    @property
    def delivered(self) -> frozenset[str]:
        return frozenset() if self.faults else self.prospectors


def able_robonauts(components: Components) -> list[str]:
    robonauts = (components.faces[face] for face in components.fronts(ROBONAUT))
    return [card.id for card in robonauts if card.isru is not None and card.isru <= MOST_ISRU]


def inspect(rules: "HighFrontier", rocket: Sequence[str]) -> Inspection:
    return _inspect(rules, tuple(sorted(rocket)))


@lru_cache(maxsize=8192)
def _inspect(rules: "HighFrontier", rocket: tuple[str, ...]) -> Inspection:
    """With its radiators turned whichever way serves best."""
    crew = rules.components.fronts("crew")[0]
    view = View(rules, Progress(1, seats=(0,)), Public([Player(crew, 0)], {}), None, None)
    if (mass := dry_mass(view, rocket)) > MOST_DRY_MASS:
        return Inspection(mass, (f"Its dry mass is {mass}, and the most is {MOST_DRY_MASS}.",))
    each = (_inspect_as_built(view, faces) for faces in _orientations(view, rocket))
    return min(each, key=lambda found: (found.wants, -len(found.prospectors)))


def _orientations(view: View, rocket: tuple[str, ...]) -> Iterator[list[str]]:
    radiators = [face for face in rocket if face_of(view, face).heavier]
    therms = sum(face_of(view, face).therms for face in rocket)
    for size in range(min(therms, _MOST_HEAVY_RADIATORS) + 1):
        for heavy in combinations(radiators, size):
            faces = [face_of(view, face).heavier if face in heavy else face for face in rocket]
            if dry_mass(view, faces) <= MOST_DRY_MASS:
                yield faces


def _inspect_as_built(view: View, faces: list[str]) -> Inspection:
    landed = planned_rocket(view, 0, faces, DEIMOS)

    def nearest(cards: list[str], none: str) -> tuple[int, str]:
        lacking = [(sum(nearest_chain(view, landed, card).faults), card) for card in cards]
        if not lacking:
            return 2, none
        return min(lacking)[0], what_it_lacks(view, landed, min(lacking)[1])

    robonauts = [face for face in faces if face in able_robonauts(view.rules.components)]
    working = frozenset(face for face in robonauts if nearest_chain(view, landed, face).works)
    found = [nearest(robonauts, f"It has no robonaut with an ISRU of {MOST_ISRU} or less.")]
    if not _reaches_deimos(view, faces):
        wants, fault = nearest(thrusters_of(view, landed), "It has no thruster.")
        weak = f"It cannot make {BURNS} burns and land with a net thrust of {THRUST_TO_LAND}."
        found.append((wants, fault) if wants else (2, weak))
    if REFINERY in view.rules.decks:
        refineries = [face for face in faces if face_of(view, face).deck == REFINERY]
        if not any(could_refine(view, landed, face) for face in refineries):
            found.append((1 if refineries else 2, "It has no refinery with its supports."))
    faults = tuple(dict.fromkeys(fault for wants, fault in found if wants))
    return Inspection(sum(wants for wants, _ in found), faults, working)


def _reaches_deimos(view: View, faces: list[str]) -> bool:
    """Full tanks stand for every load, since any move may begin by dumping fuel."""
    empty, strip = pilot_of(view, planned_rocket(view, 0, faces, LEO)), view.rules.strip
    full = empty.craft.with_tanks(strip, strip.room(empty.craft.wet))
    return _flies(type(empty)(empty.terrain, full), LEO, BURNS)


def _flies(pilot: Pilot, space: str, burns: int) -> bool:
    """Burns are made in the Earth's zone. A last move with none left starts in that of Mars."""
    for engine in pilot.craft.engines:
        for start in pilot.starts(engine, space):
            if start.thrust >= THRUST_TO_LAND and start.steps >= _fuel(engine, burns):
                return True
            if burns and start.thrust > 0 and start.steps >= (steps := _fuel(engine, 1)):
                rest = pilot.after(start.cost + steps, SHED * engine.sheds)
                if _flies(rest, LEO if burns > 1 else DEIMOS, burns - 1):
                    return True
    return False


def _fuel(engine: Engine, burns: int) -> int:
    return ceil(engine.fuel * burns)

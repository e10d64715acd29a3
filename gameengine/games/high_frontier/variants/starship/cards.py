"""High Frontier's cards and government, as section Y reads them."""

from collections import deque

from gameengine.games.high_frontier.components.model import (
    BLACK,
    COLONIST,
    CREW,
    GENERATOR,
    RADIATOR,
    REACTOR,
    ROBONAUT,
    WHITE,
    Components,
    Face,
)

PURPLE = "purple"
ROBOT, ENGINE = "robot", "engine"
SUPPORT_DECKS = (GENERATOR, REACTOR, RADIATOR)
BLACK_DECKS = (ROBONAUT, ROBOT, *SUPPORT_DECKS)
DECKS = (ENGINE, COLONIST, *BLACK_DECKS)
BERNAL_MASS, CUBE_MASS, BERNALS = 10, 5, 5

# The cards with an ability in section Y (Y.3E), and the engine of the seed ship (Y.8A).
UTILITY_FOG = "utility-fog-halbonaut"
CREEPER = "creeper-neogen"
BEAM_RIDER = "magnetic-mirror-beam-rider"
NANOBOT = "nanobot"
ANTIMATTER_SAIL = "antiproton-sail-and-harvester"


def is_engine(face: Face) -> bool:
    return face.starship_thrust is not None or face.beehive


def deck_of(face: Face) -> str:
    """The deck of section Y that a card belongs to, if it is in the game."""
    if face.deck in (COLONIST, CREW):
        return COLONIST if face.human else ROBOT
    return face.deck if face.deck in BLACK_DECKS else ENGINE


class Cards:
    def __init__(self, components: Components) -> None:
        self.faces = components.faces
        upright = [face for face in self.faces.values() if not face.lighter]
        self._sides: dict[tuple[str, str], str] = {
            (face.card, face.side): face.id for face in upright
        }
        self.crews = [face.id for face in upright if face.deck == CREW]
        self._colours = {
            face: components.cards[self.faces[face].card].faction for face in self.crews
        }
        self.engines = [face.id for face in upright if is_engine(face)]
        self.decks: dict[str, list[str]] = {deck: [] for deck in DECKS if deck != ENGINE}
        for face in upright:
            is_solar_generator = face.deck == GENERATOR and face.solar
            in_a_deck = face.deck != CREW and deck_of(face) != ENGINE and not is_solar_generator
            if in_a_deck and self.plain(face.id) == face.id:
                self.decks[deck_of(face)].append(face.id)
        spots = components.government
        self.government = {name: spot for name, spot in spots.items() if not name.startswith("War")}
        self.centre = next(name for name, spot in spots.items() if spot.start)

    def side(self, face: str, side: str) -> str:
        return self._sides.get((self.faces[face].card, side), "")

    def plain(self, face: str) -> str:
        """The side that a deck or a hand shows: black and light, or a human's unpromoted one."""
        return self.side(face, BLACK) or self.side(face, WHITE) or face

    def engine_deck(self, *, beehive: bool) -> list[str]:
        """One face of each card. An engine that works on its black side starts on that one."""
        faces = (face for face in self.engines if self.faces[face].beehive == beehive)
        return [
            face
            for face in faces
            if face == self.plain(face) or self.plain(face) not in self.engines
        ]

    def colour(self, face: str) -> str:
        """The polity that a passenger is content with (Y.6D)."""
        loyalty = self._colours.get(face) or self.faces[face].loyalty or ""
        return PURPLE if loyalty == ROBOT else loyalty

    def spots(self, colour: str) -> list[str]:
        return [name for name, spot in self.government.items() if spot.in_power == colour]

    def steps_from(self, start: str) -> dict[str, int]:
        steps, queue = {start: 0}, deque([start])
        while queue:
            name = queue.popleft()
            for beside in self.government[name].adjacent:
                if beside in self.government and beside not in steps:
                    steps[beside] = steps[name] + 1
                    queue.append(beside)
        return steps

"""The pieces of the rules that the optional rules and the missions of Y.8 replace."""

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.state import Passenger


@Step
def controller(at: Aboard, card: str) -> int:
    """The seat that has the say over a card or a cube, or with no card, over the helm."""
    return at.seat


@Step
def note_holder(trip: Voyage, card: str, seat: int | None) -> None:
    """A card is about to go to a hand: this seat's, or its controller's."""


@Step
def note_placed(trip: Voyage, card: str) -> None:
    """The acting seat has put a card or a cube aboard."""


@Step
def turn_order(at: Aboard) -> list[int]:
    return list(range(at.progress.players))


@Step
def turn_ends(trip: Voyage) -> None:
    """All four phases are over."""


@Step
def recycled(at: Aboard, face: str) -> str:
    """The face on which a beehive's dead human goes under the deck."""
    return at.cards.plain(face)


@Step
def needs_of(at: Aboard, face: str) -> Face:
    """The face that lists the supports that a card needs."""
    return at.face(face)


@Step
def cubes_for_goo(at: Aboard) -> int:
    """What an outbreak of gray goo adds to its roll."""
    return at.ship.cubes


@Step
def feed_goo(trip: Voyage, goo: Passenger) -> bool:
    """Whether hostile goo finds a cube."""
    if not trip.ship.cubes:
        return False
    trip.ship.cubes -= 1
    goo.cubes += 1
    return True


@Step
def uses_cubes(at: Aboard) -> bool:
    return True


@Step
def may_be_born(at: Aboard, child: str, room: int) -> bool:
    """`room` is the mass of the card that the birth takes out of the graveyard."""
    return True


@Step
def alzheimers_rolls(at: Aboard, passenger: Passenger) -> int:
    """How many rolls must all fail."""
    return 1


@Step
def radiation_on(trip: Voyage, passenger: Passenger, level: int) -> int:
    return level


@Step
def starting_age(at: Aboard, face: str) -> int:
    """Y.1E."""
    if face in at.cards.crews:
        return 5
    if at.face(face).human:
        return 4 if at.is_promoted(face) else 2
    return 6 if at.is_robonaut(face) else 3


@Step
def born_to(at: Aboard, face: str) -> str:
    """The card of the parent of somebody who comes aboard, if that is known."""
    return ""


@Step
def has_a_say(at: Aboard) -> bool:
    """Whether a seat could give any order in this turn but `end`."""
    return True


@Step
def may_start_alert(at: Aboard, face: str) -> bool:
    return True

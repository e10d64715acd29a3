"""Where cards go when they are killed, demoted, decommissioned or discarded (Y.6H, Y.6I)."""

from collections.abc import Iterable

from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import BERNAL_MASS, CREEPER
from gameengine.games.high_frontier.variants.starship.points import note_holder, recycled
from gameengine.games.high_frontier.variants.starship.professions import disk
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE, DONE, Passenger


def expendable_first(at: Aboard, passengers: Iterable[Passenger]) -> list[Passenger]:
    """Where the player chooses victims: the unprotected, non-humans, the lightest, the oldest."""
    protected = at.ship.protected[::-1]

    def worth(p: Passenger) -> tuple[int, ...]:
        card = at.face(p).card
        rank = protected.index(card) if card in protected else -1
        return rank, at.is_human(p), at.face(p).mass, -p.age

    return sorted(passengers, key=worth)


def lift(trip: Voyage, face: str) -> None:
    """Takes a card from the hand, the stack or the age track."""
    ship = trip.ship
    ship.hand[:] = [held for held in ship.hand if held != face]
    ship.stack[:] = [held for held in ship.stack if held != face]
    ship.passengers[:] = [p for p in ship.passengers if p.face != face]


def to_hand(trip: Voyage, face: str, seat: int | None = None) -> None:
    note_holder(trip, face, seat)
    lift(trip, face)
    trip.ship.hand.append(trip.cards.plain(face))


def discard(trip: Voyage, face: str) -> None:
    """Out of the game."""
    if face == CUBE:
        trip.ship.cubes -= 1
    elif face == BERNAL:
        lose_bernal(trip)
    else:
        lift(trip, face)
        trip.ship.removed.append(face)


def lose_bernal(trip: Voyage, *, sheds_mass: bool = False) -> None:
    """A demoted one goes first."""
    ship = trip.ship
    ship.bernals -= 1
    ship.shielded = min(ship.shielded, ship.bernals)
    ship.graveyard.append(BERNAL)
    if sheds_mass:
        trip.change_mass(-BERNAL_MASS)


def remove_passenger(trip: Voyage, passenger: Passenger) -> None:
    face = passenger.face
    if passenger.goo:
        trip.ship.cubes += (passenger.cubes + 1) // 2
        lift(trip, face)
        decks.put_under(trip, trip.cards.plain(face))
    elif not trip.face(face).human:
        to_hand(trip, face)
    elif trip.ship.beehive:
        lift(trip, face)
        decks.put_under(trip, recycled(trip, face))
    else:
        lift(trip, face)
        trip.ship.graveyard.append(trip.cards.plain(face))


def kill(trip: Voyage, passenger: Passenger, cause: str) -> None:
    """`cause` follows the words "is lost to"."""
    if passenger.face == CREEPER and not passenger.goo:
        demote(trip, passenger, cause)
        return
    name = trip.name(passenger)
    trip.tell("killed", f"**{name} is lost to {cause}.**", card=passenger.face)
    remove_passenger(trip, passenger)
    if not passenger.goo:
        trip.alarm(f"you lost {name}")


def demote(trip: Voyage, passenger: Passenger, cause: str) -> None:
    if not trip.is_promoted(passenger):
        kill(trip, passenger, cause)
        return
    name, passenger.face = trip.name(passenger), trip.cards.plain(passenger.face)
    passenger.jobs = list({disk(job): job for job in passenger.jobs}.values())
    passenger.vats &= trip.is_human(passenger)
    text = f"**{name} is demoted to {trip.name(passenger)} by {cause}.**"
    trip.tell("demoted", text, card=passenger.face)
    trip.alarm(f"{name} was demoted")


def put_in_vats(passenger: Passenger) -> None:
    passenger.vats, passenger.jobs, passenger.doing = True, [], DONE

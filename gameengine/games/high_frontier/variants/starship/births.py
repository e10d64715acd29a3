"""New passengers: those who board, those who are born, and the first generation of a colony."""

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import (
    ECOLOGY,
    NEUROLOGY,
    Aboard,
    Voyage,
)
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE
from gameengine.games.high_frontier.variants.starship.exploration import (
    can_be_settled,
    colony_points,
    explore,
    human_mass,
)
from gameengine.games.high_frontier.variants.starship.losses import (
    kill,
    put_in_vats,
    remove_passenger,
)
from gameengine.games.high_frontier.variants.starship.mutiny import vats_mutiny
from gameengine.games.high_frontier.variants.starship.points import (
    born_to,
    may_be_born,
    may_start_alert,
    note_placed,
    starting_age,
)
from gameengine.games.high_frontier.variants.starship.professions import (
    BIOTECH,
    DOMESTIC,
    SPACEWALKER,
    holds,
    suited,
)
from gameengine.games.high_frontier.variants.starship.risks import survives_without_midwife
from gameengine.games.high_frontier.variants.starship.state import BERNAL, NEWBORN, Passenger

# Why a colonist is drawn.
BOARDING, BIRTH, VAT_GROWN, SETTLER = "boarding", "birth", "vat", "settler"


def embark(trip: Voyage, face: str) -> Passenger:
    """At its starting age, with the first profession that it is suited for, or in the vats."""
    passenger = Passenger(face, starting_age(trip, face), parent=born_to(trip, face))
    passenger.vats = trip.face(face).human and (
        trip.free_berths < 1 or not may_start_alert(trip, face)
    )
    passenger.jobs = [] if passenger.vats else suited(trip, face)[:1]
    trip.ship.passengers.append(passenger)
    note_placed(trip, face)
    return passenger


def grave_to_use(at: Aboard) -> str:
    """Unless the player has named one, the heaviest human, since a Bernal can be rebuilt."""
    if at.ship.next_grave in at.ship.graveyard:
        return at.ship.next_grave
    return max(at.ship.graveyard, key=lambda card: (card != BERNAL, at.mass([card])), default="")


def use_grave(trip: Voyage) -> None:
    grave = grave_to_use(trip)
    trip.ship.graveyard.remove(grave)
    trip.ship.removed.append(grave)
    trip.ship.next_grave = ""


def possible_children(at: Aboard) -> list[str]:
    cards = sorted(at.ship.decks[COLONIST].cards)
    if at.ship.beehive:
        return cards
    grave = grave_to_use(at)
    return [card for card in cards if grave and may_be_born(at, card, at.mass([grave]))]


@Step
def draw_colonist(trip: Voyage, purpose: str, cards: list[str], parent: str) -> None:
    face = cards[trip.turn.dice.roll("colonist", len(cards)) - 1]
    arrive(trip, decks.take(trip, face), purpose, parent)


def arrive(trip: Voyage, face: str, purpose: str, parent: str) -> None:
    """`parent` is the face of a parent who gives the child its berth, if there is no other."""
    if purpose == BOARDING:
        trip.tell("boarded", f"{trip.name(embark(trip, face))} comes aboard.", card=face)
        return
    child = Passenger(face, 1, doing=NEWBORN, lacks_reactor=purpose == BIRTH)
    is_crowded = trip.free_berths < 1
    trip.ship.passengers.append(child)
    note_placed(trip, face)
    trip.tell("born", f"**{trip.name(face)} is born.**", card=face)
    if purpose == SETTLER:
        put_in_vats(child)
    elif purpose == VAT_GROWN:
        put_in_vats(child)
        if not (trip.knows(NEUROLOGY) and trip.polity == "red"):
            vats_mutiny(trip, child)
    elif is_crowded:
        sleeper = (parent and trip.find(parent)) or child
        put_in_vats(sleeper)
        trip.tell("vats", f"{trip.name(sleeper)} has no berth, and goes into the vats.")
        vats_mutiny(trip, sleeper)


def may_be_parent(at: Aboard, passenger: Passenger) -> bool:
    return passenger.age >= 2 and at.face(passenger).human


def try_for_a_child(
    trip: Voyage, parent: Passenger, purpose: str, *, retires: bool = False
) -> bool:
    roll = trip.roll("parenthood", 1 + trip.knows(ECOLOGY))
    text = f"{trip.name(parent)}, aged {parent.age}, tries for a child and rolls {roll}."
    trip.tell("parenthood", text, roll=roll)
    if roll <= parent.age:
        return False
    cards = possible_children(trip)
    if not trip.ship.beehive:
        use_grave(trip)
    draw_colonist(trip, purpose, cards, parent.face if retires else "")
    for child in (p for p in trip.passengers if p.face in cards and purpose == BIRTH):
        child.parent = trip.card(parent.face)
    return True


def has_lander(at: Aboard) -> bool:
    return any(holds(at, p, SPACEWALKER) for p in at.alert)


def bail_out(trip: Voyage) -> None:
    """Y.6G. Survivors explore the star, and settle it if they can."""
    site = trip.helm.space
    for passenger in trip.passengers:
        limit = passenger.age - trip.badges(passenger)
        if limit > 1 and (roll := trip.roll("bailout")) < limit:
            kill(trip, passenger, f"the bailout (rolled {roll}, needed {limit})")
        elif passenger.vats:
            survives_without_midwife(trip, passenger)
    if trip.passengers and not trip.is_explored(site):
        explore(trip, site)
    if trip.passengers and can_be_settled(trip, site):
        found_colony(trip)
    elif trip.passengers:
        trip.finish(f"The survivors find no free {HABITABLE} at {trip.chart.place(site)}.")
    else:
        trip.finish("Nobody survives the bailout.")


def found_colony(trip: Voyage) -> None:
    """Y.7D. Each biotech and domestic disk gives one operation."""
    site, founders = trip.helm.space, trip.alert
    for founder in founders:
        for _ in range(founder.jobs.count(DOMESTIC)):
            if may_be_parent(trip, founder) and possible_children(trip):
                try_for_a_child(trip, founder, SETTLER)
    for founder in founders:
        for _ in range(founder.jobs.count(BIOTECH)):
            if cards := sorted(trip.ship.decks[COLONIST].cards):
                draw_colonist(trip, SETTLER, cards, founder.face)
    name = trip.chart.place(site)
    if not any(map(trip.is_human, trip.passengers)):
        trip.finish(f"Only machines land at {name}.")
        return
    trip.ship.colony = site
    trip.public.colonies.append(site)
    points = colony_points(trip)
    trip.finish(f"Humans of mass {human_mass(trip)} found a colony at {name}, for {points} VP.")


def wreck(trip: Voyage, ending: str) -> None:
    for passenger in list(trip.ship.passengers):
        remove_passenger(trip, passenger)
    trip.finish(ending)

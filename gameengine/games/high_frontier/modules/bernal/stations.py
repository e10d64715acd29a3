"""A player's Bernal and Ersatz-Bernal, and their dirtsides. Without the module there are none."""

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, hydration_of, starting_card
from gameengine.games.high_frontier.colonization.politics import colour_of
from gameengine.games.high_frontier.colonization.sites import adjacent_to
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.sites import factories_of, site_of
from gameengine.games.high_frontier.state import Stack

BERNAL, ERSATZ = "bernal", "ersatz"
SCIENCE_BERNAL, BUSINESS_BERNAL = "science-bernal", "business-bernal"
PEOPLES_BERNAL, MILITARY_BERNAL = "peoples-bernal", "military-bernal"
POLITICAL_BERNAL = "political-bernal"

_OPENED = {SCIENCE_BERNAL: "research", BUSINESS_BERNAL: "sell"}


def bernal_of(context: Context, seat: int) -> Stack | None:
    return context.public.players[seat].stacks.get(BERNAL)


def ersatz_of(context: Context, seat: int) -> Stack | None:
    return context.public.players[seat].stacks.get(ERSATZ)


def stations_of(context: Context, seat: int) -> list[Stack]:
    return list(filter(None, (bernal_of(context, seat), ersatz_of(context, seat))))


def bernal_card(context: Context, bernal: Stack) -> Face:
    faces = (face_of(context, face) for face in bernal.faces)
    return next(face for face in faces if face.deck == BERNAL)


def purple_side(context: Context, seat: int) -> Face:
    """It names the seat's Bernal privilege."""
    return face_of(context, face_of(context, starting_card(context, seat, BERNAL)).reverse)


@Step
def has_bernal_privilege(context: Context, seat: int) -> bool:
    return bool(promoted_stations(context, seat))


def is_promoted(context: Context, station: Stack) -> bool:
    return station.kind == ERSATZ or bernal_card(context, station).side == "purple"


def promoted_stations(context: Context, seat: int) -> list[Stack]:
    return [station for station in stations_of(context, seat) if is_promoted(context, station)]


def privileged_at(context: Context, seat: int, face: str) -> frozenset[str]:
    """The spaces where a seat has the Bernal privilege of this purple face."""
    spaces = frozenset(station.space for station in promoted_stations(context, seat))
    is_granted = has_bernal_privilege(context, seat) and purple_side(context, seat).id == face
    return spaces if is_granted else frozenset()


def starting_orbit(context: Context, seat: int) -> str:
    return context.rules.board.home_orbits.get(colour_of(context, seat), LEO)


def home_station(context: Context, seat: int) -> Stack | None:
    """The one that keeps a seat's water and takes its boosts."""
    stations = reversed(stations_of(context, seat))
    return next((s for s in stations if s.space == starting_orbit(context, seat)), None)


def home_orbit(context: Context, seat: int) -> str:
    station = home_station(context, seat)
    return station.space if station else LEO


def dirtsides(context: Context, station: Stack) -> list[str]:
    """Its owner's factories beside it. It must stand on a synodic comet to use one (ref B4)."""
    near = adjacent_to(context, station.owner, station.space)
    return [
        site
        for site in factories_of(context, station.owner)
        if site == station.space or (site in near and not site_of(context, site).synodic)
    ]


def dirtside_hydration(view: View, seat: int) -> int:
    bernal = bernal_of(view, seat)
    return sum(hydration_of(view, seat, site) for site in dirtsides(view, bernal)) if bernal else 0


def is_anchored(context: Context, station: Stack) -> bool:
    """Whether it is in its starting orbit, or has a dirtside."""
    at_home = station.space == starting_orbit(context, station.owner)
    return at_home or bool(dirtsides(context, station))


def in_bernal(context: Context, seat: int, face: str) -> bool:
    """Whether a card is where one of its player's Bernals is (ref Q2.11.1)."""
    spaces = {station.space for station in stations_of(context, seat)}
    stacks = context.public.players[seat].stacks.values()
    return any(face in stack.faces for stack in stacks if stack.space in spaces)


def operations_opened(context: Context, seat: int, face: str) -> tuple[str, ...]:
    """The names of the operations that a colonist may perform by a Bernal privilege (Q7)."""
    spaces = {s.space for s in context.public.players[seat].stacks.values() if face in s.faces}
    return tuple(op for card, op in _OPENED.items() if spaces & privileged_at(context, seat, card))


def has_leave(context: Context, seat: int, owner: int) -> bool:
    """Whether a seat may use a player's Bernals: its own, or those that a deal has lent it."""
    loans = context.public.players[seat].loans
    return seat == owner or any((loan.lender, loan.subject) == (owner, BERNAL) for loan in loans)

"""Abilities that bear on who may perform an operation, and what it yields (ref Q2.11)."""

from collections.abc import Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of, is_operational
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.colonization.poaching import Poach
from gameengine.games.high_frontier.colonization.points import LABS, OPERATORS, Operator
from gameengine.games.high_frontier.colonization.staffing import who_has_worked
from gameengine.games.high_frontier.components.model import COLONIST, ROBONAUT
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.modules.bernal import stations
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import (
    CHECK_BOOST,
    CHECK_OPERATION,
    DELIVERIES,
    FACTORY_TANKS,
    PRIVILEGES,
    PROSPECT_BONUS,
    TURN_ENDS,
    YEAR_ENDS,
)
from gameengine.games.high_frontier.privileges import has_privilege
from gameengine.games.high_frontier.sites import factories_of, has_humans, science_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of, place_name
from gameengine.games.high_frontier.state import ISOTOPE, Stack

IMPLANTS = "josephson-implants"
# The Implants' leave for a rival's robots. It is lent in a deal, like a privilege.
ROBOT_LICENCE = "robot licence"
_CONVICTS, _GOO, _ALCHEMISTS = "botany-bay-convicts", "blue-goo-sybonts", "gypsy-alchemists"
_PETS = "smart-pets"
_ALSO_PERFORMS = {
    "rock-rats-miners-union": (Poach.name,),
    "siren-cybernautics-inc": ("research", "sell"),
}


@OPERATORS.on(COLONIST)
def work_outside_their_specialty(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    """By a card's ability or a Bernal's privilege. The fee is that of the operation's specialty."""
    held = cargo_of(view, seat)
    return able + [
        Operator(face_of(view, face).card, operation.specialties[0], held[face].space)
        for face in colonists_of(view, seat)
        if operation.name in _ALSO_PERFORMS.get(face, ())
        or operation.name in stations.operations_opened(view, seat, face)
    ]


@OPERATORS.on(COLONIST, rank=4)
def work_once_a_year(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    """A new employer gets no second operation (D3)."""
    return [each for each in able if each.free or each.card not in view.public.colonist.worked]


@TURN_ENDS.on(COLONIST)
def note_who_has_worked(turn: Turn, seat: int) -> None:
    cards = turn.rules.components.cards
    turn.public.colonist.worked += [c for c in who_has_worked(turn) if cards[c].deck == COLONIST]


@YEAR_ENDS.on(COLONIST)
def rest(turn: Turn, seat: int) -> None:
    turn.public.colonist.worked = []


@PRIVILEGES.on(IMPLANTS, rank=9)
def license_robots(view: View, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    return (*held, ROBOT_LICENCE)


@Step
def licenser_of(context: Context, seat: int) -> int | None:
    """The rival whose leave the seat's machines need, unless the seat has it."""
    seats = range(context.progress.players)
    holder = next(
        (rival for rival in seats if context.rules.has(context.public, rival, IMPLANTS)), None
    )
    return None if holder is None or has_privilege(context, seat, ROBOT_LICENCE) else holder


@OPERATORS.on(COLONIST, rank=4)
def stop_unwatched_robots(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    if licenser_of(view, seat) is None:
        return able
    return [each for each in able if each.free or has_humans(view, seat, each.space)]


@CHECK_OPERATION.on(COLONIST)
def stop_unwatched_robonauts(view: View, seat: int, operation: Operation) -> None:
    if (holder := licenser_of(view, seat)) is None:
        return
    for face in operation.cards_at_work(view):
        card, space = face_of(view, face), cargo_of(view, seat)[face].space
        if card.deck in (ROBONAUT, COLONIST) and not has_humans(view, seat, space):
            raise Refusal(
                f"{who(holder)} has the {face_of(view, IMPLANTS).name}, so {card.name} needs a "
                f"human at {place_name(view, space)}, or the `{ROBOT_LICENCE}` from a deal.",
                "ref Q2.11.12",
            )


@CHECK_BOOST.on(_CONVICTS)
def scare_off_volunteers(view: View, seat: int, faces: Sequence[str]) -> None:
    if any(face_of(view, face).deck == COLONIST for face in faces):
        name = face_of(view, _CONVICTS).name
        raise Refusal(f"While the {name} are in play, you can boost no colonist.", "ref Q2.11.4")


def _assayer(face: str, bonus: int, comets_only: bool) -> None:
    @PROSPECT_BONUS.on(face)
    def assay(view: View, seat: int, so_far: int, stack: Stack, platform: str, site: str) -> int:
        there = cargo_of(view, seat, site).get(face)
        helps = there is not None and is_operational(view, there, face)
        return so_far + bonus * (helps and bool(site_of(view, site).synodic or not comets_only))


_assayer("rental-body-guild", 1, comets_only=False)
_assayer("eugenic-pilgrims", 1, comets_only=True)
_assayer("wet-nano-seed-sail", 2, comets_only=True)


@LABS.on(_GOO)
def grow_labs(view: View, seat: int, labs: list[str]) -> list[str]:
    return labs_grown_by(view, seat, labs, _GOO)


def labs_grown_by(view: View, seat: int, labs: list[str], face: str) -> list[str]:
    if not stations.in_bernal(view, seat, face):
        return labs
    claims, space = view.public.claims, cargo_of(view, seat)[face].space
    colonies = [s for s in factories_of(view, seat) if claims[s].colony and science_of(view, s)]
    hosts = [
        space
        for station in stations.stations_of(view, seat)
        if station.space == space
        and (station.kind == stations.ERSATZ or stations.dirtsides(view, station))
    ]
    return list(dict.fromkeys([*labs, *colonies, *hosts]))


@FACTORY_TANKS.on(_ALCHEMISTS, rank=5)
def double_the_isotopes(
    view: View, seat: int, tanks: int, site: str, grade: str, space: str
) -> int:
    at_a_bernal = any(station.space == space for station in stations.stations_of(view, seat))
    doubles = grade == ISOTOPE and at_a_bernal and stations.in_bernal(view, seat, _ALCHEMISTS)
    return tanks * 2 if doubles else tanks


@DELIVERIES.on(COLONIST)
def deliver_pets(view: View, seat: int, spaces: list[str], site: str, face: str) -> list[str]:
    homes = [station.space for station in stations.stations_of(view, seat)]
    return spaces + homes * (face == _PETS)

"""Abilities that bear on events, the law and combat (ref Q2.11)."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization import points as events
from gameengine.games.high_frontier.colonization.politics import at_war
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.modules.bernal.stations import in_bernal
from gameengine.games.high_frontier.points import MAY_COMMIT_FELONIES_AT
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Stack

UTILITY_FOG = "utility-fog-halbonaut"
_SQUID, _PILGRIMS = "squid-turing", "eugenic-pilgrims"
# The purpose of the Squid Turing's die, and the highest roll that saves a card.
REPAIR = "repair"
_REPAIRS = 3


@events.SPARED.on("malcolm")
def keep_the_budget(view: View, seat: int, spared: bool, event: str, *card: object) -> bool:
    return spared or event == events.BUDGET_CUTS


@events.SPARED.on("neumann-turings")
def mend_every_glitch(view: View, seat: int, spared: bool, event: str, *card: object) -> bool:
    return spared or event == events.GLITCH


@events.SPARED.on(UTILITY_FOG)
def wrap_in_fog(
    view: View, seat: int, spared: bool, event: str, stack: Stack | None, face: str
) -> bool:
    is_near = stack is not None and UTILITY_FOG in cargo_of(view, seat, stack.space)
    return spared or (is_near and event in (events.GLITCH, events.PAD_EXPLOSION))


@events.SAVED.on(_SQUID)
def try_a_repair(turn: Turn, seat: int, saved: bool, event: str, stack: Stack, face: str) -> bool:
    if saved or event != events.GLITCH or _SQUID not in stack.faces:
        return saved
    roll = turn.dice.roll(REPAIR)
    text = (
        f"{who(seat)} {'mends' if roll <= _REPAIRS else 'fails to mend'} the glitch with "
        f"{face_of(turn, _SQUID).name} (rolled {roll}, needed {_REPAIRS} or less)."
    )
    turn.emit(REPAIR, text, to=EVERYONE, seat=seat, roll=roll)
    return roll <= _REPAIRS


@events.KEEPS_PRIVILEGES.on(_PILGRIMS)
def keep_faith_in_anarchy(view: View, seat: int, keeps: bool) -> bool:
    return keeps or (not at_war(view) and in_bernal(view, seat, _PILGRIMS))


def _outlaws(face: str) -> None:
    @MAY_COMMIT_FELONIES_AT.on(face)
    def break_the_law(view: View, seat: int, allowed: bool, space: str) -> bool:
        return allowed or face in cargo_of(view, seat, space)


_outlaws("botany-bay-convicts")
_outlaws("soldier-caste")

"""The directors' meetings, and the deaths that they hold against you (V4D, V4E)."""

from gameengine.core.events import EVERYONE
from gameengine.games.high_frontier import decommissioning
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import GLORY
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.points import YEAR_ENDS
from gameengine.games.high_frontier.scoring import scores
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.variants.goal import declare
from gameengine.games.high_frontier.variants.solitaire.senility import is_senility_year

CEO = "ceo"
VP_A_MEETING, VP_A_DEATH = 10, 3
# The kinds of event after which a human leaves play with honour.
_HONOURS = ("colonized", GLORY, "future")


def demanded(context: Context) -> int:
    state = context.public.variant
    return VP_A_MEETING * state.meetings + VP_A_DEATH * state.deaths


@YEAR_ENDS.on(CEO)
def hold_a_meeting(turn: Turn, seat: int) -> None:
    if not is_senility_year(turn):
        return
    state, points, least = turn.public.variant, scores(turn.view)[seat], demanded(turn)
    if points < least:
        declare(turn, [], f"The directors cancel the programme: {points} VP is short of {least}.")
        return
    state.meetings, state.deaths = state.meetings + 1, 0
    text = (
        f"The directors meet, and ask for {least} VP. With {points} the programme goes on, and "
        f"next time they will ask for {demanded(turn)}."
    )
    turn.emit("meeting", text, to=EVERYONE, vp=points, least=least)


def retire(turn: Turn, stack: Stack, cargo: Cargo, by_choice: bool = True) -> None:
    decommissioning.retire.beneath(CEO, turn)(turn, stack, cargo, by_choice)
    card = face_of(turn, cargo.face)
    is_honoured = by_choice and any(event.kind in _HONOURS for event in turn.events)
    if card.human and not is_honoured and not turn.rules.has(turn.public, 0, "cryolibrarians"):
        turn.public.variant.deaths += 1
        text = f"The loss of {card.name} raises the directors' next demand to {demanded(turn)} VP."
        turn.emit("black disk", text, to=EVERYONE, card=card.id)

"""Emancipating the robots (N3, ref I14)."""

from dataclasses import dataclass

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.loyalty import is_robot
from gameengine.games.high_frontier.colonization.politics import need_power
from gameengine.games.high_frontier.colonization.promotion import PURPLE
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.operation import SCIENCE, Operation
from gameengine.games.high_frontier.stacks import cargo_of

# The purpose of the die.
SUFFRAGE = "suffrage"
_SIDES = 6


def _in_play(context: Context) -> list[str]:
    return [face for seat in range(context.progress.players) for face in cargo_of(context, seat)]


def highest_winning_roll(context: Context) -> int:
    purple = sum(face_of(context, face).side == PURPLE for face in _in_play(context))
    return min(purple - 1, _SIDES)


@Step
def check_mandate(view: View) -> None:
    need_power(view, "Suffrage", "N3")


@order("suffrage", "emancipate [the] [robots]", example="suffrage")
@dataclass(frozen=True)
class Suffrage(Operation):
    """A science operation for the player in power: roll under the number of purple cards in play
    to free the robots (N3). They then count as humans and vote for you in peacetime, but any rival
    may poach your human colonists."""

    name = SUFFRAGE
    specialties = (SCIENCE,)

    def check_terms(self, view: View) -> None:
        if (emancipator := view.public.colonization.emancipator) is not None:
            raise Refusal(f"{who(emancipator)} has freed the robots already.", "N3")
        check_mandate(view)
        if not any(is_robot(view, face) for face in _in_play(view)):
            raise Refusal("No robot colonist is in play.", "N3")
        if highest_winning_roll(view) < 1:
            raise Refusal("With fewer than 2 purple cards in play, no roll could succeed.", "N3")

    def odds(self, view: View) -> str:
        return f"It succeeds {highest_winning_roll(view)} times in {_SIDES}."

    def perform(self, turn: Turn) -> None:
        need, roll = highest_winning_roll(turn), turn.dice.roll(SUFFRAGE)
        if roll <= need:
            turn.public.colonization.emancipator = turn.seat
        else:
            turn.setback(turn.seat, "the robots were not freed")
        deed = "frees" if roll <= need else "fails to free"
        text = f"{who(turn.seat)} {deed} the robots (rolled {roll}, needed {need} or less)."
        turn.emit("suffrage", text, to=EVERYONE, seat=turn.seat, roll=roll, freed=roll <= need)

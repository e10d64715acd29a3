"""The Enzmann and Lithiated Ammonia starships leave the solar system (ref P2.3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import Kind
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import destroy, retire
from gameengine.games.high_frontier.flight.ahead import move_in_hand
from gameengine.games.high_frontier.flight.points import ENTERED
from gameengine.games.high_frontier.modules.endgame.progress import (
    FUTURE,
    promoted_futures,
    ready_future,
)
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME
from gameengine.games.high_frontier.modules.endgame.stars import score
from gameengine.games.high_frontier.modules.endgame.state import Departure
from gameengine.games.high_frontier.modules.endgame.thruster_futures import LAUNCH
from gameengine.games.high_frontier.modules.freighter.cubes import towed
from gameengine.games.high_frontier.stacks import take
from gameengine.games.high_frontier.state import ROCKET

_FAILING_ROLL = 1


@order("launch [{future}]", "launch [the] starship", example="launch Enzmann Starship")
@dataclass(frozen=True)
class Launch(Order):
    """Sends your rocket to the stars, once a starship's thruster has flown it to a Sol exit (U4).
    It rolls for a crash hazard, which cannot be paid for. If it passes, you score the future, and
    all its cards return to your hand."""

    future: Annotated[str, FUTURE] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(standing.card.id) for standing in promoted_futures(view, view.me, LAUNCH))

    def check(self, view: View) -> None:
        ready_future(view, self.future, LAUNCH)

    def odds(self, view: View) -> str:
        return "It succeeds 5 times in 6. On a 1 the rocket is lost, with its colonists."

    def apply(self, turn: Turn) -> None:
        future = ready_future(turn.view, self.future, LAUNCH).future
        rocket, roll = turn.public.players[turn.seat].stacks[ROCKET], turn.dice.roll("hazard")
        passes = roll != _FAILING_ROLL
        outcome = "leaves the solar system" if passes else "is lost with all its cards"
        text = f"{who(turn.seat)} launches a starship and rolls {roll}: it {outcome}."
        turn.emit("starship", text, to=EVERYONE, seat=turn.seat, roll=roll)
        in_tow = towed(turn, rocket)
        if passes:
            turn.public.endgame.left_by_jupiter |= turn.rules.board[rocket.space].zone == "Jupiter"
            tanks = turn.rules.strip.tanks(rocket.wet, rocket.dry) + sum(rocket.tanks.values())
            departure = Departure(turn.seat, rocket.faces, rocket.space, tanks)
            turn.public.endgame.launched.append(departure)
        for cargo in take(turn, rocket, rocket.faces) if passes else ():
            retire.basic(turn, rocket, cargo)
        for stack in (*in_tow, rocket):
            destroy(turn, stack)
        if passes:
            score(turn, turn.seat, future)
        else:
            turn.setback(turn.seat, "your starship was lost")


@ENTERED.on(ENDGAME)
def note_the_thruster(turn: Turn, seat: int, craft: str, space: str) -> None:
    if craft == ROCKET and turn.rules.board[space].kind is Kind.EXIT:
        turn.public.endgame.exits[seat] = move_in_hand(turn).leg.thruster

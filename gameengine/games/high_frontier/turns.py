"""The sequence of play (D) and the end of the game (J1)."""

from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.core.words import count
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.points import (
    TURN_ENDS,
    TURN_IS_ENDING,
    TURN_STARTS,
    YEAR_ENDS,
)
from gameengine.games.high_frontier.stacks import kind_over_limit
from gameengine.games.high_frontier.state import ThisTurn

_FACTORIES_TO_END = {2: 4, 3: 6}
_FACTORIES_TO_END_A_LARGER_GAME = 7


def begin_turn(turn: Turn, seat: int, *, new_year: bool) -> None:
    turn.begin_turn(seat, new_round=new_year)
    TURN_STARTS.fire(turn, seat)


def finish_turn(turn: Turn) -> None:
    """Ends the turn, unless there are too many stacks or a last question comes up."""
    seat, public = turn.progress.seats[0], turn.public
    if kind_over_limit(turn, seat):
        return
    TURN_IS_ENDING.fire(turn, seat)
    if public.frames:
        return
    TURN_ENDS.fire(turn, seat)
    public.this_turn = ThisTurn()
    public.players[seat].log.moved = []
    public.players[seat].owes_stacks = False
    following = (seat + 1) % turn.progress.players
    if following == public.first_player:
        end_year(turn)
    else:
        begin_turn(turn, following, new_year=False)


@Step
def end_year(turn: Turn) -> None:
    for seat in range(turn.progress.players):
        YEAR_ENDS.fire(turn, seat)
    if is_last_year(turn):
        end_game(turn)
    else:
        begin_turn(turn, turn.public.first_player, new_year=True)


@Step
def end_game(turn: Turn) -> None:
    turn.reveal()
    turn.public.over = True
    turn.emit("over", f"Year {turn.progress.round} ends the game.", to=EVERYONE)


def is_last_year(context: Context) -> bool:
    return context.progress.round == context.public.last_year


def factories_built(context: Context) -> int:
    return sum(claim.factory for claim in context.public.claims.values())


@Step
def factories_to_end(context: Context) -> int:
    return _FACTORIES_TO_END.get(context.progress.players, _FACTORIES_TO_END_A_LARGER_GAME)


@Step
def watch_for_the_end(turn: Turn) -> None:
    """Runs after every order."""
    if not turn.public.last_year and factories_built(turn) >= factories_to_end(turn):
        last = turn.public.last_year = turn.progress.round + 1
        text = f"That makes {factories_built(turn)} factories, so year {last} is the last."
        turn.emit("last year", text, to=EVERYONE, year=last)


@Step
def how_near_the_end(context: Context) -> str:
    if is_last_year(context):
        return "**This is the last year.**"
    if context.public.last_year:
        return "**Next year is the last.**"
    built = count(factories_built(context), "factory", "factories")
    return f"{built} built. The game ends the year after there are {factories_to_end(context)}."

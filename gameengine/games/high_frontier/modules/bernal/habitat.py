"""What a Bernal is from the start (Q1 to Q4): a home, human, and indestructible."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier import decommissioning, stacks
from gameengine.games.high_frontier.cards import face_of, starting_card
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.modules.bernal.boosting import ERSATZ_PRICE
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    ERSATZ,
    bernal_card,
    bernal_of,
    dirtsides,
    ersatz_of,
    home_station,
    is_promoted,
    starting_orbit,
    stations_of,
)
from gameengine.games.high_frontier.points import (
    CHECK_DISMANTLING,
    GAME_STARTS,
    HAS_HUMANS,
    PRIVILEGES,
    SCORE,
)
from gameengine.games.high_frontier.state import Cargo, Stack


@GAME_STARTS.on(BERNAL)
def set_up(turn: Turn, seat: int) -> None:
    place_the_bernal(turn, seat)


@Step
def place_the_bernal(turn: Turn, seat: int) -> None:
    player, card = turn.public.players[seat], starting_card(turn, seat, BERNAL)
    bernal = stacks.new_stack(turn, seat, BERNAL, starting_orbit(turn, seat))
    player.hand.remove(player.faction)
    stacks.load(turn, bernal, [Cargo(card), Cargo(player.faction)])
    name, place = face_of(turn, card).name, stacks.place_name(turn, bernal.space)
    turn.emit("bernal", f"{who(seat)} has the {name} at {place}.", to=EVERYONE, seat=seat)


@PRIVILEGES.on(BERNAL)
def need_a_bernal_at_home(context: Context, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    return () if why_unprivileged(context, seat) else held


@Step
def why_unprivileged(context: Context, seat: int) -> str:
    """A sentence, if a seat's faction privilege is off."""
    if bernal_of(context, seat) is None or home_station(context, seat):
        return ""
    return (
        "Your faction privilege is off while no Bernal is in your starting orbit. "
        f"`boost ersatz` puts one there for {ERSATZ_PRICE} WT."
    )


@HAS_HUMANS.on(BERNAL)
def count_the_ersatz(context: Context, seat: int, has_humans: bool, space: str) -> bool:
    return has_humans or any(station.space == space for station in stations_of(context, seat))


@CHECK_DISMANTLING.on(BERNAL)
def keep_the_bernal(view: View, seat: int, stack: Stack) -> None:
    if stack.kind in (BERNAL, ERSATZ):
        raise Refusal("A Bernal cannot be decommissioned. Name the cards in it.", "Q2")


def destroy(turn: Turn, stack: Stack) -> None:
    """A Bernal loses all but its own card and its fuel."""
    if stack.kind not in (BERNAL, ERSATZ):
        decommissioning.destroy.basic(turn, stack)
        return
    stack.tanks = {}
    decommissioning.scrap_whole(turn, stack, stacks.loose_faces(turn, stack))


@SCORE.on(BERNAL)
def score_the_cylinders(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    bernal = bernal_of(view, seat)
    is_settled = bool(bernal and is_promoted(view, bernal) and dirtsides(view, bernal))
    return points | {"Bernals": is_settled + (ersatz_of(view, seat) is not None)}


def check_invariants(view: View) -> None:
    for seat in range(view.progress.players):
        bernal, ersatz = bernal_of(view, seat), ersatz_of(view, seat)
        own = starting_card(view, seat, BERNAL)
        assert not ersatz or ersatz.space == starting_orbit(view, seat), "an Ersatz-Bernal moved"
        if bernal is None:
            assert own in view.public.players[seat].hand, "a Bernal has left the game"
            continue
        assert own in (face_of(view, f).front for f in bernal.faces), "a Bernal card has strayed"
        assert bernal_card(view, bernal).front == own, "a Bernal has two cards"
        assert not view.rules.board[bernal.space].is_lander, "a Bernal is in a lander burn"

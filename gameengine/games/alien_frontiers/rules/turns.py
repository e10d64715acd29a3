"""The start and the end of a turn."""

from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import TERRAFORMING
from gameengine.games.alien_frontiers.rules import deck, fleet, flow, points, raids
from gameengine.games.alien_frontiers.rules.facilities import COMPULSORY
from gameengine.games.alien_frontiers.rules.goods import announce
from gameengine.games.alien_frontiers.state import (
    BAY,
    UNPLACED,
    Ask,
    GameTurn,
    GameView,
    Raid,
    Ship,
    Tally,
    Theft,
    Then,
)

ROLL = "ships"


def go_on(turn: GameTurn) -> None:
    """Runs the frames that need nobody's answer, each as the seat that it belongs to."""
    board, actor = turn.public, turn.seat
    while board.frames and not board.over:
        frame = board.frames[-1]
        if isinstance(frame, Then):
            board.frames.pop()
            _act_as(turn, frame.seat)
            flow.STEPS[frame.step](turn, frame)
        elif isinstance(frame, Theft):
            board.frames.pop()
            _act_as(turn, board.tally.seat)
            raids.carry_out(turn, frame)
        elif _is_moot(turn, frame):
            board.frames.pop()
        else:
            break
    if board.over:
        board.frames = []
    _act_as(turn, board.tally.seat)
    points.ORDER_DONE.fire(turn, turn.seat)
    turn.seat = actor


def _is_moot(turn: GameTurn, frame: object) -> bool:
    if isinstance(frame, Raid):
        return not raids.is_possible(turn, turn.public.tally.seat, frame)
    return isinstance(frame, Ask) and not flow.QUESTIONS[frame.kind].is_open(turn, frame)


def _act_as(turn: GameTurn, seat: int) -> None:
    if seat != turn.seat:
        turn.reveal()
        turn.seat = seat


@flow.step("first turn")
def _begin_game(turn: GameTurn, then: Then) -> None:
    points.GAME_BEGINS.fire(turn, then.seat)
    _begin(turn, then)


@flow.step("turn")
def _begin(turn: GameTurn, then: Then) -> None:
    turn.begin_turn(then.seat, new_round=then.seat == 0)
    turn.public.tally = Tally(then.seat)
    deck.fill_display(turn)
    turn.public.frames.append(Then("roll", then.seat))
    points.TURN_BEGINS.fire(turn, then.seat)


@flow.step("roll")
def _roll(turn: GameTurn, then: Then) -> None:
    board, seat = turn.public, then.seat
    for ship in [ship for ship in board.ships if ship.owner == seat]:
        if not ship.value or (ship.place == TERRAFORMING and not ship.saved):
            fleet.to_stock(board, ship)
        elif ship.place == BAY or ship.place in turn.rules.facilities:
            fleet.borrow(ship, seat)
    alike = turn.dice.roll(ROLL) if points.ROLLS_ALIKE.value(turn, seat, False) else 0
    for ship in fleet.ships_at(board, UNPLACED):
        ship.value = alike or turn.dice.roll(ROLL)
    rolled = fleet.unplaced(board)
    deed = f"rolls {fleet.shown(rolled) or 'no ship'}"
    announce(turn, seat, "rolled", deed, ships=fleet.values(rolled))
    unaided = [ship.value for ship in rolled if not alike and ship.user is None and not ship.lent]
    points.note(turn, "rolled", "".join(map(str, unaided)), len(rolled))
    points.FLEET_ROLLED.fire(turn, seat)


def roll_into_hand(turn: GameTurn, ship: Ship) -> int:
    fleet.borrow(ship, turn.seat)
    ship.value = turn.dice.roll(ROLL)
    return ship.value


def pass_on(turn: GameTurn) -> None:
    board, players = turn.public, turn.progress.players
    points.TURN_ENDS.fire(turn, turn.seat)
    board.ships = [ship for ship in board.ships if not ship.lent]
    for seat, loss in board.tally.losses:
        turn.setback(seat, loss)
    board.tally.losses = []
    if board.tally.next_seat is None:
        board.frames.append(Then("turn", (turn.seat + 1) % players))
        for seat in range(players):
            points.BETWEEN_TURNS.fire(turn, seat)
    else:
        board.frames.append(Then("turn", board.tally.next_seat))


def park(turn: GameTurn, ships: list[Ship]) -> None:
    deed = f"sends {fleet.shown(ships)} to the Maintenance Bay"
    announce(turn, turn.seat, "idled", deed, ships=fleet.values(ships))
    for ship in ships:
        fleet.to_bay(ship)


def need_no_free_dock(view: GameView, ships: list[Ship]) -> None:
    docks = [dock for dock in free_docks(view) if any(dock[0] is ship for ship in ships)]
    if docks:
        able = [ship for ship in ships if any(ship is docker for docker, _ in docks)]
        places = list(dict.fromkeys(view.rules.facilities[place].name for _, place in docks))
        raise Refusal(
            f"You must still dock {fleet.shown(able)}. There is room at the "
            f"{join_with(places, 'or')}.",
            rule="Assign Your Fleet",
        )


def free_docks(view: GameView) -> list[tuple[Ship, str]]:
    """Each unplaced ship with each facility that would take it for nothing, in the order to try."""
    ships = fleet.unplaced(view.public)
    facilities = [view.rules.facilities[facility] for facility in COMPULSORY]
    return [
        (ship, facility.id)
        for facility in facilities
        for ship in (ships[::-1] if facility.likes_high else ships)
        if facility.accepts(view, [ship]) and facility.is_free(view)
    ]

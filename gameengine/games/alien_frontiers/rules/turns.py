"""The start and the end of a turn."""

from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import TERRAFORMING
from gameengine.games.alien_frontiers.rules import deck, fleet, points
from gameengine.games.alien_frontiers.rules.facilities import COMPULSORY
from gameengine.games.alien_frontiers.rules.goods import announce
from gameengine.games.alien_frontiers.state import UNPLACED, GameTurn, GameView, Ship, Tally

ROLL = "ships"


def begin(turn: GameTurn, seat: int) -> None:
    board = turn.public
    turn.begin_turn(seat, new_round=seat == 0)
    board.tally = Tally(seat)
    deck.fill_display(turn)
    for ship in [ship for ship in board.ships if ship.owner == seat]:
        if ship.place == TERRAFORMING:
            fleet.to_stock(board, ship)
        else:
            ship.place, ship.berth, ship.value = UNPLACED, 0, turn.dice.roll(ROLL)
    rolled = fleet.unplaced(board)
    announce(turn, seat, "rolled", f"rolls {fleet.shown(rolled)}", ships=fleet.values(rolled))
    points.FLEET_ROLLED.fire(turn, seat)


def pass_on(turn: GameTurn) -> None:
    for seat, loss in turn.public.tally.losses:
        turn.setback(seat, loss)
    begin(turn, (turn.seat + 1) % turn.progress.players)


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
        if facility.accepts(view, [ship])
    ]

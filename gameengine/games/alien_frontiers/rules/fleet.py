"""Ships: where they are, and which one a player means."""

from collections.abc import Iterable, Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import TERRAFORMING
from gameengine.games.alien_frontiers.state import BAY, UNPLACED, Board, Ship

FACES = range(1, 7)

# How an order names a ship: by its value, or by its kind if it has no colour.
ShipName = int | str


def ships_at(board: Board, place: str) -> list[Ship]:
    return [ship for ship in board.ships if ship.place == place]


def unplaced(board: Board) -> list[Ship]:
    return sorted(ships_at(board, UNPLACED), key=lambda ship: ship.value)


def coloured(board: Board, seat: int) -> list[Ship]:
    return [ship for ship in board.ships if ship.owner == seat and not ship.kind]


def next_roll(board: Board, seat: int) -> list[Ship]:
    return [ship for ship in board.ships if ship.owner == seat and ship.place != TERRAFORMING]


def lasting(board: Board, seat: int) -> list[Ship]:
    """The ships of a seat's colour that it will roll next turn."""
    return [ship for ship in next_roll(board, seat) if not ship.kind]


def name_of(ship: Ship) -> ShipName:
    return ship.kind or ship.value


def names_of(ships: Iterable[Ship]) -> list[ShipName]:
    return list(dict.fromkeys(map(name_of, ships)))


def shown(ships: Iterable[Ship]) -> str:
    return join_with([f"{s.kind} ({s.value})" if s.kind else str(s.value) for s in ships])


def values(ships: Iterable[Ship]) -> list[str | int]:
    return [ship.value for ship in ships]


def find(names: Sequence[ShipName], among: Sequence[Ship]) -> list[Ship] | None:
    """A different ship for each name. A value means a coloured ship while one is left."""
    left = sorted(among, key=lambda ship: bool(ship.kind))
    found: dict[int, Ship] = {}
    for index, name in sorted(enumerate(names), key=lambda item: isinstance(item[1], int)):
        at = next((i for i, ship in enumerate(left) if name in (ship.kind, ship.value)), None)
        if at is None:
            return None
        found[index] = left.pop(at)
    return [found[index] for index in range(len(names))]


def pick_unplaced(board: Board, names: Sequence[ShipName]) -> list[Ship]:
    ships = unplaced(board)
    found = find(names, ships)
    if found is None:
        left = f"Your unplaced ships are {shown(ships)}" if ships else "You have no unplaced ship"
        wanted = join_with([str(name) for name in names])
        raise Refusal(f"{left}, so you cannot use {wanted}.", rule="Assign Your Fleet")
    return found


def to_bay(ship: Ship) -> None:
    ship.place, ship.berth = BAY, 0


def to_stock(board: Board, lost: Ship) -> None:
    board.ships = [ship for ship in board.ships if ship is not lost]

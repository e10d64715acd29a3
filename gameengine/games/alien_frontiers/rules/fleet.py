"""Ships: where they are, and which one a player means."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import BELT, TERRAFORMING
from gameengine.games.alien_frontiers.state import BAY, UNPLACED, Board, Ship

FACES = range(1, 7)
by_value = attrgetter("value")

# How an order names a ship: by its value, or by its kind if it has no colour.
ShipName = int | str


def ships_at(board: Board, place: str) -> list[Ship]:
    return [ship for ship in board.ships if ship.place == place]


def unplaced(board: Board) -> list[Ship]:
    return sorted([ship for ship in board.ships if ship.place == UNPLACED], key=by_value)


def coloured(board: Board, seat: int) -> list[Ship]:
    return [ship for ship in board.ships if ship.owner == seat and not ship.kind]


def next_roll(board: Board, seat: int) -> list[Ship]:
    return [
        ship
        for ship in board.ships
        if ship.owner == seat and ship.value and (ship.place != TERRAFORMING or ship.saved)
    ]


def lasting(board: Board, seat: int) -> list[Ship]:
    """The ships of a seat's colour that it will roll next turn."""
    return [ship for ship in next_roll(board, seat) if not ship.kind]


def name_of(ship: Ship) -> ShipName:
    return ship.kind or ship.value


def names_of(ships: Iterable[Ship]) -> list[ShipName]:
    return list(dict.fromkeys(map(name_of, ships)))


def shown(ships: Iterable[Ship]) -> str:
    return join_with([_with_kind(ship) if ship.kind else str(ship.value) for ship in ships])


def _with_kind(ship: Ship) -> str:
    return f"{ship.kind} ({ship.value})" if ship.value else ship.kind


def may_dock(ship: Ship, place: str) -> bool:
    return ship.barred != place and (not ship.bound or place in BELT)


def values(ships: Iterable[Ship]) -> list[str | int]:
    return [ship.value for ship in ships]


def find(names: Sequence[ShipName], among: Sequence[Ship], place: str = "") -> list[Ship] | None:
    """A different ship for each name. A value means a coloured ship while one is left."""

    def reluctance(ship: Ship) -> tuple[bool, ...]:
        # Borrowed ships go first wherever they can, as only one's own can be given up.
        is_borrowed, wants_own = ship.user is not None, place in ("", TERRAFORMING)
        is_unfit = bool(place) and not may_dock(ship, place)
        return is_unfit, ship.bound != (place in BELT), bool(ship.kind), is_borrowed == wants_own

    is_mixed = any(s.kind or s.user is not None or s.barred or s.bound for s in among)
    left = sorted(among, key=reluctance) if is_mixed else list(among)
    found: dict[int, Ship] = {}
    numbered = enumerate(names)
    for index, name in (
        sorted(numbered, key=lambda n: isinstance(n[1], int)) if is_mixed else numbered
    ):
        for at, ship in enumerate(left):
            if name in (ship.value, ship.kind):
                found[index] = left.pop(at)
                break
        else:
            return None
    return [found[index] for index in range(len(names))]


def pick_unplaced(board: Board, names: Sequence[ShipName], place: str = "") -> list[Ship]:
    ships = unplaced(board)
    found = find(names, ships, place)
    if found is None:
        left = f"Your unplaced ships are {shown(ships)}" if ships else "You have no unplaced ship"
        wanted = join_with([str(name) for name in names])
        raise Refusal(f"{left}, so you cannot use {wanted}.", rule="Assign Your Fleet")
    return found


def put(ship: Ship, place: str, berth: int = 0) -> None:
    ship.place, ship.berth, ship.barred, ship.bound, ship.saved = place, berth, "", False, False


def to_bay(ship: Ship) -> None:
    put(ship, BAY)
    ship.user = None


def borrow(ship: Ship, seat: int) -> None:
    put(ship, UNPLACED)
    ship.user = None if ship.owner == seat else seat


def knock_off(board: Board, ship: Ship) -> None:
    if ship.place == TERRAFORMING and not ship.saved:
        to_stock(board, ship)
    else:
        to_bay(ship)


def to_stock(board: Board, lost: Ship) -> None:
    board.ships = [ship for ship in board.ships if ship is not lost]

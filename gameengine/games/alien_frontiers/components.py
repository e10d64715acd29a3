"""Reads and validates the figures of the `components` pack."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from gameengine.core.packs import Pack, PackError, PackSlot
from gameengine.games.alien_frontiers import catalogue
from gameengine.games.alien_frontiers.state import Goods

PLAYERS = range(2, 5)
SMALLEST_FLEET, LARGEST_FLEET = 3, 6
CARDS_ON_DISPLAY = 3

# For each facility: how many ships dock together, and how many docks the board has room for.
DOCK_SHAPES = {
    catalogue.SOLAR: (1, 8),
    catalogue.MINE: (1, 5),
    catalogue.MARKET: (2, 4),
    catalogue.SHIPYARD: (2, 6),
    catalogue.CONSTRUCTOR: (3, 6),
    catalogue.ARTIFACT: (1, 4),
    catalogue.RAIDERS: (3, 3),
    catalogue.TERRAFORMING: (1, 1),
    catalogue.HUB: (1, 3),
}
_PRICED = (
    catalogue.CONSTRUCTOR,
    catalogue.TERRAFORMING,
    catalogue.RELIC,
    "launch",
    *(f"ship-{number}" for number in range(SMALLEST_FLEET + 1, LARGEST_FLEET + 1)),
)

_Amount = Annotated[int, msgspec.Meta(ge=0, le=8)]
_Count = Annotated[int, msgspec.Meta(ge=1, le=9)]


class _Row(msgspec.Struct, frozen=True):
    source: str


class _Docks(_Row, frozen=True):
    facility: str
    players: int
    docks: _Count


class _Colonies(_Row, frozen=True):
    players: int
    colonies: _Count
    long_game: _Count


class _Seat(_Row, frozen=True):
    seat: int
    fuel: _Amount
    ore: _Amount


class _Price(_Row, frozen=True):
    item: str
    fuel: _Amount
    ore: _Amount


class Tech(_Row, frozen=True):
    card: str
    copies: _Amount
    fuel: _Amount
    points: _Amount


@dataclass(frozen=True)
class Components:
    """The figures for one number of players."""

    docks: dict[str, int]
    colonies: int
    long_game_colonies: int
    starting_goods: list[Goods]
    prices: dict[str, Goods]
    tech: dict[str, Tech]

    @property
    def deck(self) -> list[str]:
        return sorted(card for card, row in self.tech.items() for _ in range(row.copies))


def read_components(pack: Pack, players: int = PLAYERS[-1]) -> Components:
    """Checks the whole pack, whatever the number of players."""
    every_dock = [(facility, count) for facility in DOCK_SHAPES for count in PLAYERS]
    docks = _table(pack, "docks", _Docks, lambda row: (row.facility, row.players), every_dock)
    _check_docks(pack)
    colonies = _table(pack, "colonies", _Colonies, lambda row: row.players, PLAYERS)[players]
    seats = _table(pack, "seats", _Seat, lambda row: row.seat, range(1, PLAYERS[-1] + 1))
    prices = _table(pack, "prices", _Price, lambda row: row.item, _PRICED)
    tech = _table(pack, "tech", Tech, lambda row: row.card, catalogue.CARDS)
    needed = CARDS_ON_DISPLAY + PLAYERS[-1]
    if sum(row.copies for row in tech.values()) < needed:
        raise PackError("tech", None, f"the set-up needs at least {needed} cards.")
    return Components(
        docks={facility: docks[facility, players].docks for facility in DOCK_SHAPES},
        colonies=colonies.colonies,
        long_game_colonies=colonies.long_game,
        starting_goods=[Goods(seats[n].fuel, seats[n].ore) for n in range(1, players + 1)],
        prices={item: Goods(row.fuel, row.ore) for item, row in prices.items()},
        tech=tech,
    )


_Key = TypeVar("_Key", bound=Hashable)
_RowType = TypeVar("_RowType", bound=_Row)


def _table(
    pack: Pack,
    table: str,
    row_type: type[_RowType],
    key_of: Callable[[_RowType], _Key],
    wanted: Iterable[_Key],
) -> dict[_Key, _RowType]:
    """Exactly one row for each wanted key."""
    keys = list(wanted)
    rows: dict[_Key, _RowType] = {}
    for number, row in pack.read(table, row_type):
        key = key_of(row)
        if key not in keys:
            raise PackError(table, number, f"the game has no use for {key!r}.")
        if key in rows:
            raise PackError(table, number, f"{key!r} is listed twice.")
        rows[key] = row
    if missing := [key for key in keys if key not in rows]:
        raise PackError(table, None, f"a row for {missing[0]!r} is missing.")
    return rows


def _check_docks(pack: Pack) -> None:
    for number, row in pack.read("docks", _Docks):
        together, most = DOCK_SHAPES[row.facility]
        if row.docks % together or row.docks > most:
            cause = f"{row.facility} needs a multiple of {together} docks, and at most {most}."
            raise PackError("docks", number, cause)


COMPONENTS = PackSlot(
    name="components",
    label="Components",
    folder=Path(__file__).parent / "data",
    provenance="The numbers of docks for two and three players are not in the rulebook. They are "
    "model-labelled, from the official app and the 2010 rules. All other figures are the "
    "rulebook's.",
    validate=read_components,
)

"""The rows of the `components` pack, and how a table is read."""

from collections.abc import Callable, Hashable, Iterable
from typing import Annotated, TypeVar

import msgspec

from gameengine.core.packs import Pack, PackError
from gameengine.games.alien_frontiers.state import Goods

_Amount = Annotated[int, msgspec.Meta(ge=0, le=8)]
_Count = Annotated[int, msgspec.Meta(ge=1, le=9)]
_OneAtMost = Annotated[int, msgspec.Meta(ge=0, le=1)]
_BeltDocks = Annotated[int, msgspec.Meta(ge=0, le=3)]


class Row(msgspec.Struct, frozen=True):
    source: str


class Docks(Row, frozen=True):
    facility: str
    players: int
    docks: _Count


class Colonies(Row, frozen=True):
    players: int
    colonies: _Count
    long_game: _Count


class Seat(Row, frozen=True):
    seat: int
    fuel: _Amount
    ore: _Amount


class Price(Row, frozen=True):
    item: str
    fuel: _Amount
    ore: _Amount


class Tech(Row, frozen=True):
    card: str
    copies: _Amount
    fuel: _Amount
    points: _Amount


class MoreTech(Tech, frozen=True):
    # What lies on a card is stored under its name, so there cannot be two.
    copies: _OneAtMost
    expansion: str
    needs: str = ""


class Asteroid(Tech, frozen=True):
    # N is a Navigation value, a digit that value, A the Raider roll; = makes the ships equal.
    claim: Annotated[str, msgspec.Meta(pattern=r"^(N = N( = N)?|[N1-6]( [N1-6]){0,2})( A)?$")]
    hold: bool
    ore: _Amount
    gain_fuel: _Amount
    gain_ore: _Amount
    blank_fuel: _Amount
    blank_ore: _Amount
    needs: str = ""

    @property
    def price(self) -> Goods:
        return Goods(self.fuel, self.ore)

    @property
    def gain(self) -> Goods:
        return Goods(self.gain_fuel, self.gain_ore)

    @property
    def blank(self) -> Goods:
        return Goods(self.blank_fuel, self.blank_ore)

    @property
    def ships(self) -> list[str]:
        return [sign for sign in self.claim.split() if sign not in "A="]


class BeltPosition(Row, frozen=True):
    position: int
    navigation: Annotated[str, msgspec.Meta(pattern=r"^[1-6]( [1-6]){0,2}$")]
    docks_for_2: _BeltDocks
    docks_for_3: _BeltDocks
    docks_for_4: _BeltDocks
    docks_for_more: _BeltDocks

    def docks(self, players: int) -> int:
        few = {2: self.docks_for_2, 3: self.docks_for_3, 4: self.docks_for_4}
        return few.get(players, self.docks_for_more)


class Die(Row, frozen=True):
    die: str
    raider_faces: Annotated[int, msgspec.Meta(ge=0, le=6)]


class Faction(Row, frozen=True):
    faction: str
    # What its facility costs, beside the owner's fee.
    fuel: _Amount
    needs: str = ""


class Agenda(Row, frozen=True):
    agenda: str
    copies: _OneAtMost
    needs: str = ""


_Key = TypeVar("_Key", bound=Hashable)
_RowType = TypeVar("_RowType", bound=Row)


def read_table(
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

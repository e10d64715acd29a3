"""Component data. A pack is a set of tables, shipped and edited as CSV files."""

import csv
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from gameengine.core.formats import digest

STANDARD = "standard"
_Row = TypeVar("_Row", bound=msgspec.Struct)
_ERROR_PATH = re.compile(r"(.*?)(?: - at `\$\.(\w+).*`)?$", re.DOTALL)


class PackError(ValueError):
    def __init__(self, table: str, row: int | None, cause: str) -> None:
        """`row` is the number that a spreadsheet shows."""
        super().__init__(f"{table}.csv{f', row {row}' if row else ''}: {cause}")


class Sheet(msgspec.Struct, frozen=True):
    columns: list[str]
    rows: list[list[str]]
    # Where each row stood in its file, if that is not right under the header.
    row_numbers: list[int] = []


class Pack(msgspec.Struct, frozen=True):
    # The version of its slot's tables, for `PackSlot.upgrades`.
    version: int
    tables: dict[str, Sheet]

    def digest(self) -> str:
        return digest(msgspec.json.encode(self))

    def read(self, table: str, row_type: type[_Row]) -> list[tuple[int, _Row]]:
        """Typed rows with their numbers. An empty cell takes its field's default."""
        if table not in self.tables:
            raise PackError(table, None, "this file is missing.")
        sheet = self.tables[table]
        numbers = sheet.row_numbers or range(2, len(sheet.rows) + 2)
        return [
            (number, _convert(table, number, dict(zip(sheet.columns, row, strict=True)), row_type))
            for number, row in zip(numbers, sheet.rows, strict=True)
        ]


@dataclass(frozen=True)
class PackSlot:
    """A kind of pack that a game needs. It is also the option that chooses among such packs."""

    name: str
    label: str
    # The CSV files of the standard pack.
    folder: Path
    # Says plainly which of the standard pack's figures are not the printed ones.
    provenance: str
    # Raises `PackError` unless a game could be played with the pack.
    validate: Callable[[Pack], object]
    # `upgrades[n]` turns a pack of version n + 1 into version n + 2.
    upgrades: tuple[Callable[[Pack], Pack], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def standard(self) -> Pack:
        return _shipped(self.folder, self.version)

    def current(self, pack: Pack) -> Pack:
        if pack.version > self.version:
            raise PackError("pack", None, "a newer pbem made this pack. Upgrade pbem to open it.")
        for upgrade in self.upgrades[pack.version - 1 :]:
            pack = upgrade(pack)
        return pack


Packs = Mapping[str, Pack]


@cache
def _shipped(folder: Path, version: int) -> Pack:
    tables = {}
    for path in sorted(folder.glob("*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            columns, *rows = csv.reader(file)
        tables[path.stem] = Sheet(columns, rows)
    return Pack(version, tables)


def _convert(table: str, number: int, cells: dict[str, str], row_type: type[_Row]) -> _Row:
    filled = {column: cell for column, cell in cells.items() if cell != ""}
    try:
        return msgspec.convert(filled, row_type, strict=False)
    except msgspec.ValidationError as error:
        found = _ERROR_PATH.match(str(error))
        assert found is not None
        cause, column = found.groups()
        where = f"column {column} holds {cells.get(column, '')!r}: " if column else ""
        raise PackError(table, number, where + cause) from None

"""Packs as CSV files, written for a spreadsheet and read as spreadsheets save them."""

import csv
import io
import re
from pathlib import Path

from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.core.words import join_with
from pbem.mail.reading import decode_text
from pbem.problems import Problem

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_A_HEADER = 20
# A spreadsheet would turn these into a date, a sum or a formula, unless they are marked as text.
_MANGLED = re.compile(r"(?:\d+ )?\d+[/:-]\d+|[=+@].*|-\D.*|0\d+", re.DOTALL)
_MARKED_AS_TEXT = re.compile(r'="(.*)"', re.DOTALL)
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def write_pack(pack: Pack, folder: Path) -> list[Path]:
    paths = [folder / f"{table}.csv" for table in pack.tables]
    if taken := [path for path in paths if path.exists()]:
        raise Problem(f"{taken[0]} exists, and may hold your corrections. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, sheet in zip(paths, pack.tables.values(), strict=True):
        # Excel needs the byte order mark to read UTF-8.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows([sheet.columns, *(map(_as_text, r) for r in sheet.rows)])
    return paths


def read_pack(paths: list[Path], base: Pack) -> Pack:
    """`base`, with the tables that these files and folders hold in place of its own."""
    files = [file for path in paths for file in _csv_files(path)]
    tables = dict(base.tables)
    for file in files:
        table = file.stem.lower()
        if table not in base.tables:
            known = join_with([f"{name}.csv" for name in base.tables])
            raise Problem(f"{file.name} is not a file of this pack, which has {known}.")
        tables[table] = read_sheet(table, file.read_bytes(), base.tables[table].columns)
    return Pack(base.version, tables)


def read_sheet(table: str, data: bytes, columns: list[str]) -> Sheet:
    if data.startswith(_WORKBOOKS):
        raise PackError(table, None, "this is a workbook. Save it as CSV.")
    separator, rows, header_at = _find_header(table, decode_text(data), columns)
    header = [_column_name(cell) for cell in rows[header_at]]
    _check_header(table, header_at + 1, header, columns)
    kept, numbers = [], []
    for number, row in enumerate(rows[header_at + 1 :], start=header_at + 2):
        cells = [_cell(cell, separator) for cell in row]
        if any(cell for index, cell in enumerate(cells) if not "".join(header[index : index + 1])):
            raise PackError(table, number, "a cell lies outside the columns of the header.")
        if any(cells):
            by_name = dict(zip(header, cells, strict=False))
            kept.append([by_name.get(_column_name(column), "") for column in columns])
            numbers.append(number)
    is_dense = numbers == list(range(2, len(numbers) + 2))
    return Sheet(columns, kept, [] if is_dense else numbers)


def _csv_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [
        f for f in sorted(path.iterdir()) if f.suffix.lower() == ".csv" and f.name[0] not in ".~"
    ]
    if not files:
        raise Problem(f"{path} holds no CSV file.")
    return files


def _find_header(table: str, text: str, columns: list[str]) -> tuple[str, list[list[str]], int]:
    """The separator and row that give the most of the expected columns."""
    wanted, best = set(map(_column_name, columns)), (0, ",", list[list[str]](), 0)
    for separator in _SEPARATORS:
        try:
            lines = io.StringIO(text, newline=None)
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise PackError(table, None, f"it cannot be read as CSV: {error}.") from None
        for index, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
            if (found := len(wanted & set(map(_column_name, row)))) > best[0]:
                best = (found, separator, rows, index)
    if not best[0]:
        raise PackError(table, None, f"no row names its columns: {', '.join(columns)}.")
    return best[1:]


def _check_header(table: str, number: int, header: list[str], columns: list[str]) -> None:
    wanted = list(map(_column_name, columns))
    for name in filter(None, header):
        if name not in wanted:
            raise PackError(
                table, number, f"there is no column {name!r}. Use {', '.join(columns)}."
            )
        if header.count(name) > 1:
            raise PackError(table, number, f"the column {name} is there twice.")
    if missing := [name for name in wanted if name not in header]:
        raise PackError(table, number, f"the column {missing[0]} is missing.")


def _column_name(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _as_text(cell: str) -> str:
    return '="' + cell.replace('"', '""') + '"' if _MANGLED.fullmatch(cell) else cell


def _cell(saved: str, separator: str) -> str:
    cell = " ".join(saved.split())
    if marked := _MARKED_AS_TEXT.fullmatch(cell):
        return marked[1].replace('""', '"')
    if separator == ";" and _DECIMAL_COMMA.fullmatch(cell):
        return cell.replace(",", ".")
    return cell.lower() if cell in ("TRUE", "FALSE") else cell

"""Reads a roster from CSV or a workbook, as people save them."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass

from python_calamine import CalamineError, CalamineWorkbook

from pbem.accounts.people import read_email, read_name
from pbem.mail.reading import decode_text
from pbem.problems import Problem

MOST_ROWS = 2000
LARGEST_FILE = 2_000_000
_LARGEST_UNPACKED = 20_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ROWS_ABOVE_A_HEADER = 20
_HEADINGS = {
    "email": re.compile(r"(?:player |your )?(?:e ?)?(?:mail(?: ?add?resse?)?|address)s?"),
    "name": re.compile(r"(?:player |display |full |first |nick|your )?name|player"),
    "division": re.compile(r"div(?:ision)?|tier"),
}
_NAMED_ADDRESS = re.compile(r'"?(.*?)"?\s*<(.+)>')
_Sheet = list[list[str]]


@dataclass(frozen=True)
class Row:
    # As a spreadsheet numbers it.
    number: int
    email: str
    name: str = ""
    division: int = 0
    fault: str = ""


def read_roster(data: bytes) -> list[Row]:
    if len(data) > LARGEST_FILE:
        raise Problem(f"A roster can have up to {LARGEST_FILE // 1_000_000} MB.")
    sheets = _workbook(data) if data.startswith(_WORKBOOKS) else _separated(decode_text(data))
    sheet = max(sheets, key=_promise, default=[])
    if not any("@" in cell for row in sheet for cell in row):
        raise Problem("I found no email address in this file. Give each player a row with one.")
    first, columns = _header(sheet) or _guess_columns(sheet)
    filled = [(n, cells) for n, cells in enumerate(sheet[first:], start=first + 1) if any(cells)]
    if len(filled) > MOST_ROWS:
        raise Problem(f"A roster can have {MOST_ROWS:,} rows, and this one has {len(filled):,}.")
    seen: dict[str, int] = {}
    return [_row(number, cells, columns, seen) for number, cells in filled]


def _workbook(data: bytes) -> list[_Sheet]:
    try:
        if data.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
                raise Problem("This workbook is too large. Save the roster's sheet alone.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        return [_tidy(sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except (CalamineError, zipfile.BadZipFile):
        raise Problem("This workbook is damaged or has a password. Save it as CSV.") from None


def _separated(text: str) -> list[_Sheet]:
    try:
        return [
            _tidy(csv.reader(io.StringIO(text, newline=None), delimiter=d, skipinitialspace=True))
            for d in ",;\t|"
        ]
    except csv.Error as error:
        raise Problem(f"This file cannot be read as CSV: {error}.") from None


def _tidy(rows: Iterable[Iterable[object]]) -> _Sheet:
    def text(cell: object) -> str:
        whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
        return " ".join(str(whole).replace("\u200b", "").split())

    return [[text(cell) for cell in row] for row in rows]


def _promise(sheet: _Sheet) -> tuple[int, int]:
    """How many cells are just an address, and how many columns have a heading."""
    addresses = sum(
        bool(re.fullmatch(r"(?:[^@]*<)?[^\s,;|]+@[^\s,;|]+", c)) for r in sheet for c in r
    )
    return addresses, len((_header(sheet) or (0, {}))[1])


def _header(sheet: _Sheet) -> tuple[int, dict[str, int]] | None:
    for index, row in enumerate(sheet[:_ROWS_ABOVE_A_HEADER]):
        words = [" ".join(re.findall(r"[a-z@]+", cell.lower())) for cell in row]
        columns = {
            name: column
            for column, word in reversed(list(enumerate(words)))
            for name, heading in _HEADINGS.items()
            if heading.fullmatch(word)
        }
        if "email" in columns:
            return index + 1, columns
    return None


def _guess_columns(sheet: _Sheet) -> tuple[int, dict[str, int]]:
    """With no header, the roster starts at the first address, and a name stands beside it."""
    first = next(index for index, row in enumerate(sheet) if any("@" in cell for cell in row))
    columns = {"email": next(n for n, cell in enumerate(sheet[first]) if "@" in cell)}
    names = [
        n for n, cell in enumerate(sheet[first]) if "@" not in cell and re.search(r"[^\W\d]", cell)
    ]
    return first, columns | ({"name": names[0]} if names else {})


def _row(number: int, cells: list[str], columns: dict[str, int], seen: dict[str, int]) -> Row:
    typed = {name: "".join(cells[column : column + 1]) for name, column in columns.items()}
    email, name = typed["email"].removeprefix("mailto:"), typed.get("name", "")
    if named := _NAMED_ADDRESS.fullmatch(email):
        name, email = name or named[1], named[2]
    try:
        if not email:
            raise Problem("It has no address.")
        email = read_email(email)
        if email in seen:
            raise Problem(f"Row {seen[email]} has the same address.")
        row = Row(number, email, name and read_name(name), _division(typed.get("division", "")))
    except Problem as problem:
        return Row(number, email, name, fault=str(problem))
    seen[email] = number
    return row


def _division(typed: str) -> int:
    if typed and not re.fullmatch(r"[1-9]\d{0,2}(?:[.,]0+)?", typed):
        raise Problem(f"A division is a number from 1 up, not {typed!r}.")
    return int(re.split("[.,]", typed)[0] or 0)

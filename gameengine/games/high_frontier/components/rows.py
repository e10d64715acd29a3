"""Reads a table's rows, with cells that hold lists and fractions."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from gameengine.core.packs import Pack, PackError
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import Row, Source

_Row = TypeVar("_Row", bound=Row)
# Spreadsheets turn 1/3 into a date, so the tables hold decimals. This reads 0.333 as a third.
_FINEST_PART = 20


def read_rows(pack: Pack, table: str, row_type: type[_Row]) -> Iterator[tuple[int, _Row]]:
    """Each row with the number that a spreadsheet shows. An empty cell takes its default."""
    if table not in pack.tables:
        raise PackError(table, None, "this file is missing.")
    sheet, fields = pack.tables[table], _fields(row_type)
    for column in sheet.columns:
        if column not in fields:
            raise PackError(table, 1, f"there is no column {column!r}.")
    numbers = sheet.row_numbers or range(2, len(sheet.rows) + 2)
    for number, cells in zip(numbers, sheet.rows, strict=True):
        try:
            row = _row(row_type, dict(zip(sheet.columns, cells, strict=True)))
        except ValueError as error:
            raise PackError(table, number, str(error)) from None
        yield number, row


def read_keyed(
    pack: Pack, table: str, row_type: type[_Row], key: Callable[[_Row], str]
) -> dict[str, tuple[int, _Row]]:
    rows: dict[str, tuple[int, _Row]] = {}
    for number, row in read_rows(pack, table, row_type):
        if key(row) in rows:
            raise PackError(table, number, f"{key(row)!r} is in row {rows[key(row)][0]} already.")
        rows[key(row)] = number, row
    return rows


@cache
def _fields(row_type: type[Row]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(row_type)}


def _row(row_type: type[_Row], cells: dict[str, str]) -> _Row:
    fields, values = _fields(row_type), {}
    for column, field in fields.items():
        if cell := cells.get(column, "").strip():
            try:
                values[column] = _value(cell, field.type)
            except ValueError as error:
                raise ValueError(f"column {column} holds {cell!r}: {error}") from None
        elif field.required:
            raise ValueError(f"column {column} is empty.")
    row = row_type(**values)
    for mark in row.sources:
        column, _, source = mark.partition("=")
        if column not in fields or source not in get_args(Source):
            raise ValueError(
                f"column sources holds {mark!r}: write a column and its source, as in 'size=3e'."
            )
    return row


def _value(cell: str, kind: Any, separator: str = ";") -> Any:
    if get_origin(kind) is tuple:
        parts = filter(None, map(str.strip, cell.split(separator)))
        return tuple(_value(part, get_args(kind)[0], " or ") for part in parts)
    if kind is Fraction:
        return _fraction(cell)
    if (words := _allowed_words(kind)) and cell not in words:
        raise ValueError(f"it must be {join_with(words, 'or')}.")
    try:
        return msgspec.convert(cell, kind, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None


def _allowed_words(kind: Any) -> list[str]:
    if get_origin(kind) is Literal:
        return [word for word in get_args(kind) if word]
    return [word for part in get_args(kind) for word in _allowed_words(part)]


def _fraction(cell: str) -> Fraction:
    try:
        typed = Fraction(cell.replace(",", ".")) if "e" not in cell.lower() else Fraction(-1)
    except (ValueError, ZeroDivisionError):
        typed = Fraction(-1)
    value = typed.limit_denominator(_FINEST_PART)
    if not 0 <= typed <= 99 or abs(value - typed) > Fraction(1, 250):
        raise ValueError("it must be a number from 0 to 99, such as 2, 0.5 or 1/3.")
    return value

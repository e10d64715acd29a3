"""Pages to look things up in, made from a game's own data."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gameengine.core.packs import Packs, Sheet

# Ids join tables to one another, and mean nothing to a reader who has the name.
_ID, _NAME = "id", "name"


@dataclass(frozen=True)
class ReferencePage:
    # Lower-case letters and hyphens; it is part of the page's address.
    name: str
    title: str
    # The slot of the pack that the figures come from.
    pack: str
    # The first column says what a row is about.
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def pages_from_tables(packs: Packs) -> list[ReferencePage]:
    uses = Counter(table for pack in packs.values() for table in pack.tables)
    return [
        page_from_table(f"{slot} {table}" if uses[table] > 1 else table, slot, sheet)
        for slot, pack in packs.items()
        for table, sheet in pack.tables.items()
    ]


def pages_named(titles: Mapping[str, str]) -> Callable[[Packs], list[ReferencePage]]:
    """For a game that shows only some of its tables, each under a title of its own."""

    def pages(packs: Packs) -> list[ReferencePage]:
        return [
            page_from_table(title, slot, pack.tables[table])
            for table, title in titles.items()
            for slot, pack in packs.items()
            if table in pack.tables
        ]

    return pages


def page_from_table(title: str, slot: str, sheet: Sheet) -> ReferencePage:
    """Leaves out the columns that are empty, and puts the name first."""
    columns = sheet.columns
    shown = [n for n in range(len(columns)) if any(row[n] for row in sheet.rows)]
    if _NAME in columns:
        shown = sorted((n for n in shown if columns[n] != _ID), key=lambda n: columns[n] != _NAME)
    words = title.replace("_", " ").lower()
    return ReferencePage(
        "-".join(words.split()),
        words.capitalize(),
        slot,
        tuple(columns[n].replace("_", " ") for n in shown),
        tuple(tuple(row[n] for n in shown) for row in sheet.rows),
    )

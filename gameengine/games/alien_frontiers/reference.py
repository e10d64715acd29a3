"""The site's pages of cards, factions and agendas: the catalogue's words with a pack's figures."""

from collections.abc import Iterable

from gameengine.core.packs import Packs
from gameengine.core.reference import ReferencePage, page_from_table
from gameengine.games.alien_frontiers.card_text import with_figures
from gameengine.games.alien_frontiers.catalogue import (
    AGENDAS,
    ALL_CARDS,
    EXPANSIONS,
    FACTIONS,
    FIELDS,
    LANDS,
    NAMES,
)
from gameengine.games.alien_frontiers.components import COMPONENTS, read_components
from gameengine.games.alien_frontiers.tables import Asteroid


def pages(packs: Packs) -> list[ReferencePage]:
    pack = packs[COMPONENTS.name]
    every = read_components(pack, expansions=EXPANSIONS)

    def page(title: str, columns: str, rows: Iterable[tuple[object, ...]]) -> ReferencePage:
        cells = tuple(tuple(str(cell).replace("`", "") for cell in row) for row in rows)
        return ReferencePage(
            title.lower(), title, COMPONENTS.name, tuple(columns.split(", ")), cells
        )

    def card(key: str) -> tuple[str, str, str, int]:
        entry, row = ALL_CARDS[key], every.cards[key]
        return (
            entry.name,
            with_figures(entry.effect, row),
            with_figures(entry.discard, row),
            row.copies,
        )

    figures = ("docks", "belt", "dice", "prices", "colonies", "seats")
    return [
        page(
            "Tech",
            "name, power, discard to, copies, expansion, source",
            (
                (*card(key), getattr(row, "expansion", ""), row.source)
                for key, row in every.tech.items()
            ),
        ),
        page("Territories", "name, bonus", (entry[:2] for entry in (LANDS | FIELDS).values())),
        page(
            "Factions",
            "name, benefit, a ship at its facility, fuel beside the fee, source",
            ((*FACTIONS[key][:3], row.fuel, row.source) for key, row in every.factions.items()),
        ),
        page(
            "Agendas",
            "name, during the game, at the end, needs, source",
            (
                (*AGENDAS[key][:3], NAMES.get(row.needs, row.needs), row.source)
                for key, row in every.agendas.items()
            ),
        ),
        page(
            "Asteroids",
            "name, power, discard to, copies, claim, waits a turn, source",
            (
                (*card(key), _claim(row), "yes" if row.hold else "no", row.source)
                for key, row in every.asteroids.items()
            ),
        ),
        *(page_from_table(table, COMPONENTS.name, pack.tables[table]) for table in figures),
    ]


def _claim(row: Asteroid) -> str:
    words = {"N": "Navigation value", "A": "Raider", "=": "equal"}
    return " + ".join(words.get(sign, sign) for sign in row.claim.split()).replace(
        "equal +", "equal"
    )

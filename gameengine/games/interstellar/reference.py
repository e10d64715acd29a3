"""The site's pages to look things up in."""

from gameengine.core.packs import Packs
from gameengine.core.reference import ReferencePage, page_from_table
from gameengine.games.interstellar import wording
from gameengine.games.interstellar.components import COMPONENTS, Components

_AS_THEY_ARE = {
    "rolls": "Roll tables",
    "ages": "Fertility and survival",
    "sites": "Planets",
    "air_chits": "Air chits",
    "water_chits": "Water chits",
    "victory": "Victory levels",
}


def pages(packs: Packs) -> list[ReferencePage]:
    pack = packs[COMPONENTS.name]
    parts = Components(pack)

    def page(title: str, columns: str, rows: list[tuple[str, ...]]) -> ReferencePage:
        key = title.lower().replace(" ", "-")
        return ReferencePage(key, title, COMPONENTS.name, tuple(columns.split()), tuple(rows))

    cards = [
        (
            *(card.name, card.shape, wording.card_text(parts, card), card.research),
            *(
                ", ".join(wording.card_marks(card)),
                f"{card.points_x} / {card.points_o}",
                card.source,
            ),
        )
        for card in parts.cards.values()
    ]
    tasks = [
        (row.name, row.blueprint, row.side, wording.doing(parts, row.effect, row.needs), row.source)
        for rows in parts.tasks.values()
        for row in rows
    ]
    cyborgs = [
        (
            row.name,
            row.ideology,
            row.sex,
            f"{row.wisdom}: {wording.doing(parts, row.effect)}",
            row.source,
        )
        for row in parts.cyborgs.values()
    ]
    data = [(r.name, wording.doing(parts, r.effect), r.source) for r in parts.earth_data.values()]
    risks = [
        (f"{row.risk} {row.roll}", wording.doing(parts, row.effect) or "no harm", row.source)
        for row in parts.plasma.values()
    ]
    return [
        page("Workcells", "name shape success research icons points source", [*cards]),
        page("Tasks", "name blueprint side task source", [*tasks]),
        page("Cyborgs", "name ideology sex wisdom source", [*cyborgs]),
        page("Earth Data", "name effect source", [*data]),
        page("Plasma Risks", "roll result source", [*risks]),
        *(
            page_from_table(title, COMPONENTS.name, pack.tables[t])
            for t, title in _AS_THEY_ARE.items()
        ),
    ]

"""The glory and venture cards as W7 changes them."""

from dataclasses import replace
from functools import lru_cache

from msgspec.structs import replace as changed

from gameengine.games.high_frontier.components.model import Achievement, Components, DoubleSide
from gameengine.games.high_frontier.context import Context

MESSENGER, GOD_OF_WAR, DOOMSAYER = "messenger-of-the-gods", "god-of-war", "doomsayer-of-the-gods"
KING, FATHER_SKY, HEROISM = "king-of-the-gods", "father-sky", "heroism"
APPLES, LIFE, OCEAN = "golden-apples-of-the-sun", "search-for-et-life", "submersible-prospectors"
CUDOS, SAVING, DIASPORA = "search-for-cudos", "saving-the-earth", "outer-diaspora"
RARE_MATERIALS, HELIUM = "space-3d-printing", "space-pharmacy"
MASS_BEAMING, AGRICULTURE = "space-tourism", "space-elevator"
# No basic rule knows this goal, so only this module awards a glory.
EXPEDITION = "expedition"

SIDES = (
    MESSENGER, GOD_OF_WAR, DOOMSAYER, KING, FATHER_SKY, HEROISM,
    APPLES, LIFE, OCEAN, CUDOS, SAVING, DIASPORA,
    RARE_MATERIALS, HELIUM, MASS_BEAMING, AGRICULTURE,
)  # fmt: skip


@lru_cache(maxsize=8)
def with_both_sides(standard: Components) -> Components:
    sides = standard.achievements
    altered = {key: _altered(sides[key], standard.double_sides[key]) for key in SIDES}
    return replace(standard, achievements={**sides, **altered})


def _altered(side: Achievement, row: DoubleSide) -> Achievement:
    kept = [column for column in ("name", "vp") if getattr(row, column) in ("", None)]
    return changed(
        side,
        name=row.name or side.name,
        vp=side.vp if row.vp is None else row.vp,
        cost=row.cost,
        goal=side.goal if row.target else EXPEDITION,
        target=row.target,
        count=row.count,
        condition=row.condition,
        ability=row.ability if row.target else f"Reward: {row.ability}",
        source=row.source,
        sources=(*row.sources, *(f"{column}={side.source_of(column)}" for column in kept)),
    )


def bonus(context: Context, seat: int, side: str) -> int:
    """The figure in a side's ability, or 0 for a player who has not won it."""
    is_won = side in context.public.players[seat].achievements
    return context.rules.components.double_sides[side].ability_figure * is_won

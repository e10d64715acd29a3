"""The tables of a hand-over to section Y: from Colonization (Y.1D) or from a colony (Y.7D)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

import msgspec

from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.games.high_frontier.variants.starship.aboard import BREAKTHROUGHS
from gameengine.games.high_frontier.variants.starship.cards import Cards
from gameengine.games.high_frontier.variants.starship.chart import SOL, Chart

_Count = Annotated[int, msgspec.Meta(ge=0, le=9999)]


class Founder(msgspec.Struct, frozen=True):
    """A row of `founders`, one for each seat in turn order. With no engine, it is a quick start."""

    crew: str
    # Face ids, with spaces between.
    engine: str = ""
    cards: str = ""
    beehive: bool = False
    water: _Count = 0
    points: int = 0
    bernals: Annotated[int, msgspec.Meta(ge=0, le=5)] = 0
    cubes: _Count = 0
    futures: _Count = 0
    planet_hunt: bool = False
    star_wisp: bool = False
    footfall: bool = False
    breakthroughs: str = ""
    # Whether its quick start takes up the others' first turn (Y.1G).
    late: bool = False
    start: str = SOL
    # The exit that a starshot has taken already.
    exit: str = ""
    # Whether the crew is Werner, and the cards of his sons (V1).
    werner: bool = False
    sons: str = ""


class Known(msgspec.Struct, frozen=True):
    """A row of `stars`: one that an earlier voyage explored."""

    star: str
    roll: Annotated[int, msgspec.Meta(ge=2, le=12)]
    colony: bool = False


@dataclass(frozen=True)
class Inheritance:
    founders: list[Founder] = field(default_factory=list)
    stars: list[Known] = field(default_factory=list)

    def tables(self) -> Pack:
        return Pack(
            1, {"founders": sheet(Founder, self.founders), "stars": sheet(Known, self.stars)}
        )


def sheet(row_type: type[msgspec.Struct], rows: Sequence[msgspec.Struct]) -> Sheet:
    def cell(value: object) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value)

    cells = [[cell(value) for value in msgspec.structs.astuple(row)] for row in rows]
    return Sheet(list(row_type.__struct_fields__), cells)


def read_inheritance(pack: Pack, cards: Cards, chart: Chart, players: int) -> Inheritance:
    founders, stars = pack.read("founders", Founder), pack.read("stars", Known)
    if len(founders) != players:
        raise PackError("founders", None, f"it has {len(founders)} rows for {players} players.")
    for number, row in founders:
        names = {
            "crew": ([row.crew], cards.crews),
            "engine": (row.engine.split(), cards.engines),
            "card": (row.cards.split(), cards.faces),
            "breakthrough": (row.breakthroughs.split(), BREAKTHROUGHS),
            "star": ([row.start], chart.stars),
            "exit": (row.exit.split(), chart.exits),
        }
        for kind, (given, known) in names.items():
            for name in (name for name in given if name not in known):
                raise PackError("founders", number, f"this game has no {kind} {name!r}.")
    for number, star in stars:
        if star.star not in chart.stars:
            raise PackError("stars", number, f"this game has no star {star.star!r}.")
    return Inheritance([row for _, row in founders], [row for _, row in stars])

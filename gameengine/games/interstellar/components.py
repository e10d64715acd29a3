"""Reads and validates the `components` pack."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from gameengine.core.packs import Pack, PackError, PackSlot
from gameengine.games.interstellar import tables
from gameengine.games.interstellar.catalogue import (
    FEMALE,
    IDEOLOGIES,
    MALE,
    OLDEST,
    POSTHUMAN,
    SHAPES,
    SHIELD,
)
from gameengine.games.interstellar.starmap import StarMap
from gameengine.games.interstellar.tables import Effect, Needs

ACTIONS = frozenset(
    "age augment birth charge claim-nugget domesticate dustbug earth-data explore flip fuel "  # noqa: SIM905
    "hibernate hydrate ignite jettison mod move-workcell outbreak peep pod posthuman radio "
    "research restore slenderize speed stress summon-avatars wisp".split()
)
PASSIVES = frozenset({"mod", "waive"})
HARMS = frozenset({"erode", "lightning", "neutrons", "kill"})
RISKS = ("pod", "flare", "debris", "icebrake", "fryby")
# The rules of the engine and the autopilot speak of these two Tasks.
IGNITION, RECHARGE = "ignition", "recharge"

_WORDS_OF_ORDERS = ("agenda", "pregnancy", "none", "yes", "no", "zeppelin", "forward", "back")

_Row = TypeVar("_Row", bound=tables.Row)


class Components:
    def __init__(self, pack: Pack) -> None:
        self._pack, self.digest = pack, pack.digest()
        self._ids = {POSTHUMAN, *IDEOLOGIES, *SHAPES, *_WORDS_OF_ORDERS}
        # Each text of the pack that holds effects or needs, parsed.
        self.effects: dict[str, tuple[Effect, ...]] = {"": ()}
        self.needs: dict[str, Needs] = {"": Needs()}

        self.figures = self._figures()
        self.fuel_track = self._fuel_track()
        self.market_stress = [row.stress for _, row in pack.read("market", tables.MarketRow)]
        self.mass_steps = [row.tonnes for _, row in pack.read("mass_steps", tables.MassStep)]
        self.levels = [row for _, row in pack.read("victory", tables.Level)]
        self.fuel_points = [row for _, row in pack.read("fuel_points", tables.FuelPoints)]
        rolls = ("isotope", "ubermensch", "red", "yellow")
        self.rolls = self._keyed("rolls", tables.RollRow, lambda row: row.roll, rolls)
        self.ages = self._keyed("ages", tables.AgeRow, lambda row: row.age, range(1, OLDEST + 1))
        self.plasma = self._keyed(
            "plasma", tables.PlasmaRow, lambda r: (r.risk, r.roll), product(RISKS, range(1, 7))
        )
        self.tasks = self._tasks()
        self.cyborgs = self._named("cyborgs", tables.CyborgRow)
        self._keyed(
            "cyborgs",
            tables.CyborgRow,
            lambda row: (row.ideology, row.sex),
            product(IDEOLOGIES, (FEMALE, MALE)),
        )
        self.cards = self._named("workcells", tables.CardRow)
        self.earth_data = self._named("earth_data", tables.DataRow)
        self.air = self._named("air_chits", tables.AirChit)
        self.water = self._named("water_chits", tables.WaterChit)
        self.sites = self._named("sites", tables.Site)
        self.map = StarMap(pack, self._named("places", tables.Place))
        self.sites_at = {
            star: [site for site in self.sites.values() if site.star == star]
            for star in self.map.stars
        }
        self._check_counts()

    def _keyed(
        self,
        table: str,
        row_type: type[_Row],
        key_of: Callable[[_Row], Hashable],
        wanted: Iterable[Hashable] = (),
    ) -> dict[Any, _Row]:
        rows: dict[Any, _Row] = {}
        for number, row in self._pack.read(table, row_type):
            if key_of(row) in rows:
                raise PackError(table, number, f"{key_of(row)!r} is listed twice.")
            rows[key_of(row)] = row
            try:
                self._parse_cells(row)
            except ValueError as error:
                raise PackError(table, number, f"{error}.") from None
        if missing := [key for key in wanted if key not in rows]:
            raise PackError(table, None, f"a row for {missing[0]!r} is missing.")
        return rows

    def _named(self, table: str, row_type: type[_Row]) -> dict[str, _Row]:
        """Orders hold ids of every kind, so no two things share one."""
        rows = self._keyed(table, row_type, lambda row: getattr(row, "id", ""))
        if taken := sorted(self._ids & rows.keys()):
            raise PackError(table, None, f"something else has the id {taken[0]!r}.")
        names = Counter(getattr(row, "name", key).casefold() for key, row in rows.items())
        if twice := [name for name, uses in names.items() if uses > 1]:
            raise PackError(table, None, f"two rows have the name {twice[0]!r}.")
        self._ids |= rows.keys()
        return rows

    def _parse_cells(self, row: tables.Row) -> None:
        needs = getattr(row, "needs", "")
        self.needs[needs] = tables.read_needs(needs)
        for column in ("effect", "effect_o", "passive"):
            text = getattr(row, column, "")
            self.effects[text] = tables.read_effects(text)
            is_passive = column == "passive" or getattr(row, "when", "") == "always"
            allowed = PASSIVES if is_passive else ACTIONS
            allowed = HARMS if isinstance(row, tables.PlasmaRow) else allowed
            for effect in self.effects[text]:
                if effect.op not in allowed:
                    known = ", ".join(sorted(allowed))
                    raise ValueError(f"column {column} takes {known}; not {effect.op!r}")
                if effect.op == "mod" and not effect.stat:
                    raise ValueError("`mod` needs a stat")
                if effect.op in ("birth", "radio") and not effect.source:
                    raise ValueError(f"`{effect.op}` needs a source")

    def _figures(self) -> tables.Figures:
        wanted = tables.Figures.__struct_fields__
        rows = self._keyed("figures", tables.Figure, lambda row: row.figure, wanted)
        try:
            return msgspec.convert({key: row.value for key, row in rows.items()}, tables.Figures)
        except msgspec.ValidationError as error:
            raise PackError("figures", None, f"{error}.") from None

    def _fuel_track(self) -> list[int]:
        starts = (0, self.figures.isotope_fuel, self.figures.ubermensch_fuel)
        return sorted(self._keyed("fuel", tables.FuelStep, lambda row: row.tanks, starts))

    def _tasks(self) -> dict[tuple[str, str], list[tables.TaskRow]]:
        """By Blueprint and side."""
        sides = ("fat", "skinny")
        wanted = [
            *((IGNITION, "engine", side) for side in sides),
            *((RECHARGE, "batteries", side) for side in sides),
        ]
        rows = self._keyed("tasks", tables.TaskRow, lambda r: (r.id, r.blueprint, r.side), wanted)
        for task, blueprint, side in rows:
            if task in (IGNITION, RECHARGE) and (task, blueprint, side) not in wanted:
                raise PackError("tasks", None, f"{task!r} cannot be on the {blueprint}.")
        self._ids |= {row.id for row in rows.values()}
        return {
            (blueprint, side): [row for key, row in rows.items() if key[1:] == (blueprint, side)]
            for blueprint, side in product((*SHAPES, SHIELD), sides)
        }

    def _check_counts(self) -> None:
        if not self.market_stress:
            raise PackError("market", None, "the Market needs a row.")
        if not any(level.wins for level in self.levels):
            raise PackError("victory", None, "one level must win.")
        if len(self.earth_data) < len(IDEOLOGIES):
            raise PackError("earth_data", None, "each of the six Ideologies needs a card.")
        for number, site in self._pack.read("sites", tables.Site):
            if site.star not in self.map.stars:
                raise PackError("sites", number, f"places.csv has no star {site.star!r}.")
        if len(self.water) < len(self.sites):
            raise PackError("water_chits", None, f"the sites need {len(self.sites)} chits.")
        chits = Counter(chit.pile for chit in self.air.values())
        for pile, needed in Counter(site.air for site in self.sites.values() if site.air).items():
            if chits[pile] < needed:
                raise PackError("air_chits", None, f"the sites need {needed} {pile} chits.")


COMPONENTS = PackSlot(
    name="components",
    label="Components",
    folder=Path(__file__).parent / "data",
    provenance="The rulebook does not print the cards, chits, roll tables or star map, so most of "
    "this set is stand-in and model-labelled: all 45 Workcells (17 have real names), the 5 "
    "Agendas, the 12 Wisdoms, 39 of the 40 Planet Chits, the Goo, fertility, survival and Plasma "
    "Risk tables, and most of the map. It fits the rulebook's counts and its example game, but it "
    "is not the printed game. If you own that, correct this pack in a spreadsheet.",
    validate=Components,
)

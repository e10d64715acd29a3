"""What one engine supplies to the search, wherever a move starts."""

from msgspec.structs import replace

from gameengine.games.high_frontier.flight.craft import NO_ENGINE, Engine
from gameengine.games.high_frontier.flight.demands import Demand
from gameengine.games.high_frontier.flight.labels import Rest, Setting, Supply
from gameengine.games.high_frontier.flight.pilot import Pilot, Situation

# Less than any zone's sunlight.
_DARK = -99


class Supplies:
    def __init__(self, pilot: Pilot, engine: Engine, loading: bool) -> None:
        self._pilot, self._engine, self._loading = pilot, engine, loading
        self._kinds: dict[Situation, int] = {}
        self._settings: dict[str, Setting] = {}
        self._outsets: dict[tuple[str, int], tuple[Setting, Demand]] = {}
        self._supplies: dict[tuple[int, Setting], Supply] = {}

    def setting(self, space: str) -> Setting:
        if space not in self._settings:
            engine = self._engine
            zone, perks = self._pilot.situation(engine, space)
            sun = _DARK if zone in engine.dark else self._pilot.sunshine(engine, zone)
            kind = "" if engine.solar or engine.dark else zone, perks
            self._settings[space] = Setting(self._kinds.setdefault(kind, len(self._kinds)), sun)
        return self._settings[space]

    def outset(self, rest: Rest) -> tuple[Setting, Demand]:
        key = rest.space, rest.marks
        if key not in self._outsets:
            demand = rest.pilot.outset(self._engine, rest.space)
            demand = replace(demand, marks=demand.marks | rest.marks)
            self._outsets[key] = self.setting(rest.space), demand
        return self._outsets[key]

    def supply(self, rest: Rest, setting: Setting) -> Supply:
        key = id(rest.pilot), setting
        if key not in self._supplies:
            usable = self._engine is NO_ENGINE or self._engine in rest.pilot.craft.engines
            starts = rest.pilot.starts(self._engine, rest.space) if usable else ()
            self._supplies[key] = Supply.of(starts, self._loading)
        return self._supplies[key]

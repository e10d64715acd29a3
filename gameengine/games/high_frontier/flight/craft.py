"""A spacecraft as flight sees it. These are values, so that they can be the keys of caches."""

from dataclasses import dataclass, replace
from fractions import Fraction

from gameengine.games.high_frontier.flight.frames import FREIGHTER, ROCKET
from gameengine.games.high_frontier.flight.strip import Strip

# A part of net thrust, such as ("powersat", 1).
Term = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Engine:
    """One way to drive a craft: a thrust triangle, with all that modifies it wherever it is."""

    card: str
    name: str
    thrust: int
    # Steps for each burn.
    fuel: Fraction = Fraction(0)
    # The steps that afterburning costs; 0 if it cannot.
    afterburn: int = 0
    afterburn_gain: int = 1
    solar: bool = False
    sail: bool = False
    takes_dirt: bool = False
    modifiers: tuple[Term, ...] = ()


# For the moves that need no thruster (F2).
NO_ENGINE = Engine("", "no thruster", 0)


@dataclass(frozen=True, slots=True)
class Craft:
    engines: tuple[Engine, ...]
    kind: str = ROCKET
    dry: int = 1
    # Its spot on the fuel strip.
    wet: int = 0
    holds_dirt: bool = False
    # The mass of its sails, which an aerobrake tears off; None if it has none.
    sail_mass: int | None = None
    # The sites whose factories would assist it (G3).
    assists: frozenset[str] = frozenset()
    # An aerobrake would leave nothing of it.
    is_all_sails: bool = False

    @property
    def tracks_fuel(self) -> bool:
        return self.kind != FREIGHTER

    def engine(self, card: str) -> Engine | None:
        return next((e for e in (*self.engines, NO_ENGINE) if e.card == card), None)

    def with_tanks(self, strip: Strip, tanks: int) -> "Craft":
        """The same craft with just this much water."""
        return replace(self, wet=strip.refuel(strip.empty(self.dry), tanks), holds_dirt=False)

    def after_burning(self, strip: Strip, steps: int) -> "Craft":
        return replace(self, wet=strip.burn(self.wet, steps))

    def without_sails(self, strip: Strip) -> "Craft":
        dry = max(self.dry - (self.sail_mass or 0), 1)
        engines = tuple(engine for engine in self.engines if not engine.sail)
        wet = strip.adjust(self.wet, self.dry, dry)
        return replace(self, engines=engines, dry=dry, wet=wet, sail_mass=None)

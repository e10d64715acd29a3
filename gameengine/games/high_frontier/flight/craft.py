"""A spacecraft as flight sees it. These are values, so that they can be the keys of caches."""

from dataclasses import dataclass, replace
from fractions import Fraction

from gameengine.games.high_frontier.flight.frames import ROCKET
from gameengine.games.high_frontier.flight.strip import Strip

# A part of net thrust, such as ("powersat", 1).
Term = tuple[str, int]
# A rad-hardness that no radiation reaches.
IMMUNE = 99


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
    # The zones in which it shuts down.
    dark: frozenset[str] = frozenset()
    # The generators and reactors of its chain, and a radiator that its use turns light.
    supports: tuple[str, ...] = ()
    # Its chain is one therm short without an afterburn (O5).
    must_afterburn: bool = False
    # Its use turns a radiator light, and whether it needs that radiator heavy.
    sheds: bool = False
    works_once: bool = False
    needs_isotope: bool = False
    is_starship: bool = False
    # Each belt gives it a free burn.
    rides_belts: bool = False
    # The supports that each take a step of water or isotope as coolant when it starts.
    vents: tuple[str, ...] = ()
    # The TMPs that its afterburn gives on top of its thrust.
    sprint: int = 0
    # The first pivot that it pays for in a move takes one burn.
    pivots_easily: bool = False
    # The zones whose solar modifier is not the board's for it.
    sunlight: tuple[Term, ...] = ()

    def start_cost(self, afterburn: bool) -> int:
        return self.afterburn * afterburn + len(self.vents)


# For the moves that need no thruster (F2).
NO_ENGINE = Engine("", "no thruster", 0)


@dataclass(frozen=True, slots=True)
class Perk:
    """What a move gains if it starts in one of these spaces."""

    name: str
    spaces: frozenset[str]
    thrust: int = 0
    tmps: int = 0
    pivots: int = 0
    # The only thruster that gains it, if there is just one.
    card: str = ""
    # Only an engine with one of these supports gains it, if any are named.
    supports: frozenset[str] = frozenset()

    def serves(self, engine: Engine, space: str) -> bool:
        fits = not self.supports or not self.supports.isdisjoint(engine.supports)
        return space in self.spaces and self.card in ("", engine.card) and fits


@dataclass(frozen=True, slots=True)
class Ban:
    """Spaces that a craft may not enter. The reason is a sentence."""

    spaces: frozenset[str]
    reason: str
    rule: str


@dataclass(frozen=True, slots=True)
class Craft:
    engines: tuple[Engine, ...]
    # As a sentence names it.
    name: str = ROCKET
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
    tracks_fuel: bool = True
    may_dump: bool = True
    # Why each thruster that is on board, and is no engine, does not work.
    faults: tuple[str, ...] = ()

    # The rest counts only in Colonization.
    holds_isotope: bool = False
    # Each thrust triangle on board, working or not, and with no supports (ref H2.6).
    thrusters: tuple[Engine, ...] = ()
    # The least rad-hardness on board.
    hardness: int = IMMUNE
    free_pivots: int = 0
    # Whether a synodic site is open to it a year before and after its sector, too.
    stretches_seasons: bool = False
    # The greatest size of site for which it needs neither thrust nor a factory.
    lands_freely: int = 0
    # The spaces where it makes no roll.
    spared: frozenset[str] = frozenset()
    perks: tuple[Perk, ...] = ()
    bans: tuple[Ban, ...] = ()
    # The mass that it loses when an engine that `sheds` has been used.
    shed_mass: int = 0

    def engine(
        self, card: str, supports: tuple[str, ...] = (), vents: tuple[str, ...] = ()
    ) -> Engine | None:
        """With another chain, if that one is gone."""
        found = [engine for engine in (*self.engines, NO_ENGINE) if engine.card == card]
        return min(found, key=lambda e: (e.supports != supports, e.vents != vents), default=None)

    def with_tanks(self, strip: Strip, tanks: int) -> "Craft":
        """The same craft with just this much of a fuel that all its engines burn."""
        wet = strip.refuel(strip.empty(self.dry), tanks)
        isotope = any(engine.needs_isotope for engine in self.engines)
        return replace(self, wet=wet, holds_dirt=False, holds_isotope=isotope)

    def after_burning(self, strip: Strip, steps: int) -> "Craft":
        return replace(self, wet=strip.burn(self.wet, steps))

    def without_sails(self, strip: Strip) -> "Craft":
        engines = tuple(engine for engine in self.engines if not engine.sail)
        thrusters = tuple(thruster for thruster in self.thrusters if not thruster.sail)
        lighter = self._lighter(strip, self.sail_mass or 0)
        return replace(lighter, engines=engines, thrusters=thrusters, sail_mass=None)

    def after_shedding(self, strip: Strip) -> "Craft":
        engines = tuple(engine for engine in self.engines if not engine.works_once)
        return replace(self._lighter(strip, self.shed_mass), engines=engines, shed_mass=0)

    def _lighter(self, strip: Strip, mass: int) -> "Craft":
        dry = max(self.dry - mass, 1)
        return replace(self, dry=dry, wet=strip.adjust(self.wet, self.dry, dry))

"""The components as the rules read them. A class's fields are the columns of its table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

import msgspec

from gameengine.games.high_frontier.board.model import space_id

Source = Literal["3e", "4e", "derived", "stand-in"]
Letter = Literal["C", "S", "M", "V", "D"]
SiteKind = Literal["C", "S", "M", "V", "D", "aerostat", "push", "astrobiology"]
Colour = Literal["white", "orange", "green", "red", "purple"]
Sector = Literal["blue", "yellow", "red"]
DeckName = Literal[
    "crew", "thruster", "robonaut", "refinery", "generator", "reactor", "radiator", "freighter",
    "gw-thruster", "bernal", "colonist", "glory", "venture",
]  # fmt: skip
Platform = Literal["missile", "raygun", "buggy"]
Support = Literal["electric", "pulsed", "neutron", "burst", "exotic"]
Goal = Literal[
    "hold claims", "land on body", "land on science", "land from zone", "lose a human",
    "land on tno claim", "leave refineries", "find life", "find an ocean", "colonize zones",
]  # fmt: skip
Id = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Figure = Annotated[int, msgspec.Meta(ge=0, le=99)]
Mass = Annotated[int, msgspec.Meta(ge=0, le=23)]
Change = Annotated[int, msgspec.Meta(ge=-20, le=20)]
Drops = Annotated[int, msgspec.Meta(ge=0, le=4)]

CREW, THRUSTER, ROBONAUT, REFINERY = "crew", "thruster", "robonaut", "refinery"
GENERATOR, REACTOR, RADIATOR, GW_THRUSTER = "generator", "reactor", "radiator", "gw-thruster"
COLONIST = "colonist"
GLORY, VENTURE = "glory", "venture"
WHITE, BLACK = "white", "black"
RAYGUN, BUGGY = "raygun", "buggy"
# No pack has the last letter. Only a rule gives it to sites and cards.
HELIUM = "H"
LETTERS = ("C", "S", "M", "V", "D", HELIUM)


class Row(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    source: Source
    # The figures whose source is not the row's, each as "column=source".
    sources: tuple[str, ...] = ()
    cite: tuple[str, ...] = ()
    note: str = ""

    def source_of(self, column: str) -> str:
        return dict(mark.split("=") for mark in self.sources).get(column, self.source)


class Card(Row, frozen=True):
    """What both faces of a card share."""

    id: Id
    deck: DeckName
    spectral: Letter | None = None
    helium: bool = False
    faction: Colour | None = None
    human: bool = False
    promotion: str = ""
    home_orbit: str = ""


class FaceRow(Row, frozen=True):
    id: Id
    card: str
    side: Literal["white", "black", "purple", "legacy", "radical"]
    name: str
    basic_mass: Mass | None = None
    # With the Support module.
    mass: Mass = 0
    rad_hard: Figure = 0
    thrust: Figure | None = None
    fuel: Fraction = Fraction(0)
    fuel_type: Literal["", "dirt", "water", "isotope"] = ""
    # The steps of fuel that it costs, or 0 if the card cannot afterburn.
    afterburn: Figure = 0
    afterburn_gain: Figure = 1
    solar: bool = False
    push: bool = False
    sail: bool = False
    isru: Drops | None = None
    platforms: tuple[Platform, ...] = ()
    scoop: bool = False
    privileges: tuple[str, ...] = ()
    ability: str = ""
    # The figure in its ability, which the rules read from here.
    ability_figure: Figure = 0
    # Each support that it needs, as the types that would do.
    requires: tuple[tuple[Support, ...], ...] = ()
    provides: tuple[Support, ...] = ()
    therms: Figure = 0
    thrust_mod: Change | None = None
    fuel_factor: Fraction = Fraction(1)
    open_cycle: bool = False
    light_mass: Mass = 0
    light_rad_hard: Figure = 0
    light_cools: Figure = 0
    heavy_mass: Mass = 0
    heavy_rad_hard: Figure = 0
    heavy_cools: Figure = 0
    load_limit: Figure = 0
    factory_loading_only: bool = False
    free_pivots: Figure = 0
    specialties: tuple[Literal["engineering", "science", "finance"], ...] = ()
    loyalty: Colour | Literal["robot"] | None = None
    votes: Figure = 0
    future: str = ""
    starship_thrust: Figure | None = None
    starship_fuel: Fraction = Fraction(0)
    beehive: bool = False
    badges: Figure = 0
    biotech: bool = False
    brakes: tuple[Literal["drogue", "scoop", "mag-sail", "surfer", "beam-core"], ...] = ()
    ability_in_y: str = ""


class Face(FaceRow, frozen=True, kw_only=True):
    """One side of a card, with what the rules most often ask of the card itself."""

    deck: DeckName
    spectral: Letter | None
    human: bool
    # The id of the face on the other side.
    reverse: str
    # The face that a hand or a deck shows. Each side of a crew card is its own front.
    front: str
    # For a radiator: the therms that it rejects, and its face with the other end up (O4).
    cools: int = 0
    heavier: str = ""
    lighter: str = ""


class Achievement(Row, frozen=True):
    """One side of a glory or venture card."""

    id: Id
    card: str
    side: Literal["yellow", "orange"]
    name: str
    vp: Figure
    goal: Goal
    condition: str
    cost: Figure = 0
    # A body, a zone, a letter or sites, as the goal needs.
    target: tuple[str, ...] = ()
    count: Annotated[int, msgspec.Meta(ge=1, le=9)] = 1
    # Whether the human must then be decommissioned in LEO.
    homecoming: bool = False
    ability: str = ""


class DoubleSide(Row, frozen=True):
    """What W7 makes of one side of a glory or venture. An empty name or VP stays as it is."""

    id: Id
    condition: str
    ability: str
    name: str = ""
    vp: Figure | None = None
    cost: Figure = 0
    # For a venture, the sites to claim.
    target: tuple[SiteKind, ...] = ()
    count: Annotated[int, msgspec.Meta(ge=1, le=9)] = 1
    ability_figure: Figure = 0


class Site(Row, frozen=True, dict=True):
    name: str
    body: str
    zone: str
    size: Annotated[int, msgspec.Meta(ge=1, le=20)]
    spectral: Letter
    hydration: Drops
    science: Literal["", "science", "tno", "doubtful"] = ""
    astrobiology: bool = False
    ocean: bool = False
    atmospheric: bool = False
    aerostat: bool = False
    push: bool = False
    synodic: Sector | None = None
    # Sites with the same label are joined by a road.
    buggy_road: str = ""
    groups: tuple[str, ...] = ()

    @cached_property
    def id(self) -> str:
        return space_id(self.name)


class Zone(Row, frozen=True):
    name: str
    solar: Change
    has_sun: bool


class Privilege(Row, frozen=True):
    name: str
    text: str
    lendable: bool = False


class StripSpot(Row, frozen=True):
    mass: str
    mass_class: str
    thrust: Change
    burns_to: str = ""
    refuels_to: str = ""


class Exploitation(Row, frozen=True):
    factories: int
    value: Figure


class FutureStar(Row, frozen=True):
    place: int
    vp: Figure


class Sunspot(Row, frozen=True):
    spot: int
    sector: Sector
    event: bool = False


class Polity(Row, frozen=True):
    """A spot on the chart of space government."""

    name: str
    price: Figure
    column: Figure
    adjacent: tuple[str, ...]
    in_power: Colour | None = None
    start: bool = False


@dataclass(frozen=True, eq=False)
class Components:
    cards: Mapping[str, Card]
    faces: Mapping[str, Face]
    achievements: Mapping[str, Achievement]
    double_sides: Mapping[str, DoubleSide]
    sites: Mapping[str, Site]
    zones: Mapping[str, Zone]
    privileges: Mapping[str, Privilege]
    fuel_strip: tuple[StripSpot, ...]
    # What a letter is worth with one factory, with two, and so on.
    exploitation: tuple[int, ...]
    futures: tuple[int, ...]
    sunspots: tuple[Sunspot, ...]
    government: Mapping[str, Polity]

    def fronts(self, deck: str) -> list[str]:
        return [f.id for f in self.faces.values() if f.deck == deck and f.front == f.id]

"""The rows of the `components` pack, and the small language of effects in its cells."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Title = Annotated[str, Meta(pattern=r"^\w[\w '.-]{0,39}$")]
Small = Annotated[int, Meta(ge=0, le=30)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Face = Annotated[int, Meta(ge=0, le=6)]
Change = Annotated[int, Meta(ge=-9, le=9)]
Shape = Literal["engine", "batteries", "jars", "life-support", "wardens"]
Substar = Literal["", "gas-giant", "brown-dwarf", "white-dwarf"]
Stat = Literal[
    "",
    "plasma-roll",
    "motherhood-rerolls",
    "fertility-faces",
    "survival-faces",
    "goo-faces",
    "goo-needed",
    "hydration-needed",
    "foam-augs",
    "ignition-fuel",
    "ignition-stress",
    "archenemy-stress",
]


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    op: str
    n: Change = 1
    shape: Literal[Shape, "any", "this"] = "any"
    who: Literal["self", "any", "all", "old", "awake", "asleep", "random"] = "self"
    source: Literal["", "jars", "soylent", "jars+soylent", "supply", "workcells"] = ""
    least: Change = 0
    most: Change = 0
    floor: Small | None = None
    reach: Small | None = None
    chit: Literal["learning", "endgame"] = "learning"
    to: Literal["either", "blueeye", "redeye", "cooperative", "competitive"] = "either"
    stat: Stat = ""
    lasts: Literal["dozyear", "game"] = "dozyear"
    sex: Literal["", "female", "male"] = ""
    planet: Literal["goldilocks", "troglodyte"] = "goldilocks"
    orphan: bool = False
    own: bool = False
    hermaphrodite: bool = False
    held: bool = False
    jars: bool = False
    cold: bool = False
    detective: bool = False


class Needs(Struct, frozen=True, forbid_unknown_fields=True):
    charge: Small = 0
    charge_per_speed: Small = 0
    fuel: Small = 0
    augs: Small = 0
    min_speed: Small = 0
    ignited: bool = False
    avatar: bool = False
    orbit: Literal["", "goldilocks", "gas-giant"] = ""


_Kind = TypeVar("_Kind", Effect, Needs)


def read_effects(text: str) -> tuple[Effect, ...]:
    """Reads `peep; research n=2`. Raises `ValueError` with the cause."""
    parts = (part.split() for part in text.split(";"))
    return tuple(_convert([f"op={words[0]}", *words[1:]], Effect) for words in parts if words)


def read_needs(text: str) -> Needs:
    return _convert(text.split(), Needs)


def _convert(pairs: list[str], kind: type[_Kind]) -> _Kind:
    for pair in pairs:
        if "=" not in pair:
            raise ValueError(f"write {pair!r} as name=value")
    try:
        return msgspec.convert(dict(pair.split("=", 1) for pair in pairs), kind, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None


class Row(Struct, frozen=True, kw_only=True):
    source: str


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    isotope_fuel: int
    ubermensch_fuel: int
    double_burn_fuel: int
    top_speed: Annotated[int, Meta(le=4)]
    full_charge: int
    fat_tonnes: int
    skinny_tonnes: int
    fat_ignition_charge: int
    skinny_ignition_charge: int
    brake_charge: int
    radio_range: int
    wisp_range: int
    dustbug_range: int
    pod_range: Annotated[int, Meta(le=12)]
    dustbugs: int
    hydration_needed: int
    terraform_limit: int
    posthuman_augmentations: int
    token_points: int
    hermaphrodite_fertility: int
    last_dozyear: int


class Figure(Row, frozen=True):
    figure: str
    value: Positive


class FuelStep(Row, frozen=True):
    tanks: Annotated[int, Meta(ge=0)]


class MarketRow(Row, frozen=True):
    stress: Small


class MassStep(Row, frozen=True):
    tonnes: Positive


class TaskRow(Row, frozen=True):
    id: Id
    name: Title
    blueprint: Literal[Shape, "shield"]
    side: Literal["fat", "skinny"]
    effect: str
    needs: str = ""


class RollRow(Row, frozen=True):
    roll: Literal["isotope", "ubermensch", "red", "yellow"]
    # The highest faces that succeed, and the lowest that harms a Cyborg.
    plain: Face
    augmented: Face
    harm: Annotated[int, Meta(ge=1, le=7)]


class AgeRow(Row, frozen=True):
    age: Annotated[int, Meta(ge=1, le=8)]
    fertility: Face
    female_survival: Face
    male_survival: Face


class PlasmaRow(Row, frozen=True):
    risk: Literal["pod", "flare", "debris", "icebrake", "fryby"]
    roll: Annotated[int, Meta(ge=1, le=6)]
    effect: str = ""


class CyborgRow(Row, frozen=True):
    id: Id
    name: Title
    ideology: Literal["individuality", "freedom", "honor", "unity", "authority", "equality"]
    sex: Literal["female", "male"]
    wisdom: Title
    when: Literal["always", "assign", "refresh"]
    effect: str = ""


class CardRow(Row, frozen=True):
    id: Id
    name: Title
    shape: Shape
    points_x: Small
    points_o: Small
    subtitle: str = ""
    research: Literal[Shape, "", "nugget"] = ""
    risky: bool = False
    neutron: bool = False
    earthware: bool = False
    needs: str = ""
    # On a Foolhardy Experiment, `effect` is the outcome for X.
    effect: str = ""
    effect_o: str = ""
    passive: str = ""

    @property
    def is_foolhardy(self) -> bool:
        return self.research == "nugget"

    @property
    def is_agenda(self) -> bool:
        return self.subtitle == "agenda"


class DataRow(Row, frozen=True):
    id: Id
    name: Title
    when: Literal["always", "cell"]
    effect: str = ""


class AirChit(Row, frozen=True):
    id: Id
    pile: Literal["yellow", "red"]
    exists: bool
    goo: Small = 0
    nuggets: Small = 0
    # The least hydration that the planet has, whatever its water chit.
    water: Small = 0
    clue: str = ""


class WaterChit(Row, frozen=True):
    id: Id
    water: Small
    substar: Substar = ""
    clue: str = ""


class Level(Row, frozen=True):
    level: Title
    points: int
    worlds: Small
    nuggets: Small
    wins: bool


class Place(Row, frozen=True):
    id: Id
    name: Title
    # A `far` place is off the map, and a Sunlens that names it has the galaxy icon.
    kind: Literal["star", "fork", "exit", "far"]
    x: Annotated[float, Meta(ge=-99, le=99)] = 0
    y: Annotated[float, Meta(ge=-99, le=99)] = 0
    hazard: Literal["", "flare", "debris"] = ""


class Site(Row, frozen=True):
    id: Id
    name: Title
    star: str
    air: Literal["", "yellow", "red"] = ""
    substar: Substar = ""
    water: Small = 0


class Route(Row, frozen=True):
    start: str
    end: str
    length: Annotated[int, Meta(ge=1, le=40)]
    # Inner spaces, counted from the start: "3 6", and for lenses "1=achird".
    clouds: str = ""
    jets: str = ""
    lenses: str = ""


class FuelPoints(Row, frozen=True):
    players: Annotated[int, Meta(ge=1, le=6)]
    points: Positive
    tanks: Positive

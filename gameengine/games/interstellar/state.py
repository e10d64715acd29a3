"""What is stored of a voyage."""

from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from gameengine.core.state import View
from gameengine.core.turn import Turn
from gameengine.games.interstellar.catalogue import ISOTOPE, SOL, YELLOW_ALERT

if TYPE_CHECKING:
    from gameengine.games.interstellar.ruleset import Voyage

# Where a Cyborg is.
IN_JARS, IN_SLOT, DEAD, LANDED = "jars", "slot", "soylent", "landed"
# Where a Nugget is, unless an Ideology holds it.
COSMOS, BOW = "cosmos", "bow"
# Where a radio dome is, unless it lies on a Workcell.
SUPPLY = "supply"
NOBODY = -1


class Cyborg(Struct, omit_defaults=True):
    id: str
    ideology: str
    sex: str
    place: str = IN_JARS
    slot: int = 0
    age: int = 1
    newborn: bool = False
    orphan: bool = False
    hermaphrodite: bool = False
    planet: str = ""


class Playmat(Struct, omit_defaults=True):
    slots: list[list[str]]
    seat: int = NOBODY
    stress: int = 0
    augmentations: list[str] = []
    goo: list[str] = []
    medallions: list[str] = []
    # This Dozyear's Worker: a Cyborg's id, or "" for the Avatar. Then its Cell and its die.
    worker: str = ""
    cell: str = ""
    die: int = 0

    @property
    def cards(self) -> list[str]:
        return [card for slot in self.slots for card in slot]


class Column(Struct, omit_defaults=True):
    """A column of the Market, and its deck: the faceup top, the unseen cards, the known bottom."""

    rows: list[str]
    top: str = ""
    # Sorted. Each draw picks one with the dice, which is as good as a shuffle.
    unseen: list[str] = []
    bottom: list[str] = []


class Nugget(Struct, omit_defaults=True):
    place: str = COSMOS
    # "x" or "o", once it is flipped.
    face: str = ""
    seen_by: list[int] = []


class Survey(Struct, omit_defaults=True):
    """The Planet Chits of one site."""

    air: str
    water: str
    dropstones: int = 0


class Decree(Struct, frozen=True):
    """One use of a Regulation on an Ideology. `detail` is a Cell or a second Ideology."""

    kind: str
    ideology: str
    detail: str = ""


class Bonus(Struct, frozen=True):
    stat: str
    amount: int
    is_lasting: bool


class Question(NamedTuple):
    topic: str
    # The Ideology that decides.
    ideology: str
    # The default comes first.
    options: tuple[str, ...]
    # Whether it is worth a day's wait.
    matters: bool = True
    # The Cell that raises it.
    cell: str = ""


class Ship(Struct, omit_defaults=True):
    # From stern to bow.
    blueprints: list[str]
    charge: int
    # The step of the Fuel track.
    fuel: int = 0
    speed: int = 0
    at: str = SOL
    # The space that it faces. At a Star it may leave by any way but `behind`; at speed 0, by any.
    facing: str = ""
    behind: str = ""
    trail: list[str] = []
    skinny: list[str] = []
    # Loose Goo, with the Dozyear of its outbreak.
    goo: dict[str, int] = {}
    mass_steps_used: list[int] = []
    course: list[str] = []
    # The autopilot's top speed.
    cruise: int = 0


class Dozyear(Struct, omit_defaults=True):
    """What is forgotten when the next one begins."""

    # The Star that the ship has orbited since it began.
    moored: str = ""
    assigned: list[str] = []
    decrees: list[Decree] = []
    # Wisps in flight, by Ideology.
    wisps: list[str] = []
    cold_start: bool = False
    ignited: bool = False
    decelerated: bool = False
    # Whether the crew has freed Goo on purpose, to domesticate it (E2d).
    goo_is_wanted: bool = False
    # Whether anything has happened that could change the Commander's mind at the helm.
    has_news: bool = False
    stops: int = 0


class Board(Struct, omit_defaults=True):
    ship: Ship
    playmats: dict[str, Playmat]
    cyborgs: dict[str, Cyborg]
    market: dict[str, Column]
    nuggets: list[Nugget]
    domes: dict[str, str]
    now: Dozyear
    # The stop at which the game stands, the seats that it waits for, and what it asks them.
    stop: str = ""
    waiting: list[int] = []
    questions: list[Question] = []
    # The Ideology with the star, and its Cyborg in command; "" on a ghost ship.
    command: str = ""
    commander: str = ""
    agenda_in_hand: bool = False
    marriages: list[tuple[str, str]] = []
    # Who has proposed to whom.
    proposals: list[tuple[str, str]] = []
    funding: str = ISOTOPE
    alert: str = YELLOW_ALERT
    redeye: bool = False
    competitive: bool = False
    home: str = SOL
    surveys: dict[str, Survey] = {}
    snapshots: list[str] = []
    # The last flight of each Ideology's Wisp, as spaces.
    wisp_paths: dict[str, list[str]] = {}
    dustbugs: list[str] = []
    # Spaces that each Ideology's radio signal still has to go.
    signals: dict[str, int] = {}
    broadcast_cards: list[str] = []
    facedown_data: list[str] = []
    earth_data: list[str] = []
    bonuses: list[Bonus] = []
    # Medallions for the first to do a deed, once for each copy that has been given.
    firsts: list[str] = []
    # Planets that have become Habitable for their settlers.
    colonies: list[str] = []
    ending: str = ""
    # "x" or "o", told at the end.
    reality: str = ""


class Wish(Struct, frozen=True):
    """A ranked answer to a question that may come up. Without an Ideology it is for all."""

    topic: str
    things: tuple[str, ...]
    ideology: str = ""


class Secrets(Struct, omit_defaults=True):
    agenda: str = ""
    # Facedown Earth Data, by Ideology.
    earth_data: dict[str, str] = {}
    # The facedown Nuggets that this seat has seen.
    nuggets: dict[int, str] = {}
    cells: dict[str, tuple[str, ...]] = {}
    decrees: list[Decree] = []
    wishes: list[Wish] = []
    habits: list[Wish] = []


class Reality(Struct):
    nuggets: list[str]


GameView: TypeAlias = View["Voyage", Board, Secrets]
GameTurn: TypeAlias = Turn["Voyage", Board, Secrets, Reality]


class Position(Protocol):
    """A view or a turn, for rules that only read what is public."""

    @property
    def rules(self) -> "Voyage": ...

    @property
    def public(self) -> Board: ...


class At(NamedTuple):
    rules: "Voyage"
    public: Board

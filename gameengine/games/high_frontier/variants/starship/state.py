"""All that is stored of a voyage. Cards are named by the id of the face that is up."""

from typing import TYPE_CHECKING, Any

import msgspec

from gameengine.core import state, turn
from gameengine.games.high_frontier.stored import Stored

if TYPE_CHECKING:
    from gameengine.games.high_frontier.variants.starship.ruleset import Starships

# A ship's stages. The first is also the kind of its decision.
OUTFITTING, FLYING, OVER = "outfitting", "flying", "over"
# The decision of a player who has drawn several colonists.
CHOICE = "colonist"
# Pieces that orders name like cards.
BERNAL, CUBE = "bernal", "cube"
# What a passenger does this turn, if it is not free to choose (Y.2A).
WORKING, AT_SCHOOL, NEWBORN, DONE = "working", "school", "newborn", "done"
OLDEST = 10


class Passenger(Stored):
    face: str
    age: int
    jobs: list[str] = []
    stress: int = 0
    vats: bool = False
    doing: str = ""
    # The professions used this turn, and in the last one.
    used: list[str] = []
    used_before: list[str] = []
    # Whether its profession came from the invent operation.
    invented: bool = False
    # Whether it was born aboard, or its reactor went into a cube.
    lacks_reactor: bool = False
    # The card of its parent, if it was born before the landing.
    parent: str = ""
    # For hostile goo: the cubes that it holds, who has fought it this turn, and whether it is new.
    goo: bool = False
    cubes: int = 0
    fought_by: list[str] = []
    is_new_goo: bool = False


class Deck(Stored):
    """From the top: one card that shows, those that nobody has seen, and those put under."""

    top: str = ""
    # In the order of the alphabet. `Hidden` has their real order.
    unseen: list[str] = []
    under: list[str] = []

    @property
    def cards(self) -> list[str]:
        return [self.top, *self.unseen, *self.under] if self.top else []


class Outfit(Stored):
    """What a ship can still get before it leaves."""

    # Whether it is a quick start, which buys its cards (Y.1A).
    buys: bool = True
    # A mission that has begun to shop makes no more searches, and takes no inspiration.
    inspired: bool = False
    has_bought: bool = False
    # Cards, Bernals and cubes from a Colonization game that are not aboard (Y.1D).
    depot: list[str] = []
    # How many colonists it may choose from the decks.
    picks: int = 0
    # The range of each free exploration, in spaces.
    surveys: list[int] = []
    # The only exit that it may take, if a starshot has flown there.
    exit: str = ""


class Helm(Stored):
    space: str
    previous: str = ""
    goal: str = ""
    # The spaces still to enter on the way to the goal.
    path: list[str] = []
    manual: bool = False
    step: int = 0
    # The figure lies on its side (Y.5C).
    lying: bool = False
    # This turn: the step that it began on, the change ordered, and the brakes used.
    first_step: int = 0
    burn: int | None = None
    braked: list[str] = []
    beam_core_steps: int = 0


class Ship(Stored):
    helm: Helm
    politics: str
    beehive: bool = False
    stage: str = OUTFITTING
    outfit: Outfit = msgspec.field(default_factory=Outfit)
    # The first turn in which it flies.
    first_turn: int = 1
    decks: dict[str, Deck] = {}
    # The face on which its one engine works, wherever that card is.
    engine: str = ""
    stack: list[str] = []
    hand: list[str] = []
    passengers: list[Passenger] = []
    bernals: int = 0
    # How many of the Bernals are promoted.
    shielded: int = 0
    bernal_age: int = 1
    cubes: int = 0
    graveyard: list[str] = []
    # The card there that the next birth or wet nano lab uses up, if the player has named one.
    next_grave: str = ""
    removed: list[str] = []
    dry: int = 0
    wet: int = 0
    data: dict[str, int] = {}
    breakthroughs: list[str] = []
    # Cards to spare when the player must choose victims, the dearest first.
    protected: list[str] = []
    desperate: bool = False
    # After Footfall, Earth sends no inspiration and no recruits.
    earth_is_lost: bool = False
    ending: str = ""
    colony: str = ""


class Player(Stored):
    crew: str
    water: int = 0
    # VP from Colonization (Y.1G).
    carried: int = 0
    # How many more turns it lets pass.
    cruising: int = 0
    # Whether an order of theirs waits for the ships that are ahead in the turn order.
    is_queued: bool = False
    # The seats that may use its cards and knowledge, each with the last turn of that, or 0.
    permits: dict[int, int] = {}


class Finding(Stored):
    roll: int
    # Whose claim disk is on it: nobody's if it is busted, or was found in an earlier game.
    owner: int | None = None


class Council(Stored):
    """Who runs a generation ship (Y.8D)."""

    captain: int = 0
    # By card: whose hand it is in, and who has put it aboard in their present turn.
    holders: dict[str, int] = {}
    placed: dict[str, int] = {}
    # Colonists to choose from, and what for.
    offer: list[str] = []
    purpose: str = ""
    parent: str = ""
    # Idea turns: whether this one has bought, how many in a row have not, and whose crew is aboard.
    has_bought: bool = False
    passes: int = 0
    founders: list[int] = []
    # The seats that have bought a card, and so keep their colour.
    buyers: list[int] = []


class Public(Stored):
    players: list[Player]
    ships: list[Ship]
    # The seats that have yet to end this turn, in turn order.
    waiting: list[int] = []
    findings: dict[str, Finding] = {}
    # The dice of an early exit's search (Y.7B).
    first_dice: dict[str, int] = {}
    colonies: list[str] = []
    council: Council = msgspec.field(default_factory=Council)


class Private(Stored):
    """No player has a secret."""


class Hidden(Stored):
    # By ship: each deck's unseen cards, from the top.
    decks: list[dict[str, list[str]]]
    # By seat: the order that waits. The ships ahead must not learn where it is going.
    queued: dict[int, str] = {}


State = state.State[Public, Private, Hidden]
if TYPE_CHECKING:
    View = state.View[Starships, Public, Private]
    Turn = turn.Turn[Starships, Public, Private, Hidden]
else:
    View = state.View[Any, Public, Private]
    Turn = turn.Turn[Any, Public, Private, Hidden]

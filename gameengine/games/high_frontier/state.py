"""All that is stored of a game. Cards are named by the id of the face that is up."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

import msgspec

from gameengine.games.high_frontier.colonization.state import ColonizationState
from gameengine.games.high_frontier.flight.frames import Log, Moving
from gameengine.games.high_frontier.modules.bernal.state import BernalState
from gameengine.games.high_frontier.modules.colonist.state import ColonistState
from gameengine.games.high_frontier.modules.combat.state import CombatState, Tactics
from gameengine.games.high_frontier.modules.endgame.state import EndgameState
from gameengine.games.high_frontier.modules.freighter.state import FreighterState
from gameengine.games.high_frontier.modules.gw_thruster.state import GwThrusterState
from gameengine.games.high_frontier.modules.support.state import SupportState
from gameengine.games.high_frontier.stored import Frame, Stored
from gameengine.games.high_frontier.variants.exomigration.state import ExomigrationState
from gameengine.games.high_frontier.variants.simulation.state import SimulationState
from gameengine.games.high_frontier.variants.state import VariantState

LEO_STACK = "leo"
ROCKET = "rocket"
FREIGHTER = "freighter"
OUTPOST = "outpost"

WATER = "water"
DIRT = "dirt"
ISOTOPE = "isotope"


class Cargo(Stored):
    """A card in a stack."""

    face: str
    # The last turn in which it changed hands (D3).
    traded: int = 0
    # For a human: the sites that it has landed on since it entered play (I1).
    landings: list[str] = []
    # For a human: the goals of glory cards that it has met in other ways (ref M1).
    feats: list[str] = []


class Stack(Stored):
    # Its kind, with a number if a player can have several: "rocket", "outpost-2".
    id: str
    owner: int
    space: str
    cargo: list[Cargo] = []
    # For a stack with tanks: the dry mass disk as a mass, and the fuel figure as a spot of the
    # fuel strip. The disk lags behind the cargo while a move is under way (D2).
    dry: int = 0
    wet: int = 0
    grade: str = WATER
    # Fungible fuel tanks, by grade. Each is cargo of mass 1 (K6).
    tanks: dict[str, int] = {}

    @property
    def kind(self) -> str:
        return self.id.rstrip("-0123456789")

    @property
    def faces(self) -> list[str]:
        return [cargo.face for cargo in self.cargo]


class Loan(Stored):
    """A privilege or the use of a factory, lent in a deal (D3)."""

    lender: int
    # A privilege's id, or a site's.
    subject: str
    # How many of the borrower's turns it still serves.
    turns: int
    # The turn of the deal, in which it is binding.
    agreed: int


class Player(Stored):
    # The face of the crew card that is in play.
    faction: str
    water: int
    hand: list[str] = []
    stacks: dict[str, Stack] = {}
    # Privileges gained in play, beside those of the faction.
    privileges: list[str] = []
    # Faces of glory and venture cards.
    achievements: list[str] = []
    loans: list[Loan] = []
    # A loss has left them an outpost too many, which they must give up in their next turn (E2).
    owes_stacks: bool = False
    # The spectral letter of all the isotope fuel that the player has (S2).
    isotope: str = ""
    log: Log = msgspec.field(default_factory=Log)


class Claim(Stored):
    owner: int
    factory: bool = False
    # The turn in which its colony was founded, or 0 if it has none.
    colony: int = 0


class Deck(Stored):
    """From the top: one card that shows, those that nobody has seen, and those put under."""

    top: str = ""
    unseen: int = 0
    under: list[str] = []


class ThisTurn(Stored):
    operations: list[str] = []
    # Humans that have reached LEO, and whose player has not been asked about glory yet.
    came_home: list[str] = []


class Auction(Frame):
    card: str
    auctioneer: int
    waiting: list[int]
    # Those who may bid, the auctioneer aside.
    bidders: list[int]
    # For an open auction: the highest bid, and all who have made it. With nobody waiting, the
    # auctioneer is choosing among them.
    price: int = 0
    leaders: list[int] = []

    @property
    def faces(self) -> list[str]:
        return [self.card]


class Reroll(Frame):
    """A prospect operation whose failed rolls are not final yet."""

    seat: int
    # Each site that failed, with the highest roll that would claim it.
    failed: dict[str, int]


class SpareDisk(Frame):
    """The seat has more claims than disks (B6)."""

    seat: int


class Homecoming(Frame):
    """The turn is about to end, and a human just back in LEO could earn glory (I1)."""

    seat: int


if TYPE_CHECKING:
    AnyFrame = Frame | Moving
else:
    # The decoder must know each one: those above, and those of every `state.py` imported here.
    AnyFrame = reduce(or_, Frame.__subclasses__(), Moving)


class Public(Stored):
    players: list[Player]
    decks: dict[str, Deck]
    claims: dict[str, Claim] = {}
    busted: list[str] = []
    # Cards that have left the game for good.
    boxed: list[str] = []
    # Sites whose science was in doubt, with what the first landing found.
    surveyed: dict[str, bool] = {}
    first_player: int = 0
    # The quick start (C1): whether idea turns go on, and who has taken one.
    idea_turns: bool = False
    had_ideas: list[int] = []
    this_turn: ThisTurn = msgspec.field(default_factory=ThisTurn)
    frames: list[AnyFrame] = []
    # 0 until the end is triggered (J1).
    last_year: int = 0
    over: bool = False
    # The seats that have left the game for the stars, each with its VP at that time (Y.1G).
    departed: dict[int, int] = {}
    colonization: ColonizationState = msgspec.field(default_factory=ColonizationState)
    support: SupportState = msgspec.field(default_factory=SupportState)
    freighter: FreighterState = msgspec.field(default_factory=FreighterState)
    bernal: BernalState = msgspec.field(default_factory=BernalState)
    colonist: ColonistState = msgspec.field(default_factory=ColonistState)
    gw_thruster: GwThrusterState = msgspec.field(default_factory=GwThrusterState)
    combat: CombatState = msgspec.field(default_factory=CombatState)
    endgame: EndgameState = msgspec.field(default_factory=EndgameState)
    exomigration: ExomigrationState = msgspec.field(default_factory=ExomigrationState)
    variant: VariantState = msgspec.field(default_factory=VariantState)
    simulation: SimulationState = msgspec.field(default_factory=SimulationState)


class Goods(Stored):
    """What one side gives in a deal."""

    water: int = 0
    hand: list[str] = []
    # Faces in stacks, each with the space where it was when the offer was made.
    cargo: dict[str, str] = {}
    # Sites, each with whether it had a factory when the offer was made.
    claims: dict[str, bool] = {}
    # Privileges and factories, each with the number of turns for which it is lent.
    loans: dict[str, int] = {}
    # Fungible fuel tanks: the space, the grade and how many.
    tanks: list[tuple[str, str, int]] = []


class Offer(Stored):
    number: int
    maker: int
    taker: int
    gives: Goods
    asks: Goods
    # The turn in which it was made.
    turn: int
    # Accepted, but it waits for an auction to close.
    accepted: bool = False


class Private(Stored):
    # The secret maximum in the open frame's auction, and the auctioneer's order for ties.
    maximum: int | None = None
    ties: list[int] = []
    # In an election, those two serve again, with the policy that the seat wants.
    goal: str = ""
    # A secret bid in the alternate start.
    stake: int = 0
    # By space, how the seat will fight there in this turn (T).
    tactics: dict[str, Tactics] = {}
    # Open offers to and from this seat. Both parties hold a copy.
    offers: list[Offer] = []
    # How many offers there have been between this seat and each other one.
    offers_with: dict[int, int] = {}


class Hidden(Stored):
    # Each deck's unseen cards, from the top.
    decks: dict[str, list[str]]

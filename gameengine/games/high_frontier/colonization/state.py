"""What the state holds for Colonization."""

from gameengine.games.high_frontier.stored import Frame, Stored


class ColonizationState(Stored):
    # The name of the spot that the politics disk is on, or nothing while it is on its start.
    politics: str = ""
    # How many spots the sunspot disk has moved.
    years: int = 0
    emancipator: int | None = None
    # For each of this turn's operations, who could have performed it: card, specialty, no fee.
    staffing: list[tuple[tuple[str, str, bool], ...]] = []
    # Ventures that a seat was the first to earn, and has not paid for.
    reserved: dict[str, int] = {}
    # For each kind of search, the sites where it was tried.
    searched: dict[str, list[str]] = {}
    # Hand cards that were traded, each with the seat that gave it, until that seat's next turn.
    traded: dict[str, int] = {}
    # By seat, the sites where it has left a refinery for glory.
    refineries_left: dict[int, list[str]] = {}


class NewYear(Frame):
    """The year goes on to its close once the event above this frame is over."""


class Losses(Frame):
    """Each of these seats has yet to choose a card to give up."""

    cause: str
    waiting: list[int]
    # Who gets the card, in an antitrust operation.
    taker: int | None = None

    def occupies(self, seat: int) -> bool:
        return seat in self.waiting


class Election(Frame):
    waiting: list[int]
    # Whether colonists vote for their employers.
    wartime: bool
    # The seat whose activism began it, if one did.
    caller: int | None = None
    # Tells apart the elections of one turn.
    key: str = ""


class Recruiting(Frame):
    seat: int
    cards: list[str]

    @property
    def faces(self) -> list[str]:
        return self.cards

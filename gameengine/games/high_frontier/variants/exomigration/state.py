"""What the state holds for the Exomigration modules."""

from gameengine.games.high_frontier.stored import Frame, Stored


class Record(Stored):
    """What one player has done towards the glories of W7."""

    # The sites where their humans have landed, and those from which they came home to LEO.
    landed: list[str] = []
    returned: list[str] = []
    # Feats, and the spaces where they have left a refinery.
    deeds: list[str] = []
    refineries: list[str] = []
    # By kind of search, the sites where it succeeded.
    finds: dict[str, list[str]] = {}


class Feature(Stored):
    """What a glory's reward makes of a site for one player."""

    seat: int
    site: str
    kind: str


class ExomigrationState(Stored):
    # W1: the independent colonies, each with its player.
    council: dict[str, int] = {}
    # The colonies that colonists have founded in this turn.
    founded: list[str] = []
    # W3: whether this pass through the blue sector has had an election.
    has_voted: bool = False
    # W4: whether the top colonist votes with its purple side in the open election.
    is_promoted: bool = False
    # W6: the colonists whose futures have been achieved.
    legacies: list[str] = []
    # W7. By body, the first player to land humans there; and the bodies that won a glory.
    records: dict[int, Record] = {}
    pioneers: dict[str, int] = {}
    honoured: list[str] = []
    features: list[Feature] = []
    # In this turn: the sites industrialized, and what ventures will pay at its end.
    built: list[str] = []
    profits: dict[str, int] = {}
    # W8: the seats that have made their starshot.
    starshots: list[int] = []
    # The cards that left with each, for the game that follows.
    starships: dict[int, list[str]] = {}
    # Where each left from, and the tanks that it held.
    exits: dict[int, str] = {}
    tanks: dict[int, int] = {}
    # W9. The seats whose crew card shows its reverse, each with how far the contract has come.
    mercenaries: dict[int, str] = {}
    blacklisted: list[int] = []
    fees_owed: dict[int, int] = {}
    # W10: by seat, the site of each token taken.
    tokens: dict[int, list[str]] = {}


class Recess(Frame):
    """The year ends once the mandatory election above this frame is over (W3)."""

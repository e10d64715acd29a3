"""What the state holds for the variants of section V."""

from gameengine.games.high_frontier.stored import Frame, Stored


class Verdict(Stored):
    """How a variant's own goal ended the game."""

    # Nobody, if a solitaire game is lost.
    winners: list[int]
    # One sentence of markdown.
    text: str


class VariantState(Stored):
    verdict: Verdict | None = None
    # Werner's Star: age disks by card. A human who is not listed has those of a new arrival.
    ages: dict[str, int] = {}
    # The cards of Werner's living children.
    sons: list[str] = []
    # Those whose cancer roll waits for the end of a move.
    irradiated: list[str] = []
    # For each of this turn's operations, who could have performed it and for how many WT.
    wages: list[dict[str, int]] = []
    # CEO: the blue and the black disks in the centre of the sunspot cycle.
    meetings: int = 0
    deaths: int = 0
    # Alien Invasion: the seat of the Titans, and the space whose entry ends the game.
    titans: int = 0
    landfall: str = ""
    # Quick 2-player: the last turn in which its player gave up moving.
    downtime: int = 0
    # Without politics: whether the last election has put anybody in power.
    has_ruler: bool = False


class Symposium(Frame):
    """The lone player chooses three decks to turn over."""

    seat: int


class FactionChoice(Frame):
    """The lone player chooses a faction, and the rest of the set-up waits."""

    seat: int


class Flotilla(Frame):
    """The rockets of Mars Flotilla, which are never on the map. It stays for the whole game."""

    rockets: list[list[str]] = []

    @property
    def faces(self) -> list[str]:
        return [face for rocket in self.rockets for face in rocket]


class Prelude(Frame):
    """The alternate start. Nobody deals until it is over."""

    # Those who have yet to send a secret bid. With nobody, the seat whose turn it is decides.
    waiting: list[int]
    # Those who are still bidding for the first turn, and how often they have bid.
    rivals: list[int] = []
    rounds: int = 0
    # The site that is being auctioned.
    site: str = ""

    def occupies(self, seat: int) -> bool:
        return True

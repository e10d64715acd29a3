"""What the state holds for the Endgame module. A future is known by its card's purple face."""

from gameengine.games.high_frontier.stored import Frame, Stored


class Star(Stored):
    """A future star with a disk on it."""

    future: str
    # None once it is busted.
    owner: int | None = None


class Impact(Stored):
    """A comet that has been aimed at a planet."""

    seat: int
    comet: str
    # It strikes when the seat's turn starts in this year.
    year: int


class Departure(Stored):
    """A rocket as it left the solar system, for the game that follows its voyage."""

    seat: int
    faces: list[str]
    # Its exit, or nothing for a beehive ark.
    space: str
    tanks: int


class Finale(Frame):
    """The game is over once the last election is."""


class EndgameState(Stored):
    # The most valuable first.
    stars: list[Star] = []
    # They are among the busted sites too.
    destroyed: list[str] = []
    impacts: dict[str, Impact] = {}
    # By seat: the colonists won over so far for Pan-Sapiens.
    converts: dict[int, int] = {}
    # By seat: the thruster with which its rocket last entered an exit from the solar system.
    exits: dict[int, str] = {}
    # Whether a starship has been launched from the Jupiter-Sol-Jupiter exit.
    left_by_jupiter: bool = False
    launched: list[Departure] = []

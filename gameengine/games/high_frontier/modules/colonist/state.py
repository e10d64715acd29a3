"""What the state holds for the Colonist module."""

from gameengine.games.high_frontier.stored import Frame, Stored


class Ballot(Frame):
    """The seat chooses how colonists vote in the election below this frame."""

    seat: int


class ColonistState(Stored):
    pass

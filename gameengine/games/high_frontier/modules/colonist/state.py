"""What the state holds for the Colonist module."""

from gameengine.games.high_frontier.stored import Frame, Stored


class Ballot(Frame):
    """The seat chooses how colonists vote in the election below this frame."""

    seat: int


class ColonistState(Stored):
    # The cards that have performed an operation in an earlier turn of this year.
    worked: list[str] = []

"""What the state holds for Colonization."""

from gameengine.games.high_frontier.stored import Stored


class ColonizationState(Stored):
    # The name of the spot that the politics disk is on, or nothing while it is on its start.
    politics: str = ""
    # How many spots the sunspot disk has moved.
    years: int = 0
    emancipator: int | None = None

"""What the state holds for the Freighter module."""

from gameengine.games.high_frontier.stored import Stored


class Dock(Stored):
    """Which of a player's cubes a factory is, once they are mobile (P6)."""

    seat: int
    # "freighter" for the big cube, or a small one's id, such as "cube-2".
    cube: str


class FreighterState(Stored):
    # By seat: the promoted Freighter card, which comes back if it is lost (P7).
    promoted: dict[int, str] = {}
    # By site. A small cube on its claim has no stack.
    docks: dict[str, Dock] = {}
    # By seat: each towed cube, with the stack that tows it (P4).
    tows: dict[int, dict[str, str]] = {}
    # In this turn: the cubes taken off their claims, and the cards made by digital swap.
    lifted: list[str] = []
    printed: list[str] = []

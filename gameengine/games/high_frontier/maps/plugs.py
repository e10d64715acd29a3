"""Where modules add to the pictures. What they hand over is a value, as pictures are cached."""

from collections.abc import Callable
from typing import NamedTuple

from gameengine.core.rulepoints import Modifier
from gameengine.drawing.scene import Point, Shape

# Draws around a space's centre, given the radius of its symbol.
Drawing = Callable[[Point, float], list[Shape]]


class Look(NamedTuple):
    """A kind of piece. Its outline must tell it from every other kind, and hold a letter."""

    name: str
    # Around the letter, and within 27 px of it across and 33 px up and down.
    outline: tuple[Point, ...]


class Piece(NamedTuple):
    look: Look
    space: str
    # Its owner, and their faction's colour. A busted site has neither.
    seat: int | None = None
    colour: str = ""
    # The id of the stack that it stands for, if any, and its name if it is the reader's.
    stack: str = ""
    words: str = ""


class Sign(NamedTuple):
    """A kind of mark on a space. It may show in a close-up, on the overview, or in both."""

    name: str
    near: Drawing | None = None
    far: Drawing | None = None


class Mark(NamedTuple):
    sign: Sign
    space: str
    # Written beside it in a close-up.
    note: str = ""


# A seat's pieces, with no colour yet: `(view, seat, pieces)`.
PIECES: Modifier[list[Piece]] = Modifier("pieces")
# Marks on spaces, for the reader of the view: `(view, 0, marks)`.
MARKS: Modifier[list[Mark]] = Modifier("marks")


def mirrored(*right_half: Point) -> tuple[Point, ...]:
    return *right_half, *((-x, y) for x, y in reversed(right_half))

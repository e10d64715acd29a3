"""Pieces that share a place stand together in a rack, with one line to it for them all."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from gameengine.drawing.scene import Box, Circle, Polyline, Shape, Target
from gameengine.games.high_frontier.maps import pieces, style
from gameengine.games.high_frontier.maps.captions import leader
from gameengine.games.high_frontier.maps.geometry import bounds
from gameengine.games.high_frontier.maps.placing import Disc, Floor
from gameengine.games.high_frontier.maps.plugs import Piece

_MOST_IN_A_RACK = 6
_MOST_IN_A_ROW = 3
_AIR = 3
_TAP_RADIUS = 26


def gather(
    shown: Iterable[Piece], disc_of: Callable[[str], Disc | None], within: float
) -> Iterator[tuple[Disc, list[Piece]]]:
    """Groups of pieces, the largest first. Spaces `within` so many pixels count as one."""
    places: dict[Disc, list[Piece]] = {}
    for piece in shown:
        if disc := disc_of(piece.space):
            near = (other for other in places if math.dist(other[0], disc[0]) <= within)
            places.setdefault(next(near, disc), []).append(piece)
    for disc, group in sorted(places.items(), key=lambda place: -len(place[1])):
        size = math.ceil(len(group) / math.ceil(len(group) / _MOST_IN_A_RACK))
        yield from ((disc, group[first : first + size]) for first in range(0, len(group), size))


def set_down(
    group: list[Piece], disc: Disc, floor: Floor, others: Sequence[Disc]
) -> tuple[list[Shape], list[Shape]]:
    """A line that keeps clear of the other spaces, and the pieces in the free room at its end."""
    reach = bounds(corner for piece in group for corner in piece.look.outline).grown(_AIR)
    rows = math.ceil(len(group) / _MOST_IN_A_ROW)
    columns = math.ceil(len(group) / rows)
    rect = floor.place(disc, (columns * reach.width, rows * reach.height), clear_of=others).rect
    left, top = rect.left - reach.left, rect.top - reach.top
    spots = [
        (piece, (left + n % columns * reach.width, top + n // columns * reach.height))
        for n, piece in enumerate(group)
    ]
    colours = {piece.colour for piece in group}
    paint = pieces.paint_of(*colours) if len(colours) == 1 else style.SOFT_INK
    is_alone = len(group) == 1
    line = leader(disc, spots[0][1] if is_alone else rect.grown(-_AIR).nearest(disc[0]))
    floor.line(line)
    shapes: list[Shape] = []
    if not is_alone:
        shapes.append(Box(*rect[:2], rect.width, rect.height, style.PAPER, paint, 2, corner=10))
    shapes += (shape for p, at in spots for shape in pieces.token(p.look, at, p.colour))
    shapes += (Target(p.words, Circle(*at, _TAP_RADIUS)) for p, at in spots if p.words)
    return [Polyline(line, paint, 3), Circle(*line[0], 5, paint)], shapes

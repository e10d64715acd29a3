"""What stands on the board, and how it looks. A piece bears the initial of its faction's colour."""

from collections.abc import Iterator
from typing import NamedTuple

from gameengine.drawing.scene import Circle, Label, Point, Polygon, Polyline, Shape
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.captions import leader
from gameengine.games.high_frontier.maps.geometry import ring, shifted
from gameengine.games.high_frontier.maps.placing import Disc, Floor
from gameengine.games.high_frontier.state import FREIGHTER, LEO_STACK, OUTPOST, ROCKET

CLAIM, FACTORY, COLONY, BUSTED = "claim", "factory", "colony", "busted"
KINDS = (ROCKET, FREIGHTER, OUTPOST, CLAIM, FACTORY, COLONY, BUSTED)


def _mirrored(*right_half: Point) -> tuple[Point, ...]:
    return *right_half, *((-x, y) for x, y in reversed(right_half))


_OUTLINES = {
    ROCKET: _mirrored((0, -33), (9, -24), (15, -10), (15, 8), (24, 19), (24, 29), (11, 20)),
    FREIGHTER: ((-24, -16), (12, -16), (27, 0), (12, 16), (-24, 16), (-18, 0)),
    OUTPOST: ring((0, 0), [25] * 4),
    CLAIM: ring((0, 0), [19] * 24),
    FACTORY: ((-19, 18), (-19, -15), (-7, -24), (-7, -15), (5, -24), (5, -15), (11, -15),
              (11, -27), (19, -27), (19, 18)),
    COLONY: ((24, 16), (-24, 16), *ring((0, 5), [24] * 24, 180)[:13]),
}  # fmt: skip
_ROOM = {
    ROCKET: (52, 68),
    FREIGHTER: (56, 38),
    FACTORY: (44, 56),
    CLAIM: (42, 42),
    BUSTED: (34, 34),
}
_USUAL_ROOM = (52, 52)


class Piece(NamedTuple):
    kind: str
    space: str
    # Its owner, and their faction's colour. A busted site has neither.
    seat: int | None = None
    colour: str = ""


def colour_of(view: View, seat: int) -> str:
    components = view.rules.components
    crew = components.faces[view.public.players[seat].faction]
    return components.cards[crew.card].faction or "white"


def pieces_of(view: View) -> tuple[Piece, ...]:
    """The reader's come first, so that they get the best places."""
    return tuple(sorted(_pieces(view), key=lambda piece: piece.seat != view.seat))


def _pieces(view: View) -> Iterator[Piece]:
    public = view.public
    colours = [colour_of(view, seat) for seat in range(len(public.players))]
    for seat, player in enumerate(public.players):
        for _, stack in sorted(
            player.stacks.items(), key=lambda item: (item[0] != ROCKET, item[0])
        ):
            if stack.kind != LEO_STACK:
                yield Piece(stack.kind, stack.space, seat, colours[seat])
    for site, claim in sorted(public.claims.items()):
        built = [FACTORY] * claim.factory + [COLONY] * bool(claim.colony)
        for kind in built or [CLAIM]:
            yield Piece(kind, site, claim.owner, colours[claim.owner])
    for site in sorted(public.busted):
        yield Piece(BUSTED, site)


def token(kind: str, at: Point, colour: str = "") -> list[Shape]:
    """Without a colour it is blank, for a key."""
    if kind == BUSTED:
        return cross(at, 12)
    outline = shifted(at, _OUTLINES.get(kind, _OUTLINES[OUTPOST]))
    shapes: list[Shape] = [Polygon(outline, paint_of(colour), style.PAPER, 2.5)]
    if colour:
        shapes.append(Label(*at, colour[0].upper(), style.TEXT, style.PAPER, "middle", bold=True))
    return shapes


def paint_of(colour: str) -> str:
    return style.FACTIONS.get(colour, style.FAINT_INK)


def cross(at: Point, arm: float) -> list[Shape]:
    strokes = [shifted(at, ((-arm, -tilt), (arm, tilt))) for tilt in (arm, -arm)]
    coats = ((style.PAPER, arm * 0.5 + 4), (style.INK, arm * 0.5))
    return [Polyline(stroke, paint, width) for paint, width in coats for stroke in strokes]


def set_down(piece: Piece, disc: Disc, floor: Floor) -> tuple[list[Shape], list[Shape]]:
    """A line from its space to the nearest free room, and the piece in that room."""
    at = floor.place(disc, _ROOM.get(piece.kind, _USUAL_ROOM)).rect.centre
    line, paint = leader(disc, at), paint_of(piece.colour)
    floor.line(line)
    return [Polyline(line, paint, 3), Circle(*line[0], 5, paint)], token(
        piece.kind, at, piece.colour
    )

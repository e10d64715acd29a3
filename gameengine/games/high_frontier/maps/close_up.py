"""A part of the board, near enough to name every space."""

from functools import lru_cache

from gameengine.drawing.fonts import fit
from gameengine.drawing.scene import Circle, Label, Scene, Shape
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.maps import journeys, key, style
from gameengine.games.high_frontier.maps.captions import Caption, wrapped
from gameengine.games.high_frontier.maps.geometry import Viewport
from gameengine.games.high_frontier.maps.journeys import Journey
from gameengine.games.high_frontier.maps.overlay import Overlay, Situation
from gameengine.games.high_frontier.maps.sheet import Sheet, sheet_of

# Here a piece should stand aside rather than cover a route.
_PULL = 0.15


@lru_cache(maxsize=8)
def close_up(
    board: Board,
    components: Components,
    viewport: Viewport,
    situation: Situation,
    heading: tuple[str, str],
    focus: str = "",
) -> Scene:
    """The heading is a title and a line under it. The space in focus gets a ring."""
    sheet = sheet_of(board, components, viewport)
    pieces = [piece for piece in situation.pieces if piece.space in sheet.discs]
    routes = [
        j for j in situation.journeys if not sheet.discs.keys().isdisjoint(j.flown + j.planned)
    ]
    overlay = Overlay(board, viewport, sheet.floor.copy(_PULL), sheet.discs.get)
    overlay.add_routes(routes, 9, gaps=True)
    if focus in sheet.discs:
        centre, radius = sheet.discs[focus]
        overlay.lines.append(Circle(*centre, radius + 5, stroke=style.SUN, width=4))
    marks = [(m, m.sign.near) for m in situation.marks if m.sign.near and m.space in sheet.discs]
    for mark, draw in marks:
        disc = sheet.discs[mark.space]
        overlay.markers += draw(*disc)
        if mark.note:
            overlay.markers += Caption(wrapped(mark.note), style.FLYBY).place(overlay.floor, disc)
    overlay.add_pieces(pieces, 0, [*sheet.discs.values()])
    overlay.add_halts(routes)
    signposts = [shape for journey in routes for shape in _signpost(journey, sheet, overlay)]

    seats = {piece.seat for piece in pieces}
    in_play = [
        *key.for_journeys(routes),
        *key.for_signs(((mark.sign.name, draw) for mark, draw in marks), 16),
        *key.for_pieces(pieces),
        *key.for_owners(owner for seat, owner in enumerate(situation.owners) if seat in seats),
    ]
    legend, height = key.draw_key([sheet.key, in_play], viewport.window.bottom + style.MARGIN)
    shapes = (*_heading(*heading), *overlay.lines, *sheet.names, *signposts, *overlay.markers)
    return Scene(style.WIDTH, height, style.PAPER, (*shapes, *legend), sheet.backdrop)


def _heading(title: str, below: str) -> list[Shape]:
    room = style.WIDTH - 2 * style.MARGIN
    return [
        Label(style.MARGIN, 36, fit(title, 40, room, bold=True), 40, style.INK, bold=True),
        Label(style.MARGIN, 78, fit(below, 28, room), 28, style.SOFT_INK),
    ]


def _signpost(journey: Journey, sheet: Sheet, overlay: Overlay) -> list[Shape]:
    """Names the destination, where the planned route leaves the window for the last time."""
    if not journey.legs or journey.halts[-1] in sheet.discs:
        return []
    lines = list(journeys.lines_of(overlay.board, journey.planned, sheet.viewport, lambda _: 0))
    if not lines:
        return []
    text = wrapped(f"to {overlay.board[journey.halts[-1]].name}", bold=True)
    return Caption(text, style.PLANNED, bold=True).place(overlay.floor, (lines[-1][-1], 8))

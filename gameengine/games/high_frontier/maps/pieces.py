"""What stands on the board, and how it looks. A piece bears the initial of its faction's colour."""

from collections.abc import Iterator

from gameengine.drawing.scene import Label, Point, Polygon, Polyline, Shape
from gameengine.games.high_frontier import state
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import ring, shifted
from gameengine.games.high_frontier.maps.plugs import PIECES, Look, Piece, mirrored
from gameengine.games.high_frontier.stacks import kind_of, stack_name, stacks_of

ROCKET = Look(
    "rocket", mirrored((0, -31), (9, -23), (15, -10), (15, 8), (23, 18), (23, 27), (11, 19))
)
FREIGHTER = Look("freighter", ((-24, -16), (12, -16), (26, 0), (12, 16), (-24, 16), (-18, 0)))
OUTPOST = Look("outpost", ring((0, 0), [25] * 4))
CLAIM = Look("claim", ring((0, 0), [19] * 24))
FACTORY = Look(
    "factory",
    ((-19, 18), (-19, -15), (-7, -24), (-7, -15), (5, -24), (5, -15), (11, -15), (11, -27),
     (19, -27), (19, 18)),
)  # fmt: skip
COLONY = Look("factory with colony", ((24, 16), (-24, 16), *ring((0, 5), [24] * 24, 180)[:13]))
BUSTED = Look("busted", ring((0, 0), [15] * 4, 45))

_STACKS = {state.ROCKET: ROCKET, state.FREIGHTER: FREIGHTER}


def colour_of(view: View, seat: int) -> str:
    components = view.rules.components
    crew = components.faces[view.public.players[seat].faction]
    return components.cards[crew.card].faction or "white"


def pieces_of(view: View) -> tuple[Piece, ...]:
    """The reader's come first, so that they get the best places."""
    seats = sorted(range(len(view.public.players)), key=lambda seat: seat != view.seat)
    owned = (
        piece._replace(seat=seat, colour=colour_of(view, seat))
        for seat in seats
        for piece in PIECES.value(view, seat, list(_basic_pieces(view, seat)))
    )
    return *owned, *(Piece(BUSTED, site) for site in sorted(view.public.busted))


def _basic_pieces(view: View, seat: int) -> Iterator[Piece]:
    """A stack of a module's kind looks like an outpost, until the module gives it a look."""
    for stack in stacks_of(view, seat):
        if not kind_of(view, stack).fixed_at:
            words = stack_name(view, stack) * (seat == view.seat)
            yield Piece(_STACKS.get(stack.kind, OUTPOST), stack.space, stack=stack.id, words=words)
    for site, claim in sorted(view.public.claims.items()):
        if claim.owner == seat:
            yield Piece(COLONY if claim.colony else FACTORY if claim.factory else CLAIM, site)


def token(look: Look, at: Point, colour: str = "") -> list[Shape]:
    """Without a colour it is blank, for a key."""
    if look == BUSTED:
        return cross(at, 12)
    at = round(at[0]), round(at[1])
    shapes: list[Shape] = [Polygon(shifted(at, look.outline), paint_of(colour), style.PAPER, 2.5)]
    if colour:
        shapes.append(Label(*at, colour[0].upper(), style.TEXT, style.PAPER, "middle", bold=True))
    return shapes


def paint_of(colour: str) -> str:
    return style.FACTIONS.get(colour, style.FAINT_INK)


def cross(at: Point, arm: float) -> list[Shape]:
    strokes = [shifted(at, ((-arm, -tilt), (arm, tilt))) for tilt in (arm, -arm)]
    coats = ((style.PAPER, arm * 0.5 + 4), (style.INK, arm * 0.5))
    return [Polyline(stroke, paint, width) for paint, width in coats for stroke in strokes]

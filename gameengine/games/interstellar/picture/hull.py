"""The ship from the side: each Blueprint as long as it is heavy, with Goo, Nuggets and losses."""

from collections.abc import Iterator

from gameengine.drawing.fonts import fit
from gameengine.drawing.scene import Box, Circle, Label, Polygon, Polyline, Shape
from gameengine.games.interstellar.catalogue import ENGINE, IDEOLOGIES, shield_owner
from gameengine.games.interstellar.picture import pieces
from gameengine.games.interstellar.picture.pieces import (
    CYAN,
    DANGER,
    IDEOLOGY_COLOURS,
    INK,
    LIFE,
    MARGIN,
    MUTED,
    SMALL,
    WHITE,
    WIDTH,
)
from gameengine.games.interstellar.rules import hull, nuggets
from gameengine.games.interstellar.state import BOW, GameView

HEIGHT = 360
_STERN, _LENGTH, _AXIS = 130, 830, 170
_SKINNY = 83
_PLATING = {
    "engine": "#8a4a3c",
    "batteries": "#2c6f84",
    "jars": "#3b5aa6",
    "life-support": "#2f7a5a",
    "wardens": "#7a6a34",
}
_SHIELD = (
    (0, -1),
    (0.4, -0.92),
    (0.78, -0.55),
    (1, 0),
    (0.78, 0.55),
    (0.4, 0.92),
    (0, 1),
    (0.2, 0),
)
_BLOBS = ((-0.3, -52, 26), (0.05, -62, 30), (0.32, -46, 22), (0.2, -18, 11), (-0.25, -14, 8))


def ship(view: GameView) -> Iterator[Shape]:
    board, blueprints = view.public, view.public.ship.blueprints
    yield Label(MARGIN + 24, 44, f"Exodus · {hull.tonnes(view)} tonnes", 40, WHITE, bold=True)
    if lost := [shape for shape in view.rules.shapes if shape not in blueprints]:
        text = fit(f"Lost: {', '.join(lost)}", SMALL, 560, bold=True)
        yield Label(WIDTH - MARGIN - 24, 46, text, SMALL, DANGER, "end", bold=True)
    lengths = [1 + hull.is_fat(board, blueprint) for blueprint in blueprints]
    unit = min(_SKINNY, _LENGTH / max(sum(lengths), 1))
    bow = _STERN + unit * sum(lengths)
    if blueprints:
        yield Box(_STERN, _AXIS - 12, bow - _STERN - unit / 2, 24, "#59658c")
    if ENGINE in blueprints:
        yield from _nozzle(is_lit=board.ship.speed > 0)
    left: float = _STERN
    is_lowered = False
    for blueprint, length in zip(blueprints, lengths, strict=True):
        width = length * unit
        if owner := shield_owner(blueprint):
            yield from _shield(owner, left, width)
        else:
            yield from _blueprint(
                blueprint, left, width, length, has_goo=blueprint in board.ship.goo
            )
            is_lowered = length == 1 and not is_lowered and left > _STERN
            middle, y = left + width / 2, _AXIS + 108.0 + 38 * is_lowered
            yield Polyline(((middle, _AXIS + 40 * length + 6), (middle, y - 18)), "#59658c", 2)
            yield Label(middle, y, blueprint, SMALL, MUTED, "middle")
        left += width
    in_the_bow = nuggets.at(board, BOW)
    for place, number in enumerate(in_the_bow):
        y = _AXIS + 62 * (place - (len(in_the_bow) - 1) / 2)
        yield from pieces.nugget(bow + 48, y, 29, board.nuggets[number].face)


def _nozzle(*, is_lit: bool) -> Iterator[Shape]:
    for reach, spread, colour in ((20, 40, f"{CYAN}40"), (48, 24, "#e8fcffd0")) if is_lit else ():
        yield Polygon(((reach, _AXIS), (92, _AXIS - spread), (92, _AXIS + spread)), colour)
    bell = ((88, _AXIS - 52), (_STERN + 6, _AXIS - 20), (_STERN + 6, _AXIS + 20), (88, _AXIS + 52))
    yield Polygon(bell, "#7d88ad", INK, 2)


def _blueprint(
    shape: str, left: float, width: float, mass: int, *, has_goo: bool
) -> Iterator[Shape]:
    half, middle = 40 * mass, left + width / 2
    yield Box(left + 4, _AXIS - half, width - 8, 2 * half, _PLATING[shape], "#c9d3f2", 3, 14 * mass)
    yield Box(left + 16, _AXIS - half + 9, width - 32, 5 * mass, "#ffffff30", corner=3 * mass)
    yield pieces.icon(shape, middle, _AXIS + 4, 10 + 13 * mass, WHITE)
    if has_goo:
        for dx, dy, radius in _BLOBS:
            yield Circle(middle + dx * 100, _AXIS + dy - 12 * mass + 12, radius, LIFE)
        yield Label(middle, _AXIS - 44 - 12 * mass, "GOO", SMALL, INK, "middle", bold=True)


def _shield(owner: str, left: float, width: float) -> Iterator[Shape]:
    outline = tuple((left + 2 + dx * (width - 4), _AXIS + dy * 88) for dx, dy in _SHIELD)
    yield Polygon(outline, IDEOLOGY_COLOURS[owner], INK, 3)
    pulse = str(IDEOLOGIES.index(owner) + 1)
    yield Label(left + width * 0.58, _AXIS, pulse, 36, INK, "middle", bold=True)

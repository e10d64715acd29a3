"""The key under a picture."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gameengine.drawing.fonts import drawable, fit, text_width
from gameengine.drawing.scene import Label, Point, Shape
from gameengine.games.high_frontier.board.model import Flyby, Hazard, Kind, Space
from gameengine.games.high_frontier.maps import journeys, pieces, style, symbols
from gameengine.games.high_frontier.maps.geometry import bounds, shifted
from gameengine.games.high_frontier.maps.journeys import Journey, Line
from gameengine.games.high_frontier.maps.plugs import Drawing, Piece

_ROW = 58
_GAP = 24
_LONGEST_NAME = 215
_KIND_NAMES = {
    Kind.BURN: "burn",
    Kind.LANDER: "lander burn",
    Kind.HALF_LANDER: "half lander",
    Kind.LAGRANGE: "Lagrange",
    Kind.HOHMANN: "Hohmann",
    Kind.BELT: "radiation belt",
    Kind.EXIT: "exit",
}


class Entry(NamedTuple):
    text: str
    draw: Callable[[Point], Iterable[Shape]]
    width: int = 40


class Owner(NamedTuple):
    name: str
    colour: str
    is_reader: bool


def draw_key(groups: Iterable[Iterable[Entry]], top: float) -> tuple[list[Shape], int]:
    """Its shapes, and where it ends. Each group starts a row."""
    shapes: list[Shape] = []
    y = top - _ROW / 2
    for group in groups:
        x: float = style.WIDTH
        for text, draw, width in group:
            room = width + 8 + text_width(text, style.TEXT)
            if x + room > style.WIDTH - style.MARGIN / 2:
                x, y = style.MARGIN, y + _ROW
            shapes += draw((x + width / 2, y))
            shapes.append(Label(x + width + 8, y, text, style.TEXT, style.SOFT_INK))
            x += room + _GAP
    return shapes, round(y + _ROW / 2 + 14)


def for_spaces(spaces: Sequence[Space], one_way: bool, science: bool) -> Iterator[Entry]:
    """Explains only what these spaces show."""
    kinds, hazards = {space.kind for space in spaces}, {space.hazard for space in spaces}
    flybys = {space.flyby for space in spaces}
    for kind, name in _KIND_NAMES.items():
        if kind in kinds:
            yield Entry(name, symbols.PLAIN[kind])
    if Hazard.CRASH in hazards:
        yield Entry("crash hazard", partial(symbols.crash, radius=22), 46)
    if Hazard.AEROBRAKE in hazards:
        yield Entry("aerobrake hazard", symbols.parachute, 46)
    if one_way:
        yield Entry("one way", lambda at: symbols.route(_sample(at), one_way=True), 64)
    if flybys & {Flyby.PLANET, Flyby.MOON}:
        yield Entry("flyby", partial(symbols.flyby, boost="n"), 48)
    if Flyby.OBERTH in flybys:
        yield Entry("Oberth flyby", partial(symbols.flyby, boost="T", is_burn=True), 48)
    if Kind.SITE in kinds:
        yield Entry("site: size and type", _site_figures, 36)
        yield Entry("water", symbols.drop, 14)
    if science:
        yield Entry("science", symbols.star, 28)


def for_pieces(shown: Iterable[Piece]) -> Iterator[Entry]:
    for look in dict.fromkeys(piece.look for piece in shown):
        yield Entry(look.name, partial(pieces.token, look), round(bounds(look.outline).width))


def for_signs(drawn: Iterable[tuple[str, Drawing]], radius: int) -> Iterator[Entry]:
    for name, draw in dict.fromkeys(drawn):
        yield Entry(name, partial(_sample_sign, draw, radius), 2 * radius + 16)


def _sample_sign(draw: Drawing, radius: int, at: Point) -> list[Shape]:
    return draw(at, radius)


def for_journeys(shown: Sequence[Journey]) -> Iterator[Entry]:
    if any(journey.flown for journey in shown):
        yield Entry("last move", lambda at: journeys.flown_line(_sample(at), 6), 64)
    if any(journey.legs for journey in shown):
        yield Entry("planned", lambda at: journeys.planned_line(_sample(at), 7), 64)
        yield Entry("each year's halt", partial(journeys.halt, year=1))


def for_owners(owners: Iterable[Owner]) -> Iterator[Entry]:
    for name, colour, is_reader in owners:
        text = fit(drawable(name, colour.title()), style.TEXT, _LONGEST_NAME)
        yield Entry(text + " (you)" * is_reader, partial(pieces.token, pieces.CLAIM, colour=colour))


def _sample(at: Point) -> Line:
    return shifted(at, ((-28, 0), (28, 0)))


def _site_figures(at: Point) -> list[Shape]:
    return [Label(*at, "6C", 28, style.INK, "middle", bold=True)]

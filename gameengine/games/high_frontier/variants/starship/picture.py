"""The star map, with the ships on it and the age track below. It is read at a third of its size."""

from collections.abc import Iterator
from functools import lru_cache

from gameengine.core.seats import Names
from gameengine.drawing.fonts import drawable, fit, text_width
from gameengine.drawing.scene import (
    Backdrop,
    Box,
    Circle,
    Label,
    Picture,
    Point,
    Polygon,
    Polyline,
    Scene,
    Shape,
    Target,
)
from gameengine.games.high_frontier.maps.style import (
    CRASH,
    FACTIONS,
    FAINT_INK,
    FRAME,
    INK,
    LINK,
    PAPER,
    PLANNED,
    SOFT_INK,
    SUN,
    WATER,
    WIDTH,
)
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, aboard, fleet_of
from gameengine.games.high_frontier.variants.starship.chart import (
    FUEL,
    GAS_GIANT,
    HABITABLE,
    LIVING,
    SOL,
    Chart,
)
from gameengine.games.high_frontier.variants.starship.forecast import speed_in_words
from gameengine.games.high_frontier.variants.starship.state import (
    FLYING,
    OLDEST,
    OUTFITTING,
    Passenger,
    View,
)

_TEXT, _MARGIN, _TOP, _MAP, _ROW = 32, 30, 150, 960, 92
_LETTERS = {LIVING: "L", HABITABLE: "H", GAS_GIANT: "G", FUEL: "F"}
_KEY = (
    "L living · H habitable · G gas giant · F fuel · × none · ? unexplored",
    "Blue: numbered cloud · Red ring: flare · Dashes: course",
)
_GREEN = FACTIONS["green"]


def _point(chart: Chart, space: str) -> Point:
    x, y = chart.points[space]
    return _MARGIN + (WIDTH - 2 * _MARGIN) * x / 100, _TOP + _MAP * y / 100


def _routes(chart: Chart) -> list[Shape]:
    shapes: list[Shape] = []
    for route in chart.routes:
        points = [_point(chart, space) for space in route]
        shapes.append(Polyline((points[0], points[-1]), FRAME, 4))
        shapes += [Circle(x, y, 5, LINK) for x, y in points[1:-1]]
    return shapes


@lru_cache(maxsize=512)
def _label_height(chart: Chart, x: float, y: float, half: float) -> float:
    """Above or below its star, whichever hides less."""

    def hidden(height: float) -> int:
        spots = {space: _point(chart, space) for space in chart.points}.items()
        under = (s for s, (a, b) in spots if abs(a - x) < half + 20 and abs(b - height) < 34)
        return sum(20 if space in chart.sites else 1 for space in under)

    return min(y - 42, y + 42, key=hidden)


def _sites(at: Aboard) -> Iterator[Shape]:
    for number, (key, cloud) in enumerate(at.chart.clouds.items(), 1):
        x, y = _point(at.chart, key)
        fill = WATER if not at.is_explored(key) else _GREEN if at.planets(key) else LINK
        yield Circle(x, y, 19, fill)
        yield Label(
            x,
            y,
            "F" if at.planets(key) else "×" if at.is_explored(key) else str(number),
            26,
            PAPER,
            "middle",
            bold=True,
        )
        yield Target(cloud.name, Circle(x, y, 22))
    for key, star in at.chart.stars.items():
        x, y = _point(at.chart, key)
        planets = at.planets(key)
        ink = (
            _GREEN
            if HABITABLE in planets
            else INK
            if planets or not at.is_explored(key)
            else FAINT_INK
        )
        yield Circle(x, y, 15, SUN if key == SOL else ink, CRASH * (star.flare and not planets), 6)
        yield Target(star.name, Circle(x, y, 45))
        if key == SOL:
            yield Label(x + 2, y + 1, "S", 24, PAPER, "middle", bold=True)
            continue
        letters = "".join(_LETTERS[planet] for planet in planets) or (
            "×" if at.is_explored(key) else "?"
        )
        text = f"{star.name} {letters}{' colony' * (key in at.public.colonies)}"
        half = text_width(text, _TEXT, bold=True) / 2
        middle = min(max(x, half + 8), WIDTH - half - 8)
        yield Label(
            middle,
            _label_height(at.chart, middle, y, half),
            text,
            _TEXT,
            ink,
            "middle",
            bold=True,
            halo=PAPER,
        )


def _ships(view: View, names: Names) -> Iterator[Shape]:
    fleet = fleet_of(view)
    for n, at in enumerate(fleet):
        x, y = _point(at.chart, at.helm.space)
        x += 30 * sum(other.helm.space == at.helm.space for other in fleet[:n])
        corners = ((x, y - 34), (x + 26, y + 22), (x, y + 10), (x - 26, y + 22))
        yield Polygon(corners, FACTIONS[at.cards.colour(at.player.crew)], PAPER, 4)
        if len(view.public.ships) > 1:
            initial = drawable(names.shown[at.seat][:1], str(at.seat + 1))
            yield Label(x, y - 4, initial, 24, PAPER, "middle", bold=True)


def _passenger(at: Aboard, p: Passenger, y: float) -> Iterator[Shape]:
    cell = 44
    left = WIDTH - _MARGIN - cell * OLDEST
    ink = CRASH if p.goo else WATER if p.vats else INK
    work = "hostile goo" if p.goo else "in the vats" if p.vats else ", ".join(p.jobs) or "idle"
    yield Polyline(((_MARGIN, y), (WIDTH - _MARGIN, y)), FRAME, 2)
    yield Label(
        _MARGIN, y + 28, fit(at.name(p), _TEXT, left - _MARGIN, bold=True), _TEXT, ink, bold=True
    )
    yield Label(_MARGIN, y + 66, work + f", stress {p.stress}" * bool(p.stress), 30, SOFT_INK)
    yield Target(at.name(p), Box(_MARGIN, y, WIDTH - 2 * _MARGIN, _ROW))
    for age in range(1, OLDEST + 1):
        x = left + cell * (age - 1)
        yield Box(
            x + 2,
            y + 24,
            cell - 4,
            cell,
            ink if age == p.age else FRAME if age < p.age else "",
            FRAME,
            2,
            6,
        )
    yield Label(left + cell * (p.age - 0.5), y + 46, str(p.age), 30, PAPER, "middle", bold=True)


def _heading(at: Aboard, whose: str) -> Iterator[Shape]:
    ship, room = at.ship, WIDTH - 2 * _MARGIN
    title = f"Turn {max(at.progress.round, ship.first_turn)}"
    title = whose + ("Fitting out" if ship.stage == OUTFITTING else title)
    title += f": {speed_in_words(at)}" * (ship.stage == FLYING)
    facts = [f"Bernals {ship.bernals}", f"Cubes {ship.cubes}", ship.politics]
    facts[:0] = [f"Fuel steps {at.fuel_steps}"] * bool(ship.wet)
    yield Label(_MARGIN, 44, fit(title, 42, room, bold=True), 42, INK, bold=True)
    yield Label(_MARGIN, 96, fit("  ·  ".join(facts), _TEXT, room), _TEXT, SOFT_INK)


def star_map(view: View, names: Names) -> Picture:
    """A spectator sees the first ship in full."""
    at = aboard(view) if view.seat is not None else [*fleet_of(view), Aboard(view, 0)][0]
    is_anothers = view.seat is None and len(view.public.ships) > 1
    whose = f"{drawable(names.shown[at.seat], f'Seat {at.seat + 1}')}. " * is_anothers
    chart, helm = at.chart, at.helm
    course = tuple(_point(chart, space) for space in (helm.space, *helm.path))
    shapes: list[Shape] = [*_heading(at, whose)]
    if helm.path and at.ship.stage == FLYING:
        shapes.append(Polyline(course, PLANNED, 9, dash=14))
    shapes += [*_sites(at), *_ships(view, names)]
    y = _TOP + _MAP + 24
    shapes += [
        Label(WIDTH / 2, y + 40 * n, line, 30, FAINT_INK, "middle") for n, line in enumerate(_KEY)
    ]
    y += 110
    if at.ship.passengers:
        shapes.append(Label(_MARGIN, y, "Passengers", _TEXT, SOFT_INK))
        shapes.append(Label(WIDTH - _MARGIN, y, "Age", _TEXT, SOFT_INK, "end"))
    for n, passenger in enumerate(at.ship.passengers):
        shapes += _passenger(at, passenger, y + 28 + _ROW * n)
    height = y + 36 + _ROW * len(at.ship.passengers)
    scene = Scene(WIDTH, height, PAPER, tuple(shapes), Backdrop(chart, lambda: _routes(chart)))
    return Picture("stars", "The star map, the ship's course, and each passenger's age", scene)

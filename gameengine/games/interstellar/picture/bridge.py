"""The panels above the map: gauges, the next spaces of the course, and the dangers."""

from collections.abc import Iterator

from gameengine.core.words import count
from gameengine.drawing.fonts import drawable, fit
from gameengine.drawing.scene import Box, Label, Polygon, Polyline, Shape
from gameengine.games.interstellar import forecast
from gameengine.games.interstellar.picture import chart, pieces
from gameengine.games.interstellar.picture.pieces import (
    CYAN,
    DANGER,
    EDGE,
    GOLD,
    INK,
    LIFE,
    MARGIN,
    MUTED,
    SMALL,
    WHITE,
    WIDTH,
)
from gameengine.games.interstellar.rules import autopilot, dozyear, engine, scoring
from gameengine.games.interstellar.state import GameView

GAUGES, STRIP, DANGER_LINE = 200, 190, 46
_SPACES_SHOWN = 12
_LEFT = MARGIN + 24


def gauges(view: GameView) -> Iterator[Shape]:
    board, ship, parts = view.public, view.public.ship, view.rules.components
    title = f"Dozyear {view.progress.round}" if view.progress.round else "Before the launch"
    yield Label(_LEFT, 48, title, 46, WHITE, bold=True)
    is_a_contest = scoring.is_a_contest(view)
    mode = "competitive" if is_a_contest else f"cooperative · {scoring.crew_points(view)} points"
    yield Label(WIDTH - _LEFT, 50, mode, 32, DANGER if is_a_contest else LIFE, "end", bold=True)
    yield pieces.panel(88, GAUGES - 98)
    dials = (
        (f"Speed {ship.speed}", ship.speed, parts.figures.top_speed, WHITE),
        (f"Fuel {engine.tanks(view)}", ship.fuel, len(parts.fuel_track) - 1, GOLD),
        (f"Charge {ship.charge}", ship.charge, parts.figures.full_charge, CYAN),
    )
    if board.stop == dozyear.LAUNCH:
        dials = (dials[0], ("Fuel", *dials[1][1:]), dials[2])
    for number, (text, value, most, colour) in enumerate(dials):
        left, step = _LEFT + number * 340, 308 / max(most, 1)
        yield Label(left, 120, text, 32, WHITE, bold=True)
        for n in range(most):
            yield Box(
                left + n * step, 148, step * 0.86, 22, colour if n < value else INK, EDGE, 2, 5
            )


def strip(view: GameView, top: float) -> Iterator[Shape]:
    """The course, laid out straight. The gold stretch is this Dozyear's move."""
    board, parts, name = view.public, view.rules.components, view.rules.name
    ahead, move = autopilot.course_ahead(view), forecast.coming_speed(view)
    yield pieces.panel(top, STRIP - 10)
    text = f"At {name(board.ship.at)}"
    if ahead:
        text = f"{count(len(ahead), 'space')} to {name(ahead[-1])}"
    yield Label(_LEFT, top + 36, drawable(text, "Course"), 32, WHITE, bold=True)
    note = f"next move: {move}" if move else "at rest"
    yield Label(WIDTH - _LEFT, top + 36, note, SMALL, GOLD, "end")
    way = autopilot.flight_path(view, min(max(len(ahead), move), _SPACES_SHOWN))
    first, step, y = _LEFT + 30, (WIDTH - 2 * _LEFT - 70) / _SPACES_SHOWN, top + 100
    yield from [Polyline(((first, y), (first + step * len(way), y)), EDGE, 4)] * bool(way)
    if move and way:
        yield Polyline(((first, y), (first + step * min(move, len(way)), y)), GOLD, 8)
    for number, key in enumerate(way, 1):
        x, space = first + number * step, parts.map.spaces[key]
        yield from chart.mark(parts, space, x, y, 1.5 if space.kind == "star" else 2)
        yield from pieces.dustbug(x, y) if key in board.dustbugs else ()
        yield Label(x, y + 52, str(number), SMALL, GOLD if number <= move else MUTED, "middle")
    if board.ship.at in parts.map.stars:
        yield from chart.mark(parts, parts.map.spaces[board.ship.at], first, y, 1.5)
    yield Polygon(pieces.placed(pieces.ROCKET, first, y, 26), WHITE, INK, 3)


def dangers(headlines: list[str], top: float) -> Iterator[Shape]:
    height = DANGER_LINE * len(headlines) + 24
    yield Box(MARGIN, top, WIDTH - 2 * MARGIN, height, "#33161e", DANGER, 2, 18)
    for number, headline in enumerate(headlines):
        y = top + 12 + DANGER_LINE * (number + 0.5)
        yield pieces.icon("engine", _LEFT + 14, y, 17, DANGER)
        yield Label(_LEFT + 14, y + 3, "!", 24, INK, "middle", bold=True)
        yield Label(
            _LEFT + 48, y, fit(drawable(headline, ""), 30, WIDTH - 2 * _LEFT - 48), 30, WHITE
        )

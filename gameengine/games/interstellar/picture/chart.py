"""The stellar map, with the ship's track and course, Wisps, Dustbugs and what has been found."""

import random
from collections.abc import Callable, Iterator
from itertools import product
from math import atan2

from gameengine.drawing.fonts import drawable, text_width
from gameengine.drawing.scene import Circle, Label, Point, Polygon, Polyline, Shape, Target
from gameengine.games.interstellar.components import Components
from gameengine.games.interstellar.picture import pieces
from gameengine.games.interstellar.picture.pieces import (
    CYAN,
    DANGER,
    GOLD,
    INK,
    LANE,
    LIFE,
    MARGIN,
    MUTED,
    SMALL,
    SPACE,
    WHITE,
    WIDTH,
)
from gameengine.games.interstellar.rules import autopilot, crew, planets
from gameengine.games.interstellar.starmap import Space
from gameengine.games.interstellar.state import GameView

HEIGHT = 1060
_LEGEND, _BORDER = 100, 44
_SUNS = {"yellow": "#ffe9a0", "red": "#ff9573", "": "#b98a74"}
_SPECKS = 130
_Rect = tuple[float, float, float, float]


def _points(parts: Components, top: float) -> dict[str, Point]:
    spaces = parts.map.spaces.values()
    xs, ys = [space.x for space in spaces], [space.y for space in spaces]
    across = (WIDTH - 2 * _BORDER) / (max(xs) - min(xs) or 1)
    down = (HEIGHT - _LEGEND - 2 * _BORDER) / (max(ys) - min(ys) or 1)
    return {
        space.id: (
            _BORDER + (space.x - min(xs)) * across,
            top + _BORDER + (max(ys) - space.y) * down,
        )
        for space in spaces
    }


def mark(parts: Components, space: Space, x: float, y: float, scale: float = 1) -> Iterator[Shape]:
    """A space, as both the map and the strip of the course show it."""
    if space.kind == "star":
        airs = {site.air for site in parts.sites_at[space.id]} or {"yellow"}
        colour = _SUNS[max(airs)]
        yield Circle(x, y, 21 * scale, f"{colour}30")
        if space.hazard == "flare":
            yield Polygon(pieces.placed(pieces.BURST, x, y, 22 * scale), DANGER)
        elif space.hazard:
            yield Circle(x, y, 19 * scale, "", DANGER, 4)
        yield Circle(x, y, 12 * scale, colour, INK, 1)
    elif space.is_cloud:
        yield from pieces.cloud(x, y, 12 * scale)
    elif space.kind == "exit":
        yield from pieces.cross(x, y, 8 * scale, MUTED)
    elif space.lens:
        yield Circle(x, y, 6.5 * scale, SPACE, CYAN, 2.5)
    elif space.is_jet:
        yield Polygon(pieces.placed(pieces.DIAMOND, x, y, 9 * scale), WHITE)
    else:
        yield Circle(x, y, (6 if space.kind else 3.5) * scale, MUTED if space.kind else LANE)


def backdrop(parts: Components, top: float) -> Iterator[Shape]:
    at, specks = _points(parts, top), random.Random("sky")
    for _ in range(_SPECKS):
        x, y = specks.uniform(0, WIDTH), top + specks.uniform(0, HEIGHT - _LEGEND)
        yield Circle(x, y, specks.uniform(0.8, 1.6), "#ffffff38")
    for route in parts.map.routes:
        yield Polyline((at[route[0]], at[route[-1]]), "#28325a", 3)
    for space in sorted(parts.map.spaces.values(), key=lambda space: space.kind == "star"):
        yield from mark(parts, space, *at[space.id])
    yield from _star_names(parts, at)
    yield from _legend(parts, top + HEIGHT - _LEGEND + 22)


def _star_names(parts: Components, at: dict[str, Point]) -> Iterator[Shape]:
    """Each name goes where it covers the least."""
    # What is found at a Star is drawn above it, to the right.
    taken: list[_Rect] = [
        (at[star][0] + 12, at[star][0] + 10 + 22 * len(sites), at[star][1] - 34, at[star][1] - 17)
        for star, sites in parts.sites_at.items()
        if sites
    ]
    for star in parts.map.stars:
        text = drawable(parts.map.places[star].name, star)
        (x, y), half = at[star], text_width(text, SMALL, bold=True) / 2

        def clutter(spot: Point, half: float = half) -> float:
            left, right, high, low = spot[0] - half, spot[0] + half, spot[1] - 16, spot[1] + 16
            covered = sum(
                20 if key in parts.map.stars else 4 if parts.map.spaces[key].is_cloud else 1
                for key, (px, py) in at.items()
                if left - 10 < px < right + 10 and high - 8 < py < low + 8
            )
            clashes = sum(left < r and right > l and high < b and low > t for l, r, t, b in taken)  # noqa: E741
            return covered + 50 * clashes + 99 * (left < 6 or right > WIDTH - 6)

        beside = [(x + side * (half + 28), y) for side in (1, -1)]
        around = [(x + side * half * 0.9, y + dy) for side, dy in product((0, 1, -1), (40, -38))]
        around += [(x + side * (half + 20), y + 28) for side in (1, -1)]
        spot = min(beside + around, key=clutter)
        taken.append((spot[0] - half, spot[0] + half, spot[1] - 16, spot[1] + 16))
        yield Label(*spot, text, SMALL, "#dfe6ff", "middle", bold=True, halo=SPACE)


def _legend(parts: Components, y: float) -> Iterator[Shape]:
    def flare(x: float, y: float) -> list[Shape]:
        return [
            Polygon(pieces.placed(pieces.BURST, x, y, 17), DANGER),
            Circle(x, y, 9, _SUNS["red"]),
        ]

    rows: tuple[dict[str, Callable[[float, float], list[Shape]]], ...] = (
        {
            "cloud": lambda x, y: list(pieces.cloud(x, y, 14)),
            "flare": flare,
            "debris": lambda x, y: [
                Circle(x, y, 14, "", DANGER, 4),
                Circle(x, y, 8, _SUNS["yellow"]),
            ],
            "Sunlens": lambda x, y: [Circle(x, y, 9, SPACE, CYAN, 3)],
            "amat jet": lambda x, y: [Polygon(pieces.placed(pieces.DIAMOND, x, y, 11), WHITE)],
            "exit": lambda x, y: list(pieces.cross(x, y, 9, MUTED)),
        },
        {
            "Habitable": lambda x, y: list(_planet(x, y, "habitable")),
            "not yet": lambda x, y: list(_planet(x, y, "lacking")),
            "no planet": lambda x, y: list(_planet(x, y, "none")),
            "settled": lambda x, y: list(_planet(x, y, "settled")),
            "Wisp": lambda x, y: [Polyline(((x - 16, y), (x + 16, y)), CYAN, 4, dash=7)],
            "Dustbug": lambda x, y: list(pieces.dustbug(x, y)),
        },
    )
    for row, entries in enumerate(rows):
        for column, (text, draw) in enumerate(entries.items()):
            x = MARGIN + 24 + column * 174
            yield from draw(x, y + row * 44)
            yield Label(x + 26, y + row * 44, text, SMALL, MUTED)


def _planet(x: float, y: float, state: str) -> Iterator[Shape]:
    if state == "settled":
        yield Polygon(pieces.placed(pieces.STAR, x, y, 17), LIFE, INK, 2)
    elif state == "none":
        yield Polyline(((x - 9, y), (x + 9, y)), MUTED, 5)
    else:
        yield Circle(x, y, 10, LIFE if state == "habitable" else INK, LIFE, 3)


def _findings(view: GameView, star: str) -> list[str]:
    aboard = crew.aboard(view.public)
    states = [
        "settled"
        if planets.settlers(view, planet.id)
        else "lacking"
        if planets.shortfall(view, planet, aboard)
        else "habitable"
        for planet in planets.found_at(view, star)
    ]
    is_known = star != view.public.home and not planets.is_unexplored(view, star)
    return states or ["none"] * (is_known and bool(view.rules.components.sites_at[star]))


def moving_parts(view: GameView, top: float) -> Iterator[Shape]:
    board, ship, parts = view.public, view.public.ship, view.rules.components
    at = _points(parts, top)
    for path in board.wisp_paths.values():
        if len(path) > 1:
            yield Polyline(tuple((at[key][0] + 7, at[key][1] + 7) for key in path), CYAN, 3, dash=7)
    if len(ship.trail) > 1:
        yield Polyline(tuple(at[key] for key in ship.trail), "#ffffff80", 6)
    ahead = () if board.ending else autopilot.course_ahead(view)
    if ahead:
        yield Polyline(tuple(at[key] for key in (ship.at, *ahead)), GOLD, 7)
        yield Circle(*at[ahead[-1]], 27, "", GOLD, 4)
    for key in ahead:
        space = parts.map.spaces[key]
        if space.is_cloud or space.kind == "star":
            yield from mark(parts, space, *at[key])
    for key in board.dustbugs:
        yield from pieces.dustbug(*at[key])
    for star in parts.map.stars:
        x, y = at[star]
        for number, state in enumerate(_findings(view, star)):
            yield from _planet(x + 20 + 22 * number, y - 25, state)
        name = view.rules.name(star)
        yield Target(name, Circle(x, y, 26), asks=f"route to {name}")
    (x, y), toward = at[ship.at], (*ahead[:1], ship.facing or ship.at)[0]
    angle = atan2(at[toward][1] - y, at[toward][0] - x)
    yield Polygon(pieces.placed(pieces.ROCKET, x, y, 22, angle), WHITE, INK, 3)

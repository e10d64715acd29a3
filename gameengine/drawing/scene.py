"""Shapes, in pixels from the top left. Colours are `#rrggbb` or `#rrggbbaa`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    fill: str = ""
    stroke: str = ""
    width: float = 1


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    w: float
    h: float
    fill: str = ""
    stroke: str = ""
    width: float = 1
    corner: float = 0


@dataclass(frozen=True, slots=True)
class Polygon:
    points: tuple[Point, ...]
    fill: str = ""
    stroke: str = ""
    width: float = 1
    # A large fill that hardly differs from what is under it does as well with hard edges.
    smooth: bool = True


@dataclass(frozen=True, slots=True)
class Polyline:
    points: tuple[Point, ...]
    stroke: str
    width: float = 1
    # The length of each dash and each gap; 0 for a solid line.
    dash: float = 0
    # A faint mesh of many lines is quicker to draw, and makes a smaller PNG, with hard edges.
    smooth: bool = True


@dataclass(frozen=True, slots=True)
class Label:
    """One line of text. `y` is its vertical middle."""

    x: float
    y: float
    text: str
    size: int
    fill: str
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False
    # An outline in this colour keeps the text readable over lines.
    halo: str = ""


@dataclass(frozen=True, slots=True)
class Target:
    """An unseen area that a player can tap on the site, to pick the orders that name it."""

    # As an order writes them: "4", "Solar Converter", or "@2" for a player.
    words: str
    area: Circle | Box | Polygon
    # A question that the tap asks too, such as "route to Ceres".
    asks: str = ""
    # Whether the site writes the words beside it, once the reader has zoomed in.
    needs_caption: bool = False


@dataclass(frozen=True, slots=True)
class Way:
    """The unseen line between two places, along which the site draws the routes of an answer."""

    start: str
    end: str
    points: tuple[Point, ...]


Shape = Circle | Box | Polygon | Polyline | Label | Target | Way


@dataclass(frozen=True)
class Backdrop:
    """The part of a scene that seldom changes. It is drawn once for each key, and kept."""

    key: Hashable
    shapes: Callable[[], Sequence[Shape]] = field(compare=False)
    # Every colour of the scenes that it serves, if known. Their PNGs are then much quicker.
    inks: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Scene:
    width: int
    height: int
    background: str
    shapes: tuple[Shape, ...]
    backdrop: Backdrop | None = None


@dataclass(frozen=True)
class Picture:
    # Lower-case letters and hyphens; it names the file.
    name: str
    # For a reader who cannot see it.
    description: str
    scene: Scene


class LazyPicture(Picture):
    """Its scene is laid out only if asked for: a report's text needs just the description.

    That may be after the game has moved on, so `lay_out` may read only `snapshot_of` a view.
    """

    def __init__(self, name: str, description: str, lay_out: Callable[[], Scene]) -> None:
        vars(self).update(name=name, description=description)
        self._lay_out = lay_out

    @cached_property
    def scene(self) -> Scene:
        return self._lay_out()

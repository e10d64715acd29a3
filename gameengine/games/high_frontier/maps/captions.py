"""Text that is placed beside the thing that it names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from gameengine.drawing.fonts import text_width
from gameengine.drawing.scene import Label, Point, Polyline, Shape
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import Rect, towards
from gameengine.games.high_frontier.maps.placing import Disc, Floor

_LONGEST_LINE = 165
_NARROW_LINE = 110
_FAR = 60
_PADDING = 4


@dataclass(frozen=True)
class Caption:
    lines: tuple[str, ...]
    colour: str
    bold: bool = False
    size: int = style.TEXT

    @cached_property
    def room(self) -> Point:
        width = max(text_width(line, self.size, self.bold) for line in self.lines)
        return width + 2 * _PADDING, len(self.lines) * (self.size + 1) + _PADDING

    def labels(self, rect: Rect, beside: Point | None = None) -> list[Label]:
        """Its lines, set flush to the side that faces what it names."""
        anchor: Literal["start", "middle", "end"] = "middle"
        x, y = rect.centre
        if beside and beside[0] < rect.left:
            anchor, x = "start", rect.left + _PADDING
        elif beside and beside[0] > rect.right:
            anchor, x = "end", rect.right - _PADDING
        pitch = self.size + 1
        top = y - pitch * (len(self.lines) - 1) / 2
        return [
            Label(x, top + n * pitch, line, self.size, self.colour, anchor, self.bold, style.PAPER)
            for n, line in enumerate(self.lines)
        ]

    def place(self, floor: Floor, disc: Disc, rivals: Sequence[Disc] = ()) -> list[Shape]:
        """Where there is no room nearby, it may take more and shorter lines."""
        caption, spot = self, floor.find(disc, self.room, rivals)
        if spot.gap > _FAR:
            narrow = replace(self, lines=wrapped(" ".join(self.lines), self.bold, _NARROW_LINE))
            if (other := floor.find(disc, narrow.room, rivals)).gap < spot.gap:
                caption, spot = narrow, other
        floor.take(spot.rect)
        shapes: list[Shape] = []
        if not spot.is_plain:
            line = leader(disc, spot.rect.grown(-_PADDING).nearest(disc[0]))
            floor.line(line)
            shapes.append(Polyline(line, self.colour, 2))
        return [*shapes, *caption.labels(spot.rect, disc[0])]


def leader(disc: Disc, end: Point) -> tuple[Point, Point]:
    return towards(disc[0], end, disc[1]), end


@lru_cache(maxsize=4096)
def wrapped(name: str, bold: bool = False, longest: int = _LONGEST_LINE) -> tuple[str, ...]:
    """A name in short lines. A number or letter at its end stays with the word before it."""
    lines: list[str] = []
    for word in name.split():
        longer = f"{lines[-1]} {word}" if lines else word
        if lines and (len(word) < 3 or text_width(longer, style.TEXT, bold) <= longest):
            lines[-1] = longer
        else:
            lines.append(word)
    return tuple(lines)

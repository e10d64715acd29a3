"""Turns shapes into stamps: a colour to paste through a smooth-edged mask. Small masks are kept."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from gameengine.drawing.fonts import font
from gameengine.drawing.scene import Box, Circle, Label, Point, Polygon, Polyline, Shape

Size = tuple[int, int]
# Left, top, right, bottom.
Area = tuple[int, int, int, int]

_OVERSAMPLING = 3
_LARGEST_KEPT_MASK = 160 * 160
_LARGEST_KEPT_PATH = 72 * 72
_LARGEST_SMOOTH_FILL = 300 * 300
_LONGEST_STROKE_PIECE = 100
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


@dataclass(frozen=True, slots=True, eq=False)
class Mask:
    """Unlike an image, it can be part of a cache's key."""

    image: Image.Image


class Stamp(NamedTuple):
    rgb: tuple[int, ...]
    area: Area
    # None fills the whole area.
    mask: Mask | None


def draw(image: Image.Image, shapes: Iterable[Shape]) -> None:
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        if isinstance(shape, Polyline) and not shape.smooth and _is_opaque(shape.stroke):
            for piece in _dashes(shape) if shape.dash else [shape.points]:
                pen.line(piece, shape.stroke, max(round(shape.width), 1), joint="curve")
        elif isinstance(shape, Polygon) and _is_opaque(shape.fill) and _is_large(shape.points):
            # Only the edge needs smoothing, and a mask for the whole would take ten times as long.
            pen.polygon([(x - 0.5, y - 0.5) for x, y in shape.points], shape.fill)
            rim = (*shape.points, shape.points[0])
            draw(image, [Polyline(rim, shape.fill, 1.5)] * shape.smooth)
            draw(image, [Polyline(rim, shape.stroke, shape.width)])
        else:
            for rgb, area, mask in stamps_of(shape, image.size):
                image.paste(rgb, area, mask.image if mask else None)


def stamps_of(shape: Shape, page: Size) -> Iterator[Stamp]:
    match shape:
        case Label():
            yield from _label(shape)
        case Circle(x, y, radius, fill, stroke, width):
            side = 2 * radius
            yield from _box(
                Box(x - radius, y - radius, side, side, fill, stroke, width, radius), page
            )
        case Box():
            yield from _box(shape, page)
        case Polygon(points, fill, stroke, width):
            yield from _path(points, fill, 0, page) if fill else ()
            yield from _line(Polyline((*points, points[0]), stroke, width), page) if stroke else ()
        case Polyline(stroke=stroke) if stroke:
            yield from _line(shape, page)


@lru_cache(maxsize=256)
def colour(text: str) -> tuple[tuple[int, ...], int]:
    """Its channels, and its opacity."""
    channels = ImageColor.getrgb(text)
    return channels[:3], channels[3] if len(channels) == 4 else 255


def _is_opaque(paint: str) -> bool:
    return bool(paint) and colour(paint)[1] == 255


def _is_large(points: tuple[Point, ...], area: int = _LARGEST_SMOOTH_FILL) -> bool:
    xs, ys = zip(*points, strict=True)
    return bool((max(xs) - min(xs)) * (max(ys) - min(ys)) > area)


def _stamp(paint: str, left: int, top: int, mask: Mask) -> Stamp:
    width, height = mask.image.size
    return Stamp(colour(paint)[0], (left, top, left + width, top + height), mask)


def _label(label: Label) -> Iterator[Stamp]:
    for paint, outline in ((label.halo, max(2, label.size // 8)), (label.fill, 0)):
        if paint and label.text:
            mask, left, top = _text_mask(
                label.text, label.size, label.bold, label.anchor, outline, colour(paint)[1]
            )
            yield _stamp(paint, round(label.x) + left, round(label.y) + top, mask)


@lru_cache(maxsize=4096)
def _text_mask(
    text: str, size: int, bold: bool, anchor: str, outline: int, alpha: int
) -> tuple[Mask, int, int]:
    face, line = font(size, bold), " ".join(text.splitlines())
    box = face.getbbox(line, anchor=_ANCHORS[anchor], stroke_width=outline)
    left, top, right, bottom = map(int, box)
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text(
        (-left, -top), line, alpha, face, anchor=_ANCHORS[anchor], stroke_width=outline
    )
    return Mask(mask), left, top


def _box(box: Box, page: Size) -> Iterator[Stamp]:
    for paint, outline in ((box.fill, 0.0), (box.stroke, box.width)):
        if not paint:
            continue
        rgb, alpha = colour(paint)
        left, top = round(box.x - outline / 2), round(box.y - outline / 2)
        w, h = max(round(box.w + outline), 1), max(round(box.h + outline), 1)
        corner = box.corner + outline / 2 if box.corner else 0
        if not (corner or outline) and alpha == 255:
            yield Stamp(rgb, (left, top, left + w, top + h), None)
        elif w * h <= _LARGEST_KEPT_MASK:
            yield _stamp(paint, left, top, _small_box_mask(w, h, corner, outline, alpha))
        elif window := _visible(page, left, top, left + w, top + h):
            x0, y0, x1, y1 = window
            mask = _box_mask(
                (x1 - x0, y1 - y0), (left - x0, top - y0), w, h, corner, outline, alpha
            )
            yield Stamp(rgb, window, mask)


@lru_cache(maxsize=1024)
def _small_box_mask(w: int, h: int, corner: float, outline: float, alpha: int) -> Mask:
    return _box_mask((w, h), (0, 0), w, h, corner, outline, alpha)


def _box_mask(
    size: Size, offset: Size, w: int, h: int, corner: float, outline: float, alpha: int
) -> Mask:
    scale = _OVERSAMPLING
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    x, y = offset[0] * scale, offset[1] * scale
    ImageDraw.Draw(mask).rounded_rectangle(
        (x, y, x + w * scale - 1, y + h * scale - 1),
        radius=corner * scale,
        fill=None if outline else alpha,
        outline=alpha if outline else None,
        width=max(round(outline * scale), 1),
    )
    return Mask(mask.reduce(scale))


def _line(line: Polyline, page: Size) -> Iterator[Stamp]:
    pieces: Iterable[tuple[Point, ...]] = [line.points]
    if line.dash:
        pieces = _dashes(line)
    elif _is_opaque(line.stroke) and _is_large(line.points, _LARGEST_KEPT_PATH):
        # A long line's mask would be mostly empty, and short ones are much quicker.
        pieces = _pieces(line.points, _LONGEST_STROKE_PIECE)
    for piece in pieces:
        yield from _path(piece, line.stroke, line.width, page)


def _dashes(line: Polyline) -> list[tuple[Point, ...]]:
    return list(_pieces(line.points, line.dash))[::2]


def _pieces(points: tuple[Point, ...], length: float) -> Iterator[tuple[Point, ...]]:
    piece, room = [points[0]], length
    for start, end in pairwise(points):
        while (distance := math.dist(start, end)) > room:
            share = room / distance
            start = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            yield (*piece, start)
            piece, room = [start], length
        piece.append(end)
        room -= distance
    yield tuple(piece)


def _path(points: tuple[Point, ...], paint: str, width: float, page: Size) -> Iterator[Stamp]:
    """Fills the path if `width` is 0, else strokes it with round ends and joins."""
    xs, ys = zip(*points, strict=True)
    pad = width / 2 + 1
    window = _visible(page, min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad)
    if window is None:
        return
    left, top, right, bottom = window
    rgb, alpha = colour(paint)
    size, scale = (right - left, bottom - top), _OVERSAMPLING
    # In whole pixels of the enlarged mask, so that a shape has few masks wherever it lies.
    left, top = left * scale, top * scale
    local = tuple(
        [(int(x * scale - left + 0.001), int(y * scale - top + 0.001)) for x, y in points]
    )
    mask_of = _small_path_mask if size[0] * size[1] <= _LARGEST_KEPT_PATH else _path_mask
    yield Stamp(rgb, window, mask_of(size, local, width, alpha))


def _path_mask(size: Size, points: tuple[Point, ...], width: float, alpha: int) -> Mask:
    scale = _OVERSAMPLING
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    pen = ImageDraw.Draw(mask)
    if width:
        pen.line(points, alpha, max(round(width * scale), 1))
        radius = max(width * scale / 2 - 0.5, 0)
        for x, y in points:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), alpha)
    else:
        pen.polygon(points, alpha)
    return Mask(mask.reduce(scale))


_small_path_mask = lru_cache(maxsize=1024)(_path_mask)


def _visible(page: Size, left: float, top: float, right: float, bottom: float) -> Area | None:
    x0, y0 = max(math.floor(left), 0), max(math.floor(top), 0)
    x1, y1 = min(math.ceil(right), page[0]), min(math.ceil(bottom), page[1])
    return (x0, y0, x1, y1) if x0 < x1 and y0 < y1 else None

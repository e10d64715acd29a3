"""Draws a scene as a small PNG. Each shape is a smooth-edged mask; repeated ones are kept."""

import io
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw

from gameengine.drawing.fonts import font
from gameengine.drawing.scene import (
    Backdrop,
    Box,
    Circle,
    Label,
    Point,
    Polygon,
    Polyline,
    Scene,
    Shape,
)

MOST_BYTES = 150_000

_OVERSAMPLING = 3
# The size of the palette and the effort of compression. The first that is small enough is kept.
_ENCODINGS = ((128, 4), (128, 6), (32, 6), (16, 6))
_LARGEST_KEPT_MASK = 160 * 160
_LARGEST_KEPT_PATH = 72 * 72
_LARGEST_SMOOTH_FILL = 300 * 300
_LONGEST_STROKE_PIECE = 120
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


@lru_cache(maxsize=8)
def to_png(scene: Scene) -> bytes:
    image = _backdrop(scene.width, scene.height, scene.background, scene.backdrop).copy()
    _draw(image, scene.shapes)
    for colours, effort in _ENCODINGS:
        output = io.BytesIO()
        paletted = image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        paletted.save(output, "PNG", compress_level=effort)
        if output.tell() < MOST_BYTES:
            break
    return output.getvalue()


@lru_cache(maxsize=6)
def _backdrop(width: int, height: int, background: str, backdrop: Backdrop | None) -> Image.Image:
    image = Image.new("RGB", (width, height), background)
    if backdrop:
        _draw(image, backdrop.shapes())
    return image


def _draw(image: Image.Image, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Label():
                _draw_label(image, shape)
            case Circle(x, y, radius, fill, stroke, width):
                side = 2 * radius
                _draw_box(
                    image, Box(x - radius, y - radius, side, side, fill, stroke, width, radius)
                )
            case Box():
                _draw_box(image, shape)
            case Polygon(points, fill, stroke, width):
                if fill:
                    _fill(image, points, fill)
                if stroke:
                    _draw_line(image, Polyline((*points, points[0]), stroke, width))
            case Polyline():
                _draw_line(image, shape)


@lru_cache(maxsize=256)
def _colour(text: str) -> tuple[tuple[int, ...], int]:
    channels = ImageColor.getrgb(text)
    return channels[:3], channels[3] if len(channels) == 4 else 255


def _draw_label(image: Image.Image, label: Label) -> None:
    halo = max(2, label.size // 8)
    for paint, outline in ((label.halo, halo), (label.fill, 0)):
        if paint and label.text:
            rgb, alpha = _colour(paint)
            mask, left, top = _text_mask(
                label.text, label.size, label.bold, label.anchor, outline, alpha
            )
            image.paste(rgb, (round(label.x) + left, round(label.y) + top), mask)


@lru_cache(maxsize=4096)
def _text_mask(
    text: str, size: int, bold: bool, anchor: str, outline: int, alpha: int
) -> tuple[Image.Image, int, int]:
    face, line = font(size, bold), " ".join(text.splitlines())
    box = face.getbbox(line, anchor=_ANCHORS[anchor], stroke_width=outline)
    left, top, right, bottom = map(int, box)
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text(
        (-left, -top), line, alpha, face, anchor=_ANCHORS[anchor], stroke_width=outline
    )
    return mask, left, top


def _draw_box(image: Image.Image, box: Box) -> None:
    for paint, outline in ((box.fill, 0.0), (box.stroke, box.width)):
        if not paint:
            continue
        rgb, alpha = _colour(paint)
        left, top = round(box.x - outline / 2), round(box.y - outline / 2)
        w, h = max(round(box.w + outline), 1), max(round(box.h + outline), 1)
        corner = box.corner + outline / 2 if box.corner else 0
        if not (corner or outline) and alpha == 255:
            image.paste(rgb, (left, top, left + w, top + h))
        elif w * h <= _LARGEST_KEPT_MASK:
            image.paste(rgb, (left, top), _small_box_mask(w, h, corner, outline, alpha))
        elif window := _visible(image, left, top, left + w, top + h):
            x0, y0, x1, y1 = window
            offset = (left - x0, top - y0)
            mask = _box_mask((x1 - x0, y1 - y0), offset, w, h, corner, outline, alpha)
            image.paste(rgb, (x0, y0), mask)


@lru_cache(maxsize=1024)
def _small_box_mask(w: int, h: int, corner: float, outline: float, alpha: int) -> Image.Image:
    return _box_mask((w, h), (0, 0), w, h, corner, outline, alpha)


def _box_mask(
    size: tuple[int, int],
    offset: tuple[int, int],
    w: int,
    h: int,
    corner: float,
    outline: float,
    alpha: int,
) -> Image.Image:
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
    return mask.reduce(scale)


def _fill(image: Image.Image, points: tuple[Point, ...], paint: str) -> None:
    xs, ys = zip(*points, strict=True)
    rgb, alpha = _colour(paint)
    if alpha < 255 or (max(xs) - min(xs)) * (max(ys) - min(ys)) <= _LARGEST_SMOOTH_FILL:
        _draw_path(image, points, paint, 0)
    else:
        # Only the edge needs smoothing, and a mask for the whole would take ten times as long.
        ImageDraw.Draw(image).polygon([(x - 0.5, y - 0.5) for x, y in points], rgb)
        _draw_line(image, Polyline((*points, points[0]), paint, 1.5))


def _draw_line(image: Image.Image, line: Polyline) -> None:
    if line.dash:
        pieces: Iterable[tuple[Point, ...]] = list(_pieces(line.points, line.dash))[::2]
    elif _colour(line.stroke)[1] == 255:
        # A long line's mask would be mostly empty, and short ones are much quicker.
        pieces = _pieces(line.points, _LONGEST_STROKE_PIECE)
    else:
        pieces = [line.points]
    rgb, alpha = _colour(line.stroke)
    for piece in pieces:
        if line.smooth or alpha < 255:
            _draw_path(image, piece, line.stroke, line.width)
        else:
            ImageDraw.Draw(image).line(piece, rgb, max(round(line.width), 1))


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


def _draw_path(image: Image.Image, points: tuple[Point, ...], paint: str, width: float) -> None:
    """Fills the path if `width` is 0, else strokes it with round ends and joins."""
    xs, ys = zip(*points, strict=True)
    pad = width / 2 + 1
    window = _visible(image, min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad)
    if window is None:
        return
    left, top, right, bottom = window
    rgb, alpha = _colour(paint)
    size = right - left, bottom - top
    # Rounded, so that a shape has one mask wherever it lies on whole pixels.
    local = tuple([(round(x - left, 3), round(y - top, 3)) for x, y in points])
    mask_of = _small_path_mask if size[0] * size[1] <= _LARGEST_KEPT_PATH else _path_mask
    image.paste(rgb, (left, top), mask_of(size, local, width, alpha))


def _path_mask(
    size: tuple[int, int], points: tuple[Point, ...], width: float, alpha: int
) -> Image.Image:
    scale = _OVERSAMPLING
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    pen = ImageDraw.Draw(mask)
    scaled = [(x * scale, y * scale) for x, y in points]
    if width:
        pen.line(scaled, alpha, max(round(width * scale), 1))
        radius = max(width * scale / 2 - 0.5, 0)
        for x, y in scaled:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), alpha)
    else:
        pen.polygon(scaled, alpha)
    return mask.reduce(scale)


_small_path_mask = lru_cache(maxsize=1024)(_path_mask)


def _visible(
    image: Image.Image, left: float, top: float, right: float, bottom: float
) -> tuple[int, int, int, int] | None:
    x0, y0 = max(math.floor(left), 0), max(math.floor(top), 0)
    x1, y1 = min(math.ceil(right), image.width), min(math.ceil(bottom), image.height)
    return (x0, y0, x1, y1) if x0 < x1 and y0 < y1 else None

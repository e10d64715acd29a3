"""Draws a scene as a small PNG."""

import io
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from gameengine.drawing import strips
from gameengine.drawing.scene import Backdrop, Scene
from gameengine.drawing.stamps import draw

MOST_BYTES = 150_000
_EFFORTS_FOR_STRIPS = (4, 6, 9)
# The size of the palette and the effort of compression.
_ENCODINGS = ((128, 4), (128, 6), (32, 6), (16, 6))


def to_png(scene: Scene) -> bytes:
    """The quickest encoding that is small enough."""
    for png in _encodings(scene):
        if len(png) < MOST_BYTES:
            break
    return png


def _encodings(scene: Scene) -> Iterator[bytes]:
    if scene.backdrop and scene.backdrop.inks:
        yield from (strips.encode(scene, scene.backdrop, effort) for effort in _EFFORTS_FOR_STRIPS)
    yield from (_whole(scene, colours, effort) for colours, effort in _ENCODINGS)


@lru_cache(maxsize=8)
def _whole(scene: Scene, colours: int, effort: int) -> bytes:
    image = _backdrop(scene.width, scene.height, scene.background, scene.backdrop).copy()
    draw(image, scene.shapes)
    output = io.BytesIO()
    paletted = image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    paletted.save(output, "PNG", compress_level=effort)
    return output.getvalue()


@lru_cache(maxsize=6)
def _backdrop(width: int, height: int, background: str, backdrop: Backdrop | None) -> Image.Image:
    image = Image.new("RGB", (width, height), background)
    if backdrop:
        draw(image, backdrop.shapes())
    return image

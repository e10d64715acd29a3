import io
import zlib

import pytest
from PIL import Image, ImageChops

from gameengine.drawing import strips
from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Backdrop, Box, Circle, Label, Polygon, Polyline, Scene

PAPER, WHITE, RED, BLUE = "#101020", "#ffffff", "#ff4040", "#203060"
SHAPES = (
    Circle(0, 64, 30, RED, WHITE, 3),
    Polygon(((150, -20), (320, 90), (150, 130)), RED),
    Polyline(((10, 10), (290, 290)), WHITE, 4),
    Label(20, 200, "Ceres", 40, WHITE, halo=PAPER),
    Box(250, 280, 200, 200, WHITE),
    Circle(-90, 900, 10, RED),
)


def scene(shapes, height=300, inks=(WHITE, RED, BLUE)):
    backdrop = Backdrop(("disc", inks), lambda: [Circle(150, 150, 100, BLUE)], inks)
    return Scene(300, height, PAPER, shapes, backdrop)


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize("height", [1, 64, 300, 513])
def test_it_looks_as_the_picture_that_is_drawn_whole(height):
    quick, whole = (opened(to_png(s)) for s in (scene(SHAPES, height), scene(SHAPES, height, ())))
    assert quick.size == (300, height)
    assert max(high for _, high in ImageChops.difference(quick, whole).getextrema()) < 80


def test_flat_colours_are_exact():
    image = opened(to_png(scene(SHAPES)))
    colours = [image.getpixel(point) for point in ((2, 290), (200, 150), (5, 64), (299, 299))]
    assert colours == [(16, 16, 32), (32, 48, 96), (255, 64, 64), (255, 255, 255)]


def test_the_strips_make_one_stream_with_the_right_checksums():
    png = to_png(scene(SHAPES))
    Image.open(io.BytesIO(png)).verify()
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 : png.rindex(b"IEND") - 8])) == 301 * 300


def test_only_the_strips_that_change_are_drawn_again():
    before = to_png(scene(SHAPES))
    drawn = strips._strip.cache_info().misses
    assert to_png(scene((*SHAPES, Circle(100, 96, 9, RED)))) != before
    assert to_png(scene(SHAPES)) == before
    assert strips._strip.cache_info().misses == drawn + 1

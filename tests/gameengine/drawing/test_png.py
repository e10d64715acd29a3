import io
import random

import pytest
from PIL import Image

from gameengine.drawing.fonts import text_width
from gameengine.drawing.png import MOST_BYTES, to_png
from gameengine.drawing.scene import Backdrop, Box, Circle, Label, Polygon, Polyline, Scene

BLACK, WHITE, RED = "#000000", "#ffffff", "#ff0000"


def drawn(*shapes, size=100, backdrop=None):
    png = to_png(Scene(size, size, BLACK, shapes, backdrop))
    return Image.open(io.BytesIO(png)).convert("RGB")


def is_lit(image, x, y):
    return image.getpixel((x, y))[0] > 128


def lit_box(image):
    return image.getchannel("R").point(lambda value: 255 * (value > 128)).getbbox()


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        (Circle(50, 50, 20, RED), [(50, 50), (32, 50), (50, 68)], [(33, 33), (72, 50)]),
        (Circle(50, 50, 20, stroke=RED, width=4), [(30, 50), (50, 69)], [(50, 50), (24, 50)]),
        (Box(10, 20, 30, 40, RED), [(10, 20), (39, 59)], [(9, 20), (40, 59), (39, 60)]),
        (Box(10, 20, 30, 40, RED, corner=10), [(25, 20), (10, 40)], [(10, 20), (39, 59)]),
        (Polygon(((10, 10), (90, 10), (10, 90)), RED), [(12, 12), (45, 45)], [(55, 55), (8, 50)]),
        (Polyline(((10, 10), (90, 10), (90, 90)), RED, 4), [(50, 10), (90, 50)], [(50, 50)]),
        (
            Polyline(((0, 50), (100, 50)), RED, 2, dash=10),
            [(5, 50), (25, 50)],
            [(15, 50), (35, 50)],
        ),
    ],
)
def test_a_shape_covers_its_own_pixels_and_no_others(shape, inside, outside):
    image = drawn(shape)
    assert all(is_lit(image, *point) for point in inside)
    assert not any(is_lit(image, *point) for point in outside)


@pytest.mark.parametrize(
    ("shape", "box"),
    [
        (Circle(0, 0, 20, RED), (0, 0, 20, 20)),
        (Circle(50, 1050, 1000, RED), (0, 50, 100, 100)),
        (Box(90, -500, 600, 510, RED), (90, 0, 100, 10)),
        (Polygon(((-900, -900), (40, -900), (40, 900), (-900, 900)), RED), (0, 0, 40, 100)),
        (Polyline(((-900, 50), (900, 50)), RED, 4), (0, 48, 100, 52)),
    ],
)
def test_a_shape_is_cut_off_at_the_edge(shape, box):
    assert lit_box(drawn(shape)) == pytest.approx(box, abs=1)


def test_shapes_beyond_the_edge_leave_no_mark():
    far = ((-500, -500), (-100, -500), (-100, -100))
    shapes = Polygon(far, RED), Polyline(far, RED), Circle(900, 900, 300, RED)
    assert lit_box(drawn(*shapes, Label(200, 50, "far", 20, RED))) is None


@pytest.mark.parametrize("side", [80, 800])
def test_a_slanting_edge_is_smooth(side):
    image = drawn(Polygon(((0, 0), (side, 0), (0, side * 0.7)), WHITE), size=side)
    assert len(image.getcolors()) > 3


def test_a_line_that_is_not_smooth_has_one_colour():
    image = drawn(Polyline(((0, 0), (100, 70)), RED, 2, smooth=False))
    assert is_lit(image, 50, 35)
    assert len(image.getcolors()) == 2


def test_a_later_shape_covers_an_earlier_one_unless_it_is_translucent():
    image = drawn(
        Box(0, 0, 100, 100, WHITE), Box(0, 0, 50, 50, RED), Box(50, 0, 50, 50, "#00000080")
    )
    assert image.getpixel((25, 25)) == (255, 0, 0)
    assert image.getpixel((75, 25)) == pytest.approx((127, 127, 127), abs=2)


@pytest.mark.parametrize(("anchor", "share"), [("start", 0), ("middle", 0.5), ("end", 1)])
def test_text_stands_at_its_anchor_and_is_as_wide_as_measured(anchor, share):
    left, top, right, bottom = lit_box(drawn(Label(100, 80, "Wow", 30, RED, anchor), size=200))
    width = text_width("Wow", 30)
    assert (left, right) == pytest.approx((100 - width * share, 100 + width * (1 - share)), abs=3)
    assert (top + bottom) / 2 == pytest.approx(80, abs=4)


def test_a_backdrop_is_drawn_once_and_keeps_no_trace_of_the_shapes_on_it():
    calls = []

    def fixed():
        calls.append(1)
        return [Box(0, 0, 10, 10, RED)]

    key = object()
    first = drawn(Box(50, 50, 10, 10, RED), backdrop=Backdrop(key, fixed))
    second = drawn(backdrop=Backdrop(key, fixed))
    assert (lit_box(first), lit_box(second), len(calls)) == ((0, 0, 60, 60), (0, 0, 10, 10), 1)


def test_a_busy_picture_gives_up_colours_to_stay_small():
    rng = random.Random(1)

    def speck():
        colour = f"#{rng.randrange(1 << 24):06x}"
        return Circle(rng.randrange(700), rng.randrange(700), rng.randrange(3, 7), colour)

    png = to_png(Scene(700, 700, BLACK, tuple(speck() for _ in range(11_000))))
    assert len(png) < MOST_BYTES
    assert len(Image.open(io.BytesIO(png)).getcolors()) <= 32

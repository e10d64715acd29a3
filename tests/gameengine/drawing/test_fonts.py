import pytest

from gameengine.drawing.fonts import drawable, fit, text_width


def test_width_grows_with_size_and_weight():
    assert text_width("Ceres", 52) == pytest.approx(2 * text_width("Ceres", 26), rel=0.05)
    assert text_width("Ceres", 26, bold=True) > text_width("Ceres", 26)


def test_text_that_fits_is_kept():
    assert fit("Ada", 26, text_width("Ada", 26)) == "Ada"


@pytest.mark.parametrize("room", [40, 100, 200])
def test_long_text_is_cut_to_the_room(room):
    name = "Bartholomew Featherstonehaugh"
    short = fit(name, 26, room)
    assert short.endswith("…")
    assert name.startswith(short[:-1])
    assert room - 26 < text_width(short, 26) <= room


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Zoë Müller", "Zoë Müller"), ("Ben 🚀", "Ben"), ("李雷", "Player"), ("🚀!", "Player")],
)
def test_letters_that_the_typeface_lacks_are_left_out(name, shown):
    assert drawable(name, "Player") == shown

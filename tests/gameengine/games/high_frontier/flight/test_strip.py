"""The fuel strip gives the figures of the rulebook's examples."""

import msgspec
import pytest

from gameengine.games.high_frontier.components import COMPONENTS, load_components
from gameengine.games.high_frontier.flight.strip import Strip

ROWS = load_components(COMPONENTS.standard()).fuel_strip
STRIP = Strip(ROWS)


@pytest.mark.rule("E4")
def test_one_tank_on_a_dry_mass_of_three_is_four_steps():
    wet = STRIP.refuel(STRIP.empty(3), 1)
    assert (STRIP.steps(wet, 3), STRIP.tanks(wet, 3)) == (4, 1)
    assert [STRIP.tanks_for(steps, 3) for steps in (0, 4, 5, 99)] == [0, 1, 2, None]


@pytest.mark.rule("F4")
@pytest.mark.parametrize(
    ("before", "steps", "after"),
    [("10", 4, "8"), ("8", 8, "4 2/3"), ("15", 8, "9"), ("32", 3, "26"), ("25", 1, "23")],
)
def test_burning_follows_the_black_line(before, steps, after):
    assert STRIP.label(STRIP.burn(STRIP.spot(before), steps)) == after


@pytest.mark.rule("H5")
@pytest.mark.parametrize(
    ("before", "tanks", "after"), [("7 1/2", 8, "15"), ("4 2/3", 1, "5 2/3"), ("30", 5, "32")]
)
def test_refuelling_follows_the_red_line(before, tanks, after):
    assert STRIP.label(STRIP.refuel(STRIP.spot(before), tanks)) == after


@pytest.mark.rule("D2")
@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [("4 1/3", 4, 2, "2 1/6"), ("5 2/3", 4, 1, "2 1/2"), ("2", 1, 0, "2"), ("4", 3, 5, "6")],
)
def test_the_fuel_figure_follows_the_dry_mass(before, old, new, after):
    assert STRIP.label(STRIP.adjust(STRIP.spot(before), old, new)) == after


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"burns_to": "9"}, "wrong way"), ({"refuels_to": "77"}, "no mass"), ({"mass": "9"}, "rise")],
)
def test_a_broken_strip_is_refused_with_the_cause(change, cause):
    rows = [*ROWS[:3], msgspec.structs.replace(ROWS[3], **change), *ROWS[4:]]
    with pytest.raises(ValueError, match=cause):
        Strip(rows)

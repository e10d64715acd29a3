"""What a `move` means when it leaves something open, and what its refusals teach."""

import pytest

from tests.support.flight import Mission, burns


def test_with_no_hazards_takes_the_cheapest_safe_route_however_slow():
    board = f"""
        Rocks = crash
        One, Two = hohmann
        LEO - Rocks - Goal
        LEO - One! - Two! - Goal
        {burns(1)}B1 - Goal"""
    mission = Mission(board, "hall effect", wet=8)
    mission.do("move to Goal with no hazards")
    assert (mission.space, mission.wet) == ("One", "8")


@pytest.mark.rule("F2")
def test_a_better_route_that_dumps_fuel_does_not_block_a_plain_move():
    # One step less gives it the thrust for both burns, which then share a step.
    mission = Mission(burns(2), "mpd t-wave", wet="8 1/2")
    assert "2 years" not in mission.ask("route to B2")
    assert "dumps" not in mission.do("move to B2").text
    assert mission.space == "B1"


@pytest.mark.rule("G1")
def test_a_landing_refusal_shows_how_the_thrust_adds_up():
    reply = Mission("LEO - Ceres", "hall effect", wet=10, faction="ESA").send("move to Ceres")
    assert "needs net thrust 7" in reply.text
    assert "net thrust 3 (3 base, -1 transport class, +1 beamed power)" in reply.text


@pytest.mark.rule("F1")
@pytest.mark.parametrize("order", ["move to B1", "route to B1", "move to B1 using hall effect"])
@pytest.mark.parametrize("cards", ["hall effect", "hall effect, crew"])
def test_dirt_in_the_tanks_is_named_as_the_cause(order, cards):
    mission = Mission(burns(1), cards, wet=8, grade="dirt")
    reply = mission.send(order)
    assert "dirt" in (reply.receipt.answers[0].markdown if reply.accepted else reply.text)


def test_a_name_that_fits_many_spaces_lists_the_sites_first():
    text = Mission(None, "crew", wet=8).send("move rocket to Mars").text
    places = [text.find(name) for name in ("Mars: Arsia", "Mars: Hellas", "Mars: North")]
    assert min(places) > 0
    assert not 0 < text.find("Mars HEO") < max(places)


@pytest.mark.parametrize(
    "order",
    [
        "move to B4 dropping cvd molding at B2",
        "move to B4 in 1 year with no hazards dropping cvd molding at B2",
        "move to B4 and pay",
    ],
)
def test_every_listed_order_is_accepted(order):
    board = f"Rocks = crash\n{burns(4)}B2 - Rocks - B4"
    mission = Mission(board, "ion drive, dumbo, cvd molding", wet=16, water=0)
    for offered in mission.offered(mission.send(order)):
        assert mission.send(f"check\n{offered}").accepted, offered

"""The rulebook's worked examples of movement, on the printed board."""

import pytest

from tests.support.boards import printed_board_pack
from tests.support.flight import Mission


def printed(*cards, **setup):
    return Mission(printed_board_pack(), *cards, **setup)


def fly_years(mission, years):
    for _ in range(years):
        mission.next_year()
        mission.do("fly")


@pytest.mark.rule("H9")
def test_the_mission_to_luna_and_back():
    mission = printed("crew, mirror steamer, cat fusion", wet=10)
    assert mission.thrust("move rocket to Luna: Shackleton Polar Rim via HEO") == 2
    assert mission.wet == "8"
    assert mission.board[mission.rocket.space].is_belt
    mission.next_year()
    assert mission.thrust("fly") == 10
    assert (mission.space, mission.wet) == ("Luna: Shackleton Polar Rim", "4 2/3")
    mission.do("prospect")
    mission.next_year()
    mission.do("refuel")
    assert mission.wet == "5 2/3"
    mission.do("unload mirror steamer, cat fusion")
    assert mission.wet == "2 1/2"
    mission.next_year()
    mission.rolls(2)
    assert mission.thrust("move rocket to LEO and roll") == 11
    assert (mission.space, mission.wet) == ("LEO", "1 2/7")


@pytest.mark.rule("G4")
def test_a_sail_and_a_crew_take_a_refinery_to_mercury():
    mission = printed("crew, photon kite sail, cvd molding", wet=15)
    mission.do("move rocket to Mercury: North Pole in 5 years")
    assert (mission.wet, mission.board[mission.rocket.space].zone) == ("9", "Venus")
    fly_years(mission, 3)
    assert mission.wet == "9"
    mission.next_year()
    assert mission.thrust("fly") == 11
    # The example forgets to pay for the lander burn.
    assert (mission.space, mission.wet) == ("Mercury: North Pole", "4 2/3")


@pytest.mark.rule("G4")
def test_only_a_crew_gets_through_the_geyser_on_ganymede():
    order = "move rocket to Ganymede: Uruk Sulcus in 1 year and pay"
    orbit = _orbit_of(printed().board, "ganymede-uruk-sulcus")
    sail = printed("photon kite sail", at=orbit)
    assert not sail.send(order).accepted
    mission = printed("crew, photon kite sail", wet=16, at=orbit)
    assert mission.thrust(order) == 10
    assert (mission.space, mission.wet) == ("Ganymede: Uruk Sulcus", "8 1/2")


def _orbit_of(board, site):
    geyser = next(space for space in board.neighbours(site) if board[space].hazard)
    return next(board[space].name for space in board.neighbours(geyser) if space != site)


@pytest.mark.rule("G1")
def test_a_crew_lands_on_nysa_and_a_lighter_rocket_lifts_off_for_nothing():
    board = printed().board
    orbit = board[board.neighbours("nysa")[0]].name
    mission = printed("crew, hall effect, cvd molding", wet=7, at=orbit)
    assert mission.send("move to Nysa using hall effect dumping fuel").refused_by == "G1"
    assert mission.thrust("move to Nysa") == 10
    mission.next_year()
    mission.do("unload crew, cvd molding")
    assert mission.thrust(f"move to {orbit} and pay") == 4
    assert mission.wet == "3"


@pytest.mark.rule("B2")
def test_a_crew_with_seven_tanks_reaches_mars_by_aerobrake():
    mission = printed("crew", wet=8, water=8)
    mission.do("when hazard: pay\nmove rocket to Mars: Hellas Basin via HEO")
    fly_years(mission, 1)
    assert mission.space.startswith("Mars: Hellas Basin")


@pytest.mark.rule("Glossary, Sails")
def test_a_sail_is_lost_in_the_aerobrake_and_the_rest_lands_on_mars():
    mission = printed("electric sail, cvd molding", at="Sol-Mars L1", water=8)
    mission.do("move to Mars: Hellas Basin via Mars HEO in 1 year and pay")
    assert mission.space.startswith("Mars: Hellas Basin")
    assert mission.rocket.faces == ["cvd-molding"]
    assert "photon-heliogyro" in mission.player.hand


@pytest.mark.rule("Glossary, Signposts")
def test_seven_burns_lead_to_mercury_and_the_landing_needs_eleven():
    mission = printed("hall effect", wet=12)
    assert "needs net thrust 11" in mission.send("move to Mercury: North Pole").text
    # The seventh burn is the lander's, so the thruster's 2 steps are paid for six.
    assert "12 steps of fuel" in mission.ask("route to Sol-Mercury L1")

"""Several ships are asked together, and the turn order settles who comes first (Y.1G)."""

import pytest

from gameengine.core.dice import Dice
from gameengine.core.match import Match
from tests.support.starship import Mission

pytestmark = pytest.mark.rule("Y.1G")


def asked(game):
    return [decision.seat for decision in game.match.pending()]


def searched():
    game = Mission(3)
    for seat in range(3):
        game.on_top("Antiproton Sail", seat=seat)
    assert asked(game) == [0]
    game.rolls("explore", 2, 2)
    game.ada.do("search")
    return game


def race(**staging):
    game = Mission(2)
    for seat in (0, 1):
        game.fly(["Security: network", "crew: spacewalker"], seat=seat, **staging)
    return game


def test_after_the_free_search_all_ships_fit_out_together():
    game = searched()
    reports = [chair.seen() for chair in game.chairs]
    assert asked(game) == [0, 1, 2]
    for seat, left in ((2, [0, 1]), (0, [1]), (1, [0, 1, 2])):
        assert game.chairs[seat].send("buy engine\nlaunch", reports[seat]).accepted
        assert asked(game) == left
    assert game.state.progress.round == 1


def test_a_paid_search_waits_until_the_ships_ahead_have_begun_to_buy():
    game = searched()
    game.ben.do("search Sirius\nbuy engine")
    assert (asked(game), "sirius" in game.public.findings) == ([0, 2], False)
    game.rolls("explore", 1, 1)
    game.ada.do("buy engine")
    assert (game.public.findings["sirius"].owner, game.at(1).player.water) == (1, 14)


def test_a_wisp_waits_for_the_ship_ahead_in_secret_and_the_rest_of_the_message_with_it():
    game = race()
    assert "after Ada" in game.ben.do("wisp Alpha Centauri\nend").text
    assert (asked(game), "wisp Alpha" in str(game.public)) == ([0], False)
    game.rules.reshuffle(game.state, Dice("afresh"))
    game.rolls("explore", 2, 2)
    game.ada.do("end")
    assert (game.public.findings["alpha-centauri"].owner, game.state.progress.round) == (1, 2)


def test_a_wisp_that_comes_too_late_costs_nothing_and_its_player_is_asked_again():
    game = race()
    game.ben.do("wisp Alpha Centauri\nend")
    game.rolls("explore", 2, 2)
    game.ada.do("wisp Alpha Centauri\nend")
    assert (game.public.findings["alpha-centauri"].owner, asked(game)) == (0, [1])
    assert "`wisp Alpha Centauri` was not carried out" in game.ben.report()
    game.ben.do("wisp Barnard")


def test_a_game_that_was_stored_with_one_ship_asked_plays_on():
    game = searched()
    game.state.progress.seats = (0,)
    assert [d.seat for d in Match.load(game.rules, game.match.store(), "").pending()] == [0]
    game.ada.do("buy engine\nlaunch")
    assert asked(game) == [1, 2]


def test_a_cruise_can_be_called_off_while_the_others_play():
    game = race(step=3)
    assert not game.ben.send("end cruise").accepted
    game.ben.do("course Sirius\ncruise")
    game.ada.do("course Sirius\nend")
    assert asked(game) == [0]
    game.ben.do("end cruise")
    game.ada.do("end")
    assert asked(game) == [0, 1]


def test_a_player_is_told_at_once_when_their_voyage_ends():
    game = race(at="Alpha Centauri", step=3)
    game.ben.do("course Proxima manually at any risk\nend")
    game.rolls("hazard", 1)
    game.ada.do("course Sol\nend")
    assert (game.table.alerts, asked(game)) == ({1}, [0])


@pytest.mark.rule("Y.7D")
def test_two_ships_may_settle_one_planet_and_the_one_ahead_claims_it():
    game = race(at="Tau Ceti")
    game.rolls("explore", 2, 2)
    game.ben.do("explore\nif failed: continue\ncolonize")
    game.ada.do("explore\ncolonize")
    assert [ship.colony for ship in game.public.ships] == ["tau-ceti", "tau-ceti"]
    assert (game.match.result().scores, game.match.result().ranks) == ([2, 1], [1, 2])

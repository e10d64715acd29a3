import pytest

from tests.support.combat import ABLATIVE, PROBE, Front

TRIP = "move rocket to Near"


@pytest.fixture
def game():
    """Ada flies by the Hub, where Ben waits, and the Gate, where Cleo does."""
    game = Front(players=3)
    game.rocket(game.ada, "Red Star", [ABLATIVE, "Casimir Battery"], tanks=3)
    game.outpost(game.ben, "Hub", PROBE)
    game.outpost(game.cleo, "Gate", "MagBeam")
    game.ada.do("when defence: defend")
    return game


@pytest.mark.rule("T", "ref J1")
def test_all_along_the_way_are_asked_at_once_and_the_move_goes_on(game):
    game.ada.do(f"{TRIP}\nend")
    assert game.ben.decisions() == game.cleo.decisions() == ["interception"]
    game.roll(4)
    game.ben.do("intercept")
    assert game.shots() == []
    reply = game.cleo.do("let pass")
    assert "Ben intercepts Ada at Hub" in reply.text
    assert (game.cards(game.ada), game.where(game.ada)) == ([ABLATIVE], "Near")
    assert "Your orders stopped because you lost" in game.ada.notices()
    assert game.is_sound()


def test_silence_lets_it_pass_and_the_movers_orders_go_on(game):
    game.ada.do(f"{TRIP}\nend")
    game.cleo.do("when interception: let pass")
    game.table.play_out(1, "silence", use_bot=False)
    assert (game.where(game.ada), game.shots(), game.ben.decisions()) == ("Near", [], ["turn"])


@pytest.mark.rule("T", "ref J1")
def test_two_rivals_in_one_space_fight_in_turn_order(game):
    game.outpost(game.cleo, "Hub", "Fissile Aerosol Laser", "Bubble Membrane")
    game.ben.do("when interception of red: intercept")
    game.cleo.do("when interception: intercept at Hub")
    game.roll(1, 1)
    game.ada.do(f"{TRIP}\nend")
    assert [seat for seat, _ in game.shots()] == [1, 2]
    assert (game.where(game.ada), game.ben.decisions()) == ("Near", ["turn"])


@pytest.mark.rule("ref J1", "ref J2")
def test_the_mover_is_the_attacker_and_drifts_without_its_thruster(game):
    game.ben.do("when interception: intercept")
    game.cleo.do("when interception: let pass")
    game.ada.do(f"cancel all\n{TRIP}")
    assert game.ada.decisions() == ["defence"]
    game.roll(1, 2, 2)
    game.ada.send("defend firing missiles")
    assert [seat for seat, _ in game.shots()] == [1, 0]
    assert (game.where(game.ada), game.cards(game.ben, "outpost-1")) == ("Hub", None)
    assert game.is_sound()


@pytest.mark.rule("T")
def test_a_craft_that_is_destroyed_goes_no_further(game):
    game.ben.do("when interception: let pass")
    game.cleo.do("when interception: intercept firing missiles")
    game.roll(1, 6, 6)
    game.ada.send(TRIP)
    assert (game.cards(game.ada), game.public.frames, game.ada.decisions()) == (None, [], ["turn"])
    assert game.is_sound()


@pytest.mark.rule("T", "ref J1")
def test_nobody_is_asked_in_peacetime_or_about_a_craft_that_only_enters(game):
    game.ada.do("move rocket to Hub")
    game.next_turn(game.ada)
    game.politics("Anarchy West")
    game.ada.do(TRIP)
    assert game.where(game.ada) == "Near"


@pytest.mark.rule("ref J2")
def test_a_craft_is_entrenched_as_it_lifts_off():
    game = Front()
    game.rocket(game.ada, "Deimos", ["crew"], tanks=2)
    game.stage(game.ben, factories=["Deimos"])
    game.dig_in()
    game.ben.do("when interception: intercept")
    game.ada.do("when defence: defend\nmove rocket to Hub")
    # Rad-hardness 4 + 2 is more than the factory's one die can beat.
    assert "Ben intercepts Ada at Deimos" in game.told()
    assert (game.shots(), game.where(game.ada)) == ([], "Hub")


def test_a_leg_that_end_flies_still_ends_the_turn():
    game = Front()
    game.rocket(game.ada, "Gate", ["Photon Heliogyro"])
    game.ada.do("move rocket to Zigzag")
    game.next_turn(game.ada)
    game.outpost(game.ben, game.where(game.ada), PROBE)
    game.ada.do("end")
    game.roll(1)
    game.ben.do("intercept")
    assert game.ben.decisions() == ["turn"]


@pytest.mark.rule("ref Q2")
def test_the_secessionists_can_be_intercepted_in_peacetime():
    game = Front("colonist")
    game.politics("Centrist")
    game.rocket(game.ada, "Red Star", ["crew", "New Attica Secessionists"], tanks=6)
    game.outpost(game.ben, "Hub", PROBE)
    game.ada.do("move rocket to Deimos")
    assert game.ben.decisions() == ["interception"]
    assert game.ben.send("intercept at Far").refused_by == "T"


def test_a_bot_with_plans_is_not_waited_for():
    game = Front(options={"plans": "on"})
    game.table.play_bot(0)
    standing = [order.text for order in game.table.desks[0].standing]
    assert {"when defence: defend", "when interception: let pass"} <= {*standing}

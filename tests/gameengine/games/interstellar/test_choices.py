"""Choices that the rulebook gives a player: each can be made, and none is lost or waited for."""

import pytest

from tests.support.interstellar import GRAY, GREEN, RED, WHITE, YELLOW, Scenario


def lose(game, *shapes):
    for shape in shapes:
        game.ship.blueprints.remove(shape)
        del game.public.market[shape]


@pytest.mark.rule("IS I2", "IS B12")
@pytest.mark.parametrize(
    ("orders", "kept"), [("", "Panspermia"), ("choose medallion Mad Scientist", "Mad Scientist")]
)
def test_the_player_picks_which_of_two_medallions_to_keep(orders, kept):
    game = Scenario().give(WHITE, "hermaphroditism").nuggets("oox", "bow")
    game.mat(RED).medallions = ["Panspermia"]

    game.dozyear(f"assign red to Hermaphroditism\n{orders}", red=1)

    assert game.mat(RED).medallions == [kept]


@pytest.mark.rule("IS B6", "IS H1")
def test_a_hijack_can_lead_to_another_slot_of_the_same_playmat():
    game = Scenario().give(WHITE, "flywheel-bank", slot="middle")

    game.dozyear("assign red to Flywheel Bank\nchoose hijack white", red=1)

    assert game.mat(WHITE).slots == [["flywheel-bank"], [], []]


@pytest.mark.rule("IS B6")
def test_a_workcell_can_be_trashed_at_any_time():
    game = Scenario(3).give(GREEN, "creche")
    game.cleo.do("end")

    game.cleo.do("trash Creche")

    assert not game.holder("creche")


@pytest.mark.rule("IS E6")
def test_the_chief_engineer_picks_the_shield_that_a_restoration_costs():
    game = Scenario().give(WHITE, "weak-boson-physics").nuggets("oox", "bow")
    lose(game, "wardens")
    game.skinny(shields=[GRAY, GREEN])

    game.dozyear("assign red to Weak Boson Physics\nchoose target gray Shield", red=1)

    assert game.ship.blueprints[-2:] == ["wardens", "shield:equality"]


@pytest.mark.rule("IS E4")
def test_the_commander_is_asked_about_a_mass_step():
    game = Scenario(3).underway("61-cygni", 8)
    lose(game, "wardens", "life-support")
    game.wake("hanno", slot="left").wake("meskhenet", slot="left")
    game.skinny("jars", shields=[GREEN]).stop("", "", "assign green to Jettison green")

    assert "`choose lighten`" in game.ada.report().partition("Dozyear 1")[0]
    game.stop("choose lighten faster")
    assert (game.tonnes, game.ship.speed) == (200, 2)


@pytest.mark.rule("IS I4")
def test_volunteers_add_up_and_are_ones_own():
    game = Scenario(3).underway("barnard", 3).give(WHITE, "microwave-sail-pod")
    game.explored(barnard_b="y1 w1")
    game.load(white=1).stop("assign white to Microwave Sail Pod")

    assert game.ada.send("choose volunteer Eris").refused_by == "I4b"
    game.stop("choose impact yes\nchoose volunteer Arduinna\nchoose volunteer Tycho")

    assert (game.place("arduinna"), game.place("tycho")) == ("landed", "landed")


@pytest.mark.rule("IS D5")
def test_a_wisp_target_out_of_range_is_refused_and_not_replaced():
    game = Scenario().stop("assign red to Wisp")

    assert "must be one of these" in game.ada.send("choose wisp Procyon\nend").text


@pytest.mark.rule("IS F1")
def test_a_regulation_that_was_sent_ahead_can_be_withdrawn():
    game = Scenario(command=WHITE)

    game.dozyear("assign red to Wisp\nreassign red to Prospect\nwithdraw regulations")

    assert "The Commander moves" not in game.story


@pytest.mark.rule("IS D1")
def test_in_open_order_a_list_for_a_later_pulse_saves_its_wait():
    game = Scenario(2, assignments="open")
    game.ben.do("assign gray to Prospect\nassign yellow, purple to Wisp or Decant\nend")

    game.ada.do("assign red to Wisp\nend")

    assert (game.public.waiting, game.mat(YELLOW).cell) == ([0], "decant")
    assert game.ada.send("assign red to Ignition").refused_by == "D1"


@pytest.mark.rule("IS F2")
@pytest.mark.parametrize(("left", "stop"), [(14, "helm"), (10, "turn")])
def test_news_stops_the_helm_only_if_the_move_settles_something(left, stop):
    game = Scenario(3).underway("61-cygni", left)

    game.stop("assign red to Wisp\nchoose wisp 61 Cygni, Altair, Sirius")

    assert "is explored" in game.story
    assert game.public.stop == stop


@pytest.mark.rule("IS H4")
@pytest.mark.parametrize("shape", ["batteries", "jars"])
def test_no_default_puts_a_cyborg_where_goo_can_eat_it(shape):
    game = Scenario().give(WHITE, "flywheel-bank")
    game.ship.goo = {shape: 0}

    game.dozyear()

    assert not game.holder("flywheel-bank")
    assert set(game.ages) == {"meskhenet", "hanno"}


@pytest.mark.rule("IS D4", "IS F5")
def test_avatars_left_to_themselves_brake_the_ship_although_goo_is_loose():
    game = Scenario().underway("alpha-centauri", 0)
    game.ship.goo, game.ship.charge = {"wardens": 0}, 1

    game.dozyear("assign red to pregnancy\nassign gray to Foamed Metal jars")

    assert game.ship.speed == 0


@pytest.mark.rule("IS E2")
def test_a_default_recharges_when_the_tasks_need_it():
    game = Scenario()

    game.dozyear("assign gray to Ignition\nassign red to Wisp\nassign white to Decant")

    assert "fails" not in game.story


@pytest.mark.rule("IS D7", "IS J3")
def test_a_scholastic_teaches_no_rival_unasked():
    game = Scenario(3).wake("mencius", age=5).augment(YELLOW, "jars").augment(GRAY, "jars")
    game.public.competitive = True

    game.dozyear()

    assert game.mat(RED).augmentations == []


@pytest.mark.rule("IS J1")
@pytest.mark.parametrize(("cards", "ending"), [((), "trapped"), (("hull-burner",), "")])
def test_a_ship_that_a_workcell_could_move_is_not_trapped(cards, ending):
    game = Scenario().underway("61-cygni", 8, speed=0).give(WHITE, *cards)
    game.ship.fuel = 0

    assert game.dozyear().public.ending == ending


@pytest.mark.rule("IS I6", "IS J1")
@pytest.mark.parametrize(("topic", "planet"), [("arrival", 1), ("landing", 0)])
def test_the_planet_for_a_pod_does_not_steer_the_arrival(topic, planet):
    game = Scenario().underway("alpha-centauri", 0, speed=0).nuggets("xxo", "bow", flipped=1)
    sites = game.rules.components.sites_at["alpha-centauri"]
    game.explored(**{sites[0].id: "y1 w1", sites[1].id: "y2 w2"})
    game.public.surveys[sites[1].id].dropstones = 2

    game.dozyear(f"choose {topic} {sites[1].name}")

    assert game.public.colonies == [sites[planet].id]


@pytest.mark.rule("IS E6")
def test_a_card_keeps_to_the_cruise_by_default():
    game = Scenario().underway("61-cygni", 12).give(WHITE, "weak-boson-physics")

    game.nuggets("xxo", "bow").dozyear("assign red to Weak Boson Physics", red=1)

    assert game.public.nuggets[0].face == "x"
    assert game.ship.speed == 1


@pytest.mark.rule("IS J2", "IS C1")
def test_a_posthuman_does_not_win_the_solitaire_game_by_itself():
    game = Scenario().underway("barnard", 0, speed=0).explored(barnard_b="y1 w1")
    game.augment(GRAY, "jars", "engine", "wardens", "batteries").dozyear()

    result = game.rules.result(game.ada.view())

    assert game.public.competitive
    assert (result.shared_outcome, result.ranks) == ("minor loss", [2])

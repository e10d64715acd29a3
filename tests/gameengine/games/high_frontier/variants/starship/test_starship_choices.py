"""Choices that section Y leaves to the player, and warnings before a loss that cannot be undone."""

import pytest

from tests.support.starship import Mission, beehive, flying


@pytest.mark.rule("Y.3D")
@pytest.mark.parametrize(
    ("order", "before", "after"), [("service crew", 2, 2), ("marry crew and Malcolm", 0, 1)]
)
def test_stress_comes_after_the_operation(order, before, after):
    game = flying(["crew: business domestic", "Malcolm: business"])
    game.who("crew").stress = before
    game.ada.do(f"{order} by crew")
    assert game.who("crew").stress == after


@pytest.mark.rule("Y.1F")
@pytest.mark.rule("Y.3A")
def test_a_red_disk_works_without_its_icon_for_whoever_may_hold_it():
    game = flying(["crew: network"])
    assert "raygun" not in game.at().face(game.who("crew")).platforms
    game.rolls("explore", 2, 2)
    game.ada.do("wisp Alpha Centauri")
    assert game.public.findings["alpha-centauri"].owner == 0


@pytest.mark.rule("Y.6C")
def test_a_promoted_robot_is_human_and_never_turns_into_goo():
    game = beehive(["crew: scientist", "Utility Fog: engineer", "Nanobot: spacewalker"])
    game.who("Utility Fog").age = 9
    game.ship.cubes = 1
    game.rolls("event", 2)
    game.ada.send("end")
    assert (game.who("Utility Fog").goo, game.who("Nanobot").goo) == (False, True)


def workshop(*generators):
    passengers = ["crew: engineer", "D-D Fusion Inertial: spacewalker"]
    return flying(passengers, engine="Crossfire", stack=[*generators, "Tin Droplet", "Marangoni"])


@pytest.mark.rule("Y.4A")
def test_a_cube_takes_the_support_of_the_engine_only_when_it_is_named():
    game = workshop("Superconducting Adductor")
    advice = game.ada.send("nanofacture D-D Fusion Inertial").text.split("add `")[1].split("`")[0]
    assert game.ship.cubes == 0
    game.ada.do(f"nanofacture D-D Fusion Inertial {advice}")
    assert (game.ship.cubes, "superconducting-adductor" in game.ship.removed) == (1, True)


@pytest.mark.rule("Y.4A")
def test_the_player_chooses_the_supports_that_go_into_a_cube():
    game = workshop("Superconducting Adductor")
    order = "nanofacture D-D Fusion Inertial using Superconducting"
    assert game.ada.send(order).refused_by == "Y.4A"
    game.ada.do(f"{order}, Marangoni")
    assert "Tin Droplet" in game.names(game.ship.stack)[-1]


@pytest.mark.rule("Y.4G")
def test_the_player_chooses_the_card_that_leaves_the_graveyard():
    game = flying(
        ["Svalbard: biotech"], hand=["Tin Droplet"], graveyard=["nasa-astronauts", "bernal"]
    )
    assert game.ada.send("recycle Malcolm").refused_by == "Y.4G"
    game.ada.do("recycle Bernal")
    assert game.ada.send("drydock and rebuild in lab").refused_by == "Y.4G"
    game.ada.do("print Tin Droplet in lab")
    assert game.ship.graveyard == ["nasa-astronauts"]


@pytest.mark.rule("Y.7D")
def test_nobody_bails_out_while_a_spacewalker_can_explore_and_land():
    game = flying(["crew: spacewalker"], at="Tau Ceti")
    assert "First `explore`" in game.ada.send("colonize").text
    game.rolls("explore", 2, 2)
    game.ada.do("explore\ncolonize")
    assert (game.ship.colony, "bailout" in game.dice.counters) == ("tau-ceti", False)


@pytest.mark.rule("Y.7D")
@pytest.mark.parametrize(
    ("star", "warning"), [("Proxima", "fly off the map"), ("Alpha Centauri", "fly past Alpha")]
)
def test_the_report_warns_before_the_ship_misses_its_star(star, warning):
    game = flying(["crew: pilot"], at=star, step=5, wet=10)
    helm = game.ship.helm
    helm.goal, helm.previous = helm.space, game.at().chart.neighbours[helm.space][0]
    assert warning in game.rules.position(game.ada.view())


@pytest.mark.rule("Y.4D")
def test_a_beehive_does_not_brake_for_good_between_the_stars():
    game = beehive(["crew: pilot"], bernals=5, breakthroughs=["protium"])
    game.ada.do("course Sirius\nend")
    assert "never moves again" in game.ada.send("brake drogue").text


@pytest.mark.rule("Y.8D")
def test_a_player_of_a_generation_ship_may_take_a_free_colour_before_buying():
    game = Mission(2, mission="generation")
    game.rolls("explore", 2, 2)
    assert game.ada.send("faction SpaceX").refused_by == "Y.8D"
    game.ada.do("faction Roscosmos\nsearch\nbuy engine")
    assert game.ada.send("faction ESA").refused_by == "Y.8D"
    assert game.ada.send("faction PRC").accepted


@pytest.mark.rule("Y.8D")
def test_a_generation_ship_does_not_wait_for_a_player_who_controls_nothing():
    game = Mission(3, mission="generation").fly(["crew: pilot"], engine="Solem")
    game.ada.do("course Sirius\nend")
    assert (game.state.progress.round, game.match.pending()[0].seat) == (2, 1)


@pytest.mark.rule("Y.7D")
def test_at_the_planet_the_report_warns_of_a_bailout_until_a_spacewalker_is_alert():
    game = flying(["Malcolm: business", "Juiced: vats"], at="Tau Ceti")
    game.found("Tau Ceti", 4, owner=0)
    warning = game.match.pending()[0].prompt
    assert "everybody must bail out" in warning
    game.ada.do(warning.split("First try `")[1].split("`")[0])
    assert "`colonize` lands everybody safely" in game.match.pending()[0].prompt

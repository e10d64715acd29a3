import pytest

from tests.support.starship import beehive, flying, mission_after


def suffer(game, event, *risks):
    game.rolls("event", event)
    game.rolls("risk", *risks)
    return game.ada.send("end")


@pytest.mark.rule("Y.2B")
def test_clouds_shut_down_the_shields_then_erode_bernals_and_then_irradiate():
    game = flying(
        ["Malcolm: vats", "Siren: vats"],
        at="Barnard's Star",
        step=3,
        bernals=1,
        dry=25,
        wet=40,
        stack=["Tin Droplet"],
    )
    game.ada.do("course 61 Cygni manually\ncruise")
    assert (game.state.progress.round, game.ship.bernals, game.ship.shielded) == (4, 1, 0)
    game.rolls("radiation", 4)
    game.ada.do("cruise")
    assert (game.state.progress.round, game.ship.bernals, game.ship.dry, game.ship.wet) == (
        9,
        0,
        15,
        30,
    )
    assert (game.ship.graveyard, game.ship.hand) == (["bernal", "malcolm"], ["tin-droplet"])


@pytest.mark.rule("Y.2B")
def test_a_lost_engine_is_printed_once_its_supports_are_there_and_then_promoted():
    crew = ["crew: engineer scientist", "Babbage: engineer"]
    game = flying(crew, engine="Crossfire", hand=["Superconducting Adductor"])
    game.ada.do("scrap Crossfire")
    assert game.ada.send("print Crossfire").refused_by == "Y.2B"
    game.ada.do("print Superconducting\nprint Crossfire")
    assert game.ada.send("faster").refused_by == "Y.5A"
    game.rolls("operation", 1)
    game.ada.do("promote Crossfire\nfaster")


@pytest.mark.rule("Y.2C")
def test_the_event_roll_of_the_example():
    game = flying(["Siren: engineer", "Malcolm: business", "Vatican: domestic", "Svalbard: vats"])
    suffer(game, 1, 1, 1)  # Malcolm's mutiny stresses the domestic before its accident.
    assert game.names(game.ship.graveyard) == ["Siren Cybernautics Inc.", "Vatican Observers"]


@pytest.mark.rule("Y.2C")
def test_glitches_and_meteoroids():
    game = flying(["Siren: vats"], stack=["Hula-Hoop", "Tin Droplet", "Z-Pinch Microfission"])
    game.ship.stack[1] = "hula-hoop-heavy"
    suffer(game, 6), suffer(game, 4), suffer(game, 6)
    assert (game.ship.hand, game.ship.removed) == (
        ["hula-hoop", "z-pinch-microfission"],
        ["tin-droplet"],
    )


@pytest.mark.rule("Y.2C")
def test_a_stressed_robot_hijacks_and_brings_a_second_event():
    game = flying(["Babbage: engineer", "Siren: vats"])
    game.who("Babbage").stress = 2
    suffer(game, 5, 1)
    assert (game.ship.removed, game.dice.counters["event"]) == (["babbage-halbonauts"], 2)


@pytest.mark.rule("Y.2D")
def test_the_aging_of_the_example():
    game = flying(["Malcolm: domestic", "Siren: vats"], at="Sirius", step=5, bernal_age=8)
    game.who("Siren").stress = 3
    game.ada.do("course Procyon manually\nend")
    assert game.who("Malcolm").age == 3
    game.ada.do("end")
    assert (game.who("Malcolm").age, game.who("Siren").age, game.who("Siren").stress) == (6, 2, 1)


@pytest.mark.rule("Y.5A")
def test_thrust_limits_the_burn_and_fuel_rounds_up():
    game = flying(["Siren: vats"], wet=15)
    assert "thrust is 2" in game.ada.send("faster 3").text
    game.ada.do("faster 1\nend")
    game.ada.do("faster 2\nend")
    assert (game.ship.helm.step, game.ship.wet) == (3, 10)
    assert "you have 0" in game.ada.send("slower").text


@pytest.mark.rule("Y.5A")
def test_a_beam_rider_only_speeds_up_and_only_near_sol():
    game = flying(["Siren: vats"], engine="Magnetic Mirror", step=2, wet=10)
    assert (game.ada.send("faster").accepted, game.ada.send("slower").accepted) == (True, False)
    game.ship.helm.space = "sirius"
    assert game.ada.send("faster").refused_by == "Y.5A"


@pytest.mark.rule("Y.5B")
def test_a_moving_ship_makes_no_u_turn():
    game = flying(["Siren: vats"], step=3)
    game.ada.do("course Alpha Centauri manually\nend")
    game.ada.do("course Sol")
    assert len(game.ship.helm.path) == 8 + 13 + 12


@pytest.mark.rule("Y.5B")
def test_the_autopilot_stops_at_the_goal_in_one_message():
    game = flying(["Siren: vats"], wet=60, bernals=0)
    game.rolls("radiation", 1)
    reply = game.ada.do("course Barnard\ncruise")
    assert (game.ship.helm.space, game.ship.helm.step) == ("barnards-star", 0)
    assert f"stops there in turn {game.state.progress.round - 1}," in reply.text


@pytest.mark.rule("Y.5C")
def test_after_a_half_speed_move_the_ship_rests_whatever_its_speed():
    game = flying(["Siren: vats"], step=2)
    spaces = []
    for orders in ("course Sirius manually\nend", "faster\nend", "end"):
        game.ada.do(orders)
        spaces.append(game.ship.helm.space)
    assert spaces == ["sol/sirius/1", "sol/sirius/1", "sol/sirius/2"]


@pytest.mark.rule("Y.5D")
def test_a_flare_star_is_a_crash_hazard_unless_it_was_claimed():
    for is_claimed in (False, True):
        game = flying(["Siren: vats"], at="Alpha Centauri", step=3)
        if is_claimed:
            game.found("Proxima", 6)
        assert game.ada.send("course Proxima").accepted == is_claimed
        game.rolls("hazard", 1)
        game.ada.do("course Proxima manually at any risk\nend")
        assert bool(game.who("Siren")) == is_claimed
    game.ada.send("end")
    assert "flies off the map" in game.match.result().summary


@pytest.mark.rule("Y.6A")
@pytest.mark.rule("Y.6H")
@pytest.mark.parametrize(("roll", "lost"), [(3, True), (4, False)])
def test_accidents_go_by_a_humans_stress_and_a_robots_age(roll, lost):
    game = flying(["Siren: engineer", "Babbage: engineer", "Nanobot: "])
    game.who("Siren").stress = 3
    suffer(game, 3, roll, roll)
    assert (game.ship.graveyard, game.ship.hand) == (
        ["siren-cybernautics-inc"] * lost,
        ["babbage-halbonauts"] * lost,
    )


@pytest.mark.rule("Y.6B")
@pytest.mark.rule("Y.6I")
def test_alzheimers_demotes_the_promoted_and_kills_the_rest():
    game = flying(["Josephson: engineer engineer", "crew: engineer", "Babbage: engineer"])
    suffer(game, 1, 3, 4, 3)
    assert [(p.face, p.jobs) for p in game.ship.passengers] == [
        ("siren-cybernautics-inc", ["engineer"]),
        ("babbage-halbonauts", ["engineer"]),
    ]


@pytest.mark.rule("Y.6B")
def test_twinning_gives_a_human_a_second_roll():
    game = flying(["crew: engineer", "Babbage: engineer"], {"starship-rules": "twinning"})
    suffer(game, 1, 1, 5, 1, 6)
    assert game.names(p.face for p in game.ship.passengers) == ["NASA Astronauts"]


@pytest.mark.rule("Y.6C")
@pytest.mark.parametrize(
    ("politics", "lives", "spreads"), [("Nationalism", True, True), ("Press Gangs", False, False)]
)
def test_gray_goo(politics, lives, spreads):
    game = flying(
        ["Juiced: scientist", "Svalbard: business", "Siren: business", "Malcolm: vats"],
        cubes=1,
        politics=politics,
    )
    suffer(game, 2, 5, 4)
    assert (bool(game.who("Juiced")), game.who("Svalbard").stress) == (lives, 1)
    assert (game.ship.cubes, game.who("Malcolm").age) == (1 - spreads, 2 + spreads)


@pytest.mark.rule("Y.6C")
def test_the_goo_war_of_a_beehive():
    game = beehive(
        ["crew: scientist", "Babbage: engineer", "Nanobot: ", "Malcolm: vats"], cubes=1, shielded=1
    )
    suffer(game, 2)
    assert (game.who("Nanobot").goo, game.who("Nanobot").cubes, game.who("Malcolm").age) == (
        True,
        1,
        3,
    )
    assert game.ada.send("scrap Nanobot").refused_by == "Y"
    game.ada.send("end")
    assert (game.ship.bernals, game.ship.cubes, game.who("Nanobot").cubes) == (1, 1, 2)
    game.rolls("fight", 3)  # Rad-hardness 5, and 1 for white rule, less 2 cubes.
    game.ada.do("fight Nanobot by crew")
    assert (game.ship.cubes, game.ship.decks["robonaut"].under, game.who("crew").stress) == (
        2,
        ["nanobot"],
        1,
    )


@pytest.mark.rule("Y.6D")
@pytest.mark.parametrize(
    ("sleeper", "politics", "stress"),
    [("Siren", "Capitalism", [1, 1]), ("Islamic", "Paleoconservatism", [2, 0])],
)
def test_sleepers_vote_in_a_mutiny(sleeper, politics, stress):
    game = flying(["Malcolm: business", "crew: pilot", f"{sleeper}: vats"])
    suffer(game, 1)
    assert (game.ship.politics, [p.stress for p in game.ship.passengers[:2]]) == (politics, stress)


@pytest.mark.rule("Y.6D")
@pytest.mark.parametrize(("politics", "lives"), [("Capitalism", False), ("Nationalism", True)])
def test_a_lone_human_may_commit_suicide_unless_white_rules(politics, lives):
    game = flying(["Malcolm: business", "Siren: vats"], politics=politics)
    game.who("Malcolm").stress = 3
    suffer(game, 1, 2)
    assert bool(game.who("Malcolm")) == lives


@pytest.mark.rule("Y.6D")
def test_a_mutinous_robot_promotes_itself():
    game = flying(["Security: business", "crew: pilot"])
    suffer(game, 1)
    assert (game.who("Security").face, game.ship.politics) == (
        "frankenstein-navigators",
        "Centrist",
    )


@pytest.mark.rule("Y.6D")
@pytest.mark.rule("Y.6H")
def test_a_beehive_war_kills_by_the_margin_and_spares_the_protected():
    game = beehive(["Malcolm: business", "crew: pilot", "Siren: pilot"])
    game.rolls("war", 4, 2)  # 4 and 1 vote, against 2 and 2 badges.
    game.ada.do("protect crew")
    suffer(game, 1)
    assert (game.ship.politics, game.ship.decks["colonist"].under) == (
        "Capitalism",
        ["siren-cybernautics-inc"],
    )


@pytest.mark.rule("Y.6E")
@pytest.mark.parametrize(("known", "lives"), [([], False), (["cancer-cure"], True)])
def test_cancer_takes_humans_only(known, lives):
    game = flying(["crew: business", "Security: business"], breakthroughs=known)
    suffer(game, 3, 4, 1)
    assert (bool(game.who("crew")), bool(game.who("Security"))) == (lives, True)


@pytest.mark.rule("Y.6G")
@pytest.mark.parametrize(("roll", "points"), [(2, 0), (3, 2)])
def test_the_bailout_of_the_example(roll, points):
    game = flying(["crew: pilot", "Malcolm: vats"], at="Tau Ceti")
    assert "NASA Astronauts 33%" in game.ada.send("bail out\ncheck").text
    game.rolls("bailout", roll, 6)
    game.rolls("midwife", 4)
    game.rolls("explore", 2, 3)
    game.ada.do("bail out")
    assert game.match.result().scores == [points]


@pytest.mark.rule("Y.7A")
def test_at_sol_a_ship_recruits_and_takes_an_exit_again():
    game = flying(["Security: business"], graveyard=["nasa-astronauts", "bernal"])
    game.rolls("radiation", 1, 1, 1)
    game.ada.do("recruit\nlaunch Jupiter")
    assert (game.who("crew").age, game.ship.graveyard, game.ship.helm.step) == (5, ["bernal"], 2)


@pytest.mark.rule("Y.7B")
def test_a_3_at_tau_ceti_finds_all_four_planets():
    game = flying(["crew: scientist"], at="Tau Ceti")
    game.rolls("explore", 1, 2)
    assert (
        "a living planet, a habitable planet, a gas giant and a fuel planet"
        in game.ada.do("explore").text
    )


@pytest.mark.rule("Y.7C")
@pytest.mark.parametrize(("die", "planets"), [(2, ["fuel planet"]), (3, [])])
def test_a_cloud_has_fuel_on_4_or_less(die, planets):
    game = flying(["Security: network"])
    game.rolls("explore", 2, die)
    game.ada.do("wisp Cloud 1")
    assert game.at().planets("cloud-1") == planets
    assert game.ada.send("wisp Cloud 1").refused_by == "Y.4F"


def colony(roll):
    passengers = [
        "Blue Goo: spacewalker biotech",
        "Islamic: vats",
        "Utility Fog: engineer",
        "Security: network",
    ]
    game = flying(passengers, at="Tau Ceti", breakthroughs=["ecology"])
    game.found("Tau Ceti", roll, owner=0)
    game.rolls("colonist", 1)  # Botany Bay Convicts, of mass 2.
    game.ada.do("colonize")
    return game


@pytest.mark.rule("Y.7D")
@pytest.mark.rule("Y.7E")
@pytest.mark.parametrize(
    ("roll", "points", "outcome"), [(4, 13, "Linear victory"), (3, 25, "Exponential victory")]
)
def test_a_colony_scores_its_human_mass_and_twice_on_a_living_planet(roll, points, outcome):
    result = colony(roll).match.result()
    assert (result.scores, result.ranks, result.shared_outcome) == ([points], [1], outcome)


@pytest.mark.rule("Y.7D")
@pytest.mark.rule("Y.7E")
@pytest.mark.parametrize("orders", ["abandon mission", "end"])
def test_a_ship_that_gives_up_or_can_move_no_further_loses(orders):
    game = flying(["Siren: vats"], at="Sirius", wet=10)
    game.found("Sirius", 9)
    game.ada.do(orders)
    result = game.match.result()
    assert (result.scores, result.ranks, result.shared_outcome) == ([0], [2], "Major loss")


@pytest.mark.rule("Y.7D")
def test_a_legacy_game_starts_at_the_colony_with_its_knowledge():
    first = colony(4)
    (handover,) = first.rules.handovers(first.match.view(None))
    game = mission_after(handover)
    assert (game.ship.helm.space, game.ship.breakthroughs, game.rules.scores(game.ada.view())) == (
        "tau-ceti",
        ["ecology"],
        [0],
    )
    game.on_top("Antiproton Sail")
    game.ada.do("search\nbuy engine")
    assert game.ada.send("launch Jupiter").refused_by == "Y.1C"
    game.ada.do("launch")
    assert "has a colony already" in game.ada.send("colonize").text

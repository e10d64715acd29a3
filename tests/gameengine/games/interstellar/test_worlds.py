import pytest

from gameengine.core.handover import HANDOVER
from gameengine.games.interstellar import GAME
from tests.support.interstellar import GRAY, GREEN, PURPLE, RED, WHITE, YELLOW, Scenario
from tests.support.playing import Play


@pytest.mark.rule("IS I1", "IS I2", "IS B8")
@pytest.mark.parametrize(
    ("chits", "medallions", "peeps"),
    [
        (("r7", "w18"), [], 0),
        (("r7", "w2"), ["Wisp"], 0),
        (("r7", "w1"), ["Detective"], 1),
        (("r3", "w12"), ["Wisp"], 0),
    ],
)
def test_a_wisp_earns_a_medallion_for_a_planet_that_exists(chits, medallions, peeps):
    game = Scenario().nuggets("xxo", "bow").stack_chits(*chits)
    game.dozyear("assign white to Wisp; choose wisp Proxima")
    assert (game.mat(WHITE).medallions, len(game.ada.view().mine.nuggets)) == (medallions, peeps)
    assert game.ship.charge == 3


@pytest.mark.rule("IS I2")
def test_a_galaxy_lens_gives_one_snapshot_and_a_wisp_flies_ten_spaces():
    game = Scenario().skinny("life-support").dozyear("assign white to Wisp; choose wisp Achird")
    assert game.mat(WHITE).medallions == ["Galactic"]
    game.stop("assign green to Wisp")
    assert "choose wisp proxima centauri" in game.ada.choices()
    assert not {"choose wisp achird", "choose wisp luhman 16"} & set(game.ada.choices())


@pytest.mark.rule("IS I1")
def test_the_ship_explores_a_star_that_it_passes():
    game = Scenario().underway("alpha-centauri", 2).dozyear()
    assert list(game.public.surveys) == ["proxima-b"]


def in_orbit(chits, **options):
    return Scenario(**options).underway("ross-248", 0, speed=0).explored(ross_248_b=chits)


@pytest.mark.rule("IS I5", "IS J1")
@pytest.mark.parametrize(
    ("chits", "goo", "flipped", "arrives"),
    [
        ("r6 w18", 2, 1, True),
        ("r6 w18", 1, 1, False),
        ("r6 w18", 2, 0, False),
        ("r6 w21", 2, 1, False),
        ("r7 w18", 2, 1, False),
        ("y1 w23", 0, 0, True),
    ],
)
def test_a_goldilocks_needs_water_goo_and_flipped_nuggets(chits, goo, flipped, arrives):
    game = in_orbit(chits).nuggets("xxo", "bow", flipped=flipped)
    game.mat(GREEN).goo = ["jars", "engine"][:goo]
    assert game.dozyear().public.ending == "arrival" * arrives


@pytest.mark.rule("IS I5")
def test_the_waterworld_agenda_waives_the_right_stuff():
    game = Scenario().underway("barnard", 0, speed=0).explored(barnard_b="r6 w18")
    assert game.give(RED, "waterworld").dozyear().public.ending == "arrival"


@pytest.mark.rule("IS I6")
@pytest.mark.parametrize(
    ("water", "is_changed", "arrives"),
    [("w9", True, True), ("w9", False, False), ("w14", True, False)],
)
def test_a_troglodyte_needs_its_pair_and_a_changed_body(water, is_changed, arrives):
    game = in_orbit(f"r7 {water}")
    game.public.cyborgs["hanno"].hermaphrodite = is_changed
    assert game.dozyear().public.ending == "arrival" * arrives


@pytest.mark.rule("IS I3", "IS E2")
def test_dropstones_add_water_twice_at_most_and_keep_the_orbit():
    game = in_orbit("r6 w23").skinny("batteries")
    assert Scenario().skinny("batteries").ada.send("assign gray to Dropstone").refused_by == "I3"
    for _ in range(3):
        game.dozyear("assign gray to Dropstone; assign white to Ignition")
    assert (game.public.surveys["ross-248-b"].dropstones, game.ship.speed, game.tanks) == (2, 0, 35)


@pytest.mark.rule("IS I3", "IS E2")
def test_a_gas_giant_refuels_by_aerogel_and_by_zeppelin():
    game = in_orbit("r7 w18").skinny("engine", "wardens")
    game.ship.fuel, game.mat(GREEN).goo = 0, ["jars"]
    game.dozyear("assign gray to Aerogel; assign white to Dustbug")
    assert (game.tanks, game.ship.blueprints[-1]) == (17, f"shield:{WHITE}")


def near_lalande(chits, left=3):
    game = Scenario().underway("lalande", left).explored(lalande_b=chits)
    return game.give(RED, "microwave-sail-pod")


POD = "assign white to Microwave; choose impact yes; choose volunteer "


@pytest.mark.rule("IS I4", "IS B12")
def test_a_pod_lands_two_volunteers_who_age_until_the_right_stuff_comes():
    game = near_lalande("r4 w18").dozyear(POD + "Eris, Hanno", white=1)
    assert (game.ship.charge, game.public.colonies, game.public.cyborgs["eris"].age) == (4, [], 2)
    assert (game.mat(PURPLE).medallions, game.mat(GRAY).medallions) == (["Eve"], ["Adam"])

    game.give(GREEN, "tardigrade-ranch").dozyear("assign green to Tardigrade", green=1)

    assert (game.public.colonies, game.public.cyborgs["eris"].age) == (["lalande-b"], 2)


@pytest.mark.rule("IS I4", "IS H6")
@pytest.mark.parametrize(
    ("left", "party", "roll", "places"),
    [
        (4, "Eris, Hanno", 1, ["soylent", "landed"]),
        (5, "Eris, Hanno", 6, ["jars", "slot"]),
        (4, "Che, Hanno", 6, ["jars", "slot"]),
    ],
)
def test_a_pod_needs_a_woman_a_star_within_four_and_luck(left, party, roll, places):
    game = near_lalande("r4 w18", left).dozyear(POD + party, white=1, plasma=roll)
    assert [game.place("eris"), game.place("hanno")] == places
    assert game.place("che") == "jars"


@pytest.mark.rule("IS I4", "IS E2")
def test_the_jars_pod_takes_every_embryo_and_the_left_slots():
    game = near_lalande("y1 w18").skinny("jars").wake("hanno", 2, slot="left")
    game.dozyear("assign white to Jars Pod")
    assert [c.id for c in game.public.cyborgs.values() if c.place != "landed"] == ["meskhenet"]
    assert (game.tanks, "jars" in game.ship.blueprints, game.mat(GRAY).medallions) == (
        65,
        False,
        ["Adam"],
    )
    assert sorted(game.public.firsts) == ["Adam", "Adam", "Eve", "Eve"]


@pytest.mark.rule("IS I4")
def test_the_first_dustbug_on_a_goldilocks_earns_panspermia():
    game = near_lalande("r4 w18").skinny("wardens")
    game.dozyear("assign white to Dustbug; choose dustbug Lalande b")
    assert game.mat(WHITE).medallions == ["Panspermia"]


@pytest.mark.rule("IS J1")
def test_the_mission_is_given_up_only_by_all():
    game = Scenario(2).dozyear("choose abort yes")
    assert not game.public.ending
    assert game.dozyear("choose abort yes", "choose abort yes").match.result().ranks == [2, 2]


@pytest.mark.rule("IS J1", "IS D5")
def test_the_game_ends_off_the_map_or_stranded():
    assert Scenario().underway("exit-altair", 1).dozyear().dozyear().public.ending == "off the map"
    game = Scenario().underway("barnard", 9, speed=0)
    game.ship.fuel = 0
    assert game.dozyear().public.ending == "trapped"


@pytest.mark.rule("IS J1")
def test_tugboats_stop_a_ship_that_comes_home_and_a_new_crew_keeps_the_chits():
    game = Scenario().underway("sol", 1, speed=3, start="61-cygni").augment(YELLOW, "jars")
    game.ship.fuel = 0
    assert game.dozyear().dozyear().public.ending == "returned"

    (handover,) = game.rules.handovers(game.match.view(None))

    assert Play(GAME, 1, packs={HANDOVER: handover.tables}).public.playmats[
        YELLOW
    ].augmentations == ["jars"]


def arrival(tokens, *, has_outpost, flipped):
    """Twelve Cyborgs and the star are 52 points, and each token 4 more."""
    game = in_orbit("y1 w18", players=2).nuggets("xxo", "bow", "bow", flipped=flipped)
    for number in range(tokens):
        playmat = list(game.public.playmats.values())[number % 6]
        if number < 18:
            playmat.augmentations.append(("engine", "jars", "wardens")[number // 6])
        elif number < 23:
            playmat.goo.append(game.rules.shapes[number - 18])
        else:
            playmat.medallions.append(
                ("Founder", "Wisp", "Watchdog", "Command", "Eve")[number - 23]
            )
    if has_outpost:
        eris = game.explored(barnard_b="r4 w19").public.cyborgs["eris"]
        eris.place, eris.planet, game.public.colonies = "landed", "barnard-b", ["barnard-b"]
    return game


@pytest.mark.rule("IS J2", "IS A1")
@pytest.mark.parametrize(
    ("tokens", "has_outpost", "flipped", "outcome", "rank"),
    [
        (1, True, 2, "defeat", 2),
        (2, True, 2, "minor loss", 2),
        (22, True, 2, "breakeven", 2),
        (23, True, 1, "victory", 1),
        (28, False, 2, "breakeven", 2),
        (28, True, 0, "breakeven", 2),
        (28, True, 1, "victory", 1),
        (28, True, 2, "major victory", 1),
    ],
)
def test_a_cooperative_level_needs_points_worlds_and_nuggets(
    tokens, has_outpost, flipped, outcome, rank
):
    result = arrival(tokens, has_outpost=has_outpost, flipped=flipped).dozyear().match.result()
    assert (result.shared_outcome, result.ranks) == (outcome, [rank] * 2)
    assert result.scores == [52 + 4 * tokens] * 2


@pytest.mark.rule("IS J3")
@pytest.mark.parametrize(
    ("faces", "scores", "ranks"), [("xxo", [12, 14], [2, 1]), ("xoo", [12, 10], [1, 2])]
)
def test_a_competitive_game_counts_each_players_best_playmat_by_reality(faces, scores, ranks):
    game = in_orbit("y1 w18", players=2).nuggets(faces).give(YELLOW, "deepfake")
    game.public.competitive = True
    result = game.dozyear().match.result()
    assert (result.scores, result.ranks, result.shared_outcome) == (scores, ranks, "")


@pytest.mark.rule("IS J2", "IS A3", "IS H5")
def test_nobody_wins_without_a_woman():
    game = in_orbit("y1 w18", players=2)
    game.public.commander, game.public.command = "hanno", GRAY
    game.mat(RED).worker = ""
    for cyborg in game.public.cyborgs.values():
        cyborg.place = "soylent" if cyborg.sex == "female" else cyborg.place
    assert game.dozyear().match.result().shared_outcome == "the mission fails"

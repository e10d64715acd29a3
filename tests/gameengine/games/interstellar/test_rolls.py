import pytest

from tests.support.interstellar import GRAY, GREEN, PURPLE, RED, WHITE, YELLOW, Scenario


@pytest.mark.rule("IS D3", "IS H1", "IS B5")
@pytest.mark.parametrize(
    ("funding", "colour", "is_augmented", "highest"),
    [
        ("isotope", "red", False, 1),
        ("isotope", "red", True, 2),
        ("isotope", "white", True, 1),
        ("ubermensch", "red", False, 2),
        ("ubermensch", "red", True, 4),
    ],
)
def test_funding_and_augmentation_set_the_faces_that_succeed(
    funding, colour, is_augmented, highest
):
    for die in (highest, highest + 1):
        game = Scenario(launch=f"choose funding {funding}; choose cruise 0").give(
            RED, "cthulhu-bot"
        )
        for ideology in (RED, WHITE) * is_augmented:
            game.augment(ideology, "batteries")
        game.dozyear(f"assign {colour} to Cthulhu", **{colour: die})
        assert ("Chief Engineer" in game.story) == (die == highest)


@pytest.mark.rule("IS H1", "IS B13", "IS B14")
@pytest.mark.parametrize(("redeye", "learners"), [(False, [GRAY, RED]), (True, [WHITE])])
def test_the_learning_chit_says_who_is_rewarded(redeye, learners):
    game = Scenario().give(RED, "cthulhu-bot")
    game.public.redeye = redeye
    game.dozyear("assign gray, red, white to Cthulhu", white=1)
    assert [key for key, mat in game.public.playmats.items() if mat.augmentations] == learners


@pytest.mark.rule("IS H1")
def test_the_owner_breaks_a_tie_and_the_chief_engineer_may_hijack():
    game = Scenario(3).give(RED, "cthulhu-bot").nuggets("xxo", "bow")
    game.load(yellow=1, green=1).stop("", "assign yellow to Cthulhu", "assign green to Cthulhu")

    game.ada.do("choose engineer green\nend")
    game.finish()
    assert (game.public.nuggets[0].place, game.cleo.view().mine.nuggets) == (GREEN, {0: "x"})

    game.dozyear("", "assign yellow to Cthulhu; choose hijack yellow", yellow=1)
    assert game.holder("cthulhu-bot") == YELLOW


@pytest.mark.rule("IS H1", "IS F3")
def test_a_six_is_stress_and_on_a_risky_card_death():
    game = Scenario().give(RED, "creche", "cthulhu-bot")
    game.dozyear("assign gray to Creche; assign red, white to Cthulhu", gray=6, red=6, white=6)
    assert (game.stress, game.place("meskhenet")) == ({GRAY: 1}, "soylent")
    assert game.public.commander == "hanno"


@pytest.mark.rule("IS H1", "IS B9")
@pytest.mark.parametrize(("die", "breaks_out"), [(2, True), (3, False)])
def test_a_die_below_the_stress_frees_goo_which_ambushes_maintenance(die, breaks_out):
    game = Scenario().give(RED, "creche")
    game.mat(RED).stress = 3
    game.dozyear("assign red to Creche; assign gray to Wisp", red=die)
    assert ("life-support" in game.ship.goo, game.place("hanno") == "soylent") == (breaks_out,) * 2
    assert game.holder("creche") == RED
    assert game.ada.send("assign white to Wisp").refused_by == ("D1d" if breaks_out else None)


@pytest.mark.rule("IS H1", "IS D5", "IS B12")
def test_a_success_sends_the_dome_home_at_twelve_spaces_a_dozyear():
    game = Scenario().underway("61-cygni", 8).give(RED, "dream-theater")
    game.public.domes[GREEN] = "dream-theater"
    data = game.state.private[0].earth_data[GREEN]

    game.dozyear("assign white to Dream Theater; choose impact no", white=1)
    assert (game.public.signals, game.public.earth_data) == ({GREEN: 3}, [])
    game.dozyear()
    assert (game.public.earth_data, game.mat(GREEN).medallions) == ([data], ["Pale Blue Dot"])


@pytest.mark.rule("IS H1")
def test_the_first_with_four_augmentations_becomes_the_posthuman():
    game = Scenario().give(RED, "creche")
    for ideology in (GRAY, RED):
        game.augment(ideology, "engine", "jars", "wardens")
    assert "makes it the Posthuman" in game.ada.do("assign red to Creche").text

    game.dozyear("assign gray to Creche; choose impact no", red=1)

    assert (game.public.cyborgs["posthuman"].ideology, game.public.competitive) == (GRAY, True)
    assert [game.place(name) for name in ("hanno", "nanshe")] == ["soylent"] * 2
    assert game.mat(GRAY).medallions == []
    game.dozyear("assign gray to Creche; choose impact no", gray=(6, 2))
    assert "Individuality 2 (of 6 and 2)" in game.story


@pytest.mark.rule("IS E6", "IS B10")
@pytest.mark.parametrize(
    ("faces", "outside", "redeye", "tamed", "competitive"),
    [("xoo", 1, True, 0, False), ("oxo", 3, False, 5, False), ("xox", 2, False, 0, True)],
)
def test_an_experiment_follows_the_majority_of_nuggets(faces, outside, redeye, tamed, competitive):
    game = Scenario().give(RED, "swarm-mind").nuggets(faces, *["bow"] * outside)

    game.dozyear("assign white to Swarm Mind; choose impact no", white=1)

    board, white = game.public, game.mat(WHITE)
    assert (board.redeye, len(white.goo), board.competitive) == (redeye, tamed, competitive)
    assert "".join(nugget.face for nugget in board.nuggets) == faces[:outside]
    assert white.medallions == ["Mad Scientist"]
    game.dozyear("assign green to Swarm Mind", green=1)
    assert game.mat(GREEN).medallions == []


def infested(shape, alert):
    game = Scenario()
    game.ship.goo[shape], game.public.alert = 0, f"{alert}-alert"
    return game


@pytest.mark.rule("IS H3", "IS B12")
@pytest.mark.parametrize(("die", "place"), [(4, "slot"), (5, "soylent")])
def test_red_alert_kills_goo(die, place):
    game = infested("jars", "red").dozyear("assign red, white to jars Goo", white=2, red=die)
    assert (game.ship.goo, game.mat(WHITE).medallions) == ({}, ["Champion"])
    assert (game.mat(RED).augmentations, game.place("meskhenet")) == (["jars"], place)


@pytest.mark.rule("IS H3", "IS B9")
def test_yellow_alert_domesticates_goo_which_then_acts_as_an_augmentation():
    game = infested("engine", "yellow")
    game.dozyear(
        "assign gray, red to engine Goo; choose engineer green", green=1, white=1, gray=4, red=3
    )
    assert (game.mat(GREEN).goo, game.place("hanno")) == (["engine"], "soylent")

    game.wake("che").offer("nanofacturing").give(RED, "muon-catalysis").mat(RED).stress = 5
    game.dozyear("assign green to Nanofacturing; assign red to Muon")
    assert (game.holder("nanofacturing"), game.ship.goo) == (GREEN, {})


@pytest.mark.rule("IS H4")
def test_goo_eats_workcells_and_their_cyborgs_and_then_the_blueprint():
    game = infested("wardens", "red").give(RED, "robot-nanny", "creche")
    assert "the wardens Goo eats Robot Nanny" in game.ada.report()

    game.dozyear("assign gray to Robot Nanny")
    assert (game.mat(RED).cards, game.place("hanno"), game.tonnes) == (["creche"], "soylent", 400)
    game.dozyear()
    assert (game.tonnes, game.ship.goo, game.public.nuggets[0].place) == (320, {}, "cosmos")


@pytest.mark.rule("IS H4")
def test_battery_goo_eats_the_fuel_first():
    game = infested("batteries", "red").underway("61-cygni", 20).dozyear()
    assert (game.tanks, game.tonnes, list(game.ship.goo)) == (0, 400, ["batteries"])


@pytest.mark.rule("IS H5", "IS A3")
def test_a_mother_picks_the_ideology_of_her_child_even_from_the_dead():
    game = Scenario().give(GREEN, "creche").give(GREEN, "corpsicle", slot="middle")
    game.public.cyborgs["che"].place = "soylent"
    game.load(motherhood=1).stop("assign red to pregnancy")
    assert not game.ada.send("choose child Brokkr").accepted

    game.stop("choose child Che").finish()

    assert (game.ages["che"], game.mat(GREEN).cards) == (1, ["corpsicle"])
    assert not game.public.cyborgs["che"].orphan


@pytest.mark.rule("IS H5", "IS F4")
@pytest.mark.parametrize(
    ("command", "orders", "born"),
    [(RED, "", False), (RED, "marry red gray", True), (GREEN, "", True)],
)
def test_marriage_or_a_polycule_gives_one_reroll(command, orders, born):
    game = Scenario(command=command)
    game.dozyear(f"assign {command} to pregnancy; choose child Eris; {orders}", motherhood=(6, 1))
    assert (game.place("eris") == "slot", game.mat(command).stress) == (born, int(not born))
    assert game.mat(PURPLE).stress == 0


@pytest.mark.rule("IS H5", "IS E6")
@pytest.mark.parametrize(("die", "place"), [(3, "slot"), (4, "jars")])
def test_a_hermaphrodite_bears_children_at_any_age(die, place):
    game = Scenario().give(RED, "hermaphroditism").nuggets("oox", "bow")
    game.dozyear("assign red to Hermaphroditism; choose child Tycho", red=1)
    game.public.cyborgs["tycho"].age = 7
    game.dozyear("assign white to pregnancy; choose child Hestia", motherhood=die)
    assert game.place("hestia") == place

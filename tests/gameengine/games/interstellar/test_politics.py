import pytest

from tests.support.interstellar import GRAY, GREEN, PURPLE, RED, WHITE, YELLOW, Scenario


@pytest.mark.rule("IS F1", "IS D2")
def test_pawn_moves_one_worker_to_a_task_that_is_possible():
    game = Scenario(2, command=WHITE).give(RED, "creche").stop()
    assert game.ada.decisions() == ["regulation"]
    assert game.ada.send("reassign gray to Foamed Metal jars").refused_by == "F1d"
    assert game.ada.send("reassign gray to Wisp; reassign yellow to Ignition").refused_by == "F1d"
    assert game.ada.send("seize from gray").refused_by == "F1"

    game.stop("reassign gray to Ignition").finish()

    assert game.ship.speed == 1


@pytest.mark.rule("IS F1")
def test_carrot_moves_any_number_from_selfish_cards_only():
    game = Scenario(2, command=GREEN).give(RED, "creche", "cthulhu-bot")
    game.stop("", "assign gray, yellow to Cthulhu; assign purple to Creche")
    assert game.ada.send("reassign purple to Wisp").refused_by == "F1c"

    game.stop("reassign gray to Creche; reassign yellow to Creche").finish()

    assert "Creche: Individuality 4, Freedom 4, Honor 4, Unity 4" in game.story


@pytest.mark.rule("IS F1")
@pytest.mark.parametrize(("places", "holder"), [((GRAY,), PURPLE), ((GRAY, PURPLE), GRAY)])
def test_state_security_seizes_a_nugget_for_a_commander_without_one(places, holder):
    game = Scenario(command=PURPLE).nuggets("xxo", *places).dozyear("seize from gray")
    assert game.public.nuggets[0].place == holder


@pytest.mark.rule("IS F1", "IS D2", "IS F4")
def test_authority_arranges_marriages_and_a_spouse_cannot_protest():
    game = Scenario(2, command=PURPLE, mate=GREEN).give(RED, "creche")
    game.dozyear("", "arrange marriage purple green")
    assert game.public.marriages == [("eris", "che")]

    game.stop("protest", "reassign green to Ignition")
    assert game.public.stop != "protest"
    assert (game.finish().public.commander, game.ship.speed) == ("eris", 1)
    assert game.dozyear("", "arrange divorce purple green").public.marriages == []


def mutiny(medallions):
    game = Scenario(2, command=WHITE).give(RED, "cthulhu-bot")
    game.mat(YELLOW).medallions = ["Champion", "Wisp"][:medallions]
    return game.stop(
        "reassign gray to Ignition", "assign gray to Cthulhu; assign yellow to Cthulhu"
    )


@pytest.mark.rule("IS D2", "IS F3")
@pytest.mark.parametrize(("medallions", "commander"), [(0, "arduinna"), (1, "hanno"), (2, "hanno")])
def test_a_mutiny_is_decided_by_medallions_and_a_tie_by_pulse(medallions, commander):
    game = mutiny(medallions).stop("", "protest").finish()
    has_won = commander == "hanno"
    assert (game.public.commander, game.ship.speed) == (commander, int(not has_won))
    assert game.mat(GRAY).stress == 1 + (not has_won)


@pytest.mark.rule("IS F3")
def test_a_new_commander_issues_a_mandate_that_nobody_can_protest():
    game = mutiny(2).stop("", "protest; choose mandate keep; reassign yellow to Wisp").finish()
    assert (game.ship.speed, game.mat(YELLOW).cell, bool(game.public.surveys)) == (1, "", True)


@pytest.mark.rule("IS D4", "IS F3")
def test_a_change_of_speed_can_be_protested():
    game = Scenario(2).underway("61-cygni", 20)
    game.dozyear(
        "assign white to Ignition; choose speed faster; choose ballot gray",
        "choose protest faster; choose speed slower",
    )
    assert (game.public.commander, game.ship.speed) == ("hanno", 0)


@pytest.mark.rule("IS F4")
def test_a_marriage_needs_two_willing_neighbours():
    game = Scenario(2).wake("hestia")
    assert game.ada.send("marry red yellow").refused_by == "F4"
    assert game.ada.send("marry red white").refused_by == "F4"
    assert game.dozyear("marry red gray").public.marriages == []
    assert "`marry Individuality Freedom` accepts" in game.ben.report()
    assert game.dozyear("", "marry gray red").public.marriages == [("meskhenet", "hanno")]


@pytest.mark.rule("IS F4")
@pytest.mark.parametrize(
    ("command", "second", "spouses"),
    [
        (GRAY, "tycho", ["nanshe", "tycho"]),
        (RED, "tycho", ["tycho"]),
        (WHITE, "arduinna", ["hanno"]),
        (YELLOW, "tycho", ["tycho"]),
        (YELLOW, "arduinna", ["hanno"]),
        (GREEN, "tycho", []),
    ],
)
def test_the_commanders_law_says_who_may_marry(command, second, spouses):
    game = Scenario(command=command, mate=PURPLE).wake(second).wake("meskhenet")
    game.wake("nanshe" if command == GRAY else "hanno")
    for line in ("marry red gray", "marry red white"):
        game.ada.send(line)
        game.dozyear()
    assert [other for _, other in game.public.marriages] == spouses


@pytest.mark.rule("IS F4", "IS F3")
def test_a_new_law_ends_the_marriages_that_it_forbids():
    game = (
        Scenario(command=GRAY, mate=WHITE)
        .wake("meskhenet")
        .wake("pachamama")
        .give(RED, "cthulhu-bot")
    )
    game.dozyear("marry red white")
    game.dozyear("assign gray to Cthulhu; choose ballot green", gray=6)
    assert (game.public.commander, game.public.marriages) == ("pachamama", [])


@pytest.mark.rule("IS D7")
@pytest.mark.parametrize(
    ("ada", "ben", "stress", "is_married"),
    [
        ("", "", {GRAY: 2, RED: 2}, True),
        ("choose bliss red", "", {GRAY: 3, RED: 1}, True),
        ("choose bliss red", "choose bliss gray", {GRAY: 4, RED: 3}, True),
        ("choose bliss red; choose divorce yes", "choose bliss gray", {GRAY: 3, RED: 2}, False),
    ],
)
def test_spouses_share_one_bliss_or_quarrel(ada, ben, stress, is_married):
    game = Scenario(2, command=GRAY, mate=RED)
    game.mat(GRAY).stress, game.mat(RED).stress = 3, 2
    game.dozyear(f"marry red gray; {ada}", f"marry gray red; {ben}")
    assert (game.stress, bool(game.public.marriages)) == (stress, is_married)


@pytest.mark.rule("IS F5")
def test_a_ghost_ship_rolls_twice_and_glitches_until_somebody_wakes():
    game = (
        Scenario().underway("barnard", 2).give(RED, "cthulhu-bot").augment(GREEN, "jars", "engine")
    )
    game.nuggets("xxo", WHITE).dozyear(
        "assign gray, red to Cthulhu; choose glitch engine", gray=6, red=6
    )
    assert (game.public.commander, game.public.command) == ("", RED)
    assert (game.mat(GREEN).augmentations, game.public.nuggets[0].place) == (["jars"], "bow")

    game.dozyear("assign green to Decant")

    assert game.story.count("Plasma Risk Roll") == 2
    assert (game.mat(GREEN).augmentations, game.public.commander) == ([], "pachamama")


@pytest.mark.rule("IS F5")
def test_the_mission_fails_with_the_last_human():
    game = Scenario(2).give(RED, "cthulhu-bot")
    for cyborg in game.public.cyborgs.values():
        cyborg.place = cyborg.place.replace("jars", "soylent")
    game.dozyear("assign red to Cthulhu", "assign gray to Cthulhu", gray=6, red=6)
    result = game.match.result()
    assert (result.shared_outcome, result.ranks, result.scores) == (
        "the mission fails",
        [2, 2],
        [0, 0],
    )

import pytest

from tests.support.interstellar import GRAY, GREEN, PURPLE, RED, WHITE, YELLOW, Scenario


@pytest.mark.rule("IS D1")
def test_the_earlier_pulse_gets_a_task_and_the_later_its_fallback():
    game = Scenario(2)
    game.ada.do("assign white to Wisp or Decant\nend")
    assert (
        "Wisp" not in game.ben.report().partition("### Tasks")[0].partition("## Your position")[2]
    )
    assert game.mat(WHITE).cell == ""

    game.ben.do("assign gray to Wisp\nend")

    assert (game.mat(GRAY).cell, game.mat(WHITE).cell) == ("wisp", "decant")


@pytest.mark.rule("IS D1")
def test_in_open_order_each_pulse_sees_the_earlier_ones():
    game = Scenario(2, assignments="open")
    assert game.ada.decisions() == []
    game.ben.do("assign gray to Wisp\nend")

    assert "Individuality has taken Wisp" in game.ada.send("assign red to Wisp").text
    assert game.ada.do("assign red to Ignition\nassign white to Decant\nend")
    assert game.public.waiting == [1]


@pytest.mark.rule("IS D1", "IS A3")
@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("assign gray to Wisp", "C1"),
        ("assign red to Decant", "E2e"),
        ("assign white to pregnancy", "D1f"),
        ("assign red to Dustbug", "E2"),
        ("assign red to jars Goo", "H3"),
        ("assign red to shelve Creche", "G2"),
        ("assign red to Game Stadium", "D1e"),
        ("assign red to Cosm", "G1b"),
        ("assign red to Nanofacturing", "G1a"),
        ("assign white to Nanofacturing", "G1"),
        ("assign red to Agenda", "G1b"),
    ],
)
def test_a_cell_that_cannot_fit_is_refused_with_its_rule(line, rule):
    game = Scenario(2).offer("cosm", "nanofacturing").offer("creche", row=1)
    assert game.ada.send(line).refused_by == rule


def test_a_player_sees_the_odds_before_committing():
    game = Scenario().give(RED, "deep-hot-fusion", "cthulhu-bot").augment(RED, "batteries")
    game.mat(RED).stress = 3

    text = game.ada.do("assign red, white to Cthulhu\nend\ncheck").text

    assert "33% success, **17% death**, **33% Goo outbreak**" in text
    assert "Cthulhu-bot: 44% with your Workers alone" in text
    assert "no roll without a Dozyear begun in Orbit" in game.ada.do("odds").text


def test_defaults_fly_the_course_and_take_no_cell_that_was_asked_for():
    game = Scenario(launch="choose course Barnard").give(RED, "cthulhu-bot")
    game.dozyear("assign green to Ignition")
    assert "At Ignition: Equality." in game.story
    assert "At Cthulhu" not in game.story
    for _ in range(6):
        game.dozyear()
    assert "Exodus enters Orbit at Barnard's Star" in game.story


@pytest.mark.rule("IS G1", "IS B6")
def test_research_costs_its_rows_stress_and_can_fill_another_playmat():
    game = Scenario().offer("graphene-capacitors", row=2)

    game.dozyear(
        "assign red to Graphene; choose playmat green; choose slot middle; choose dome white"
    )

    assert game.mat(GREEN).slots == [[], ["graphene-capacitors"], []]
    assert (game.stress, game.public.domes[WHITE]) == ({RED: 2}, "graphene-capacitors")


@pytest.mark.rule("IS G1", "IS B6")
def test_a_full_playmat_trashes_a_card_that_has_no_dome():
    game = Scenario().give(RED, "creche", "robot-nanny").offer("corpsicle")
    game.public.domes[RED] = "robot-nanny"
    assert game.ada.send("trash Robot Nanny").refused_by == "B6b"

    game.dozyear("assign gray to Wisp; assign red to Corpsicle; choose playmat red")

    assert game.mat(RED).cards == ["robot-nanny", "corpsicle"]
    assert game.public.market["life-support"].bottom == ["creche"]


@pytest.mark.rule("IS G1", "IS B2")
def test_the_commander_plays_the_agenda_as_research():
    game = Scenario(agendas="on")
    game.state.private[0].agenda = "dynasty"

    game.dozyear("assign red to Agenda; choose impact yes", red=1)

    assert (game.holder("dynasty"), game.public.competitive) == (RED, True)
    assert game.ada.send("assign red to Agenda").refused_by == "G1b"


@pytest.mark.rule("IS G2", "IS D7")
def test_a_librarian_leaves_a_gap_that_closes_from_above():
    game = Scenario().offer("cosm").offer("machine-shop", row=1).offer("hull-burner", row=2)
    game.keeps_market = True
    column = game.public.market["engine"]
    column.top = column.unseen.pop(0)
    top = column.top

    game.dozyear("assign white to shelve Cosm")

    column = game.public.market["engine"]
    assert (column.rows, column.bottom) == (["machine-shop", "hull-burner", top], ["cosm"])


@pytest.mark.rule("IS G2", "IS B3")
@pytest.mark.parametrize(("age", "die"), [(5, "Equality 4"), (4, None)])
def test_an_old_hacker_calls_a_librarian_to_her_workcell(age, die):
    game = Scenario().wake("eris", age).give(PURPLE, "cthulhu-bot").offer("cosm")
    game.dozyear("assign purple to Cthulhu; assign green to shelve Cosm; choose summon green")
    assert ("Cthulhu-bot: Authority 4, Equality 4" in game.story) == bool(die)


@pytest.mark.rule("IS D1", "IS D4")
def test_the_stadium_leaves_one_stress():
    game = Scenario()
    game.public.earth_data.append("game-stadium")
    game.mat(RED).stress = 4
    assert game.dozyear("assign red to Game Stadium").stress == {RED: 1}


def test_a_lasting_choice_answers_every_dozyear_until_it_is_forgotten():
    game = Scenario().wake("hestia")
    game.ada.do("always choose child Tycho, Che")
    game.load(motherhood=1).stop("assign red to pregnancy")
    assert (game.state.progress.round, game.place("tycho")) == (2, "slot")
    assert "always choose child Tycho, Che" in game.ada.report()

    game.offer().load(motherhood=1).stop("forget child; assign yellow to pregnancy")

    assert game.ada.decisions() == ["results"]
    assert (
        "`choose child` **Eris (purple female, Embryo)**"
        in game.ada.report().partition("Dozyear 2")[0]
    )
    assert not game.ada.send("choose child Hanno").accepted
    assert game.mat(YELLOW).die == 1

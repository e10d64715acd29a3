"""Each kind of effect that the Workcells and Wisdoms of the standard pack have."""

import pytest

from gameengine.games.interstellar.components import ACTIONS
from gameengine.games.interstellar.rules import effects
from tests.support.interstellar import GRAY, GREEN, RED, WHITE, Scenario


def succeed(game, card, orders=""):
    name = game.rules.name(card)
    return game.give(RED, card).dozyear(f"assign red to {name}; choose impact yes; {orders}", red=1)


def test_every_effect_that_a_pack_may_name_has_an_action():
    assert set(effects.ACTIONS) == ACTIONS


@pytest.mark.rule("IS B2", "IS H1")
@pytest.mark.parametrize(
    ("card", "orders", "holds"),
    [
        ("creche", "choose child Che", lambda g: g.place("che") == "slot"),
        ("corpsicle", "choose volunteer Hanno", lambda g: g.place("hanno") == "jars"),
        ("corpsicle", "choose volunteer Meskhenet", lambda g: g.place("meskhenet") == "slot"),
        ("tardigrade-ranch", "choose target jars", lambda g: g.mat(RED).goo == ["jars"]),
        ("neural-lace", "choose target jars", lambda g: "jars" in g.mat(RED).augmentations),
        ("deepfake", "choose flip competitive", lambda g: g.public.competitive > g.public.redeye),
        (
            "laser-uplink",
            "choose dome green",
            lambda g: g.ship.charge == 4 and g.mat(GREEN).medallions,
        ),
        ("muon-catalysis", "", lambda g: (g.ship.speed, g.tanks, g.ship.charge) == (1, 112, 6)),
        ("hull-burner", "choose target wardens; choose speed faster", lambda g: g.flown == 1),
        ("hull-burner", "choose speed faster", lambda g: (g.flown, g.tonnes) == (0, 400)),
        (
            "machine-shop",
            "choose target Machine Shop; choose playmat white",
            lambda g: g.mat(WHITE).cards,
        ),
        ("hyperspectral-telescope", "", lambda g: list(g.public.surveys) == ["proxima-b"]),
        ("magnetic-sail", "", lambda g: "Magnetic Sail needs speed 2" in g.story),
    ],
)
def test_a_success_has_its_impact(card, orders, holds):
    assert holds(succeed(Scenario(), card, orders))


def test_a_drastic_impact_waits_for_a_yes():
    game = Scenario().give(RED, "muon-catalysis").load(white=1).stop("assign white to Muon")
    assert game.ada.decisions() == ["results"]
    assert game.finish().tanks == 190


def test_research_by_a_card_costs_no_stress():
    game = Scenario().offer("cthulhu-bot", row=2)
    succeed(game, "expert-system")
    assert (game.holder("cthulhu-bot"), game.stress) == (RED, {})


def test_telomeres_turn_back_two_ages():
    assert succeed(Scenario().wake("meskhenet", 4), "telomere-repair").ages["meskhenet"] == 3


@pytest.mark.rule("IS E6")
def test_a_ramjet_burns_no_fuel():
    game = succeed(Scenario().nuggets("xxo", "bow"), "cosm")
    assert (game.dozyear("assign white to Ignition").ship.speed, game.tanks) == (1, 190)


@pytest.mark.rule("IS E6")
def test_a_lost_blueprint_is_restored_skinny_for_a_shield():
    game = Scenario().nuggets("oox", "bow").skinny("jars", shields=[GRAY])
    game.ship.blueprints.remove("wardens")
    del game.public.market["wardens"]
    game.keeps_market = True

    succeed(game, "weak-boson-physics")

    assert (game.ship.blueprints[-1], game.ship.skinny) == ("wardens", ["jars", "wardens"])
    assert all(game.public.market["wardens"].rows)


@pytest.mark.rule("IS B3", "IS D7")
@pytest.mark.parametrize(("is_orphan", "stress"), [(False, 1), (True, 3)])
def test_an_orphan_has_no_wisdom(is_orphan, stress):
    game = Scenario(mate=WHITE).wake("nanshe", 5)
    game.public.cyborgs["nanshe"].orphan, game.mat(RED).stress = is_orphan, 3
    assert game.dozyear().stress == {RED: stress}


@pytest.mark.rule("IS D7")
def test_a_scholastic_makes_no_posthuman_unasked():
    game = Scenario(mate=WHITE).wake("mencius", 5).augment("unity", "jars")
    game.augment(GRAY, "engine", "wardens", "batteries").dozyear()
    assert (game.mat(RED).augmentations, game.public.competitive) == (["jars"], False)

"""The rulebook's example, with its dice. docs/interstellar-rulings.md lists where it errs."""

import pytest

from tests.support.interstellar import GRAY, GREEN, PURPLE, RED, WHITE, YELLOW, Scenario


def gauges(game):
    return game.flown, game.ship.speed, game.tanks, game.ship.charge, game.tonnes


@pytest.mark.rule("IS K", "IS A1")
def test_the_example_game_meets_every_checkpoint():
    game = Scenario(3, launch="choose funding isotope\nchoose course Barnard", agendas="on")
    game.keeps_market = True
    game.offer("nanofacturing", "hyperspectral-telescope", "muon-catalysis", "corpsicle")
    game.offer("reber-nozzle-telescope", "entanglement-meme", "hermaphroditism", row=1)
    game.nuggets("xox").stack_chits("y6", "y8", "w9", "w21", "r1", "w23", "w12", "w18")
    petr, samuel, matthew = game.state.private
    petr.agenda = "waterworld"
    petr.earth_data = {RED: "game-stadium", WHITE: "memory-prosthesis"}
    samuel.earth_data = {GRAY: "hypertumor-silver-bullet", YELLOW: "fertility-therapy"}
    matthew.earth_data = {PURPLE: "goo-antibodies", GREEN: "neutron-baffles"}

    game.dozyear(
        "assign red to Wisp; assign white to Ignition; marry red gray; choose wisp 61 Cygni",
        "assign gray, yellow to Reber; marry gray red; choose hijack yellow",
        "assign purple to Recharge; assign green to Reber",
        yellow=1,
        gray=5,
        green=5,
    )
    assert gauges(game) == (1, 1, 112, 6, 400)
    assert (game.ages, game.stress) == ({"hanno": 2, "meskhenet": 2}, {GRAY: 1})
    assert (game.mat(GRAY).augmentations, game.mat(RED).medallions) == (["engine"], ["Wisp"])
    assert game.holder("reber-nozzle-telescope") == YELLOW

    game.dozyear(
        "assign red to pregnancy; assign white to Ignition; choose speed faster",
        "assign gray, yellow to Nanofacturing",
        "assign purple to Recharge; assign green to Nanofacturing",
        motherhood=(5, 5),
    )
    assert gauges(game) == (3, 2, 65, 6, 400)
    assert (game.ages, game.stress) == ({"hanno": 3, "meskhenet": 3}, {GRAY: 1})

    samuels, matthews = "assign gray, yellow to Nano", "assign purple, green to Nano"
    mother = "assign red to pregnancy; assign white to Nano; choose child Pachamama"
    game.dozyear(mother, samuels, matthews, motherhood=1)
    assert gauges(game) == (5, 2, 65, 6, 320)
    assert (game.ages, game.stress) == ({"hanno": 4, "meskhenet": 4, "pachamama": 1}, {})
    assert "wardens" not in game.ship.blueprints

    game.dozyear(
        "assign red, white to Nano; choose ballot gray",
        samuels,
        "assign purple to Nano; assign green to Entanglement Meme",
        red=6,
    )
    assert gauges(game) == (7, 2, 65, 6, 320)
    assert (game.ages, game.stress) == ({"hanno": 5, "pachamama": 2}, {})
    assert (game.public.commander, game.ben.view().mine.agenda) == ("hanno", "waterworld")

    game.dozyear(
        "assign red, white to Nano",
        f"{samuels}; marry gray green",
        f"{matthews}; marry green gray",
        green=6,
        attrition=4,
    )
    assert gauges(game) == (9, 2, 65, 6, 240)
    assert (game.ages, game.stress) == ({"hanno": 6}, {})
    assert game.ben.view().mine.nuggets == {0: "x"}

    game.dozyear(
        "assign red to Hermaphroditism; assign white to Decant; choose child Arduinna",
        "assign gray to Hermaphroditism; assign yellow to Ignition; choose playmat yellow\n"
        "choose speed slower",
        "assign purple, green to Hermaphroditism",
        red=1,
        attrition=3,
    )
    assert gauges(game) == (10, 1, 35, 2, 240)
    assert game.ages == {"hanno": 7, "arduinna": 1, "posthuman": 1}
    assert game.stress == {GRAY: 2, RED: 1}
    assert (game.public.competitive, game.place("brokkr")) == (True, "soylent")
    assert game.public.earth_data == ["hypertumor-silver-bullet"]

    game.dozyear(
        "assign red, white to Hyperspectral; choose ballot white",
        "assign gray, yellow to Hyperspectral; choose playmat green; choose hijack purple\n"
        "choose target Barnard, Luhman; choose ballot white",
        "assign purple, green to Hyperspectral",
        gray=1,
        attrition=4,
    )
    assert gauges(game) == (11, 1, 35, 2, 240)
    assert (game.ages, game.stress) == ({"arduinna": 2, "posthuman": 1}, {GRAY: 1, RED: 1})
    assert (list(game.ship.goo), game.public.commander) == (["batteries"], "arduinna")

    game.dozyear(
        "assign red to batteries Goo; assign white to pregnancy; choose child Nanshe",
        "assign gray, yellow to batteries Goo",
        "assign purple, green to batteries Goo",
        red=1,
        motherhood=1,
        plasma=5,
    )
    assert gauges(game) == (12, 1, 35, 2, 240)
    assert (game.ages, game.stress) == ({"arduinna": 3, "nanshe": 1, "posthuman": 1}, {RED: 1})
    assert not game.ship.goo

    game.load(motherhood=1).stop(
        "assign red to Reber; assign white to Recharge; choose tasks Recharge, Decant\n"
        "choose lighten slower",
        "assign gray to pregnancy; assign yellow to Ignition; choose child Che; choose shield none",
        "assign purple to Decant; assign green to shelve Corpsicle",
    )
    game.stop("reassign gray to Foamed Metal batteries; choose ballot red")
    assert game.public.stop == "protest"
    game.stop("reassign yellow to Foamed Metal batteries", "protest; choose ballot red").finish()
    assert gauges(game) == (12, 0, 35, 2, 200)
    assert game.ages == {"arduinna": 4, "nanshe": 2, "che": 1, "posthuman": 1}
    assert (game.stress, game.public.commander) == ({GRAY: 1, RED: 1}, "posthuman")

    game.dozyear(
        "assign red, white to Reber; choose tasks Recharge",
        "assign gray to Dropstone; assign yellow to Ignition; marry gray green",
        "assign purple to Recharge; assign green to Reber; marry green gray; choose hijack purple",
        green=1,
    )
    assert gauges(game) == (12, 0, 17, 5, 200)
    assert game.stress == {GRAY: 2, RED: 2, WHITE: 1, GREEN: 1}
    assert "9 Cyborgs land on Barnard b" in game.story
    points = {RED: 28, GRAY: 24, WHITE: 16, PURPLE: 15, YELLOW: 10, GREEN: 8}
    assert {ideology: game.points(ideology) for ideology in points} == points
    assert (game.match.result().scores, game.match.result().ranks) == ([28, 24, 15], [1, 2, 3])

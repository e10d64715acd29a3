import pytest

from tests.support.interstellar import GRAY, GREEN, RED, WHITE, YELLOW, Scenario


@pytest.mark.rule("IS D4", "IS E2")
@pytest.mark.parametrize(("skinny", "charge"), [((), 4), (("batteries",), 5)])
def test_ignition_costs_fuel_charge_and_stress(skinny, charge):
    game = Scenario().skinny(*skinny).dozyear("assign white to Ignition; choose speed 2 faster")
    assert (game.ship.speed, game.tanks, game.ship.charge) == (1, 112, charge)
    assert game.stress == {GRAY: 1, RED: 1}


@pytest.mark.rule("IS D4")
def test_a_light_ship_can_burn_twice():
    game = Scenario(launch="choose funding ubermensch")
    game.dozyear("assign white to Ignition; choose speed 2 faster")
    assert (game.ship.speed, game.tanks, game.flown) == (2, 17, 2)


@pytest.mark.rule("IS H2", "IS E2")
@pytest.mark.parametrize(
    ("skinny", "orders", "speed", "charge"),
    [
        ((), "assign white to Ignition; assign gray to Recharge", 1, 4),
        ((), "assign gray to Recharge", 0, 2),
        (("batteries",), "assign gray to Recharge", 0, 6),
        ((), "assign gray to Wisp", 0, 2),
    ],
)
def test_fat_batteries_recharge_only_from_the_engine(skinny, orders, speed, charge):
    game = Scenario().skinny(*skinny)
    game.ship.charge = 2
    game.dozyear(orders)
    assert (game.ship.speed, game.ship.charge, game.public.surveys) == (speed, charge, {})


@pytest.mark.rule("IS D4", "IS H2")
@pytest.mark.parametrize(("first", "place"), [("Wisp", "jars"), ("Decant", "slot")])
def test_the_commander_orders_the_tasks_when_charge_is_short(first, place):
    game = Scenario()
    game.ship.charge = 5
    game.dozyear(f"assign gray to Wisp; assign white to Decant; choose tasks {first}")
    assert (game.place("arduinna"), bool(game.public.surveys)) == (place, place == "jars")
    assert game.public.cyborgs["arduinna"].orphan == (place == "slot")


@pytest.mark.rule("IS E1", "IS E5", "IS E2")
@pytest.mark.parametrize(
    ("augmented", "shield", "tonnes", "skinny"),
    [(2, "green", 400, []), (3, "green", 400, ["jars"]), (3, "none", 360, ["jars"])],
)
def test_foamed_metal_needs_three_augmentations(augmented, shield, tonnes, skinny):
    game = Scenario()
    for ideology in (GRAY, RED, YELLOW)[:augmented]:
        game.augment(ideology, "jars")
    game.dozyear(f"assign white to Foamed Metal jars; choose shield {shield}")
    assert (game.tonnes, game.ship.skinny) == (tonnes, skinny)
    assert (game.ship.blueprints[-1] == f"shield:{GREEN}") == (augmented == 3 and shield == "green")


@pytest.mark.rule("IS E1")
def test_a_worker_whose_cell_was_on_the_fat_side_gets_another_task():
    game = Scenario().give(RED, "sintered-dust-bow").nuggets("xxo", "bow")
    game.dozyear(
        "assign red to Sintered; assign white to Foamed Metal wardens; choose spare Prospect", red=1
    )
    assert (game.public.nuggets[0].place, game.ship.charge) == (WHITE, 6)


@pytest.mark.rule("IS E2", "IS E4")
@pytest.mark.parametrize(("consent", "tonnes"), [("no", 400), ("yes", 360)])
def test_a_shield_is_jettisoned_only_with_its_owners_consent(consent, tonnes):
    game = Scenario(2).skinny("jars", shields=[GRAY]).give(GRAY, "cthulhu-bot", slot="right")
    game.stop("assign white to Jettison gray").stop("", f"choose consent {consent}").finish()
    assert (game.tonnes, bool(game.mat(GRAY).cards)) == (tonnes, consent == "no")
    assert game.mat(GRAY).medallions == []


@pytest.mark.rule("IS E2")
def test_an_outbreak_can_be_started_on_purpose():
    game = (
        Scenario().skinny("life-support").dozyear("assign white to Outbreak; choose target engine")
    )
    assert (list(game.ship.goo), game.public.alert) == (["engine"], "yellow-alert")


@pytest.mark.rule("IS E3", "IS D5", "IS B12")
def test_each_cloud_erodes_the_bow_and_leaves_a_nugget():
    game = Scenario().underway("barnard", 8, speed=4).skinny("jars", "engine", shields=[GRAY, RED])
    game.ship.fuel = 0
    assert "A cloud erodes the Individuality Shield" in game.ada.report()

    game.dozyear()

    assert [nugget.place for nugget in game.public.nuggets] == ["bow", "bow", "cosmos"]
    assert (game.mat(RED).medallions, game.mat(GRAY).medallions) == (["Guardian"], ["Watchdog"])


@pytest.mark.rule("IS E3", "IS E2")
def test_a_dustbug_clears_a_cloud():
    game = Scenario().underway("barnard", 8).skinny("wardens").dozyear("assign white to Dustbug")
    assert (game.tonnes, game.public.dustbugs, game.ship.charge) == (360, [], 5)


def with_bow(shape):
    game = Scenario().underway("barnard", 8)
    game.ship.blueprints.sort(key=lambda blueprint: blueprint == shape)
    return game


@pytest.mark.rule("IS E4", "IS B6")
def test_lost_life_support_busts_the_middle_slots_and_the_commander_rescues():
    game = with_bow("life-support").give(RED, "cthulhu-bot").give(GREEN, "creche")
    game.give(WHITE, "deep-hot-fusion", slot="middle").dozyear("choose rescue red")

    assert (game.place("hanno"), game.public.cyborgs["meskhenet"].slot) == ("soylent", 0)
    assert not any(playmat.cards for playmat in game.public.playmats.values())
    assert "life-support" not in game.public.market


@pytest.mark.rule("IS E4", "IS B7")
def test_lost_jars_take_embryos_domes_and_facedown_data():
    game = with_bow("jars")
    assert "10 Embryos" in game.ada.report()
    game.dozyear()
    assert [c.id for c in game.public.cyborgs.values() if c.place != "soylent"] == [
        "hanno",
        "meskhenet",
    ]
    assert (game.public.domes, game.ada.view().mine.earth_data) == ({}, {})
    assert game.mat(GREEN).medallions == ["Founder"]


@pytest.mark.rule("IS E4", "IS B4")
def test_a_lost_engine_dumps_the_fuel():
    assert with_bow("engine").dozyear().tanks == 0


@pytest.mark.rule("IS E4", "IS E1")
@pytest.mark.parametrize(
    ("choice", "speed", "flown"),
    [("faster", 2, 5), ("slower", 0, 5), ("forward", 1, 6), ("none", 1, 5)],
)
def test_two_hundred_tonnes_give_one_free_step(choice, speed, flown):
    game = (
        with_bow("wardens")
        .skinny("engine", "batteries", "jars")
        .dozyear(f"choose lighten {choice}")
    )
    assert (game.tonnes, game.ship.speed, game.flown, game.tanks) == (200, speed, flown, 190)


@pytest.mark.rule("IS F2", "IS D5", "IS B8")
def test_the_ship_turns_at_a_fork_but_not_once_it_has_faced():
    game = Scenario().underway("barnard", 3).dozyear("choose course Luhman")
    assert game.ship.at == "fork-barnard"
    assert "**Barnard's Star** is 22 spaces away" not in game.ada.do("route to Luhman").text
    assert "2 spaces away" not in game.ada.do("route to Barnard").text
    game.dozyear("choose course Barnard")
    assert game.ship.at == "fork-barnard:luhman:1"


@pytest.mark.rule("IS F2", "IS H6")
@pytest.mark.parametrize(
    ("star", "left", "brake"), [("barnard", 2, "icebrake"), ("luhman", 1, "fryby")]
)
def test_braking_costs_a_charge_and_a_roll_after_the_whole_move(star, left, brake):
    game = Scenario().underway(star, left)
    flown = game.flown
    game.dozyear(f"choose brake {brake}", plasma=3)
    assert (game.flown - flown, game.ship.speed, game.ship.charge, game.tonnes) == (1, 0, 5, 320)


@pytest.mark.rule("IS H6", "IS D5")
@pytest.mark.parametrize(
    ("orders", "survives"), [("", False), ("assign white to EM Shield gray", True)]
)
def test_a_flare_destroys_sensitive_cards_unless_the_roll_is_raised(orders, survives):
    game = Scenario().underway("barnard", 1).skinny("jars", shields=[GRAY])
    game.give(RED, "expert-system", "cthulhu-bot").dozyear(orders, plasma=4)
    assert game.mat(RED).cards == ["expert-system"] * survives + ["cthulhu-bot"]


@pytest.mark.rule("IS H6")
def test_the_worst_flare_kills_the_old_and_ends_with_lightning():
    game = Scenario().underway("barnard", 1).wake("meskhenet", 5).dozyear(plasma=1, plasma_victim=2)
    assert (game.place("meskhenet"), game.place("hanno")) == ("soylent", "slot")
    assert ("batteries" in game.ship.blueprints, game.public.nuggets[0].place) == (False, "bow")


@pytest.mark.rule("IS D4", "IS H6")
@pytest.mark.parametrize(("speed", "tonnes"), [(2, 400), (1, 320)])
def test_a_braking_engine_burns_through_debris(speed, tonnes):
    game = Scenario().underway("tau-ceti", 1, speed).dozyear(plasma=3)
    assert (game.ship.at, game.tonnes) == ("tau-ceti", tonnes)


@pytest.mark.rule("IS D6")
@pytest.mark.parametrize(
    ("stress", "die", "place"), [(0, 5, "slot"), (0, 6, "soylent"), (1, 5, "soylent")]
)
def test_stress_adds_to_the_age_of_an_attrition_roll(stress, die, place):
    game = Scenario().wake("hanno", 5).wake("meskhenet", 4)
    game.mat(GRAY).stress = stress
    game.dozyear(attrition=(die, 6))
    assert (game.place("hanno"), game.ages["meskhenet"]) == (place, 5)


@pytest.mark.rule("IS D6")
def test_nobody_is_older_than_eight():
    assert Scenario().wake("hanno", 8).dozyear().ages["hanno"] == 8


@pytest.mark.rule("IS D7")
def test_archenemies_gain_stress_but_not_as_newborns_and_sleepers_lose_it():
    game = Scenario()
    game.mat(WHITE).stress = 3
    assert game.dozyear("assign yellow to Decant").stress == {WHITE: 2}
    assert game.dozyear().stress == {GRAY: 1, WHITE: 1, YELLOW: 1}

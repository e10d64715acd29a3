import random

import pytest

from gameengine.core.bots import random_bot, random_order
from gameengine.core.dice import Dice
from gameengine.core.game import find_game
from gameengine.core.handover import HANDOVER
from gameengine.core.match import Match
from gameengine.core.seats import Names
from gameengine.core.simulate import simulate
from gameengine.drawing.png import to_png
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.modules.endgame.state import Star
from tests.support.high_frontier import Colonization
from tests.support.starship import (
    Mission,
    finish_colonization,
    flying,
    mission_after,
    nearly_finished_colonization,
)


@pytest.mark.rule("Y.8A")
def test_the_seed_ship_reaches_speed_2_and_stops_on_20_tanks():
    game = Mission(mission="seed")
    game.rolls("explore", 2, 2)
    game.ada.do("search\npick Islamic")
    assert game.ada.send("pick Siren").refused_by == "Y.8A"
    assert game.ada.send("launch").refused_by == "Y.8A"
    assert game.ada.send("post Islamic as engineer").refused_by == "Y.8A"
    game.rolls("radiation", 6, 6, 6, 6, 5, 5)
    game.ada.do("pick Heavy Water\nlaunch Jupiter")
    assert (game.ship.dry, game.ship.wet, game.who("Islamic").age) == (9, 25, 1)

    game.ada.do("faster 2\nend")
    game.ada.do("faster 1\nend")
    assert game.at().speed == 2
    game.ada.do("cruise")
    assert (game.who("Islamic"), game.who("Heavy Water").vats) == (None, True)
    game.ada.do("cruise")
    assert (game.ship.helm.space, game.ship.helm.step) == ("alpha-centauri", 0)


@pytest.mark.rule("Y.8B")
def test_the_nasa_mission():
    """Its ship, timetable and last two turns. The deaths on the way are not replayed."""
    game = Mission(exoplanets="no-search")
    assert game.at().player.water == 20
    supports = ["Ultracold", "H-6Li Fusor", "Rankine Multiphase", "Marangoni"]
    alert = [
        "crew: scientist",
        "Svalbard: scientist",
        "Babbage: engineer",
        "Security: network",
        "Ablative Laser: spacewalker",
        "Nanobot: spacewalker",
        "Lorentz: network",
    ]
    asleep = [f"{name}: vats" for name in ("Juiced", "Vatican", "Malcolm", "Islamic")]
    game.on_top(
        "Colliding FRC", *supports, *(entry.split(":")[0] for entry in (*alert[1:], *asleep))
    )
    wares = [
        "engine",
        "reactor",
        "reactor",
        "generator",
        "radiator",
        "bernal",
        "bernal",
        *["colonist"] * 5,
        "robot",
        "robot",
        *["robonaut"] * 3,
    ]
    for ware in wares:
        game.ada.do(f"buy {ware}")
    game.ada.do(
        "\n".join(
            [
                *(f"freeze {name}" for name in ("Juiced", "Vatican", "Malcolm")),
                "board Marangoni heavy",
                "post crew as scientist",
                "post Security as network",
                "launch Neptune",
            ]
        )
    )
    assert (game.ship.dry, game.at().fuel_steps, game.ship.bernals) == (40, 3, 2)

    game.rolls("operation", 1, 1, 1)
    game.rolls("explore", 6, 6, 3, 4)
    game.ada.do(
        "nanofacture Ablative\neureka Mathematics\nwisp Alpha\nif failed: continue\nwisp Barnard"
    )
    game.ada.do("course 61 Cygni via Barnard manually\nfaster 2\nend")
    game.ada.do("faster 1\nend")
    assert (game.ship.breakthroughs, game.at().speed) == (["mathematics"], 1)

    for passenger in list(game.ship.passengers):
        passenger.vats, passenger.jobs = game.at().face(passenger).human, []
    game.rolls("event", *[2] * 40)
    game.rolls("radiation", 1)
    log = {}
    while (turn := game.state.progress.round) < 31:
        game.ship.shielded = game.ship.bernals if turn == 5 else game.ship.shielded
        log[turn] = game.ship.helm.space
        game.ada.send("end")
        log[turn] = log[turn], game.ship.shielded, game.ship.dry
    assert [log[3][1], log[4][1], log[14][0], log[15][1], log[16][1]] == [
        2,
        0,
        "barnards-star",
        2,
        0,
    ]
    assert (log[26][2], log[27][2], game.ship.helm.space) == (30, 20, "61-cygni")

    last = flying(
        ["Blue Goo: pilot pilot"],
        {"exoplanets": "no-search"},
        at="61 Cygni",
        step=3,
        bernals=0,
        dry=20,
        wet=game.ship.wet,
    )
    last.found("Barnard's Star", 7, owner=0)
    last.rolls("explore", 2, 2)
    last.rolls("hazard", 2, 2)
    last.rolls("bailout", 6)
    last.ada.do("jettison\nbrake mag-sail\nbrake drogue\nend")
    last.ada.do("brake drogue\ncolonize")
    assert (last.match.result().scores, last.match.result().shared_outcome) == ([5], "Loss")


@pytest.mark.rule("Y.7B")
def test_an_early_exit_rolls_one_die_now_and_one_later():
    game = Mission(exoplanets="early-exit")
    game.rolls("explore", 4, 1, 3)
    game.ada.do("search Tau Ceti")
    assert (game.public.first_dice, game.public.findings) == (
        {"tau-ceti": 4, "alpha-centauri": 1},
        {},
    )
    game.fly(["Security: network"]).ada.do("wisp Alpha Centauri")
    assert game.public.findings["alpha-centauri"].roll == 4


@pytest.mark.rule("Y.8C")
@pytest.mark.parametrize(("rules", "allowed"), [("conservation", True), ("strict-mass", False)])
def test_conservation_trades_cards_of_one_spectral_type(rules, allowed):
    game = flying(
        ["crew: scientist", "Juiced: scientist"],
        {"starship-rules": rules},
        hand=["Hula-Hoop", "Tin Droplet"],
    )
    assert game.ada.send("eureka Ecology").refused_by == "Y.8C"
    assert game.ada.send("research Nanobot for Hula-Hoop").refused_by == "Y.8C"
    assert game.ada.send("research Curie Point, MITEE for Tin Droplet").refused_by == "Y.8C"
    game.ada.do("research Curie Point, MITEE for Hula-Hoop")
    assert game.ada.send("research Superconducting for Tin Droplet").accepted == allowed


@pytest.mark.rule("Y.8C")
def test_a_mundane_game_has_no_robots_no_promotions_and_no_heavier_children():
    game = flying(
        ["Malcolm: domestic"], {"starship-rules": "mundane"}, graveyard=["nasa-astronauts"]
    )
    assert (game.ship.decks["robot"].cards, game.ada.send("promote Malcolm").refused_by) == (
        [],
        "Y.8C",
    )
    game.rolls("parenthood", 6)
    game.rolls("colonist", 1)
    game.ada.do("parent")
    assert game.who("Calypso").age == 1


def test_robonauts_may_need_the_supports_of_their_white_sides():
    game = flying(
        ["Ablative Laser: spacewalker", "Nanobot: spacewalker"],
        {"starship-rules": "robonaut-supports"},
    )
    assert "lacks its supports" in game.ada.send("refuel by Ablative").text
    game.ada.do("refuel by Nanobot")


def generation_ship():
    """Ada is white and Ben orange. Ben has bought the engine, and Ada its generator."""
    game = Mission(2, mission="generation")
    game.on_top(
        "Solem Medusa", "Superconducting Adductor", "Malcolm", "Islamic", "Siren", "Babbage"
    )
    game.rolls("explore", 2, 2)
    game.ada.do("search Tau Ceti\nbuy colonist")
    game.ada.do("choose Islamic")
    assert game.ada.send("buy engine").refused_by == "Y.8D"
    game.ada.do("end")
    assert game.ben.send("end").refused_by == "Y.1A"
    for chair, orders in zip(
        (game.ben, game.ada, game.ben), ("buy engine", "buy generator", "buy robot"), strict=True
    ):
        chair.do(f"{orders}\nend")
    game.ada.do("end"), game.ben.do("end")
    return game


@pytest.mark.rule("Y.8D")
def test_whoever_first_brings_the_engine_is_in_power_and_the_roles_rotate():
    game = generation_ship()
    assert (game.ship.politics, len(game.ship.passengers), game.ship.decks["colonist"].under) == (
        "Capitalism",
        4,
        ["malcolm", "siren-cybernautics-inc"],
    )
    assert game.ben.send("school Islamic as domestic").refused_by == "Y.8D"
    game.ben.do("print Babbage by Babbage\nend")
    assert game.ada.send("course Sirius").refused_by == "Y.8D"
    assert game.ada.send("scrap Superconducting").refused_by == "Y.8D"
    game.ben.do("permit Ada")
    game.ada.do("scrap Superconducting\nend")
    assert game.ada.do("course Sirius\nprint Babbage by Babbage").accepted
    assert game.ada.send("print Superconducting").refused_by == "Y.8D"


@pytest.mark.rule("Y.8D")
@pytest.mark.parametrize(("roll", "ranks"), [(2, [1, 2]), (4, [2, 2])])
def test_the_most_loyal_mass_wins_if_the_ship_scores_13(roll, ranks):
    game = generation_ship()
    game.ship.helm.space, game.ship.helm.step = "tau-ceti", 0
    game.found("Tau Ceti", roll, owner=0)
    game.ben.do("school Babbage as spacewalker\ncolonize")
    assert (game.match.result().scores, game.match.result().ranks) == ([6, 1], ranks)


def fleet(**staging):
    game = Mission(2).fly(["Security: network", "crew: spacewalker"], cubes=2, **staging)
    return game.fly(
        ["Heavy Water: network"], seat=1, hand=["Tin Droplet"], breakthroughs=["ecology"], **staging
    )


@pytest.mark.rule("Y.1G")
@pytest.mark.rule("Y.4F")
def test_ships_share_knowledge_by_wisp_or_spacewalk_when_permitted():
    game = fleet()
    assert game.ada.send("learn Ecology from Ben").refused_by == "Y.1G"
    game.ben.do("permit Ada")
    game.ada.do("learn Ecology from Ben\ncopy Tin Droplet from Ben")
    assert (game.ship.breakthroughs, game.ship.hand, game.ship.cubes) == (
        ["ecology"],
        ["tin-droplet"],
        0,
    )
    game.ada.do("end")
    game.ben.do("hail Ada")
    assert (game.who("crew").stress, game.who("Heavy Water", 1).stress) == (0, 1)


@pytest.mark.rule("Y.1G")
def test_explorations_are_shared_and_the_others_play_on_until_the_best_score_wins():
    game = fleet(wet=10)
    game.ben.do("permit Ada")
    game.rolls("explore", 2, 2)
    game.ada.do("refuel for Ben\nwisp Alpha Centauri\nabandon mission")
    assert game.at(1).ship.wet == 20
    assert game.ben.send("wisp Alpha Centauri").refused_by == "Y.4F"
    game.ben.do("abandon mission")
    assert (game.match.result().ranks, game.match.result().shared_outcome) == ([1, 2], "")


@pytest.mark.rule("Y.1G")
def test_among_other_ships_a_beehive_takes_two_turns_for_one():
    game = Mission(2, mission="beehive")
    for seat in (0, 1):
        game.fly(
            ["crew: engineer business"],
            engine="Solem",
            hand=["Tin Droplet", "Hula-Hoop"],
            seat=seat,
        )
    game.ada.do("course Sirius\nprint Tin Droplet")
    assert "one operation" in game.ada.send("activism Nationalism").text
    game.ada.do("end"), game.ben.do("end")
    assert (game.who("crew").age, "event" in game.dice.counters) == (5, False)
    assert "in the last turn" in game.ada.send("print Hula-Hoop").text
    game.ada.do("end"), game.ben.do("end")
    assert (game.who("crew").age, game.ship.helm.space) == (7, "sol/sirius/1")


@pytest.mark.rule("Y.1D")
def test_a_colonization_starship_goes_on_with_its_cards_water_and_points():
    earth = nearly_finished_colonization()
    handovers = finish_colonization(earth)
    game = mission_after(handovers["starship-1"])
    assert game.ada.send("buy colonist").refused_by == "Y.1D"
    assert not game.ada.send("board Thermo-Photovoltaic").accepted
    game.ada.do("board Superconducting\nboard Blue Goo\nboard Heavy Water\nstow Nanobot\nlaunch")
    assert (game.who("Blue Goo").age, game.ship.politics, game.ship.hand) == (
        4,
        "Press Gangs",
        ["nanobot"],
    )
    assert (game.ship.dry, game.ship.wet) == (8, 80)  # 6 WT and 2 tanks buy 80 tanks.
    assert "babbage-halbonauts" in game.ship.decks["robot"].cards
    while game.match.pending():
        game.table.play_bot(0)
    claims, colony = (
        game.match.result().statistics[name][0] for name in ("claims", "colony points")
    )
    assert game.match.result().scores == [earth.match.result().scores[0] + claims + colony]


@pytest.mark.rule("Y.1D")
def test_futures_give_colonists_searches_and_protium():
    earth = nearly_finished_colonization()
    futures = ("fission-gcr", "crossfire-h-b-focus-fusion", "eugenic-pilgrims")
    earth.public.endgame.stars = [Star(face, 0) for face in futures]
    game = mission_after(finish_colonization(earth)["starship-1"])
    game.ada.do(
        "pick Islamic\npick Siren\npick Security\npost Security as network\nsearch Tau Ceti"
    )
    assert {game.ada.send(line).refused_by for line in ("pick Malcolm", "search Sirius")} == {
        "Y.1D"
    }
    game.ada.do("board Superconducting\nlaunch")
    assert (game.ship.breakthroughs, game.ada.send("sos inspire reactor").refused_by) == (
        ["protium"],
        "Y.1D",
    )


@pytest.mark.rule("Y.1B")
@pytest.mark.rule("Y.1D")
def test_a_beehive_engine_or_the_ark_future_hands_over_a_beehive():
    earth = Colonization("support,gw-thruster,freighter,endgame")
    earth.rocket(earth.ada, "LEO", ["Solem Medusa", "Superconducting Adductor"])
    earth.public.endgame.stars = [Star("kests-hoop-dirt-launcher", 1)]
    earth.public.last_year = 1
    game = mission_after(finish_colonization(earth)["starships"])
    assert [(ship.beehive, ship.bernals, ship.outfit.buys) for ship in game.public.ships] == [
        (True, 0, False),
        (True, 5, True),
    ]


@pytest.mark.rule("Y.1G")
def test_a_player_with_no_starship_joins_by_a_quick_start_a_turn_late():
    handover = finish_colonization(nearly_finished_colonization())["starships"]
    game = mission_after(handover)
    assert (game.at(1).player.water, game.at(1).player.carried, game.at(1).ship.first_turn) == (
        16,
        0,
        2,
    )
    assert simulate(game.rules, [game.rules.bot] * 2, "race", 100).finished


@pytest.mark.rule("Y.1D")
def test_the_hand_over_to_interstellar_is_played_to_its_end():
    handover = finish_colonization(nearly_finished_colonization())["interstellar"]
    sheet = handover.tables.tables["crew"]
    ada = dict(zip(sheet.columns, sheet.rows[0], strict=True))
    assert [ada[key] for key in ("colour", "water", "starship_thrust", "blue_goo")] == [
        "red",
        "8",
        "1",
        "true",
    ]
    rules = find_game(handover.game).ruleset(2, handover.options, {HANDOVER: handover.tables})
    assert simulate(rules, [random_bot] * 2, "onward", 100).finished


@pytest.mark.rule("Y.1D")
def test_the_cards_of_a_starshot_go_on_as_they_left():
    earth = Colonization("all", options={"exomigration": "all"})
    earth.rocket(earth.ada, "Sol Exit Oort", ["Crossfire", "Superconducting Adductor", "Blue Goo"])
    earth.ada.do("starshot")
    earth.public.last_year = 1
    game = mission_after(finish_colonization(earth)["starship-1"])
    assert (game.ship.engine, game.ship.outfit.depot) == (
        "crossfire-h-b-focus-fusion",
        ["superconducting-adductor", "blue-goo-sybonts", "bernal"],
    )


def test_a_game_with_no_starship_hands_nothing_over():
    earth = Colonization("support,gw-thruster")
    earth.public.last_year = 1
    assert finish_colonization(earth) == {}


SETUPS = [
    (1, {}), (1, {"mission": "beehive"}), (1, {"mission": "seed"}), (2, {"mission": "generation"}),
    (2, {"exoplanets": "early-exit", "starship-rules": "conservation"}),
]  # fmt: skip


@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_random_games_end_or_last_100_rounds(players, options):
    rules = GAME.ruleset(players, {"variant": "starship", **options})
    for seed in range(3 if options else 20):
        game = simulate(rules, [random_bot] * players, f"random {seed}", 100)
        assert (game.refused, game.finished or game.rounds == 100) == (0, True)


def test_the_bot_finishes_and_sometimes_wins():
    rules = GAME.ruleset(1, {"variant": "starship"})
    games = [simulate(rules, [rules.bot], f"bot {seed}", 100) for seed in range(10)]
    assert all(game.finished and not game.refused for game in games)
    assert [1] in [game.ranks for game in games]


def test_the_report_and_the_questions_tell_what_a_player_needs():
    game = flying(["crew: pilot", "Malcolm: vats"], engine="Crossfire", step=3)
    game.ada.do("course Alpha Centauri")
    for text in (
        "9 spaces away, with a cloud 3 ahead",
        "it needs a pulsed generator",
        "Malcolm 3%",
    ):
        assert text in game.ada.report()
    answers = game.ada.send("stars\nrisks\ncard Malcolm").text
    for text in (
        "Tau Ceti, 23 spaces: living planet 8%",
        "engineer: Alzheimer's on 1",
        "Renaissance Man",
    ):
        assert text in answers
    assert to_png(game.rules.pictures(game.ada.view(), Names.of(["Ada"]))[0].scene)


def crowded(seed):
    """A ship that can try every operation, which a random player seldom builds."""
    is_beehive = seed % 2
    game = Mission(mission="beehive" if is_beehive else "starship")
    passengers = [
        "crew: engineer business", "Blue Goo: pilot biotech", "Gypsy: scientist domestic",
        "Babbage: engineer", "Frankenstein: pilot", "Nanobot: spacewalker", "Quantum: network",
        "Islamic: vats", "Calypso: vats",
    ]  # fmt: skip
    return game.fly(
        passengers,
        engine="Solem" if is_beehive else "Colliding FRC",
        stack=["Rankine Multiphase", "Ultracold", "Marangoni"],
        hand=["Smart Pets", "Hula-Hoop"],
        at=("Sol", "Tau Ceti", "Cloud 1")[seed % 3],
        step=0 if is_beehive else seed % 5,
        cubes=6,
        graveyard=["bernal"],
        breakthroughs=["protium", "scholastics"][: seed % 3],
        politics=("Anarchy East", "Centrist", "Press Gangs", "Nationalism")[seed // 2 % 4],
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_orders_on_a_crowded_ship_lose_no_piece(seed):
    game, rng = crowded(seed), random.Random(seed)
    match = Match(game.rules, game.state, Dice(f"crowded {seed}"))
    for _ in range(60):
        if match.pending():
            order = random_order(match.view(0), rng)
            assert match.read(game.rules.book.write(order)) == order
            order.odds(match.view(0))
            match.apply(0, order)
            game.rules.check_invariants(match.state)

"""What the bot wishes for, so that a game with W8 comes to its end."""

import pytest

from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.modules.endgame.epic import Attempt
from gameengine.games.high_frontier.operations.production import Produce
from gameengine.games.high_frontier.variants.exomigration.state import Record
from tests.support.colonists import prepare, station
from tests.support.exomigration import Exomigration

pytestmark = pytest.mark.rule("W8")


def late_game(rules="achievements,double-glories", modules="colonist,endgame"):
    game = Exomigration(rules, modules)
    game.state.progress.round = 40
    return game


def wishes(game, *orders):
    return WISHES.value(game.ada.view(), game.ada.seat, Wishes(orders=orders))


def crewed_trips(game):
    return [delivery.spaces for delivery in wishes(game).deliveries if delivery.faces]


def test_it_wants_most_the_claim_that_wins_a_venture_and_none_for_a_rivals_card():
    game = late_game()
    game.stage(game.ada, claims=["Psyche", "Lutetia"])
    claims = dict(wishes(game).claims)
    assert claims["hertha"] == 3 * claims["vesta"]

    game.player(game.ben).achievements.append("space-3d-printing")
    assert "hertha" not in dict(wishes(game).claims)


def test_it_sends_its_crew_to_the_landing_that_a_glory_lacks():
    game = late_game()
    titan = {"titan-kraken-mare", "titan-ontario-lacus"}
    assert titan not in crewed_trips(game)
    assert any("oberon" in trip and "pholus" not in trip for trip in crewed_trips(game))

    game.public.exomigration.records[0] = Record(["oberon"], finds={"find life": ["enceladus"]})
    assert titan in crewed_trips(game)
    assert any("pholus" in trip and not {"oberon", "ceres"} & trip for trip in crewed_trips(game))


def test_without_double_glories_it_takes_a_refinery_to_hermes():
    game = late_game("achievements")
    game.stage(game.ada, hand=["CVD Molding"])
    assert {"hermes-a", "hermes-b"} in crewed_trips(game)


def test_it_risks_its_lab_only_at_fair_odds():
    game, attempt = late_game(modules="colonist,endgame,bernal"), Attempt("neumann-turings")
    game.stage(game.ada, factories=["Chiron"])
    station(game, game.ada, "Chiron", promoted=True)
    assert attempt not in wishes(game, attempt).orders
    prepare(game, game.ada)
    assert attempt in wishes(game, attempt).orders


def test_it_does_not_strand_its_crew_for_a_claim():
    game = late_game()
    game.stage(game.ada, water=60, hand=["crew", "Hall Effect"], claims=["Psyche", "Lutetia"])

    mission = Agenda(game.ada.view()).mission
    assert not mission or mission.kit.outfit.builds or not mission.kit.outfit.has_crew


def test_what_the_bernal_cannot_hold_is_made_beside_it():
    order = Produce("smart-pets", "chiron", "bernal")
    assert Produce("smart-pets", "chiron", "outpost") in wishes(late_game(), order).orders

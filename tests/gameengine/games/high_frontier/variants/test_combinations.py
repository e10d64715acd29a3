"""Variants and optional rules together: what works, and what is refused."""

import re

import pytest

from gameengine.core.options import OptionError
from gameengine.games.high_frontier import GAME
from tests.support.exomigration import Exomigration
from tests.support.variants import Scenario

RED_VOTER = "Juiced Cosmonauts"


@pytest.mark.rule("W", "X")
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (
            {"variant": "ceo", "exomigration": "exploration"},
            "(rule W8). Try exomigration=double-glories,mercenaries,exploration-tokens.",
        ),
        ({"variant": "werners-star", "exomigration": "mercenaries"}, "your crew is Werner"),
        ({"variant": "ceo", "exomigration": "threshold"}, "only with struggle (rule W5)"),
        ({"variant": "red-giant", "exomigration": "all"}, "inner worlds win no glory"),
        (
            {"fixed-politics": "war", "exomigration": "politics"},
            "Try exomigration=council,exomigrants,colonist-futures.",
        ),
        (
            {"variant": "red-giant", "game": "colonization", "simulation": "solar-flux"},
            "its own figures for solar power",
        ),
        (
            {"variant": "hermes-fall", "simulation": "ground-start,oceans"},
            "no Bernals (rule X1). Try simulation=oceans.",
        ),
    ],
)
def test_what_cannot_work_is_refused_with_what_could(options, reason):
    players = 1 if options.get("variant") in ("ceo", "werners-star", "hermes-fall") else 2
    with pytest.raises(OptionError, match=re.escape(reason)):
        GAME.ruleset(players, options)


def political(faction="ESA"):
    return Scenario("ceo", faction, exomigration="politics,double-glories")


@pytest.mark.rule("W", "W2", "V0")
def test_a_lone_player_stands_against_the_absent_factions():
    game = political()
    game.aboard(RED_VOTER)
    game.event("election")
    assert "The red faction wins" in game.ada.do("abstain").text
    assert "Press Gangs" in game.told()
    game.ada.do("activism 5 for Centrist")
    assert (game.public.colonization.politics, game.water(game.ada)) == ("Centrist", 5)
    assert "symposium" not in game.rules.book.verbs


@pytest.mark.rule("W3", "V4")
def test_a_lone_player_has_the_mandatory_election_and_can_be_in_power():
    game = political()
    game.ada.do("end")
    game.ada.do("end")
    game.ada.do("campaign 9 for Anti-Nuke")
    assert (game.state.progress.round, game.score(game.ada)) == (3, 5)


@pytest.mark.rule("W2", "V4")
def test_a_lone_players_observers_count_against_the_absent_factions():
    game = political()
    game.aboard("Vatican Observers", RED_VOTER)
    assert "vote as in war" in game.ada.do("activism 0").text


@pytest.mark.rule("W2", "U3")
def test_the_cult_leader_must_outvote_the_absent_factions_too():
    game = Exomigration("struggle", factions=("NASA", "ESA"))
    game.outpost(game.ada, "HEO", "Josephson Implants")
    game.outpost(game.ben, "HEO", RED_VOTER, "Soldier Caste")
    assert "Ada wins" in game.elect("9")
    assert game.public.endgame.stars == []


@pytest.mark.rule("W7", "V4")
def test_the_directors_forgive_a_parade_for_a_double_sided_glory():
    game = political()
    game.disembark()
    game.stack(game.ada, "outpost", "LEO", ["crew"])
    Exomigration.land(game, game.ada, "Mars: North Pole", "Venus Aerostat")
    Exomigration.put(game, game.ada, "LEO")
    assert "God of War" in game.ada.do("parade").text
    assert game.public.variant.deaths == 0


@pytest.mark.rule("W1", "V9")
def test_a_seat_in_the_council_adds_1_vp_to_a_variants_own_count():
    scores = []
    for how in ("", "as independent"):
        options = {"game": "colonization", "modules": "support,colonist", "exomigration": "council"}
        game = Scenario("grand-tour", "ESA", "PRC", **options)
        game.stage(game.ada, factories=["Ceres"])
        game.stack(game.ada, "outpost", "Ceres", [RED_VOTER])
        game.ada.do(f"colonize {how}")
        scores.append(game.score(game.ada))
    assert scores[1] == scores[0] + 1


@pytest.mark.rule("V12", "W10")
def test_under_fixed_press_gangs_red_poaches_though_nobody_is_in_power():
    options = {"modules": "support,colonist,endgame", "exomigration": "exploration"}
    game = Scenario("none", "PRC", "ESA", fixed_politics="press-gangs", **options)
    game.stack(game.ada, "outpost", "HEO", ["crew"])
    game.stack(game.ben, "outpost", "HEO", ["Heavy Water Survivalists"])
    assert "Ada poaches" in game.ada.do("poach Heavy Water").text


@pytest.mark.rule("V7", "C1")
def test_downtime_does_not_pay_for_ideas():
    game = Scenario("quick-two-player", "PRC", "Shimizu", quick_start="on")
    assert game.ada.send("downtime").refused_by == "V7"
    game.ada.do("idea thruster\nend")
    game.ben.do("income\nend")
    assert (game.water(game.ada), game.water(game.ben)) == (3 - 2, 3 + 2 + 1)


@pytest.mark.rule("V11")
def test_a_standing_stake_answers_for_sites_and_never_for_the_first_turn():
    game = Scenario("none", "PRC", "NASA", alternate_start="on")
    game.ben.do("when development: stake 5")
    game.ada.do("stake 1")
    game.ben.do("stake 0")
    game.ada.send("develop Ceres up to 2")
    assert (game.claim("Ceres").owner, game.water(game.ben)) == (1, 25 - 3)

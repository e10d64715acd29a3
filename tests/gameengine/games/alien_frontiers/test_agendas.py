"""Dealing, drawing and revealing agendas, and their secrecy."""

import pytest

from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.expansions.agendas import in_play
from tests.support.alien_frontiers import ADA, BEN, Expanded
from tests.support.playing import Play

RULE = "Option: Agendas"


@pytest.mark.rule("Option: Adding Agendas")
def test_everyone_is_dealt_two_of_the_agendas_that_the_game_can_meet():
    game = Play(GAME, 6, {"expansions": "agendas"})
    assert len(in_play(game.match.view(None))) == 27
    assert [len(secrets.agendas) for secrets in game.state.private] == [2] * 6
    assert "Convoy" in game.chairs[3].do("agendas").text


@pytest.mark.rule("Orbital Market", RULE)
def test_a_pair_trades_or_draws_and_only_face_down_agendas_are_shed():
    Expanded(1, 1, 2, fuel=2).play("!draw agendas; dock 1 1 market; trade; !draw agendas")
    game = Expanded(1, 1, 2, fuel=2, agendas=["hermit", "relay"], tech=["multiverse-window"])
    game.play("discard window on hermit; dock 1 1 market; draw agendas; !shed hermit; shed relay")
    assert game.play("!trade; !draw agendas").secret() == ["convoy", "land-rush"]


@pytest.mark.rule(RULE)
def test_end_reveals_a_met_agenda_unless_it_is_hidden():
    assert Expanded(1, 2, 3, agendas=["monopoly"]).play("dock 1 2 3 mine; end").scores() == [1, 0]
    game = Expanded(1, 2, 3, agendas=["monopoly"]).play("hide monopoly; dock 1 2 3 mine; round")
    assert game.play("!reveal monopoly").scores() == [0, 0]


@pytest.mark.rule(RULE)
def test_a_blocked_raid_takes_nothing_and_stops_the_raiders_lines():
    game = Expanded(1, 2, 3).give(BEN, ore=4).deal(BEN, "ambush").play("ben: when raided: block")
    assert "Ben blocked your raid" in game.ada.send("dock 1 2 3 raiders\nraid for ore\nend").text
    assert (game.goods(), game.at("raiders"), game.active) == ((0, 0), [1, 2, 3], ADA)


@pytest.mark.rule("End of Game and Scoring")
def test_revealed_agendas_break_a_tie_before_tech():
    game = Expanded(2, 2, 2, ore=3, agendas=["convoy"]).put(ADA, colonies=1)
    game.settle("lem", 0, 2).give(BEN, tech=["booster-pod"]).play("dock 2 2 2 constructor on pohl")
    assert (game.match.result().scores, game.match.result().ranks) == ([3, 3], [1, 2])


@pytest.mark.parametrize("standing", ["when raided: ask", "when raided: pass", "hide"])
def test_no_pause_report_refusal_or_picture_tells_which_agenda_a_rival_holds(standing):
    def seen_by_ada(agenda):
        game = Expanded(1, 2, 3).give(BEN, ore=4).deal(BEN, agenda)
        if standing == "hide":
            game.state.private[BEN].agendas[0].kept = True
        else:
            game.ben.do(standing)
        lines = (
            "reveal ambush",
            "hide relay",
            "dock 1 2 3 raiders\nraid for ore\ncheck",
            "dock 1 2 3 raiders\nraid for ore",
        )
        told = [game.ada.send(text).text for text in lines]
        pictures = game.rules.pictures(game.ada.view(), game.table.names)
        return told, game.match.pending(), game.ada.report(), pictures, game.public

    assert seen_by_ada("ambush") == seen_by_ada("relay")

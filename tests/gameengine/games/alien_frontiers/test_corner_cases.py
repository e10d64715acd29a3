"""Expansion rules at their edges, and what a report says so that no power is overlooked."""

import re

import pytest

from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.expansions import before_roll
from gameengine.games.alien_frontiers.state import Then
from tests.support.alien_frontiers import ADA, BEN, Expanded, Scenario
from tests.support.playing import Play


@pytest.mark.rule("Spacial Stabilizer")
def test_the_stabilizer_blocks_a_raid_in_the_turn_whose_raider_it_cancelled():
    game = Expanded(1, 2, 3, fuel=1, tech=["spacial-stabilizer"], asteroids=["iron-asteroid"])
    game.load("asteroid die", 1).load("ships", 1, 2, 3)
    game.play("when drift: use spacial stabilizer; when raided: discard spacial stabilizer")
    game.play("dock 1 2 3 hub; end; ben: dock 1 2 3 raiders; raid iron asteroid from ada")
    assert (game.goods(), game.tech(), game.me.asteroids) == ((0, 0), [], ["iron-asteroid"])


@pytest.mark.rule("Astrogation Servo")
def test_a_ship_of_ones_own_taken_from_the_bay_cannot_terraform():
    game = Expanded(1, 2, 3, fuel=3, ore=1, tech=["astrogation-servo"]).add_ship(ADA)
    game.load("ships", 6).play("use astrogation servo on ada; !dock 6 terraforming")
    assert "One 6 cannot terraform" in game.ada.report()
    game.play("round 1 2 3 6").give(ADA, fuel=1, ore=1)
    assert game.play("dock 6 terraforming on lem").on("lem")[ADA] == 1


@pytest.mark.rule("Brethren of the Stars")
def test_a_hijacked_ship_of_ones_own_cannot_terraform():
    game = Expanded(1, 2, 3, 4, ore=1, faction="brethren").load("ships", 6)
    game.public.tally.marks.append("can hijack")
    game.play("dock 1 solar; hijack ada 1 at solar; !dock 6 terraforming; dock 6 mine")
    assert game.goods() == (1, 2)


@pytest.mark.rule("Sunrise Commune", "Terraforming Module")
def test_sunrise_lands_the_module_without_ore_if_it_names_a_territory_clear_of_rivals():
    game = Expanded(1, 2, 3, 4, fuel=1, faction="sunrise", asteroids=["terraforming-module"])
    game.settle("pohl", 0, 1).play("!discard terraforming module with 1 on pohl")
    game.play("discard terraforming module with 1 on lem")
    assert (game.on("lem")[ADA], game.goods()) == (1, (0, 0))


@pytest.mark.rule("Option: Agendas")
def test_a_second_raid_in_the_last_turn_of_the_game_meets_martyr():
    game = Expanded(1, 2, 3, 4, 4, 4, ore=3).give(BEN, ore=4).deal(BEN, "martyr")
    game.state.private[BEN].agendas[0].raided = 1
    game.put(ADA, colonies=1).play("dock 1 2 3 raiders; raid for ore")
    assert game.play("dock 4 4 4 constructor on lem").scored(BEN) == ["martyr"]


@pytest.mark.rule("Option: Agendas", "Colonist Hub")
def test_spare_circles_count_for_fast_track_only_once_a_colony_has_moved_them():
    game = Expanded(1, 2, 3, fuel=1, ore=1, agendas=["fast-track"], asteroids=["ships-lifeboat"])
    game.put(ADA, circle=4).play("dock 1 2 hub; discard lifeboat; !reveal fast track")
    assert game.play("launch to lem; reveal fast track").scored() == ["fast-track"]


@pytest.mark.rule("Pocket Universe")
def test_a_standing_order_can_keep_ships_in_the_pocket_until_a_rival_has_played():
    game = Expanded(1, 2, 3, fuel=2, tech=["pocket-universe"])
    game.play("use pocket on 2 3; dock 1 hub")
    assert "`when pocket of rival: release`" in game.ada.send("release").text
    assert game.play("when pocket of rival: release; end").active == BEN
    assert (game.play("...").active, game.hand()) == (ADA, [2, 3])


@pytest.mark.rule("Superconducting Grapple")
def test_the_grapple_does_not_let_a_lower_run_raid():
    game = Expanded(1, 2, 3, fuel=6, tech=["superconducting-grapple"])
    game.park(BEN, "raiders", 4, 5, 6, berth=0)
    assert "no room beside it" in game.ada.send("use grapple on 1 2 3 at raiders").text


@pytest.mark.rule("Alien Sarcophagus")
def test_a_player_is_asked_before_a_first_roll_that_no_standing_order_could_precede():
    game = Scenario(1, 2, 3, options={"expansions": "pack-1"})
    game.public.frames = [frame for frame in game.public.frames if isinstance(frame, Then)]
    game.give(BEN, tech=["alien-sarcophagus"]).ada.do("dock 1 2 3 hub\nend")
    assert game.ben.decisions() == ["roll"]
    game.ben.do("pass")
    game.next_round(1, 2, 3)
    game.ada.do("dock 1 2 3 solar\nend")
    assert game.ben.decisions() == ["turn"]


@pytest.mark.parametrize(
    "card", [*before_roll.CARDS, "ring-repeater", "spacial-stabilizer", "pocket-universe"]
)
def test_a_report_gives_the_standing_order_that_a_card_needs(card):
    game = Expanded(1, 2, 3, tech=[card])
    [standing] = re.findall("only on a standing order: `(.*?)`", game.ada.report())
    assert game.ada.send(standing).accepted


@pytest.mark.rule("Option: Adding Factions")
def test_a_player_who_ranks_the_factions_as_the_report_shows_is_not_waited_for():
    game = Play(GAME, 6, {"expansions": "factions,agendas"})
    for chair in game.chairs[:5]:
        chair.do(*re.findall("`(when faction: .*?)`", chair.report()))
    game.chairs[5].do("auto")
    assert all(player.faction for player in game.public.players)

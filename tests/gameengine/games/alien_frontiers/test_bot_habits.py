"""The bot's rules of thumb, which it follows only in games with expansions."""

import pytest

from gameengine.games.alien_frontiers.expansions import before_roll
from tests.support.alien_frontiers import ADA, BEN, CLEO, DEV, Expanded, Scenario


def sent(game):
    """The orders that came of one message of the bot."""
    before = len(game.table.entries)
    assert game.table.play_bot(ADA).refused is None
    return [entry.order.lower() for entry in game.table.entries[before:]]


@pytest.mark.parametrize("card", ["temporal-warper", "chrono-spike"])
def test_it_rolls_again_for_the_third_ship_of_a_colony(card):
    game = Expanded(1, 4, 4, fuel=1, ore=3, tech=[card]).put(BEN, colonies=2).load("ships", 4)
    assert sent(game)[0].endswith("on 1")
    assert sent(game)[0].startswith("dock 4 4 4")


def test_it_rolls_nothing_again_in_a_classic_game():
    assert sent(Scenario(1, 4, 4, fuel=1, ore=3, tech=["temporal-warper"]))[-1] == "end"


def test_late_in_the_game_it_discards_the_chrono_spike_for_two_more_docks():
    game = Expanded(1, 2, 5, tech=["chrono-spike"]).put(BEN, colonies=1)
    assert sent(game)[-1].startswith("discard chrono-spike")
    assert len(game.hand()) == 2
    assert sent(game)[-1] == "end"


def test_it_plays_a_card_before_its_next_roll():
    game = Expanded(1, 2, 5, tech=["alien-sarcophagus"])
    sent(game)
    assert len(game.play("...").hand()) == 4


def test_its_standing_orders_are_all_understood():
    cards = [*before_roll.CARDS, "auto-pilot-ai", "pocket-universe", "spacial-stabilizer"]
    game = Expanded(fuel=8, tech=cards, asteroids=["alien-beacon"])
    sent(game)
    assert len(game.table.desks[ADA].standing) >= len(cards) - 1


def test_it_scouts_before_it_draws_the_top_card():
    game = Expanded(1, 2, 5, fuel=5, tech=["scout-drone"], faction="dark-space")
    game.stack("booster-pod", "alien-monument", "stasis-beam")
    assert sent(game) == ["use scout drone on tech"]
    sent(game)
    assert "alien-monument" in game.tech()


def test_it_pockets_a_ship_that_has_no_dock():
    game = Expanded(1, players=4, fuel=4, tech=["pocket-universe"], belt=[""] * 4)
    game.park(BEN, "solar", 1, 1, 1, 1).park(CLEO, "solar", 1, 1, 1, 1).park(BEN, "mine", 6)
    game.park(DEV, "artifact", 1, 1, 1, 1).park(ADA, "hub", 1, 1, 1)
    assert "use pocket universe on 1" in sent(game)


@pytest.mark.parametrize(("agenda", "home"), [("convoy", "pohl"), ("fast-track", "lem")])
def test_it_lands_where_an_agenda_would_score_at_the_end(agenda, home):
    game = Expanded(4, 4, 4, ore=3, agendas=[agenda]).put(BEN, colonies=3)
    sent(game)
    assert game.on(home)[ADA] == 1


def test_it_draws_agendas_when_it_has_room_for_them():
    game = Expanded(1, 1, fuel=4, belt=[""] * 4).park(BEN, "mine", 6).park(ADA, "hub", 2)
    assert "draw agendas" in " ".join(sent(game))
    assert len(game.secret()) == 2


def test_it_moves_a_colony_to_win_a_territory():
    game = Expanded(1, 2, 5, ore=2, faction="uranian").settle("lem", 1, 1).settle("pohl", 3, 0)
    game.put(BEN, colonies=3)
    assert any(order.startswith("move") for order in sent(game))
    assert game.scores() == [6, 1]


def test_it_can_weigh_a_raid_that_would_cost_a_rival_an_agenda():
    game = Expanded(1, 2, 3).give(BEN, tech=["multiverse-window"])
    game.deal(BEN, "convoy", "relay", "hermit", "mutiny").state.hidden.agendas = []
    assert sent(game)
    assert game.active == BEN

"""Sections B and C: what is on the table at the start."""

from collections import Counter

import pytest

from gameengine.core.options import OptionError
from gameengine.games.high_frontier import GAME
from tests.support.high_frontier import Frontier
from tests.support.playing import Play


def factions(play):
    return [play.rules.components.faces[player.faction] for player in play.public.players]


@pytest.mark.rule("B2", "B3", "B5", "C")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_player_starts_with_a_crew_and_four_water_and_nobody_is_asked(players):
    play = Play(GAME, players)
    assert len({face.card for face in factions(play)}) == players
    assert all(p.water == 4 and p.hand == [p.faction] for p in play.public.players)
    assert [(d.seat, d.kind) for d in play.match.pending()] == [(0, "turn")]
    assert list(play.public.decks) == ["thruster", "robonaut", "refinery"]


@pytest.mark.rule("C")
@pytest.mark.parametrize("side", ["legacy", "radical"])
def test_a_table_plays_one_side_of_the_crew_cards(side):
    dealt = factions(Play(GAME, 5, {"factions": side}))
    assert {face.side for face in dealt} == {side}
    assert sorted(face.privileges[0] for face in dealt) == [
        "felonies", "launch fees", "powersat", "skunkworks", "taxes",
    ]  # fmt: skip


@pytest.mark.rule("C")
def test_mixed_factions_never_share_a_privilege():
    sides = Counter()
    for seed in range(40):
        dealt = factions(Play(GAME, 4, {"factions": "mixed"}, seed=str(seed)))
        assert len({face.privileges[0] for face in dealt}) == 4
        sides[len({face.side for face in dealt})] += 1
    assert sides[2] > 0


@pytest.mark.rule("C")
def test_five_players_cannot_mix_factions():
    with pytest.raises(OptionError, match="fewer than 5"):
        GAME.ruleset(5, {"factions": "mixed"})


@pytest.mark.rule("C1")
def test_the_quick_start_sells_ideas_until_somebody_operates():
    game = Frontier(3, options={"quick-start": "on"})
    ada, ben, cleo = game.chairs
    assert game.water(ada) == 3
    game.on_top("Hall Effect")
    ada.do("idea thruster")
    assert (game.water(ada), game.hand(ada)) == (1, ["crew", "Hall Effect"])
    assert ada.send("income").refused_by == "H"
    ada.do("end")
    ben.do("idea robonaut; end")
    cleo.do("idea refinery; end")
    ada.do("idea robonaut; end")
    assert [game.water(chair) for chair in game.chairs] == [0, 2, 2]

    ben.do("income; end")
    assert cleo.send("idea thruster").refused_by == "C1"
    year = game.state.progress.round
    cleo.do("end")
    assert game.state.progress.round == year
    ada.do("end")
    assert (game.state.progress.round, game.state.progress.seats) == (year + 1, (ben.seat,))


@pytest.mark.rule("C1")
def test_without_the_quick_start_there_are_no_ideas():
    assert "idea" not in Frontier().rules.book.verbs

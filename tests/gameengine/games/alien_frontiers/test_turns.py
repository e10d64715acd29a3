from collections import Counter

import pytest

from gameengine.core.options import OptionError
from gameengine.games.alien_frontiers import GAME
from tests.support.alien_frontiers import ADA, BEN, CLEO, Scenario
from tests.support.playing import Play

ASSIGN = "Use Alien Tech cards and Assign Your Fleet"
SCORING = "End of Game and Scoring"


def crowded(*roll):
    """Only the Artifact has a free dock for a low ship."""
    game = Scenario(*roll, players=3).park(BEN, "solar", 1, 1, 1, 1).park(CLEO, "solar", 1, 1, 1)
    game.me.circle = 7
    return game.park(BEN, "mine", 6).park(CLEO, "artifact", 1, 1, 1)


@pytest.mark.rule("Setup", "3 Player Variant", "2 Player Variant", "Long Game Variant")
@pytest.mark.parametrize(
    ("players", "long_game", "colonies"),
    [(2, "off", 8), (3, "off", 7), (4, "off", 6), (3, "on", 8), (4, "on", 8)],
)
def test_set_up(players, long_game, colonies):
    game = Play(GAME, players, {"long-game": long_game})
    board = game.public
    assert "resource-cache" not in board.players[ADA].tech
    assert [p.goods for p in board.players] == [(0, 0), (1, 0), (0, 1), (1, 1)][:players]
    assert {(p.colonies, len(p.tech)) for p in board.players} == {(colonies, 1)}
    assert Counter(ship.owner for ship in board.ships) == dict.fromkeys(range(players), 3)
    assert (len(board.display), len(game.state.hidden.tech)) == (3, 22 - 3 - players)
    assert f"{colonies} colonies to land" in game.chairs[ADA].report()


@pytest.mark.rule("Classic Mode")
def test_the_deck_has_two_of_each_card_but_the_city_and_monument():
    copies = Counter(GAME.ruleset(2).components.deck)
    assert (copies.pop("alien-city"), copies.pop("alien-monument")) == (1, 1)
    assert list(copies.values()) == [2] * 10


@pytest.mark.rule("Orbital Facilities", "3 Player Variant", "2 Player Variant")
@pytest.mark.parametrize(
    ("players", "solar", "mine", "market", "shipyard", "constructor"),
    [(2, 7, 3, 1, 1, 1), (3, 7, 4, 1, 2, 2), (4, 8, 5, 2, 3, 2)],
)
def test_fewer_players_have_fewer_docks(players, solar, mine, market, shipyard, constructor):
    report = Scenario(1, 2, 3, players=players).ada.report()
    for room in (
        f"Converter** ({solar} dock",
        f"Mine** ({mine} dock",
        f"Market** ({market} pair",
        f"Shipyard** ({shipyard} pair",
        f"Constructor** ({constructor} triple",
        "Artifact** (4 dock",
    ):
        assert room in report


def test_seven_players_are_not_offered():
    with pytest.raises(OptionError, match="2 to 6 players"):
        GAME.ruleset(7)


@pytest.mark.rule("How to Play", "Gather and Roll Your Fleet", "End of Turn")
def test_ships_stay_docked_until_their_owner_rolls_again():
    game = Scenario(1, 2, 3)
    game.rolls("ships", 4, 4, 5, 6, 6, 1)
    game.ada.do("dock 1 2 3 solar\nend")
    assert (game.at("solar"), game.hand()) == ([1, 2, 3], [4, 4, 5])
    assert not game.ada.send("dock 4 mine").accepted
    game.ben.do("dock 4 4 5 mine\nend")
    assert (game.at("solar"), game.hand(), game.state.progress.round) == ([], [1, 6, 6], 2)


@pytest.mark.rule(ASSIGN, "Maintenance Bay")
def test_end_is_refused_while_a_ship_can_dock_for_free():
    game = crowded(2, 2, 3)
    assert "room at the Alien Artifact" in game.ada.send("end").text
    assert game.ada.send("dock 2 bay").refused_by == "Assign Your Fleet"
    game.ada.do("dock 3 artifact")
    assert "No free dock takes them" in game.ada.report()
    assert "sends 2 and 2 to the Maintenance Bay" in game.ada.do("end").text


@pytest.mark.rule(ASSIGN, "Maintenance Bay")
def test_a_ship_that_cannot_dock_may_be_sent_to_the_bay_by_name():
    game = crowded(2, 3, 6)
    game.ada.do("dock 3 artifact\ndock 2 maintenance bay")
    assert "room at the Lunar Mine" in game.ada.send("dock 6 bay").text
    assert (game.at("bay", ADA), game.hand()) == ([2], [6])


@pytest.mark.rule(ASSIGN)
def test_a_timeout_tries_solar_mine_hub_artifact_and_then_the_bay():
    game = Scenario(1, 2, 3, 4, 5, 6, players=3).park(BEN, "solar", 1, 1, 1, 1, 1, 1)
    game.park(CLEO, "mine", 5).park(CLEO, "artifact", 1, 1, 1).me.circle = 5
    game.table.play_out(ADA, "time ran out", use_bot=False)
    places = ("solar", "mine", "hub", "artifact", "bay")
    assert [game.at(place, ADA) for place in places] == [[6], [5], [1, 2], [4], [3]]


def test_end_never_forfeits_an_earned_card_in_silence():
    game = Scenario(4, 4, 1)
    game.ada.do("dock 4 4 1 artifact")
    assert "`claim nothing`" in game.ada.send("end").text
    game.ada.do("claim nothing\nend")
    assert (game.active, game.tech()) == (BEN, [])


def test_a_timeout_takes_an_earned_card():
    game = Scenario(4, 4, 1)
    game.ada.do("dock 4 4 artifact")
    game.table.play_out(ADA, "time ran out", use_bot=False)
    assert game.tech() == ["alien-city"]


@pytest.mark.rule("End of Turn")
@pytest.mark.parametrize(
    ("orders", "kept"),
    [
        ("end", (2, 6)),
        ("drop 3 ore\nend", (5, 3)),
        ("end\ndiscard 1 fuel and 2 ore", (4, 4)),
        ("end\ndrop 1 ore", (3, 5)),
        ("when discard: drop ore first\nend", (5, 3)),
    ],
)
def test_resources_over_eight_are_dropped_without_a_wait(orders, kept):
    game = Scenario(1, 2, 3, fuel=5, ore=6, tech=["booster-pod"])
    game.ada.do(f"dock 1 2 3 hub\n{orders}")
    assert (game.goods(), game.tech(), game.active) == (kept, ["booster-pod"], BEN)


@pytest.mark.rule("End of Turn")
def test_a_player_can_ask_to_be_asked_what_to_drop():
    game = Scenario(1, 2, 3, fuel=9, ore=1)
    game.ada.do("when discard: ask\ndock 1 2 3 hub\nend")
    assert game.ada.decisions() == ["discard"]
    for line in ("drop 3 fuel", "drop 2 ore", "drop 0 fuel"):
        assert game.ada.send(line).refused_by == "End of Turn"
    assert not game.ada.send("undo").accepted
    game.ada.do("drop 1 fuel 1 ore")
    assert (game.goods(), game.active) == ((8, 0), BEN)


@pytest.mark.parametrize("orders", ["when discard: ask\nend", "end\ndrop 2 fuel"])
def test_with_one_kind_of_resource_there_is_nothing_to_ask(orders):
    game = Scenario(1, 2, 3, fuel=10)
    game.ada.do(f"dock 1 2 3 hub\n{orders}")
    assert (game.goods(), game.active) == ((8, 0), BEN)


@pytest.mark.rule("End of Turn")
def test_nothing_is_dropped_within_the_limit():
    assert Scenario(1, 2, 3, fuel=8).ada.send("drop 1 fuel").refused_by == "End of Turn"


@pytest.mark.rule(SCORING)
def test_the_last_colony_ends_the_game_at_once_and_the_most_points_win():
    game = Scenario(2, 2, 2, 1, ore=3).settle("lem", 7).give(BEN, tech=["alien-monument"])
    for territory in ("pohl", "asimov", "herbert", "heinlein", "bradbury"):
        game.settle(territory, 0, 1)
    game.public.fields = {"positron": "pohl"}
    game.ada.do("dock 2 2 2 constructor\ncolony burroughs\ndock 1 solar\nend")
    result = game.match.result()
    assert (result.scores, result.ranks, game.hand()) == ([10, 12], [2, 1], [1])
    assert "Ben wins with 12 points." in game.ada.report()


@pytest.mark.rule(SCORING)
@pytest.mark.parametrize(
    ("ada", "ben", "ranks", "summary"),
    [
        ({"ore": 5}, {"tech": ["booster-pod"]}, [2, 1], "most tech cards"),
        ({"ore": 12}, {"ore": 8}, [1, 2], "most ore"),
        ({"ore": 4}, {"fuel": 8}, [1, 2], "most ore"),
        ({"ore": 3}, {"fuel": 1}, [2, 1], "most fuel"),
        ({"ore": 3}, {}, [1, 1], "Ada and Ben share the win"),
    ],
)
def test_ties_go_by_tech_then_ore_then_fuel(ada, ben, ranks, summary):
    game = Scenario(2, 2, 2).give(ADA, **ada).give(BEN, **ben)
    game.settle("lem", 7).settle("pohl", 0, 4).settle("asimov", 0, 3)
    game.ada.do("dock 2 2 2 constructor\ncolony lem")
    assert (game.match.result().scores, game.match.result().ranks) == ([9, 9], ranks)
    assert summary in game.ada.report()

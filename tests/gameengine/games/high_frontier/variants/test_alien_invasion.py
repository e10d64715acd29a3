import pytest

from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.games.high_frontier import GAME
from tests.support.variants import Scenario

pytestmark = pytest.mark.rule("V6")


@pytest.fixture
def game():
    """Ada leads the Titans, and Cleo is in power."""
    return Scenario("alien-invasion", "ESA", "Shimizu", "United Nations")


def test_one_seat_always_has_the_radical_green_crew():
    rules = GAME.ruleset(3, {"variant": "alien-invasion"})
    for seed in range(8):
        match, _ = Match.begin(rules, 3, Dice(str(seed)))
        public = match.state.public
        assert public.players[public.variant.titans].hand == ["anonymous-p2p-radicals"]
        rules.check_invariants(match.state)


def test_an_auction_is_blind_and_every_bid_goes_to_the_pool(game):
    game.on_top("Mirror Steamer")
    game.stage(game.ben, water=12)
    game.ada.do("research thruster up to 1")
    assert game.ben.send("bid 11").refused_by == "N6"
    game.ben.do("bid 4")
    game.cleo.do("bid 2")
    assert [game.water(chair) for chair in game.chairs] == [3, 8, 2]
    assert game.hand(game.ben) == ["crew", "Mirror Steamer"]


def test_the_player_in_power_wins_a_tie(game):
    game.on_top("Mirror Steamer")
    game.ada.do("research thruster up to 2")
    game.ben.do("pass")
    game.cleo.do("bid 2")
    assert game.hand(game.cleo) == ["crew", "Mirror Steamer"]


def test_the_titans_boost_black_sides_to_titans_orbit_and_fuel_there(game):
    game.stage(game.ada, hand=["Hall Effect", "Dumbo"])
    game.stage(game.ben, hand=["Mass Driver"])
    game.ada.do("boost Hall Effect to rocket\nfuel 2")
    assert (game.cards(game.ada), game.where(game.ada)) == (["Ion Drive"], "Titan HEO")
    assert game.water(game.ada) == 4 - 1 - 2
    game.next_turn(game.ben)
    game.ben.do("boost Mass Driver")
    assert game.cards(game.ben, "leo") == ["Mass Driver"]
    game.next_turn(game.ada)
    game.ada.do("boost crew")
    assert game.where(game.ada, "outpost-1") == "Titan HEO"


def test_the_titans_home_is_above_titan_on_the_printed_board_too():
    game = Scenario("alien-invasion", "ESA", "Shimizu", "NASA", printed=True)
    game.ada.do("boost crew to rocket")
    home = game.rules.board[game.player(game.ada).stacks["rocket"].space]
    assert (home.zone, home.burns, home.is_lander) == ("Saturn", 1, False)


def test_all_may_attack_and_commit_felonies(game):
    game.stage(game.ada, claims=["Ceres"])
    game.stack(game.ada, "outpost", "Ceres", ["Dumbo"])
    game.rocket(game.ben, "Ceres", ["crew"])
    game.next_turn(game.ben)
    game.ben.do("jump claim")
    assert game.claim("Ceres").owner == 1
    assert any(choice.startswith("attack") for choice in game.ben.choices())


@pytest.mark.parametrize(("site", "builds"), [("Oberon", False), ("Rhea", False), ("Eros", True)])
def test_d_sites_and_saturns_moons_take_no_factory(game, site, builds):
    game.stage(game.ada, claims=[site])
    game.rocket(game.ada, site, ["CVD Molding", "Kuck Mosquito", "Penning Trap"])
    reply = game.ada.send("industrialize")
    assert (reply.accepted, "No factory is allowed" in reply.text) == (builds, not builds)


def test_the_titans_move_no_track_and_sell_a_black_card_in_leo_for_8(game):
    game.stage(game.ada, factories=["Hygiea", "Deimos"])
    game.stage(game.ben, factories=["Ceres"])
    assert "products are worth: C 10." in game.told(game.ben)
    game.stack(game.ada, "freighter", "Titan HEO", ["Ion Drive"])
    assert game.ada.send("sell Ion Drive").refused_by == "V6"
    game.player(game.ada).stacks["freighter"].space = "leo"
    game.ada.do("sell Ion Drive")
    assert game.water(game.ada) == 4 + 8


def test_only_s_factories_and_a_working_robonaut_in_the_rabbithole_score(game):
    game.stage(game.ada, factories=["Eros", "Ceres"], claims=["Vesta"])
    game.stack(game.ben, "outpost", "Rabbithole", ["Kuck Mosquito", "Penning Trap"])
    game.stack(game.cleo, "outpost", "Rabbithole", ["Nuclear Drill"])
    assert [game.score(chair) for chair in game.chairs] == [1, 5, 0]


def test_it_ends_as_the_titans_rocket_enters_leo_even_if_they_lose(game):
    game.stage(game.ben, factories=["Eros"])
    game.stage(game.cleo, water=9)
    game.rocket(game.ada, "HEO", ["crew"], tanks=8)
    assert "The Titans' rocket reaches LEO" in game.ada.do("move to LEO").text
    assert game.ranks() == [3, 1, 2]


def test_it_ends_as_an_earth_rocket_lands_on_titan_and_not_by_factories(game):
    game.stage(game.ada, factories=["Eros", "Ceres", "Vesta", "Psyche", "Hygiea", "Deimos"])
    game.rocket(game.ada, "Titan HEO", ["crew"], tanks=2)
    game.ada.do("move to Titan: Kraken Mare\nend")
    assert (game.ranks(), game.public.last_year) == (None, 0)
    game.rocket(game.ben, "Titan HEO", ["Kuck Mosquito", "Penning Trap"], tanks=1)
    game.ben.do("move to Titan: Ontario Lacus")
    assert game.ranks()[0] == 1

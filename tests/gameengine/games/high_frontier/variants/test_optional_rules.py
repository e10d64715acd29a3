"""The alternate start, and the game without politics or events."""

import pytest

from tests.support.variants import Scenario

THREE = ("PRC", "NASA", "United Nations")


def prelude(*factions, **options):
    return Scenario("none", *factions, alternate_start="on", **options)


def stakes(game, *amounts):
    for chair, amount in zip(game.chairs, amounts, strict=True):
        if amount is not None:
            chair.do(f"stake {amount}")


def waters(game):
    return [game.water(chair) for chair in game.chairs]


@pytest.mark.rule("V11")
def test_all_start_with_25_wt_and_pay_their_blind_bids_for_the_first_turn():
    game = prelude(*THREE)
    assert all("bernal" in player.stacks for player in game.public.players)
    game.ada.do("stake 7")
    assert "7" not in game.ben.notices() + game.ben.report().split("## Your position")[0]
    assert game.ben.send("stake 26").refused_by == "V11"
    stakes(game, None, 8, 0)
    assert (waters(game), game.ben.decisions()) == ([18, 17, 25], ["legacy"])


@pytest.mark.rule("V11")
def test_the_tied_bid_once_more_and_then_roll():
    game = prelude(*THREE)
    stakes(game, 1, 2, 2)
    assert game.ada.decisions() == []
    game.rolls("first turn", 2)
    stakes(game, None, 3, 3)
    assert (waters(game), game.cleo.decisions()) == ([24, 20, 20], ["legacy"])


@pytest.mark.rule("V11")
def test_any_card_of_the_six_decks_costs_1_up_to_four_even_for_shimizu():
    game = prelude("Shimizu", "PRC")
    stakes(game, 1, 0)
    game.stage(game.ada, hand=["Dumbo", "Mass Driver", "CVD Molding"])
    assert game.ada.send("patent Malcolm").refused_by == "V11"
    assert not game.ada.send("income").accepted
    game.ada.do("patent Hall Effect")
    assert (game.water(game.ada), game.hand(game.ada)[3:]) == (23, ["Hall Effect"])
    assert game.ben.send("patent Hall Effect").refused_by == "V11"
    game.ben.do("patent Penning Trap")
    assert "You hold 4 patents" in game.ada.send("patent Kuck Mosquito").text
    game.rules.check_invariants(game.state)


@pytest.mark.rule("V11")
def test_a_near_site_is_prospected_for_nothing_and_auctioned_with_a_factory():
    game = prelude(*THREE)
    stakes(game, 1, 0, 0)
    for site in ("Rhea", "Hermes A", "Luna: Shackleton"):
        assert game.ada.send(f"develop {site}").refused_by == "V11"
    game.rolls("prospect", 2, 1)
    game.ada.do("develop Eros up to 3")
    assert ("eros" in game.public.busted, game.ben.decisions()) == (True, ["legacy"])
    game.ben.do("develop Deimos up to 3")
    stakes(game, 2, None, 9)
    assert (game.claim("Deimos").owner, game.claim("Deimos").factory) == (2, True)
    assert (waters(game), game.cleo.decisions()) == ([24, 25, 21], ["legacy"])


@pytest.mark.rule("V11")
@pytest.mark.parametrize("modules", ["all", "support"])
def test_the_prelude_ends_with_the_basic_games_factories_and_the_next_player_is_first(modules):
    game = prelude("PRC", "NASA", modules=modules)
    stakes(game, 1, 0)
    game.ada.do("patent Dumbo")
    sites = ["Ceres", "Vesta", "Mars: North Pole", "Mercury: North Pole"]
    for site, finder in zip(sites, [game.ben, game.ada] * 2, strict=True):
        finder.do(f"develop {site} up to 1")
        game.chairs[1 - finder.seat].do("stake 0")
    assert (game.public.first_player, game.state.progress.round) == (1, 1)
    game.ben.do("income\nend")
    game.ada.do("end")
    assert (game.state.progress.round, game.public.last_year) == (2, 0)
    assert game.hand(game.ada)[-1] == "Dumbo"


def without_politics(policy, *factions, **options):
    return Scenario("none", *(factions or THREE), fixed_politics=policy, **options)


@pytest.mark.rule("V12")
def test_a_die_picks_the_policy_if_none_was_agreed():
    game = without_politics("rolled")
    roll = next(draw.value for draw in game.dice.draws if draw.purpose == "policy")
    table = [
        "Capitalism",
        "Paleoconservatism",
        "Nationalism",
        "Press",
        "Egalitarianism",
        "Anti-Nuke",
    ]
    assert game.public.colonization.politics.startswith(table[roll - 1])


@pytest.mark.rule("V12")
def test_nobody_is_in_power_and_there_is_no_event_or_activism():
    game = without_politics("press-gangs")
    assert "Press Gangs: red may poach any colonist. Nobody is in power" in game.told()
    assert (game.score(game.ada), "activism" in game.rules.book.verbs) == (0, False)
    for _ in range(3):
        game.next_turn(game.ada)
    assert "The sector is yellow" in game.told()
    assert "event" not in game.dice.counters
    assert "event" not in game.told() + game.ada.send("sunspots").text


@pytest.mark.rule("V12")
def test_under_nationalism_all_take_an_income_of_1():
    game = without_politics("nationalism")
    game.ada.do("income\nend")
    game.ben.do("income")
    assert waters(game) == [5, 5, 4]


@pytest.mark.rule("V12")
@pytest.mark.parametrize(("policy", "cards"), [("paleoconservatism", 2), ("centrist", 3)])
@pytest.mark.parametrize("faction", ["PRC", "NASA"])
def test_under_paleoconservatism_all_research_without_supports(policy, cards, faction):
    game = without_politics(policy, faction, "ESA", modules="support")
    game.on_top("Hall Effect")
    game.ada.do("research thruster")
    game.ben.do("pass")
    assert len(game.hand(game.ada)) == cards


@pytest.mark.rule("V12")
@pytest.mark.parametrize(
    ("bid", "politics", "ranks"), [(2, "Press Gangs", [1, 2]), (1, "Anti-Nuke", [2, 1])]
)
def test_the_last_election_gives_5_vp_and_a_tie_gives_none(bid, politics, ranks):
    game = without_politics("anti-nuke", "PRC", "ESA")
    game.stage(game.ben, claims=["Ceres"])
    game.public.last_year = 1
    game.ada.do("end")
    game.ben.do("end")
    game.ada.do(f"campaign {bid}")
    game.ben.do("campaign 1")
    assert (game.public.colonization.politics, game.ranks()) == (politics, ranks)
    assert game.score(game.ada) == 5 * (bid == 2)

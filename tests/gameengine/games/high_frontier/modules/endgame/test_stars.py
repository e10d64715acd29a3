import pytest

from gameengine.games.high_frontier.modules.endgame.progress import FUTURES, standing
from gameengine.games.high_frontier.modules.endgame.quest import Kind
from gameengine.games.high_frontier.modules.endgame.state import Star
from tests.support.colonists import colony_game, endgame, stars, station

NEAR_EARTH = ["Eros", "Khufu", "YORP"]


def near_neo_mines(game, chair):
    game.stage(chair, claims=NEAR_EARTH)
    game.stack(chair, "leo", "LEO", ["Gypsy Alchemists"])


def bust(game, count):
    game.public.endgame.stars += [Star("cryolibrarians") for _ in range(count)]


def near_revolution(game, at="Ceres"):
    game.politics("War West")
    game.stack(game.ada, "outpost", at, ["New Attica", "Malcolm", "Svalbard"])


@pytest.mark.rule("U1", "J2")
@pytest.mark.parametrize(("taken", "vp"), [(0, 12), (1, 9), (2, 7), (3, 5), (4, 0)])
def test_each_star_is_worth_less_and_there_are_four(taken, vp):
    game = endgame()
    bust(game, taken)
    near_neo_mines(game, game.ada)
    game.ada.do("income")
    assert game.score(game.ada) == 3 + vp


@pytest.mark.rule("U1")
def test_a_player_scores_one_future_of_each_kind():
    game = endgame(players=5)
    near_neo_mines(game, game.ada)
    game.stage(game.ada, factories=["Patroclus", "Achilles", "Sedna"])
    game.stack(game.ada, "outpost", "Ceres", ["Blue Goo"])
    game.stack(game.ada, "freighter", "LEO", ["Fission GCR"])
    game.ada.do("income")

    assert stars(game) == [("Planet Hunt", 0), ("NEO Mines", 0)]
    assert "It is closed: you have scored NEO Mines" in game.ada.do("future SETI").text


@pytest.mark.rule("U1")
def test_a_rivals_factory_does_not_count_even_on_loan():
    game = endgame()
    game.stage(game.ben, factories=["Sedna"])
    game.stack(game.ada, "freighter", "LEO", ["Fission GCR"])
    game.ben.do("offer ada use of Sedna")
    game.ada.do("accept 1")
    assert stars(game) == []


@pytest.mark.rule("U1", "B6")
def test_a_star_takes_one_of_the_nine_disks():
    game = endgame()
    near_neo_mines(game, game.ada)
    game.stage(game.ada, claims=["Ceres", "Vesta", "Puck", "Ariel", "Nix", "Hydra"])
    game.ada.do("income")
    assert game.ada.decisions() == ["disk"]

    game.ada.do("withdraw claim Eros")
    assert "Claims (8 of 8 disks)" in game.ada.report()
    assert stars(game) == [("NEO Mines", 0)]


@pytest.mark.rule("U1", "B6")
def test_a_tenth_claim_that_wins_a_star_costs_two_claims_and_no_more():
    game = endgame()
    game.stage(game.ada, claims=["Eros", "Khufu", "Ceres", "Vesta", "Puck", "Ariel", "Nix"])
    game.stage(game.ada, claims=["Hydra", "Sao"])
    game.stack(game.ada, "outpost", "Deimos", ["Gypsy Alchemists"])
    game.rolls("prospect", 1)
    game.ada.do("prospect Deimos")
    game.ada.do("withdraw claim Sao\nwithdraw claim Nix")
    assert game.ada.decisions() == ["turn"]


@pytest.mark.rule("U1")
@pytest.mark.parametrize(
    ("factories", "needed"),
    [
        ([], "6"),
        (["Vesta", "Deimos", "Eros"], "6"),
        (["Vesta", "Deimos", "Eros", "Oljato"], "2 or more"),
        (["Huya"], "2 or more"),
    ],
)
def test_an_epic_hazard_needs_a_six_unless_the_player_is_prepared(factories, needed):
    game = endgame()
    near_revolution(game)
    game.stage(game.ada, factories=factories)
    game.rolls("epic hazard", 5)
    assert f"needed {needed})" in game.ada.send("attempt").text
    assert stars(game) == [("Revolution", None if needed == "6" else 0)]


@pytest.mark.rule("U1")
@pytest.mark.parametrize(
    ("dirtside", "other", "odds"),
    [("Comet Encke", "Icarus", 83), ("Comet Encke", "Eros", 17), ("Hermes A", "Icarus", 17)],
)
def test_two_synodic_claims_prepare_a_player_whose_bernal_is_on_one_with_science(
    dirtside, other, odds
):
    game = endgame("bernal")
    near_revolution(game)
    game.stage(game.ada, factories=[dirtside], claims=[other])
    station(game, game.ada, dirtside)
    assert f"succeeds {odds}% of the time" in game.ada.send("check\nattempt").text


@pytest.mark.rule("U1")
def test_a_failure_destroys_the_site_and_all_on_it_but_a_bernal():
    game = endgame("bernal")
    near_revolution(game, "Deimos")
    game.stage(game.ben, colonies=["Deimos"])
    station(game, game.cleo, "Deimos")
    game.rolls("epic hazard", 5)
    assert "Your orders stopped" in game.ada.send("attempt\nend").text

    assert (game.claim("Deimos"), game.cards(game.ada, "outpost-1")) == (None, None)
    assert len(game.cards(game.cleo, "bernal")) == 1
    game.rules.check_invariants(game.state)
    game.rocket(game.ada, "Deimos", ["Nanobot", "Termite Nest"])
    game.next_turn(game.ada)
    assert game.ada.send("refuel").refused_by == "ref P1.5.2"
    assert not game.ada.send("prospect Deimos").accepted


@pytest.mark.rule("U1")
def test_an_epic_hazard_is_an_operation_of_somebody_on_the_spot():
    game = endgame()
    near_revolution(game)
    game.stage(game.ada, water=0)
    assert game.ada.send("attempt").refused_by == "M1"

    game.rolls("epic hazard", 6)
    game.ada.do("income\nattempt")
    assert game.water(game.ada) == 2 - 1


@pytest.mark.rule("U1")
def test_without_the_module_no_future_is_scored():
    game = colony_game()
    near_neo_mines(game, game.ada)
    game.ada.do("income")
    assert (stars(game), "Futures" in game.ada.report()) == ([], False)


@pytest.mark.rule("U5")
def test_factories_no_longer_end_the_game():
    game = endgame(players=2)
    game.stage(game.ada, factories=["Ceres", "Vesta", "Eros", "Deimos"])
    game.ada.do("income")
    assert "ends two events after 1 more star" in game.ada.report()


@pytest.mark.rule("U5")
@pytest.mark.parametrize(("busted", "sunspot", "last"), [(1, 1, 3), (1, 2, 4), (0, 1, 0)])
def test_the_game_ends_two_events_after_one_star_fewer_than_players(busted, sunspot, last):
    game = endgame()
    game.sunspot(sunspot)
    bust(game, busted)
    near_neo_mines(game, game.ada)
    game.ada.do("income")
    assert game.public.last_year == last


@pytest.mark.rule("U5")
def test_a_star_won_in_an_event_leaves_two_further_events():
    game = endgame(players=2)
    game.stack(game.ada, "leo", "LEO", ["Josephson Implants", "Malcolm"])
    game.event("election")
    game.ada.do("abstain")
    game.ben.do("abstain")
    assert (stars(game), game.public.last_year) == ([("Supreme Cult Leader", 0)], 5)


@pytest.mark.rule("U5", "U6")
def test_the_second_event_is_followed_by_an_election_that_can_decide_the_game():
    game = endgame(players=2)
    near_neo_mines(game, game.ada)
    game.stage(game.ben, factories=["Ceres"])
    for _ in range(3):
        game.ada.do("end")
        reply = game.ben.do("end")
    assert "The year's event" in reply.text
    assert not game.public.over

    game.ada.do("campaign 1 for Capitalism")
    game.ben.do("campaign 2 for Anti-Nuke")
    assert game.public.over
    assert game.rules.result(game.ada.view()).scores == [3 + 12, 1 + 1 + 10 + 5]


def test_the_report_says_briefly_what_each_future_lacks_and_a_question_says_it_all():
    game = endgame()
    game.stage(game.ada, hand=["Microgravity Pantropists"], factories=["Patroclus"])
    assert (
        "SETI needs Microgravity Pantropists in play; promotion at a lab; a factory in the Greek"
        in game.ada.report()
    )
    answer = game.ada.do("futures").text
    assert "Done: a factory in the Trojan camp." in answer
    assert "Achilles" in answer


def test_every_future_tells_a_player_with_nothing_where_to_go():
    game = endgame("bernal")
    for face in FUTURES:
        lacking = standing(game.ada.view(), 0, face).lacking
        assert [need.kind for need in lacking[:2]] == [Kind.PLAY, Kind.PROMOTE]
        holdings = (Kind.CLAIM, Kind.FACTORY, Kind.COLONY, Kind.DIRTSIDE, Kind.CUBE)
        assert all(len(need.places) >= need.count for need in lacking if need.kind in holdings)


def test_a_future_that_needs_a_missing_module_is_not_held_out():
    game = endgame()
    game.stage(game.ada, hand=["Svalbard"])
    assert "Time Vault needs" not in game.ada.report()
    assert "it needs the bernal module" in game.ada.do("futures").text


def test_a_card_names_its_future_before_anybody_bids_for_it():
    game = endgame()
    game.on_top("Malcolm")
    game.ada.do("research colonist")
    assert "future Artificial Consciousness once promoted" in game.ben.report().splitlines()[0]

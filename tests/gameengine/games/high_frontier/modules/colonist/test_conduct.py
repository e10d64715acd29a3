import pytest

from tests.support.colonists import colony_game, covers, station

pytestmark = pytest.mark.rule("R3")


@covers("malcolm")
def test_malcolm_spares_only_his_player_the_budget_cuts():
    game = colony_game()
    game.stage(game.ada, hand=["Dumbo"])
    game.stage(game.ben, hand=["Hall Effect"])
    game.stack(game.ada, "leo", "LEO", ["Malcolm"])
    game.event("budget cuts")
    assert (game.hand(game.ada), game.hand(game.ben)) == (["crew", "Dumbo"], ["crew"])


@covers("neumann-turings")
def test_the_turings_spare_all_their_players_stacks_a_glitch():
    game = colony_game()
    game.stack(game.ada, "outpost", "Ceres", ["Neumann Turings"])
    game.stack(game.ada, "outpost", "Vesta", ["CVD Molding"])
    game.event("glitch")
    assert game.hand(game.ada) == ["crew"]


@covers("utility-fog-halbonaut")
@pytest.mark.parametrize(("event", "lost"), [("glitch", ["Hall Effect"]), ("pad explosion", [])])
def test_the_fog_shields_the_cards_beside_it_and_no_others(event, lost):
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Utility Fog"])
    game.rocket(game.ada, "LEO", ["CVD Molding"])
    game.stack(game.ada, "outpost", "Vesta", ["Hall Effect"])
    game.event(event)
    assert game.hand(game.ada) == ["crew", *lost]


@covers("squid-turing")
@pytest.mark.parametrize(("roll", "lost"), [(3, []), (4, ["CVD Molding"])])
def test_the_squid_mends_half_the_glitches_in_its_stack(roll, lost):
    game = colony_game()
    game.stack(game.ada, "outpost", "Ceres", ["Squid Turing", "CVD Molding"])
    game.rolls("repair", roll)
    game.event("glitch")
    assert game.hand(game.ada) == ["crew", *lost]


@covers("eugenic-pilgrims")
@pytest.mark.parametrize(
    ("politics", "in_bernal", "keeps"),
    [("Anarchy West", True, True), ("Anarchy West", False, False), ("War West", True, False)],
)
def test_the_pilgrims_in_a_bernal_keep_the_privilege_in_anarchy(politics, in_bernal, keeps):
    game = colony_game("bernal")
    game.stage(game.ada, hand=["Dumbo", "Hall Effect", "Mirror Steamer", "CVD Molding"])
    if in_bernal:
        station(game, game.ada, cards=["Eugenic Pilgrims"])
    else:
        game.stack(game.ada, "leo", "LEO", ["Eugenic Pilgrims"])
    game.politics(politics)
    assert game.ada.send("research thruster").accepted == keeps


@covers("botany-bay-convicts", "soldier-caste")
@pytest.mark.parametrize("outlaws", ["Botany Bay Convicts", "Soldier Caste"])
def test_outlaws_commit_felonies_only_where_they_are(outlaws):
    game = colony_game()
    game.stage(game.ben, claims=["Ceres", "Vesta"])
    game.stack(game.ada, "outpost", "Ceres", [outlaws])
    game.stack(game.ada, "outpost", "Vesta", ["crew"])

    assert not game.ada.send("jump claim Vesta").accepted
    game.ada.do(f"jump claim Ceres\ndecommission {outlaws}")
    assert game.claim("Ceres").owner == 0
    assert game.public.decks["colonist"].under == ["botany-bay-convicts"]


@covers("svalbard-caretakers")
def test_the_caretakers_return_all_who_die_with_them_to_the_hand():
    game = colony_game()
    hot = next(s for s in game.rules.board.spaces.values() if s.zone == "Venus" and not s.site)
    game.stack(game.ada, "outpost", hot.id, ["Svalbard", "Malcolm", "Vatican Observers"])
    game.event("solar flare")
    assert game.hand(game.ada) == ["crew", "Svalbard Caretakers", "Malcolm", "Vatican Observers"]


@covers("cryolibrarians")
def test_the_librarians_lawfully_freeze_humans_but_save_none_from_an_accident():
    game = colony_game()
    game.stack(game.ada, "outpost", "Ceres", ["Cryolibrarians", "Malcolm"])
    game.stack(game.ada, "leo", "LEO", ["Vatican Observers"])
    game.ada.do("decommission Malcolm")
    game.event("pad explosion")

    assert game.hand(game.ada) == ["crew", "Malcolm"]
    assert game.cards(game.ada, "leo") is None


@covers("creeper-neogen")
def test_the_neogen_turns_black_in_place_of_a_loss_but_not_by_choice():
    game = colony_game()
    game.stack(game.ada, "outpost", "Ceres", ["Creeper Neogen"])
    game.ada.do("decommission Creeper")
    assert game.hand(game.ada) == ["crew", "Smart Pets"]

    game.stack(game.ada, "outpost", "Ceres", ["Creeper Neogen"])
    game.event("glitch")
    assert game.cards(game.ada, "outpost-1") == ["Smart Pets"]


def observed():
    """Ada employs two colonists who are loyal to Ben, and one loyal to nobody here."""
    game = colony_game()
    game.stack(game.ada, "leo", "LEO", ["Vatican Observers", "Siren", "Rock Rats"])
    return game


@covers("vatican-observers")
@pytest.mark.rule("N6")
def test_the_observers_pick_the_count_that_favours_their_player_without_a_wait():
    game = observed()
    game.ada.do("activism 0 for Capitalism")
    assert "Ada wins" in game.ben.do("campaign 2").text
    assert game.public.colonization.politics == "Capitalism"


def test_the_observers_player_can_ask_to_choose_the_count_before_any_bid():
    game = observed()
    game.ada.do("when ballot: ask")
    game.event("election")
    assert (game.ada.decisions(), game.ben.decisions()) == (["ballot"], [])

    game.ada.do("count as in peace")
    game.ada.do("abstain")
    assert "Ben wins" in game.ben.do("abstain").text

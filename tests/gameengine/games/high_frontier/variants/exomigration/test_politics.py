import pytest

from gameengine.core.options import OptionError
from gameengine.core.turn import Turn
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.modules.combat.colonies import detach
from tests.support.exomigration import Exomigration

RED_VOTER, ORANGE_VOTER = "Juiced Cosmonauts", "Heavy Water Survivalists"


@pytest.mark.rule("W")
@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"exomigration": "threshold"}, "needs game=colonization"),
        ({"exomigration": "council", "game": "colonization"}, r"colonist module \(rule W1\)"),
        ({"exomigration": "all", "modules": "settlement"}, r"endgame module \(rule W6\)"),
        ({"exomigration": "politics", "fixed-politics": "rolled"}, "needs elections"),
        ({"exomigration": "all", "variant": "red-giant"}, "red-giant"),
    ],
)
def test_what_cannot_be_combined_is_refused(options, why):
    with pytest.raises(OptionError, match=why):
        GAME.ruleset(2, options, None)


@pytest.mark.rule("W")
def test_all_brings_colonization_with_every_module():
    assert {"combat", "council", "mercenaries"} < {
        *GAME.ruleset(2, {"exomigration": "all"}, None).modules
    }


@pytest.fixture
def council():
    game = Exomigration("council")
    game.stage(game.ada, factories=["Ceres"])
    game.outpost(game.ada, "Ceres", ORANGE_VOTER)
    return game


@pytest.mark.rule("W1")
@pytest.mark.parametrize(("how", "vp", "votes"), [("", 2, 0), ("as independent", 3, 2)])
def test_an_independent_colony_gives_two_votes_and_its_disk_two_vp(council, how, vp, votes):
    before = council.score(council.ada)
    council.ada.do(f"colonize {how}")
    assert (council.score(council.ada), council.claim("Ceres").factory) == (before + vp, True)
    assert f"The votes: Ada {votes}" in council.elect()


@pytest.mark.rule("W1")
def test_it_needs_a_colonist_and_is_neither_traded_nor_lawfully_disbanded(council):
    council.outpost(council.ada, "Ceres", "crew")
    assert council.ada.send("colonize with crew as independent").refused_by == "W1"
    council.ada.do(f"colonize with {ORANGE_VOTER} as independent\ndecommission crew")
    council.next_turn(council.ada)
    assert council.ada.send("offer ben factory at Ceres for 1 WT").refused_by == "W1"
    council.politics("Anarchy West")
    assert council.ada.send("disband").refused_by == "W1"
    council.outpost(council.ada, "Ceres", RED_VOTER)
    assert "loses the council's seat" in council.ada.do("disband").text


@pytest.mark.rule("W1")
def test_a_colonist_that_is_spent_as_a_support_founds_one_too():
    game = Exomigration("council")
    game.stage(game.ada, claims=["Ceres"])
    game.outpost(game.ada, "Ceres", "CVD Molding", "Blackbody-Pumped Laser", "Rock Rats")
    assert game.ada.send("declare independence").refused_by == "W1"
    game.ada.do("industrialize")
    assert "declare independence at ceres" in game.ada.choices()
    assert "gains a seat" in game.ada.do("declare independence").text
    assert game.ada.send("declare independence").refused_by == "W1"


@pytest.mark.rule("W1")
def test_independence_is_declared_in_the_founding_turn_and_never_by_a_crew(council):
    council.stage(council.ada, factories=["Vesta"])
    council.outpost(council.ada, "Vesta", "crew")
    council.ada.do("colonize Vesta\ncolonize Ceres")
    assert council.ada.send("declare independence at Vesta").refused_by == "W1"
    assert council.ada.send("check\ndeclare independence at Ceres").accepted
    council.next_turn(council.ada)
    assert council.ada.send("declare independence at Ceres").refused_by == "W1"


@pytest.mark.rule("W1", "T5")
def test_a_colony_that_outlasts_its_factory_keeps_its_seat_until_it_is_abandoned():
    game = Exomigration("council", "colonist,combat")
    game.stage(game.ben, colonies=["Ceres"])
    game.public.exomigration.council["ceres"] = 1
    detach(Turn(game.rules, game.state, game.dice, 0), "ceres")
    game.claim("Ceres").factory = False
    game.ada.do("end")
    assert "Seats in the council, 2 votes each: Ben 1" in game.ben.report()
    assert "loses the council's seat" in game.ben.do("end").text


@pytest.mark.rule("W1", "P6")
def test_its_factory_cannot_fly_away():
    game = Exomigration("council", "colonist,freighter")
    game.stage(game.ada, factories=["Ceres"])
    game.stack(game.ada, "freighter", "HEO", ["D-Nanotube Dirt Launcher"])
    game.outpost(game.ada, "Ceres", ORANGE_VOTER)
    game.ada.do("colonize as independent")
    assert "supports a colony" in game.ada.send("mobilize Ceres").text


@pytest.mark.rule("W1")
def test_the_secessionists_free_every_colony_in_wartime():
    game = Exomigration("council")
    game.stage(game.ada, colonies=["Ceres", "Vesta"])
    game.outpost(game.ada, "HEO", "New Attica")
    game.politics("Anarchy West")
    game.elect("1 for War West")
    assert "Seats in the council, 2 votes each: Ada 2" in game.ben.report()


@pytest.mark.rule("W2")
@pytest.mark.parametrize(
    ("start", "roll", "end"),
    [
        ("Centrist", 1, "Press Gangs"),
        ("Press Gangs", 1, "Press Gangs"),
        ("Egalitarianism", 3, "Centrist"),
        ("Egalitarianism", 4, "Anarchy West"),
    ],
)
def test_an_absent_faction_wins_by_its_colonists_and_draws_the_politics(start, roll, end):
    game = Exomigration("struggle")
    game.outpost(game.ada, "LEO", RED_VOTER)
    game.politics(start)
    game.rolls("drift", roll)
    assert "Votes for absent factions: red 1." in game.ben.report()
    assert "red 1. The red faction wins" in game.elect()
    assert game.spot() == end


@pytest.mark.rule("W2")
def test_in_wartime_its_colonists_vote_for_their_employer():
    game = Exomigration("struggle")
    game.outpost(game.ada, "LEO", RED_VOTER)
    game.politics("War West")
    assert "Ada wins" in game.elect()


@pytest.mark.rule("W2")
@pytest.mark.parametrize(("roll", "end"), [(3, "Paleoconservatism"), (4, "Nationalism")])
def test_absent_white_in_power_flips_half_the_time(roll, end):
    game = Exomigration("struggle")
    game.politics("Nationalism")
    game.rolls("drift", roll)
    game.elect()
    assert game.spot() == end


@pytest.mark.rule("W2", "W5")
@pytest.mark.parametrize(("roll", "end"), [(3, "Anti-Nuke"), (4, "Egalitarianism")])
def test_green_in_power_flips_half_the_time_when_it_misses_the_threshold(roll, end):
    game = Exomigration("struggle,threshold")
    game.public.colonization.years = 24
    game.politics("Egalitarianism")
    game.rolls("drift", roll)
    assert "by too little to choose" in game.elect("0", "campaign 1")
    assert game.spot() == end


@pytest.mark.rule("W3")
@pytest.mark.parametrize(
    ("spot", "activism", "is_held"),
    [("Centrist", False, True), ("Centrist", True, False), ("Press Gangs", False, False)],
)
def test_the_blue_sector_does_not_end_without_an_election(spot, activism, is_held):
    game = Exomigration("mandatory-elections")
    game.politics(spot)
    if activism:
        game.elect()
    game.next_turn(game.ada)
    assert ("An election is due by the end of year 2" in game.ada.report()) == is_held
    game.ada.do("end")
    game.ben.do("end")
    assert (game.ben.decisions() == ["election"]) == is_held
    if is_held:
        assert game.public.colonization.years == 1
        game.ada.do("campaign 1 for Capitalism")
        game.ben.do("abstain")
        assert game.spot() == "Capitalism"
    assert (game.public.colonization.years, game.ada.decisions()) == (2, ["turn"])
    game.sunspot(11)
    assert "An election is due" in game.ada.report() or spot == "Press Gangs"


@pytest.mark.rule("W4")
@pytest.mark.parametrize(("roll", "votes"), [(1, 2), (2, 1)])
def test_the_top_colonist_votes_by_loyalty_even_in_war(roll, votes):
    game = Exomigration("exomigrants")
    game.outpost(game.ben, "LEO", "Creeper Neogen", "Neumann Turings")
    game.on_top(ORANGE_VOTER)
    game.politics("War West")
    game.rolls("exomigrant", roll)
    assert f"The votes: Ada {votes} (0 bid), Ben 0" in game.elect()


@pytest.mark.rule("W4")
def test_a_robot_on_top_has_no_vote():
    game = Exomigration("exomigrants")
    game.on_top("Smart Pets")
    assert "The votes: Ada 0, Ben 0" in game.elect()


@pytest.mark.rule("W5", "W2")
@pytest.mark.parametrize(
    ("parts", "bid", "end"),
    [
        ("threshold", 3, "Nationalism"),
        ("threshold", 2, "Centrist"),
        ("threshold,struggle", 2, "Capitalism"),
    ],
)
def test_after_two_cycles_a_winner_needs_a_lead_of_two(parts, bid, end):
    game = Exomigration(parts)
    game.public.colonization.years = 24
    assert "must lead by 2 votes" in game.ada.report()
    game.elect(f"{bid} for Nationalism", "campaign 1")
    assert game.spot() == end

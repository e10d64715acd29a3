import pytest

from gameengine.games.high_frontier.modules.endgame.state import Star
from tests.support.colonists import supports_of
from tests.support.variants import Scenario

pytestmark = pytest.mark.rule("V4")
# Each is worth 1 VP as a claim.
ROCKS = ["Ceres", "Vesta", "Psyche", "Hygiea", "Eros", "Deimos"]


@pytest.fixture
def game():
    return Scenario("ceo", "PRC")


def meet(game, year):
    game.year(year)
    return game.ada.send("end").text


def test_it_starts_with_10_wt_and_luna_busted(game):
    assert game.water(game.ada) == 10
    assert game.public.busted == ["luna-aristarchus-plateau", "luna-shackleton-polar-rim"]


def test_the_directors_ask_for_nothing_then_10_then_20(game):
    assert "ask for 0 VP" in meet(game, 12)
    assert "**You are 10 short.**" in game.told()
    game.stage(game.ada, factories=["Ceres"])
    assert "ask for 10 VP. With 12" in meet(game, 24)
    assert "12 VP is short of 20" in meet(game, 36)
    assert game.outcome() == ("lost", 12 - 20)


@pytest.mark.parametrize(("claims", "outcome"), [(5, ("lost", 5)), (6, None)])
def test_each_lost_human_adds_3_to_the_next_demand_only(game, claims, outcome):
    game.aboard("Malcolm", "Squid Turing")
    game.public.colonization.emancipator = 0
    game.stage(game.ada, claims=ROCKS[:claims])
    game.ada.do("decommission crew, Malcolm, Squid Turing")
    meet(game, 12)
    assert game.outcome() == outcome
    assert outcome or "**10 VP**" in game.told()


def test_a_colony_or_glory_is_no_loss(game):
    game.stage(game.ada, factories=["Ceres"])
    game.stack(game.ada, "outpost", "Ceres", ["Malcolm"])
    game.rocket(game.ada, "leo", ["Juiced Cosmonauts"]).cargo[0].feats = ["find life"]
    game.ada.do("colonize\nparade")
    assert (game.cards(game.ada), game.public.variant.deaths) == (None, 0)


def test_with_the_cryolibrarians_no_human_is_a_loss(game):
    game.aboard("Cryolibrarians")
    game.ada.do("decommission crew")
    assert "**0 VP**" in game.told()


def test_a_future_wins_with_the_demands_deducted_and_a_grade(game):
    game.public.variant.meetings = 1
    game.stage(game.ada, claims=["Apophis", "Icarus", "Khufu"], factories=["Ceres"])
    game.aboard("Gypsy Alchemists")
    assert "The success is very good" in game.ada.do("income").text
    assert game.outcome() == ("won", 3 + 12 + 12 - 10)


def revolutionaries(game):
    game.stack(game.ada, "outpost", "Eros", ["New Attica Secessionists"])
    game.aboard("Malcolm", "Juiced Cosmonauts")


def test_an_epic_hazard_needs_a_tno_factory_and_a_revolution_10_wt_in_place_of_war(game):
    revolutionaries(game)
    game.stage(game.ada, factories=["Ceres", "Vesta", "Psyche", "Deimos", "Eros"])
    assert "needs a factory on a TNO science site" in game.ada.send("attempt Revolution").text
    game.stage(game.ada, water=10, factories=["Huya"])
    assert "10 WT to pay for arms" in game.ada.send("attempt Revolution").text
    game.stage(game.ada, water=11)
    game.rolls("epic hazard", 1)
    game.ada.do("attempt Revolution")
    assert (game.water(game.ada), game.outcome()[0]) == (0, "won")


def test_it_is_lost_with_the_last_star(game):
    revolutionaries(game)
    game.stage(game.ada, water=11, factories=["Huya"])
    game.public.endgame.stars = [Star("cryolibrarians")] * 3
    game.rolls("epic hazard", 6)
    assert "the programme is doomed" in game.ada.send("attempt Revolution").text
    assert game.outcome()[0] == "lost"


@pytest.mark.parametrize(("rolls", "wins"), [((1, 5), True), ((1, 6), False)])
def test_pan_sapiens_takes_two_other_humans_and_two_rolls(game, rolls, wins):
    game.stage(game.ada, factories=["Huya"])
    game.stack(game.ada, "outpost", "Eros", ["Group Mind Immortalists", "Malcolm", "Smart Pets"])
    assert "2 other human colonists" in game.ada.send("attempt Pan-Sapiens").text
    game.aboard("Juiced Cosmonauts", stack="outpost-1")
    game.rolls("epic hazard", *rolls)
    game.ada.send("attempt Pan-Sapiens")
    assert (game.outcome() is not None) == wins


def test_the_cult_takes_10_votes_beside_its_own(game):
    game.aboard("Josephson Implants", "Malcolm")
    game.stack(game.ada, "outpost", "Eros", ["Islamic Refugees", "Soldier Caste", "Creeper Neogen"])
    game.ada.do("income")
    assert game.outcome() is None
    game.aboard("Squid Turing")
    assert "Supreme Cult Leader" in game.ada.do("income").text
    assert game.outcome()[0] == "won"


@pytest.mark.parametrize(("meetings", "outcome"), [(0, "won"), (3, "lost")])
def test_a_comet_starts_no_war_and_counts_only_after_the_next_meeting(game, meetings, outcome):
    game.public.variant.meetings = meetings
    game.stage(game.ada, factories=["Comet Borrelly"])
    drive = ["Dusty Plasma", *supports_of(game, "Dusty Plasma")]
    game.stack(game.ada, "outpost", "Comet Borrelly", drive)
    game.aboard("Eugenic Pilgrims")
    game.ada.do("announce Footfall")
    assert (game.public.colonization.politics, game.outcome()) == ("", None)
    meet(game, 12)
    assert game.outcome()[0] == outcome


def test_the_vatican_observers_halve_the_price_of_suffrage(game):
    game.aboard("Vatican Observers", "Creeper Neogen", "Neumann Turings")
    game.ada.send("suffrage")
    assert game.water(game.ada) == 5


def test_the_union_admits_a_second_colonist_who_works_only_in_its_stack(game):
    game.stage(game.ada, hand=["Malcolm", "Juiced Cosmonauts"])
    game.stack(game.ada, "leo", "leo", ["Rock Rats"])
    game.ada.do("boost Malcolm to LEO stack\nend")
    assert game.ada.send("boost Juiced Cosmonauts").refused_by == "R4"
    assert "3 operations left" in game.told()
    game.ada.do("load Malcolm")
    assert "2 operations left" in game.told()


@pytest.mark.parametrize(
    ("meetings", "claims", "grade"),
    [(2, 4, "controversial"), (2, 5, "fair"), (1, 6, "fair"), (0, 1, "good"), (0, 6, "excellent")],
)
def test_the_scale_of_success(game, meetings, claims, grade):
    game.public.variant.meetings = meetings
    game.stage(game.ada, claims=["Apophis", "Icarus", "Khufu", *ROCKS[:claims]])
    game.aboard("Gypsy Alchemists")
    assert f"The success is {grade}." in game.ada.do("income").text
    assert game.outcome() == ("won", 12 + 3 + claims - 10 * meetings)

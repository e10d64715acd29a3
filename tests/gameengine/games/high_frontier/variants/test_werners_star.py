import pytest

from gameengine.games.high_frontier.modules.endgame.state import Star
from tests.support.colonists import station
from tests.support.variants import Scenario

pytestmark = pytest.mark.rule("V1")


@pytest.fixture
def game():
    game = Scenario("werners-star", "ESA")
    game.stage(game.ada, water=20)
    return game


def ages(game):
    return game.told().split("Age disks: ")[-1].split(". Each")[0]


def grow_older(game, year=12):
    game.year(year)
    return game.ada.send("end")


@pytest.mark.parametrize(("busted", "outcome"), [(3, None), (4, ("lost", 0))])
def test_the_game_is_lost_at_once_when_no_star_is_left(game, busted, outcome):
    game.public.endgame.stars += [Star(game.face("Zubrin-GDM")) for _ in range(busted)]
    game.ada.do("income")
    assert game.outcome() == outcome


def test_humans_start_with_two_disks_and_age_each_cycle_but_robots_do_not(game):
    game.stage(game.ada, hand=["Juiced Cosmonauts"])
    game.aboard("Squid Turing")
    game.ada.do("boost Juiced Cosmonauts to LEO stack")
    assert sorted(ages(game).split(", ")) == ["Juiced Cosmonauts 2", "Werner 2"]
    grow_older(game, 11)
    assert "Werner 2" in ages(game)
    game.rolls("cancer", 3)
    grow_older(game)
    assert sorted(ages(game).split(", ")) == ["Juiced Cosmonauts 3", "Werner 3"]


def test_cancer_takes_a_colonist_out_of_the_game_and_never_werner(game):
    game.aboard("Malcolm")
    game.rolls("cancer", 2, 1)
    assert "Malcolm dies of cancer" in grow_older(game).text
    assert (ages(game), game.public.boxed) == ("Werner 3", ["malcolm"])
    game.rules.check_invariants(game.state)


def test_werner_is_too_old_as_year_36_ends(game):
    grow_older(game, 12)
    grow_older(game, 24)
    assert (game.outcome(), "**12 turns left**" in game.told()) == (None, True)
    assert "too old" in grow_older(game, 36).text
    assert (game.outcome(), game.state.progress.round) == (("lost", 0), 36)


def test_to_lose_werner_is_to_lose_the_game(game):
    assert "A pad explosion would kill Werner" in game.told()
    game.event("pad explosion")
    assert game.outcome() == ("lost", 0)


def test_the_advice_against_a_pad_explosion_works(game):
    game.ada.do("load 1 water tank to Bernal\nwhen loss: lose least")
    game.event("pad explosion")
    assert (game.outcome(), game.state.progress.round) == (None, 2)


def test_an_unanswered_pad_explosion_takes_a_colonist_before_werner(game):
    game.aboard("Calypso 2 Seed Sail")
    game.ada.do("when loss: lose least")
    game.event("pad explosion")
    assert (game.outcome(), game.cards(game.ada, "bernal")[1:]) == (None, ["crew"])


def test_no_order_gives_werner_up(game):
    game.disembark()
    game.stage(game.ada, factories=["Ceres"])
    rocket = game.rocket(game.ada, "Ceres", ["crew"])
    assert not game.ada.send("colonize").accepted
    rocket.space, rocket.cargo[0].feats = "leo", ["find life"]
    assert game.ada.send("decommission crew").refused_by == "V1"
    assert not game.ada.send("parade").accepted


def test_a_human_costs_their_age_a_robot_1_and_the_crew_nothing(game):
    game.aboard("Malcolm", "Squid Turing", "Security System")
    game.public.variant.ages["malcolm"] = 4
    paid = []
    for _ in range(4):
        before = game.water(game.ada)
        game.ada.do("income")
        paid.append(before + 2 - game.water(game.ada))
    assert paid == [0, 1, 1, 4]


def test_a_card_is_free_to_a_colonist_who_is_paid(game):
    game.on_top("Metastable Helium")
    game.ada.do("research thruster\nend")
    assert game.water(game.ada) == 20 - 6
    game.aboard("Juiced Cosmonauts")
    game.on_top("Hall Effect")
    game.stage(game.ada, water=2)
    game.ada.do("research thruster\nincome")
    assert (game.water(game.ada), "Hall Effect" in game.hand(game.ada)) == (2, True)


@pytest.mark.parametrize(("roll", "card"), [(2, "Renaissance Man"), (3, "Malcolm")])
def test_self_promotion_costs_1_needs_a_roll_under_the_age_and_keeps_the_disks(game, roll, card):
    game.aboard("Malcolm")
    game.public.variant.ages["malcolm"] = 3
    game.rolls("maturity", roll)
    game.ada.send("mature Malcolm")
    assert (game.water(game.ada), f"{card} 3" in ages(game)) == (19, True)
    game.ada.do("income")
    assert game.ada.send("income").refused_by == "M1"


def test_radiation_ages_a_human_in_place_of_killing_them(game):
    game.aboard("Malcolm", "Hall Effect")
    game.rolls("cancer", 3)
    game.disembark()
    game.rocket(game.ada, "Sol-Mars L2", ["crew"])
    game.player(game.ada).stacks["bernal"].space = game.space("Sol-Earth L1")
    text = game.event("solar flare").text
    assert "Malcolm is free of cancer (rolled 3, needed 3 or more)" in text
    assert sorted(ages(game).split(", ")) == ["Malcolm 3", "Werner 3"]
    assert game.hand(game.ada) == ["Hall Effect"]


def test_a_belt_ages_a_boosted_colonist_who_may_then_die_of_cancer():
    game = Scenario("werners-star", "NASA")
    game.stage(game.ada, hand=["Malcolm"])
    game.sunspot(7)
    game.rolls("radiation", 6)
    game.rolls("cancer", 2)
    text = game.ada.send("boost Malcolm to Bernal and roll").text
    assert "Radiation adds an age disk: Malcolm 3" in text
    assert (game.public.boxed, "loses Malcolm" in text) == (["malcolm"], False)
    game.rules.check_invariants(game.state)


def test_a_child_is_born_on_a_roll_over_the_age_and_waits_for_its_first_disk(game):
    game.rolls("birth", 2, 3)
    assert "Werner has no child" in game.ada.send("parent").text
    game.ada.do("end")
    game.ada.do("parent")
    child = game.cards(game.ada, "bernal")[-1]
    assert (ages(game), game.player(game.ada).stacks["bernal"].dry > 11) == (
        f"Werner 2, {child} 0",
        True,
    )
    assert game.ada.send(f"unload {child}").refused_by == "V1"
    assert game.ada.send("income").refused_by == "M1"
    grow_older(game)
    assert "support no more human colonists" in game.ada.send("parent").text
    game.ada.do(f"income\nincome\nunload {child}")
    game.rules.check_invariants(game.state)


def test_a_parent_is_a_human_in_the_bernal(game):
    game.aboard("Squid Turing")
    game.public.colonization.emancipator = 0
    assert game.ada.send("parent with Squid Turing").refused_by == "V1"
    game.ada.do("unload crew")
    assert "must be in your Bernal" in game.ada.send("parent").text


def test_only_a_terawatt_future_wins(game):
    game.stage(game.ada, claims=["Apophis", "Icarus", "Khufu"])
    game.aboard("Gypsy Alchemists")
    assert "achieves the future NEO Mines" in game.ada.do("income").text
    assert (game.outcome(), game.public.last_year) == (None, 0)
    sites = ["Mercury: North Pole", "Venus Aerostat-Xity", "Io: Loki Patera"]
    game.stage(game.ada, factories=sites)
    game.aboard("Dusty Plasma", "heavy Microtube Array")
    before = game.score(game.ada)
    assert "Werner lives to see Mass Beam" in game.ada.do("income").text
    assert game.outcome() == ("won", before + 9 + 35)
    assert game.rules.handovers(game.match.view(None))[0].options == {"variant": "starship"}


def test_a_colonist_is_paid_to_become_a_parent_and_must_roll_over_their_own_age(game):
    game.stage(game.ada, factories=["Ceres"])
    station(game, game.ada, at="Ceres", promoted=True)
    game.aboard("Malcolm")
    game.public.variant.ages["malcolm"] = 4
    game.rolls("birth", 4)
    assert "Malcolm has no child" in game.ada.send("parent with Malcolm").text
    assert game.water(game.ada) == 20 - 4


def test_radiation_can_give_werner_his_fifth_disk(game):
    game.public.variant.ages[game.rules.components.faces[game.player(game.ada).faction].card] = 4
    game.disembark()
    game.rocket(game.ada, "Sol-Earth L1", ["crew"])
    assert "too old" in game.event("solar flare").text
    assert game.outcome() == ("lost", 0)

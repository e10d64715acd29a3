import os
import random

import pytest

from gameengine.games.high_frontier.modules.endgame.state import Star
from gameengine.games.high_frontier.variants.exomigration.module import EXOMIGRATION
from tests.support import random_frontier
from tests.support.colonists import station, supports_of
from tests.support.exomigration import Exomigration
from tests.support.flight import Voyage, burns

ENGINE = "Daedalus 3He-D"
TITAN = "Titan: Kraken Mare"


@pytest.fixture
def game():
    return Exomigration("achievements", "colonist,gw-thruster,endgame,bernal")


def play_to_the_end(game):
    while game.match.pending():
        game.table.play_out(game.match.pending()[0].seat, "silence", use_bot=False)
    return game.match.result()


@pytest.mark.rule("W8")
def test_nine_achievements_end_a_game_of_two_and_the_most_vp_win(game):
    game.public.endgame.stars += [
        Star(game.face("Cryolibrarians"), 0),
        Star(game.face("Zubrin-GDM"), 1),
    ]
    game.player(game.ben).achievements.append("outer-diaspora")
    game.ada.do("income")
    assert "7 achievements so far" in game.ada.report()
    game.rocket(game.ada, "Sol Exit Oort", [ENGINE])
    assert "year 3 is the last" in game.ada.do("starshot").text
    result = play_to_the_end(game)
    assert (game.state.progress.round, result.scores, result.ranks) == (3, [12 + 3, 9 + 5], [1, 2])
    assert any(
        event.kind == "last election" for entry in game.table.entries for event in entry.events
    )


@pytest.mark.rule("W8")
@pytest.mark.parametrize(("players", "needed"), [(3, 15), (4, 20), (5, 22)])
def test_a_larger_table_needs_more_achievements(players, needed):
    game = Exomigration("achievements", players=players)
    sides = list(game.rules.components.achievements)
    game.public.endgame.stars.append(Star(game.face("Cryolibrarians"), 0))
    game.player(game.ben).achievements += sides[: needed - 3 - 1]
    assert "is the last" not in game.ada.do("income").text
    game.player(game.ben).achievements.append(sides[-1])
    assert f"That makes {needed} achievements" in game.ada.do("end").text


@pytest.mark.rule("W8")
def test_a_starshot_needs_an_engine_and_an_exit_and_the_last_one_ends_the_game(game):
    game.rocket(game.ada, "HEO", [ENGINE])
    assert game.ada.send("starshot").refused_by == "Y.1C"
    game.put(game.ada, "Sol Exit Oort", "rocket")
    assert game.ada.send(f"decommission {ENGINE}\nstarshot").refused_by
    game.ada.do("starshot")
    assert game.ada.send("starshot").refused_by == "Y.1"
    game.ada.do("end")
    game.stage(game.ben, factories=["Comet Encke"])
    assert game.ben.send("starshot Bernal").refused_by == "Y.1B"
    ark = ["Solem Medusa", *supports_of(game, "Solem Medusa")]
    station(game, game.ben, "Comet Encke", ark, promoted=True)
    game.ben.do("starshot Bernal")
    assert (play_to_the_end(game).ranks, game.state.progress.round) == ([2, 1], 1)
    assert game.is_sound()


@pytest.mark.rule("W8", "Y.1")
def test_a_starshot_goes_on_to_the_stars_when_the_game_is_over(game):
    game.rocket(game.ada, "Sol Exit Oort", [ENGINE])
    game.ada.do("starshot")
    game.public.last_year = 1
    play_to_the_end(game)
    handovers = {each.key: each for each in game.rules.handovers(game.match.view(None))}
    assert handovers.keys() == {"starship-1", "starships", "interstellar"}
    assert game.face(ENGINE) in str(handovers["starship-1"].tables)


@pytest.mark.rule("W8")
def test_a_fifth_future_of_a_kind_already_scored_is_worth_4_vp(game):
    earlier = ["Cryolibrarians", "Zubrin-GDM", "Blue Goo", "Gypsy Alchemists"]
    game.public.endgame.stars += [Star(game.face(name), 0) for name in earlier]
    game.outpost(game.ada, "LEO", "Josephson Implants")
    game.public.players[0].faction = "nasa-astronauts"
    game.player(game.ada).stacks["bernal"].cargo[1].face = "nasa-astronauts"
    assert "Supreme Cult Leader, for 4 VP" in game.elect()


@pytest.fixture
def hirer():
    """Ada's Shimizu crew has SpaceX on its back."""
    game = Exomigration("mercenaries", "combat")
    game.ada.do("hire mercenaries\nboost crew to rocket\nfuel 9")
    game.next_turn(game.ada)
    return game


@pytest.mark.rule("W9")
def test_mercenaries_are_the_reverse_and_change_no_privilege(hirer):
    assert hirer.player(hirer.ada).stacks["rocket"].faces == ["spacex"]
    report = hirer.ada.report()
    assert ("Skunkworks:" in report, "Launch fees:" in report) == (True, False)
    assert ("You are Shimizu" in report, "mercenaries from SpaceX" in report) == (True, True)
    assert "WT (Shimizu" in hirer.rules.standings(hirer.ben.view())
    assert hirer.rules.result(hirer.ben.view()).statistics["faction"][0].startswith("Shimizu")
    assert hirer.is_sound()


@pytest.mark.rule("W9", "X5")
@pytest.mark.parametrize(("terms", "fee"), [("1 hazard and roll", 1), ("no hazards", 0)])
def test_a_hazardous_flyby_on_their_thruster_costs_1_wt(terms, fee):
    options = {"exomigration": "mercenaries", "simulation": "hazardous-flybys"}
    board = f"Planet = flyby+2\nLEO - Planet\n{burns(5, 'Planet')}"
    voyage = Voyage(board, faction="Shimizu", options=options)
    voyage.do("hire mercenaries\nboost crew to rocket\nfuel 9")
    voyage.next_year()
    water = voyage.water
    voyage.rolls(3)
    voyage.do(f"move to B{5 if fee else 2} in 1 year with {terms}")
    assert voyage.water == water - fee


@pytest.mark.rule("W9")
def test_unboosted_they_leave_with_the_turn():
    game = Exomigration("mercenaries", "combat")
    game.ada.do("hire mercenaries\nend")
    assert game.player(game.ada).hand == ["shimizu-corp-entrepreneurs"]


@pytest.mark.rule("W9")
def test_they_do_not_come_out_of_a_disbanded_colony():
    game = Exomigration("mercenaries", "combat")
    game.stage(game.ada, colonies=["Ceres"])
    assert "the mercenaries leave" in game.ada.do("hire mercenaries\ndisband Ceres").text
    assert game.player(game.ada).stacks["outpost-1"].faces == ["shimizu-corp-entrepreneurs"]
    assert game.is_sound()


@pytest.mark.rule("W9")
def test_each_landing_lift_off_prospect_attack_and_colony_costs_1_wt(hirer):
    hirer.put(hirer.ada, next(iter(hirer.rules.board.neighbours("deimos"))), "rocket")
    assert "pays the mercenaries 1 WT" in hirer.ada.do("move rocket to Deimos").text
    hirer.put(hirer.ada, "Ceres", "rocket")
    assert "pays the mercenaries 1 WT" in hirer.ada.do("prospect").text
    hirer.stage(hirer.ada, factories=["Ceres"])
    assert "pays the mercenaries 1 WT" in hirer.ada.do("colonize").text
    hirer.next_turn(hirer.ada)
    hirer.ada.do("hire mercenaries\ndecommission rocket\nboost crew")
    hirer.put(hirer.ada, "HEO", "leo")
    hirer.outpost(hirer.ben, "HEO", "Electroforming")
    hirer.politics("War West")
    assert "pays the mercenaries 1 WT" in hirer.ada.do("attack ben firing crew").text
    assert "none will work" in hirer.ada.send("hire mercenaries").text


@pytest.mark.rule("W9")
def test_a_fee_that_cannot_be_paid_is_owed_and_a_parade_is_no_loss(hirer):
    hirer.stage(hirer.ada, water=0)
    hirer.put(hirer.ada, "Ceres", "rocket")
    hirer.ada.do("prospect")
    assert "You owe the mercenaries 1 WT" in hirer.ada.report()
    hirer.next_turn(hirer.ada)
    hirer.put(hirer.ada, "LEO", "rocket")
    hirer.ada.do("income\ndecommission crew\nhire mercenaries")
    assert hirer.water(hirer.ada) == 1


@pytest.mark.rule("W10")
@pytest.mark.parametrize("roll", [1, 6])
def test_a_search_takes_the_token_whatever_it_finds_even_after_the_glory_is_won(roll):
    game = Exomigration("exploration-tokens")
    game.player(game.ben).achievements.append("search-for-et-life")
    game.outpost(game.ada, TITAN, "crew")
    game.rolls("search", roll)
    assert "token, worth 1 VP, goes to a search for life." in game.ben.send(f"site {TITAN}").text
    game.ada.send("search for life")
    assert game.score(game.ada) == 1
    assert "token" not in game.ben.send(f"site {TITAN}").text
    game.next_turn(game.ada)
    assert "searched already" in game.ada.send("search for life").text


@pytest.mark.rule("W10")
def test_standing_on_ones_tno_claim_takes_its_token_once():
    game = Exomigration("exploration-tokens")
    game.stage(game.ada, claims=["Huya"])
    game.outpost(game.ada, "LEO", "crew")
    game.land(game.ada, "Huya", "Ceres", "Huya")
    assert game.score(game.ada) == 1 + 1


@pytest.mark.rule("W10", "W7")
def test_a_reward_brings_a_new_token():
    game = Exomigration("exploration-tokens,double-glories")
    game.outpost(game.ada, "LEO", "crew")
    game.rolls("reward", 1)
    game.land(game.ada, "Achilles", "Deimos", "Ceres", "Io: Gish Bar Mons")
    assert "takes an exploration token" in game.ada.send("search for life").text


def test_the_bot_founds_an_independent_colony_and_makes_a_starshot():
    game = Exomigration("all", "colonist,gw-thruster,endgame")
    game.stage(game.ada, factories=["Ceres"])
    game.outpost(game.ada, "Ceres", "Juiced Cosmonauts")
    game.rocket(game.ada, "Sol Exit Oort", [ENGINE])
    for _ in range(2):
        game.table.play_bot(game.match.pending()[0].seat)
    assert (game.public.exomigration.council, game.public.exomigration.starshots) == (
        {"ceres": 0},
        [0],
    )


def test_the_bot_searches_for_a_token():
    game = Exomigration("exploration-tokens")
    game.stage(game.ada, water=0)
    game.outpost(game.ada, TITAN, "crew")
    game.table.play_bot(0)
    assert game.public.exomigration.tokens == {0: [game.space(TITAN)]}


GAMES = int(os.environ.get("RANDOM_GAMES", "2"))


# In 6 and 13, a craft that is on a trip is lost after its move.
@pytest.mark.parametrize("seed", sorted({*range(GAMES), 6, 13}))
def test_random_play(seed):
    """The measured run plays each game to its end, or for 100 years."""
    rng = random.Random(seed)
    match = random_frontier.begin(rng, rng.randint(2, 5), {"exomigration": "all"})
    assert {*EXOMIGRATION.option.choices} < {*match.rules.modules}
    if seed % 2:
        random_frontier.enrich(match, rng)
    is_measured = "RANDOM_GAMES" in os.environ
    kinds = random_frontier.play(match, rng, 10**5 if is_measured else 40, haste=0.5)
    assert kinds["event"]
    assert not is_measured or match.state.public.over or match.state.progress.round > 100


def test_random_play_of_alien_invasion_keeps_the_count_of_water():
    """Its blind auctions take every bid, and not only the winner's."""
    rng = random.Random("invasion")
    parts = "mandatory-elections,threshold,mercenaries"
    match = random_frontier.begin(rng, 3, {"variant": "alien-invasion", "exomigration": parts})
    kinds = random_frontier.play(match, rng, 10**5 if "RANDOM_GAMES" in os.environ else 80)
    assert min(kinds["won"], kinds["election"]) > 0

"""A starshot in the middle of Colonization (Y.1G)."""

import os
import random
import re

import pytest

from gameengine.core.bots import random_bot
from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.options import OptionError
from gameengine.core.table import Table
from gameengine.drawing.scene import Polygon
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.modules.endgame.state import Star
from gameengine.games.high_frontier.variants.starship.state import FLYING, OVER, Finding
from tests.support.starshots import ENGINE, LAUNCH, Shot

pytestmark = pytest.mark.rule("Y.1G")


def test_a_starshot_needs_an_exit():
    assert Shot(at="LEO").ada.send("starshot").refused_by == "Y.1C"


def test_cards_go_under_the_decks_and_the_ship_is_fitted_out_at_once():
    game = Shot()
    game.ada.do("starshot")

    steamer = game.home.rules.components.faces[game.home.face("MET Steamer")]
    assert steamer.front in game.public.home.decks[steamer.deck].under
    assert not game.home.player(game.ada).stacks
    assert game.home.claim("Ceres").owner == 0
    assert game.stars.players[0].water == 6 + 2
    assert (game.ada.decisions(), game.ben.decisions()) == (["outfitting"], [])
    assert "`ship launch`" in game.ada.report()
    assert not game.ada.send("ship launch Jupiter").accepted
    assert "Oort exit" in game.ada.do(LAUNCH).text
    assert (game.ada.decisions(), game.ben.decisions()) == ([], ["turn"])
    game.rules.check_invariants(game.state)


def test_the_phases_follow_the_sunspot_cycle():
    game = Shot().depart()
    game.rolls("risk", *[6] * 20)
    game.ben.do("end")
    assert game.ben.decisions() == ["turn"]

    game.pass_until(game.ada.decisions)
    assert (game.spot, game.ben.decisions()) == (3, [])
    game.ada.do("end")

    def seen():
        ship = game.stars.ships[0]
        return (ship.helm.space, ship.helm.lying, ship.wet), ship.passengers[0].age

    start, age = seen()
    game.pass_until(lambda: game.spot == 6)
    assert seen() == (start, age)
    game.pass_until(lambda: game.spot == 7)
    assert seen()[0] != start
    game.pass_until(lambda: game.spot == 10)
    rolled = game.dice.counters["event"]
    game.pass_until(lambda: game.spot == 11)
    assert (game.dice.counters["event"], seen()[1]) == (rolled + 1, age)
    game.pass_until(lambda: game.spot == 1)
    assert seen()[1] > age


def test_nobody_waits_for_a_cruise_or_for_the_bid_of_one_who_has_left():
    game = Shot().depart()
    game.ben.do("research thruster")
    assert not game.ada.decisions()
    game.pass_until(game.ada.decisions)
    game.rolls("risk", *[6] * 20)
    game.ada.do("cruise 2")
    game.pass_until(lambda: game.ada.decisions() or game.state.progress.round == 16)
    assert (game.state.progress.round, game.public.stars_progress.round) == (16, 2)


def test_what_is_left_behind_is_safe():
    game = Shot(factions=["Shimizu", "PRC"])
    game.home.stage(game.ada, factories=["Hygiea"])
    game.home.stack(game.ben, "outpost", "Ceres", ["crew"])
    game.home.rocket(game.ben, "Hygiea", ["Heavy Water Survivalists", "Hall Effect"])
    game.depart()
    game.home.politics(next(s for s in game.home.rules.components.government if "War" in s))

    for order in ("jump claim Ceres", "refuel by hijack", "attack ada at Hygiea", "offer ada 1 WT"):
        assert game.ben.send(order).refused_by == "Y.1G", order


def test_each_order_goes_to_one_game():
    game = Shot()
    assert "no `starshot`" in game.ada.send("cruise").text
    assert "MET Steamer" in game.ada.do("card MET Steamer").text
    game.depart().pass_until(game.ada.decisions)
    assert "write `ship refuel`" in game.ada.send("refuel").text
    assert "start with `ship`" in game.ada.send("income").text
    assert game.ada.do("ship course Tau Ceti at any risk").orders == ["course Tau Ceti at any risk"]
    assert "rad-hard" in game.ada.do("ship card crew").text


def test_every_line_that_lacks_only_the_prefix_is_told_so():
    game = Shot()
    game.ada.do("starshot")
    book, tried = game.rules.book, set()

    def try_without(*lines):
        legal = [book.write(order) for order in game.rules.choices(game.ada.view())]
        examples = [kind.example for kind in game.rules.orders]
        for line in {*lines, *(text for text in legal + examples if text.startswith("ship "))}:
            verb = line.split()[1]
            reply = game.ada.send(line.removeprefix("ship "))
            assert not reply.accepted, line
            assert re.search(r"(write|expected|could mean) `ship \w", reply.text), line
            tried.add(verb)

    try_without("ship search")
    game.ada.do(LAUNCH)
    game.pass_until(game.ada.decisions)
    try_without("ship jettison", "ship promote Heavy", "ship decommission Tether")
    assert game.rules.shared_verbs - tried == {"card", "colonise"}
    assert "`ship card`" in game.ada.do("card Malcolm").text
    assert "`ship buy colonist`" in game.ada.send("next turn: buy colonist").text


def test_a_line_of_colonization_is_read_as_before():
    game = Shot()
    assert "ship" not in game.ada.do("card Malcolm").text.split()
    assert "`promote heavy ETHER Charged Dust`" in game.ada.send("promote Heavy").text
    assert "I cannot read `Nowhere`" in game.ada.send("search for life at Nowhere").text
    assert game.ada.do("decommission Superconducting Adductor").accepted


def test_the_recorded_points_and_the_voyage_add_up():
    game = Shot()
    recorded = game.rules.scores(game.ada.view())[0]
    game.depart()
    del game.public.home.claims[game.home.space("Vesta")]
    game.stars.findings["tau-ceti"] = Finding(12, owner=0)
    game.end_colonization()
    game.ben.do("stay home")
    game.pass_until(game.ada.decisions)
    game.ada.do("ship abandon mission")
    assert recorded >= 2
    assert game.match.result().scores[0] == recorded + 1


def test_both_games_are_played_to_their_end_with_a_quick_start():
    game = Shot().depart()
    game.home.stage(game.ben, claims=["Hygiea"])
    game.pass_until(game.ada.decisions)
    game.ada.do("end")
    game.end_colonization()
    at_home = game.rules.scores(game.ben.view())[1]
    game.ben.do("follow")
    assert game.stars.ships[1].first_turn == 3

    while pending := game.match.pending():
        assert game.table.play_bot(pending[0].seat).refused is None
        game.rules.check_invariants(game.state)
    assert Match.load(game.rules, game.match.store(), "").state == game.state
    assert [ship.stage for ship in game.stars.ships] == [OVER, OVER]
    result = game.match.result()
    voyages = result.statistics["voyage points"]
    assert result.scores == [game.public.home.departed[0] + voyages[0], max(at_home, voyages[1])]
    assert "The game is over" in game.ben.report()


def test_colonization_ends_when_everybody_has_left():
    game = Shot().depart()
    game.home.rocket(game.ben, "Sol Exit Neptune", [*ENGINE, "crew"], tanks=2, grade="isotope")
    game.ben.do("starshot")
    game.ben.do(LAUNCH)
    assert game.public.home.over
    assert [ship.stage for ship in game.stars.ships] == [FLYING, FLYING]
    assert game.ada.decisions() == ["turn"]
    game.ada.do("end")
    assert game.ben.decisions() == ["turn"]


def test_with_no_starshot_the_game_ends_as_ever():
    game = Shot()
    game.end_colonization()
    assert not game.match.pending()
    assert "starship-1" in [offer.key for offer in game.rules.handovers(game.match.view(None))]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"modules": "support"}, "gw-thruster"),
        ({"exomigration": "all"}, "exomigration"),
        ({"variant": "red-giant"}, "variant"),
    ],
)
def test_options_that_cannot_go_with_it_are_refused(options, reason):
    with pytest.raises(OptionError, match=reason):
        GAME.ruleset(3, {"starshots": "on", **options})


def test_a_bernal_goes_along_and_mobile_factories_stay_as_factories():
    game = Shot(modules="all", players=3)
    faces = game.home.rules.components.faces.values()
    promoted = next(f for f in faces if (f.deck, f.side) == ("freighter", "purple"))
    game.home.stack(game.ada, "freighter", "LEO", [promoted.name])
    game.home.stage(game.ada, factories=["Hygiea"])
    game.ada.do("income")
    assert game.public.home.freighter.docks
    game.depart().pass_until(game.ada.decisions)
    assert game.home.claim("Hygiea").factory
    assert not game.home.player(game.ada).stacks


@pytest.mark.parametrize("event", ["election", "budget cuts"])
def test_one_who_has_left_is_asked_nothing_in_an_event(event):
    game = Shot(players=3).depart()
    roll, spot = {"election": (5, 2), "budget cuts": (5, 4)}[event]
    game.pass_until(lambda: game.spot == spot - 1 and game.cleo.decisions())
    game.dice.queued["event"].insert(0, roll)
    assert event in game.cleo.do("end").text
    assert not game.ada.decisions()


def test_the_beehive_ark_future_needs_no_exit_and_takes_no_starship_from_leo():
    game = Shot(at="LEO")
    ark = next(f for f in game.home.rules.components.faces.values() if f.future == "Beehive Ark")
    game.public.home.endgame.stars.append(Star(ark.id, 0))
    game.ada.do("starshot")
    assert game.stars.ships[0].beehive
    game.pass_until(game.ben.decisions)
    assert game.stars.ships[0].stage == FLYING


@pytest.mark.parametrize("use_bot", [False, True])
def test_a_player_who_falls_silent_is_played_through_the_launch_and_the_operations(use_bot):
    game = Shot()
    game.ada.do("starshot")
    for _ in ("fitting out", "operations"):
        game.pass_until(game.ada.decisions)
        game.table.play_out(0, "time ran out", use_bot=use_bot)
        assert (game.stars.ships[0].stage, game.ben.decisions()) == (FLYING, ["turn"])


@pytest.mark.parametrize(
    ("last_year", "claims", "leaves"), [(1, 3, True), (1, 1, False), (2, 3, False)]
)
def test_the_bot_makes_a_starshot_if_it_is_behind_in_the_last_year(last_year, claims, leaves):
    game = Shot()
    game.home.stage(game.ben, claims=["Hygiea", "Psyche", "Lutetia"][:claims])
    game.public.home.last_year = last_year
    assert (game.ada.send("auto").orders[0] == "starshot") == leaves


def test_the_star_map_shows_only_the_ships_that_there_are():
    game = Shot(players=3).depart()
    for seat in (0, None):
        scene = game.rules.pictures(game.match.view(seat), game.table.names)[-1].scene
        assert sum(isinstance(shape, Polygon) for shape in scene.shapes) == 1


def test_a_player_is_offered_only_the_forms_of_their_own_game():
    game = Shot().depart()
    verbs = [
        {verb for kind in game.rules.open_kinds(chair.view()) for verb in kind.patterns[0].verbs}
        for chair in game.chairs
    ]
    assert [own & {"offer", "permit"} for own in verbs] == [{"permit"}, {"offer"}]


@pytest.mark.parametrize("number", range(int(os.environ.get("STARSHOT_GAMES", 1))))
def test_random_players_launch_and_reach_the_end_or_the_hundredth_turn(number):
    """Ada has left, Ben waits at an exit, and Colonization lasts 3 years and more."""
    game, rng = Shot(players=3), random.Random(number)
    game.home.rocket(game.ben, "Sol Exit Neptune", ["Daedalus", "crew"], tanks=2, grade="isotope")
    game.public.home.last_year = 3 + number
    game.ada.do("starshot")
    match = Match(game.rules, game.state, Dice(f"random {number}"))
    table = Table(match)
    while (pending := match.pending()) and match.state.public.stars_progress.round <= 100:
        assert table.play_bot(rng.choice(pending).seat, random_bot, rng).refused is None
        game.rules.check_invariants(match.state)
    assert "launch" in {event.kind for entry in table.entries for event in entry.events}

"""A later module changes the game through rule points and steps, from a file of its own."""

from dataclasses import replace

import pytest

from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.expansion import Expansion, StackKind
from gameengine.games.high_frontier.points import OPERATIONS_A_TURN, PRIVILEGES, SALE_PRICE, SCORE
from gameengine.games.high_frontier.ruleset import HighFrontier
from tests.support.playing import Play

TRIAL = Expansion(
    "trial",
    decks=("generator",),
    stacks=(StackKind("station", "station", has_tanks=True),),
    steps={mass_of: lambda context, face: face_of(context, face).mass + 2},
    sections=(lambda view: "### On trial",),
)
OPERATIONS_A_TURN.on("trial")(lambda view, seat, operations: operations + 1)
SALE_PRICE.on("trial")(lambda view, seat, price, face: price - 2)
PRIVILEGES.on("trial")(lambda view, seat, privileges: ())
SCORE.on("trial")(lambda view, seat, points: points | {"in power": 5 * (seat == 0)})


def with_trial(options, packs, players):
    basic = GAME.build(options, packs, players)
    modules = [*basic.modules.values(), TRIAL]
    return HighFrontier(modules, basic.components, basic.board, factions="legacy", plans=False)


@pytest.fixture
def play():
    return Play(replace(GAME, build=with_trial), 5)


def test_it_adds_a_stack_and_changes_masses_and_privileges(play):
    play.chairs[0].do("boost crew to station\nfuel station 1")
    assert "### Station at LEO\n\n- Dry mass 3, wet mass 4" in play.chairs[0].report()
    assert [player.water for player in play.public.players] == [0, 4, 4, 4, 4]
    play.rules.check_invariants(play.state)


def test_it_adds_a_deck_an_operation_a_price_points_and_a_section(play):
    for chair in play.chairs[1:]:
        chair.do("when auction: pass")
    play.chairs[0].do("research generator\nsell generator")
    assert play.public.players[0].water == 4 + 3
    assert play.rules.scores(play.match.view(None)) == [5, 0, 0, 0, 0]
    assert "### On trial" in play.chairs[1].report()


def test_the_basic_game_is_untouched_by_its_handlers():
    ada = Play(GAME).chairs[0]
    assert ada.send("income\nincome").refused_by == "H"

"""Section I: glory and ventures."""

import pytest

from gameengine.games.high_frontier.board.model import Hazard
from tests.support.high_frontier import Frontier


def won(game, chair):
    return [game.rules.components.achievements[x].name for x in game.player(chair).achievements]


def land(game, site, cards=("crew",)):
    """Ada lands a new rocket from the nearest orbit."""
    board, space = game.rules.board, game.space(site)
    while board[space].site or board[space].is_lander or board[space].hazard:
        space = min(
            (link.end for link in board.ways_out(space)),
            key=lambda end: (bool(board[end].site), bool(board[end].hazard)),
        )
    game.rocket(game.ada, space, cards, wet=4 if len(cards) == 1 else 8)
    game.stage(game.ada, water=20)
    orders = (f"move rocket to {site} in 1 year with {n} hazards and pay" for n in range(5))
    assert any(game.ada.send(order).accepted for order in orders)
    assert game.where(game.ada) == game.rules.board[game.space(site)].name


def fly_home(game):
    """Skips the voyage, and flies only its last leg."""
    game.next_turn(game.ada)
    rocket = game.player(game.ada).stacks["rocket"]
    rocket.space, rocket.wet = "heo", game.rules.strip.spot(8)
    game.ada.do("move rocket to LEO with 0 hazards")
    assert game.where(game.ada) == "LEO"


@pytest.mark.rule("I1")
@pytest.mark.parametrize(
    ("site", "glory"),
    [
        ("Mercury: North Pole", ["Messenger of the Gods"]),
        ("Mars: Arsia Mons", ["God of War"]),
        ("Comet Encke", ["Doomsayer of the Gods"]),
        ("Achilles", ["King of the Gods"]),
        ("Phobos", []),
    ],
)
def test_glory_needs_the_landing_and_then_the_parade(site, glory):
    game = Frontier(factions=["NASA", "PRC"])
    game.public.busted.append(game.space(site))
    land(game, site)
    fly_home(game)
    assert won(game, game.ada) == []
    game.ada.do("decommission crew")
    assert (won(game, game.ada), game.score(game.ada)) == (glory, 3 * len(glory))


@pytest.mark.rule("I1")
def test_one_trip_to_a_moon_of_neptune_wins_two_cards():
    game = Frontier()
    land(game, "Nereid")
    assert won(game, game.ada) == ["Father Sky"]
    fly_home(game)
    game.ada.do("parade")
    assert won(game, game.ada) == ["Father Sky", "King of the Gods"]


@pytest.mark.rule("I1")
def test_a_player_who_ends_the_turn_with_glory_in_leo_is_asked_once():
    game = Frontier()
    land(game, "Achilles")
    fly_home(game)
    game.ada.do("end")
    assert "wins King of the Gods (3 VP)" in game.ada.report()
    game.ada.do("stay")
    assert (game.ben.decisions(), won(game, game.ada)) == (["turn"], [])
    game.next_turn(game.ada)
    game.ada.do("end")
    assert game.ben.decisions() == ["turn"]


@pytest.mark.rule("I1")
@pytest.mark.parametrize("answer", ["parade", "parade\nend", "parade\nboost crew\nend"])
def test_the_turn_ends_after_the_parade_and_any_further_lines(answer):
    game = Frontier()
    land(game, "Achilles")
    fly_home(game)
    game.ada.do("end")
    game.ada.do(answer)
    assert (game.ben.decisions(), won(game, game.ada)) == (["turn"], ["King of the Gods"])


@pytest.mark.rule("I1")
def test_a_standing_order_holds_the_parade():
    game = Frontier()
    land(game, "Achilles")
    fly_home(game)
    game.ada.do("when glory: parade\nend")
    assert (game.ben.decisions(), won(game, game.ada)) == (["turn"], ["King of the Gods"])


@pytest.mark.rule("I1")
def test_in_the_last_turn_the_parade_is_held_unasked():
    game = Frontier()
    land(game, "Achilles")
    fly_home(game)
    game.public.last_year = game.state.progress.round
    game.ada.do("end")
    assert (game.ben.decisions(), won(game, game.ada)) == (["turn"], ["King of the Gods"])


@pytest.mark.rule("I1")
def test_a_crew_that_comes_home_by_decommission_wins_nothing():
    game = Frontier()
    land(game, "Achilles")
    game.ada.do("decommission crew; boost crew")
    assert game.ada.send("parade").refused_by == "I1"


@pytest.mark.rule("I1")
def test_glory_goes_only_to_the_first():
    game = Frontier()
    game.player(game.ben).achievements.append("father-sky")
    land(game, "Nereid")
    assert won(game, game.ada) == []


@pytest.mark.rule("I1")
def test_a_robot_wins_no_glory():
    game = Frontier()
    land(game, "Nereid", ["Kuck Mosquito"])
    assert won(game, game.ada) == []


@pytest.mark.rule("I1")
def test_a_crew_lost_at_a_hazard_is_heroic():
    game = Frontier()
    board = game.rules.board
    link = next(
        link
        for link in board.links
        if board[link.end].hazard is Hazard.AEROBRAKE and board[link.start].zone == "Mars"
    )
    game.rocket(game.ada, link.start, ["crew"], tanks=3)
    game.rolls("hazard", 1)
    game.ada.do(f"move rocket to {board[link.end].name} and roll")
    assert (won(game, game.ada), game.hand(game.ada)) == (["Heroism"], ["crew"])


@pytest.mark.rule("Glossary")
@pytest.mark.parametrize(("roll", "bonus"), [(3, 2), (4, 0)])
def test_the_first_landing_settles_whether_eureka_is_a_science_site(roll, bonus):
    game = Frontier()
    game.rolls("science", roll)
    land(game, "Eureka")
    game.stage(game.ben, factories=["Eureka"])
    assert game.score(game.ben) == 12 + bonus


@pytest.mark.rule("I2")
@pytest.mark.parametrize(
    ("held", "last", "venture"),
    [
        (["Eros", "Flora"], "Ganymede: Memphis Facula", "Space Pharmacy"),
        (["Psyche", "Nysa"], "Titania", "Space 3D Printing"),
        (["Deimos", "Phobos", "Hygiea"], "Ceres", "Space Elevator"),
        (["Nyx", "Nereus"], "Vesta", "Space Tourism"),
        (["Deimos", "Phobos"], "Ceres", None),
    ],
)
def test_a_venture_is_claimed_for_the_player_at_no_cost(held, last, venture):
    game = Frontier()
    game.stage(game.ada, claims=held)
    game.rocket(game.ada, last, ["Cat Fusion"])
    game.ada.do(f"prospect {last}")
    assert won(game, game.ada) == [venture] * bool(venture)
    assert game.score(game.ada) == len(held) + 1 + 3 * bool(venture)
    game.next_turn(game.ada)
    assert game.water(game.ada) == 4

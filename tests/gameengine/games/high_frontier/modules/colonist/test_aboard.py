import pytest

from gameengine.games.high_frontier.board.model import Hazard, Kind
from tests.support.colonists import colony_game, covers

pytestmark = pytest.mark.rule("R3")


def crossing(game, zones):
    """A crash hazard beside a site that is no comet, with the space on its other side."""
    board, sites = game.rules.board, game.rules.components.sites
    return next(
        (hazard, far)
        for site in sites.values()
        if site.zone in zones and "comet" not in site.groups
        for hazard in board.neighbours(site.id)
        if board[hazard].hazard is Hazard.CRASH and not board[hazard].is_lander
        for far in board.neighbours(hazard)
        if not (board[far].site or board[far].is_lander)
    )


def before_a_hazard(zone, colonist):
    game = colony_game()
    hazard, start = crossing(game, [zone])
    game.rocket(game.ada, start, ["crew", colonist], tanks=8)
    game.ada.send(f"move rocket to {game.rules.board[hazard].name} in 1 year")
    return game


@covers("heavy-water-survivalists", "security-system", "frankenstein-navigators")
@pytest.mark.parametrize(
    ("colonist", "zone", "is_spared"),
    [
        ("Heavy Water Survivalists", "Saturn", True),
        ("Heavy Water Survivalists", "Ceres", False),
        ("Security System", "Saturn", True),
        ("Frankenstein Navigators", "Ceres", True),
        ("Frankenstein Navigators", "Saturn", False),
    ],
)
def test_some_colonists_steer_their_stack_past_one_kind_of_hazard(colonist, zone, is_spared):
    game = before_a_hazard(zone, colonist)
    assert game.ada.decisions() == ["turn" if is_spared else "hazard"]
    assert (game.where(game.ada) == game.rules.board[crossing(game, [zone])[0]].name) == is_spared


@covers("siren-cybernautics-inc")
def test_the_sirens_pay_half_for_a_hazard():
    game = before_a_hazard("Ceres", "Siren")
    game.ada.do("pay")
    assert game.water(game.ada) == 4 - 2


@covers("josephson-implants")
@pytest.mark.parametrize(("aboard", "earned"), [("Malcolm", 1), ("Josephson Implants", 0)])
def test_the_implants_earn_when_a_rival_pays_for_a_hazard(aboard, earned):
    game = before_a_hazard("Ceres", aboard)
    if earned:
        game.stack(game.ben, "outpost", "Vesta", ["Josephson Implants"])
    game.ada.do("pay")
    assert (game.water(game.ada), game.water(game.ben)) == (0, 4 + earned)


def test_the_neogen_outlives_a_crash_as_smart_pets():
    game = before_a_hazard("Ceres", "Creeper Neogen")
    game.rolls("hazard", 1)
    game.ada.send("roll")

    assert (game.cards(game.ada), game.hand(game.ada)) == (["Smart Pets"], ["crew"])
    game.rules.check_invariants(game.state)


@pytest.mark.parametrize(
    ("colonist", "cost"), [("Malcolm", "16 steps"), ("Frankenstein", "no fuel")]
)
def test_the_navigators_give_a_free_pivot(colonist, cost):
    game = colony_game()
    board = game.rules.board
    # The last such corner is far out, where no way round is cheaper.
    *_, (start, corner, end) = (
        (board[back.end], space, board[on.end])
        for space in board.spaces.values()
        for back in board.ways_out(space.id)
        for on in board.ways_out(space.id)
        if back.start_line != on.start_line
        if {board[back.end].kind, board[on.end].kind} == {Kind.HOHMANN}
    )
    game.rocket(game.ada, start.id, ["crew", colonist], tanks=8)
    reply = game.ada.do(f"move rocket to {end.name} via {corner.name} in 1 year")
    assert f"for {cost}" in reply.text


@covers("calypso-2-seed-sail", "wet-nano-seed-sail")
@pytest.mark.parametrize("sail", ["Calypso", "Wet-Nano"])
def test_a_seed_sail_enters_an_aerobrake_only_by_a_felony_and_is_lost_there(sail):
    game = colony_game()
    board = game.rules.board
    brake = next(
        s for s in board.spaces.values() if s.hazard is Hazard.AEROBRAKE and s.zone == "Mars"
    )
    start = next(s for s in board.neighbours(brake.id) if board.link(s, brake.id))
    game.rocket(game.ada, start, ["crew", sail], tanks=4)
    order = f"move rocket to {brake.name} using crew in 1 year and pay"

    assert game.ada.send(order).refused_by == "ref Q2.11.5"
    game.politics("Anarchy West")
    game.ada.do(order)
    assert game.cards(game.ada) == ["crew"]
    assert game.public.decks["colonist"].under == ["calypso-2-seed-sail"]


@covers("babbage-halbonauts")
@pytest.mark.parametrize(
    ("flare", "left"), [(5, ["Babbage Halbonauts"]), (4, ["Babbage Halbonauts", "Squid Turing"])]
)
def test_the_halbonauts_harden_their_stack_and_themselves(flare, left):
    game = colony_game()
    venus = next(s for s in game.rules.board.spaces.values() if s.zone == "Venus" and not s.site)
    game.stack(game.ada, "outpost", venus.id, ["Babbage Halbonauts", "Squid Turing"])
    game.event("solar flare", flare=flare)
    assert game.cards(game.ada, "outpost-1") == left


@covers("utility-fog-halbonaut")
@pytest.mark.parametrize("colonist", ["Utility Fog", "Smart Pets"])
def test_the_fog_makes_an_electric_generator_pulsed(colonist):
    game = colony_game()
    faces = game.rules.components.faces.values()
    robonaut = next(f for f in faces if f.deck == "robonaut" and f.requires == (("pulsed",),))
    cards = [robonaut.name, "Dusty Plasma MHD", "heavy Pulsating Heat Pipe", colonist]
    game.stack(game.ada, "outpost", "Ceres", cards)
    assert game.ada.send(f"prospect with {robonaut.name}").accepted == (colonist == "Utility Fog")

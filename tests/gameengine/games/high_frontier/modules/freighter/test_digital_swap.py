import pytest

from tests.support.crafts import Yard

pytestmark = pytest.mark.rule("N1")


def carrying(*cards, hand=(), card="Fission GCR"):
    game = Yard("freighter")
    game.stage(game.ada, hand=hand)
    game.freighter("Hub", card, *cards)
    return game


def test_the_rulebooks_example():
    game = carrying("Flux-Pinned Superthermal", hand=["Electrophoretic Sandworm"])
    game.ada.do("swap Flux-Pinned for Electrophoretic Sandworm\nmove freighter to Near")
    assert game.cards(game.ada, "freighter") == ["Fission GCR", "Electrophoretic Sandworm"]
    assert game.hand(game.ada) == ["crew", "Ti / K Heat Pipe"]
    assert game.is_sound()


def test_a_white_card_becomes_its_own_black_side_but_only_once_a_turn():
    game = Yard("freighter,colonist")
    game.stage(game.ada, hand=["Magnetic Nozzle"])
    game.freighter("Hub", "Fission GCR", "Mass Driver", "Smart Pets")
    game.ada.do("swap Mass Driver for MPD T-wave")
    assert game.cards(game.ada, "freighter") == ["Fission GCR", "Smart Pets", "MPD T-wave"]
    assert game.ada.send("swap MPD T-wave for Magnetic Nozzle").refused_by == "ref I12"
    game.next_turn(game.ada)
    game.ada.do("swap MPD T-wave for Magnetic Nozzle")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("swap Flux-Pinned for Impact Mold Sinter", "has mass 3, and you give only 1"),
        ("swap Hall Effect for Magnetic Nozzle", "only cards with the letter M"),
        ("swap Flux-Pinned for Ion Drive", "is not in your hand"),
        ("swap Fission GCR for Magnetic Nozzle", "cannot be taken out of the freighter"),
        ("swap Mass Driver for Magnetic Nozzle", "no freighter or mobile factory at Near"),
    ],
)
def test_what_is_refused(order, reason):
    game = carrying("Flux-Pinned", "Hall Effect", hand=["Impact Mold Sinter", "Magnetic Nozzle"])
    game.stack(game.ada, "outpost", "Near", ["Mass Driver"])
    assert reason in game.ada.send(order).text


def test_the_beam_rider_allows_none():
    game = carrying("Mass Driver", card="HIIPER")
    assert "allows no digital swap" in game.ada.send("swap Mass Driver for MPD T-wave").text


@pytest.mark.rule("ref I12.4")
@pytest.mark.parametrize(
    ("product", "left"),
    [("Carbonyl Volatilization", ["Ti / K Heat Pipe"]), ("Impact Mold Sinter", [])],
)
def test_a_heavy_radiator_gives_no_more_of_itself_than_is_needed(product, left):
    game = carrying("heavy Ti / K Heat Pipe", hand=[product])
    game.ada.do(f"swap Ti / K Heat Pipe for {product}")
    assert game.cards(game.ada, "freighter") == ["Fission GCR", *left, product]
    assert game.is_sound()


@pytest.mark.rule("D2")
def test_a_mobile_factory_swaps_the_cards_of_a_rocket_beside_it():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Deimos"])
    game.freighter("Far", "Fission GCR")
    game.rocket(game.ada, "Deimos", ["crew", "Mass Driver"])
    game.ada.do("swap Mass Driver for MPD T-wave")
    assert game.player(game.ada).stacks["rocket"].dry == 2

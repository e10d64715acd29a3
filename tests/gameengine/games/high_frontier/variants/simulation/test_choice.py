import random

import pytest

from gameengine.core.bots import random_order
from gameengine.core.options import OptionError
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.variants.simulation.choice import SIMULATION
from tests.support.flight import seeds
from tests.support.high_frontier import Colonization

ROUNDS = 4
ROCKETS = (
    ["Ion Drive", "Granular Rainbow", "Nanobot"],
    ["Cermet NERVA", "Pebble Bed", "Electrophoretic"],
    ["Spheromak", "Dusty Plasma MHD", "Hula-Hoop", "Tin Droplet"],
    ["Photon Kite", "Lorentz"],
)
SITES = ("Luna: Shackleton", "Luna: Aristarchus", "Ceres", "Eros")


@pytest.mark.rule("X")
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "basic", "simulation": "oceans"}, "needs game=colonization"),
        ({"simulation": "open-cycle"}, "needs the support module .* modules=support\\."),
        ({"simulation": "all", "modules": "support"}, "Try modules=support,bernal"),
        ({"simulation": "ground-start", "variant": "alien-invasion"}, "alien-invasion"),
        ({"simulation": "warp"}, "takes all, none, ground-start"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        GAME.ruleset(3, {"game": "colonization", **options})


@pytest.mark.rule("X")
@pytest.mark.parametrize("name", [*SIMULATION.option.choices])
def test_random_games_stay_whole(name):
    """They start with rockets and factories, which random orders would take ages to build."""
    for seed in seeds(1):
        rng = random.Random(f"{name} {seed}")
        game = Colonization("all", options={"simulation": name})
        game.public.busted = []
        for chair, cards, site in zip(
            game.chairs, rng.sample(ROCKETS, 2), rng.sample(SITES, 2), strict=True
        ):
            game.stage(chair, water=30, factories=[site])
            grade = "isotope" if "Spheromak" in cards else "water"
            game.rocket(chair, rng.choice([site, "LEO"]), cards, tanks=6, grade=grade)
        while game.state.progress.round <= ROUNDS and (pending := game.match.pending()):
            seat = pending[0].seat
            game.match.apply(seat, random_order(game.match.view(seat), rng))
            game.rules.check_invariants(game.state)
        assert game.ada.report()

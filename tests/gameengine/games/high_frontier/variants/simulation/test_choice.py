import random

import pytest

from gameengine.core.bots import random_order
from gameengine.core.options import OptionError
from gameengine.games.high_frontier import GAME
from tests.support.flight import seeds
from tests.support.high_frontier import Colonization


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
@pytest.mark.parametrize("name", ["all", "all,-ground-start"])
def test_random_orders_keep_the_game_whole(name):
    for seed in seeds(1):
        game, rng = Colonization("all", options={"simulation": name}), random.Random(seed)
        game.stage(game.ada, water=30, factories=["Uranus Aerostat"])
        for _ in range(30):
            seat = game.match.pending()[0].seat
            game.match.apply(seat, random_order(game.match.view(seat), rng))
            game.rules.check_invariants(game.state)
        assert game.state.progress.round > 1

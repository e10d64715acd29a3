"""Forms come from the engine's choices, so every game and variant can be played by clicking."""

import random

import pytest

from gameengine.core.game import installed_games
from gameengine.core.setups import covering_setups
from tests.support.pages import Tab, signed_in
from tests.support.site import ADA

CLICKS = 4


def setups():
    for game in installed_games().values():
        for players, options in covering_setups(game):
            name = " ".join([game.id, *map("=".join, options.items())])
            yield pytest.param(game.id, players, options, id=name)


@pytest.mark.parametrize(("kind", "players", "options"), list(setups()))
def test_what_the_page_offers_is_applied(site, quick_pages, no_pictures, kind, players, options):
    game = site.start(ADA, *["bot"] * (players - 1), kind=kind, **options)
    tab, rng = Tab(signed_in(ADA), game), random.Random(0)

    for _ in range(CLICKS):
        if offered := tab.buttons("add"):
            tab.press(add=rng.choice(offered))
        elif groups := tab.buttons("narrow"):
            tab.press(narrow=rng.choice(groups))
    tab.send()

    assert game.submissions.get().outcome == "applied"
    assert tab.client.get(f"/reference/{kind}/?game={game.pk}").status_code == 200

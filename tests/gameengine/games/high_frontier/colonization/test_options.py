"""Choosing the game and its modules, and what is set up."""

import pytest

from gameengine.core.options import OptionError
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.modules.choice import MODULES
from tests.support.high_frontier import Colonization


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("none", "none"),
        ("All, -Endgame", "support,freighter,bernal,colonist,gw-thruster,combat"),
        ("combat,support", "support,combat"),
        ("settlement,gw_thruster,-bernal", "support,colonist,gw-thruster"),
    ],
)
def test_a_list_of_modules_has_one_spelling(typed, value):
    assert MODULES.read(typed) == value == MODULES.read(value)


@pytest.mark.rule("K7")
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "colonization", "modules": "all,-support"}, "needs the support module"),
        ({"game": "colonization", "modules": "support,bernal,endgame"}, "only futures end"),
        ({"game": "colonization", "modules": "suport"}, "takes all, none, starter"),
        ({"game": "colonization", "modules": "-combat"}, "modules=all,-combat"),
        ({"modules": "all"}, "needs game=colonization"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        GAME.ruleset(3, options)


@pytest.mark.rule("K7", "L")
@pytest.mark.parametrize(("modules", "decks"), [("none", 3), ("starter", 6), ("all", 9)])
def test_modules_bring_their_decks_and_the_quick_start_pays_for_each(modules, decks):
    game = Colonization(modules, options={"quick-start": "on"})
    assert (len(game.public.decks), game.water(game.ada)) == (decks, decks)


@pytest.mark.rule("L")
def test_the_moon_treaty_bars_prospecting_and_revival():
    game = Colonization()
    game.rocket(game.ada, "Luna: Shackleton", ["Nanobot", "Termite Nest"])
    assert "is busted" in game.ada.send("prospect").text
    assert not game.ada.send("revive").accepted
    assert len(game.public.busted) == 2


@pytest.mark.rule("L", "M")
def test_the_sunspot_disk_waits_for_the_idea_turns():
    game = Colonization(options={"quick-start": "on"})
    game.ada.do("idea thruster\nend")
    assert "event" not in game.ben.do("idea robonaut\nend").text
    game.ada.do("income\nend")
    assert "inspiration" in game.ben.do("end").text


@pytest.mark.rule("M", "K1")
def test_a_raygun_reaches_a_synodic_comet_only_in_its_season():
    game = Colonization()
    sites, board = game.rules.components.sites, game.rules.board
    comet = next(s for s in sites.values() if s.synodic == "red" and s.hydration >= 2)
    near = next(space for space in sorted(board.adjacent(comet.id)) if space not in sites)
    game.stack(game.ada, "outpost", near, ["Fissile Aerosol Laser"])
    assert not game.ada.send(f"prospect {comet.name}").accepted
    game.sunspot(8)
    assert game.ada.send(f"prospect {comet.name}").accepted

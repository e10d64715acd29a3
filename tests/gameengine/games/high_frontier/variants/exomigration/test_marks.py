import pytest

from gameengine.drawing.scene import Label
from gameengine.games.high_frontier.maps.plugs import MARKS
from gameengine.games.high_frontier.variants.exomigration.state import Feature
from tests.support.exomigration import Exomigration

TITAN = "Titan: Kraken Mare"


def marks_at(game, site):
    marks = MARKS.value(game.ada.view(), 0, [])
    return [(mark.sign.name, mark.note) for mark in marks if mark.space == game.space(site)]


@pytest.mark.rule("W10")
def test_the_maps_show_the_tokens_that_are_left():
    game = Exomigration("exploration-tokens")
    assert marks_at(game, TITAN) == [("exploration token", "")]
    assert marks_at(game, "Pluto") == [("exploration token", ""), ("two tokens", "")]
    assert not marks_at(game, "Vesta")
    game.outpost(game.ada, TITAN, "crew")
    game.ada.do("search for life")
    assert not marks_at(game, TITAN)
    assert not marks_at(Exomigration("double-glories"), "Pluto")


@pytest.mark.rule("W7")
def test_the_maps_show_a_changed_site_while_the_change_holds():
    game, site = Exomigration("double-glories,exploration-tokens"), "Mars: North Pole"
    game.public.exomigration.features.append(Feature(0, game.space(site), "an astrobiology site"))
    game.rocket(game.ada, site, ["Hall Effect"])
    overview, close_up = (
        {shape.text for shape in picture.scene.shapes if isinstance(shape, Label)}
        for picture in game.rules.pictures(game.ada.view(), game.table.names)
    )
    assert {"changed by a glory", "exploration token"} <= overview & close_up
    assert "astrobiology" in close_up

    game.stage(game.ben, claims=[site])
    assert not marks_at(game, site)

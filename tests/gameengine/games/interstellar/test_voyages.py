"""Small forms of the measurements in docs/interstellar.md."""

from benchmarks.interstellar_voyages import fly
from gameengine.core.seats import Names
from gameengine.drawing.fonts import text_width
from gameengine.drawing.scene import Label
from gameengine.games.interstellar import GAME
from gameengine.games.interstellar.components import COMPONENTS
from tests.support.interstellar import GRAY, RED, WHITE, Scenario


def test_random_games_finish_at_the_uneven_tables():
    assert fly(range(2), [4, 5], at_random=True).endings.total() == 2


def test_a_lone_bot_can_win_in_two_waits_a_dozyear():
    tally = fly(range(3), [1], at_random=False)
    assert tally.outcomes["victory"]
    assert max(tally.waits) == 2


def test_a_crowded_position_keeps_its_words_inside_the_pictures():
    game = Scenario(3).underway("barnard", 8, speed=4).nuggets("xox", "bow", RED, flipped=1)
    game.skinny("jars", shields=[GRAY, RED, WHITE]).wake("hanno", 8).give(RED, "cosm", "creche")
    game.ship.goo = {"engine": 0, "jars": 0}
    names = Names.of(["A very long name that will not fit anywhere at all", "本", "Cleo"])

    for picture in game.rules.pictures(game.ben.view(), names):
        scene = picture.scene
        shapes = [*scene.shapes, *(scene.backdrop.shapes() if scene.backdrop else ())]
        for label in (shape for shape in shapes if isinstance(shape, Label)):
            width = text_width(label.text, label.size, label.bold)
            left = label.x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
            assert 0 <= left <= scene.width - width, label
            assert 0 < label.y < scene.height, label


def test_the_reference_pages_say_what_is_stand_in():
    pages = {page.name: page for page in GAME.reference({COMPONENTS.name: COMPONENTS.standard()})}
    row = next(row for row in pages["workcells"].rows if row[0] == "Nanofacturing")
    assert row[2] == "slenderize any Blueprint"
    assert row[-1].startswith("stand-in")
    assert all(len(row) == len(page.columns) for page in pages.values() for row in page.rows)

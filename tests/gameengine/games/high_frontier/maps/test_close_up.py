import io
import math
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Polygon, Polyline, Scene
from gameengine.games.high_frontier.board.model import Flyby, Hazard, Kind, Space
from gameengine.games.high_frontier.maps import framing, style, symbols
from gameengine.games.high_frontier.maps.close_up import close_up
from gameengine.games.high_frontier.maps.overlay import situation_of
from gameengine.games.high_frontier.maps.query import places
from gameengine.games.high_frontier.maps.sheet import sheet_of
from tests.support.maps import assert_legible, box_of, crowded_game, labels, letters


@pytest.fixture(scope="module", params=[False, True], ids=["standard", "printed"])
def game(request):
    return crowded_game(printed=request.param)


@pytest.fixture(scope="module")
def viewports(game):
    board = game.rules.board
    around = [framing.around(board, (space,)) for space in list(board.spaces)[::36]]
    regions = [place.spaces for place in places(board).values() if place.name in board.regions]
    return {
        framing.around(board, ("leo",)),
        *around,
        *(part for spaces in regions[::3] for part in framing.covering(board, spaces)),
    }


def test_every_close_up_names_each_space_beside_it_and_covers_nothing(game, viewports):
    board, components = game.rules.board, game.rules.components
    situation = situation_of(game.ada.view(), game.table.names.shown)
    for viewport in viewports:
        sheet = sheet_of(board, components, viewport)
        names = [label for label in labels(sheet.names) if label.fill != style.FAINT_INK]
        shown = [space for space in board.spaces.values() if viewport.shown.holds(space.point)]
        written = Counter(word for label in names for word in label.text.split())
        assert written == Counter(word for space in shown for word in space.name.split())
        for space in shown:
            centre = viewport.pixel(space.point)
            own = [box_of(label) for label in names if space.name.startswith(label.text)]
            assert min(math.dist(box.nearest(centre), centre) for box in own) < 190, space.name

        scene = close_up(board, components, viewport, situation, ("Title", "Zone"))
        assert_legible(scene)
        for box in map(box_of, [*names, *letters(scene)]):
            for centre, radius in sheet.discs.values():
                assert math.dist(box.nearest(centre), centre) > radius * 0.8
        for (one, radius), (other, other_radius) in combinations(sheet.discs.values(), 2):
            assert math.dist(one, other) > radius + other_radius


def test_a_close_up_shows_its_space_well_inside_and_serves_its_neighbours_too(game):
    board = game.rules.board
    viewports = {
        space: framing.around(board, (space.id,)) for space in list(board.spaces.values())[::2]
    }
    for space, viewport in viewports.items():
        assert viewport.window.grown(-50).holds(viewport.pixel(space.point)), space.name
    assert len(set(viewports.values())) < len(viewports)


def test_a_site_shows_its_size_type_and_water(game):
    ceres = game.rules.components.sites["ceres"]
    shapes = symbols.symbol(game.rules.board["ceres"], (0, 0), ceres)
    drops = [shape for shape in shapes if isinstance(shape, Polygon) and shape.fill == style.WATER]
    assert [label.text for label in labels(shapes)] == [f"{ceres.size}{ceres.spectral}"]
    assert len(drops) == ceres.hydration > 0


def in_one_colour(shapes, size=80):
    png = to_png(Scene(size, size, style.PAPER, tuple(shapes)))
    brightest = [
        max(pixel) for pixel in Image.open(io.BytesIO(png)).convert("RGB").get_flattened_data()
    ]
    return {n for n, value in enumerate(brightest) if value > 100}


def test_each_kind_of_space_has_a_shape_of_its_own():
    plain = Space("x", "X", Kind.LAGRANGE, 0, 0, "Earth")
    spaces = [
        *(replace(plain, kind=kind) for kind in Kind),
        *(replace(plain, hazard=hazard) for hazard in Hazard),
        replace(plain, kind=Kind.BURN, hazard=Hazard.CRASH),
        replace(plain, flyby=Flyby.PLANET, boost=2),
    ]
    inked = {space: in_one_colour(symbols.symbol(space, (40, 40), None)) for space in spaces}
    for one, other in combinations(spaces, 2):
        assert len(inked[one] ^ inked[other]) > 100, (one, other)


def test_a_route_that_passes_under_another_is_cut():
    under, over = ((0, 40), (80, 40)), ((40, 0), (40, 80))
    inked = in_one_colour([*symbols.route(under), *symbols.route(over)])
    assert [40 * 80 + x in inked for x in (20, 35, 40, 44, 60)] == [True, False, True, False, True]


def test_a_one_way_path_has_an_arrow_that_points_along_it():
    *_, dashes, arrow = symbols.route(((100, 0), (0, 0)), one_way=True)
    assert isinstance(dashes, Polyline)
    assert dashes.dash
    tip, *wings = arrow.points
    assert all(tip[0] < wing[0] for wing in wings)


def test_the_key_explains_what_is_shown_and_no_more(game):
    board, components = game.rules.board, game.rules.components
    sheet = sheet_of(board, components, framing.around(board, ("leo",)))
    explained = {entry.text for entry in sheet.key}
    assert {"burn", "Lagrange", "radiation belt", "aerobrake hazard", "one way"} <= explained
    assert "exit" not in explained

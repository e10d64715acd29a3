import math
from collections import Counter
from itertools import combinations

import pytest

from gameengine.core.seats import Names
from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Circle, Polyline, Target
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.flight.frames import Leg, Moving, Trip, Waypoint
from gameengine.games.high_frontier.maps import framing, pictures, style
from gameengine.games.high_frontier.maps.geometry import towards
from gameengine.games.high_frontier.maps.journeys import journeys_of
from gameengine.games.high_frontier.maps.overview import overview, whole
from gameengine.games.high_frontier.maps.pieces import pieces_of
from gameengine.games.high_frontier.maps.sheet import sheet_of
from tests.support.boards import tiny_board
from tests.support.high_frontier import Colonization, Frontier
from tests.support.maps import all_shapes, assert_legible, crowded_game, labels, letters, plan, put

OUTPOSTS = ("outpost 1", "outpost 2")
LONG_NAMES = Names.of(["W" * 60, "李雷", "Zoë 🚀", "Bartholomew Featherstonehaugh", "M" * 60])


@pytest.fixture(scope="module", params=[False, True], ids=["standard", "printed"])
def crowded(request):
    return crowded_game(printed=request.param)


def seen_by(chair):
    return pictures(chair.view(), chair.play.table.names)


def texts(picture):
    return [label.text for label in labels(picture.scene.shapes)]


def test_the_overview_has_every_piece_on_a_line_to_its_place(crowded):
    scene = seen_by(crowded.ada)[0].scene
    # Four stacks, nine claims, and one in the key.
    assert Counter(label.text for label in letters(scene)) == dict.fromkeys("WOGRP", 14)
    for one, other in combinations(letters(scene), 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) > 35

    viewport = whole(crowded.rules.board)
    lines = {s.points for s in scene.shapes if isinstance(s, Polyline)}
    for piece in pieces_of(crowded.ada.view()):
        x, y = at = viewport.pixel(crowded.rules.board[piece.space].point)
        if piece.look.name == "busted":
            assert ((x - 8, y - 8), (x + 8, y + 8)) in lines
        else:
            ends = [line[-1] for line in lines if math.dist(line[0], at) <= 24]
            own = [(s.x, s.y) for s in letters(scene) if s.text == piece.colour[0].upper()]
            assert min(math.dist(end, letter) for end in ends for letter in own) < 180, piece


def test_the_line_to_a_rack_passes_no_other_space():
    game = crowded_game(printed=False)
    board, near = game.rules.board, seen_by(game.ben)[1].scene
    discs = sheet_of(board, game.rules.components, framing.around(board, ("leo",))).discs
    leaders = [s for s in near.shapes if isinstance(s, Polyline) and s.stroke == style.SOFT_INK]
    leaders = [line.points for line in leaders if line.width == 3]
    assert len(leaders) == 2, "the rockets in LEO, and the freighters in HEO"
    for start, end in leaders:
        for step in range(5, round(math.dist(start, end))):
            point = towards(start, end, step)
            assert all(math.dist(point, centre) > radius for centre, radius in discs.values())


def test_only_the_readers_stacks_can_be_tapped(crowded):
    for picture in seen_by(crowded.ada):
        words = [s.words for s in picture.scene.shapes if isinstance(s, Target)]
        assert len(words) == len(set(words))
        assert {"rocket", "freighter"} <= set(words) <= {"rocket", "freighter", *OUTPOSTS}


def test_the_overview_names_the_zones_and_the_planets(crowded):
    written = " | ".join(texts(seen_by(crowded.ada)[0])).replace(" | zone", " zone").split(" | ")
    assert {*ZONES, *(f"{zone} zone" for zone in ZONES), "Sol"} <= set(written)


@pytest.mark.parametrize("seat", [0, 4, None])
def test_the_busiest_pictures_are_legible_and_small(crowded, seat):
    for picture in pictures(crowded.match.view(seat), LONG_NAMES):
        assert_legible(picture.scene)
        assert len(to_png(picture.scene)) < 150_000


def test_the_close_up_has_the_rockets_of_all_who_are_there(crowded):
    near = seen_by(crowded.ben)[1]
    assert near.description == "Your rocket at LEO, Earth zone"
    # A rocket in LEO, a freighter in HEO, and one in the key.
    counts = Counter(label.text for label in letters(near.scene))
    assert all(counts[letter] >= 3 for letter in "WOGRP")
    assert {"Ada", "Ben (you)"} <= set(texts(near))


def test_a_trip_that_leaves_the_close_up_is_signposted_and_whole_on_the_overview(crowded):
    far, near = seen_by(crowded.ada)
    assert near.description == "Your rocket at LEO, Earth zone, 3 moves from Ceres"
    assert "to Ceres" in texts(near)
    assert {"1", "2", "3"} <= set(texts(far))
    viewport, board = whole(crowded.rules.board), crowded.rules.board
    lines = [s for s in far.scene.shapes if isinstance(s, Polyline) and s.stroke == style.PLANNED]
    ends = [line.points[-1] for line in lines]
    for leg in crowded.player(crowded.ada).log.trips["rocket"].legs:
        for space in leg.path[1:]:
            assert min(math.dist(viewport.pixel(board[space].point), end) for end in ends) < 1


def test_a_move_that_is_flown_becomes_the_last_route():
    game = Frontier()
    game.rocket(game.ada, "LEO", ["crew", "Hall Effect"], tanks=3)
    assert "last move" not in texts(seen_by(game.ada)[1])
    game.ada.do("move rocket to HEO")
    near = seen_by(game.ada)[1]
    assert near.description.startswith("Your rocket at HEO")
    flown = [s for s in near.scene.shapes if isinstance(s, Polyline) and s.stroke == style.FLOWN]
    assert len(flown) == 2, "one link, and the sample in the key"


def test_a_move_that_waits_at_a_hazard_is_part_flown_and_part_planned():
    game = Frontier()
    put(game, game.ada, "rocket", "HEO")
    game.player(game.ada).log.trips["rocket"] = Trip([Leg(("b", "c"))])
    leg, ahead = Leg(("leo", "heo", "a", "b")), [Waypoint("a"), Waypoint("b")]
    game.public.frames.append(Moving(0, "rocket", leg, 3, ahead))
    [journey] = journeys_of(game.ada.view())
    assert journey.flown == ("leo", "heo")
    assert (journey.planned, journey.halts) == (("heo", "a", "b", "c"), ("b", "c"))


def test_the_routes_of_a_rocket_that_is_gone_are_not_drawn_for_the_next():
    game = Frontier()
    put(game, game.ada, "rocket", "HEO")
    plan(game, game.ada, "Ceres", 2)
    game.player(game.ada).log.last_routes["rocket"] = ("leo", "heo")
    put(game, game.ada, "rocket", "LEO")
    assert journeys_of(game.ada.view()) == ()


def test_without_a_rocket_the_close_up_is_of_the_next_stack_or_of_leo():
    game = Frontier()
    game.stack(game.ada, "leo", "LEO", ["crew"])
    assert seen_by(game.ada)[1].description == "Around LEO, Earth zone"
    put(game, game.ada, "outpost-1", "Vesta")
    assert seen_by(game.ada)[1].description == "Your outpost 1 at Vesta, Ceres zone"
    put(game, game.ada, "freighter", "Deimos")
    near = seen_by(game.ada)[1]
    assert near.description == "Your freighter at Deimos, Mars zone"
    assert [s for s in near.scene.shapes if isinstance(s, Circle) and s.stroke == style.SUN]


def test_a_spectator_gets_the_overview():
    game = Frontier()
    assert [p.name for p in pictures(game.match.view(None), game.table.names)] == ["overview"]


def test_equal_views_give_equal_pictures():
    first = seen_by(Frontier().ada)
    overview.cache_clear()
    game = Frontier()
    assert seen_by(game.ada) == first
    game.stage(game.ben, claims=["Ceres"])
    assert seen_by(game.ada) != first


def test_a_board_without_landmarks_or_regions_is_drawn_too():
    game = Frontier()
    game.rules.board = tiny_board("Ceres = site zone=Ceres\nLEO - X - Ceres")
    for picture in seen_by(game.ada):
        assert_legible(picture.scene)
    assert {"LEO", "X", "Ceres"} <= set(texts(seen_by(game.ada)[1]))


def test_every_colour_of_a_game_with_all_modules_is_in_the_palette():
    game = Colonization("all", players=5)
    game.stage(game.ada, claims=["Ceres"], factories=["Vesta"], colonies=["Eros"])
    game.stack(game.ada, "freighter", "HEO", ["Fission GCR"])
    game.ada.do("income")
    for picture in game.rules.pictures(game.ada.view(), game.table.names):
        assert_legible(picture.scene)
        parts = ("fill", "stroke", "halo")
        paints = {getattr(shape, part, "") for shape in all_shapes(picture.scene) for part in parts}
        assert paints <= {"", style.PAPER, *style.INKS}

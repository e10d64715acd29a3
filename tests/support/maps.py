"""Reads High Frontier's pictures, and stages a crowded game for them."""

from itertools import combinations

from gameengine.drawing.fonts import text_width
from gameengine.drawing.scene import Label
from gameengine.games.high_frontier.board.routes import fewest_burns
from gameengine.games.high_frontier.flight.frames import Leg, Trip
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import Rect
from gameengine.games.high_frontier.state import Stack
from tests.support.high_frontier import Frontier

_SHARE_LEFT_OF_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def all_shapes(scene):
    return [*scene.backdrop.shapes(), *scene.shapes]


def labels(shapes):
    return [shape for shape in shapes if isinstance(shape, Label) and shape.text]


def box_of(label):
    width = text_width(label.text, label.size, label.bold)
    left = label.x - width * _SHARE_LEFT_OF_ANCHOR[label.anchor]
    return Rect(left, label.y - label.size / 2, left + width, label.y + label.size / 2)


def assert_legible(scene):
    """All text is large enough for a phone, inside the picture, and clear of other text."""
    found = [(label, box_of(label)) for label in labels(all_shapes(scene))]
    page = Rect(0, 0, scene.width, scene.height)
    for label, box in found:
        assert label.size / scene.width >= 26 / 1080, label
        assert page.holds(box[:2]), label
        assert page.holds(box[2:]), label
    assert not [
        (a.text, b.text) for (a, one), (b, other) in combinations(found, 2) if one.meets(other)
    ]


def letters(scene):
    """The letter of each piece, those in the key included."""
    found = labels(scene.shapes)
    return [label for label in found if label.fill == style.PAPER and len(label.text) == 1]


def put(game, chair, kind, space):
    game.player(chair).stacks[kind] = Stack(kind, chair.seat, game.space(space))


def plan(game, chair, destination, years):
    """Gives the rocket a trip along the route with the fewest burns, whatever its fuel."""
    start = game.player(chair).stacks["rocket"].space
    path = tuple(fewest_burns(game.rules.board, start)[game.space(destination)].path)
    ends = [round(n * (len(path) - 1) / years) for n in range(years + 1)]
    legs = [Leg(path[ends[n] : ends[n + 1] + 1]) for n in range(years)]
    game.player(chair).log.trips["rocket"] = Trip(legs)
    return legs


def crowded_game(printed):
    """Five players with all nine claims each, on the sites nearest to LEO, and every stack."""
    game = Frontier(5, printed=printed)
    routes = fewest_burns(game.rules.board, "leo")
    sites = sorted((s.id for s in game.rules.board.sites), key=lambda s: (routes[s].burns, s))
    for chair in game.chairs:
        own = sites[chair.seat : 45 : 5]
        game.stage(chair, colonies=own[:2], factories=own[2:4], claims=own[4:])
        stacks = {"rocket": "leo", "freighter": "heo", "outpost-1": own[0], "outpost-2": own[1]}
        for kind, space in stacks.items():
            put(game, chair, kind, space)
    game.public.busted += sites[45:55]
    plan(game, game.ada, "Ceres", 3)
    return game

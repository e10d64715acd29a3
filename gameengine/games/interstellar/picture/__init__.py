"""Two pictures: the voyage with its dangers, and the ship with its crew."""

from gameengine.core.seats import Names
from gameengine.drawing.scene import Backdrop, Picture, Scene, Shape
from gameengine.games.interstellar import forecast
from gameengine.games.interstellar.picture import bridge, chart, hexagon, hull
from gameengine.games.interstellar.picture.pieces import SPACE, WIDTH
from gameengine.games.interstellar.state import GameView

_VOYAGE = "The voyage: speed, Fuel, the course, the dangers of this Dozyear and the star map"
_SHIP = "The ship's Blueprints, the Political Hexagon and the six Playmats"


def pictures(view: GameView, names: Names) -> list[Picture]:
    shapes = (
        *hull.ship(view),
        *hexagon.playmats(view, names, hull.HEIGHT),
        *hexagon.politics(view, hull.HEIGHT),
    )
    ship = Scene(WIDTH, hull.HEIGHT + hexagon.HEIGHT, SPACE, shapes)
    return [Picture("voyage", _VOYAGE, _voyage(view)), Picture("ship", _SHIP, ship)]


def _voyage(view: GameView) -> Scene:
    parts = view.rules.components
    shapes: list[Shape] = [*bridge.gauges(view)]
    top = bridge.GAUGES
    if not view.public.ending:
        shapes += bridge.strip(view, top)
        top += bridge.STRIP
    if headlines := [danger.headline for danger in forecast.dangers(view)]:
        shapes += bridge.dangers(headlines, top)
        top += bridge.DANGER_LINE * len(headlines) + 34
    shapes += chart.moving_parts(view, top)
    backdrop = Backdrop(("interstellar", parts.digest, top), lambda: [*chart.backdrop(parts, top)])
    return Scene(WIDTH, top + chart.HEIGHT, SPACE, tuple(shapes), backdrop)

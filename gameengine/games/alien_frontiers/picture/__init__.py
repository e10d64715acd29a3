"""The picture of the board."""

from gameengine.core.seats import Names
from gameengine.drawing.fonts import drawable
from gameengine.drawing.scene import Label, Picture, Scene
from gameengine.games.alien_frontiers.rules import planet
from gameengine.games.alien_frontiers.state import GameView


def board_picture(view: GameView, names: Names) -> Picture:
    labels = [
        Label(40, 50 + 60 * seat, f"{drawable(names.shown[seat], '?')}: {score}", 40, "#ffffff")
        for seat, score in enumerate(planet.scores(view))
    ]
    return Picture("board", "The scores", Scene(1080, 300, "#0b1020", tuple(labels)))

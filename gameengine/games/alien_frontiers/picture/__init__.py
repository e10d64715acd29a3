"""The picture of the board: the players, the planet and the facilities, from top to bottom."""

from functools import partial

from gameengine.core.seats import Names
from gameengine.core.state import snapshot_of
from gameengine.drawing.scene import Backdrop, LazyPicture, Picture, Scene, Shape
from gameengine.games.alien_frontiers.picture import annex, globe, orbit, scoreboard
from gameengine.games.alien_frontiers.picture.pieces import INKS, SPACE, WIDTH
from gameengine.games.alien_frontiers.state import GameView

_INKS = (*INKS, *globe.INKS, *orbit.INKS, *annex.INKS)
_DESCRIPTION = "The board: scores, the planet with its colonies, and the ships at each facility"


def board_picture(view: GameView, names: Names) -> Picture:
    return LazyPicture("board", _DESCRIPTION, partial(_scene, snapshot_of(view), names))


def _scene(view: GameView, names: Names) -> Scene:
    players = view.progress.players
    docks = view.rules.components.docks
    globe_top = scoreboard.height(players)
    orbit_top = globe_top + globe.HEIGHT

    def fixed() -> list[Shape]:
        return [
            *globe.backdrop(globe_top),
            *scoreboard.backdrop(players),
            *orbit.backdrop(orbit_top, players, docks),
        ]

    bottom = orbit_top + orbit.height(players)
    more, more_height = annex.draw(view, bottom)
    shapes = (
        *more,
        *scoreboard.pieces(view, names),
        *globe.pieces(view, globe_top),
        *orbit.pieces(view, orbit_top),
    )
    backdrop = Backdrop(("alien-frontiers", players, tuple(docks.items())), fixed, inks=_INKS)
    return Scene(WIDTH, round(bottom + more_height), SPACE, shapes, backdrop)

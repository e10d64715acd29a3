"""On the maps: the sites that a reward has changed (W7), and the exploration tokens left (W10).

In a close-up they sit on corners of a site's hexagon that its star and a goal's badge leave free.
"""

from functools import partial

from gameengine.drawing.scene import Circle, Point, Polygon, Shape
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps import style
from gameengine.games.high_frontier.maps.geometry import shifted
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark, Sign, mirrored
from gameengine.games.high_frontier.variants.exomigration.features import in_brief, is_in_force
from gameengine.games.high_frontier.variants.exomigration.points import GLORIES, TOKENS
from gameengine.games.high_frontier.variants.exomigration.tokens import tokens_left

_PLUS = mirrored((5, -14), (5, -5), (14, -5), (14, 5), (5, 5), (5, 14))
_DISK, _DOT = 11, 7


def _plus(centre: Point, radius: float) -> list[Shape]:
    return [Polygon(shifted(centre, _PLUS), style.FLYBY, style.PAPER, 3)]


def _plus_on_a_corner(centre: Point, radius: float) -> list[Shape]:
    return _plus((centre[0] - 0.8 * radius, centre[1] - 0.6 * radius), radius)


def _disks(number: int, centre: Point, radius: float) -> list[Shape]:
    x, y = centre[0] + 1.3 * radius - 14, centre[1] + 0.9 * radius - 12
    return [Circle(x - 15 * n, y + 9 * n, _DISK, style.CRASH, style.INK, 3) for n in range(number)]


def _dot(centre: Point, radius: float) -> list[Shape]:
    return [Circle(*centre, _DOT, style.CRASH, style.INK, 2)]


_CHANGED = Sign("changed by a glory", _plus_on_a_corner, _plus)
_TOKEN = Sign("exploration token", partial(_disks, 1), _dot)
_SECOND_TOKEN = Sign("two tokens", partial(_disks, 2))


@MARKS.on(GLORIES, rank=-1)
def mark_the_changes(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    """First, so that a token on the same site lies on top."""
    changes: dict[str, list[str]] = {}
    for feature in view.public.exomigration.features:
        if is_in_force(view, feature):
            changes.setdefault(feature.site, []).append(in_brief(feature))
    return marks + [Mark(_CHANGED, site, ", ".join(each)) for site, each in changes.items()]


@MARKS.on(TOKENS)
def mark_the_tokens(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    left = {site.id: len(tokens_left(view, site.id)) for site in view.rules.board.sites}
    signs = _TOKEN, _SECOND_TOKEN
    return marks + [Mark(sign, site) for site, number in left.items() for sign in signs[:number]]

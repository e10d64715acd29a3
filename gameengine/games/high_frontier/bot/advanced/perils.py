"""Radiation, glitches and lost cards (K2, M4)."""

from functools import cache

from gameengine.games.high_frontier.bot.courses import Scope
from gameengine.games.high_frontier.bot.estimates import Estimate
from gameengine.games.high_frontier.bot.kits import Kit
from gameengine.games.high_frontier.bot.missions import ENDURANCE, Endurance
from gameengine.games.high_frontier.bot.outlook import SCOPE
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.bot.worth import SHIPS_PRODUCTS
from gameengine.games.high_frontier.colonization.events import KREUTZ
from gameengine.games.high_frontier.colonization.flight.pilot import bad_faces
from gameengine.games.high_frontier.colonization.losses import LOSS, Lose
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.colonization.sunspots import BLUE, RED
from gameengine.games.high_frontier.colonization.ventures import Buy
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.frames import RADIATION
from gameengine.games.high_frontier.flight.hazards import Roll
from gameengine.games.high_frontier.flight.routes import SIDES

# The share of years in the red sector, and the chances of an event in any one year.
_RED = 1 / 3
_GLITCH = 1 / 12
_FLARE = 1 / 18
# What the distance from the sun is taken to do to a flare.
_USUAL_SUN = -1


@SCOPE.on(COLONIZATION)
def _mind_the_belts(view: View, seat: int, scope: Scope) -> Scope:
    return scope._replace(dangers=scope.dangers + 1, counts_belts=True)


@ENDURANCE.on(COLONIZATION)
def _mind_the_events(view: View, seat: int, endurance: Endurance) -> Endurance:
    return _endurance


def _endurance(kit: Kit, trip: Estimate) -> float:
    return _chance(kit.hardness, kit.is_manned, trip.belts, trip.years)


@cache
def _chance(hardness: int, is_manned: bool, belts: tuple[int, ...], years: int) -> float:
    burnt = max(SIDES + _USUAL_SUN - hardness, 0) / SIDES
    chance = ((1 - _FLARE * burnt) * (1 - _GLITCH * (not is_manned))) ** (years - 1)
    for thrust in belts:
        red, calm = (bad_faces(hardness, sector, thrust) / SIDES for sector in (RED, BLUE))
        chance *= 1 - red * _RED - calm * (1 - _RED)
    return chance


@SHIPS_PRODUCTS.on(COLONIZATION)
def _keep_the_patents(view: View, seat: int, ships: bool) -> bool:
    """A sale costs the patent (K5), which leaves too little for the trouble."""
    return False


@WISHES.on(COLONIZATION)
def _take_what_comes(view: View, seat: int, wishes: Wishes) -> Wishes:
    return wishes.plus(
        Wishes(
            shunned=frozenset([KREUTZ]),
            orders=tuple(Buy.candidates(view)),
            standing=((RADIATION, Roll()), (LOSS, Lose(("least",)))),
        )
    )

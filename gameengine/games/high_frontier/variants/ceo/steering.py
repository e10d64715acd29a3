"""The bot builds nearby until the directors will wait for a flight to a TNO, and then goes."""

from gameengine.games.high_frontier.bot.advanced import expedition
from gameengine.games.high_frontier.bot.advanced.futures import AMBITION, Ambition
from gameengine.games.high_frontier.bot.courses import Scope, to_the_tnos
from gameengine.games.high_frontier.bot.missions import ENDURANCE, TIMETABLE, Endurance, Timetable
from gameengine.games.high_frontier.bot.outlook import SCOPE
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.bot.worth import CAREFUL
from gameengine.games.high_frontier.colonization.suffrage import Suffrage, highest_winning_roll
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.scoring import scores
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ROCKET
from gameengine.games.high_frontier.variants.ceo.directors import CEO, VP_A_MEETING, demanded
from gameengine.games.high_frontier.variants.solitaire.senility import senility_year
from gameengine.games.high_frontier.variants.solitaire.shelter import with_shelter
from gameengine.games.high_frontier.water import home_orbit

# Estimates of the time to save up know neither colonists nor spare cards.
_SLACK = 4
# It never gives up: so many turns will do for a site nearby.
_SHORTEST = 9
# Estimates know no flybys, which save a third of the way to a TNO or more.
_LONGEST_TRIP = 10
# In six.
_LEAST_ODDS = 2


@WISHES.on(CEO, rank=8)
def _please_the_directors(view: View, seat: int, wishes: Wishes) -> Wishes:
    """The crew founds a colony even at the lab, and suffrage waits for fair odds."""
    has_odds = highest_winning_roll(view) >= _LEAST_ODDS
    orders = tuple(order for order in wishes.orders if has_odds or order != Suffrage())
    settled = wishes.settled - {view.public.players[seat].faction}
    return with_shelter(view, wishes._replace(orders=orders, settled=settled))


@CAREFUL.on(CEO)
def _risk_nobody(view: View, seat: int, is_careful: bool) -> bool:
    return True


@ENDURANCE.on(CEO, rank=8)
def _keep_the_crew_for_factories(view: View, seat: int, endurance: Endurance) -> Endurance:
    """An errand would strand it. Left at home, it would have no rocket to take it to a shelter."""
    player = view.public.players[seat]
    if player.faction in cargo_of(view, seat, home_orbit(view, seat)):
        return lambda kit, trip: endurance(kit, trip) * (kit.outfit.has_crew and kit.outfit.builds)
    if player.faction in player.hand:
        return lambda kit, trip: endurance(kit, trip) * (kit.outfit.builds or not kit.is_manned)
    return endurance


@TIMETABLE.on(CEO)
def _mind_the_meetings(view: View, seat: int, timetable: Timetable) -> Timetable:
    """A mission must be done by the first meeting that today's points would fail."""
    points = scores(view)[seat]
    passed = points // VP_A_MEETING + 1 - view.public.variant.meetings
    passed = passed * (points >= demanded(view)) + _is_flying(view)
    turns = max(senility_year(view, passed + 1) - view.progress.round + _SLACK, _SHORTEST)
    return timetable._replace(turns_left=turns, longest_trip=_LONGEST_TRIP)


def _is_flying(view: View) -> bool:
    return ROCKET in view.public.players[view.me].log.trips


@SCOPE.on(CEO, rank=2)
def _look_beyond_neptune(view: View, seat: int, scope: Scope) -> Scope:
    return to_the_tnos(scope)


@AMBITION.on(CEO)
def _aim_for_a_tno(view: View, seat: int, ambition: Ambition) -> Ambition:
    """Every epic hazard needs a factory on one (V4C)."""
    return expedition.ambition(ambition, _towards_a_lab)


def _towards_a_lab(view: View) -> Wishes:
    nearby = expedition.equipment(view, is_far=False)
    has_begun = factories_of(view, view.me) or _is_flying(view)
    return nearby.plus(expedition.towards_a_far_lab(view)) if has_begun else nearby

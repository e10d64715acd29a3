"""How the bot goes about it: it can pay for one trip, so that carries both refineries."""

from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot.missions import TIMETABLE, Timetable
from gameengine.games.high_frontier.bot.parts import patents_owned
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import THRUSTER
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.finance import Income
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ROCKET
from gameengine.games.high_frontier.variants.errands import lightest_outfit
from gameengine.games.high_frontier.variants.hermes_fall.shopping import Outfit, plants, shop
from gameengine.games.high_frontier.variants.hermes_fall.threat import HERMES, impact_year, rocks

_WORTH = 200
# Budget cuts would take what it bought in the first yellow years.
_FIRST_YEAR_TO_SHOP = 7
# With so few turns left, one half is better than none.
_LAST_CALL = 3


def _turns_left(view: View) -> int:
    return impact_year(view) - view.progress.round + 1


@TIMETABLE.on(HERMES)
def mind_the_impact(view: View, seat: int, timetable: Timetable) -> Timetable:
    return Timetable(moves_first=True, turns_left=_turns_left(view))


@WISHES.on(HERMES)
def wish_for_refineries(view: View, seat: int, wishes: Wishes) -> Wishes:
    wishes = wishes.plus(Wishes(shunned=frozenset(view.rules.components.sites)))
    todo = rocks(view, deflected=False)
    for rock in todo:
        there = [*cargo_of(view, seat, rock)]
        if landed := plants(view, there, len(todo)):
            return wishes.plus(Wishes(orders=(Decommission(_to_leave(view, there, landed)),)))
    rocket = view.public.players[seat].stacks.get(ROCKET)
    aboard = plants(view, rocket.faces, len(todo)) if rocket else []
    if rocket and aboard and (rocket.space != LEO or len(aboard) == len(todo)):
        return wishes.plus(_delivery(view, seat, aboard))
    owned = patents_owned(view)
    if view.progress.round < _FIRST_YEAR_TO_SHOP and not owned:
        return wishes.plus(Wishes(chores=(Income(),)))
    if _turns_left(view) <= _LAST_CALL:
        return wishes.plus(_delivery(view, seat, plants(view, owned, 1)))
    if len(cargo := plants(view, owned, len(todo))) == len(todo):
        wishes = wishes.plus(_delivery(view, seat, cargo))
    return wishes.plus(shop(view, len(todo), _turns_left(view)))


def _delivery(view: View, seat: int, cargo: list[Outfit]) -> Wishes:
    """The crew rides along against glitches."""
    faces, todo = [face for plant in cargo for face in plant], rocks(view, deflected=False)
    party = frozenset([view.public.players[seat].faction, *faces])
    deliveries = (
        Delivery(party, frozenset([rock]), _WORTH, onward=other * (len(cargo) > 1))
        for rock, other in zip(todo, reversed(todo), strict=True)
        if cargo
    )
    return Wishes(tuple(deliveries), cards=tuple(face_of(view, face).front for face in faces))


def _to_leave(view: View, there: list[str], cargo: list[Outfit]) -> Outfit:
    """If it can, one whose supports the thruster does without."""
    rests = {plant: [face for face in there if face not in plant] for plant in cargo}
    return max(cargo, key=lambda plant: bool(lightest_outfit(view, THRUSTER, rests[plant])))

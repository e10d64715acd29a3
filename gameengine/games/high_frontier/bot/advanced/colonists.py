"""The bot keeps one human colonist at home, for the extra operation (R)."""

from gameengine.games.high_frontier.auctions.auction import fixed_price
from gameengine.games.high_frontier.bot.launching import boost_home
from gameengine.games.high_frontier.bot.missions import ENDURANCE, Endurance
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.recruiting import Recruit, Select
from gameengine.games.high_frontier.colonization.state import Recruiting
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.colonist.limit import humans_in_space
from gameengine.games.high_frontier.modules.colonist.work import licenser_of
from gameengine.games.high_frontier.operations.operation import FINANCE

_WANTED_BID = 4
# A recruit is of no use until there is water to win and to boost it.
_WATER_TO_RECRUIT = 5
_HEAVIEST = 3
# It bars all other colonists, and brings nothing that the bot uses.
_SHUNNED = "botany-bay-convicts"


@WISHES.on(COLONIST, rank=5)
def _hire_one(view: View, seat: int, wishes: Wishes) -> Wishes:
    """It runs after the futures have named the cards that they want, which come first."""
    player, frames = view.public.players[seat], view.public.frames
    has_room = not humans_in_space(view, seat) and not view.public.last_year

    def rank(face: str) -> tuple[bool, bool, int]:
        card = face_of(view, face)
        is_fit = has_room and _is_fit(card)
        return face not in wishes.cards, not is_fit, card.mass - (FINANCE in card.specialties)

    if frames and isinstance(drawn := frames[-1], Recruiting):
        best = min(drawn.cards, key=rank)
        most = fixed_price(view, best) or _WANTED_BID * (not all(rank(best)[:2]))
        return wishes.plus(Wishes(answers=(Select(best, most),)))
    if not has_room:
        return wishes
    if held := [face for face in player.hand if _is_fit(face_of(view, face))]:
        best = min(held, key=rank)
        return wishes.plus(Wishes(cards=(best,), chores=(boost_home(view, (best,)),)))
    return wishes.plus(Wishes(chores=(Recruit(),) * (player.water >= _WATER_TO_RECRUIT)))


def _is_fit(card: Face) -> bool:
    return card.deck == COLONIST and card.human and card.mass <= _HEAVIEST and card.id != _SHUNNED


@ENDURANCE.on(COLONIST, rank=5)
def _mind_the_licence(view: View, seat: int, endurance: Endurance) -> Endurance:
    """A rival's Josephson Implants stop a robonaut that has no human with it."""
    if licenser_of(view, seat) is None:
        return endurance
    return lambda kit, trip: endurance(kit, trip) * kit.is_manned

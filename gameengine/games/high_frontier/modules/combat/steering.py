"""The bot keeps the peace. With plans, it says so in advance, and is never waited for."""

from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.combat.defence import DEFENCE, Defend
from gameengine.games.high_frontier.modules.combat.interception import INTERCEPTION, LetPass
from gameengine.games.high_frontier.modules.combat.points import COMBAT


@WISHES.on(COMBAT)
def only_defend(view: View, seat: int, wishes: Wishes) -> Wishes:
    return wishes.plus(Wishes(standing=((DEFENCE, Defend()), (INTERCEPTION, LetPass()))))

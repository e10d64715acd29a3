"""Elections (N6). The bot seeks power for its 5 VP, or for a future, and else its freedom."""

from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.colonization import politics
from gameengine.games.high_frontier.colonization.campaigning import (
    ELECTION_TOPIC,
    Abstain,
    Activism,
    Campaign,
)
from gameengine.games.high_frontier.colonization.elections import MOST_BID
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.context import View

# The policies under which every bot can go on playing, the mildest first.
_MILDEST = (
    "",
    politics.EGALITARIANISM,
    politics.CAPITALISM,
    politics.NATIONALISM,
    politics.PRESS_GANGS,
)
_HARMLESS = _MILDEST[:2]
_BID_FOR_FREEDOM = 2
# With less, an election is not worth an operation.
_LEAST_FOR_ACTIVISM = 4


@WISHES.on(COLONIZATION, rank=9)
def _vote(view: View, seat: int, wishes: Wishes) -> Wishes:
    if view.public.last_year:
        return wishes.plus(campaign(view, calls=politics.in_power(view) != seat))
    is_content = politics.policy_of(politics.polity(view)) in _HARMLESS
    start = next(spot.name for spot in view.rules.components.government.values() if spot.start)
    ballot = Abstain() if is_content else Campaign(_BID_FOR_FREEDOM, start)
    return wishes.plus(Wishes(answers=(ballot,), standing=((ELECTION_TOPIC.kind, ballot),)))


def campaign(view: View, *, calls: bool) -> Wishes:
    """For the seat's own power, with all that it can bid. With `calls`, also by activism."""
    goal = _own_spot(view)
    ballot = Campaign(MOST_BID, goal)
    is_rich = view.public.players[view.me].water >= _LEAST_FOR_ACTIVISM
    return Wishes(
        chores=(Activism(MOST_BID, goal),) * (calls and is_rich),
        answers=(ballot,),
        standing=((ELECTION_TOPIC.kind, ballot),),
    )


def _own_spot(view: View) -> str:
    spots = view.rules.components.government.values()
    own = [spot for spot in spots if politics.ruler_of(view, spot.name) == view.me]
    mild = (s.name for policy in _MILDEST for s in own if politics.policy_of(s) == policy)
    return next(mild, own[0].name if own else "")

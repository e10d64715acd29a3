"""One player, no rivals and no politics (V0a, V0d)."""

from collections.abc import Callable

from gameengine.games.high_frontier import scoring, turns
from gameengine.games.high_frontier.actions.claims import JumpClaim
from gameengine.games.high_frontier.colonization import (
    campaigning,
    events,
    policies,
    politics,
)
from gameengine.games.high_frontier.colonization.antitrust import Antitrust
from gameengine.games.high_frontier.colonization.poaching import Poach
from gameengine.games.high_frontier.colonization.report import PoliticsQuery
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.deals.orders import DEALS
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.modules.colonist.ballot import CountVotes
from gameengine.games.high_frontier.modules.combat.module import COMBAT
from gameengine.games.high_frontier.variants.exomigration.points import STRUGGLE
from gameengine.games.high_frontier.variants.goal import solitaire_result
from gameengine.games.high_frontier.variants.purchase import NO_BIDDING, fixed_prices
from gameengine.games.high_frontier.variants.solitaire import symposium
from gameengine.games.high_frontier.variants.solitaire.lobbying import LOBBYING
from gameengine.games.high_frontier.variants.state import Symposium
from gameengine.games.high_frontier.variants.variant import Options

# For `Variant.refuses`.
NOT_ALONE = NO_BIDDING | {
    "quick-start": "idea turns would stop its clock",
    "alternate-start": "it has a set-up of its own",
    "fixed-politics": "it needs its events",
}

_ALONE = Expansion(
    "alone",
    drops=(*DEALS.orders, *COMBAT.orders, JumpClaim, Poach, Antitrust, policies.IncomeFrom),
    steps={turns.end_game: turns.end_game.basic, scoring.result: solitaire_result},
)
_STATIC_POLITICS = Expansion(
    symposium.SOLITAIRE,
    orders=(symposium.ChooseTopics,),
    drops=(
        campaigning.Activism,
        campaigning.Campaign,
        campaigning.Abstain,
        campaigning.Recampaign,
        CountVotes,
        policies.DeclareWar,
        PoliticsQuery,
    ),
    topics=(symposium.SYMPOSIUM_TOPIC,),
    steps={
        events.seasonal_event: symposium.seasonal_event,
        politics.ruler_of: lambda context, spot: None,
        politics.move_politics: lambda turn, mover, name: None,
    },
    interrupts={Symposium: symposium.CONVENING},
)


def solitaire(*own: Expansion) -> Callable[[Options], list[Expansion]]:
    """The common rules, and after them a variant's own."""

    def expansions(options: Options) -> list[Expansion]:
        has_robots = COLONIST in MODULES.chosen(options[MODULES.name])
        # The absent factions of W2 are somebody to stand against.
        is_static = STRUGGLE not in options["exomigration"].split(",")
        common = [_ALONE, *[_STATIC_POLITICS] * is_static, *[LOBBYING] * has_robots]
        return [*fixed_prices(options), *common, *own]

    return expansions

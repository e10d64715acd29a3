"""The basic game, as the modules that stand before and after flight in a list of orders."""

from gameengine.games.high_frontier import abilities  # noqa: F401 - it plugs itself in
from gameengine.games.high_frontier.achievements import GLORY_TOPIC, HOMECOMING, Parade, Stay
from gameengine.games.high_frontier.actions import cargo, claims, tanks
from gameengine.games.high_frontier.actions.ending import End
from gameengine.games.high_frontier.actions.grinding import Grind
from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.components.model import REFINERY, ROBONAUT, THRUSTER
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.operations import prospect
from gameengine.games.high_frontier.operations.boost import Boost
from gameengine.games.high_frontier.operations.finance import Income, Sell
from gameengine.games.high_frontier.operations.industry import Industrialize
from gameengine.games.high_frontier.operations.production import Produce
from gameengine.games.high_frontier.operations.refuel import Refuel, Scoop
from gameengine.games.high_frontier.points import BASIC
from gameengine.games.high_frontier.privileges import BASIC_PRIVILEGES
from gameengine.games.high_frontier.report.queries import CardQuery, SiteQuery
from gameengine.games.high_frontier.stacks import BASIC_STACKS
from gameengine.games.high_frontier.state import Homecoming, Reroll, SpareDisk

BASIC_GAME = Expansion(
    BASIC,
    orders=(
        Parade,
        Stay,
        Industrialize,
        prospect.Prospect,
        prospect.RollAgain,
        prospect.Revive,
        Produce,
        Refuel,
        Scoop,
        Research,
        Income,
        Boost,
        Sell,
        claims.Colonize,
        claims.JumpClaim,
        cargo.Load,
        tanks.Fuel,
        tanks.FuelAll,
        CardQuery,
        SiteQuery,
    ),
    topics=(GLORY_TOPIC, prospect.REROLL_TOPIC),
    decks=(THRUSTER, ROBONAUT, REFINERY),
    privileges=BASIC_PRIVILEGES,
    stacks=BASIC_STACKS,
    interrupts={
        Homecoming: HOMECOMING,
        Reroll: prospect.REROLLING,
        SpareDisk: claims.FINDING_A_DISK,
    },
)

HOUSEKEEPING = Expansion(
    "housekeeping",
    orders=(
        cargo.Unload,
        tanks.Drain,
        tanks.JettisonFuel,
        tanks.JettisonAllFuel,
        Grind,
        cargo.Decommission,
        cargo.Discard,
        cargo.WithdrawStack,
        claims.WithdrawClaim,
        claims.Disband,
        End,
    ),
)

"""What Colonization adds to the basic game, and what it adds only beside certain modules."""

from gameengine.games.high_frontier import achievements, cards, turns, water
from gameengine.games.high_frontier.actions import grinding
from gameengine.games.high_frontier.auctions import auction
from gameengine.games.high_frontier.colonization import (
    campaigning,
    dealing,
    dirt,
    elections,
    events,
    glory,
    losses,
    loyalty,
    points,
    policies,
    recruiting,
    report,
    site_notes,
    sites,
    staffing,
    ventures,
)
from gameengine.games.high_frontier.colonization.antitrust import Antitrust
from gameengine.games.high_frontier.colonization.poaching import Poach
from gameengine.games.high_frontier.colonization.promotion import Promote
from gameengine.games.high_frontier.colonization.searches import Search
from gameengine.games.high_frontier.colonization.state import Election, Losses, NewYear, Recruiting
from gameengine.games.high_frontier.colonization.suffrage import Suffrage
from gameengine.games.high_frontier.colonization.tank_cargo import (
    Cash,
    LoadTanks,
    ScrapTanks,
    UnloadTanks,
    cash_hint,
)
from gameengine.games.high_frontier.colonization.tank_fuel import Pack, Stockpile, Unpack
from gameengine.games.high_frontier.deals.exchange import check_trade
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.operations import finance, operation, refuel, surveys
from gameengine.games.high_frontier.report import queries
from gameengine.games.high_frontier.report.card_text import shows_ability

COLONIZATION = Expansion(
    points.COLONIZATION,
    orders=(
        losses.Lose,
        campaigning.Campaign,
        campaigning.Abstain,
        campaigning.Recampaign,
        dealing.Disembark,
        policies.DeclareWar,
        policies.IncomeFrom,
        campaigning.Activism,
        Antitrust,
        Stockpile,
        Cash,
        Unpack,
        LoadTanks,
        UnloadTanks,
        Pack,
        ScrapTanks,
        report.PoliticsQuery,
        report.SunspotQuery,
    ),
    topics=(campaigning.ELECTION_TOPIC, losses.LOSS_TOPIC),
    steps={
        turns.end_year: events.end_year,
        operation.operations_left: staffing.operations_left,
        operation.check_operation: staffing.check_operation,
        operation.spend_operation: staffing.spend_operation,
        finance.hand_over_product: policies.hand_over_product,
        surveys.within_reach: sites.within_reach,
        auction.may_have_bid: elections.may_have_bid,
        cards.is_human: loyalty.is_human,
        check_trade: dealing.check_trade,
        water.cash_hint: cash_hint,
        queries.busted_text: site_notes.busted_text,
        refuel.needs_water_to_dig: dirt.needs_water_to_dig,
        grinding.check_grinder: dirt.check_grinder,
        shows_ability: report.shows_ability,
    },
    privileges=(policies.WAR_DECLARATION, "cycler"),
    interrupts={Election: campaigning.VOTING, Losses: losses.LOSING},
    sequels={NewYear: events.close_year},
    sections=(report.section,),
)

# With any module whose cards have purple sides.
PROMOTION = Expansion("promotion", orders=(Promote,))

# With the Colonist module.
RECRUITMENT = Expansion(
    "recruitment",
    orders=(recruiting.Select, recruiting.Recruit, Poach, Suffrage),
    topics=(recruiting.RECRUIT_TOPIC,),
    interrupts={Recruiting: recruiting.RECRUITING},
)

# With the Endgame module.
ORANGE_SIDES = Expansion(
    glory.ORANGE_SIDES,
    orders=(ventures.Buy, Search, ventures.Ride),
    steps={
        achievements.side_up: ventures.side_up,
        achievements.unclaimed: ventures.unclaimed,
        achievements.award: ventures.award,
        achievements.glory_due: glory.glory_due,
    },
)

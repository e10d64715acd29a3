"""A game with W8 is long, so the bot keeps its crew and its lab for many achievements."""

from fractions import Fraction

from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot.kits import Kit
from gameengine.games.high_frontier.bot.missions import ENDURANCE, Endurance
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.recruiting import Recruit
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.modules.endgame.epic import Attempt
from gameengine.games.high_frontier.modules.endgame.progress import epic_chance
from gameengine.games.high_frontier.operations.production import Produce
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import OUTPOST
from gameengine.games.high_frontier.variants.exomigration.points import ACHIEVEMENTS
from gameengine.games.high_frontier.water import home_orbit

_FAIR_ODDS = Fraction(1, 2)


def has_fair_odds(view: View, seat: int) -> bool:
    return epic_chance(view, seat) >= _FAIR_ODDS


@WISHES.on(ACHIEVEMENTS, rank=8)
def wait_for_fair_odds(view: View, seat: int, wishes: Wishes) -> Wishes:
    """A failed epic hazard destroys the lab, and here a busted star brings the end no nearer.
    Until the odds mend, WT for more factories are of more use than digging for patents."""
    if not labs_of(view, seat) or has_fair_odds(view, seat):
        return wishes
    return wishes._replace(
        orders=tuple(order for order in wishes.orders if not isinstance(order, Attempt)),
        chores=tuple(order for order in wishes.chores if not isinstance(order, Research | Recruit)),
    )


@WISHES.on(ACHIEVEMENTS, rank=8)
def make_room_at_the_lab(view: View, seat: int, wishes: Wishes) -> Wishes:
    """Several futures take more cards than a Bernal holds."""
    made = (order for order in wishes.orders if isinstance(order, Produce))
    beside = (Produce(order.card, order.site, OUTPOST) for order in made if order.stack == BERNAL)
    return wishes.plus(Wishes(orders=tuple(beside)))


@ENDURANCE.on(ACHIEVEMENTS, rank=8)
def keep_the_crew(view: View, seat: int, endurance: Endurance) -> Endurance:
    """A venture's claim would seem worth stranding it, but every later trip would miss it."""
    crew = view.public.players[seat].faction
    stack = cargo_of(view, seat).get(crew)
    if view.public.last_year or (stack and stack.space not in (LEO, home_orbit(view, seat))):
        return endurance

    def strands(kit: Kit) -> bool:
        return kit.outfit.has_crew and not (kit.outfit.builds or kit.outfit.riders - {crew})

    return lambda kit, trip: 0 if strands(kit) else endurance(kit, trip)

"""What the bot does about the Exomigration modules."""

from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.colonization.glory import FIND_AN_OCEAN, FIND_LIFE, travellers
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.colonization.searches import Search
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.fleet import spacecraft_of
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.variants.exomigration import points
from gameengine.games.high_frontier.variants.exomigration.council import (
    Colonize,
    DeclareIndependence,
)
from gameengine.games.high_frontier.variants.exomigration.ending import Starshot


@WISHES.on(points.COUNCIL, rank=9)
def found_independent_colonies(view: View, seat: int, wishes: Wishes) -> Wishes:
    held, factories = cargo_of(view, seat), factories_of(view, seat)
    spare = (face for face in colonists_of(view, seat) if face not in wishes.settled)
    orders = (
        Colonize(held[f].space, f, independent=True) for f in spare if held[f].space in factories
    )
    return wishes.plus(Wishes(orders=(*orders, *DeclareIndependence.candidates(view))))


@WISHES.on(points.TOKENS)
def explore(view: View, seat: int, wishes: Wishes) -> Wishes:
    sites = sorted({s.space for s, _ in travellers(view, seat) if view.rules.board[s.space].site})
    searches = (Search(goal, site) for site in sites for goal in (FIND_LIFE, FIND_AN_OCEAN))
    return wishes.plus(Wishes(chores=tuple(searches)))


@WISHES.on(points.ACHIEVEMENTS, rank=9)
def leave_for_the_stars(view: View, seat: int, wishes: Wishes) -> Wishes:
    """After the bot's other wishes, since a starship's future is worth more."""
    return wishes.plus(Wishes(orders=tuple(Starshot(s.id) for s in spacecraft_of(view, seat))))

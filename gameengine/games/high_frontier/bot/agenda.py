"""What the bot means to do next with its rocket and its cards, from one position."""

from functools import cached_property

from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.kits import kits_from, workshop_of
from gameengine.games.high_frontier.bot.missions import Mission, Search
from gameengine.games.high_frontier.bot.outlook import outlook_of
from gameengine.games.high_frontier.bot.parts import Source, bases, cards_on_offer, part, parts_at
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import WHITE
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.industry import recipes_at
from gameengine.games.high_frontier.operations.surveys import open_to, prospectors
from gameengine.games.high_frontier.sites import CUBES, cubes_in_use
from gameengine.games.high_frontier.state import ROCKET

# No mission is worth more of a loss than this.
_WORST_SCORE = -4


class Agenda:
    """`for_sale` is a card that is being auctioned."""

    def __init__(self, view: View, for_sale: str = "") -> None:
        self.view, self.offers = view, [card for card in (*cards_on_offer(view), for_sale) if card]
        player = view.public.players[view.me]
        self.is_under_way = ROCKET in player.log.trips or (
            ROCKET in player.stacks and _has_work_where_it_is(view)
        )
        self.wishes = WISHES.value(view, view.me, Wishes())
        self.outlook = outlook_of(view, self.wishes, afterwards=self.is_under_way)
        # The cards that are on a mission now.
        self.busy = player.stacks[ROCKET].faces if self.is_under_way else []

    @cached_property
    def mission(self) -> Mission | None:
        """The best main mission, unless an errand pays while the bot saves up for it."""
        main, errand = self.main, None
        for search in self._searches:
            errand = search.errand(errand.score if errand else 0) or errand
        if errand is None or main is None:
            return errand or main
        delay = max(errand.turns - main.wait, 0)
        return errand if errand.score > delay * worth.YEAR_IN_FLIGHT else main

    @cached_property
    def main(self) -> Mission | None:
        """While the rocket is under way, this is the mission after its present one."""
        best = None
        for search in self._searches:
            best = search.main(best.score if best else _WORST_SCORE) or best
        return best

    @cached_property
    def _searches(self) -> list[Search]:
        view, home = self.view, self.outlook.home
        crew_returns = view.public.players[view.me].faction in self.busy
        offers = [face_of(view, card) for card in self.offers]
        at_home = parts_at(view, home, crew_returns=crew_returns)
        at_home += [part(view, card.id, Source.RESEARCH) for card in offers if card.side == WHITE]
        away = [] if self.is_under_way else [base for base in bases(view) if base != home]
        stock = {home: at_home} | {base: parts_at(view, base) for base in away}
        riders = frozenset(face for delivery in self.wishes.deliveries for face in delivery.faces)
        workshop, searches = workshop_of(view), []
        for base, parts in stock.items():
            free = tuple(part for part in parts if part.face not in self.wishes.settled)
            if kits := kits_from(workshop, free, riders):
                searches.append(Search(view, self.outlook, base, kits))
        return searches


def _has_work_where_it_is(view: View) -> bool:
    """Whether the rocket can prospect or build without moving."""
    space = view.public.players[view.me].stacks[ROCKET].space
    claim = view.public.claims.get(space)
    if claim and claim.owner == view.me and not claim.factory and recipes_at(view, view.me, space):
        return cubes_in_use(view, view.me) < CUBES
    return any(p.stack.id == ROCKET and open_to(view, p) for p in prospectors(view, view.me))

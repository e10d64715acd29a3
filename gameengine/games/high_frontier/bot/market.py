"""Which cards to keep, what to bid, and the best way to earn WT."""

from gameengine.core.orders import Order
from gameengine.games.high_frontier.auctions.auction import Research, has_room_in_hand
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.bot.parts import cards_on_offer, patents_owned
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.operations.finance import Income, Sell
from gameengine.games.high_frontier.stacks import cargo_of

# A card sells for 5 WT, in place of an income of 2.
_RESALE_BID = 2
# For the last card that a mission lacks. Each further one that it lacks takes 1 off.
_HIGHEST_BID = 5
_MOST_SPARES = 2


class Market:
    """It values cards by the next main mission."""

    def __init__(self, agenda: Agenda) -> None:
        self._view, self._home, self._main = agenda.view, agenda.outlook.home, agenda.main
        self.wanted = self._main.kit.lacking if self._main else ()
        self.wanted += tuple(card for card in agenda.wishes.cards if card in agenda.offers)
        self.spares = self._spares(agenda)

    def _spares(self, agenda: Agenda) -> list[str]:
        """Owned patents that no mission needs. With none in sight, one of each kind is kept."""
        view, owned, kept = (
            self._view,
            patents_owned(self._view),
            [*agenda.busy, *agenda.wishes.cards],
        )
        if not agenda.is_under_way and agenda.mission:
            kept += agenda.mission.kit.faces
        if self._main:
            kept += self._main.kit.faces
        elif not view.public.last_year:
            kept += {face_of(view, face).deck: face for face in owned}.values()
        fronts = {face_of(view, face).front for face in kept}
        return [face for face in owned if face not in fronts]

    def bid_for(self, card: str) -> int:
        if card in self.wanted:
            return max(_HIGHEST_BID + 1 - len(self.wanted), _RESALE_BID + 1)
        return self.resale_bid

    @property
    def resale_bid(self) -> int:
        has_time = worth.turns_left(self._view) > len(self.spares) + 1
        return _RESALE_BID * (has_time and len(self.spares) < _MOST_SPARES)

    def research(self, card: str) -> Research:
        """Ties go to the rival who is furthest behind."""
        view = self._view
        scores = view.rules.scores(view)
        rivals = sorted(set(range(view.progress.players)) - {view.me}, key=scores.__getitem__)
        ties = tuple(rivals) if len(rivals) > 1 else ()
        # To let a rival have it pays as well as to buy it for resale.
        most = self.bid_for(card)
        return Research(face_of(view, card).deck, most - (0 < most <= _RESALE_BID), ties=ties)

    def ways_to_earn(self) -> list[Order]:
        """Operations, the best first. Not all need be legal."""
        view = self._view
        products = [
            face
            for face in cargo_of(view, view.me, self._home)
            if face_of(view, face).side == BLACK and face_of(view, face).front in self.spares
        ]
        patents = [face for face in patents_in_hand(view, view.me) if face in self.spares]
        sales = [Sell(face) for face in (*products, *patents)]
        return [*sales, *map(self.research, self._worth_an_auction()[:1]), Income()]

    def _worth_an_auction(self) -> list[str]:
        """What the next mission lacks; else anything, if it is free or better cards are needed."""
        view, mission = self._view, self._main
        if self.wanted:
            return list(self.wanted)
        rivals = (seat for seat in range(view.progress.players) if seat != view.me)
        is_contested = any(
            view.public.players[s].water and has_room_in_hand(view, s) for s in rivals
        )
        needs_better = not view.public.last_year and (mission is None or mission.score < 0)
        if worth.turns_left(view) < 2 or (is_contested and not needs_better):
            return []
        tops = cards_on_offer(view)
        first = view.progress.round % max(len(tops), 1)
        return tops[first:] + tops[:first]

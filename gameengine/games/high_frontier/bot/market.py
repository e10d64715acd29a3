"""Which cards to keep, what to bid, and the best way to earn WT."""

from collections.abc import Iterator
from functools import cached_property

from gameengine.core.orders import Order
from gameengine.games.high_frontier.auctions.auction import Research, fixed_price, has_room_in_hand
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.bot.parts import cards_on_offer, patents_owned
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.components.model import (
    BLACK,
    GENERATOR,
    RADIATOR,
    REACTOR,
    REFINERY,
    ROBONAUT,
    THRUSTER,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.finance import Income, Sell
from gameengine.games.high_frontier.stacks import cargo_of

# A card sells for 5 WT, in place of an income of 2.
_RESALE_BID = 2
_SALE_OVER_INCOME = 3
# For the last card that a mission lacks. Each further one that it lacks takes 1 off.
_HIGHEST_BID = 5
_WATER_FOR_A_HIGHER_BID = 12
_MOST_SPARES = 2
_MAIN_DECKS = (THRUSTER, ROBONAUT, REFINERY)
_ROCKET_DECKS = (*_MAIN_DECKS, GENERATOR, REACTOR, RADIATOR)


class Market:
    """It values cards by the next main mission."""

    def __init__(self, agenda: Agenda) -> None:
        self._view, self._home, self._main = agenda.view, agenda.outlook.home, agenda.main
        self._seeks_a_mission = agenda.has_aims and not agenda.view.public.last_year
        self._wished = agenda.wishes.cards
        # The cards on offer that are wished for, and with them those that the mission lacks.
        self.urgent = tuple(card for card in self._wished if card in agenda.offers)
        self.wanted = self.urgent + (self._main.kit.lacking if self._main else ())
        self._stock = agenda.wishes.stock
        self.spares = self._spares(agenda)

    def _spares(self, agenda: Agenda) -> list[str]:
        """Owned patents that no mission needs. With none in sight, the main ones are kept."""
        view, owned = self._view, patents_owned(self._view)
        kept = [*agenda.busy, *self._wished, *agenda.wishes.settled]
        kept += [face for face in cargo_of(view, view.me) if face_of(view, face).human]
        if agenda.mission:
            kept += agenda.mission.kit.faces
        if self._main:
            kept += self._main.kit.faces
        if self._stock and self.is_searching:
            kept += [card for cards in self._stock for card in [c for c in cards if c in owned][:1]]
        elif self._seeks_a_mission and not self._main:
            by_deck = {face_of(view, face).deck: face for face in owned}
            mains = [by_deck[deck] for deck in _MAIN_DECKS if deck in by_deck]
            kept += mains[sum(card in owned for card in self._wished) :]
        fronts = {face_of(view, face).front for face in kept}
        return [face for face in owned if face not in fronts]

    def bid_for(self, card: str) -> int:
        ease = self._view.public.players[self._view.me].water // _WATER_FOR_A_HIGHER_BID
        if card in self._wished:
            return _HIGHEST_BID + 1 + ease
        if card in self.wanted:
            return max(_HIGHEST_BID + 1 - len(self.wanted), _RESALE_BID + 1) + ease
        return self.resale_bid

    @property
    def resale_bid(self) -> int:
        has_time = worth.turns_left(self._view) > len(self.spares) + 1
        return _RESALE_BID * (
            has_time and len(self.spares) < _MOST_SPARES and not worth.is_rich(self._view)
        )

    @property
    def is_searching(self) -> bool:
        """Whether it has aims, and no cards in sight that would serve them well."""
        return self._seeks_a_mission and (self._main is None or self._main.score < 0)

    @property
    def is_eager(self) -> bool:
        """Whether the turn's one auction goes to its stock, before any sale."""
        has_water = self._view.public.players[self._view.me].water >= _WATER_FOR_A_HIGHER_BID
        return self.is_searching and (has_water or not self.is_glutted)

    @property
    def is_glutted(self) -> bool:
        """Whether a sale comes before any research, even with room in the hand."""
        return len(self.spares) > _MOST_SPARES

    @property
    def digs(self) -> list[Research]:
        """For the stock that it lacks, and first where a fitting card shows."""
        view, owned = self._view, set(patents_owned(self._view))
        lacking = [cards for cards in self._stock if owned.isdisjoint(cards)]
        tops = {view.public.decks[face_of(view, cards[0]).deck].top: cards for cards in lacking}
        in_order = sorted(filter(None, tops), key=lambda top: top not in tops[top])
        return [*map(self.research, in_order)]

    def research(self, card: str) -> Research:
        view = self._view
        if (price := fixed_price(view, card)) is not None:
            return Research(face_of(view, card).deck, price)
        most = self.bid_for(card)
        # To let a rival have a lone card pays as well as to buy it for resale.
        most -= 0 < most <= _RESALE_BID and not self._supports_with(card)
        return Research(face_of(view, card).deck, most, ties=self._ties)

    @cached_property
    def _ties(self) -> tuple[int, ...]:
        """They go to the rival who is furthest behind."""
        view, scores = self._view, self._view.rules.scores(self._view)
        rivals = sorted(set(range(view.progress.players)) - {view.me}, key=scores.__getitem__)
        return tuple(rivals) if len(rivals) > 1 else ()

    def sales(self, view: View) -> list[Order]:
        """The best first. The view may be later than the market's own."""
        products = [
            face
            for face in cargo_of(view, view.me, self._home)
            if face_of(view, face).side == BLACK and face_of(view, face).front in self.spares
        ]
        patents = [face for face in patents_in_hand(view, view.me) if face in self.spares]
        return [Sell(face) for face in (*products, *patents)]

    def ways_to_earn(self) -> Iterator[Order]:
        """Operations other than a sale, the best first. A policy may bar any of them."""
        tops = cards_on_offer(self._view)
        # At a fixed price, more cards pay only once the spare ones are sold.
        is_stocked = bool(self.spares and tops) and fixed_price(self._view, tops[0]) is not None
        if is_stocked or self._stock:
            yield from self.digs[: not is_stocked]
            yield Income()
            return
        first = self._view.progress.round % max(len(tops), 1)
        tops = tops[first:] + tops[:first]
        yield from map(self.research, self._worth_an_auction(tops)[:1])
        yield Income()
        yield from map(self.research, tops)

    def _worth_an_auction(self, tops: list[str]) -> list[str]:
        """Anything, if it is free or better cards are needed; else one that brings supports."""
        view = self._view
        if worth.turns_left(view) < 2:
            return []
        if self.is_searching:
            return [card for card in tops if face_of(view, card).deck in _ROCKET_DECKS]
        if worth.is_rich(view):
            return []
        tops = [card for card in tops if (fixed_price(view, card) or 0) <= self._resale_gain(card)]
        rivals = (seat for seat in range(view.progress.players) if seat != view.me)
        is_contested = any(
            view.public.players[s].water and has_room_in_hand(view, s) for s in rivals
        )
        tops = sorted(tops, key=self._supports_with, reverse=True)
        return [card for card in tops if not is_contested or self._supports_with(card)]

    def _resale_gain(self, card: str) -> int:
        """What selling it and its supports earns beyond income, with the auction's turn paid."""
        return (1 + self._supports_with(card)) * _SALE_OVER_INCOME - _RESALE_BID - 1

    def _supports_with(self, card: str) -> int:
        """How many come free with it (O3)."""
        face = face_of(self._view, card)
        return (len(face.requires) + bool(face.therms)) * (GENERATOR in self._view.rules.decks)

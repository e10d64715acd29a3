"""Which cards to keep, what to bid, and the best way to earn WT."""

from functools import cached_property

from gameengine.core.orders import Order
from gameengine.games.high_frontier.auctions.auction import Research, has_room_in_hand
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.kits import (
    Part,
    Source,
    parts_at,
    parts_on_offer,
    patents_owned,
)
from gameengine.games.high_frontier.bot.missions import Mission, best_factory, best_missions
from gameengine.games.high_frontier.bot.outlook import Outlook
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.finance import Income, Sell
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ROCKET

# A card sells for 5 WT, in place of an income of 2.
RESALE_BID = 2
_HIGHEST_BID = 7
_MOST_SPARES = 2


class Market:
    """It values cards by the next factory mission from home."""

    def __init__(self, view: View, *, afterwards: bool, busy: tuple[str, ...] = ()) -> None:
        """`busy` are faces that another mission needs."""
        self._view, self._busy = view, busy
        self._outlook = Outlook(view, afterwards=afterwards)
        rocket = self._outlook.player.stacks.get(ROCKET)
        crew = self._outlook.player.faction
        crew_returns = afterwards and rocket is not None and crew in rocket.faces
        self._parts = parts_at(view, self._outlook.home, crew_returns=crew_returns)

    @cached_property
    def next_mission(self) -> Mission | None:
        return best_factory(self._missions)

    @cached_property
    def spares(self) -> list[str]:
        """Owned patents that no mission needs. With none in sight, one of each kind is kept."""
        view, owned = self._view, patents_owned(self._view)
        kept = list(self._busy)
        if self.next_mission:
            kept += self.next_mission.kit.faces
        elif not view.public.last_year:
            kept += {face_of(view, face).deck: face for face in owned}.values()
        fronts = {face_of(view, face).front for face in kept}
        return [face for face in owned if face not in fronts]

    def bid_for(self, card: str) -> int:
        """A card that is on top of its deck is weighed against doing without it."""
        view, deck = self._view, face_of(self._view, card).deck
        without = best_factory(m for m in self._missions if card not in m.kit.faces)
        others = [p for p in self._with_offers if face_of(view, p.face).deck != deck]
        parts = [*others, Part(card, Source.BOOST)]
        having = best_factory(best_missions(self._outlook, self._outlook.home, parts))
        if having is None or card not in having.kit.faces:
            return self.resale_bid
        gain = (having.score - without.score) / worth.WT if without else _HIGHEST_BID
        return max(min(int(gain), _HIGHEST_BID), self.resale_bid)

    @property
    def resale_bid(self) -> int:
        has_time = worth.turns_left(self._view) > len(self.spares) + 1
        return RESALE_BID * (has_time and len(self.spares) < _MOST_SPARES)

    def research(self, card: str) -> Research:
        """Ties go to the rival who is furthest behind."""
        view = self._view
        scores = view.rules.scores(view)
        rivals = sorted(set(range(view.progress.players)) - {view.me}, key=scores.__getitem__)
        ties = tuple(rivals) if len(rivals) > 1 else ()
        # To let a rival have it pays as well as to buy it for resale.
        most = self.bid_for(card)
        return Research(face_of(view, card).deck, most - (0 < most <= RESALE_BID), ties=ties)

    def ways_to_earn(self) -> list[Order]:
        """Operations, the best first. Not all need be legal."""
        view = self._view
        at_home = cargo_of(view, view.me, self._outlook.home)
        products = [
            face
            for face in at_home
            if face_of(view, face).side == BLACK and face_of(view, face).front in self.spares
        ]
        patents = [face for face in patents_in_hand(view, view.me) if face in self.spares]
        sales = [Sell(face) for face in (*products, *patents)]
        return [*sales, *map(self.research, self._worth_an_auction()[:1]), Income()]

    def _worth_an_auction(self) -> list[str]:
        """What the next mission lacks; else anything, if it is free or better cards are needed."""
        view, mission = self._view, self.next_mission
        if mission and (wanted := mission.kit.by(Source.RESEARCH)):
            return list(wanted)
        rivals = (seat for seat in range(view.progress.players) if seat != view.me)
        is_contested = any(
            view.public.players[s].water and has_room_in_hand(view, s) for s in rivals
        )
        needs_better = not view.public.last_year and (mission is None or mission.score < 0)
        if worth.turns_left(view) < 2 or (is_contested and not needs_better):
            return []
        tops = [part.face for part in parts_on_offer(view)]
        first = view.progress.round % max(len(tops), 1)
        return tops[first:] + tops[:first]

    @cached_property
    def _with_offers(self) -> list[Part]:
        return self._parts + parts_on_offer(self._view)

    @cached_property
    def _missions(self) -> list[Mission]:
        return list(best_missions(self._outlook, self._outlook.home, self._with_offers))


def market_for(view: View, mission: Mission | None = None) -> Market:
    """While the rocket is out, cards are valued for the mission after this one."""
    player = view.public.players[view.me]
    rocket = player.stacks.get(ROCKET)
    is_out = rocket is not None and rocket.space != Outlook(view).home
    busy = (*(rocket.faces if rocket and is_out and _is_at_work(view) else ()),)
    return Market(
        view,
        afterwards=is_out and bool(busy),
        busy=(*busy, *(mission.kit.faces if mission else ())),
    )


def _is_at_work(view: View) -> bool:
    player = view.public.players[view.me]
    space = player.stacks[ROCKET].space
    claim = view.public.claims.get(space)
    is_settled = space in view.public.busted or bool(
        claim and (claim.factory or claim.owner != view.me)
    )
    return ROCKET in player.log.trips or not is_settled

"""What the bot means to do next with its rocket and its cards, from one position."""

from collections.abc import Iterator
from functools import cached_property

from gameengine.core.refusals import Refusal
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.kits import Purpose, kits_from, workshop_of
from gameengine.games.high_frontier.bot.missions import Mission, Search
from gameengine.games.high_frontier.bot.outlook import Outlook, outlook_of
from gameengine.games.high_frontier.bot.parts import (
    Part,
    Source,
    bases,
    boostable,
    cards_on_offer,
    part,
    parts_at,
)
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.industry import recipes_at
from gameengine.games.high_frontier.operations.prospect import Prospect
from gameengine.games.high_frontier.points import CHECK_OPERATION
from gameengine.games.high_frontier.sites import CUBES, cubes_in_use
from gameengine.games.high_frontier.state import ROCKET

# No mission is worth more of a loss than this.
_WORST_SCORE = -6


class Agenda:
    """`for_sale` is a card that is being auctioned."""

    def __init__(self, view: View, for_sale: str = "") -> None:
        self.view, self._player = view, view.public.players[view.me]
        self.offers = [card for card in (*cards_on_offer(view), for_sale) if card]

    @cached_property
    def wishes(self) -> Wishes:
        return WISHES.value(self.view, self.view.me, Wishes())

    @cached_property
    def is_under_way(self) -> bool:
        return ROCKET in self._player.log.trips or (
            ROCKET in self._player.stacks and _has_work_where_it_is(self.view, self.wishes)
        )

    @cached_property
    def outlook(self) -> Outlook:
        return outlook_of(self.view, self.wishes, afterwards=self.is_under_way)

    @property
    def has_aims(self) -> bool:
        """Whether better cards could give it a main mission."""
        is_carrier = any(not d.with_factory for d in self.wishes.deliveries)
        return self.outlook.may_build or self.wishes.explores or is_carrier

    @property
    def busy(self) -> list[str]:
        """The cards that are on a mission now."""
        return self._player.stacks[ROCKET].faces if self.is_under_way else []

    @cached_property
    def mission(self) -> Mission | None:
        """The best main mission, unless an errand pays while the bot saves up for it."""
        if self.wishes.is_grounded:
            return None
        main, errand = self.main, None
        if self.is_under_way or (main and main.craft != ROCKET):
            return main if main and main.craft != ROCKET else None
        for base, parts in self._stock.items():
            owned = tuple(part for part in parts if part.source is not Source.RESEARCH)
            search = self._search(base, owned, Purpose.ANY)
            errand = search.errand(errand.score if errand else 0) or errand
        if errand is None or main is None:
            return errand or main
        delay = max(errand.turns - main.wait, 0)
        # An explorer never runs out of errands, so each must pay as well as the main mission does.
        yearly = main.score / max(main.turns, 1) * self.wishes.explores
        return errand if errand.score > delay * max(worth.YEAR_IN_FLIGHT, yearly) else main

    @cached_property
    def main(self) -> Mission | None:
        """While the rocket is under way, this is the mission after its present one."""
        best = None
        for search in self._main_searches():
            best = search.main(best.score if best else _WORST_SCORE) or best
        return best

    def _main_searches(self) -> Iterator[Search]:
        deliveries = self.wishes.deliveries
        voyages = {(d.craft, d.faces): d for d in deliveries if d.craft != ROCKET}
        for voyage in voyages.values():
            if voyage.craft not in self._player.log.trips:
                yield self._voyage(voyage)
        is_carrier = any(d.craft == ROCKET and not d.with_factory for d in deliveries)
        needs_no_refinery = is_carrier or self.wishes.explores
        purpose = Purpose.ANY if needs_no_refinery else Purpose.FACTORY
        if needs_no_refinery or self.outlook.may_build:
            for base, parts in self._stock.items():
                yield self._search(base, parts, purpose)

    def _search(self, base: str, parts: tuple[Part, ...], purpose: Purpose) -> Search:
        for_the_rocket = (d for d in self.wishes.deliveries if d.craft == ROCKET)
        riders = frozenset(face for delivery in for_the_rocket for face in delivery.faces)
        kits = kits_from(workshop_of(self.view), parts, riders, purpose)
        return Search(self.view, self.outlook, base, kits)

    def _voyage(self, voyage: Delivery) -> Search:
        """Cards that the rocket is using stay with it. One on board counts with either side up."""
        view, craft = self.view, self._player.stacks[voyage.craft]
        busy = {face_of(view, face).card for face in self.busy}
        parts = [p for p in self._parts_at(craft.space) if face_of(view, p.face).card not in busy]
        turned = voyage.faces.intersection(face_of(view, face).reverse for face in craft.faces)
        parts += [part(view, face, Source.THERE) for face in sorted(turned)]
        kits = kits_from(workshop_of(view), tuple(parts), voyage.faces, Purpose.VOYAGE)
        return Search(view, self.outlook, craft.space, kits, craft.id)

    @cached_property
    def _stock(self) -> dict[str, tuple[Part, ...]]:
        """By base, what the rocket could be given there."""
        is_busy = self.is_under_way or self.wishes.is_grounded
        places = [self.outlook.home] if is_busy else bases(self.view)
        settled = {face_of(self.view, face).card for face in self.wishes.settled}
        return {
            base: tuple(
                p for p in self._parts_at(base) if face_of(self.view, p.face).card not in settled
            )
            for base in places
        }

    def _parts_at(self, base: str) -> list[Part]:
        view = self.view
        crew_returns = self._player.faction in self.busy or self.wishes.is_grounded
        parts = parts_at(view, base, crew_returns=crew_returns)
        offers = self.offers if base == self.outlook.home else ()
        return parts + boostable(view, offers, Source.RESEARCH)


def _has_work_where_it_is(view: View, wishes: Wishes) -> bool:
    """Whether the rocket can prospect or build without moving."""
    space = view.public.players[view.me].stacks[ROCKET].space
    claim = view.public.claims.get(space)
    if claim and claim.owner == view.me and not claim.factory and recipes_at(view, view.me, space):
        return cubes_in_use(view, view.me) < CUBES and space not in wishes.shunned
    return any(_pays_the_rocket(view, wishes, order) for order in Prospect.possibilities(view))


def _pays_the_rocket(view: View, wishes: Wishes, order: Prospect) -> bool:
    try:
        CHECK_OPERATION.fire(view, view.me, order)
        survey = order.survey(view)
    except Refusal:
        return False
    is_its_own = survey.prospector.stack.id == ROCKET
    return is_its_own and any(map(outlook_of(view, wishes).claim_gain, survey.needs))

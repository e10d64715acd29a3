"""The order in which the bot does things in a turn, and its answers to other decisions."""

from dataclasses import replace

from gameengine.core.decisions import TURN, Decision
from gameengine.core.orders import Order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.achievements import Parade
from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.actions.claims import Colonize, JumpClaim
from gameengine.games.high_frontier.actions.ending import End
from gameengine.games.high_frontier.auctions.auction import (
    AUCTION,
    Maximum,
    Pass,
    Research,
    has_room_in_hand,
    the_auction,
)
from gameengine.games.high_frontier.bot import freight, launching, worth
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.market import Market
from gameengine.games.high_frontier.bot.parts import cards_on_offer
from gameengine.games.high_frontier.cards import face_of, patents_in_hand
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight import trips
from gameengine.games.high_frontier.flight.ahead import hazard_price
from gameengine.games.high_frontier.flight.frames import HAZARD, PAY
from gameengine.games.high_frontier.flight.hazards import Pay, Roll
from gameengine.games.high_frontier.operations.finance import Sell
from gameengine.games.high_frontier.operations.industry import Industrialize
from gameengine.games.high_frontier.operations.prospect import Prospect, Revive
from gameengine.games.high_frontier.quick_start import Idea
from gameengine.games.high_frontier.sites import is_unprospected
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import FREIGHTER, ROCKET


def answer(draft: Draft, decision: Decision) -> None:
    """Any decision but the turn's own."""
    view = draft.view
    options: list[Order] = []
    if decision.kind == AUCTION:
        card = the_auction(view).card
        options = [bid(view, Market(Agenda(view, for_sale=card)).bid_for(card))]
    elif decision.kind == HAZARD:
        options = [
            Pay(),
            *map(Pay, range(draft.player.water // hazard_price(view, view.me), 0, -1)),
            Roll(),
        ]
    if not any(map(draft.attempt, [*draft.agenda.wishes.answers, *options])):
        draft.attempt(view.rules.default(view, decision))


def bid(view: View, most: int) -> Order:
    """In the words of this game's kind of auction. It keeps what the rocket's trip will cost."""
    kind = next(kind for kind in view.rules.orders if issubclass(kind, Maximum))
    return kind(most, _fees_ahead(view, years=2)) if most else Pass()


def play_turn(draft: Draft) -> None:
    _check_trips(draft)
    if not _take_an_idea(draft):
        _work_the_ground(draft)
        _fly_the_rocket(draft)
        _answer_interruptions(draft)
        _work_the_ground(draft)
        freight.send_the_freighter_home(draft)
        _answer_interruptions(draft)
        if draft.may_operate:
            _earn(draft)
    _finish(draft)


def _answer_interruptions(draft: Draft) -> None:
    while (decision := draft.decision) and decision.kind != TURN:
        answer(draft, decision)


def _check_trips(draft: Draft) -> None:
    """Gives up a trip that no longer works, or whose site a rival has taken."""
    view = draft.view
    for craft in trips.due(view, view.me):
        try:
            site = trips.rest_of_trip(view, view.me, craft).destination
        except Refusal:
            draft.attempt(trips.StopTrip(craft))
            continue
        if craft == ROCKET and view.rules.board[site].site and _is_pointless(draft.agenda, site):
            draft.attempt(trips.StopTrip(craft))


def _is_pointless(agenda: Agenda, site: str) -> bool:
    view = agenda.view
    claim = view.public.claims.get(site)
    if any(site in d.spaces and not d.with_factory for d in agenda.wishes.deliveries):
        return False
    if is_unprospected(view, site) or (claim and claim.owner == view.me):
        return False
    cards = [face_of(view, face) for face in view.public.players[view.me].stacks[ROCKET].faces]
    is_for_glory = all(card.deck != "refinery" for card in cards) and any(c.human for c in cards)
    return not (is_for_glory and site in dict(agenda.outlook.glory))


def _take_an_idea(draft: Draft) -> bool:
    """A card for 1 WT is always a bargain (C1)."""
    view = draft.view
    if not view.public.idea_turns:
        return False
    tops = sorted(cards_on_offer(view), key=Market(draft.agenda).bid_for, reverse=True)
    return any(draft.attempt(Idea(face_of(view, card).deck)) for card in tops)


def _work_the_ground(draft: Draft) -> None:
    """Whatever scores where the cards now stand."""
    for order in draft.agenda.wishes.orders:
        draft.attempt(order)
    draft.attempt(Parade())
    draft.attempt(JumpClaim())
    if draft.may_operate and not any(
        map(draft.attempt, [*Industrialize.possibilities(draft.view)])
    ):
        _prospect(draft)
    for colonize in list(Colonize.candidates(draft.view)):
        draft.attempt(colonize)


def _prospect(draft: Draft) -> None:
    view = draft.view
    if view.public.busted and draft.attempt(Revive()):
        return
    rocket = draft.player.stacks.get(ROCKET)
    is_there_for_it = rocket is not None and ROCKET not in draft.player.log.trips

    def gain(order: Prospect) -> float:
        try:
            survey = order.survey(view)
        except Refusal:
            return 0
        outlook = draft.agenda.outlook
        claims = sum(survey.chance(site) * outlook.claim_worth(site) for site in survey.needs)
        has_come = is_there_for_it and survey.prospector.stack.id == ROCKET
        return claims + has_come * worth.OPERATION

    best = max(Prospect.possibilities(view), key=gain, default=None)
    if best and gain(best) > worth.OPERATION * (not view.public.last_year):
        draft.attempt(best)


def _fly_the_rocket(draft: Draft) -> None:
    if ROCKET in draft.player.log.trips:
        if draft.player.water < _fees_ahead(draft.view, years=1) and draft.may_operate:
            _earn(draft, at_once=True)
        draft.attempt(trips.Fly(ROCKET))
    elif ROCKET in draft.player.log.moved or any(isinstance(o, Prospect) for o in draft.orders):
        return
    elif not draft.agenda.is_under_way and (mission := draft.agenda.mission):
        launching.work_on(draft, mission)


def _fees_ahead(view: View, years: int) -> int:
    trip = view.public.players[view.me].log.trips.get(ROCKET)
    if trip is None or trip.at_hazards != PAY:
        return 0
    return sum(leg.hazards for leg in trip.legs[:years]) * hazard_price(view, view.me)


def _earn(draft: Draft, *, at_once: bool = False) -> None:
    """`at_once` rules out an auction, whose outcome the next lines could not count on."""
    if not at_once and any(map(draft.attempt, draft.agenda.wishes.chores)):
        return
    market = Market(draft.agenda)
    _take_back_spares(draft, market)
    if not at_once:
        if market.wanted and _research(draft, market.research(market.wanted[0])):
            return
        idle = [
            face for face in patents_in_hand(draft.view, draft.view.me) if face in market.spares
        ]
        if freight.fill_a_freighter(draft, idle):
            freight.send_the_freighter_home(draft)
            return
    for order in market.ways_to_earn():
        if not isinstance(order, Research):
            if draft.attempt(order):
                return
        elif not at_once and _research(draft, order):
            return


def _research(draft: Draft, order: Research) -> bool:
    view = draft.view
    if not has_room_in_hand(view, view.me):
        return False
    return draft.attempt(replace(order, keep=_fees_ahead(view, years=2)))


def _take_back_spares(draft: Draft, market: Market) -> None:
    """A card can only be sold from the hand, unless it is a black one at home."""
    view = draft.view
    for face, stack in cargo_of(view, view.me).items():
        is_spare = face_of(view, face).front in market.spares
        if is_spare and stack.id != FREIGHTER and not is_legal(Sell(face), view):
            draft.attempt(Decommission((face,)))


def _finish(draft: Draft) -> None:
    turn = draft.view.progress.turn
    while True:
        if draft.decision is None:
            if draft.view.progress.turn != turn or draft.view.public.over:
                return
            draft.let_others_pass()
        decision = draft.decision
        if decision is None or draft.view.progress.turn != turn:
            return
        if decision.kind != TURN:
            answer(draft, decision)
        elif not draft.attempt(End()):
            draft.attempt(draft.view.rules.default(draft.view, decision))

"""The order in which the bot does things in a turn."""

from gameengine.core.decisions import TURN
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.achievements import GLORY, Parade
from gameengine.games.high_frontier.actions.claims import Colonize, JumpClaim
from gameengine.games.high_frontier.actions.ending import End
from gameengine.games.high_frontier.bot import earning, freight, launching, worth
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.bot.answers import answer, fees_ahead, settle
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.market import Market
from gameengine.games.high_frontier.bot.parts import cards_on_offer
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.flight import trips
from gameengine.games.high_frontier.flight.frames import HAZARD, RADIATION
from gameengine.games.high_frontier.operations.industry import Industrialize
from gameengine.games.high_frontier.operations.prospect import Prospect, Revive
from gameengine.games.high_frontier.quick_start import Idea
from gameengine.games.high_frontier.sites import is_unprospected
from gameengine.games.high_frontier.state import FREIGHTER, ROCKET


def play_turn(draft: Draft) -> None:
    _check_trips(draft)
    if not _take_an_idea(draft):
        for step in (_work_the_ground, _fly, _work_the_ground, freight.send_the_freighter_home):
            step(draft)
            settle(draft)
        earning.use_operations(draft)
    _finish(draft)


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
        if draft.attempt(order):
            settle(draft)
    for deed in (Parade(), JumpClaim()):
        if is_legal(deed, draft.view):
            draft.attempt(deed)
    if draft.may_operate:
        shunned = draft.agenda.wishes.shunned
        factories = [o for o in Industrialize.possibilities(draft.view) if o.site not in shunned]
        if not any(map(draft.attempt, factories)):
            _prospect(draft)
    for colonize in list(Colonize.candidates(draft.view)):
        if (colonize.card or draft.player.faction) not in draft.agenda.wishes.settled:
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
        claims = sum(survey.chance(site) * outlook.claim_gain(site) for site in survey.needs)
        has_come = is_there_for_it and survey.prospector.stack.id == ROCKET
        return claims + has_come * worth.OPERATION

    best = max(Prospect.possibilities(view), key=gain, default=None)
    if best and gain(best) > worth.OPERATION * (not view.public.last_year):
        draft.attempt(best)


def _fly(draft: Draft) -> None:
    for craft in trips.due(draft.view, draft.view.me):
        if draft.player.water < fees_ahead(draft.view, years=1) and draft.may_operate:
            earning.earn_at_once(draft, Market(draft.agenda))
        if worth.is_careful(draft.view) and draft.player.water < fees_ahead(draft.view, years=1):
            draft.attempt(trips.StopTrip(craft))
        elif craft != FREIGHTER and draft.attempt(trips.Fly(craft)):
            settle(draft)
    if ROCKET in draft.player.log.moved or any(isinstance(o, Prospect) for o in draft.orders):
        return
    if mission := draft.agenda.mission:
        launching.work_on(draft, mission)


def _finish(draft: Draft) -> None:
    """What follows the turn, such as an event, cannot be foreseen and is not answered."""
    turn = draft.view.progress.turn
    settle(draft)
    while (decision := draft.decision) and draft.view.progress.turn == turn:
        if decision.kind == TURN:
            if not draft.attempt(End()):
                draft.insist(draft.view.rules.default(draft.view, decision))
        elif decision.kind in (HAZARD, RADIATION, GLORY):
            answer(draft, decision)
        else:
            return

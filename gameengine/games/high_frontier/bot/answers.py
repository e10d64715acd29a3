"""The bot's answers to every decision but the turn's own."""

from gameengine.core.decisions import TURN, Decision
from gameengine.core.orders import Order
from gameengine.games.high_frontier.actions.claims import DISK, WithdrawClaim
from gameengine.games.high_frontier.auctions.auction import AUCTION, Maximum, Pass, the_auction
from gameengine.games.high_frontier.bot.agenda import Agenda
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.market import Market
from gameengine.games.high_frontier.colonization.losses import LOSS, Lose
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.ahead import hazard_price
from gameengine.games.high_frontier.flight.frames import HAZARD, PAY, RADIATION
from gameengine.games.high_frontier.flight.hazards import Pay, Roll
from gameengine.games.high_frontier.sites import claims_of


def answer(draft: Draft, decision: Decision) -> None:
    """A kind of decision that nothing here knows gets the ruleset's default."""
    view = draft.view
    if not any(map(draft.attempt, draft.agenda.wishes.answers)) and not any(
        map(draft.attempt, _options(draft, decision))
    ):
        draft.insist(view.rules.default(view, decision))


def settle(draft: Draft) -> None:
    """Sees through whatever interrupts the seat's turn. The rivals are taken to do nothing."""
    turn = draft.view.progress.turn
    while draft.view.progress.turn == turn and not draft.view.public.over:
        if (decision := draft.decision) is None:
            draft.let_one_pass()
        elif decision.kind == TURN:
            return
        else:
            answer(draft, decision)


def _options(draft: Draft, decision: Decision) -> list[Order]:
    view = draft.view
    if decision.kind == AUCTION:
        card = the_auction(view).card
        return [bid(view, Market(Agenda(view, for_sale=card)).bid_for(card))]
    if decision.kind == HAZARD:
        affordable = draft.player.water // hazard_price(view, view.me)
        return [Pay(), *map(Pay, range(affordable, 0, -1)), Roll()]
    if decision.kind == LOSS:
        return [Lose((spare,)) for spare in Market(draft.agenda).spares]
    if decision.kind == DISK:
        attachment = draft.agenda.outlook.attachment
        return [*map(WithdrawClaim, sorted(claims_of(view, view.me), key=attachment))]
    return [Roll()] * (decision.kind == RADIATION)


def bid(view: View, most: int) -> Order:
    """In the words of this game's kind of auction. It keeps what its trips will cost."""
    kind = next((kind for kind in view.rules.orders if issubclass(kind, Maximum)), None)
    return kind(most, fees_ahead(view, years=2)) if most and kind else Pass()


def fees_ahead(view: View, years: int) -> int:
    trips = [t for t in view.public.players[view.me].log.trips.values() if t.at_hazards == PAY]
    hazards = sum(leg.hazards for trip in trips for leg in trip.legs[:years])
    return hazards and hazards * hazard_price(view, view.me)

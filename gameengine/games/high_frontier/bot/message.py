"""Writes the bot's orders out as a message, with fallbacks, standing orders and plans."""

import random

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order
from gameengine.games.high_frontier.actions.ending import End
from gameengine.games.high_frontier.auctions.auction import AUCTION, Research
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.market import Market
from gameengine.games.high_frontier.bot.turn import answer, bid, play_turn
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.operations.boost import Boost
from gameengine.games.high_frontier.operations.prospect import Prospect
from gameengine.games.high_frontier.quick_start import Idea

_MOST_PLANNED_TURNS = 2
# These depend on what the rivals do first, so they are worth a wait.
_NEVER_PLANNED = (Research, Idea, Boost, Move)


def write_message(view: View, rng: random.Random) -> list[str]:
    draft = Draft(view, rng)
    if (decision := draft.decision) is None:
        return []
    if view.me not in view.progress.seats:
        answer(draft, decision)
        return _written(view, draft.take_orders())
    play_turn(draft)
    orders = draft.take_orders()
    lines = _written(view, orders)
    if not view.rules.plans or draft.view.public.over:
        return lines
    standing = _standing_orders(draft)
    return ["cancel all", *lines, *standing, *_plan(draft, orders)]


def _written(view: View, orders: list[Order]) -> list[str]:
    """After a lost auction or a bust the operation is spent, so there is nothing to wait for."""
    lines = [view.rules.book.write(order) for order in orders]
    if any(isinstance(order, Research | Prospect) for order in orders) and orders[-1] == End():
        lines.append("if failed: end")
    return lines


def _standing_orders(draft: Draft) -> list[str]:
    view = draft.view
    market, write = Market(draft.agenda), view.rules.book.write
    lines = [f"when {AUCTION}: {write(bid(view, market.resale_bid))}", "when hazard: roll"]
    for card in market.wanted:
        name = view.rules.components.faces[card].name
        lines.append(f"when {AUCTION} of {name}: {write(bid(view, market.bid_for(card)))}")
    return lines


def _plan(draft: Draft, last_turn: list[Order]) -> list[str]:
    """The turns that follow by themselves, as far as one whose best play cannot be foreseen."""
    lines: list[str] = []
    while len(lines) < _MOST_PLANNED_TURNS:
        draft.let_others_pass()
        if draft.decision is None or draft.decision.kind != TURN:
            break
        play_turn(draft)
        orders = draft.take_orders()
        if any(isinstance(order, _NEVER_PLANNED) for order in orders):
            break
        lines.append("next turn: " + "; ".join(_written(draft.view, orders)))
    return lines

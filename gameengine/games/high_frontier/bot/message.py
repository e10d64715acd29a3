"""Writes the bot's orders out as a message, with fallbacks, standing orders and plans."""

import random

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order
from gameengine.games.high_frontier.actions.ending import End
from gameengine.games.high_frontier.auctions.auction import AUCTION, Research
from gameengine.games.high_frontier.bot.answers import answer, bid, settle
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.market import Market
from gameengine.games.high_frontier.bot.turn import play_turn
from gameengine.games.high_frontier.colonization.campaigning import Activism
from gameengine.games.high_frontier.colonization.recruiting import Recruit, Select
from gameengine.games.high_frontier.colonization.state import NewYear
from gameengine.games.high_frontier.colonization.suffrage import Suffrage
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.frames import HAZARD
from gameengine.games.high_frontier.flight.hazards import Roll
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.modules.endgame.state import Finale
from gameengine.games.high_frontier.operations.boost import Boost
from gameengine.games.high_frontier.operations.prospect import Prospect
from gameengine.games.high_frontier.quick_start import Idea

_MOST_PLANNED_TURNS = 2
# These depend on what the rivals do first, so they are worth a wait.
_NEVER_PLANNED = (Research, Recruit, Activism, Idea, Boost, Move)
# If one fails, the operation is spent and there is nothing to wait for.
_GAMBLES = (Research, Select, Prospect, Activism, Suffrage)


def write_message(view: View, rng: random.Random) -> list[str]:
    draft = Draft(view, rng)
    if (decision := draft.decision) is None:
        return []
    if decision.kind != TURN:
        answer(draft, decision)
        if view.me not in view.progress.seats or _is_between_turns(view):
            return _written(view, draft.take_orders())
        settle(draft)
    if draft.decision and draft.view.progress.turn == view.progress.turn:
        play_turn(draft)
    orders = draft.take_orders()
    lines = _written(view, orders)
    if not view.rules.plans or draft.view.public.over or Recruit() in orders:
        return lines
    standing = _standing_orders(draft)
    return ["cancel all", *lines, *standing, *_plan(draft)]


def _is_between_turns(view: View) -> bool:
    return any(isinstance(frame, NewYear | Finale) for frame in view.public.frames)


def _written(view: View, orders: list[Order]) -> list[str]:
    if Recruit() in orders:
        # The rehearsal has made up the cards that are drawn.
        orders = orders[: orders.index(Recruit()) + 1]
    lines = [view.rules.book.write(order) for order in orders]
    if any(isinstance(order, _GAMBLES) for order in orders) and orders[-1] == End():
        lines.append("if failed: end")
    return lines


def _standing_orders(draft: Draft) -> list[str]:
    view, wishes = draft.view, draft.agenda.wishes
    market, write = Market(draft.agenda), view.rules.book.write
    answers = {AUCTION: bid(view, market.resale_bid), HAZARD: Roll()} | dict(wishes.standing[::-1])
    for card in (*market.wanted, *(card for card in wishes.cards if card not in draft.player.hand)):
        name = view.rules.components.faces[card].name
        answers[f"{AUCTION} of {name}"] = bid(view, market.bid_for(card))
    topical = (entry for entry in answers.items() if entry[0].split(" of ")[0] in view.rules.topics)
    return [f"when {kind}: {write(order)}" for kind, order in topical]


def _plan(draft: Draft) -> list[str]:
    """The turns that follow by themselves, as far as one whose best play cannot be foreseen."""
    lines: list[str] = []
    while len(lines) < _MOST_PLANNED_TURNS and draft.skip_to_next_turn():
        play_turn(draft)
        orders = draft.take_orders()
        if any(isinstance(order, _NEVER_PLANNED) for order in orders):
            break
        lines.append("next turn: " + "; ".join(_written(draft.view, orders)))
    return lines

"""A bot that fits out a ship, sleeps through the cruise, and wakes whom it needs to stop."""

import random
from collections.abc import Iterable

from gameengine.core.bots import rehearsal
from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, aboard
from gameengine.games.high_frontier.variants.starship.bot import outfit, voyage
from gameengine.games.high_frontier.variants.starship.generation import ChooseLoyal
from gameengine.games.high_frontier.variants.starship.orders.network import SosExplore, Wisp
from gameengine.games.high_frontier.variants.starship.state import OUTFITTING, View

_LONGEST_MESSAGE = 30


def _wishes(at: Aboard) -> Iterable[Order]:
    if at.public.council.offer:
        return [ChooseLoyal()]
    return outfit.wishes(at) if at.ship.stage == OUTFITTING else voyage.wishes(at)


def first_legal(view: View, orders: Iterable[Order]) -> Order:
    kinds = view.rules.open_kinds(view)
    return next(order for order in orders if type(order) in kinds and is_legal(order, view))


def write_message(view: View, rng: random.Random) -> list[str]:
    """It goes on past a wisp, whose result seldom matters to the rest of the turn."""
    match = rehearsal(view, rng)
    lines: list[str] = []
    while len(lines) < _LONGEST_MESSAGE and match.decisions(view.me):
        now = match.view(view.me)
        order = first_legal(now, _wishes(aboard(now)))
        known = dict(now.public.findings)
        applied = match.apply(view.me, order)
        lines.append(applied.entry.order)
        if isinstance(order, Wisp | SosExplore):
            lines.append("if failed: continue")
            for site in now.public.findings.keys() - known.keys():
                now.public.findings[site].roll = 12
        elif applied.revealed or applied.setbacks:
            break
    return lines

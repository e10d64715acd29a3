"""What bots share: a position to try orders on, and the bot that plays at random."""

import random
from contextlib import suppress

from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.orders import ANY_TIME, Order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import AnyRuleset, AnyView, is_legal
from gameengine.core.seats import Names

_LONGEST_RANDOM_MESSAGE = 12
_CHANCE_OF_AN_UNTIMED_ORDER = 0.1


def rehearsal(view: AnyView, rng: random.Random) -> Match:
    """A match built from the view alone, with made-up secrets and dice."""
    return Match.imagine(view, Dice(f"rehearsal {rng.random()}"))


def caretaker(view: AnyView, rng: random.Random) -> list[str]:
    """The game's bot in a seat that somebody has left. It makes and takes no deals."""
    rules: AnyRuleset = view.rules
    marks = Names.anonymous(view.progress.players).handles

    def is_deal(line: str) -> bool:
        with suppress(Refusal):
            return getattr(rules.book.read(line, marks), "is_deal", False)
        return False

    return [line for line in rules.bot(view, rng) if not is_deal(line)]


def random_order(view: AnyView, rng: random.Random) -> Order:
    """First a kind of order and then one of its choices, so that rare kinds get their share."""
    rules: AnyRuleset = view.rules
    untimed = rng.random() < _CHANCE_OF_AN_UNTIMED_ORDER
    kinds = [kind for kind in rules.open_kinds(view) if untimed or ANY_TIME not in kind.answers]
    rng.shuffle(kinds)
    for kind in kinds:
        candidates = list(kind.candidates(view))
        rng.shuffle(candidates)
        for order in candidates:
            if is_legal(order, view):
                return order
    raise AssertionError(f"Dead end: no legal order answers {rules.decisions(view)}.")


def random_bot(view: AnyView, rng: random.Random) -> list[str]:
    match = rehearsal(view, rng)
    lines: list[str] = []
    while len(lines) < _LONGEST_RANDOM_MESSAGE:
        applied = match.apply(view.me, random_order(match.view(view.me), rng))
        lines.append(applied.entry.order)
        if applied.revealed or applied.setbacks:
            break
    return lines

"""Help for a player: what they can send now, what an order means, and what they may have meant."""

import inspect
from itertools import islice

from rapidfuzz import fuzz

from gameengine.core.common import Help, Options
from gameengine.core.decisions import Decision
from gameengine.core.orderbook import OrderBook
from gameengine.core.orders import ANY_TIME, Answer, Line, Query
from gameengine.core.prose import bullets, code, code_block
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import AnyRuleset, AnyView, legal_orders
from gameengine.core.seats import Names
from gameengine.core.words import join_with, words_of

_MOST_OPTIONS = 400
_MOST_NEAREST = 3
_ALIKE = 70

_PLAYING_AHEAD = {
    "when": "`when <question> [of <name>]: <order> [once] [for <n> rounds]`: a standing order. "
    "It answers that question for you until it expires or you cancel it. "
    "The answer `ask` has the question put to you.",
    "next": "`next turn: <order>; <order>; end`: plans a turn that you have not seen yet. "
    "Each such line plans one more turn, and a new plan replaces the old one.",
    "if": "`if failed: <order>; <order>`: what to do instead of the remaining lines, after a "
    "setback in a line above it. Finish with `continue` to run those lines after all.",
}


def answer(view: AnyView, question: Line, book: OrderBook) -> Answer:
    if isinstance(question, Help):
        return Answer(help_text(view.rules, book, question.subject))
    if isinstance(question, Options):
        return Answer(offered_orders(view, everything=True) or "You have no orders to give now.")
    if isinstance(question, Query):
        try:
            return question.answer(view)
        except Refusal as refusal:
            return Answer(f"{code(book.write(question))}: {refusal}")
    return Answer("")


def offered_orders(view: AnyView, *, everything: bool = False) -> str:
    """Legal orders, ready to copy, as markdown."""
    rules: AnyRuleset = view.rules
    lines: list[str] = []
    cut = False
    for kind in rules.open_kinds(view):
        orders = legal_orders(kind, view)
        limit = _MOST_OPTIONS - len(lines) if everything else kind.listed
        lines += [rules.book.write(order) for order in islice(orders, max(limit, 1))]
        cut = cut or next(orders, None) is not None
    if not lines:
        return ""
    more = "`help` gives the form of each." if everything else "Send `options` to see them all."
    return code_block(lines) + (f"\n\nThere are more. {more}" if cut else "")


def standing_order_hint(rules: AnyRuleset, decision: Decision) -> str:
    topic = rules.topics.get(decision.kind)
    if topic is None:
        return ""
    examples = [code(f"when {topic.kind}: {example}") for example in topic.examples]
    return f"A standing order answers this without a wait: {join_with(examples, 'or')}."


def nearest_orders(view: AnyView, typed: str, names: Names) -> list[str]:
    rules: AnyRuleset = view.rules
    wanted = words_of(typed)

    def verb_likeness(text: str) -> float:
        return fuzz.ratio("".join(wanted[:1]), words_of(text)[0])

    def likeness(text: str) -> tuple[float, float]:
        words = words_of(names.in_order(text))
        return verb_likeness(text), fuzz.token_set_ratio(" ".join(wanted), " ".join(words))

    choices = {rules.book.write(o): o for o in islice(rules.choices(view), _MOST_OPTIONS)}
    answers = [text for text, order in choices.items() if ANY_TIME not in order.answers]
    # An order with another verb may do harm, so it is shown only where little else can be done.
    only_ways_on = answers if len(answers) <= _MOST_NEAREST else []
    texts = [text for text in choices if text in only_ways_on or verb_likeness(text) >= _ALIKE]
    return sorted(texts, key=likeness, reverse=True)[:_MOST_NEAREST]


def help_text(rules: AnyRuleset, book: OrderBook, subject: str = "") -> str:
    verb = "".join(words_of(subject.strip("?"))[:1])
    if verb == "when":
        topics = [
            f"{code(f'when {topic.kind}: {topic.examples[0]}')}: {topic.about}"
            for topic in rules.topics.values()
        ]
        return f"{_PLAYING_AHEAD[verb]}\n\n{bullets(topics)}"
    if verb in _PLAYING_AHEAD or verb == "plan":
        return _PLAYING_AHEAD.get(verb, _PLAYING_AHEAD["next"])
    kinds = book.kinds_for(verb) or [k for k in book.kinds if verb and _mentions(k, verb)]
    if kinds:
        return bullets([describe(kind) for kind in kinds])
    every = [describe(kind, briefly=True) for kind in book.kinds] + list(_PLAYING_AHEAD.values())
    opening = f"No order is called {code(subject)}. " if verb else ""
    return f"{opening}Write one order to a line. `help <order>` says more.\n\n{bullets(every)}"


def describe(kind: type[Line], *, briefly: bool = False) -> str:
    text = " ".join((inspect.getdoc(kind) or "").split())
    if briefly:
        return f"{code(kind.patterns[0].form())}: {text.split('. ')[0].rstrip('.')}."
    example = f" Example: {code(kind.example)}" if kind.example else ""
    return f"{code(kind.patterns[0].form())}: {text}{example}"


def _mentions(kind: type[Line], word: str) -> bool:
    return word in words_of(f"{kind.patterns[0].form()} {kind.example}")

"""Takes a message of orders from one seat and says what became of it."""

import random
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from gameengine.core.common import CancelPlan
from gameengine.core.desk import Desk, Queued, Script, ScriptLine
from gameengine.core.dice import Dice
from gameengine.core.events import Author, Entry
from gameengine.core.guidance import answer, nearest_orders
from gameengine.core.match import Match, Seen
from gameengine.core.message import Message, MessageReader
from gameengine.core.orderbook import OrderBook
from gameengine.core.orders import ANY_TIME, Answer, Line, Order
from gameengine.core.prose import code
from gameengine.core.refusals import Ambiguous, LineRefused, Refusal
from gameengine.core.ruleset import AnyRuleset, Bot
from gameengine.core.runner import Runner, rng_for
from gameengine.core.seats import Names
from gameengine.core.words import count

_STALE = (
    "You answered a report whose turn or decision is over, so I did not apply it to a position "
    "that you may not have seen. Reply to this report instead."
)
_NOT_NOW = "You have nothing to decide now. To play ahead, use `next turn:` or `when`."


@dataclass
class Trial:
    """What `check` found: the orders that pass, and the one at which the unknown begins."""

    entries: list[Entry]
    position: Match
    stops_at: str = ""
    odds: str = ""
    # A line that could not be tried, as it waits for another player.
    waits_at: str = ""


@dataclass
class Receipt:
    message: Message
    refused: LineRefused | None = None
    # Legal orders that are like the refused line.
    nearest: list[str] = field(default_factory=list)
    trial: Trial | None = None
    answers: list[Answer] = field(default_factory=list)

    @property
    def applied(self) -> bool:
        return self.refused is None and self.trial is None


@lru_cache(maxsize=32)
def book_with(rules: AnyRuleset, extra: tuple[type[Line], ...]) -> OrderBook:
    if not extra:
        return rules.book
    book = OrderBook([*rules.book.kinds, *extra], rules)
    book.lexicon = rules.book.lexicon
    return book


class Table(Runner):
    """A match with its players' desks. `entries` and `notices` gather what happens to it."""

    def __init__(
        self,
        match: Match,
        desks: list[Desk] | None = None,
        names: Names | None = None,
        host_lines: tuple[type[Line], ...] = (),
        *,
        allows_auto: bool = True,
    ) -> None:
        super().__init__(match, desks or [Desk() for _ in range(match.players)])
        self.names = names or Names.anonymous(match.players)
        self.allows_auto = allows_auto
        self.book = book_with(match.rules, cast(Any, host_lines))
        self.reader = MessageReader(self.book, match.rules.topics, self.names.handles)

    def receive(
        self, seat: int, lines: list[str], seen: Seen | None = None, *, is_over: bool = False
    ) -> Receipt:
        """`seen` is what the report that this answers showed; None means the present.

        `is_over` says that the game was ended before its rules ended it.
        """
        receipt = Receipt(self.reader.sort(lines))
        message, seen = receipt.message, seen or self.match.seen_by(seat)
        table = self
        try:
            self.reader.fill(message)
            if is_over or not self.match.pending():
                _refuse_any_play(message)
            if not self.allows_auto:
                _refuse_auto(message)
            self._check_freshness(seat, message, seen)
            if message.is_check:
                table = self._imagined_by(seat)
                receipt.trial = table._try(seat, message, seen)
            else:
                self._apply(seat, message, seen)
        except LineRefused as refused:
            receipt.refused = refused
            where = table.refused_at or self.match
            is_a_choice = isinstance(refused.refusal, Ambiguous) or refused.refusal.lists_orders
            if not (is_over or is_a_choice):
                receipt.nearest = nearest_orders(where.view(seat), refused.typed, self.names)
            return receipt
        finally:
            self.refused_at = None
        view = (receipt.trial.position if receipt.trial else self.match).view(seat)
        receipt.answers = [answer(view, question, self.book) for question in message.questions]
        return receipt

    def play_bot(
        self, seat: int, bot: Bot | None = None, rng: random.Random | None = None
    ) -> Receipt:
        """One message from a bot. If it is refused or empty, a default keeps the game going."""
        view, before = self.match.view(seat), len(self.entries)
        receipt = self.receive(seat, (bot or self.match.rules.bot)(view, rng or rng_for(view)))
        if len(self.entries) == before:
            self.play_default(self.match.decisions(seat)[0], "the bot found no order")
            self.settle()
        return receipt

    def play_out(self, seat: int, why: str, *, use_bot: bool) -> None:
        """Closes a seat's open turn or decisions for it. Orders already given stand."""
        windows = self.match.seen_by(seat).windows
        if use_bot:
            self.desks[seat].script = Script([Queued("auto", "auto", Author.DEFAULT, why)], windows)
            self.settle()
            return
        while open_now := [
            d for d in self.match.decisions(seat) if self.match.window(d) in windows
        ]:
            self.play_default(open_now[0], why)
            self.settle()

    def _check_freshness(self, seat: int, message: Message, seen: Seen) -> None:
        timed = self._timed(message.script)
        current = self.match.seen_by(seat).windows
        if timed:
            self.refuse_a_repeat(seat, timed[0])
        if timed and set(seen.windows).isdisjoint(current):
            reason = _STALE if current or seen.windows else _NOT_NOW
            raise LineRefused(timed[0].typed, Refusal(reason))

    def _timed(self, lines: list[ScriptLine]) -> list[Queued]:
        """The lines that need an open turn or decision."""
        orders = ((line, self.match.read(line.order)) for line in lines if isinstance(line, Queued))
        return [line for line, o in orders if not (isinstance(o, Order) and ANY_TIME in o.answers)]

    def _apply(self, seat: int, message: Message, seen: Seen) -> None:
        before, notices = self.desks[seat].copy(), len(self.notices)
        try:
            self._file(seat, message, seen)
            self.run_to_reveal(seat)
        except LineRefused:
            self.desks[seat] = before
            del self.notices[notices:]
            raise
        self.settle()

    def _file(self, seat: int, message: Message, seen: Seen) -> None:
        """Puts the message on the seat's desk."""
        desk = self.desks[seat]
        desk.known_turn = max(desk.known_turn, seen.turn)
        self._cancel(seat, message)
        for order in message.standing:
            placed = desk.stand(order, self.match.state.progress.round)
            self.tell(seat, f"Standing order {placed.number} is set: {code(placed.text)}.")
        if message.plan:
            desk.plan = [list(turn) for turn in message.plan]
            self.tell(seat, f"Your plan is set: {count(len(desk.plan), 'turn')}.")
        if desk.script and desk.script.next and not self._timed(message.script):
            desk.script.lines[:0] = [line for line in message.script if isinstance(line, Queued)]
            desk.script.lines += [line for line in message.script if not isinstance(line, Queued)]
        elif message.script:
            if desk.script and desk.script.next:
                self.tell(seat, "These orders replace the lines that were waiting.")
            desk.script = Script(list(message.script), seen.windows)

    def _cancel(self, seat: int, message: Message) -> None:
        desk = self.desks[seat]
        for cancel in message.cancels:
            if isinstance(cancel, CancelPlan):
                desk.script, desk.plan = None, []
                dropped = list(desk.standing) if cancel.everything else []
                self.tell(seat, "You have no plan now.")
            elif not (dropped := [o for o in desk.standing if o.number == cancel.number]):
                reason = Refusal(f"You have no standing order {cancel.number}.")
                raise LineRefused(self.book.write(cancel), reason)
            for order in dropped:
                desk.standing.remove(order)
                self.tell(seat, f"Cancelled: {code(order.text)}.")

    def _imagined_by(self, seat: int) -> "Table":
        table = Table(self.match.imagined_by(seat, Dice("check")), names=self.names)
        table.desks[seat], table.may_think = self.desks[seat].copy(), self.may_think
        return table

    def _try(self, seat: int, message: Message, seen: Seen) -> Trial:
        self._file(seat, message, seen)
        start = self.match.copy()
        last = self.run_to_reveal(seat)
        if last is None:
            script = self.desks[seat].script
            waiting = script.next if script else None
            return Trial(self.entries, self.match, waits_at=waiting.order if waiting else "")
        for entry in self.entries[:-1]:
            start.apply(seat, start.read(entry.order))
        order = start.read(last.entry.order)
        odds = order.odds(start.view(seat)) if isinstance(order, Order) else ""
        return Trial(self.entries[:-1], start, last.entry.order, odds)


def _refuse_auto(message: Message) -> None:
    for line in (*message.script, *(line for turn in message.plan for line in turn)):
        for queued in (line,) if isinstance(line, Queued) else line.lines:
            if queued.order == "auto":
                raise LineRefused(queued.typed, Refusal("This league does not allow `auto`."))


def _refuse_any_play(message: Message) -> None:
    if message.script or message.plan or message.standing:
        raise LineRefused(message.typed[0], Refusal("The game is over."))

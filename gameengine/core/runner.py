"""Plays whatever needs no person: waiting lines, standing orders, plans and defaults."""

import random
from dataclasses import dataclass

from gameengine.core.common import Auto, Undo
from gameengine.core.decisions import TURN, Decision
from gameengine.core.desk import ASK, Desk, Queued, Script
from gameengine.core.events import Author, Entry
from gameengine.core.match import Applied, Match
from gameengine.core.message import MessageReader
from gameengine.core.orders import ANY_TIME, Line, Order
from gameengine.core.prose import code
from gameengine.core.refusals import LineRefused, Refusal
from gameengine.core.ruleset import AnyView
from gameengine.core.seats import Names

_MOST_ORDERS_IN_A_STEP = 5000
_AUTO = "you sent `auto`"


class EndlessStepError(RuntimeError):
    """Automatic orders keep answering one another."""


class NeedsTheBot(Exception):  # noqa: N818 - it is no fault
    """A table that may not think has come to `auto`. It is left half played, so discard it."""


@dataclass(frozen=True)
class Notice:
    """Something that one player must be told in their next report, as markdown."""

    seat: int
    text: str


def rng_for(view: AnyView) -> random.Random:
    """Chance for a bot. It owes nothing to the seed, so a bot's choice gives no secret away."""
    return random.Random(f"{view.progress.turn}:{view.seat}")


class Runner:
    def __init__(self, match: Match, desks: list[Desk]) -> None:
        self.match = match
        self.desks = desks
        self.entries: list[Entry] = []
        self.notices: list[Notice] = []
        self.alerts: set[int] = set()
        # The position in which a line was last refused, for suggestions that fit it.
        self.refused_at: Match | None = None
        self.may_think = True

    def run_to_reveal(self, seat: int) -> Applied | None:
        """Runs a seat's script as far as the first reveal: all of that, or nothing."""
        before = self.match.snapshot()
        entries, notices = len(self.entries), len(self.notices)
        standing = list(self.desks[seat].standing)
        try:
            while self.desks[seat].script and (applied := self.act(seat)):
                if applied.revealed:
                    return applied
        except LineRefused:
            self.refused_at = self.match.copy()
            self.match.restore(before)
            del self.entries[entries:], self.notices[notices:]
            self.desks[seat].script, self.desks[seat].standing = None, standing
            raise
        return None

    def settle(self) -> None:
        """Plays on until the game waits for somebody."""
        while self.match.pending():
            self._expire_standing_orders()
            if not any(self._act_or_stop(seat) for seat in range(self.match.players)):
                return
        for desk in self.desks:
            desk.script, desk.plan = None, []

    def act(self, seat: int) -> Applied | None:
        """One order for this seat, if it has given one. Raises if its next line does not fit."""
        desk = self.desks[seat]
        line = desk.script.next if desk.script else None
        order = self.match.read(line.order) if line else None
        decisions = self.match.decisions(seat)
        is_open = bool(desk.script) and self._is_open(seat)
        if line and order and _answers(order, decisions if is_open else []):
            return self._play_line(seat, line, order)
        if isinstance(order, Auto) and not is_open:
            self._script(seat).advance()
            return self.act(seat)
        if line:
            self.refuse_a_repeat(seat, line)
        if line and not is_open:
            raise LineRefused(line.typed, Refusal("The turn or decision that it was for is over."))
        for decision in decisions:
            if applied := self._answer_unasked(decision):
                return applied
        if line and order and decisions:
            return self._play_line(seat, line, order)
        if decisions or not is_open:
            desk.script = None
        return None

    def refuse_a_repeat(self, seat: int, line: Queued) -> None:
        if isinstance(order := self.match.read(line.order), Order):
            try:
                order.check_not_repeated(self.match.view(seat))
            except Refusal as refusal:
                raise LineRefused(line.typed, refusal) from None

    def play(self, seat: int, order: Line, by: Author, why: str) -> Applied:
        applied = self.match.apply(seat, order, by, why)
        self._record(applied)
        return applied

    def play_default(self, decision: Decision, why: str) -> Applied:
        order = self.match.rules.default(self.match.view(decision.seat), decision)
        return self.play(decision.seat, order, Author.DEFAULT, why)

    def tell(self, seat: int, text: str) -> None:
        if (notice := Notice(seat, text)) not in self.notices:
            self.notices.append(notice)

    def _script(self, seat: int) -> Script:
        script = self.desks[seat].script
        assert script is not None
        return script

    def _is_open(self, seat: int) -> bool:
        return not set(self._script(seat).windows).isdisjoint(self.match.seen_by(seat).windows)

    def _act_or_stop(self, seat: int) -> bool:
        try:
            return bool(self.act(seat)) or self._start_planned_turn(seat)
        except LineRefused as stop:
            self._stop(seat, f"at {code(stop.typed)}. {stop.refusal}")
            return True

    def _play_line(self, seat: int, line: Queued, order: Line) -> Applied:
        if isinstance(order, Auto):
            return self._play_for(seat, line)
        try:
            applied = self.match.apply(seat, order, line.by, line.why)
        except Refusal as refusal:
            if line.by is not Author.BOT or not self._drop_bot_lines(seat):
                raise LineRefused(line.typed, refusal) from None
            return self._play_for(seat, line)
        self._script(seat).advance()
        self._record(applied)
        return applied

    def _play_for(self, seat: int, auto: Queued) -> Applied:
        """Puts the bot's message before the `auto` line, and plays its first order."""
        if not self.may_think:
            raise NeedsTheBot
        view = self.match.view(seat)
        rules = self.match.rules
        why = auto.why or _AUTO
        reader = MessageReader(
            rules.book, rules.topics, Names.anonymous(self.match.players).handles
        )
        message = reader.sort(rules.bot(view, rng_for(view)))
        reader.fill(message)
        lines = [
            Queued(line.order, line.order, Author.BOT, why)
            for line in message.script
            if isinstance(line, Queued)
        ]
        script = self._script(seat)
        script.lines = script.lines[script.lines.index(script.next) :] if script.next else []
        if lines:
            try:
                applied = self.match.apply(seat, self.match.read(lines[0].order), Author.BOT, why)
            except Refusal:
                pass
            else:
                script.lines[:0] = lines[1:]
                self._record(applied)
                return applied
        return self.play_default(self.match.decisions(seat)[0], why)

    def _drop_bot_lines(self, seat: int) -> bool:
        """Leaves `auto` to think again. False if the script is not being played by `auto`."""
        script = self._script(seat)
        lines = [x for x in script.lines if not (isinstance(x, Queued) and x.by is Author.BOT)]
        following = Script(lines, script.windows).next
        if following is None or following.order != "auto":
            return False
        script.lines = lines
        return True

    def _answer_unasked(self, decision: Decision) -> Applied | None:
        desk = self.desks[decision.seat]
        standing = desk.standing_for(decision)
        if standing and standing.answer == ASK:
            return None
        if standing:
            why = f"your standing order {code(standing.text)}"
            try:
                order = self.match.read(standing.answer)
                applied = self.play(decision.seat, order, Author.STANDING_ORDER, why)
            except Refusal as refusal:
                self.tell(decision.seat, f"I could not follow {why}. {refusal}")
            else:
                if standing.once:
                    desk.standing.remove(standing)
                return applied
        if decision.asked:
            return None
        return self.play_default(decision, "the default; `help when` shows how to change it")

    def _start_planned_turn(self, seat: int) -> bool:
        desk, turn = self.desks[seat], self.match.state.progress.turn
        if not desk.plan or desk.script or turn <= desk.known_turn:
            return False
        if not any(decision.kind == TURN for decision in self.match.decisions(seat)):
            return False
        desk.known_turn = turn
        desk.script = Script(desk.plan.pop(0), self.match.seen_by(seat).windows)
        try:
            self.run_to_reveal(seat)
        except LineRefused as stop:
            rest = f" I dropped {desk.drop_plan()} after it." if desk.plan else ""
            self.tell(
                seat,
                f"Your planned turn was not played, because of {code(stop.typed)}. "
                f"{stop.refusal}{rest}",
            )
        return True

    def _record(self, applied: Applied) -> None:
        self.entries.append(applied.entry)
        if len(self.entries) > _MOST_ORDERS_IN_A_STEP:
            raise EndlessStepError(applied.entry.order)
        self.alerts.update(applied.alerts)
        for seat, what in dict(applied.setbacks).items():
            script = self.desks[seat].script
            if script and self._drop_bot_lines(seat):
                continue
            if not (script and script.fall_back()):
                self._stop(seat, f"because {what}.")

    def _stop(self, seat: int, reason: str) -> None:
        desk = self.desks[seat]
        left = [x.order for x in desk.script.lines if isinstance(x, Queued)] if desk.script else []
        desk.script = None
        parts = [f"Not carried out: {code('; '.join(left))}."] if left else []
        if desk.plan:
            parts.append(f"I dropped {desk.drop_plan()}.")
        if parts:
            self.tell(seat, " ".join([f"Your orders stopped {reason}", *parts]))

    def _expire_standing_orders(self) -> None:
        for seat, desk in enumerate(self.desks):
            for order in desk.expire(self.match.state.progress.round) if desk.standing else ():
                self.tell(seat, f"Your standing order {code(order.text)} has expired.")


def _answers(order: Line, decisions: list[Decision]) -> bool:
    if isinstance(order, Order):
        return ANY_TIME in order.answers or any(d.kind in order.answers for d in decisions)
    return isinstance(order, Undo) or (isinstance(order, Auto) and bool(decisions))

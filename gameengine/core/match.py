"""One game being played: applies single orders, takes them back, and stores itself."""

from dataclasses import dataclass, field
from typing import Any, Self

import msgspec

from gameengine.core.common import Undo
from gameengine.core.decisions import Decision
from gameengine.core.dice import Dice
from gameengine.core.events import Author, Entry
from gameengine.core.formats import FormatError, upgraded
from gameengine.core.orders import ANY_TIME, Line, Order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import AnyRuleset, AnyView, Result
from gameengine.core.seats import Names, who
from gameengine.core.state import State, view_of
from gameengine.core.turn import Turn
from gameengine.core.words import join_with

SNAPSHOT_FORMAT = 1
_encode = msgspec.json.Encoder().encode


class Trail(msgspec.Struct, frozen=True):
    """What `undo` needs: the state at the last reveal, and one seat's orders since."""

    seat: int
    base: msgspec.Raw
    orders: tuple[str, ...]


class Snapshot(msgspec.Struct, frozen=True):
    format: int
    state_version: int
    state: msgspec.Raw
    counters: dict[str, int]
    trail: Trail | None


class Seen(msgspec.Struct, frozen=True):
    """Which turn and decisions a report showed. A reply to it counts while they are open."""

    turn: int
    windows: tuple[str, ...]
    # How often the game had restarted, as turn numbers then come round again.
    era: int = 0


@dataclass
class Applied:
    entry: Entry
    revealed: bool = False
    setbacks: list[tuple[int, str]] = field(default_factory=list)
    alerts: list[int] = field(default_factory=list)


class Match:
    def __init__(self, rules: AnyRuleset, state: State[Any, Any, Any], dice: Dice) -> None:
        self.rules = rules
        self.state = state
        self.dice = dice
        self.trail: Trail | None = None
        self._marks = Names.anonymous(state.progress.players).handles

    @classmethod
    def begin(cls, rules: AnyRuleset, players: int, dice: Dice) -> tuple[Self, Entry]:
        match = cls(rules, rules.set_up(players, dice), dice)
        turn = Turn(rules, match.state, dice, seat=0)
        rules.start(turn)
        return match, Entry(None, "", 0, turn.events, by=Author.SET_UP)

    @classmethod
    def load(cls, rules: AnyRuleset, stored: bytes, seed: str) -> Self:
        snapshot = msgspec.json.decode(stored, type=Snapshot)
        if snapshot.format > SNAPSHOT_FORMAT:
            raise FormatError("snapshot", snapshot.format, SNAPSHOT_FORMAT)

        def current(state: msgspec.Raw) -> msgspec.Raw:
            return upgraded("state", state, snapshot.state_version, rules.state_upgrades)

        match = cls(rules, rules.decoder.decode(current(snapshot.state)), Dice(seed))
        match.dice.counters = snapshot.counters
        if trail := snapshot.trail:
            match.trail = Trail(trail.seat, current(trail.base), trail.orders)
        return match

    @classmethod
    def imagine(cls, view: AnyView, dice: Dice) -> Self:
        """A match that fits the view and knows nothing more."""
        private, hidden = view.rules.imagine(view, dice)
        if view.seat is not None:
            private[view.seat] = view.private
        shared = State(view.progress, view.public, private, hidden)
        return cls(view.rules, view.rules.decoder.decode(_encode(shared)), dice)

    def imagined_by(self, seat: int, dice: Dice) -> "Match":
        """As `imagine`, and this seat can still undo."""
        match = Match.imagine(self.view(seat), dice)
        if self.trail and self.trail.seat == seat:
            base = view_of(self.rules, self.rules.decoder.decode(self.trail.base), seat)
            imagined = msgspec.Raw(_encode(Match.imagine(base, dice).state))
            match.trail = Trail(seat, imagined, self.trail.orders)
        return match

    def store(self) -> bytes:
        return _encode(self.snapshot())

    def snapshot(self) -> Snapshot:
        version = len(self.rules.state_upgrades) + 1
        state = msgspec.Raw(_encode(self.state))
        return Snapshot(SNAPSHOT_FORMAT, version, state, dict(self.dice.counters), self.trail)

    def restore(self, snapshot: Snapshot) -> None:
        self.state = self.rules.decoder.decode(snapshot.state)
        self.dice.counters = dict(snapshot.counters)
        self.trail = snapshot.trail

    def copy(self) -> "Match":
        twin = Match(self.rules, self.state, Dice(self.dice.seed))
        twin.restore(self.snapshot())
        return twin

    @property
    def players(self) -> int:
        return self.state.progress.players

    def view(self, seat: int | None) -> AnyView:
        return view_of(self.rules, self.state, seat)

    def pending(self) -> list[Decision]:
        return self.rules.pending(self.state.public, self.state.progress)

    def decisions(self, seat: int) -> list[Decision]:
        return [decision for decision in self.pending() if decision.seat == seat]

    def result(self) -> Result | None:
        return None if self.pending() else self.rules.result(self.view(None))

    def window(self, decision: Decision) -> str:
        """Names the stretch of play in which a reply counts: one's own turn, or one decision."""
        progress = self.state.progress
        if decision.seat in progress.seats:
            return f"{progress.turn}"
        return f"{progress.turn}:{decision.kind}:{decision.key}"

    def seen_by(self, seat: int) -> Seen:
        progress = self.state.progress
        if seat in progress.seats and self.pending():
            return Seen(progress.turn, (f"{progress.turn}",))
        return Seen(progress.turn, tuple(map(self.window, self.decisions(seat))))

    def read(self, stored_order: str) -> Line:
        return self.rules.book.read(stored_order, self._marks)

    def apply(self, seat: int, order: Line, by: Author = Author.PLAYER, why: str = "") -> Applied:
        """Raises `Refusal`, with nothing changed, unless the order is legal."""
        entry = Entry(seat, self.rules.book.write(order), self.state.progress.turn, [], by, why)
        if isinstance(order, Undo):
            entry.undoes = self._undo(seat, order.everything)
            return Applied(entry)
        if not isinstance(order, Order):
            raise TypeError(f"{entry.order!r} does not change the game.")
        before = self.pending()
        self._check_timing(seat, order, before)
        order.check(self.view(seat))

        trail = self.trail
        if trail is None or trail.seat != seat:
            trail = Trail(seat, msgspec.Raw(_encode(self.state)), ())
        turn = Turn(self.rules, self.state, self.dice, seat)
        order.apply(turn)
        self.rules.after_order(turn)
        entry.events = turn.events
        revealed = turn.revealed or _hands_over(seat, before, self.pending())
        self.trail = None if revealed else Trail(seat, trail.base, (*trail.orders, entry.order))
        return Applied(entry, revealed, turn.setbacks, turn.alerts)

    def _check_timing(self, seat: int, order: Order, pending: list[Decision]) -> None:
        if not pending:
            raise Refusal("The game is over.")
        mine = [decision for decision in pending if decision.seat == seat]
        if ANY_TIME in order.answers or any(d.kind in order.answers for d in mine):
            return
        if mine:
            raise Refusal(f"That order does not fit now. {mine[0].prompt}")
        waiting = join_with(list(dict.fromkeys(who(decision.seat) for decision in pending)))
        raise Refusal(f"It is not your move. The game waits for {waiting}.")

    def _undo(self, seat: int, everything: bool) -> int:
        trail = self.trail
        if trail is None or trail.seat != seat:
            raise Refusal(
                "There is nothing to take back: `undo` stops at a roll, a draw, "
                "another player's order and `end`."
            )
        kept = () if everything else trail.orders[:-1]
        now = self.snapshot()
        self.state, self.trail = self.rules.decoder.decode(trail.base), None
        for text in kept:
            try:
                self.apply(seat, self.read(text))
            except Refusal:
                self.restore(now)
                raise Refusal(
                    f"A rule has been corrected since {code(text)}. Only `undo all` works here."
                ) from None
        return len(trail.orders) - len(kept)


def _hands_over(seat: int, before: list[Decision], after: list[Decision]) -> bool:
    """Whether the order reached somebody else's decision, or closed the last one of this seat."""

    def others(decisions: list[Decision]) -> set[tuple[int, str, str]]:
        return {(d.seat, d.kind, d.key) for d in decisions if d.seat != seat}

    closed = any(d.seat == seat for d in before) and not any(d.seat == seat for d in after)
    return closed or others(before) != others(after)

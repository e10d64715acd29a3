"""A private copy of a game for trying turns out. It is built from one seat's view alone."""

import msgspec

from gameengine.core.decisions import TURN
from gameengine.core.desk import Desk
from gameengine.core.dice import Dice
from gameengine.core.events import Author, Entry
from gameengine.core.match import Match
from gameengine.core.ruleset import AnyRuleset, AnyView
from gameengine.core.seats import Names
from gameengine.core.table import Table

# Bounds one request's work. `play_rivals` goes on from there when it is called again.
_MOST_RIVAL_MESSAGES = 24


class Sandbox(msgspec.Struct):
    seat: int
    seed: str
    # Otherwise the rivals give the safe default orders, and so mostly stand still.
    has_bots: bool
    # The turn that was open in the real game, if it was this seat's; else 0.
    own_turn: int
    snapshot: bytes
    desks: list[Desk]
    entries: list[Entry] = []

    @classmethod
    def of(cls, view: AnyView, desk: Desk, seed: str, *, has_bots: bool) -> "Sandbox":
        """It keeps the seat's standing orders, but not its plan or waiting lines."""
        desks = [Desk() for _ in range(view.progress.players)]
        desks[view.me] = Desk(standing=list(desk.standing), numbered=desk.numbered)
        own_turn = view.progress.turn if view.me in view.progress.seats else 0
        snapshot = Match.imagine(view, Dice(seed)).store()
        return cls(view.me, seed, has_bots, own_turn, snapshot, desks)

    def table(self, rules: AnyRuleset, names: Names) -> Table:
        return Table(Match.load(rules, self.snapshot, self.seed), self.desks, names)

    def play_rivals(self, table: Table) -> None:
        """Plays on to this seat's next decision, and keeps what has happened at the table."""
        table.settle()
        for _ in range(_MOST_RIVAL_MESSAGES):
            pending = table.match.pending()
            if not pending or table.match.decisions(self.seat):
                break
            if self.has_bots:
                table.play_bot(pending[0].seat)
            else:
                table.play_out(pending[0].seat, "", use_bot=False)
        self.snapshot, self.desks = table.match.store(), table.desks
        self.entries += table.entries

    def as_orders(self, rules: AnyRuleset) -> list[str]:
        """The seat's turns here, as lines for the real game: this turn's, then a plan."""
        kept: list[Entry] = []
        for entry in self.entries:
            del kept[len(kept) - entry.undoes :]
            kept += [] if entry.undoes else [entry]
        marks = Names.anonymous(len(self.desks)).handles
        turns: dict[int, list[str]] = {}
        for entry in kept:
            if entry.seat == self.seat and entry.by in (Author.PLAYER, Author.BOT, Author.PLAN):
                turns.setdefault(entry.turn, []).append(entry.order)
        now = turns.pop(self.own_turn, [])
        # What the seat answered in a rival's turn, such as a bid, cannot be planned.
        planned = [
            orders
            for orders in turns.values()
            if TURN in getattr(rules.book.read(orders[0], marks), "answers", ())
        ]
        return [*now, *(f"next turn: {'; '.join(orders)}" for orders in planned)]

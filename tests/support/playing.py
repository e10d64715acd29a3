"""Lets a rule test speak as a player: it sends text, and reads what a player could read."""

from collections import defaultdict
from dataclasses import dataclass

from gameengine.core.dice import Dice
from gameengine.core.match import Match
from gameengine.core.news import as_seen_by
from gameengine.core.report import Briefing, write_receipt, write_report
from gameengine.core.seats import Names
from gameengine.core.table import Receipt, Table

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn")


class LoadedDice(Dice):
    """Gives the values that a test has queued for a purpose, and then ordinary ones."""

    def __init__(self, seed):
        super().__init__(seed)
        self.queued = defaultdict(list)

    def roll(self, purpose, sides=6):
        value = super().roll(purpose, sides)
        return self.queued[purpose].pop(0) if self.queued[purpose] else value


@dataclass
class Reply:
    receipt: Receipt
    entries: list
    # Everything that the player is told: receipt, notices and events.
    text: str

    @property
    def accepted(self):
        return self.receipt.refused is None

    @property
    def refused_by(self):
        """The rule that the refusal cites, or None if nothing was refused."""
        return self.receipt.refused and self.receipt.refused.refusal.rule

    @property
    def orders(self):
        return [entry.order for entry in self.entries if entry.order]


class Chair:
    def __init__(self, play, seat):
        self.play, self.seat = play, seat

    def send(self, text, seen=None):
        table = self.play.table
        entries, notices = len(table.entries), len(table.notices)
        before = table.match.store()
        receipt = table.receive(self.seat, text.splitlines(), seen)
        if not receipt.applied:
            assert table.match.store() == before
        mine = as_seen_by(self.seat, table.entries[entries:])
        told = [
            write_receipt(receipt),
            *(notice.text for notice in table.notices[notices:] if notice.seat == self.seat),
            *(event.text for entry in mine for event in entry.events),
        ]
        return Reply(receipt, mine, table.names.in_markdown("\n".join(told)))

    def do(self, text):
        """Sends orders that must be accepted and must not stop half-way."""
        reply = self.send(text)
        assert reply.accepted, reply.text
        assert "Your orders stopped" not in reply.text, reply.text
        return reply

    def view(self):
        return self.play.match.view(self.seat)

    def seen(self):
        return self.play.match.seen_by(self.seat)

    def decisions(self):
        return [decision.kind for decision in self.play.match.decisions(self.seat)]

    def choices(self):
        rules, names = self.play.rules, self.play.table.names
        return [names.in_order(rules.book.write(o)).lower() for o in rules.choices(self.view())]

    def notices(self):
        table = self.play.table
        return table.names.in_markdown(
            "\n".join(n.text for n in table.notices if n.seat == self.seat)
        )

    def report(self):
        table = self.play.table
        briefing = Briefing(table.entries, [self.notices()], desk=table.desks[self.seat])
        pictures = self.play.rules.pictures(self.view(), table.names)
        return write_report(self.view(), table.names, briefing, pictures).markdown


class Play:
    """A match with Ada, Ben and so on in its seats. Refusals and `undo` replace `state`."""

    def __init__(self, game, players=2, options=None, packs=None, seed="test"):
        self.rules = game.ruleset(players, options, packs)
        self.dice = LoadedDice(seed)
        self.match, first = Match.begin(self.rules, players, self.dice)
        self.table = Table(self.match, names=Names.of(NAMES[:players]))
        self.table.entries.append(first)
        self.chairs = [Chair(self, seat) for seat in range(players)]

    @property
    def state(self):
        return self.match.state

    @property
    def public(self):
        return self.match.state.public

    def rolls(self, purpose, *values):
        self.dice.queued[purpose] += values

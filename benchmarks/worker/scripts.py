"""Games that bots have played beforehand, so that no thinking is timed."""

import random
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from gameengine.core.dice import Dice
from gameengine.core.game import find_game
from gameengine.core.match import Match
from gameengine.core.ruleset import AnyView
from gameengine.core.table import Table
from pbem.accounts.models import Account
from pbem.games.creating import start_game
from pbem.mail.models import Letter
from pbem.queueing import enqueue
from pbem.turns.models import Submission

PLAYERS = 3
_people = count(1)


@dataclass(frozen=True)
class Script:
    kind: str
    options: Mapping[str, str]
    seed: str
    # Each message, with its seat.
    messages: list[tuple[int, list[str]]]


def script_of(kind: str, options: Mapping[str, str], seed: str, rounds: int = 200) -> Script:
    rules, messages = find_game(kind).ruleset(PLAYERS, options), []
    table = Table(Match.begin(rules, PLAYERS, Dice(seed))[0])
    table.settle()

    def bot(view: AnyView, rng: random.Random) -> list[str]:
        messages.append((view.me, rules.bot(view, rng)))
        return messages[-1][1]

    while table.match.pending() and table.match.state.progress.round <= rounds:
        table.entries = []
        table.play_bot(table.match.pending()[0].seat, bot)
    return Script(kind, options, seed, messages)


def short_scripts(games: int) -> list[Script]:
    """No two are alike, or a worker would draw one picture for several of them."""
    return [script_of("alien-frontiers", {}, str(seed), rounds=8) for seed in range(games)]


class Replay:
    """People send a script's messages by the site's form, so only the next to move gets mail."""

    def __init__(self, script: Script) -> None:
        emails = [f"player{next(_people)}@example.org" for _ in range(PLAYERS)]
        self.game = start_game(script.kind, emails, script.options, script.seed)
        Account.objects.filter(seats__game=self.game).update(wants_receipts=False)
        self.seats, self.left = self.game.current_seats(), list(script.messages)

    def store_next(self) -> None:
        self.store(*self.left.pop(0))

    def store(self, number: int, lines: list[str]) -> None:
        seat = self.seats[number]
        reports = Letter.objects.filter(seat=seat).order_by("-pk")
        seen: Any = reports.values_list("seen", flat=True).first()
        seat.submissions.create(
            key=secrets.token_hex(16),
            channel=Submission.Channel.WEB,
            outcome=Submission.Outcome.QUEUED,
            account_id=seat.account_id,
            game=self.game,
            seen=seen,
            lines=lines,
        )

    def send(self) -> None:
        enqueue("process_game", self.game.pk)

"""Compares what the players were promised with what the database and the mail server hold."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from django.db.models import Count

from gameengine.core.verify import verify
from pbem.games.history import export_record
from pbem.games.models import Game, Seat, Step, Talk
from pbem.mail.models import Letter
from pbem.turns.models import Submission
from tools.chaos.players import Players

Outcome = Submission.Outcome
_MARK = re.compile(r"mark-\d+")


def findings(players: Players) -> list[str]:
    return [*steps_played_twice(), *_submissions(players), *_reports(players), *_games()]


def _submissions(players: Players) -> Iterator[str]:
    """A message that came too late is refused, and must then have had no effect."""
    outcomes = defaultdict(list)
    for lines, outcome in Submission.objects.values_list("lines", "outcome"):
        for mark in _MARK.findall(" ".join(lines)):
            outcomes[mark].append(outcome)
    effects = Counter(Talk.objects.values_list("text", flat=True))
    allowed = [([Outcome.APPLIED], 1), ([Outcome.REFUSED], 0)]
    for mark in +players.acknowledged:
        if (outcomes[mark], effects[mark]) not in allowed:
            yield f"{mark} is stored as {outcomes[mark]} and took effect {effects[mark]} times."


def _reports(players: Players) -> Iterator[str]:
    arrived = {message_id.strip("<> \r\n").partition("@")[0] for message_id in players.message_ids}
    for letter in Letter.objects.exclude(state=Letter.State.WITHHELD).only(
        "message_key", "subject"
    ):
        if letter.message_key not in arrived:
            yield f"Letter {letter.pk} ({letter}) never arrived."
    for seat in Seat.objects.exclude(account=None):
        reports = seat.letters.filter(kind=Letter.Kind.REPORT).order_by("pk")
        if list(reports.values_list("number", flat=True)) != list(range(1, seat.reports + 1)):
            yield f"The reports of seat {seat.pk} are not numbered from 1 to {seat.reports}."


def steps_played_twice() -> list[str]:
    counted = Step.objects.values_list("game", "number").annotate(times=Count("pk"))
    return [
        f"Step {number} of game {game} was played {times} times."
        for game, number, times in counted.filter(times__gt=1).order_by("game", "number")
    ]


def _games() -> Iterator[str]:
    for game in Game.objects.order_by("pk"):
        if game.status != Game.Status.FINISHED:
            yield f"{game} is stuck at step {game.step}."
        elif differences := verify(export_record(game), game.type).differences:
            yield f"The record of {game} does not verify. {differences[0]}"

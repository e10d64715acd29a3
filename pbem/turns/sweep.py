"""Finds all work that is due in the database, whatever the broker has lost."""

from django.utils import timezone

from pbem.games.models import Game
from pbem.mail.models import Letter
from pbem.mail.outbox import enqueue_letter
from pbem.queueing import enqueue
from pbem.turns import pulses
from pbem.turns.models import OPEN_OUTCOMES, Submission
from pbem.turns.timeouts import closing_motions, ringing_clocks

_MOST_OF_EACH = 500


def sweep() -> None:
    pulses.beat(pulses.SWEEP)
    games: set[int] = set()
    waiting = Submission.objects.filter(outcome__in=OPEN_OUTCOMES).order_by("pk")
    for pk, outcome, game in waiting.values_list("pk", "outcome", "game")[:_MOST_OF_EACH]:
        if outcome == Submission.Outcome.RECEIVED:
            enqueue("read_submission", pk)
        else:
            games.add(game)
    if horizon := pulses.horizon():
        games.update(ringing_clocks(horizon).values_list("seat__game", flat=True)[:_MOST_OF_EACH])
        games.update(closing_motions(horizon).values_list("game", flat=True)[:_MOST_OF_EACH])
    for game in sorted(games):
        enqueue("process_game", game)

    due = Game.objects.filter(needs_worker=True, is_parked=False).values_list("pk", "step")
    for game, step in due[:_MOST_OF_EACH]:
        enqueue("process_slow_game" if step < 0 else "play_bots", game)
    unsent = Letter.objects.filter(state=Letter.State.QUEUED, next_attempt_at__lte=timezone.now())
    for letter in unsent.order_by("next_attempt_at").values_list("pk", "is_answer")[:_MOST_OF_EACH]:
        enqueue_letter(*letter)

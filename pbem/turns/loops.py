"""Ends mail loops that carry no mark, by falling silent when answers achieve nothing."""

from datetime import timedelta
from itertools import takewhile

from django.utils import timezone

from pbem.turns.models import DIRECT_CHANNELS, OPEN_OUTCOMES, Submission

MOST_ANSWERS_TO_NO_ORDERS = 3
MOST_ANSWERS_TO_THE_SAME_LINES = 10
MOST_FRUITLESS_ANSWERS = 60
LAST_WORD = (
    "To end what may be a mail loop, I will not answer more messages like this one today. "
    "Orders that work are always applied and answered."
)
NO_ORDERS = "no orders"


def answers_left(submission: Submission) -> int:
    """For a message that changes nothing: how many such answers its sender may still have."""
    if submission.channel in DIRECT_CHANNELS:
        return MOST_FRUITLESS_ANSWERS
    earlier = (
        Submission.objects.filter(
            account=submission.account,
            pk__lt=submission.pk,
            received_at__gt=timezone.now() - timedelta(days=1),
        )
        .exclude(outcome__in=(*OPEN_OUTCOMES, Submission.Outcome.IGNORED))
        .exclude(channel__in=DIRECT_CHANNELS)
        .order_by("-pk")
        .values_list("outcome", "lines", "detail")[:MOST_FRUITLESS_ANSWERS]
    )
    fruitless = list(takewhile(lambda row: row[0] != Submission.Outcome.APPLIED, earlier))
    same = sum(lines == submission.lines for _, lines, _ in fruitless)
    left = min(MOST_FRUITLESS_ANSWERS - len(fruitless), MOST_ANSWERS_TO_THE_SAME_LINES - same)
    if submission.detail == NO_ORDERS:
        empty = sum(detail == NO_ORDERS for _, _, detail in fruitless)
        left = min(left, MOST_ANSWERS_TO_NO_ORDERS - empty)
    return left

"""Orders and reports. Orders are stored as a submission and played by a worker, as mail is."""

import secrets
from typing import Any

import msgspec
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from gameengine.core.dice import commitment
from gameengine.core.records import read_step
from gameengine.core.report import write_receipt
from pbem.api.base import ApiView, CostlyThrottle, Throttle, read
from pbem.api.idempotency import KEY_HEADER, once
from pbem.api.positions import own_seat
from pbem.archive.replay import Moment
from pbem.games.history import seen_by
from pbem.games.models import Seat
from pbem.host.waiting import wait_until
from pbem.mail.models import Letter
from pbem.mail.reading import split_lines
from pbem.queueing import enqueue
from pbem.turns.delivery import clock_of, finished_text
from pbem.turns.models import OPEN_OUTCOMES, Submission
from pbem.turns.sitting import Sitting

_LONGEST_ORDERS = 100_000
_MOST_QUEUED = 5


class DraftSerializer(serializers.Serializer[Any]):
    orders = serializers.CharField(max_length=_LONGEST_ORDERS, help_text="One order to a line.")


class OrdersSerializer(DraftSerializer):
    step = serializers.IntegerField(
        min_value=0,
        help_text="The step that you looked at. Orders count while its turn or decision is open.",
    )


class SubmissionSerializer(serializers.Serializer[Submission]):
    id = serializers.IntegerField()
    outcome = serializers.ChoiceField(Submission.Outcome.choices)
    lines = serializers.ListField(child=serializers.CharField())
    answer = serializers.CharField(help_text="Markdown: what came of it, or why it was refused.")
    received_at = serializers.DateTimeField()


class RefusalSerializer(serializers.Serializer[Any]):
    line = serializers.CharField()
    reason = serializers.CharField()
    nearest = serializers.ListField(child=serializers.CharField())


class CheckSerializer(serializers.Serializer[Any]):
    refused = RefusalSerializer(allow_null=True)
    stops_at = serializers.CharField(help_text="The order after which nothing is known, if any.")
    answer = serializers.CharField(help_text="Markdown, with odds and answers to questions.")


class ReportHeadingSerializer(serializers.Serializer[Letter]):
    number = serializers.IntegerField()
    step = serializers.IntegerField(allow_null=True)
    status = serializers.CharField(help_text="`your-move`, `waiting` or `finished`.")
    subject = serializers.CharField()
    created_at = serializers.DateTimeField()


class ReportSerializer(ReportHeadingSerializer):
    markdown = serializers.SerializerMethodField()

    def get_markdown(self, letter: Letter) -> str:
        return finished_text(letter, clock_of(letter), timezone.now())


class SeatView(ApiView):
    permission_classes = [IsAuthenticated]


class Orders(SeatView):
    @extend_schema(
        request=OrdersSerializer, parameters=[KEY_HEADER], responses={201: SubmissionSerializer}
    )
    def post(self, request: Request, id: int) -> Response:
        """Stores your orders, and waits up to 3 seconds for their outcome.

        While that is `queued`, ask for the submission again.
        """
        seat, asked = own_seat(self.member, id), read(OrdersSerializer, request.data)
        seen = _seen_at(seat, asked["step"])
        pk = once(self.member, request, lambda: _store(seat, asked["orders"], seen))
        stored = seat.submissions.filter(pk=pk)
        wait_until(lambda: not stored.filter(outcome__in=OPEN_OUTCOMES).exists())
        return Response(SubmissionSerializer(stored.get()).data, 201)


def _seen_at(seat: Seat, step: int) -> Any:
    """None for a step before a restart: its turn may come again, but not as it was seen."""
    try:
        moment = Moment.of(seat.game, step, seat.number)
    except Http404:
        raise exceptions.ValidationError({"step": f"The last is {seat.game.step}."}) from None
    if read_step(moment.step.link.body).commitment != commitment(seat.game.seed):
        return None
    return msgspec.to_builtins(seen_by(seat.game, moment.match, seat.number))


def _store(seat: Seat, orders: str, seen: Any) -> int:
    if seat.submissions.filter(outcome__in=OPEN_OUTCOMES).count() >= _MOST_QUEUED:
        raise exceptions.Throttled(wait=5, detail="Your earlier orders are still queued.")
    reports = seat.letters.filter(kind=Letter.Kind.REPORT).order_by("-number")
    submission = seat.submissions.create(
        key=secrets.token_hex(32),
        channel=Submission.Channel.API,
        outcome=Submission.Outcome.QUEUED,
        account=seat.account,
        game=seat.game,
        seen=seen,
        asks=reports.values_list("asks", flat=True).first() or "",
        lines=split_lines(orders),
    )
    enqueue("process_game", seat.game_id)
    return submission.pk


class OneSubmission(SeatView):
    @extend_schema(responses=SubmissionSerializer)
    def get(self, request: Request, id: int, submission: int) -> Response:
        """What has become of orders that you sent."""
        sent = own_seat(self.member, id).submissions.filter(channel=Submission.Channel.API)
        return Response(SubmissionSerializer(get_object_or_404(sent, pk=submission)).data)


class Check(SeatView):
    throttle_classes = [Throttle, CostlyThrottle]

    @extend_schema(request=DraftSerializer, responses=CheckSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Tries orders up to their first roll or draw, and answers questions. Nothing changes."""
        seat, asked = own_seat(self.member, id), read(DraftSerializer, request.data)
        table, lines = Sitting(seat.game).table, ["check", *split_lines(asked["orders"])]
        receipt = table.receive(seat.number, lines, is_over=bool(seat.game.ended_early))
        names, refused, trial = table.names, None, receipt.trial
        if receipt.refused:
            refused = {
                "line": receipt.refused.typed,
                "reason": names.in_markdown(str(receipt.refused.refusal)),
                "nearest": [names.in_order(order) for order in receipt.nearest],
            }
        shown = {
            "refused": refused,
            "stops_at": names.in_order(trial.stops_at or trial.waits_at) if trial else "",
            "answer": names.in_markdown(write_receipt(receipt)),
        }
        return Response(CheckSerializer(shown).data)


class Reports(SeatView):
    @extend_schema(responses=ReportHeadingSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Your reports, newest first."""
        letters = own_seat(self.member, id).letters.filter(kind=Letter.Kind.REPORT)
        headings = letters.defer("markdown", "extra_pictures").order_by("-number")
        return self.page_of(headings, ReportHeadingSerializer)


class OneReport(SeatView):
    @extend_schema(responses=ReportSerializer)
    def get(self, request: Request, id: int, number: int) -> Response:
        """A report, as the text of its mail."""
        letters = own_seat(self.member, id).letters.filter(kind=Letter.Kind.REPORT)
        return Response(ReportSerializer(get_object_or_404(letters, number=number)).data)

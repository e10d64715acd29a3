"""`/metrics` for Prometheus. It is read from the database, so it covers every worker."""

from collections.abc import Iterator
from datetime import datetime

from django.conf import settings
from django.db.models import Count, Min
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from pbem.games.models import Game
from pbem.mail.models import Letter
from pbem.turns.models import OPEN_OUTCOMES, Pulse, Submission

_RECENT_SUBMISSIONS = 1000
_QUANTILES = (0.5, 0.9, 0.99)


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    given = request.headers.get("Authorization", "")
    if not constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    registry = CollectorRegistry()
    registry.register(_Site())
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


class _Site(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        waiting = Submission.objects.filter(outcome__in=OPEN_OUTCOMES)
        queue = waiting.aggregate(size=Count("pk"), oldest=Min("received_at"))
        unsent = Letter.objects.filter(state=Letter.State.QUEUED)
        outbox = unsent.aggregate(size=Count("pk"), oldest=Min("created_at"))
        parked = Submission.objects.filter(outcome=Submission.Outcome.PARKED)
        due = Game.objects.filter(needs_worker=True)
        gauges = [
            ("queue_submissions", "Submissions that wait for a worker", queue["size"]),
            ("queue_age_seconds", "Age of the oldest waiting submission", _age(queue["oldest"])),
            ("outbox_letters", "Letters that have not been sent", outbox["size"]),
            ("outbox_age_seconds", "Age of the oldest unsent letter", _age(outbox["oldest"])),
            ("parked_submissions", "Submissions on which our code failed", parked.count()),
            ("games_due", "Games that wait for their set-up or a bot", due.count()),
        ]
        for name, about, value in gauges:
            yield GaugeMetricFamily(f"pbem_{name}", about, value)
        yield _turn_times()
        yield _pulses()


def _age(moment: datetime | None) -> float:
    return (timezone.now() - moment).total_seconds() if moment else 0


def _turn_times() -> GaugeMetricFamily:
    about = f"From receipt to commit, among the last {_RECENT_SUBMISSIONS} submissions"
    family = GaugeMetricFamily("pbem_turn_seconds", about, labels=["quantile"])
    recent = Submission.objects.order_by("-pk").values_list("received_at", "processed_at")
    times = sorted(
        (end - start).total_seconds() for start, end in recent[:_RECENT_SUBMISSIONS] if end
    )
    for quantile in _QUANTILES if times else ():
        family.add_metric([str(quantile)], times[int(quantile * len(times))])
    return family


def _pulses() -> GaugeMetricFamily:
    about = "Time since a part of the site last showed that it works"
    family = GaugeMetricFamily("pbem_silence_seconds", about, labels=["part"])
    for pulse in Pulse.objects.order_by("name"):
        family.add_metric([pulse.name], _age(pulse.at))
    return family

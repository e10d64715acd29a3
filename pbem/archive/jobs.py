"""Runs the slow work that visitors ask for: once, within a time limit, and never in a request."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from pbem.archive.models import Job
from pbem.problems import Problem
from pbem.queueing import enqueue
from pbem.turns.parking import time_limit

log = logging.getLogger(__name__)

OPEN = (Job.State.QUEUED, Job.State.STARTED)
_LOST_AFTER = timedelta(minutes=30)
_FAULT = "That failed through a fault of ours. The host's log has the details."
_Job = TypeVar("_Job", bound=Job)


def run_job(one: QuerySet[_Job], work: Callable[[_Job], dict[str, Any]]) -> None:
    """`one` selects the job. `work` returns the fields to store, or raises `Problem`."""
    if not one.filter(state=Job.State.QUEUED).update(state=Job.State.STARTED):
        return
    started = one.filter(state=Job.State.STARTED)
    try:
        with time_limit():
            results = work(started.get())
    except Problem as problem:
        started.update(state=Job.State.FAILED, problem=str(problem))
    except Exception:
        log.exception("A job of the archive failed")
        started.update(state=Job.State.FAILED, problem=_FAULT)
    else:
        started.update(state=Job.State.DONE, **results)


def sweep_jobs(jobs: QuerySet[_Job], task: str) -> None:
    lost = jobs.filter(state=Job.State.STARTED, asked_at__lt=timezone.now() - _LOST_AFTER)
    lost.update(state=Job.State.FAILED, problem=_FAULT)
    for pk in jobs.filter(state=Job.State.QUEUED).values_list("pk", flat=True):
        enqueue(task, pk)

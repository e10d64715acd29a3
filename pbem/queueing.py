"""Hands work to the workers. A message carries ids only; the sweep repeats any that is lost."""

import logging

from django.db import transaction

from pbem.celery import app

log = logging.getLogger(__name__)


def enqueue(task: str, *ids: int) -> None:
    transaction.on_commit(lambda: publish(f"pbem.{task}", ids))


def publish(task: str, ids: tuple[int, ...]) -> None:
    try:
        app.send_task(task, ids, retry=False)
    except Exception as error:
        log.warning("Could not queue %s; the sweep will. %s", task, error)

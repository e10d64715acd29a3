"""The Celery application: `celery -A pbem.celery worker`."""

import os

from celery import Celery
from celery.signals import task_prerun
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pbem.settings")
# Django's checks would load every page into a worker. `pbem migrate` runs them.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("pbem")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@task_prerun.connect
def drop_dead_connections(**_: object) -> None:
    """Workers keep their connection between tasks, and a restart of the database breaks it."""
    close_old_connections()

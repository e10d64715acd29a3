from celery import shared_task

from pbem.inbox.triage import read_submission

shared_task(name="pbem.read_submission")(read_submission)

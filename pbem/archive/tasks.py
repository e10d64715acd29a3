"""Each task carries an id, so a second delivery of it changes nothing."""

from celery import shared_task

from pbem.archive.animating import animate
from pbem.archive.importing import import_upload
from pbem.archive.indexing import games_to_index, index_game
from pbem.archive.jobs import sweep_jobs
from pbem.archive.models import Animation, Upload
from pbem.queueing import enqueue

_MOST_AT_ONCE = 100

shared_task(name="pbem.index_game")(index_game)
shared_task(name="pbem.animate")(animate)
shared_task(name="pbem.import_upload")(import_upload)


@shared_task(name="pbem.sweep_archive")
def sweep_archive() -> None:
    """Follows running games, and finds whatever the broker has lost."""
    # In random order, so that games whose indexing fails cannot crowd out the others.
    for game in games_to_index().order_by("?").values_list("pk", flat=True)[:_MOST_AT_ONCE]:
        enqueue("index_game", game)
    sweep_jobs(Animation.objects.all(), "animate")
    sweep_jobs(Upload.objects.all(), "import_upload")

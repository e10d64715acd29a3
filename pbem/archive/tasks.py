from celery import shared_task

from pbem.archive.indexing import games_to_index, index_game
from pbem.queueing import enqueue

_MOST_AT_ONCE = 100

shared_task(name="pbem.index_game")(index_game)


@shared_task(name="pbem.sweep_archive")
def sweep_archive() -> None:
    """Follows running games, and finds whatever the broker has lost."""
    for game in games_to_index().order_by("?").values_list("pk", flat=True)[:_MOST_AT_ONCE]:
        enqueue("index_game", game)

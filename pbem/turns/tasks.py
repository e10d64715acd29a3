"""Each task carries an id, so a second delivery of it finds nothing to do."""

from celery import shared_task
from celery.signals import beat_init

from pbem.queueing import enqueue
from pbem.turns.delivery import deliver
from pbem.turns.processor import play_bots, process_game, process_game_promptly
from pbem.turns.pulses import note_queue
from pbem.turns.sweep import sweep

shared_task(name="pbem.process_game")(process_game_promptly)
shared_task(name="pbem.process_slow_game")(process_game)
shared_task(name="pbem.play_bots")(play_bots)
shared_task(name="pbem.send_answer")(deliver)
shared_task(name="pbem.send_letter")(deliver)
shared_task(name="pbem.note_queue")(note_queue)
shared_task(name="pbem.sweep")(sweep)


@beat_init.connect
def sweep_at_once(**_: object) -> None:
    enqueue("sweep")

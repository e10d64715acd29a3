"""The least that a turn could cost: lock a row, write two, and send a mail with a picture."""

import os
from email.mime.image import MIMEImage

from django.core.mail import EmailMessage
from django.db import transaction

from pbem.celery import app
from pbem.games.models import Game, Talk

_PICTURE = os.urandom(120_000)


@app.task(name="pbem.floor")
def floor(game_id: int, seat_id: int) -> None:
    with transaction.atomic():
        Game.objects.select_for_update().get(pk=game_id)
        for text in ("one", "two"):
            Talk.objects.create(game_id=game_id, author_id=seat_id, text=text)
    mail = EmailMessage("Floor", "A picture.", "play@pbem.example", ["ada@example.org"])
    mail.attach(MIMEImage(_PICTURE, "png"))
    mail.send()

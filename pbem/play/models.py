import zlib

import msgspec
from django.db import models

from gameengine.core.sandbox import Sandbox
from pbem.games.models import Seat


class Draft(models.Model):
    """Orders that a player is still writing. They follow the player from device to device."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="draft")
    text = models.TextField(blank=True)
    # The game's step and the seat's last submission, when the text was last changed.
    step = models.IntegerField(default=-1)
    after = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"draft of seat {self.seat_id}"


class StoredSandbox(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="sandbox")
    # The real game's step that it was copied from.
    step = models.IntegerField()
    # Compressed MessagePack of `gameengine.core.sandbox.Sandbox`.
    data = models.BinaryField()
    text = models.TextField(blank=True)
    # Changes with every move, so that a form sent twice moves once.
    version = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"sandbox of seat {self.seat_id}"

    @staticmethod
    def packed(sandbox: Sandbox) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(sandbox))

    def unpacked(self) -> Sandbox:
        return msgspec.msgpack.decode(zlib.decompress(self.data), type=Sandbox)

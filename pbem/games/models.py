import zlib
from datetime import timedelta

import msgspec
from django.db import models
from django.utils import timezone

from gameengine.core.game import Game as GameType
from gameengine.core.game import find_game
from gameengine.core.records import Link
from gameengine.core.seats import Names
from pbem.accounts.models import Account, new_secret

BOT_NAMES = ("Altair", "Vega", "Rigel", "Sirius", "Deneb", "Mira", "Pollux", "Castor")


class Game(models.Model):
    class Status(models.TextChoices):
        GATHERING = "gathering"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class OnTimeout(models.TextChoices):
        DEFAULTS = "defaults", "Play safe default orders"
        BOT = "bot", "Let the bot play the turn"
        WAIT = "wait", "Wait, and send a nudge"

    kind = models.CharField(max_length=64)
    options = models.JSONField()
    # Each slot's pack, by digest.
    packs = models.JSONField()
    creator = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    is_private = models.BooleanField(default=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.GATHERING)
    seed = models.CharField(max_length=200)
    # The seeds that it had before each restart, oldest first. Only the first can be chosen.
    earlier_seeds = models.JSONField(default=list)
    seed_was_chosen = models.BooleanField(default=False)
    # The step that the next sitting goes on from, with the new seed.
    restart_from = models.PositiveIntegerField(null=True)
    # For a game that plays on from another: that game, and the last step that they share.
    origin = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    origin_step = models.PositiveIntegerField(null=True)
    # For a later part of a campaign: the game that handed over to it.
    prequel = models.ForeignKey("self", models.SET_NULL, null=True, related_name="sequels")
    is_imported = models.BooleanField(default=False)

    turn_time = models.DurationField(default=timedelta(days=3))
    quick_time = models.DurationField(default=timedelta(days=1))
    time_bank = models.DurationField(default=timedelta(days=7))
    quiet_weekends = models.BooleanField(default=False)
    on_timeout = models.CharField(max_length=16, choices=OnTimeout, default=OnTimeout.DEFAULTS)

    # A league's table: its moderators fill the seats, not its players.
    is_managed = models.BooleanField(default=False)
    allows_auto = models.BooleanField(default=True)
    # Others play with the same dice, so the seed and the record wait even after the end.
    is_sealed = models.BooleanField(default=False)
    # Markdown for each player's first report.
    preface = models.TextField(blank=True)

    # The last step's number: -1 until the set-up has been played.
    step = models.IntegerField(default=-1)
    # Goes up with every change to the game or its seats. A commit needs it unchanged.
    version = models.PositiveIntegerField(default=0)
    # The set-up or a bot's move is due. The sweep looks for this.
    needs_worker = models.BooleanField(default=False)
    # The rules failed with no submission to blame. `pbem unpark` clears it.
    is_parked = models.BooleanField(default=False)
    ended_early = models.CharField(max_length=200, blank=True)
    # Why the seats' ranks are a moderator's and not those of the rules, if they are.
    ruling = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(needs_worker=True), name="games_due")
        ]

    def __str__(self) -> str:
        return f"{self.type.title} #{self.pk}"

    @property
    def type(self) -> GameType:
        return find_game(self.kind)

    @property
    def seeds(self) -> list[str]:
        return [*self.earlier_seeds, self.seed]

    def current_seats(self) -> list["Seat"]:
        return list(self.seats.filter(is_current=True).select_related("account").order_by("number"))

    def current_names(self) -> Names:
        seats = self.seats.filter(is_current=True).select_related("account").order_by("number")
        return names_at(
            list(seats.only("game", "number", "holder", "recorded_name", "account__name"))
        )


class Seat(models.Model):
    """One player's time in one seat. A replacement gets a new row, and so none of its secrets."""

    class Holder(models.TextChoices):
        OPEN = "open"
        INVITED = "invited"
        PERSON = "person"
        BOT = "bot"
        # Somebody on another site, in an imported game.
        RECORDED = "recorded"

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    is_current = models.BooleanField(default=True)
    holder = models.CharField(max_length=8, choices=Holder)
    # It stays set when a bot plays on for someone who has resigned.
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="seats")
    recorded_name = models.CharField(max_length=64, blank=True)
    # Signs this seat's reply addresses. A new one makes the old addresses stop working.
    secret = models.CharField(max_length=32, default=new_secret)

    # JSON of `gameengine.core.desk.Desk`, and MessagePack of `pbem.turns.unreported.Unreported`.
    desk = models.BinaryField(default=b"{}")
    unreported = models.BinaryField(default=b"")
    reports = models.PositiveIntegerField(default=0)
    reported_step = models.IntegerField(default=-1)
    reported_talk = models.BigIntegerField(default=0)
    last_turn_played = models.PositiveIntegerField(default=0)
    is_to_move = models.BooleanField(default=False)

    bank = models.DurationField(default=timedelta)
    timeouts = models.PositiveIntegerField(default=0)
    timeouts_in_a_row = models.PositiveIntegerField(default=0)
    is_offered = models.BooleanField(default=False)
    is_muted = models.BooleanField(default=False)
    rank = models.PositiveSmallIntegerField(null=True)
    score = models.IntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number"], condition=models.Q(is_current=True), name="one_to_a_seat"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.holder == Seat.Holder.OPEN:
            return "Open seat"
        if self.holder == Seat.Holder.RECORDED:
            return self.recorded_name
        name = self.account.name if self.account else BOT_NAMES[self.number % len(BOT_NAMES)]
        return f"{name} (bot)" if self.is_bot else name

    @property
    def is_bot(self) -> bool:
        return self.holder == Seat.Holder.BOT

    @property
    def has_quit(self) -> bool:
        """Whether its player resigned, was removed, or was replaced after timeouts."""
        return self.account_id is not None and (self.is_bot or not self.is_current)

    @property
    def person(self) -> Account | None:
        """Who plays this seat now."""
        return self.account if self.is_current and self.holder == Seat.Holder.PERSON else None


def names_at(seats: list[Seat]) -> Names:
    return Names.of([seat.name for seat in seats])


class Invitation(models.Model):
    """To a seat in a new game, or to take over a seat in a running one."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations")
    inviter = models.ForeignKey(Account, models.CASCADE, related_name="invitations")
    guest = models.ForeignKey(Account, models.CASCADE, related_name="+")
    is_declined = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "guest"], name="invited_once")]

    def __str__(self) -> str:
        return f"{self.guest} to {self.game}"


class Step(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="steps")
    number = models.PositiveIntegerField()
    # Both are zlib-compressed JSON.
    body = models.BinaryField()
    snapshot = models.BinaryField()
    hash = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_of_each_step")]

    def __str__(self) -> str:
        return f"step {self.number} of game {self.game_id}"

    @classmethod
    def of(cls, game: Game, number: int, link: Link) -> "Step":
        body, snapshot = zlib.compress(link.body), zlib.compress(link.snapshot)
        return cls(game=game, number=number, body=body, snapshot=snapshot, hash=link.hash)

    @property
    def link(self) -> Link:
        body, snapshot = zlib.decompress(self.body), zlib.decompress(self.snapshot)
        return Link(msgspec.Raw(body), msgspec.Raw(snapshot), self.hash)


class Talk(models.Model):
    """What players say. A note is talk to oneself."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="talk")
    author = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # None for the whole table.
    to = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class StoredPack(models.Model):
    """A pack never changes, so a game keeps the components that it started with."""

    digest = models.CharField(max_length=64, primary_key=True)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class NamedPack(models.Model):
    """A pack that the host has loaded, under the name that new games choose it by."""

    game_kind = models.CharField(max_length=64)
    slot = models.CharField(max_length=64)
    name = models.CharField(max_length=64)
    about = models.CharField(max_length=300)
    pack = models.ForeignKey(StoredPack, models.PROTECT)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game_kind", "slot", "name"], name="one_pack_a_name")
        ]

    def __str__(self) -> str:
        return self.name

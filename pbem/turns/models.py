from datetime import timedelta

from django.db import models
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.games.models import Game, Seat


class Submission(models.Model):
    """One message, by whichever way it came. It is stored before it is acknowledged."""

    class Channel(models.TextChoices):
        SMTP = "smtp"
        IMAP = "imap"
        WEBHOOK = "webhook"
        WEB = "web"
        API = "api"

    class Outcome(models.TextChoices):
        # Mail that is stored but has not been read yet.
        RECEIVED = "received"
        # Its lines wait for the game.
        QUEUED = "queued"
        APPLIED = "applied"
        # A question, a check, or a message without orders.
        ANSWERED = "answered"
        REFUSED = "refused"
        # It waits for the player to confirm that it is theirs.
        HELD = "held"
        # Confirmed: its lines went on in the message that confirmed it.
        RELEASED = "released"
        # Our code failed on it. `pbem unpark` tries it again.
        PARKED = "parked"
        IGNORED = "ignored"

    # The same for every delivery of one message.
    key = models.CharField(max_length=64, unique=True)
    channel = models.CharField(max_length=8, choices=Channel)
    received_at = models.DateTimeField(default=timezone.now)
    raw = models.BinaryField(default=b"")
    sender = models.CharField(max_length=254, blank=True)
    # What follows the plus sign in the address that it was sent to.
    tag = models.CharField(max_length=64, blank=True)

    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="submissions")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="submissions")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="submissions")
    lines = models.JSONField(default=list)
    # Why its orders could not be told from the rest of the mail.
    doubt = models.TextField(blank=True)
    # Copied from the letter that it answers.
    seen = models.JSONField(null=True)
    asks = models.CharField(max_length=40, blank=True)

    outcome = models.CharField(max_length=8, choices=Outcome, default=Outcome.RECEIVED)
    # When the rules had dealt with it.
    processed_at = models.DateTimeField(null=True)
    detail = models.TextField(blank=True)
    # For the API: what became of it, as markdown.
    answer = models.TextField(blank=True)
    # Counted before the work, so that a message that kills its worker is parked in the end.
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(
                fields=["game", "id"],
                condition=models.Q(outcome__in=["received", "queued"]),
                name="submissions_open",
            ),
            models.Index(
                fields=["outcome"],
                condition=models.Q(outcome__in=["held", "parked"]),
                name="submissions_set_aside",
            ),
            models.Index(fields=["sender", "received_at"], name="submissions_by_sender"),
        ]

    def __str__(self) -> str:
        return f"submission {self.pk}"


# Whoever writes by these reads the answer there, so it needs no mail.
DIRECT_CHANNELS = (Submission.Channel.WEB, Submission.Channel.API)
OPEN_OUTCOMES = (Submission.Outcome.RECEIVED, Submission.Outcome.QUEUED)


class Clock(models.Model):
    """The time that one seat has for its open turn or decision."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="clock")
    window = models.CharField(max_length=200)
    is_quick = models.BooleanField()
    allowance = models.DurationField()
    bank = models.DurationField()
    # Whose weekends are quiet. It is fixed here, so that changing zone cannot win time.
    time_zone = models.CharField(max_length=64)
    # None until the report has been sent.
    started_at = models.DateTimeField(null=True)
    reminded_at = models.DateTimeField(null=True)

    # Worked out from the fields above and the pauses. None while the clock stands still.
    due_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(null=True, db_index=True)
    remind_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"clock of seat {self.seat_id}"


class Pause(models.Model):
    """Time that does not count: for a seat, an account, a game or, with none of them, the site."""

    class Reason(models.TextChoices):
        VACATION = "vacation"
        VOTE = "vote"
        OUTAGE = "outage"
        PARKED = "parked"
        RULING = "ruling"

    reason = models.CharField(max_length=8, choices=Reason)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="pauses")
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="pauses")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="pauses")
    starts_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.reason} from {self.starts_at}"


class Pulse(models.Model):
    """When a part of the site last showed that it works."""

    name = models.CharField(max_length=16, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Motion(models.Model):
    """What a table is voting on."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="motion")
    kind = models.CharField(max_length=8)
    length = models.DurationField(default=timedelta)
    # The ids of the seats for and against.
    ayes = models.JSONField(default=list)
    noes = models.JSONField(default=list)
    closes_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.kind

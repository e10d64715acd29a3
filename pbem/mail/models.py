import secrets

from django.db import models
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.games.models import Seat
from pbem.mail.addresses import Purpose, Tag


def new_message_key() -> str:
    return secrets.token_hex(12)


class Letter(models.Model):
    """One outgoing mail. It is written in the transaction that causes it, and sent afterwards."""

    class Kind(models.TextChoices):
        REPORT = "report"
        INVITATION = "invitation"
        SIGN_IN = "sign-in"
        # Asks whether a held message really is the player's.
        CONFIRMATION = "confirmation"
        NEW_ADDRESS = "new-address"
        NOTICE = "notice"

    class State(models.TextChoices):
        QUEUED = "queued"
        SENT = "sent"
        # Kept for the site only: the player has stopped mail, or has no address that works.
        WITHHELD = "withheld"

    account = models.ForeignKey(Account, models.CASCADE, related_name="letters")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="letters")
    kind = models.CharField(max_length=16, choices=Kind)
    # Empty until it is sent, unless it is meant for one address in particular.
    to = models.EmailField(blank=True)
    subject = models.CharField(max_length=300)
    markdown = models.TextField()
    is_answer = models.BooleanField(default=False)
    message_key = models.CharField(max_length=24, default=new_message_key)

    # A report's number for its seat, its X-PBEM-Status, and the step that its pictures show.
    number = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=16, blank=True)
    step = models.IntegerField(null=True)
    # The turn and decisions that a reply may answer, as `gameengine.core.match.Seen`.
    seen = models.JSONField(null=True)
    # Pictures that a question asked for, as MessagePack: file name to PNG.
    extra_pictures = models.BinaryField(default=b"")
    # What a reply of `confirm` would set going.
    asks = models.CharField(max_length=40, blank=True)

    state = models.CharField(max_length=16, choices=State, default=State.QUEUED)
    attempts = models.PositiveIntegerField(default=0)
    last_error = models.CharField(max_length=300, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    next_attempt_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["next_attempt_at"], condition=models.Q(state="queued"), name="letters_due"
            )
        ]

    def __str__(self) -> str:
        return self.subject

    def secret_for(self, purpose: Purpose) -> str:
        return self.seat.secret if self.seat and purpose is Purpose.REPLY else self.account.secret

    def tag(self, purpose: Purpose) -> Tag:
        return Tag.signed(purpose, self.pk, self.secret_for(purpose))


def letter_named_by(tag: Tag | None) -> Letter | None:
    """The letter that a tag names, whether or not its signature is right."""
    letters = Letter.objects.select_related("account", "seat")
    return letters.filter(pk=tag.letter_id).first() if tag else None


def letter_behind(tag: Tag | None) -> Letter | None:
    letter = letter_named_by(tag)
    return letter if tag and letter and tag.is_signed_with(letter.secret_for(tag.purpose)) else None

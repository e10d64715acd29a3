from django.db import models
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.games.models import Game, Seat
from pbem.leagues.models import League


class Ruling(models.Model):
    """One line of the audit log. It is written with the change that it tells of, and stays."""

    moderator = models.ForeignKey(Account, models.PROTECT, related_name="+")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="rulings")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="rulings")
    # Whom it is about. Names are looked up, so that a deleted account leaves none behind.
    subject = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    # A clause with `{name}` for the subject: "muted {name}".
    deed = models.CharField(max_length=300)
    reason = models.TextField()
    # From the form, so that a double click does nothing twice.
    key = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        deed = self.deed.replace("{name}", self.subject.name if self.subject else "")
        return f"{self.moderator.name} {deed}."


class Dispute(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="disputes")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    text = models.TextField()
    is_open = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text

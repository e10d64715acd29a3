"""The archive's index. All of it can be rebuilt from the games."""

from django.db import models
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.archive.variants import in_words
from pbem.games.models import Game, Seat


class Company(models.TextChoices):
    PEOPLE = "people", "People only"
    MIXED = "mixed", "People and bots"
    BOTS = "bots", "Bots only"


class Listing(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="listing")
    league = models.CharField(max_length=64, blank=True, db_index=True)

    # The game is public and has begun.
    is_listed = models.BooleanField(default=False)
    kind = models.CharField(max_length=64)
    # The options that are not at their default, as " name=value name=value ".
    variant = models.TextField(blank=True)
    company = models.CharField(max_length=8, choices=Company, blank=True)
    # The game's last step and status when it was indexed.
    step = models.IntegerField(default=-1)
    is_finished = models.BooleanField(default=False)
    ended_early = models.BooleanField(default=False)
    rounds = models.PositiveIntegerField(default=0)
    # When it ended or, while it runs, when it began.
    date = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["-date", "-game"], name="listings_by_date"),
            models.Index(fields=["kind", "-date", "-game"], name="listings_by_kind"),
        ]

    def __str__(self) -> str:
        return f"listing of game {self.pk}"

    @property
    def options_in_words(self) -> str:
        return in_words(self.kind, self.variant)


class Digest(models.Model):
    """The long parts of a listing, kept apart so that a search reads short rows."""

    listing = models.OneToOneField(Listing, models.CASCADE, primary_key=True, related_name="digest")
    # For each step: the round, then every seat's score.
    timeline = models.JSONField(default=list)
    # What this game has added to the tallies, so that it can be taken out again.
    counted = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"digest of game {self.pk}"


class Feat(models.Model):
    """The result of a game that one player, or a whole table, played against the rules alone."""

    listing = models.OneToOneField(Listing, models.CASCADE, primary_key=True, related_name="feat")
    is_won = models.BooleanField()
    score = models.IntegerField()
    outcome = models.CharField(max_length=200)

    def __str__(self) -> str:
        return self.outcome


class Faction(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="faction")
    name = models.CharField(max_length=100, db_index=True)

    def __str__(self) -> str:
        return self.name


class Tally(models.Model):
    """A running total, so that statistics cost the same however many games there are."""

    kind = models.CharField(max_length=64)
    company = models.CharField(max_length=8, choices=Company)
    players = models.PositiveSmallIntegerField()
    variant = models.TextField(blank=True)
    subject = models.CharField(max_length=100)
    name = models.CharField(max_length=200)
    samples = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    total = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "company", "players", "variant", "subject", "name"],
                name="one_of_each_tally",
            )
        ]

    def __str__(self) -> str:
        return f"{self.subject} {self.name}"


class Job(models.Model):
    """Slow work that a visitor has asked for, and that a worker does."""

    class State(models.TextChoices):
        QUEUED = "queued"
        STARTED = "started"
        DONE = "done"
        FAILED = "failed"

    state = models.CharField(max_length=8, choices=State, default=State.QUEUED, db_index=True)
    asked_at = models.DateTimeField(default=timezone.now, db_index=True)
    problem = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def is_open(self) -> bool:
        return self.state in (Job.State.QUEUED, Job.State.STARTED)


class Animation(Job):
    game = models.OneToOneField(Game, models.CASCADE, related_name="animation")
    # A hash of the last step and of the names in the picture. It is served while that holds.
    shows = models.CharField(max_length=64)
    gif = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return f"animation of game {self.game_id}"


class Upload(Job):
    """A record that somebody wants to import."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="uploads")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    # Compressed, and dropped once it has been read.
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"upload {self.pk}"

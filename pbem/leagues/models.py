from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from pbem.accounts.models import Account
from pbem.games.models import Game
from pbem.leagues.rules import Rules

LONGEST_SLUG = 24


class League(models.Model):
    name = models.CharField(max_length=60)
    # Its name in addresses and in `join league`.
    slug = models.SlugField(max_length=LONGEST_SLUG, unique=True)
    about = models.TextField(blank=True)
    # The `Rules` of the next season to be opened.
    stored_rules = models.JSONField()
    moderators = models.ManyToManyField(Account, related_name="moderated_leagues")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    @property
    def rules(self) -> Rules:
        return Rules.load(self.stored_rules)

    def latest_season(self) -> "Season | None":
        return self.seasons.order_by("-number").first()


class Member(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="members")
    account = models.ForeignKey(Account, models.CASCADE, related_name="memberships")
    has_left = models.BooleanField(default=False)
    is_banned = models.BooleanField(default=False)
    is_muted = models.BooleanField(default=False)
    # Where a roster puts them in their first season; 0 for the lowest division.
    first_division = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "account"], name="member_once")]

    def __str__(self) -> str:
        return str(self.account)


class Season(models.Model):
    class Status(models.TextChoices):
        SIGN_UP = "sign-up"
        DRAWN = "drawn"
        RUNNING = "running"
        FINISHED = "finished"

    BEGUN = (Status.RUNNING, Status.FINISHED)

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=8, choices=Status, default=Status.SIGN_UP)
    stored_rules = models.JSONField()
    ends_at = models.DateTimeField()
    # Goes up with every change to the draw, so that a moderator starts the one that they saw.
    draw_version = models.PositiveIntegerField(default=0)
    next_digest_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="season_once")]

    def __str__(self) -> str:
        return f"{self.league}, season {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.league.slug, self.number])

    @cached_property
    def rules(self) -> Rules:
        return Rules.load(self.stored_rules)

    def lock(self) -> None:
        """Holds the season to the end of the transaction, and reads it again."""
        Season.objects.filter(pk=self.pk).update(number=models.F("number"))
        self.refresh_from_db()

    def standings(self) -> "models.QuerySet[Entrant]":
        drawn = self.entrants.filter(division__gt=0).select_related("account")
        return drawn.order_by("division", "place", "seed")


class Entrant(models.Model):
    class Status(models.TextChoices):
        ASKED = "asked"
        CONFIRMED = "confirmed"
        WAITING = "waiting"
        WITHDRAWN = "withdrawn"

    season = models.ForeignKey(Season, models.CASCADE, related_name="entrants")
    account = models.ForeignKey(Account, models.CASCADE, related_name="entries")
    status = models.CharField(max_length=10, choices=Status)
    confirmed_at = models.DateTimeField(null=True)
    # 0 unless they are in the draw. Other formats have the one division 1.
    division = models.PositiveSmallIntegerField(default=0)
    # Last season's order, and lots for newcomers. It settles what no tie-break does.
    seed = models.PositiveIntegerField(default=0)
    penalty = models.FloatField(default=0)

    # Worked out from the placings.
    place = models.PositiveIntegerField(default=0)
    points = models.FloatField(default=0)
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "account"], name="entered_once")]

    def __str__(self) -> str:
        return str(self.account)


class Table(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="tables")
    round = models.PositiveSmallIntegerField()
    division = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    # Entrants' ids, in seat order.
    seating = models.JSONField()
    # None in a preview, and for a bye.
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="league_table")
    is_scored = models.BooleanField(default=False)
    # The season's end cut it short, and the rules make that a draw.
    is_drawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["division", "round", "number"]
        constraints = [
            models.UniqueConstraint(
                fields=["season", "division", "round", "number"], name="table_once"
            )
        ]

    def __str__(self) -> str:
        division = f"division {self.division}, " * (self.season.rules.format == "divisions")
        return f"{division}round {self.round}, table {self.number}"


class Placing(models.Model):
    """What one person's time at a finished table counts for."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="placings")
    account = models.ForeignKey(Account, models.CASCADE, related_name="placings")
    # None for a replacement, who plays for rating alone.
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="placings")
    # Among all the people who sat there, with those who quit last.
    rank = models.PositiveSmallIntegerField()
    score = models.IntegerField()
    points = models.FloatField()
    has_quit = models.BooleanField()
    is_win = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.account}: {self.rank}"


class RatingPool(models.Model):
    """One game's ratings are stale while `rated` is behind `results`."""

    kind = models.CharField(max_length=64, primary_key=True)
    results = models.PositiveIntegerField(default=0)
    rated = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.kind


class Rating(models.Model):
    pool = models.ForeignKey(RatingPool, models.CASCADE, related_name="ratings")
    account = models.ForeignKey(Account, models.CASCADE, related_name="ratings")
    mu = models.FloatField()
    sigma = models.FloatField()
    # What is shown: three sigmas below mu.
    value = models.FloatField()
    games = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pool", "account"], name="rated_once")]

    def __str__(self) -> str:
        return f"{self.value:.1f}"

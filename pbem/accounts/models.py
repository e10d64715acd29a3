import secrets
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models
from django.utils import timezone

LONGEST_NAME = 24


def new_secret() -> str:
    return secrets.token_hex(16)


class Account(AbstractBaseUser):
    USERNAME_FIELD = "id"

    name = models.CharField(max_length=LONGEST_NAME)
    time_zone = models.CharField(max_length=64, default="UTC")
    is_host = models.BooleanField(default=False)
    may_found_leagues = models.BooleanField(default=False)
    # By the host. It can read, but takes no seat.
    is_banned = models.BooleanField(default=False)
    # Signs the reply addresses of mail that belongs to no seat.
    secret = models.CharField(max_length=32, default=new_secret)
    # After `stop`, only answers to the person's own messages go out.
    wants_mail = models.BooleanField(default=True)
    # Whether orders given on the site are answered by mail too.
    wants_receipts = models.BooleanField(default=True)
    wants_reminders = models.BooleanField(default=True)
    wants_digests = models.BooleanField(default=True)
    # False once its owner has deleted it. The row stays, emptied, for the games that it played.
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def mailing_address(self) -> "Address | None":
        """The main address, or another verified one while that one bounces."""
        usable = self.addresses.filter(bounced_at=None).order_by("-is_main", "pk")
        return next((a for a in usable if a.is_main or a.is_verified), None)


class Address(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, related_name="addresses")
    email = models.EmailField(unique=True)
    is_main = models.BooleanField(default=False)
    is_verified = models.BooleanField(default=False)
    bounced_at = models.DateTimeField(null=True)
    bounce_detail = models.CharField(max_length=300, blank=True)

    def __str__(self) -> str:
        return self.email

from django.db import models
from django.utils import timezone

from pbem.accounts.models import Account

LONGEST_TOKEN_NAME = 40


class Token(models.Model):
    """Lets a program act for an account. Only the secret's hash is kept."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=LONGEST_TOKEN_NAME)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class IdempotencyKey(models.Model):
    """Remembers what a request made, so that sending it again makes nothing more."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    key = models.CharField(max_length=200)
    request_digest = models.CharField(max_length=64)
    made_id = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "key"], name="one_use_of_a_key")]

    def __str__(self) -> str:
        return self.key

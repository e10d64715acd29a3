"""Makes, finds and revokes API tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from pbem.accounts.models import Account
from pbem.api.models import LONGEST_TOKEN_NAME, Token
from pbem.problems import Problem

MOST_TOKENS = 20
# A busy bot should not cost a write for each request.
_USE_IS_NOTED_EVERY = timedelta(minutes=10)


def create_token(account: Account, name: str) -> str:
    """Returns the secret, which cannot be shown again."""
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_TOKEN_NAME and name.isprintable()):
        raise Problem(f"A token's name has 1 to {LONGEST_TOKEN_NAME} printable characters.")
    if account.api_tokens.count() >= MOST_TOKENS:
        raise Problem(f"You have {MOST_TOKENS} tokens. Revoke one first.")
    secret = f"pbem_{secrets.token_urlsafe(32)}"
    Token.objects.create(account=account, name=name, digest=_digest(secret))
    return secret


def revoke_token(account: Account, token_id: int) -> None:
    account.api_tokens.filter(pk=token_id).delete()


def use_token(secret: str) -> Token | None:
    token = Token.objects.select_related("account").filter(digest=_digest(secret)).first()
    if token is None or not token.account.is_active:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > _USE_IS_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()

"""Signing in by a mailed link, which works once."""

from datetime import timedelta

from django.core import signing
from django.utils import timezone

from pbem.accounts.models import Account, Address
from pbem.links import absolute
from pbem.mail.models import Letter
from pbem.mail.outbox import post_template

LINK_LIFETIME = timedelta(hours=24)
_MOST_LINKS_AN_HOUR = 5
_signer = signing.TimestampSigner(salt="pbem.sign-in")


def sign_in_link(address: Address) -> str:
    return absolute("enter", _signer.sign_object([address.pk, _last_visit(address.account)]))


def mail_sign_in_link(address: Address) -> None:
    recent = address.account.letters.filter(
        kind=Letter.Kind.SIGN_IN, created_at__gt=timezone.now() - timedelta(hours=1)
    )
    if recent.count() < _MOST_LINKS_AN_HOUR:
        post_template(
            address.account,
            Letter.Kind.SIGN_IN,
            "Your link to sign in",
            "sign_in",
            {"link": sign_in_link(address)},
            to=address.email,
            is_answer=True,
        )


def address_behind(token: str) -> Address | None:
    try:
        address_id, last_visit = _signer.unsign_object(token, max_age=LINK_LIFETIME)
    except signing.BadSignature:
        return None
    address = Address.objects.select_related("account").filter(pk=address_id).first()
    return address if address and _last_visit(address.account) == last_visit else None


def _last_visit(account: Account) -> str:
    return account.last_login.isoformat() if account.last_login else ""

"""Signing in by a mailed link, which works once."""

from datetime import timedelta

from django.core import signing
from django.urls import Resolver404, resolve, reverse
from django.utils import timezone

from pbem.accounts.models import Account, Address
from pbem.links import absolute
from pbem.mail.models import Letter
from pbem.mail.outbox import post_template

LINK_LIFETIME = timedelta(hours=24)
_MOST_LINKS_AN_HOUR = 5
# Where a sign-in may lead. Other routes hold a secret, or take only a form.
_PAGES_TO_RETURN_TO = {
    *("game", "log", "talk", "ahead", "sandbox", "game-rulings", "new-game", "lobby", "settings"),
    *("league", "leagues", "league-desk", "found-league", "attention"),
    *("replay", "replay-step", "play-on", "animation", "import"),
}
_signer = signing.TimestampSigner(salt="pbem.sign-in")


def page_to_return_to(path: str) -> str:
    """Empty unless it is such a page of this site. It is written afresh, as it goes into a mail."""
    try:
        found = resolve(path.partition("?")[0][:200])
    except Resolver404:
        return ""
    if found.url_name not in _PAGES_TO_RETURN_TO:
        return ""
    return reverse(found.view_name, kwargs=found.kwargs)


def sign_in_link(address: Address) -> str:
    return absolute("enter", _signer.sign_object([address.pk, _last_visit(address.account)]))


def mail_sign_in_link(address: Address, then: str = "") -> None:
    recent = address.account.letters.filter(
        kind=Letter.Kind.SIGN_IN, created_at__gt=timezone.now() - timedelta(hours=1)
    )
    if recent.count() < _MOST_LINKS_AN_HOUR:
        post_template(
            address.account,
            Letter.Kind.SIGN_IN,
            "Your link to sign in",
            "sign_in",
            {"link": sign_in_link(address) + f"?next={then}" * bool(then)},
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

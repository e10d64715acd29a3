"""Finds, makes and changes accounts."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from rapidfuzz import process

from pbem.accounts.models import LONGEST_NAME, Account, Address
from pbem.mail.addresses import is_ours
from pbem.problems import Problem


def read_email(typed: str) -> str:
    email = typed.strip().strip("<>").lower()
    try:
        validate_email(email)
    except ValidationError:
        raise Problem(f"{typed!r} is not an email address.") from None
    if len(email) > 254 or not email.isascii() or re.search(r'["\\\s]', email):
        raise Problem(f"{typed!r} is not an address that this site can write to.")
    if is_ours(email):
        raise Problem(f"{email} is this site's own address.")
    return email


def read_name(typed: str) -> str:
    spaced = " ".join(typed.split())
    name = "".join(c for c in spaced if not unicodedata.category(c).startswith("C")).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise Problem(f"A name has 1 to {LONGEST_NAME} characters.")
    return name


@cache
def time_zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


def read_time_zone(typed: str) -> str:
    """A zone's name, or just its city."""
    wanted = "_".join(typed.strip(" .").lower().split())
    exact = [zone for zone in time_zones() if zone.lower() == wanted]
    found = exact or [zone for zone in time_zones() if zone.lower().endswith(f"/{wanted}")]
    if len(found) == 1:
        return found[0]
    near = found or [zone for zone, _, _ in process.extract(typed.title(), time_zones(), limit=3)]
    raise Problem(f"I do not know the time zone {typed!r}. Did you mean {' or '.join(near)}?")


def address_for(email: str, name_if_new: str = "") -> Address:
    """The stored address, with a new unverified account if there is none."""
    email = read_email(email)
    if known := Address.objects.select_related("account").filter(email=email).first():
        return known
    try:
        with transaction.atomic():
            account = Account.objects.create(name=name_if_new or _name_from(email))
            return Address.objects.create(account=account, email=email, is_main=True)
    except IntegrityError:
        return Address.objects.get(email=email)


def known_account(email: str) -> Account:
    if address := Address.objects.filter(email=read_email(email), is_verified=True).first():
        return address.account
    raise Problem(f"Nobody has signed in or written from {email.strip()}. Ask them to do so first.")


def require_good_standing(account: Account) -> None:
    if account.is_banned:
        raise Problem("The host has banned this account from playing here.")


def verify(address: Address) -> None:
    """Records proof that mail to this address reaches its owner."""
    address.is_verified, address.bounced_at, address.bounce_detail = True, None, ""
    address.save()


def add_verified_address(account: Account, email: str) -> None:
    address, _ = Address.objects.get_or_create(
        email=read_email(email), defaults={"account": account}
    )
    if address.account_id != account.pk:
        if address.is_verified or address.account.seats.exists() or address.account.is_banned:
            raise Problem(f"{email} belongs to another account.")
        address.account, address.is_main = account, False
    verify(address)


def own_address(account: Account, email: str) -> Address:
    if address := account.addresses.filter(email=read_email(email)).first():
        return address
    raise Problem(f"{email} is not one of your addresses.")


def make_main(account: Account, email: str) -> None:
    address = own_address(account, email)
    account.addresses.update(is_main=False)
    account.addresses.filter(pk=address.pk).update(is_main=True, bounced_at=None, bounce_detail="")


def remove_address(account: Account, email: str) -> None:
    address = own_address(account, email)
    if address.is_main:
        raise Problem("Your reports go to that address. Make another one your main address first.")
    address.delete()


def _name_from(email: str) -> str:
    words = re.findall(r"[a-z]+", email.partition("@")[0].partition("+")[0])
    return (words[0].capitalize() if words else "Player")[:LONGEST_NAME]

"""The site's own addresses. A tag after the plus sign names a letter, under a secret."""

import base64
import hmac
import re
from dataclasses import dataclass
from enum import StrEnum

from django.conf import settings
from django.utils.http import int_to_base36

_TAG = re.compile(r"([rbu])([0-9a-z]{1,11})-([0-9a-z]*)")
_SIGNATURE_BYTES = 10


class Purpose(StrEnum):
    REPLY = "r"
    BOUNCE = "b"
    UNSUBSCRIBE = "u"


@dataclass(frozen=True)
class Tag:
    purpose: Purpose
    letter_id: int
    signature: str

    @classmethod
    def signed(cls, purpose: Purpose, letter_id: int, secret: str) -> "Tag":
        digest = hmac.digest(secret.encode(), f"{purpose}{letter_id}".encode(), "sha256")
        return cls(purpose, letter_id, base64.b32encode(digest[:_SIGNATURE_BYTES]).decode().lower())

    @classmethod
    def read(cls, text: str) -> "Tag | None":
        found = _TAG.fullmatch(text.lower())
        return cls(Purpose(found[1]), int(found[2], 36), found[3]) if found else None

    def is_signed_with(self, secret: str) -> bool:
        expected = Tag.signed(self.purpose, self.letter_id, secret)
        return hmac.compare_digest(self.signature, expected.signature)

    def __str__(self) -> str:
        return f"{self.purpose}{int_to_base36(self.letter_id)}-{self.signature}"

    @property
    def address(self) -> str:
        return tagged(str(self))


def tagged(text: str) -> str:
    name, domain = settings.MAIL_ADDRESS.split("@")
    return f"{name}+{text}@{domain}"


def is_ours(address: str) -> bool:
    local, _, domain = address.lower().rpartition("@")
    return f"{local.partition('+')[0]}@{domain}" == str(settings.MAIL_ADDRESS)


def tag_text(address: str) -> str:
    return "".join(filter(str.isprintable, address.lower().rpartition("@")[0].partition("+")[2]))

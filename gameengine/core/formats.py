"""Stored data says which version of its format it has, and is upgraded as it is read."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class FormatError(ValueError):
    def __init__(self, what: str, found: int, newest: int) -> None:
        super().__init__(
            f"This {what} has format {found}, and this pbem reads formats 1 to {newest}. "
            "Upgrade pbem to open it."
        )


def upgraded(
    what: str, stored: msgspec.Raw, version: int, upgrades: Sequence[Upgrade]
) -> msgspec.Raw:
    newest = len(upgrades) + 1
    if version == newest:
        return stored
    if not 1 <= version < newest:
        raise FormatError(what, version, newest)
    data = msgspec.json.decode(stored)
    for upgrade in upgrades[version - 1 :]:
        data = upgrade(data)
    return msgspec.Raw(msgspec.json.encode(data))


def digest(*documents: bytes | msgspec.Raw) -> str:
    """SHA-256 of JSON documents, whatever their spacing and order of keys."""
    decoded = [msgspec.json.decode(document) for document in documents]
    return hashlib.sha256(msgspec.json.encode(decoded, order="sorted")).hexdigest()

"""Rolls and shuffles that anyone can verify once the seed is published."""

import hashlib
import hmac
from typing import TypeVar

import msgspec

_Item = TypeVar("_Item")


class Draw(msgspec.Struct, frozen=True, array_like=True):
    purpose: str
    counter: int
    sides: int
    value: int


def commitment(seed: str) -> str:
    """What players are told before the game, so that the seed cannot be changed during it."""
    return hashlib.sha256(seed.encode()).hexdigest()


def drawn_value(seed: str, purpose: str, counter: int, sides: int) -> int:
    digest = hmac.digest(seed.encode(), f"{purpose}:{counter}".encode(), "sha256")
    return int.from_bytes(digest) % sides + 1


class Dice:
    """Each purpose has its own counter, so that one more roll here changes no draw elsewhere."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.counters: dict[str, int] = {}
        self.draws: list[Draw] = []

    def roll(self, purpose: str, sides: int = 6) -> int:
        counter = self.counters.get(purpose, 0)
        self.counters[purpose] = counter + 1
        value = drawn_value(self.seed, purpose, counter, sides)
        self.draws.append(Draw(purpose, counter, sides, value))
        return value

    def shuffled(self, purpose: str, items: list[_Item]) -> list[_Item]:
        remaining = list(items)
        return [remaining.pop(self.roll(purpose, left) - 1) for left in range(len(items), 0, -1)]

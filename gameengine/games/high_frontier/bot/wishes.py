"""What a module's long-term plan asks of the rocket and of the market."""

from typing import NamedTuple

from gameengine.core.rulepoints import Modifier


class Delivery(NamedTuple):
    """Cards that are worth much more at one of some spaces."""

    faces: frozenset[str]
    spaces: frozenset[str]
    worth: float
    # Whether it only counts if the rocket builds a factory there.
    with_factory: bool = False


class Wishes(NamedTuple):
    # Patents to win and to keep, the most urgent first.
    cards: tuple[str, ...] = ()
    deliveries: tuple[Delivery, ...] = ()
    # Faces in play that no mission may take from where they are.
    settled: frozenset[str] = frozenset()
    # The WT to put by.
    water: int = 0


WISHES: Modifier[Wishes] = Modifier("bot wishes")

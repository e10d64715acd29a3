"""The powers of tech cards that cost the card."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import order
from gameengine.core.patterns import Part
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.orders.shooting import DiscardPlasmaCannon
from gameengine.games.alien_frontiers.orders.slots import (
    CARD,
    FIELD,
    TERRITORY,
    only,
    only_field,
)
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, need_to_lack
from gameengine.games.alien_frontiers.rules import deck, planet
from gameengine.games.alien_frontiers.state import GameTurn, GameView

_ON_A_TERRITORY = (
    "discard [the] {card} on {territory}",
    "discard [the] {card} [to] {territory}",
    "discard [the] [{card}] [to] [place|put|move] [the] {field} on|to {territory}",
)


@dataclass(frozen=True)
class PlaceField(DiscardPower):
    """Puts a field on a territory, from the box or from another territory."""

    territory: Annotated[str, TERRITORY]
    field: str = ""
    helps_controller: ClassVar[bool] = True

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        def misses(territory: str) -> tuple[bool, bool]:
            holder = planet.controller(view.public, territory)
            return (holder == view.me) != cls.helps_controller, holder is None

        return map(cls, sorted(view.public.colonies, key=misses))

    def check_target(self, view: GameView) -> None:
        if (
            view.public.fields.get(self.field) == self.territory
            and self.field not in view.public.straddles
        ):
            raise self.refusal(f"The {NAMES[self.field]} is already on {NAMES[self.territory]}.")

    def apply(self, turn: GameTurn) -> None:
        deed = f"put the {NAMES[self.field]} on {NAMES[self.territory]}"
        self.spend(turn, deed, field=self.field, territory=self.territory)
        planet.put_field(turn, self.field, self.territory)


@order(*_ON_A_TERRITORY, example="discard data crystal on lem")
@dataclass(frozen=True)
class DiscardDataCrystal(PlaceField):
    """Puts the Positron Field on a territory, whose control is then worth 1 more point."""

    card: Annotated[str, only("data-crystal")] = "data-crystal"
    field: Annotated[str, only_field("positron")] = "positron"


@order(*_ON_A_TERRITORY, example="discard gravity manipulator on lem")
@dataclass(frozen=True)
class DiscardGravityManipulator(PlaceField):
    """Puts the Repulsor Field on a territory, which no colony can then enter or leave."""

    card: Annotated[str, only("gravity-manipulator")] = "gravity-manipulator"
    field: Annotated[str, only_field("repulsor")] = "repulsor"


@order(*_ON_A_TERRITORY, example="discard stasis beam on lem")
@dataclass(frozen=True)
class DiscardStasisBeam(PlaceField):
    """Puts the Isolation Field on a territory, which then gives no bonus."""

    card: Annotated[str, only("stasis-beam")] = "stasis-beam"
    field: Annotated[str, only_field("isolation")] = "isolation"
    helps_controller = False


@order(
    "discard [the] {card} on {field}",
    "discard [the] {card} [to] [remove] [the] {field}",
    "discard [to] remove [the] {field}",
    example="discard booster pod on repulsor field",
)
@dataclass(frozen=True)
class DiscardBoosterPod(DiscardPower):
    """Takes a field off the planet."""

    field: Annotated[str, FIELD]
    card: Annotated[str, only("booster-pod")] = "booster-pod"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.fields)

    def check_target(self, view: GameView) -> None:
        if self.field not in view.public.fields:
            raise self.refusal(f"The {NAMES[self.field]} is not on the planet.")

    def apply(self, turn: GameTurn) -> None:
        deed = f"take the {NAMES[self.field]} off {NAMES[turn.public.fields[self.field]]}"
        self.spend(turn, deed, field=self.field)
        planet.put_field(turn, self.field, None)


@dataclass(frozen=True)
class Landed:
    """A colony on the planet: the writer's own, unless a player is named."""

    territory: Annotated[str, TERRITORY]
    seat: Annotated[int | None, Player()] = None

    def owner(self, me: int) -> int:
        return me if self.seat is None else self.seat

    def describe(self, me: int) -> str:
        whose = "their own" if self.owner(me) == me else f"{who(self.owner(me))}'s"
        return f"{whose} colony on {NAMES[self.territory]}"


LANDED = Part(
    "colony",
    Landed,
    "[{seat} at] {territory}",
    "[{seat}] [my|me] [colony] [at|on|in|from] {territory}",
)


def landed(view: GameView) -> list[Landed]:
    """Rivals' colonies first."""
    seats = sorted(range(view.progress.players), key=lambda seat: seat == view.me)
    colonies = view.public.colonies
    return [Landed(place, seat) for seat in seats for place in colonies if colonies[place][seat]]


def need_movable(view: GameView, colony: Landed, rule: str) -> None:
    owner = colony.owner(view.me)
    if not view.public.colonies[colony.territory][owner]:
        subject = "You have" if owner == view.me else f"{who(owner)} has"
        raise Refusal(f"{subject} no colony on {NAMES[colony.territory]}.", rule=rule)
    planet.need_movable(view, owner, colony.territory)


@order(
    "discard [the] {card} on {colony} to {target}",
    "discard [the] {card} [to] [move] {colony} to {target}",
    "discard [to] move {colony} to {target}",
    example="discard orbital teleporter on @2 at lem to pohl",
)
@dataclass(frozen=True)
class DiscardOrbitalTeleporter(DiscardPower):
    """Moves anyone's colony to another territory. Without a player's name it moves your own."""

    colony: Annotated[Landed, LANDED]
    target: Annotated[str, TERRITORY]
    card: Annotated[str, only("orbital-teleporter")] = "orbital-teleporter"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(colony, target) for colony in landed(view) for target in view.public.colonies)

    def check_target(self, view: GameView) -> None:
        need_movable(view, self.colony, NAMES[self.card])
        if self.target == self.colony.territory:
            raise self.refusal("The colony must move to a different territory.")
        planet.need_passage(view, self.target)

    def apply(self, turn: GameTurn) -> None:
        owner, source = self.colony.owner(turn.seat), self.colony.territory
        deed = f"move {self.colony.describe(turn.seat)} to {NAMES[self.target]}"
        self.spend(turn, deed, owner=owner, territories=[source, self.target])
        planet.move_colonies(turn, [(owner, source, self.target)])


@order(
    "discard [the] {card} on {one} and {other}",
    "discard [the] {card} [on|to] [swap] {one} and|with|for {other}",
    "discard [to] swap {one} and|with|for {other}",
    example="discard polarity device on lem and @2 at pohl",
)
@dataclass(frozen=True)
class DiscardPolarityDevice(DiscardPower):
    """Swaps two colonies on two territories. One without a player's name is your own."""

    one: Annotated[Landed, LANDED]
    other: Annotated[Landed, LANDED]
    card: Annotated[str, only("polarity-device")] = "polarity-device"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(one, other) for one, other in combinations(landed(view)[::-1], 2))

    def check_target(self, view: GameView) -> None:
        if self.one.territory == self.other.territory:
            raise self.refusal("The colonies must be on two different territories.")
        if self.one.owner(view.me) == self.other.owner(view.me):
            raise self.refusal("Swapping two colonies of one player would change nothing.")
        need_movable(view, self.one, NAMES[self.card])
        need_movable(view, self.other, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        one, other, me = self.one, self.other, turn.seat
        self.spend(
            turn,
            f"swap {one.describe(me)} with {other.describe(me)}",
            owners=[one.owner(me), other.owner(me)],
            territories=[one.territory, other.territory],
        )
        there = (one.owner(me), one.territory, other.territory)
        planet.move_colonies(turn, [there, (other.owner(me), other.territory, one.territory)])


@order(
    "discard [the] {card} for {wanted}",
    "discard [the] {card} on|for|to [take|claim|get] [the] {wanted}",
    example="discard temporal warper for alien city",
)
@dataclass(frozen=True)
class DiscardTemporalWarper(DiscardPower):
    """Takes a card of your choice from the discard pile."""

    wanted: Annotated[str, CARD]
    card: Annotated[str, only("temporal-warper")] = "temporal-warper"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        tech = view.rules.components.tech
        return map(cls, sorted(view.public.discards, key=lambda card: -tech[card].points))

    def check_target(self, view: GameView) -> None:
        need_to_lack(view, self.wanted)
        if self.wanted not in view.public.discards:
            pile = deck.listed(sorted(set(view.public.discards))) or "nothing"
            raise self.refusal(f"The discard pile has {pile}, and no {NAMES[self.wanted]}.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"take the {NAMES[self.wanted]} from the discards", taken=self.wanted)
        turn.public.discards.remove(self.wanted)
        deck.receive(turn, self.wanted)


ORDERS = (
    DiscardDataCrystal,
    DiscardGravityManipulator,
    DiscardStasisBeam,
    DiscardBoosterPod,
    DiscardOrbitalTeleporter,
    DiscardPolarityDevice,
    DiscardPlasmaCannon,
    DiscardTemporalWarper,
)

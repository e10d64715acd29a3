"""The powers of tech cards that cost the card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, ClassVar, Self

from gameengine.core.orders import order
from gameengine.core.patterns import Part
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import NAMES, TERRAFORMING
from gameengine.games.alien_frontiers.components import SMALLEST_FLEET
from gameengine.games.alien_frontiers.orders.slots import (
    CARD,
    FIELD,
    PLACE,
    PLACES,
    SHIP,
    TERRITORY,
    only,
)
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, need_to_lack
from gameengine.games.alien_frontiers.rules import deck, fleet, planet
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import BAY, GameTurn, GameView, Ship

_ON_A_TERRITORY = ("discard [the] {card} on {territory}", "discard [the] {card} [to] {territory}")


@dataclass(frozen=True)
class PlaceField(DiscardPower):
    """Puts a field on a territory, from the box or from another territory."""

    territory: Annotated[str, TERRITORY]
    field: ClassVar[str]
    helps_controller: ClassVar[bool] = True

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        def misses(territory: str) -> tuple[bool, bool]:
            holder = planet.controller(view.public, territory)
            return (holder == view.me) != cls.helps_controller, holder is None

        return map(cls, sorted(view.public.colonies, key=misses))

    def check_target(self, view: GameView) -> None:
        if view.public.fields.get(self.field) == self.territory:
            raise self.refusal(f"The {NAMES[self.field]} is already on {NAMES[self.territory]}.")

    def apply(self, turn: GameTurn) -> None:
        with planet.changing(turn):
            deed = f"put the {NAMES[self.field]} on {NAMES[self.territory]}"
            self.spend(turn, deed, field=self.field, territory=self.territory)
            turn.public.fields[self.field] = self.territory


@order(*_ON_A_TERRITORY, example="discard data crystal on lem")
@dataclass(frozen=True)
class DiscardDataCrystal(PlaceField):
    """Puts the Positron Field on a territory, whose control is then worth 1 more point."""

    card: Annotated[str, only("data-crystal")] = "data-crystal"
    field = "positron"


@order(*_ON_A_TERRITORY, example="discard gravity manipulator on lem")
@dataclass(frozen=True)
class DiscardGravityManipulator(PlaceField):
    """Puts the Repulsor Field on a territory, which no colony can then enter or leave."""

    card: Annotated[str, only("gravity-manipulator")] = "gravity-manipulator"
    field = "repulsor"


@order(*_ON_A_TERRITORY, example="discard stasis beam on lem")
@dataclass(frozen=True)
class DiscardStasisBeam(PlaceField):
    """Puts the Isolation Field on a territory, which then gives no bonus."""

    card: Annotated[str, only("stasis-beam")] = "stasis-beam"
    field = "isolation"
    helps_controller = False


@order(
    "discard [the] {card} on {field}",
    "discard [the] {card} [to] [remove] [the] {field}",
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
        with planet.changing(turn):
            territory = turn.public.fields.pop(self.field)
            deed = f"take the {NAMES[self.field]} off {NAMES[territory]}"
            self.spend(turn, deed, field=self.field)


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


_LANDED = Part(
    "colony",
    Landed,
    "[{seat} at] {territory}",
    "[{seat}] [my|me] [colony] [at|on|in|from] {territory}",
)


def _landed(view: GameView) -> list[Landed]:
    """Rivals' colonies first."""
    seats = sorted(range(view.progress.players), key=lambda seat: seat == view.me)
    colonies = view.public.colonies
    return [Landed(place, seat) for seat in seats for place in colonies if colonies[place][seat]]


def _need_movable(power: DiscardPower, view: GameView, colony: Landed) -> None:
    owner = colony.owner(view.me)
    if not view.public.colonies[colony.territory][owner]:
        subject = "You have" if owner == view.me else f"{who(owner)} has"
        raise power.refusal(f"{subject} no colony on {NAMES[colony.territory]}.")
    planet.need_passage(view, colony.territory)


@order(
    "discard [the] {card} on {colony} to {target}",
    "discard [the] {card} [to] [move] {colony} to {target}",
    example="discard orbital teleporter on @2 at lem to pohl",
)
@dataclass(frozen=True)
class DiscardOrbitalTeleporter(DiscardPower):
    """Moves anyone's colony to another territory. Without a player's name it moves your own."""

    colony: Annotated[Landed, _LANDED]
    target: Annotated[str, TERRITORY]
    card: Annotated[str, only("orbital-teleporter")] = "orbital-teleporter"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(colony, target) for colony in _landed(view) for target in view.public.colonies)

    def check_target(self, view: GameView) -> None:
        _need_movable(self, view, self.colony)
        if self.target == self.colony.territory:
            raise self.refusal("The colony must move to a different territory.")
        planet.need_passage(view, self.target)

    def apply(self, turn: GameTurn) -> None:
        owner, source = self.colony.owner(turn.seat), self.colony.territory
        with planet.changing(turn):
            deed = f"move {self.colony.describe(turn.seat)} to {NAMES[self.target]}"
            self.spend(turn, deed, owner=owner, territories=[source, self.target])
            planet.move_colony(turn.public, owner, source, self.target)


@order(
    "discard [the] {card} on {one} and {other}",
    "discard [the] {card} [on|to] [swap] {one} and|with|for {other}",
    example="discard polarity device on lem and @2 at pohl",
)
@dataclass(frozen=True)
class DiscardPolarityDevice(DiscardPower):
    """Swaps two colonies on two territories. One without a player's name is your own."""

    one: Annotated[Landed, _LANDED]
    other: Annotated[Landed, _LANDED]
    card: Annotated[str, only("polarity-device")] = "polarity-device"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(one, other) for one, other in combinations(_landed(view)[::-1], 2))

    def check_target(self, view: GameView) -> None:
        if self.one.territory == self.other.territory:
            raise self.refusal("The colonies must be on two different territories.")
        if self.one.owner(view.me) == self.other.owner(view.me):
            raise self.refusal("Swapping two colonies of one player would change nothing.")
        _need_movable(self, view, self.one)
        _need_movable(self, view, self.other)

    def apply(self, turn: GameTurn) -> None:
        one, other, me = self.one, self.other, turn.seat
        with planet.changing(turn):
            self.spend(
                turn,
                f"swap {one.describe(me)} with {other.describe(me)}",
                owners=[one.owner(me), other.owner(me)],
                territories=[one.territory, other.territory],
            )
            planet.move_colony(turn.public, one.owner(me), one.territory, other.territory)
            planet.move_colony(turn.public, other.owner(me), other.territory, one.territory)


@order(
    "discard [the] {card} on {seat} [{ship}] [at {place}]",
    "discard [the] {card} [on] {seat} [{ship}] [at|in|on|from] [the] [{place}]",
    example="discard plasma cannon on @2 6 at lunar mine",
)
@dataclass(frozen=True)
class DiscardPlasmaCannon(DiscardPower):
    """Destroys a rival's ship, if they keep 3 of their colour. It can always hit the `relic`.

    If you name only the player, it hits one of their colour if it may, in the Bay if it can."""

    seat: Annotated[int, Player()]
    ship: Annotated[ShipName, SHIP] = 0
    place: Annotated[str, PLACE] = ""
    card: Annotated[str, only("plasma-cannon")] = "plasma-cannon"

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        for ship in sorted(view.public.ships, key=lambda ship: ship.place == TERRAFORMING):
            yield cls(ship.owner, ship.kind or (0 if ship.place == BAY else ship.value), ship.place)

    def _hit(self, view: GameView) -> Ship:
        if self.seat == view.me:
            raise self.refusal("It cannot hit your own ships.")
        ships = [
            ship
            for ship in view.public.ships
            if ship.owner == self.seat
            and self.ship in (0, ship.value, ship.kind)
            and self.place in ("", ship.place)
        ]
        if not ships:
            where = f" at the {PLACES[self.place]}" if self.place else ""
            raise self.refusal(f"{who(self.seat)} has no {self.ship or 'ship'}{where}.")
        if len(fleet.lasting(view.public, self.seat)) <= SMALLEST_FLEET:
            ships = [s for s in ships if s.kind or s.place == self.place == TERRAFORMING]
        if not ships:
            raise self.refusal(f"{who(self.seat)} must keep {SMALLEST_FLEET} ships of their own.")
        places = list(dict.fromkeys(PLACES[ship.place] for ship in ships))
        if self.ship and len(places) > 1:
            raise self.refusal(f"Say with `at` which {self.ship}: {join_with(places, 'or')}.")
        return min(ships, key=lambda s: (s.place == TERRAFORMING, bool(s.kind), s.place != BAY))

    def check_target(self, view: GameView) -> None:
        self._hit(view)

    def apply(self, turn: GameTurn) -> None:
        ship = self._hit(turn.view)
        what = "Relic Ship" if ship.kind else "ship"
        deed = f"destroy {who(self.seat)}'s {what} at the {PLACES[ship.place]}"
        self.spend(turn, deed, victim=self.seat, ships=[ship.value], facility=ship.place)
        fleet.to_stock(turn.public, ship)
        if ship.place != TERRAFORMING:
            turn.public.tally.losses.append((self.seat, f"{who(turn.seat)} destroyed your {what}"))


@order(
    "discard [the] {card} for {wanted}",
    "discard [the] {card} on|for [the] {wanted}",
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
        turn.public.players[turn.seat].tech.append(self.wanted)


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

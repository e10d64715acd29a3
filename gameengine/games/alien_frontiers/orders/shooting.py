"""The Plasma Cannon's two powers, which both take aim at rivals' ships."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.patterns import Part
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Many, Player
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import TERRAFORMING
from gameengine.games.alien_frontiers.components import SMALLEST_FLEET
from gameengine.games.alien_frontiers.orders.slots import PLACE, PLACES, SHIP, only
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower
from gameengine.games.alien_frontiers.rules import fleet
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import BAY, GameTurn, GameView, Ship


@dataclass(frozen=True)
class Shot:
    ship: Annotated[ShipName, SHIP]
    seat: Annotated[int | None, Player()] = None


_SHOTS = Many(Part("ship", Shot, "[{seat}] {ship}"))


def with_owners(ships: list[Ship]) -> str:
    return join_with([f"{who(ship.owner)}'s {fleet.shown([ship])}" for ship in ships])


@order(
    "use [the] {card} [on {shots}] at {place}",
    "use [the] {card} [on|to] [shoot|remove] [{shots}] [at|on|in|from|off] [the] {place}",
    example="use plasma cannon on 5 6 at lunar mine",
)
@dataclass(frozen=True)
class UsePlasmaCannon(FuelPower):
    """Pays fuel for each rival ship that it shoots off one facility, into the Maintenance Bay.

    A player's name says whose the ships after it are. Name no ship to shoot them all."""

    place: Annotated[str, PLACE]
    shots: Annotated[tuple[Shot, ...], _SHOTS] = ()
    card: Annotated[str, only("plasma-cannon")] = "plasma-cannon"
    listed = 2

    @staticmethod
    def _in_range(view: GameView, place: str) -> list[Ship]:
        """Ships in part-empty berths come first, as shooting them frees a berth soonest."""
        ships = [
            ship
            for ship in fleet.ships_at(view.public, place)
            if view.me not in (ship.owner, ship.pilot)
        ]
        sizes = Counter(ship.berth for ship in ships)
        return sorted(ships, key=lambda ship: (-ship.value, sizes[ship.berth], ship.berth))

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        for place in view.rules.facilities:
            shots = tuple(Shot(ship.value or ship.kind) for ship in cls._in_range(view, place))
            yield from (cls(place, shots[:size]) for size in range(len(shots), 0, -1))
            yield from (cls(place, (shot,)) for shot in shots)

    def touches(self, view: GameView) -> list[Ship]:
        return self._hit(view)

    def units(self, view: GameView) -> int:
        return len(self._hit(view))

    def _hit(self, view: GameView) -> list[Ship]:
        if self.place == BAY:
            raise Refusal("Ships in the Bay cannot be moved by a card.", rule="Maintenance Bay")
        rivals = self._in_range(view, self.place)
        hit = self._named(rivals) if self.shots else rivals
        if not hit:
            docked = f"{PLACES[self.place]} holds {with_owners(rivals) or 'none'}"
            raise self.refusal(f"It shoots only rivals' ships, and the {docked}.")
        return hit

    def _named(self, rivals: list[Ship]) -> list[Ship] | None:
        by_owner: dict[int | None, list[ShipName]] = {}
        owner = None
        for shot in self.shots:
            owner = owner if shot.seat is None else shot.seat
            by_owner.setdefault(owner, []).append(shot.ship)
        hit: list[Ship] = []
        for owner in sorted(by_owner, key=lambda seat: seat is None):
            left = [s for s in rivals if owner in (None, s.owner) and all(s is not h for h in hit)]
            found = fleet.find(by_owner[owner], left)
            if found is None:
                return None
            hit += found
        return hit

    def check_target(self, view: GameView) -> None:
        self._hit(view)

    def apply(self, turn: GameTurn) -> None:
        hit = self._hit(turn.view)
        deed = f"shoot {with_owners(hit)} off the {PLACES[self.place]}"
        self.spend(turn, deed, ships=fleet.values(hit), facility=self.place)
        for ship in hit:
            fleet.knock_off(turn.public, ship)


@order(
    "discard [the] {card} on {seat} [{ship}] [at {place}]",
    "discard [the] {card} [on|to] [destroy] {seat} [{ship}] [ship] [at|in|on|from] [the] [{place}]",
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
            if ship.place in PLACES:
                yield cls(
                    ship.owner, ship.kind or (0 if ship.place == BAY else ship.value), ship.place
                )

    def _hit(self, view: GameView) -> Ship:
        if self.seat == view.me:
            raise self.refusal("It cannot hit your own ships.")
        ships = [
            ship
            for ship in view.public.ships
            if ship.owner == self.seat
            and ship.place in PLACES
            and self.ship in (0, ship.value, ship.kind)
            and self.place in ("", ship.place)
        ]
        if not ships:
            where = f" at the {PLACES[self.place]}" if self.place else ""
            raise self.refusal(f"{who(self.seat)} has no {self.ship or 'ship'}{where}.")
        if len(fleet.lasting(view.public, self.seat)) <= SMALLEST_FLEET:
            ships = [
                s
                for s in ships
                if s.kind or (s.place == self.place == TERRAFORMING and not s.saved)
            ]
        if not ships:
            raise self.refusal(f"{who(self.seat)} must keep {SMALLEST_FLEET} ships of their own.")
        places = list(dict.fromkeys(PLACES[ship.place] for ship in ships))
        if self.ship and len(places) > 1:
            raise self.refusal(f"Say with `at` which {self.ship}: {join_with(places, 'or')}.")
        return min(ships, key=lambda s: (s.place == TERRAFORMING, bool(s.kind), s.place != BAY))

    def check_target(self, view: GameView) -> None:
        self._hit(view)

    def touches(self, view: GameView) -> list[Ship]:
        return [self._hit(view)]

    def apply(self, turn: GameTurn) -> None:
        ship = self._hit(turn.view)
        what = f"{ship.kind.title()} Ship" if ship.kind else "ship"
        deed = f"destroy {who(self.seat)}'s {what} at the {PLACES[ship.place]}"
        self.spend(turn, deed, victim=self.seat, ships=[ship.value], facility=ship.place)
        fleet.to_stock(turn.public, ship)
        if ship.place != TERRAFORMING or ship.saved:
            turn.public.tally.losses.append((self.seat, f"{who(turn.seat)} destroyed your {what}"))

"""How the orders of the expansions name ships."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from msgspec import structs

from gameengine.core.patterns import Part
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.core.words import join_with
from gameengine.games.alien_frontiers.catalogue import TERRAFORMING
from gameengine.games.alien_frontiers.components import SMALLEST_FLEET
from gameengine.games.alien_frontiers.orders.slots import PLACE, PLACES, SHIP
from gameengine.games.alien_frontiers.rules import fleet
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import BAY, GameView, Position, Ship


@dataclass(frozen=True)
class Picked:
    """A player's ship. Whatever is left out may be anything."""

    seat: Annotated[int, Player()]
    ship: Annotated[ShipName, SHIP] = 0
    place: Annotated[str, PLACE] = ""

    @classmethod
    def of(cls, ship: Ship) -> Self:
        return cls(ship.owner, ship.kind or (0 if ship.place == BAY else ship.value), ship.place)

    def matches(self, ship: Ship) -> bool:
        is_there = ship.owner == self.seat and self.place in ("", ship.place)
        return is_there and self.ship in (0, ship.kind, ship.value)


PICKED = Part("ship", Picked, "{seat} [{ship}] [at {place}]", "{seat} [{ship}] from|in|on {place}")


def pick_all(picks: Sequence[Picked], among: Sequence[Ship], rule: str) -> list[Ship]:
    """A different ship for each pick. Where several fit, one of a player's colour goes first."""
    left, found = sorted(among, key=lambda ship: bool(ship.kind)), []
    for pick in picks:
        fitting = [index for index, ship in enumerate(left) if pick.matches(ship)]
        if not fitting:
            where = f" at the {PLACES[pick.place]}" if pick.place else ""
            what = f"{who(pick.seat)} has no {pick.ship or 'ship'}{where}"
            raise Refusal(f"{what} that this can take.", rule=rule)
        places = list(dict.fromkeys(PLACES[left[index].place] for index in fitting))
        if pick.ship and len(places) > 1:
            raise Refusal(f"Say with `at` which {pick.ship}: {join_with(places, 'or')}.", rule=rule)
        found.append(left.pop(fitting[0]))
    return found


def docked_ships(at: Position) -> list[Ship]:
    return [ship for ship in at.public.ships if ship.place in at.rules.facilities]


def rival_ships(view: GameView) -> list[Ship]:
    """Those that another player could use: on the board, with a value, and not terraforming."""
    return [
        ship
        for ship in view.public.ships
        if view.me not in (ship.owner, ship.pilot)
        and ship.value
        and ship.place in PLACES
        and ship.place != TERRAFORMING
    ]


def own_unplaced(view: GameView, names: Sequence[ShipName], rule: str) -> list[Ship]:
    ships = fleet.pick_unplaced(view.public, names)
    if any(ship.user is not None or ship.lent for ship in ships):
        raise Refusal("That needs a ship of your own, not a borrowed one.", rule=rule)
    return ships


def need_spare_ships(view: GameView, ships: Sequence[Ship], rule: str) -> None:
    if len(fleet.lasting(view.public, view.me)) - sum(not s.kind for s in ships) < SMALLEST_FLEET:
        raise Refusal(f"You must keep {SMALLEST_FLEET} ships of your own.", rule=rule)


def view_without(view: GameView, gone: Sequence[Ship]) -> GameView:
    left = [ship for ship in view.public.ships if all(ship is not other for other in gone)]
    return replace(view, public=structs.replace(view.public, ships=left))

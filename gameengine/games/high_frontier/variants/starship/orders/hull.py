"""Engineer operations on the hull: shedding it, and renewing it (Y.4A)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Flag, Name, Number
from gameengine.core.words import count
from gameengine.games.high_frontier.variants.starship.aboard import PROTIUM, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import grave_to_use
from gameengine.games.high_frontier.variants.starship.cards import (
    BERNAL_MASS,
)
from gameengine.games.high_frontier.variants.starship.chart import FUEL
from gameengine.games.high_frontier.variants.starship.losses import discard
from gameengine.games.high_frontier.variants.starship.mutiny import (
    check_felony,
    commit_felony,
    crowded_out,
    enforce_berths,
)
from gameengine.games.high_frontier.variants.starship.orders.engineering import Engineering, renew
from gameengine.games.high_frontier.variants.starship.orders.slots import (
    DESPERATELY,
    PASSENGERS,
)
from gameengine.games.high_frontier.variants.starship.orders.work import (
    HELM,
    check_control,
)
from gameengine.games.high_frontier.variants.starship.points import uses_cubes
from gameengine.games.high_frontier.variants.starship.state import (
    BERNAL,
    CUBE,
    Passenger,
)
from gameengine.games.high_frontier.variants.starship.supports import (
    engine_works,
)

_CUBES_FOR_A_BERNAL = 2
_DIRECTION = Name("direction", {"faster": "faster", "slower": "slower"})


@order(
    "reconfigure [{cubes} cubes] [{direction}] [by {by}] [{lab}] [{desperate}]",
    "reconfigure bernal [{direction}] [by {by}] [{lab}] [{desperate}]",
    example="reconfigure 2 cubes slower",
)
@dataclass(frozen=True)
class Reconfigure(Engineering):
    """An engineer sheds 10 mass for every 2 cubes, or with no cubes named, for a Bernal. With
    Protium Fusion and a working engine, each 10 also makes the ship a step `faster` or `slower`."""

    cubes: Annotated[int, Number("number", least=2, most=40)] = 0
    direction: Annotated[str, _DIRECTION] = ""
    desperate: Annotated[bool, DESPERATELY] = False

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(cubes, way) for cubes in (2, 0) for way in ("", "faster", "slower"))

    @property
    def _units(self) -> int:
        return self.cubes // 2 or 1

    @property
    def _change(self) -> int:
        return self._units * {"": 0, "faster": 1, "slower": -1}[self.direction]

    def verify(self, at: Aboard) -> None:
        if at.ship.beehive:
            raise Refusal("A beehive tracks neither mass nor speed.", "Y.1B")
        if self.cubes % 2 or self.cubes > at.ship.cubes:
            raise Refusal(f"Cubes go in pairs, and you have {at.ship.cubes}.", self.rule)
        if not self.cubes and not at.ship.bernals:
            raise Refusal("The ship has no Bernal.", self.rule)
        if self.direction and not (at.knows(PROTIUM) and engine_works(at)):
            raise Refusal(
                "To change speed so, you need Protium Fusion and a working engine.", self.rule
            )
        if not 0 <= at.helm.step + self._change < len(at.chart.speeds):
            raise Refusal(f"From step {at.helm.step}, that leaves the speed track.", "Y.5A")
        check_control(at, CUBE if self.cubes else BERNAL, *[HELM] * bool(self.direction))
        check_felony(at, crowded_out(at, not self.cubes), desperate=self.desperate)

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        if not commit_felony(trip, crowded_out(trip, not self.cubes), desperate=self.desperate):
            return
        for piece in [CUBE] * self.cubes or [BERNAL]:
            discard(trip, piece)
        trip.change_mass(-BERNAL_MASS * self._units)
        trip.helm.step += self._change
        spent = count(self.cubes, "cube") if self.cubes else "a Bernal"
        text = f"{trip.name(worker)} sheds {spent}: dry mass {trip.ship.dry}, wet {trip.ship.wet}"
        trip.tell("reconfigured", f"{text}, speed step {trip.helm.step}.", dry=trip.ship.dry)
        enforce_berths(trip, may_mutiny=False)


@order("drydock [{rebuild}] [except {spared}] [by {by}] [{lab}]", example="drydock and rebuild")
@dataclass(frozen=True)
class Drydock(Engineering):
    """An engineer makes the Bernals and all non-humans age 1, and may rebuild a lost Bernal. A
    starship must be stopped at a fuel planet. A beehive pays a cube, and 2 more to rebuild."""

    rebuild: Annotated[bool, Flag("and rebuild", "rebuild")] = False
    spared: Annotated[tuple[str, ...], PASSENGERS] = ()

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return cls(), cls(rebuild=True)

    def _price(self, at: Aboard) -> int:
        return (1 + _CUBES_FOR_A_BERNAL * self.rebuild) * (at.ship.beehive and uses_cubes(at))

    def _machines(self, at: Aboard) -> list[Passenger]:
        spared = [at.passenger(name, self.rule) for name in self.spared]
        return [p for p in at.passengers if not at.is_human(p) and p not in spared]

    def verify(self, at: Aboard) -> None:
        if not at.ship.beehive and (at.helm.step or FUEL not in at.planets(at.helm.space)):
            raise Refusal("A drydock needs a dead stop at a fuel planet.", self.rule)
        if at.ship.cubes < self._price(at):
            raise Refusal(f"That takes {count(self._price(at), 'cube')}.", self.rule)
        if self.rebuild and at.ship.graveyard.count(BERNAL) < 1:
            raise Refusal("There is no Bernal in the graveyard.", self.rule)
        is_last = at.ship.graveyard.count(BERNAL) == 1
        if self.rebuild and self.lab and is_last and grave_to_use(at) == BERNAL:
            raise Refusal("The lab would use up the Bernal that you want to rebuild.", "Y.4G")
        check_control(at, BERNAL, *(p.face for p in self._machines(at)))

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        ship = trip.ship
        ship.cubes -= self._price(trip)
        ship.bernal_age = 1
        for machine in self._machines(trip):
            renew(trip, machine)
        if self.rebuild:
            ship.graveyard.remove(BERNAL)
            ship.bernals += 1
            trip.change_mass(BERNAL_MASS)
        rebuilt = ", and rebuilds a Bernal" * self.rebuild
        trip.tell("drydock", f"{trip.name(worker)} renews the hull and the machines{rebuilt}.")


ORDERS = (Reconfigure, Drydock)

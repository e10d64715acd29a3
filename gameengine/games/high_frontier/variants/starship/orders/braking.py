"""Pilot operations, and the dive through a star (Y.4D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name, Number
from gameengine.core.words import count
from gameengine.games.high_frontier.variants.starship.aboard import PROTIUM, Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import bail_out, wreck
from gameengine.games.high_frontier.variants.starship.cards import BERNAL_MASS
from gameengine.games.high_frontier.variants.starship.chart import GAS_GIANT, SOL
from gameengine.games.high_frontier.variants.starship.exploration import chance_of, explore
from gameengine.games.high_frontier.variants.starship.flight import CRASH
from gameengine.games.high_frontier.variants.starship.losses import discard, lose_bernal, to_hand
from gameengine.games.high_frontier.variants.starship.mutiny import (
    check_felony,
    commit_felony,
    crowded_out,
    enforce_berths,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import DESPERATELY, THINGS
from gameengine.games.high_frontier.variants.starship.orders.work import (
    HELM,
    Operation,
    ShipOrder,
    check_control,
    held,
)
from gameengine.games.high_frontier.variants.starship.professions import PILOT
from gameengine.games.high_frontier.variants.starship.risks import percent
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE, Passenger
from gameengine.games.high_frontier.variants.starship.turns import fuel_source

RULE = "Y.4D"
MAG_SAIL, SURFER, DROGUE, SCOOP, BEAM_CORE = "mag-sail", "surfer", "drogue", "scoop", "beam-core"
KINDS = (MAG_SAIL, SURFER, DROGUE, SCOOP, BEAM_CORE)
TOO_HEAVY_TO_BRAKE = 30
_CUBES_TO_STOP_A_BEEHIVE = 10


def brakes_of(at: Aboard, pilot: Passenger) -> tuple[str, ...]:
    return (DROGUE,) if pilot.invented else at.face(pilot).brakes


def _check_moving(at: Aboard) -> None:
    if not at.helm.step:
        raise Refusal("The ship is at a dead stop.", RULE)
    check_control(at, HELM)


def _slow(trip: Voyage, steps: int, how: str) -> None:
    trip.helm.step -= steps
    now = f"speed step {trip.helm.step}" if trip.helm.step else "a dead stop"
    trip.tell("braked", f"{how} brings the ship to {now}.", step=trip.helm.step)


@order(
    "brake [with] {kind} [{steps} steps|step] [burning {fuel}] [by {by}] [{desperate}]",
    example="brake mag-sail",
)
@dataclass(frozen=True)
class Brake(Operation):
    """A pilot slows a ship of wet mass under 30, once a turn with each kind of brake. A mag-sail
    sheds as many steps as the speed, a surfer one beside a cloud, a drogue or scoop one at a gas
    giant, and a beam-core one for each 10 mass that it is `burning`. Any kind stops a beehive that
    has Protium Fusion, for 10 cubes, a Bernal counting as 2."""

    kind: Annotated[str, Name("brake", {kind: kind for kind in KINDS})]
    steps: Annotated[int, Number(least=1, most=11)] = 0
    fuel: Annotated[tuple[str, ...], THINGS] = ()
    desperate: Annotated[bool, DESPERATELY] = False
    jobs = (PILOT,)
    rule = RULE

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        yield from map(cls, KINDS)
        yield from (cls(BEAM_CORE, fuel=fuel) for fuel in ((CUBE, CUBE), (BERNAL,)))

    def concerns_others(self, at: Aboard) -> bool:
        return self.kind in (DROGUE, SCOOP) and not at.is_explored(at.helm.space)

    def objection(self, at: Aboard, worker: Passenger) -> str:
        return "" if self.kind in brakes_of(at, worker) else f"has no {self.kind} brake"

    def _burnt(self, at: Aboard) -> list[str]:
        ship = at.ship
        left = at.cards_owned + [CUBE] * ship.cubes + [BERNAL] * ship.bernals
        burnt = []
        for name in self.fuel:
            burnt.append(held(at, name, left, "aboard, or is named too often", RULE))
            left.remove(burnt[-1])
        return burnt

    def _victims(self, at: Aboard) -> list[Passenger]:
        burnt = self._burnt(at)
        humans = [p for p in at.passengers if p.face in burnt and at.is_human(p)]
        freed = sum(at.face(p).human and not p.vats for p in humans)
        crowded = crowded_out(at, burnt.count(BERNAL))
        return humans + [p for p in crowded if p not in humans][: max(len(crowded) - freed, 0)]

    def _most_steps(self, at: Aboard) -> int:
        by_kind = {MAG_SAIL: int(at.speed), BEAM_CORE: at.mass(self._burnt(at)) // BERNAL_MASS}
        return min(by_kind.get(self.kind, 1), at.helm.step)

    def verify(self, at: Aboard) -> None:
        _check_moving(at)
        if self.fuel and (self.kind != BEAM_CORE or at.ship.beehive):
            raise Refusal("Only a starship's beam-core brake burns cards.", RULE)
        check_felony(at, self._victims(at), desperate=self.desperate)
        if at.ship.beehive:
            self._verify_beehive(at)
            return
        helm = at.helm
        if self.kind in helm.braked:
            raise Refusal(f"The {self.kind} brake has been used this turn.", RULE)
        if at.ship.wet >= TOO_HEAVY_TO_BRAKE:
            raise Refusal(
                f"Wet mass must be under {TOO_HEAVY_TO_BRAKE}. You may `jettison` fuel.", RULE
            )
        if self.kind not in at.chart.speeds[helm.step].brakes:
            raise Refusal(f"A {self.kind} brake does not work on speed step {helm.step}.", RULE)
        near = (helm.space, *at.chart.neighbours[helm.space])
        if self.kind == SURFER and at.chart.clouds.keys().isdisjoint(near):
            raise Refusal("A surfer brake works only in or beside a cloud.", RULE)
        has_giant = helm.space in at.chart.stars and chance_of(at, helm.space, GAS_GIANT)
        if self.kind in (DROGUE, SCOOP) and not has_giant:
            raise Refusal(f"A {self.kind} brake needs a star with a gas giant.", RULE)
        if not (most := self._most_steps(at)):
            raise Refusal(f"Say what it is `burning`, of mass {BERNAL_MASS} or more.", RULE)
        if self.steps > most:
            raise Refusal(f"That brake sheds {count(most, 'step')} at most.", RULE)

    def _verify_beehive(self, at: Aboard) -> None:
        if not at.knows(PROTIUM):
            raise Refusal("A beehive cannot brake without Protium Fusion.", RULE)
        if at.ship.cubes + 2 * at.ship.bernals < _CUBES_TO_STOP_A_BEEHIVE:
            raise Refusal("A beehive's brake takes 10 cubes, a Bernal counting as 2.", RULE)
        if at.helm.space not in at.chart.sites:
            raise Refusal("A beehive never moves again, so brake at a star or a cloud.", RULE)
        check_control(at, CUBE)

    def chances(self, at: Aboard) -> str:
        if self.kind not in (DROGUE, SCOOP) or at.ship.beehive:
            return ""
        giant = percent(chance_of(at, at.helm.space, GAS_GIANT))
        return f"The chance of a gas giant is {giant}. Then a 1 wrecks the ship, and all bail out."

    def perform(self, trip: Voyage, worker: Passenger) -> None:
        trip.helm.braked.append(self.kind)
        how = f"{trip.name(worker)}'s {self.kind} brake"
        if trip.ship.beehive:
            _stop_beehive(trip, how)
            return
        steps = self.steps or self._most_steps(trip)
        if self.kind in (DROGUE, SCOOP) and not _skims(trip):
            return
        if self.kind == BEAM_CORE:
            burnt = self._burnt(trip)
            if not commit_felony(trip, self._victims(trip), desperate=self.desperate):
                return
            how += f", burning {trip.names(burnt)},"
            for face in burnt:
                discard(trip, face)
            trip.change_mass(-BERNAL_MASS * steps)
            trip.helm.beam_core_steps = steps
        _slow(trip, steps, how)
        if self.kind == SCOOP and not trip.helm.step and fuel_source(trip) == GAS_GIANT:
            trip.ship.wet = trip.chart.on_strip(trip.ship.wet + 1)
        enforce_berths(trip)


def _skims(trip: Voyage) -> bool:
    star = trip.helm.space
    if not trip.is_explored(star):
        explore(trip, star)
    if GAS_GIANT not in trip.planets(star):
        trip.fail("there is no gas giant to brake at")
        return False
    if (roll := trip.roll("hazard")) == CRASH:
        trip.tell("hazard", "**The ship rolls 1 and breaks up. All bail out.**", roll=roll)
        bail_out(trip)
        return False
    level = trip.roll("radiation")
    soft = [p for p in trip.passengers if trip.face(p).rad_hard < level and not trip.is_robonaut(p)]
    for passenger in soft:
        passenger.stress += 1
    harm = f"stresses {trip.names(soft)}" if soft else "harms nobody"
    trip.tell(
        "hazard", f"The ship holds on a {roll}. Radiation of level {level} {harm}.", roll=roll
    )
    return True


def _stop_beehive(trip: Voyage, how: str) -> None:
    ship = trip.ship
    bernals = (max(_CUBES_TO_STOP_A_BEEHIVE - ship.cubes, 0) + 1) // 2
    ship.cubes -= _CUBES_TO_STOP_A_BEEHIVE - 2 * bernals
    for _ in range(bernals):
        lose_bernal(trip)
    _slow(trip, 1, f"{how}, for {count(bernals, 'Bernal')},")
    enforce_berths(trip)


@order("dive", example="dive")
@dataclass(frozen=True)
class Dive(ShipOrder):
    """Any alert passenger flies the ship through the star where it is. A 6 sheds one speed step,
    or a 4 to 6 stops a beehive, at the cost of the stack and the Bernals. Any other roll kills
    everybody."""

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(),) if at.helm.space != SOL else ()

    def verify(self, at: Aboard) -> None:
        _check_moving(at)
        if at.helm.space not in at.chart.stars or not at.alert:
            raise Refusal("A dive needs a star, and an alert passenger.", RULE)

    def chances(self, at: Aboard) -> str:
        return f"It kills everybody {'3' if at.ship.beehive else '5'} times in 6."

    def carry_out(self, trip: Voyage) -> None:
        roll, star = trip.roll("dive"), trip.chart.place(trip.helm.space)
        if roll < (4 if trip.ship.beehive else 6):
            wreck(trip, f"The ship dives into {star}, rolls {roll}, and burns up.")
            return
        for face in list(trip.ship.stack):
            to_hand(trip, face)
        while trip.ship.bernals:
            lose_bernal(trip)
        _slow(trip, 1, f"A dive through {star}, on a {roll}, costs the stack and the Bernals, and")
        enforce_berths(trip)


ORDERS = (Brake, Dive)

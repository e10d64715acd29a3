"""Steering, ending a turn, and ending the voyage (Y.5, Y.7D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Flag, Number
from gameengine.core.words import count
from gameengine.games.high_frontier.variants.starship import flight, turns
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.births import (
    bail_out,
    found_colony,
    has_lander,
)
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE
from gameengine.games.high_frontier.variants.starship.exploration import can_be_settled, chance_of
from gameengine.games.high_frontier.variants.starship.forecast import (
    bailout_odds,
    course_in_words,
    turn_ahead,
)
from gameengine.games.high_frontier.variants.starship.orders.slots import SITE, SITES
from gameengine.games.high_frontier.variants.starship.orders.work import (
    HELM,
    ShipOrder,
    check_control,
    own_passengers,
)
from gameengine.games.high_frontier.variants.starship.professions import SPACEWALKER, why_idle
from gameengine.games.high_frontier.variants.starship.risks import percent
from gameengine.games.high_frontier.variants.starship.state import OUTFITTING
from gameengine.games.high_frontier.variants.starship.supports import engine_works

LONGEST_CRUISE = 40


def set_course(trip: Voyage, stops: tuple[str, ...], *, risky: bool = False) -> None:
    helm = trip.helm
    helm.goal, helm.path = stops[-1], flight.path_to(trip, stops, risky=risky) or []
    trip.tell("course", course_in_words(trip), goal=helm.goal)


@order(
    "course [to|for] {goal} [via {stops}] [{manual}] [{risky}]",
    example="course Tau Ceti via UV Ceti at any risk",
)
@dataclass(frozen=True)
class Course(ShipOrder):
    """Steers for a star or cloud. Each turn the autopilot burns for the soonest stop there, unless
    you add `manually`. The way past a flare star that may be active needs `at any risk`."""

    goal: Annotated[str, SITE]
    stops: Annotated[tuple[str, ...], SITES] = ()
    manual: Annotated[bool, Flag("manually", "manual")] = False
    risky: Annotated[bool, Flag("at any risk")] = False
    listed = 2

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        stars = sorted(at.chart.stars, key=lambda star: -chance_of(at, star, HABITABLE))
        return (cls(star) for star in stars if star not in (at.helm.goal, at.helm.space))

    def verify(self, at: Aboard) -> None:
        check_control(at, HELM)
        stops = (*self.stops, self.goal)
        if flight.path_to(at, stops, risky=self.risky) is not None:
            return
        if flight.path_to(at, stops, risky=True) is None:
            raise Refusal("No way leads there without a U-turn.", "Y.5B")
        raise Refusal(
            "Every way there enters a flare star, which destroys the ship 1 time in 6 unless a "
            "wisp has found a planet there. Add `at any risk` to go all the same.",
            "Y.5D",
        )

    def carry_out(self, trip: Voyage) -> None:
        trip.helm.manual = self.manual
        set_course(trip, (*self.stops, self.goal), risky=self.risky)


@dataclass(frozen=True)
class _Burn(ShipOrder):
    sign: ClassVar[int]
    listed = 1
    steps: Annotated[int, Number("steps", least=1, most=11)] = 1

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(steps) for steps in range(1, 5) if steps * cls.sign != at.helm.burn)

    def verify(self, at: Aboard) -> None:
        check_control(at, HELM)
        if at.ship.beehive:
            raise Refusal("A beehive moves one space a turn, until it brakes.", "Y.1B")
        if self.sign and not engine_works(at):
            raise Refusal("The engine does not work, so only brakes change the speed.", "Y.5A")
        if why := flight.why_no_burn(at, self.steps * self.sign):
            raise Refusal(why, "Y.5A")

    def carry_out(self, trip: Voyage) -> None:
        trip.helm.burn = self.steps * self.sign
        text = f"This turn's move will be made on speed step {trip.helm.step + trip.helm.burn}."
        trip.tell("helm", text, change=trip.helm.burn)


@order("faster|accelerate [{steps}]", example="faster 2")
@dataclass(frozen=True)
class Faster(_Burn):
    """Burns fuel in this turn's move to gain speed steps, whatever the autopilot would do."""

    sign = 1


@order("slower|decelerate [{steps}]", example="slower 2")
@dataclass(frozen=True)
class Slower(_Burn):
    """Burns fuel in this turn's move to shed speed steps, whatever the autopilot would do."""

    sign = -1


@order("coast", example="coast")
@dataclass(frozen=True)
class Coast(_Burn):
    """Burns no fuel in this turn's move, whatever the autopilot would do."""

    sign = 0

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(),) if flight.planned_burn(at) else ()


@order("jettison [{steps}] [steps|step] [of] [fuel]", example="jettison 2")
@dataclass(frozen=True)
class Jettison(ShipOrder):
    """Dumps steps of fuel, since only a ship of wet mass under 30 can brake."""

    steps: Annotated[int, Number("steps", least=1, most=30)] = 1

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        return (cls(),) if at.helm.space == at.helm.goal else ()

    def verify(self, at: Aboard) -> None:
        if self.steps > at.fuel_steps:
            raise Refusal(f"You have {count(at.fuel_steps, 'step')} of fuel.", "Y.5A")

    def carry_out(self, trip: Voyage) -> None:
        ship, strip = trip.ship, trip.chart.strip
        ship.wet = strip[strip.index(ship.wet) - self.steps]
        trip.tell("jettisoned", f"Fuel is dumped: wet mass {ship.wet}.", wet=ship.wet)


@order("end [turn]", "done", example="end")
@dataclass(frozen=True)
class End(ShipOrder):
    """Ends your operations. The ship moves, the event is rolled, and everybody alert ages."""

    def chances(self, at: Aboard) -> str:
        return turn_ahead(at)

    def carry_out(self, trip: Voyage) -> None:
        turns.end_turn(trip)


@order("cruise [for] [{turns}] [turns|turn]", example="cruise 10")
@dataclass(frozen=True)
class Cruise(ShipOrder):
    """Ends this turn and lets more pass, so many in all, with no operations. It stops early at any
    loss, at a dead stop, and shortly before the ship needs you to stop it."""

    turns: Annotated[int, Number("turns", least=1, most=LONGEST_CRUISE)] = LONGEST_CRUISE

    def chances(self, at: Aboard) -> str:
        return turn_ahead(at)

    def carry_out(self, trip: Voyage) -> None:
        trip.player.cruising = self.turns - 1
        turns.end_turn(trip)


@order("colonize|colonise", "bail out", example="colonize")
@dataclass(frozen=True)
class Colonize(ShipOrder):
    """Ends the voyage with a colony, at a dead stop at a habitable planet. Each alert biotech and
    domestic adds a child if it can. With no alert spacewalker, or at an unexplored star, everybody
    must bail out."""

    def concerns_others(self, at: Aboard) -> bool:
        return not at.is_explored(at.helm.space)

    def verify(self, at: Aboard) -> None:
        check_control(at, HELM)
        site = at.helm.space
        if at.helm.step or site not in at.chart.stars or not chance_of(at, site, HABITABLE):
            raise Refusal("A colony needs a dead stop at a habitable planet.", "Y.7D")
        if at.is_taken(site):
            raise Refusal(f"{at.chart.place(site)} has a colony already.", "Y.7D")
        walkers = (p for p in own_passengers(at) if not why_idle(at, p, SPACEWALKER))
        if not at.is_explored(site) and any(walkers):
            raise Refusal("First `explore`: your spacewalker can then land everybody.", "Y.7D")

    def _lands(self, at: Aboard) -> bool:
        return has_lander(at) and can_be_settled(at, at.helm.space)

    def chances(self, at: Aboard) -> str:
        if self._lands(at):
            return "A spacewalker lands everybody safely."
        habitable = percent(chance_of(at, at.helm.space, HABITABLE))
        return f"{bailout_odds(at)} The chance of a habitable planet is {habitable}."

    def carry_out(self, trip: Voyage) -> None:
        (found_colony if self._lands(trip) else bail_out)(trip)


@order("abandon [the] mission", answers=(TURN, OUTFITTING), example="abandon mission")
@dataclass(frozen=True)
class Abandon(ShipOrder):
    """Ends your voyage with no colony. Your claims still score."""

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        is_adrift = at.ship.stage != OUTFITTING and not at.helm.step and not engine_works(at)
        return (cls(),) if is_adrift else ()

    def verify(self, at: Aboard) -> None:
        check_control(at, HELM)

    def carry_out(self, trip: Voyage) -> None:
        trip.finish("The mission is abandoned.")


ORDERS = (Colonize, Course, Faster, Slower, Coast, Jettison, Abandon, Cruise, End)

"""The `move` order: it finds the route, flies this year's leg and keeps the rest as a trip."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.prose import bullets, code
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Flag
from gameengine.core.words import count
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import CARD, CARDS, names_of, pick, pick_all
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.flight import choosing, flying, obstacles, planner
from gameengine.games.high_frontier.flight.ahead import hazard_price
from gameengine.games.high_frontier.flight.fleet import (
    already_moved,
    check_free_to_move,
    craft_name,
    craft_to_fly,
    keeps_engine,
    parked_craft,
    pilot_of,
    spacecraft_of,
)
from gameengine.games.high_frontier.flight.frames import FREIGHTER, PAY, ROCKET, ROLL
from gameengine.games.high_frontier.flight.hazards import leg_odds
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.points import DETACHES
from gameengine.games.high_frontier.flight.prospects import claim_chance
from gameengine.games.high_frontier.flight.routes import Route
from gameengine.games.high_frontier.flight.search import MOST_RISK
from gameengine.games.high_frontier.flight.slots import (
    AT_HAZARDS,
    HAZARDS,
    SPACE,
    SPACECRAFT,
    SPACES,
    YEARS,
)
from gameengine.games.high_frontier.flight.wording import route_costs
from gameengine.games.high_frontier.stacks import check_loose
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.water import home_orbit, need_water

_OPTIONS = (
    "[via {via}] [using|with {thruster}] [{years}] [{hazards}] [{dumping}] "
    "[dropping {drop} at {drop_at}] [{at_hazards}]"
)
_MOST_OFFERED = 3


@order(
    f"move|fly [the|my] {{craft}} to {{destination}} {_OPTIONS}",
    f"move|fly to {{destination}} {_OPTIONS}",
    example="move rocket to Ceres",
)
@dataclass(frozen=True)
class Move(Order):
    """Finds the route to a space and flies it, one leg a year, without using your operation.

    If routes differ in fuel, years or hazards, you get a list to choose from. `via` pins the
    route and `using` the thruster. `in 3 years` and `with no hazards` are limits: you get the
    cheapest route within them. `dumping fuel` lets it jettison fuel to gain thrust. `dropping`
    leaves cards as an outpost on the way. It asks before each hazard, unless you add `and pay`
    or `and roll`.
    """

    destination: Annotated[str, SPACE]
    craft: Annotated[str, SPACECRAFT] = ROCKET
    via: Annotated[tuple[str, ...], SPACES] = ()
    thruster: Annotated[str, CARD] = ""
    years: Annotated[int | None, YEARS] = None
    hazards: Annotated[int | None, HAZARDS] = None
    dumping: Annotated[bool, Flag("dumping fuel")] = False
    drop: Annotated[tuple[str, ...], CARDS] = ()
    drop_at: Annotated[str, SPACE] = ""
    at_hazards: Annotated[str, AT_HAZARDS] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        player = view.public.players[view.me]
        for stack in spacecraft_of(view, view.me):
            if stack.id not in player.log.trips and not already_moved(view, stack):
                for found in _worth_offering(view, stack):
                    route = min(found, key=lambda r: (r.risk, r.dumped, r.years))
                    yield cls(route.destination, stack.id).for_route(route, found)

    def for_route(self, route: Route, found: Sequence[Route]) -> Self:
        """This order, with the limits that make it mean just one of the routes that it finds."""
        years, hazards = choosing.limits_for(route, found)
        hazards = hazards if self.hazards is None else route.risk
        return replace(self, years=years, hazards=hazards, dumping=bool(route.dumped))

    def listing(self, view: View, routes: Sequence[Route], found: Sequence[Route]) -> str:
        shown, lines = choosing.shortlist(routes), []
        for route in shown:
            move = self.for_route(route, found)
            if self._fare(view, route) > view.public.players[view.me].water:
                move = replace(move, at_hazards="")
            lines.append(f"{route_costs(route)}: {code(view.rules.book.write(move))}")
        return bullets(lines) + more_routes(len(routes) - len(shown))

    def route(self, view: View) -> Route:
        """The one route that this order means. Raises `Refusal` if there is none, or a choice."""
        stack = craft_to_fly(view, view.me, self.craft)
        if moved := already_moved(view, stack):
            raise Refusal(moved, rule="G")
        check_free_to_move(view, stack)
        pilot, via = self._pilot(view, stack), self._stops(view, stack)
        risk = MOST_RISK if self.hazards is None else self.hazards
        trip = stack.space, self.destination, via, self.years or planner.MOST_YEARS, risk
        found = planner.routes(pilot, *trip)
        routes = self._meant(view, found)
        if routes and routes[0].dumped and not self.dumping:
            # Routes that dump fuel may have beaten all those that keep it.
            thrifty = replace(pilot, craft=replace(pilot.craft, may_dump=False))
            keeping = planner.routes(thrifty, *trip)
            if others := [r for r in self._meant(view, keeping) if self._can_drop(view, r)]:
                found, routes = keeping, others
        if not routes:
            raise self._beyond_its_limits(view, pilot, stack.space, via)
        self._cargo(view, routes[0])
        name = view.rules.board[self.destination].name
        if len(routes) > 1:
            opening = f"The routes to {name} differ. Send the order for the one that you want:"
            raise Refusal(f"{opening}\n\n{self.listing(view, routes, found)}")
        if routes[0].dumped and not self.dumping:
            opening = f"To get the thrust for {name}, it must dump fuel. If it may, send:"
            raise Refusal(f"{opening}\n\n{self.listing(view, routes, found)}\n\n", rule="F2")
        return routes[0]

    def check(self, view: View) -> None:
        route = self.route(view)
        purpose = f"to pass {count(route.legs[0].hazards, 'hazard')} without a roll"
        need_water(view, self._fare(view, route), purpose, "F5")

    def odds(self, view: View) -> str:
        return leg_odds(self.route(view).moves[:1]) if self.at_hazards == ROLL else ""

    def apply(self, turn: Turn) -> None:
        route = self.route(turn.view)
        stack = craft_to_fly(turn, turn.seat, self.craft)
        if stack in parked_craft(turn, turn.seat):
            DETACHES.fire(turn, turn.seat, stack)
        moving = flying.first_leg(turn.seat, stack.id, route, self.at_hazards)
        moving.drop, moving.drop_at = self._cargo(turn.view, route), self.drop_at
        flying.set_out(turn, moving, route)

    def _fare(self, view: View, route: Route) -> int:
        """What this year's hazards cost, if the order says to pay."""
        return route.legs[0].hazards * hazard_price(view, view.me) * (self.at_hazards == PAY)

    def _meant(self, view: View, found: Sequence[Route]) -> list[Route]:
        """Routes that the order rules out count only if there is no other, to say why."""
        allowed = choosing.within(found, self.years, self.hazards)
        allowed = [route for route in allowed if self._can_drop(view, route)] or allowed[:1]
        allowed = [route for route in allowed if self.dumping or not route.dumped] or allowed
        return choosing.meant(allowed, self.years, self.hazards)

    def _can_drop(self, view: View, route: Route) -> bool:
        try:
            self._cargo(view, route)
        except Refusal:
            return False
        return True

    def _pilot(self, view: View, stack: Stack) -> Pilot:
        pilot = pilot_of(view, stack)
        if not self.thruster:
            return pilot
        name = craft_name(view, stack.id)
        if not pilot.craft.tracks_fuel:
            raise Refusal(f"A {name} moves by itself, and cannot use its cargo.", rule="E5")
        face = pick(view, self.thruster, stack.faces, f"in your {name}", "F1")
        engines = tuple(e for e in pilot.craft.engines if e.card == face)
        engines = engines or tuple(e for e in pilot.craft.engines if face in e.supports)
        if not engines:
            lacks = f"{names_of(view, [face])} has no thrust triangle that works."
            raise Refusal(" ".join([lacks, *pilot.craft.faults]), rule="F1")
        return replace(pilot, craft=replace(pilot.craft, engines=engines))

    def _stops(self, view: View, stack: Stack) -> tuple[str, ...]:
        via = (*self.via, self.drop_at) if self.drop and self.drop_at not in self.via else self.via
        return stops_between(view, stack.space, self.destination, via)

    def _beyond_its_limits(
        self, view: View, pilot: Pilot, origin: str, via: tuple[str, ...]
    ) -> Refusal:
        found = planner.routes(pilot, origin, self.destination, via)
        if not found:
            return obstacles.no_route(pilot, origin, self.destination, via)
        usable = [route for route in found if self._can_drop(view, route)]
        if not usable:
            self._cargo(view, found[0])
        too_slow = self.years is not None and found[0].years > self.years
        why = obstacles.too_slow(pilot, origin, via, found[0]) if too_slow else ""
        opening = f"No route to {view.rules.board[self.destination].name} keeps to those limits."
        text = " ".join(filter(None, [opening, why if self.years == 1 else "", "These work:"]))
        listing = self.listing(view, usable, found)
        return Refusal(f"{text}\n\n{listing}\n\n", rule="F3" if too_slow else "F5")

    def _cargo(self, view: View, route: Route) -> tuple[str, ...]:
        """The cards to drop on the way."""
        if not self.drop:
            return ()
        stack, leg = craft_to_fly(view, view.me, self.craft), route.legs[0]
        cards = tuple(
            pick_all(view, self.drop, stack.faces, f"in your {craft_name(view, stack.id)}", "D1.5")
        )
        check_loose(view, stack, cards)
        space = view.rules.board[self.drop_at]
        if space.is_lander:
            raise Refusal(f"{space.name} is a lander burn, where nothing can stay.", rule="G4")
        if self.drop_at not in leg.path[1:]:
            raise Refusal(f"This year's leg does not enter {space.name}.", rule="D1.5")
        if len(cards) == len(stack.faces) or (
            leg.thruster and not keeps_engine(view, stack, leg, cards)
        ):
            raise Refusal(
                "The move would end with the loss of its thruster or its last card. "
                f"Move to {space.name}, and `jettison` there.",
                rule="D1.5",
            )
        return cards


def stops_between(
    view: View, origin: str, destination: str, via: tuple[str, ...]
) -> tuple[str, ...]:
    """The stops without those that only repeat their neighbour."""
    stops = [origin]
    for stop in (*via, destination):
        if stop != stops[-1]:
            stops.append(stop)
    if len(stops) == 1:
        raise Refusal(f"It is at {view.rules.board[origin].name} already.", rule="F4")
    return tuple(stops[1:-1])


def more_routes(hidden: int) -> str:
    if not hidden:
        return ""
    return f"\n\nOther limits for years and hazards give {count(hidden, 'more route')}."


def _worth_offering(view: View, stack: Stack) -> Iterator[tuple[Route, ...]]:
    """The routes to a few places: home for a freighter, and what is near for a rocket."""
    pilot = pilot_of(view, stack)
    if stack.kind == FREIGHTER:
        home = home_orbit(view, view.me)
        if stack.space != home and (found := planner.routes(pilot, stack.space, home)):
            yield found
        return
    near = planner.reach(pilot, stack.space, planner.NEAR_YEARS)

    def worth(space: str) -> float:
        claim = view.public.claims.get(space)
        if space == LEO or (claim and claim.owner == view.me):
            return 1
        return claim_chance(view, stack, space, space) if view.rules.board[space].site else 0

    useful = sorted((space for space in near if worth(space)), key=lambda s: (-worth(s), s))
    yield from (near[space] for space in useful[:_MOST_OFFERED])

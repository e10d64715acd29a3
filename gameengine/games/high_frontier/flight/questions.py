"""`route` and `sites`: the planner's answers, for a real rocket or a planned one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec.structs import replace as changed

from gameengine.core.orders import Answer, Query, Trace, order
from gameengine.core.prose import bullets, code
from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import (
    CARDS,
    face_of,
    is_operational,
    names_of,
    pick,
    why_idle,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight import choosing, obstacles, planner
from gameengine.games.high_frontier.flight.ahead import hazard_price
from gameengine.games.high_frontier.flight.designs import designs
from gameengine.games.high_frontier.flight.fleet import (
    craft_name,
    craft_to_fly,
    parked_craft,
    pilot_of,
    planned_rocket,
)
from gameengine.games.high_frontier.flight.frames import ASSIST, FREIGHTER, ROCKET
from gameengine.games.high_frontier.flight.moves import Move, more_routes, stops_between
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.prospects import Prospect, prospects
from gameengine.games.high_frontier.flight.routes import Route, waypoints
from gameengine.games.high_frontier.flight.slots import (
    HAZARDS,
    SPACE,
    SPACECRAFT,
    SPACES,
    TANKS,
    YEARS,
)
from gameengine.games.high_frontier.flight.wording import leg_plan, route_costs
from gameengine.games.high_frontier.stacks import kind_of, stack_name
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.water import home_orbit

_WHAT_IF = "[from {origin}] [with {cards}] [{tanks}] [{years}]"
_MOST_SITES = 8
_YEARS_FOR_SITES = 10


@dataclass(frozen=True)
class _Subject:
    """The craft that a question is about."""

    stack: Stack
    # Whether it is in the game just so, and `move` would fly it.
    is_real: bool
    # Whether the question leaves its fuel open.
    is_unfuelled: bool

    def heading(self, view: View) -> str:
        stack, strip = self.stack, view.rules.strip
        where = view.rules.board[stack.space].name
        name = stack_name(view, stack)
        if not kind_of(view, stack).has_tanks:
            return f"Your {name} at {where}"
        figures = [f"dry mass {stack.dry}"]
        if not self.is_unfuelled:
            steps = count(strip.steps(stack.wet, stack.dry), "step")
            figures += [f"wet mass {strip.label(stack.wet)}", f"{steps} of fuel"]
        craft = f"Your {name}" if self.is_real else f"A {name} of {names_of(view, stack.faces)}"
        return f"{craft} at {where} ({', '.join(figures)})"


def _subject(
    view: View, craft: str, origin: str, cards: tuple[str, ...], tanks: int | None
) -> _Subject:
    if view.seat is None:
        raise Refusal("Only a player can ask that.")
    if origin and view.rules.board[origin].is_lander:
        raise Refusal("No craft can start in a lander burn.", rule="G4")
    has_tanks = kind_of(view, Stack(craft, view.me, "")).has_tanks
    if not has_tanks and (cards or tanks is not None):
        name = craft_name(view, craft)
        raise Refusal(f"Ask about a {name} as it is: it has no tanks, and moves by itself.", "E5")
    player = view.public.players[view.me]
    if cards:
        stack = planned_rocket(
            view, view.me, named_faces(view, cards), origin or home_orbit(view, view.me)
        )
        stack.id = craft
    elif craft == ROCKET and ROCKET not in player.stacks:
        best = next((d.faces for d in designs(view, view.me) if not d.lacks), ())
        example = ", ".join(face_of(view, face).name for face in best) or "hall effect, crew"
        raise Refusal(
            f"You have no rocket. Add the cards of one, as in {code(f'with {example}')}. "
            "`design` lists those that your cards could make."
        )
    elif craft == FREIGHTER and craft not in player.stacks and origin:
        stack = Stack(craft, view.me, origin)
    else:
        real = craft_to_fly(view, view.me, craft)
        stack = changed(real, space=origin or real.space)
    if tanks is not None:
        stack = _with_tanks(view, stack, tanks)
    is_real = stack in (player.stacks.get(stack.id), *parked_craft(view, view.me))
    return _Subject(stack, is_real, bool(cards) and tanks is None)


def _with_tanks(view: View, stack: Stack, tanks: int) -> Stack:
    strip = view.rules.strip
    room = strip.room(strip.empty(stack.dry))
    if tanks > room:
        raise Refusal(f"A dry mass of {stack.dry} leaves room for {count(room, 'tank')}.", "E4")
    grade = planned_rocket(view, view.me, stack.faces, stack.space).grade
    return changed(stack, wet=strip.refuel(strip.empty(stack.dry), tanks), grade=grade)


def named_faces(view: View, cards: tuple[str, ...]) -> list[str]:
    """Any card may be named. A word such as `crew` means the player's own."""
    player, known = view.public.players[view.me], view.rules.components.faces
    own = [*player.hand, *(face for stack in player.stacks.values() for face in stack.faces)]
    faces = (card if card in known else pick(view, card, own, "among your cards") for card in cards)
    return list(dict.fromkeys(faces))


@order(
    f"route|routes [{{craft}}] to {{destination}} [via {{via}}] {_WHAT_IF} [{{hazards}}]",
    "route|routes [{craft}] from {origin} to {destination} [via {via}] "
    "[with {cards}] [{tanks}] [{years}] [{hazards}]",
    example="route to Ceres with hall effect, crew, 5 tanks",
)
@dataclass(frozen=True)
class RouteTo(Query):
    """Lists the best trade-offs of fuel, years and hazards to a space.

    It is about your rocket as it stands, unless you name another spacecraft, or other cards, tanks
    or a starting space. With cards and no tanks, it tells how many tanks each route needs.
    """

    destination: Annotated[str, SPACE]
    craft: Annotated[str, SPACECRAFT] = ROCKET
    via: Annotated[tuple[str, ...], SPACES] = ()
    origin: Annotated[str, SPACE] = ""
    cards: Annotated[tuple[str, ...], CARDS] = ()
    tanks: Annotated[int | None, TANKS] = None
    years: Annotated[int | None, YEARS] = None
    hazards: Annotated[int | None, HAZARDS] = None

    def answer(self, view: View) -> Answer:
        subject = _subject(view, self.craft, self.origin, self.cards, self.tanks)
        pilot, origin = pilot_of(view, subject.stack), subject.stack.space
        via = stops_between(view, origin, self.destination, self.via)
        trip = pilot, origin, self.destination, via, self.years or planner.MOST_YEARS
        opening = f"{subject.heading(view)}, to {view.rules.board[self.destination].name}:"
        found = () if subject.is_unfuelled else planner.routes(*trip)
        by_tanks = pilot.craft.tracks_fuel and not choosing.within(found, None, self.hazards)
        if by_tanks:
            found = planner.loads(*trip)
            if not subject.is_unfuelled:
                opening += f" {_fuel_fault(pilot)} Filled from empty, it would need:"
        routes = choosing.within(found, None, self.hazards)
        if not routes:
            raise self._none(subject, view, via)
        shown = choosing.shortlist(routes)
        traces = tuple(self._trace(view, r, found, subject.is_real, by_tanks) for r in shown)
        lines = [
            f"{trace.about} {code(trace.order)}" if trace.order else trace.about for trace in traces
        ]
        listing = bullets(lines) + more_routes(len(routes) - len(shown))
        return Answer("\n\n".join([opening, listing, *_notes(view, shown)]), traces=traces)

    def _none(self, subject: _Subject, view: View, via: tuple[str, ...]) -> Refusal:
        stack = subject.stack
        if subject.is_unfuelled:
            stack = changed(stack, wet=view.rules.strip.top)
        trip = pilot_of(view, stack), stack.space, self.destination, via
        limited = self.years is not None or self.hazards is not None
        if limited and (found := planner.loads(*trip)):
            years, hazards = found[0].years, min(route.risk for route in found)
            return Refusal(
                f"No route keeps to those limits. The quickest takes {count(years, 'year')}, "
                f"and the safest has {count(hazards, 'hazard')}."
            )
        return obstacles.no_route(*trip)

    def _trace(
        self, view: View, route: Route, found: Sequence[Route], is_real: bool, by_tanks: bool
    ) -> Trace:
        sentences = [route_costs(route, by_tanks=by_tanks) + "."]
        if route.pilot.craft.tracks_fuel and not by_tanks and route.tanks:
            sentences.append(f"It needs {count(route.tanks, 'tank')}.")
        if view.rules.board[self.destination].site:
            can = "can" if planner.lift_off(route.after, self.destination) else "cannot"
            sentences.append(f"Lands {_landing(route)}; {can} lift off as it is.")
        move = Move(self.destination, self.craft, self.via).for_route(route, found)
        path = (route.legs[0].path[0], *(space for leg in route.legs for space in leg.path[1:]))
        order = view.rules.book.write(move) if is_real and not by_tanks else ""
        return Trace(path, " ".join(sentences), order)


def _fuel_fault(pilot: Pilot) -> str:
    if not pilot.steps or all(map(pilot.burns_its_fuel, pilot.craft.engines)):
        return "it lacks the fuel."
    grade = "dirt" if pilot.craft.holds_dirt else "water"
    return f"the tanks hold {grade}, which will not do, and `jettison fuel` empties them."


def _landing(route: Route) -> str:
    last = route.moves[-1]
    before = route.moves[-2].after if route.years > 1 else route.pilot
    hop = before.terrain.hop(*last.leg.path[-2:])
    if hop and not any(surface.landing for surface in hop.surfaces):
        return "by aerobrake"
    if ASSIST in waypoints(before, last)[-1].risks:
        return "by factory assist"
    return f"at net thrust {last.start.thrust}"


def _notes(view: View, shown: list[Route]) -> list[str]:
    route, notes = shown[0], []
    if len(shown) == 1:
        years = [f"Year {n}: {leg_plan(move)}." for n, move in enumerate(route.moves, 1)]
        notes.append("Leg by leg:\n\n" + bullets(years))
    facts = [_lift_off_needs(view, route)] if view.rules.board[route.destination].site else []
    if any(route.hazards for route in shown):
        facts.append(f"Each hazard costs {hazard_price(view, view.me)} WT to pass without a roll.")
    if any(route.belts for route in shown):
        facts.append(
            "A belt cannot be paid for. "
            "In a limit it counts as 1 hazard for each bad face of the die."
        )
    return [*notes, " ".join(facts)] if facts else notes


def _lift_off_needs(view: View, route: Route) -> str:
    site = view.rules.components.sites[route.destination]
    thrust = "any net thrust" if site.aerostat else f"net thrust {site.size + 1}"
    need = f"{site.name} is size {site.size}, hydration {site.hydration}. Lift-off takes {thrust}"
    tanks = planner.tanks_to_lift_off(route.after, site.id)
    if tanks is None:
        return f"{need}: with this cargo, no load of fuel gets it off."
    return f"{need}, and {count(tanks, 'tank')} of fuel with this cargo." if tanks else f"{need}."


@order(f"sites [[for] {{craft}}] {_WHAT_IF}", example="sites")
@dataclass(frozen=True)
class Sites(Query):
    """Lists the sites within reach that are most worth prospecting.

    It is about your rocket as it stands, unless you name other cards, tanks or a starting space.
    It looks 10 years ahead, unless you say otherwise.
    """

    craft: Annotated[str, SPACECRAFT] = ROCKET
    origin: Annotated[str, SPACE] = ""
    cards: Annotated[tuple[str, ...], CARDS] = ()
    tanks: Annotated[int | None, TANKS] = None
    years: Annotated[int | None, YEARS] = None

    def answer(self, view: View) -> Answer:
        subject = _subject(view, self.craft, self.origin, self.cards, self.tanks)
        stack, years = subject.stack, self.years or _YEARS_FOR_SITES
        rated = [face for face in stack.faces if face_of(view, face).isru is not None]
        if not rated:
            name = stack_name(view, stack)
            raise Refusal(f"That {name} has no card with an ISRU rating to prospect with.", "H6")
        if not any(is_operational(view, stack, face) for face in rated):
            raise Refusal(" ".join(why_idle(view, stack, face) for face in rated), "H6")
        # At home fuel can be bought, so what counts is how much each site takes.
        if (
            self.tanks is None
            and kind_of(view, stack).has_tanks
            and stack.space == home_orbit(view, view.me)
        ):
            subject = replace(subject, is_unfuelled=True)
        found = prospects(view, stack, years, loading=subject.is_unfuelled)
        heading, span = subject.heading(view), count(years, "year")
        if not found:
            return Answer(
                f"{heading} reaches no site that it could prospect within {span}. A site must be "
                "unprospected, with a hydration of at least the card's ISRU."
            )
        lines = [_site_line(view, one, subject.is_unfuelled) for one in found[:_MOST_SITES]]
        opening = f"{heading} could prospect {count(len(found), 'site')} within {span}."
        best = " The most promising:" if len(found) > _MOST_SITES else ""
        return Answer(f"{opening}{best}\n\n{bullets(lines)}\n\n`route to <space>` tells more.")


def _site_line(view: View, prospect: Prospect, by_tanks: bool) -> str:
    site, route = view.rules.components.sites[prospect.site], prospect.route
    figures = [f"size {site.size}", site.spectral, f"hydration {site.hydration}"]
    figures += ["science"] * bool(site.science)
    afar = route.destination != site.id
    how = f" by raygun from {view.rules.board[route.destination].name}" if afar else ""
    claim = f"{prospect.chance:.0%} to claim{how}"
    return f"{site.name} ({', '.join(figures)}): {claim}. {route_costs(route, by_tanks=by_tanks)}."

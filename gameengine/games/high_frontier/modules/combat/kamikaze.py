"""A craft that crashes into a site to fire its missiles there (T3, ref J4.3)."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Self

from msgspec.structs import replace

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import destroy
from gameengine.games.high_frontier.flight import flying, planner
from gameengine.games.high_frontier.flight.demands import Demand, Start, least_thrust
from gameengine.games.high_frontier.flight.fleet import (
    already_moved,
    check_free_to_move,
    craft_name,
    pilot_of,
    spacecraft_of,
    stack_of,
)
from gameengine.games.high_frontier.flight.frames import ROCKET, ROLL, Leg, Moving
from gameengine.games.high_frontier.flight.hazards import leg_odds
from gameengine.games.high_frontier.flight.pilot import Pilot
from gameengine.games.high_frontier.flight.routes import Blocked, FlownLeg, Route, demands, itemized
from gameengine.games.high_frontier.flight.slots import AT_HAZARDS, SPACECRAFT
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.modules.combat.attack import (
    check_targets,
    need_moves_done,
    open_fire,
)
from gameengine.games.high_frontier.modules.combat.forces import Force, force_of
from gameengine.games.high_frontier.modules.combat.law import lawful_battle
from gameengine.games.high_frontier.modules.combat.points import MISSILE
from gameengine.games.high_frontier.modules.combat.state import Battle, Dive
from gameengine.games.high_frontier.modules.combat.tactics import TERMS, WithTactics
from gameengine.games.high_frontier.modules.support.working import joined_with
from gameengine.games.high_frontier.sites import SITE, site_of
from gameengine.games.high_frontier.state import Stack

# More than any site needs.
_ANY_THRUST = 99
# A move that crashes, with the demand after each space.
_Plunge = tuple[FlownLeg, list[Demand]]


@order(
    f"kamikaze [{{craft}}] at|on|to {{site}} [against {{victim}}] {TERMS} [{{at_hazards}}]",
    example="kamikaze rocket at Ceres",
)
@dataclass(frozen=True)
class Kamikaze(WithTactics):
    """In wartime, your last move: a craft with a missile dives onto a site within one year's move,
    with no thrust for the landing and no fuel for its lander burns (T3). It attacks at once, fires
    all its missiles, and is lost with all that it carries. It takes the tactics of `attack`."""

    listed = 1

    site: Annotated[str, SITE]
    craft: Annotated[str, SPACECRAFT] = ROCKET
    victim: Annotated[int | None, Player()] = None
    at_hazards: Annotated[str, AT_HAZARDS] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        claims = view.public.claims.items()
        for stack in spacecraft_of(view, view.me):
            for site, claim in claims if _has_a_missile(view, stack) else ():
                if claim.factory and claim.owner != view.me:
                    yield cls(site, stack.id, claim.owner)

    def check(self, view: View) -> None:
        stack = stack_of(view, view.me, self.craft)
        battle = self._battle(view, stack)
        if stack.kind == BERNAL or not _has_a_missile(view, stack):
            raise Refusal("A kamikaze is a rocket or freighter with a missile on board.", "T3")
        if moved := already_moved(view, stack):
            raise Refusal(moved, "G")
        check_free_to_move(view, stack)
        need_moves_done(view, but=stack.id)
        check_targets(view, self.tactics, force_of(view, battle, battle.defender))
        self._plunge(view, stack)

    def odds(self, view: View) -> str:
        move, _ = self._plunge(view, stack_of(view, view.me, self.craft))
        return leg_odds([move]) if self.at_hazards == ROLL else ""

    def apply(self, turn: Turn) -> None:
        view, seat = turn.view, turn.seat
        stack = stack_of(view, seat, self.craft)
        pilot, (move, each) = pilot_of(view, stack), self._plunge(view, stack)
        entered = zip(move.leg.path[1:], each, strict=True)
        ahead = itemized(pilot, move.start.engine, entered, move.start.cost)
        turn.private(seat).tactics[self.site] = self.tactics
        victim = self._battle(view, stack).defender
        turn.public.frames.append(Dive(seat, stack.id, self.site, victim))
        moving = Moving(seat, stack.id, move.leg, move.start.thrust, ahead, self.at_hazards)
        flying.set_out(turn, moving, Route(pilot, (move,)))

    def _battle(self, view: View, stack: Stack) -> Battle:
        name = site_of(view, self.site).name
        rivals = [
            seat
            for seat in range(view.progress.players)
            if seat != view.me
            and self.victim in (None, seat)
            and Force(view, seat, self.site).is_present
        ]
        if len(rivals) > 1:
            raise Refusal(f"Add `against` with {join_with([*map(who, rivals)], 'or')}.", "T")
        if not rivals:
            raise Refusal(f"There is nothing of that rival's to attack at {name}.", "T3")
        return lawful_battle(view, self.site, view.me, rivals[0], stack)

    def _plunge(self, view: View, stack: Stack) -> _Plunge:
        """The safest way, since fuel no longer matters."""
        pilot, found = pilot_of(view, stack), []
        starts = [s for engine in pilot.craft.engines for s in pilot.starts(engine, stack.space)]
        for descent in _descents(pilot, (self.site,)):
            for approach in _approaches(pilot, stack.space, descent[0]):
                for start in starts:
                    with suppress(Blocked):
                        found += _fly(pilot, start, approach, descent)
        if not found:
            name, site = craft_name(view, stack.id), site_of(view, self.site).name
            reason = f"Your {name} cannot reach {site} in one move, even to crash. Move it nearer."
            raise Refusal(reason, "ref J4.3")
        return min(found, key=lambda p: (p[0].leg.hazards + p[0].leg.exposure, p[0].steps))


def strike(turn: Turn, dive: Dive) -> None:
    """A craft that was halted or lost on its way has used no benefit, and owes no attack."""
    stack = turn.public.players[dive.seat].stacks.get(dive.craft)
    if stack is None or stack.space != dive.site:
        return
    try:
        battle = lawful_battle(turn, dive.site, dive.seat, dive.victim)
    except Refusal:
        # It has lost, on its way, the card that let it fight in peacetime (ref J4.3.1).
        for part in joined_with(turn, stack):
            destroy(turn, part)
        return
    battle.kamikaze = stack.id
    open_fire(turn, battle)


def _has_a_missile(view: View, stack: Stack) -> bool:
    faces = (face for part in joined_with(view, stack) for face in part.faces)
    return any(MISSILE in face_of(view, face).platforms for face in faces)


def _descents(pilot: Pilot, tail: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Each way down to the site from the last space where a craft could halt."""
    for hop in pilot.terrain.hops_into[tail[0]]:
        if hop.start in tail:
            continue
        if pilot.terrain.board[hop.start].is_lander:
            yield from _descents(pilot, (hop.start, *tail))
        else:
            yield hop.start, *tail


def _approaches(pilot: Pilot, origin: str, gate: str) -> list[tuple[str, ...]]:
    if origin == gate:
        return [(origin,)]
    return list(dict.fromkeys(r.legs[0].path for r in planner.routes(pilot, origin, gate, (), 1)))


def _fly(
    pilot: Pilot, start: Start, approach: tuple[str, ...], descent: tuple[str, ...]
) -> list[_Plunge]:
    """Nothing if thrust or fuel falls short. Lander burns still take their TMPs."""
    engine, board = start.engine, pilot.terrain.board
    path, prices = (*approach, *descent[1:]), pilot.prices(start.engine)
    leg = Leg(path, engine.card, start.afterburn, start.dump, supports=engine.supports)
    each = list(demands(pilot, engine, replace(leg, path=approach), start.thrust))
    so_far, came = (each[-1], approach[-2]) if each else (None, "")
    needed = so_far.thrust if so_far else _lift_off(pilot, descent)
    waived, falling = (
        0,
        demands(pilot, engine, replace(leg, path=descent), _ANY_THRUST, so_far, came),
    )
    for space, demand in zip(descent[1:], falling, strict=True):
        if board[space].is_lander:
            waived += prices.burn if board[space].burns == 1 else prices.half_burn
        each.append(replace(demand, parts=demand.parts - waived, thrust=needed))
    last = each[-1]
    steps = start.cost + prices.steps(last)
    if least_thrust(engine, last) > start.thrust or steps > pilot.steps:
        return []
    exposure = last.belts * pilot.exposure(pilot.sector(0), start.thrust)
    leg = replace(leg, hazards=last.hazards, exposure=exposure)
    return [(FlownLeg(leg, start, last, steps, pilot.after(steps, last.marks)), each)]


def _lift_off(pilot: Pilot, descent: tuple[str, ...]) -> int:
    """For a descent that starts on another site."""
    hop = pilot.terrain.hop(*descent[:2])
    return max((s.thrust for s in (hop.surfaces if hop else ()) if not s.landing), default=0)

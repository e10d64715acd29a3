"""Which side's buggies may attack: the one with the higher net thrust (T4, ref J5.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier import stacks
from gameengine.games.high_frontier.cards import face_of, names_of
from gameengine.games.high_frontier.components.model import BUGGY
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.demands import Start
from gameengine.games.high_frontier.flight.fleet import pilot_of
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.flight.wording import steps_of_fuel
from gameengine.games.high_frontier.modules.combat.damage import tidy
from gameengine.games.high_frontier.modules.combat.forces import Force, force_of
from gameengine.games.high_frontier.modules.combat.shots import is_meant
from gameengine.games.high_frontier.modules.combat.state import Battle, Tactics
from gameengine.games.high_frontier.modules.freighter.cubes import cubes_of, docked, tower_of
from gameengine.games.high_frontier.modules.support.working import joined_with
from gameengine.games.high_frontier.points import ISRU
from gameengine.games.high_frontier.state import Stack

# On a site, a buggy's thrust is this less its ISRU.
_ON_THE_GROUND = 4


@dataclass(frozen=True)
class Bid:
    """A way for one side to enter the check."""

    thrust: int
    stack: Stack | None = None
    has_buggy: bool = False
    start: Start | None = None
    drop: tuple[str, ...] = ()

    @property
    def cost(self) -> tuple[bool, int]:
        return bool(self.drop), self.start.cost if self.start else 0


def bids_of(force: Force, tactics: Tactics) -> list[Bid]:
    """The cheapest first, and of those the fastest."""
    context, bids = force.context, [Bid(0)]
    buggies = [] if tactics.holds_fire else [weapon.unit for weapon in force.weapons(BUGGY)]
    for stack in _nominees(force):
        aboard = [unit.face for unit in buggies if unit.stack in joined_with(context, stack)]
        bids.append(Bid(0, stack, bool(aboard)))
        if aboard and context.rules.board[force.space].site:
            best = min(_isru(context, stack, face) for face in aboard)
            bids.append(Bid(_ON_THE_GROUND - best, stack, has_buggy=True))
        for drop in dict.fromkeys([(), _droppable(force, stack, tactics)]):
            has_buggy = bool(set(aboard) - set(drop))
            starts = _starts(context, _without(context, stack, drop), tactics)
            bids += [Bid(start.thrust, stack, has_buggy, start, drop) for start in starts]
    return sorted(bids, key=lambda bid: (bid.cost, -bid.thrust, not bid.has_buggy))


def break_through(turn: Turn, battle: Battle, tactics: dict[int, Tactics]) -> None:
    """The attacker commits first. Neither side spends fuel or cargo to no effect."""
    sides = (battle.attacker, battle.defender)
    forces = [force_of(turn, battle, seat) for seat in sides]
    if not (all(f.is_present for f in forces) and any(f.weapons(BUGGY) for f in forces)):
        return
    ours, theirs = (bids_of(force, tactics[force.seat]) for force in forces)
    if not any(bid.has_buggy for bid in (*ours, *theirs)):
        return
    first = _reply(ours, theirs)
    second = _reply(theirs, [first])
    text = join_with(
        [_describe(turn, seat, bid) for seat, bid in zip(sides, (first, second), strict=True)]
    )
    seat, winner = max(zip(sides, (first, second), strict=True), key=lambda side: side[1].thrust)
    if first.thrust != second.thrust and winner.has_buggy and winner.stack:
        battle.raider = seat, winner.stack.id
    outcome = (
        f"The buggies of {who(seat)} get through" if battle.raider else "No buggy gets through"
    )
    thrusts = [first.thrust, second.thrust]
    turn.emit("breakthrough", f"{text}. {outcome}.", to=EVERYONE, thrusts=[*thrusts])
    for bid in (first, second):
        _pay_for(turn, battle, bid)


def _isru(context: Context, stack: Stack, face: str) -> int:
    printed = face_of(context, face).isru or 0
    return max(ISRU.value(context, stack.owner, printed, stack, face, stack.space), 0)


def _reply(own: Sequence[Bid], others: Sequence[Bid]) -> Bid:
    """One that wins with a buggy; else one that stops the other's buggies; else a free one."""
    fastest = max(bid.thrust for bid in others)
    threat = max((bid.thrust for bid in others if bid.has_buggy), default=0)
    wins = (bid for bid in own if bid.has_buggy and bid.thrust > fastest)
    return next(wins, None) or next((bid for bid in own if bid.thrust >= threat), own[0])


def _nominees(force: Force) -> list[Stack]:
    """Each stack that is not towed, and a mobile factory that could leave its claim."""
    context, claims = force.context, force.context.public.claims
    found = [stack for stack in force.stacks if not tower_of(context, stack)]
    for cube, site in docked(context, force.seat).items():
        found = [stack for stack in found if stack.id != cube]
        if site == force.space and not force.only:
            stack = cubes_of(context, force.seat)[cube]
            found += [stack] * bool(stack.cargo or not claims[site].colony)
    return found


def _move_of(context: Context, stack: Stack) -> Moving | None:
    moves = (frame for frame in context.public.frames if isinstance(frame, Moving))
    return next((m for m in moves if (m.seat, m.craft) == (stack.owner, stack.id)), None)


def _starts(context: Context, stack: Stack, tactics: Tactics) -> Iterator[Start]:
    """A craft in mid-move keeps the fuel that the rest of its move needs."""
    claim = context.public.claims.get(stack.space)
    is_held = stack.id in docked(context, stack.owner) and claim is not None and claim.colony
    if is_held or not stacks.kind_of(context, stack).moves:
        return
    pilot, moving = pilot_of(context, stack), _move_of(context, stack)
    reserve = sum(point.steps for point in moving.ahead) if moving else 0
    for engine in pilot.craft.engines:
        for start in pilot.starts(engine, stack.space):
            is_allowed = start.afterburn <= tactics.afterburn and bool(start.dump) <= tactics.dump
            if is_allowed and (not start.cost or start.steps >= reserve):
                yield start


def _droppable(force: Force, stack: Stack, tactics: Tactics) -> tuple[str, ...]:
    context = force.context
    if not stacks.kind_of(context, stack).has_tanks or _move_of(context, stack):
        return ()
    loose = (unit for unit in force.cards() if unit.face in stacks.loose_faces(context, stack))
    return tuple(u.face for u in loose if any(is_meant(context, name, u) for name in tactics.drop))


def _without(context: Context, stack: Stack, faces: Sequence[str]) -> Stack:
    if not faces:
        return stack
    dry = max(stacks.cargo_mass(context, stack, leaving=faces), 1)
    kept = [cargo for cargo in stack.cargo if cargo.face not in faces]
    return replace(
        stack, cargo=kept, dry=dry, wet=context.rules.strip.adjust(stack.wet, stack.dry, dry)
    )


def _describe(turn: Turn, seat: int, bid: Bid) -> str:
    means = [f"dropping {names_of(turn, bid.drop)}"] * bool(bid.drop)
    if start := bid.start:
        means += [f"dumping {steps_of_fuel(start.dump)}"] * bool(start.dump)
        means += ["afterburning"] * start.afterburn
    stack = f" with {stacks.the_stack(turn, bid.stack)}" if bid.stack else ""
    return f"{who(seat)} has net thrust {bid.thrust}{stack}" + f" ({join_with(means)})" * bool(
        means
    )


def _pay_for(turn: Turn, battle: Battle, bid: Bid) -> None:
    stack, start = bid.stack, bid.start
    if stack is None or start is None:
        return
    if bid.drop:
        stacks.jettison(turn, stack, bid.drop)
        tidy(turn, battle, [stack])
    if start.cost:
        stack.wet = turn.rules.strip.burn(stack.wet, start.cost)
        tidy(turn, battle, [stack])
    if start.afterburn:
        engine = start.engine
        turn.public.support.open_cycles.setdefault(engine.card, [engine.card, *engine.supports])

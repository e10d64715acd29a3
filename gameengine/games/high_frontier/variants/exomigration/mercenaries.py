"""A crew card can be boosted on its reverse side, for fees (W9)."""

from dataclasses import dataclass

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, faction_of
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.fleet import terrain_of
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.points import FLEW
from gameengine.games.high_frontier.modules.combat.points import FIRES
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.operations.prospect import Prospect
from gameengine.games.high_frontier.points import (
    AFTER_ORDER,
    OPERATES,
    PRIVILEGES,
    SCRAPS,
    TURN_ENDS,
)
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.variants.exomigration.points import MERCENARIES

_HIRED, _IN_SPACE, _DISCHARGED = "hired", "in space", "discharged"


@order("hire [the] mercenaries", example="hire mercenaries")
@dataclass(frozen=True)
class Hire(Order):
    """Turns the crew card in your hand to its reverse, so that `boost crew` lifts mercenaries in
    this turn (W9). Your privileges stay. They cost 1 WT for each landing, lift-off, prospect,
    attack, colony and hazardous flyby. If they are lost anywhere but in LEO or to a colony, no more
    will come."""

    def check(self, view: View) -> None:
        player, state = view.public.players[view.me], view.public.exomigration
        if view.me in state.blacklisted:
            raise Refusal("Since you lost your last mercenaries, none will work for you.", "W9")
        if view.me in state.mercenaries or player.faction not in player.hand:
            raise Refusal("To hire mercenaries, your own crew must be in your hand.", "W9")

    def apply(self, turn: Turn) -> None:
        _turn_the_card(turn, turn.seat)
        turn.public.exomigration.mercenaries[turn.seat] = _HIRED
        name = face_of(turn, turn.public.players[turn.seat].faction).name
        turn.emit(
            "hired", f"{who(turn.seat)} hires {name} as mercenaries.", to=EVERYONE, seat=turn.seat
        )


def _turn_the_card(turn: Turn, seat: int) -> None:
    player = turn.public.players[seat]
    shown, player.faction = player.faction, face_of(turn, player.faction).reverse
    player.hand = [player.faction if face == shown else face for face in player.hand]
    for stack in player.stacks.values():
        for cargo in stack.cargo:
            cargo.face = player.faction if cargo.face == shown else cargo.face


def _are_hired(context: Context, seat: int, face: str) -> bool:
    is_crew = face == context.public.players[seat].faction
    return is_crew and seat in context.public.exomigration.mercenaries


def _own_faction(context: Context, seat: int) -> Face:
    crew = faction_of.basic(context, seat)
    is_turned = seat in context.public.exomigration.mercenaries
    return face_of(context, crew.reverse) if is_turned else crew


@PRIVILEGES.on(MERCENARIES, rank=-9)
def keep_the_faction(context: Context, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    if seat not in context.public.exomigration.mercenaries:
        return held
    player = context.public.players[seat]
    own = _own_faction(context, seat).privileges
    return tuple(name for name in (*own, *player.privileges) if name in context.rules.privileges)


def _charge(turn: Turn, seat: int, fees: int = 1) -> None:
    owed = turn.public.exomigration.fees_owed
    if fees:
        owed[seat] = owed.get(seat, 0) + fees


@FLEW.on(MERCENARIES)
def charge_for_landings(turn: Turn, seat: int, stack: Stack, leg: Leg) -> None:
    if _are_hired(turn, seat, leg.thruster):
        flown = turn.public.players[seat].log.last_routes[stack.id]
        hops = filter(None, map(terrain_of(turn).hop, flown, flown[1:]))
        _charge(turn, seat, sum(len(hop.surfaces) for hop in hops) + (leg.dive in flown[1:]))


@OPERATES.on(MERCENARIES)
def charge_for_prospecting(turn: Turn, seat: int, operation: Operation) -> None:
    if isinstance(operation, Prospect) and seat in turn.public.exomigration.mercenaries:
        _charge(
            turn, seat, sum(_are_hired(turn, seat, f) for f in operation.cards_at_work(turn.view))
        )


@FIRES.on(MERCENARIES)
def charge_for_combat(turn: Turn, seat: int, face: str) -> None:
    _charge(turn, seat, _are_hired(turn, seat, face))


@SCRAPS.on(MERCENARIES)
def discharge(turn: Turn, seat: int, stack: Stack, cargo: Cargo) -> None:
    has_settled = any(event.kind == "colonized" for event in turn.events)
    if _are_hired(turn, seat, cargo.face) and (has_settled or stack.space == LEO):
        turn.public.exomigration.mercenaries[seat] = _DISCHARGED
        _charge(turn, seat, has_settled)


@AFTER_ORDER.on(MERCENARIES, rank=-9)
def disband_with_the_factions_crew(turn: Turn, seat: int) -> None:
    """Mercenaries get into space only by a boost."""
    has_disbanded = any(e.kind == "disbanded" and e.facts["seat"] == seat for e in turn.events)
    if has_disbanded and turn.public.exomigration.mercenaries.get(seat) == _HIRED:
        _dismiss(turn, seat)
        text = f"The colony gives {who(seat)} the faction's own crew, so the mercenaries leave."
        turn.emit("unhired", text, to=EVERYONE, seat=seat)


@AFTER_ORDER.on(MERCENARIES, rank=5)
def keep_the_payroll(turn: Turn, seat: int) -> None:
    state, player = turn.public.exomigration, turn.public.players[seat]
    if seat in state.mercenaries and player.faction not in player.hand:
        state.mercenaries[seat] = _IN_SPACE
    elif state.mercenaries.get(seat, _HIRED) != _HIRED:
        _dismiss(turn, seat)
    if not turn.public.frames and (fee := min(state.fees_owed.get(seat, 0), player.water)):
        player.water -= fee
        state.fees_owed[seat] -= fee
        text = f"{who(seat)} pays the mercenaries {fee} WT."
        turn.emit("fee", text, to=EVERYONE, seat=seat, fee=fee)


@TURN_ENDS.on(MERCENARIES)
def dismiss_the_unboosted(turn: Turn, seat: int) -> None:
    player = turn.public.players[seat]
    if seat in turn.public.exomigration.mercenaries and player.faction in player.hand:
        _dismiss(turn, seat)


def _dismiss(turn: Turn, seat: int) -> None:
    _turn_the_card(turn, seat)
    if turn.public.exomigration.mercenaries.pop(seat) == _IN_SPACE:
        turn.public.exomigration.blacklisted.append(seat)
        text = f"No more mercenaries will work for {who(seat)}."
        turn.emit("blacklisted", text, to=EVERYONE, seat=seat)


RULES = Expansion(MERCENARIES, orders=(Hire,), steps={faction_of: _own_faction})

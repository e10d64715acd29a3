"""Decommissioning a freighter or a mobile factory (P7), and keeping the cubes in order."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import EVENT_STRIKES
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission, give_up
from gameengine.games.high_frontier.flight.points import ARRIVED
from gameengine.games.high_frontier.modules.freighter import towing
from gameengine.games.high_frontier.modules.freighter.cubes import (
    CUBE,
    docked,
    freighter_card,
    freighter_of,
    has_mobile_factories,
    loose_cubes,
)
from gameengine.games.high_frontier.modules.freighter.docking import (
    check_free,
    close_factory,
    is_under_way,
    lift,
    settle,
)
from gameengine.games.high_frontier.points import AFTER_ORDER, CHECK_DISMANTLING, DISMANTLES
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import (
    depot,
    kind_over_limit,
    load,
    loose_faces,
    place_name,
    take,
    the_stack,
    withdraw,
)
from gameengine.games.high_frontier.state import FREIGHTER, Cargo, Stack


@CHECK_DISMANTLING.on(FREIGHTER)
def keep_a_colony_supported(view: View, seat: int, stack: Stack) -> None:
    check_free(view, stack)


@DISMANTLES.on(FREIGHTER)
def dismantle(turn: Turn, seat: int, stack: Stack) -> None:
    if stack.kind not in (FREIGHTER, CUBE):
        return
    card = freighter_card(turn, seat)
    cards = [card.id] if card and stack.kind == FREIGHTER else []
    text = f"{who(seat)} decommissions {the_stack(turn, stack)} at {place_name(turn, stack.space)}."
    turn.emit("decommissioned", text, to=EVERYONE, seat=seat, cards=[*cards])
    lift(turn, stack)
    put_down_cargo(turn, stack)
    give_up(turn, stack, cards)
    withdraw(turn, stack)


def put_down_cargo(turn: Turn, stack: Stack) -> None:
    faces = loose_faces(turn, stack)
    if not faces and not stack.tanks:
        return
    target = depot(turn, stack.owner, stack.space)
    for grade, tanks in stack.tanks.items():
        target.tanks[grade] = target.tanks.get(grade, 0) + tanks
    stack.tanks = {}
    load(turn, target, take(turn, stack, faces))
    turn.public.players[stack.owner].owes_stacks |= bool(kind_over_limit(turn, stack.owner))
    place = place_name(turn, stack.space)
    text = f"The freighter's cargo stays at {place}, in {the_stack(turn, target)}."
    turn.emit("dropped", text, to=EVERYONE, seat=stack.owner, cards=[*faces])


@AFTER_ORDER.on(FREIGHTER, rank=-1)
@ARRIVED.on(FREIGHTER)
@EVENT_STRIKES.on(FREIGHTER)
def put_in_order(turn: Turn, seat: int, *_: str) -> None:
    """Many rules can take the Freighter card or a factory away. What follows is done here."""
    if is_under_way(turn, Stack(FREIGHTER, seat, "")) and freighter_card(turn, seat) is None:
        return
    towing.release_strays(turn, seat)
    stack, card = freighter_of(turn, seat), freighter_card(turn, seat)
    site = docked(turn, seat).get(FREIGHTER)
    if stack and card and site and site not in factories_of(turn, seat):
        decommission(turn, stack, [card.id])
    if freighter_card(turn, seat) is None:
        _clear_the_wreck(turn, seat)
    elif card and has_mobile_factories(turn, seat):
        turn.public.freighter.promoted[seat] = card.id
    settle(turn, seat)
    towing.weigh_towers(turn, seat)


def _clear_the_wreck(turn: Turn, seat: int) -> None:
    turn.public.freighter.tows.get(seat, {}).pop(FREIGHTER, None)
    if stack := freighter_of(turn, seat):
        put_down_cargo(turn, stack)
        withdraw(turn, stack)
    if (site := docked(turn, seat).get(FREIGHTER)) in factories_of(turn, seat):
        close_factory(turn, site or "")
    if promoted := turn.public.freighter.promoted.pop(seat, ""):
        _take_over_a_small_cube(turn, seat, promoted)


def _take_over_a_small_cube(turn: Turn, seat: int, promoted: str) -> None:
    """It takes the one that has least to lose. The player can swap it for another (P8)."""
    state, player, claims = turn.public.freighter, turn.public.players[seat], turn.public.claims
    on_claims = [
        Stack(cube, seat, site)
        for cube, site in sorted(docked(turn, seat).items())
        if cube != FREIGHTER and site in factories_of(turn, seat)
    ]
    on_claims.sort(key=lambda cube: bool(claims[cube.space].colony))
    cube = next(iter([*loose_cubes(turn, seat), *on_claims]), None)
    if cube is None:
        return
    if cube in on_claims:
        state.docks[cube.space].cube = FREIGHTER
    withdraw(turn, cube)
    state.tows.get(seat, {}).pop(cube.id, None)
    moved = [name for name in player.log.moved if name != FREIGHTER]
    player.log.moved = [FREIGHTER if name == cube.id else name for name in moved]
    player.hand.remove(face_of(turn, promoted).front)
    load(turn, Stack(FREIGHTER, seat, cube.space), [Cargo(promoted)])
    state.promoted[seat] = promoted
    text = (
        f"{who(seat)} keeps {face_of(turn, promoted).name}: {the_stack(turn, cube)} at "
        f"{place_name(turn, cube.space)} becomes the freighter."
    )
    turn.emit("freighter rebuilt", text, to=EVERYONE, seat=seat, card=promoted)

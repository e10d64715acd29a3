"""Stopping a craft as it leaves a space (ref J1.2). Each rival is asked once for a whole move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import names_of
from gameengine.games.high_frontier.colonization.politics import colour_of
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.flight import flying, mishaps
from gameengine.games.high_frontier.flight.ahead import stack_in
from gameengine.games.high_frontier.flight.fleet import craft_name
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.flight.points import DEPARTS, LEAVES
from gameengine.games.high_frontier.flight.slots import SPACES
from gameengine.games.high_frontier.modules.combat import battle as sequence
from gameengine.games.high_frontier.modules.combat.forces import Force, force_of
from gameengine.games.high_frontier.modules.combat.law import allowed_battle
from gameengine.games.high_frontier.modules.combat.points import COMBAT, MISSILE
from gameengine.games.high_frontier.modules.combat.shots import ALL_MISSILES
from gameengine.games.high_frontier.modules.combat.state import Ambush, Battle, Sighted
from gameengine.games.high_frontier.modules.combat.tactics import COLOUR, TERMS, WithTactics
from gameengine.games.high_frontier.modules.combat.wording import weapons_text
from gameengine.games.high_frontier.modules.support.working import joined_with
from gameengine.games.high_frontier.stacks import place_name

INTERCEPTION = "interception"

INTERCEPTION_TOPIC = Topic(
    INTERCEPTION,
    "a rival's craft is about to leave a space where you could fight it. `of` can name the "
    "rival's colour.",
    ("let pass", "intercept"),
    subjects=COLOUR,
    synonyms=("interceptions",),
)


def _the_move(context: Context) -> Moving:
    return next(frame for frame in reversed(context.public.frames) if isinstance(frame, Moving))


def _rivals(context: Context, seat: int) -> list[int]:
    """Clockwise from the first player."""
    players = context.progress.players
    seats = ((context.public.first_player + step) % players for step in range(players))
    return [rival for rival in seats if rival != seat]


def _battle_for(context: Context, moving: Moving, rival: int, space: str) -> Battle | None:
    """In peacetime, the mover's other stacks give no cause to stop this one."""
    battle = allowed_battle(context, space, rival, moving.seat, stack_in(context, moving))
    if battle is None or not force_of(context, battle, rival).weapons():
        return None
    owner, rebels = battle.enclave or (None, "")
    moves = (part.id for part in joined_with(context, stack_in(context, moving)))
    return None if owner == moving.seat and rebels not in moves else battle


def _chances(context: Context, moving: Moving, rival: int) -> list[str]:
    """The spaces that the move has yet to leave, where the rival could intercept it."""
    spaces = dict.fromkeys(moving.leg.path[len(moving.flown) - 1 : -1])
    return [space for space in spaces if _battle_for(context, moving, rival, space)]


@DEPARTS.on(COMBAT)
def forget_the_last_move(turn: Turn, seat: int, craft: str, space: str) -> None:
    turn.public.combat.asked = []


@LEAVES.on(COMBAT)
def lie_in_wait(turn: Turn, seat: int, craft: str, space: str) -> None:
    """Whether the move stops here owes nothing to what the rivals have chosen in secret."""
    moving, state, rivals = _the_move(turn), turn.public.combat, _rivals(turn, seat)
    if not any(_battle_for(turn, moving, rival, space) for rival in rivals):
        return
    turn.public.frames.append(Ambush(seat, space))
    if waiting := [r for r in rivals if r not in state.asked and _chances(turn, moving, r)]:
        state.asked += waiting
        turn.public.frames.append(Sighted(waiting))


def spring(turn: Turn, ambush: Ambush) -> None:
    """Begins the next battle in this space, or lets the move go on."""
    moving = _the_move(turn)
    for rival in () if mishaps.is_gone(turn, moving) else _rivals(turn, ambush.seat):
        battle = _battle_for(turn, moving, rival, ambush.space)
        if battle and ambush.space in turn.private(rival).tactics:
            if moving.leg.afterburn:
                cooled = [moving.leg.thruster, *moving.leg.supports]
                turn.public.support.open_cycles.setdefault(moving.leg.thruster, cooled)
            turn.public.frames.append(ambush)
            sequence.begin(turn, battle)
            return
    flying.resume(turn)


@order(f"intercept [at|on|in {{spaces}}] {TERMS}", answers=INTERCEPTION, example="intercept")
@dataclass(frozen=True)
class Intercept(WithTactics):
    """Fights a rival's craft as it leaves each space where you have a weapon, or only those after
    `at` (T). You count as the defender, and so fire first. It takes the same tactics as `attack`.
    """

    spaces: Annotated[tuple[str, ...], SPACES] = ()

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        spaces = _chances(view, _the_move(view), view.me)
        yield cls()
        if any(Force(view, view.me, space).weapons(MISSILE) for space in spaces):
            yield cls(missiles=(ALL_MISSILES,))
        yield from (cls((space,)) for space in spaces if len(spaces) > 1)

    def check(self, view: View) -> None:
        spaces = _chances(view, _the_move(view), view.me)
        if self.spaces and set(self.spaces).isdisjoint(spaces):
            places = join_with([place_name(view, space) for space in spaces], "or")
            raise Refusal(f"You can intercept this move only at {places}.", "T")

    def apply(self, turn: Turn) -> None:
        spaces = _chances(turn, _the_move(turn), turn.seat)
        spaces = [space for space in spaces if space in (self.spaces or spaces)]
        turn.private(turn.seat).tactics = dict.fromkeys(spaces, self.tactics)
        places = join_with([place_name(turn, space) for space in spaces])
        turn.emit("ambush", f"You lie in wait at {places}.", to=(turn.seat,))
        _answer(turn)


@order("let [it|them] pass", answers=INTERCEPTION, example="let pass")
@dataclass(frozen=True)
class LetPass(Order):
    """Does not intercept this move."""

    def apply(self, turn: Turn) -> None:
        turn.private(turn.seat).tactics = {}
        turn.emit("passed", "You let it pass.", to=(turn.seat,))
        _answer(turn)


def _answer(turn: Turn) -> None:
    turn.reveal()
    sighted = turn.public.frames[-1]
    assert isinstance(sighted, Sighted)
    sighted.waiting.remove(turn.seat)
    if not sighted.waiting:
        turn.public.frames.pop()


def _ask(view: View, sighted: Sighted) -> list[Decision]:
    moving = _the_move(view)
    cargo = names_of(view, stack_in(view, moving).faces)
    craft = f"The {craft_name(view, moving.craft)} of {who(moving.seat)}"
    craft += f", with {cargo}," * bool(cargo)

    def ask(seat: int) -> Decision:
        places = [
            f"{place_name(view, space)}, where you have {weapons_text(Force(view, seat, space))}"
            for space in _chances(view, moving, seat)
        ]
        prompt = (
            f"{craft} is about to leave {'; and '.join(places)}. Send `intercept`, with any "
            "tactics (`help attack`), or `let pass`."
        )
        colour = colour_of(view, moving.seat)
        return Decision(seat, INTERCEPTION, prompt, moving.craft, (colour,), quick=True)

    return [*map(ask, sighted.waiting)]


WATCHING = Interrupt(_ask, lambda view, sighted: LetPass())

"""Cards that have been on one site since the turn began are harder to hit (ref J2.5)."""

from collections import Counter

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.points import ENTERED
from gameengine.games.high_frontier.modules.combat.points import COMBAT
from gameengine.games.high_frontier.points import AFTER_ORDER, TURN_STARTS
from gameengine.games.high_frontier.state import Stack

BONUS = 2


def is_entrenched(context: Context, stack: Stack, face: str) -> bool:
    return context.public.combat.dug_in.get(face_of(context, face).card) == stack.space


def entrenched_tanks(context: Context, stack: Stack) -> int:
    return context.public.combat.dug_in_tanks.get(f"{stack.owner} {stack.space}", 0)


def _on_sites(context: Context) -> tuple[dict[str, str], Counter[str]]:
    cards: dict[str, str] = {}
    tanks: Counter[str] = Counter()
    for player in context.public.players:
        for stack in player.stacks.values():
            if context.rules.board[stack.space].site:
                cards |= {face_of(context, face).card: stack.space for face in stack.faces}
                tanks[f"{stack.owner} {stack.space}"] += sum(stack.tanks.values())
    return cards, +tanks


@TURN_STARTS.on(COMBAT)
def dig_in(turn: Turn, seat: int) -> None:
    cards, tanks = _on_sites(turn)
    turn.public.combat.dug_in, turn.public.combat.dug_in_tanks = cards, dict(tanks)


@AFTER_ORDER.on(COMBAT)
@ENTERED.on(COMBAT)
def forget_what_has_left(turn: Turn, seat: int, *_: str) -> None:
    state = turn.public.combat
    if seat in turn.progress.seats and (state.dug_in or state.dug_in_tanks):
        cards, tanks = _on_sites(turn)
        state.dug_in = {c: site for c, site in state.dug_in.items() if cards.get(c) == site}
        state.dug_in_tanks = dict(Counter(state.dug_in_tanks) & tanks)

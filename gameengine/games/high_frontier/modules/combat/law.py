"""Where, when and between whom there can be a battle (ref J1)."""

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.colonization.politics import at_war, polity
from gameengine.games.high_frontier.colonization.sites import has_elevator
from gameengine.games.high_frontier.colonization.ventures import other_end
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.fleet import already_moved
from gameengine.games.high_frontier.flight.points import GROUNDED
from gameengine.games.high_frontier.modules.combat.points import ALWAYS_AT_WAR, COMBAT
from gameengine.games.high_frontier.modules.combat.state import Battle
from gameengine.games.high_frontier.points import TURN_ENDS
from gameengine.games.high_frontier.stacks import place_name, stacks_at
from gameengine.games.high_frontier.state import Stack


@Step
def is_wartime(context: Context) -> bool:
    """Whether all may fight."""
    return at_war(context)


@Step
def lawful_battle(
    context: Context, space: str, aggressor: int, victim: int, coming: Stack | None = None
) -> Battle:
    """The battle that a seat could begin, once a stack that is `coming` is there too. Raises
    `Refusal`."""
    is_attack, place = aggressor in context.progress.seats, place_name(context, space)
    sides = (aggressor, victim) if is_attack else (victim, aggressor)
    battle = Battle(space, *sides, aggressor)
    if not is_wartime(context):
        there = [coming, *(stack for seat in sides for stack in stacks_at(context, seat, space))]
        rebels = (s for s in there if s and ALWAYS_AT_WAR.value(context, s.owner, False, s))
        battle.enclave = next(((stack.owner, stack.id) for stack in rebels), None)
        if battle.enclave is None:
            raise Refusal(f"Combat needs War, and the politics are {polity(context).name}.", "T")
    if space == LEO:
        raise Refusal("There can be no combat in LEO.", "T")
    if has_elevator(context, victim) and other_end(context, space) == LEO:
        raise Refusal(f"For {who(victim)}, the elevator makes {place} a part of LEO.", "ref J1.5")
    for fought_at, defender in context.public.combat.fought:
        if fought_at == space and (is_attack or defender == aggressor):
            raise Refusal(f"There has been combat at {place} in this turn already.", "T")
    return battle


def allowed_battle(
    context: Context, space: str, aggressor: int, victim: int, coming: Stack | None = None
) -> Battle | None:
    try:
        return lawful_battle(context, space, aggressor, victim, coming)
    except Refusal:
        return None


@GROUNDED.on(COMBAT, rank=1)
def keep_the_field(
    context: Context, seat: int, bar: Refusal | None, stack: Stack
) -> Refusal | None:
    is_bound = context.public.combat.has_attacked and seat in context.progress.seats
    if is_bound and not already_moved(context, stack):
        return Refusal("You have attacked in this turn, and all moves come before that.", "T")
    return bar


@TURN_ENDS.on(COMBAT)
def call_a_truce(turn: Turn, seat: int) -> None:
    state = turn.public.combat
    state.fought, state.has_attacked, state.asked = [], False, []
    for other in range(turn.progress.players):
        turn.private(other).tactics = {}

"""The sequence of a battle (T1, ref J2.9). It runs by each side's tactics, and seldom stops."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import BUGGY, RAYGUN
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.modules.combat import damage
from gameengine.games.high_frontier.modules.combat.breakthrough import bids_of, break_through
from gameengine.games.high_frontier.modules.combat.forces import force_of
from gameengine.games.high_frontier.modules.combat.points import MISSILE
from gameengine.games.high_frontier.modules.combat.shots import Shot, chosen_shot, doomed, shots_of
from gameengine.games.high_frontier.modules.combat.state import Battle, Tactics
from gameengine.games.high_frontier.stacks import place_name

# The defender fires first with each.
_VOLLEYS = (RAYGUN, RAYGUN, MISSILE, MISSILE, BUGGY)
_ALL_OUT = Tactics(afterburn=True, dump=True)


def the_battle(context: Context) -> Battle:
    battle = context.public.frames[-1]
    assert isinstance(battle, Battle)
    return battle


def platform_of(battle: Battle) -> str:
    return _VOLLEYS[battle.volley]


def shots_now(context: Context, battle: Battle) -> list[Shot]:
    return shots_of(context, battle, _shooter(battle), platform_of(battle))


def begin(turn: Turn, battle: Battle) -> None:
    """The aggressor's tactics are in. The other side is asked if it has anything to decide."""
    seat, victim = battle.aggressor, battle.foe_of(battle.aggressor)
    verb = "attacks" if seat == battle.attacker else "intercepts"
    text = f"**{who(seat)} {verb} {who(victim)} at {place_name(turn, battle.space)}.**"
    turn.emit("battle", text, to=EVERYONE, seat=seat, victim=victim, space=battle.space)
    turn.public.combat.fought.append((battle.space, battle.defender))
    turn.alert(victim)
    if _has_a_choice(turn, battle, victim):
        battle.waiting = victim
        turn.public.frames.append(battle)
    else:
        fight(turn, battle)


def fight(turn: Turn, battle: Battle) -> None:
    """Goes on with a battle that is off the stack of frames, and puts it back if it must ask."""
    sides = (battle.attacker, battle.defender)
    tactics = {seat: turn.private(seat).tactics.get(battle.space, Tactics()) for seat in sides}
    while battle.volley < len(_VOLLEYS):
        seat, shots = _shooter(battle), shots_now(turn, battle)
        if shots and tactics[seat].by_hand:
            battle.waiting, battle.aiming = seat, True
            turn.public.frames.append(battle)
            return
        if shot := chosen_shot(turn, battle, seat, shots, tactics[seat]):
            damage.fire(turn, battle, seat, shot)
        else:
            end_volley(turn, battle)
    for seat in sides:
        turn.private(seat).tactics.pop(battle.space, None)
    text = f"The battle at {place_name(turn, battle.space)} is over."
    turn.emit("battle over", text, to=EVERYONE, space=battle.space)


def end_volley(turn: Turn, battle: Battle) -> None:
    seat = _shooter(battle)
    cards = force_of(turn, battle, seat).cards()
    if spent := [unit for unit in cards if face_of(turn, unit.face).card in battle.spent]:
        damage.lose(turn, battle, seat, spent, " with the launch")
    battle.volley, battle.fired, battle.spent = battle.volley + 1, [], []
    if _VOLLEYS[battle.volley :] == (BUGGY,):
        _crash(turn, battle)
        sides = (battle.attacker, battle.defender)
        orders = {side: turn.private(side).tactics.get(battle.space, Tactics()) for side in sides}
        break_through(turn, battle, orders)


def _shooter(battle: Battle) -> int:
    if platform_of(battle) == BUGGY:
        return battle.raider[0] if battle.raider else battle.attacker
    return battle.attacker if battle.volley % 2 else battle.defender


def _crash(turn: Turn, battle: Battle) -> None:
    parts = doomed(turn, battle)
    targets = force_of(turn, battle, battle.attacker).targets()
    if units := [target.unit for target in targets if target.unit.stack in parts]:
        damage.lose(turn, battle, battle.attacker, units, " in the crash")


def _has_a_choice(context: Context, battle: Battle, seat: int) -> bool:
    """It has a shot that could do harm, or could spend something to outrun a buggy."""
    own, foe = (force_of(context, battle, side) for side in (seat, battle.foe_of(seat)))
    if own.weapons(BUGGY) or any(shots_of(context, battle, seat, p) for p in (RAYGUN, MISSILE)):
        return True
    has_tanks = any(stack.dry for stack in own.stacks)
    return bool(foe.weapons(BUGGY)) and has_tanks and any(b.start for b in bids_of(own, _ALL_OUT))

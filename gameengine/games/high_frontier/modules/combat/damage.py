"""Rolls a shot, and destroys or captures what it hits (ref J3 to J5)."""

from collections import Counter
from collections.abc import Sequence

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier import decommissioning, stacks
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import BUGGY
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.fuel import count_tanks
from gameengine.games.high_frontier.modules.combat import colonies
from gameengine.games.high_frontier.modules.combat.forces import CARD, COLONY, FACTORY, TANK, Unit
from gameengine.games.high_frontier.modules.combat.points import FIRES, MISSILE
from gameengine.games.high_frontier.modules.combat.shots import Shot, launch_cost
from gameengine.games.high_frontier.modules.combat.state import Battle
from gameengine.games.high_frontier.modules.freighter import cubes
from gameengine.games.high_frontier.modules.freighter.docking import is_under_way
from gameengine.games.high_frontier.modules.freighter.losses import put_in_order
from gameengine.games.high_frontier.points import CARD_USED
from gameengine.games.high_frontier.sites import CUBES, count_disks, cubes_in_use
from gameengine.games.high_frontier.state import FREIGHTER, ISOTOPE, Stack

# The purpose of the dice.
ATTACK_ROLL = "attack"


def fire(turn: Turn, battle: Battle, seat: int, shot: Shot) -> None:
    weapon, unit, foe = shot.weapon, shot.weapon.unit, battle.foe_of(seat)
    battle.fired.append(unit.id)
    total = sum(turn.dice.roll(ATTACK_ROLL) for _ in range(weapon.dice))
    hit = [target.unit for target in shot.targets if total + weapon.bonus > target.hardness]
    verb = {MISSILE: "launches", BUGGY: "sends"}.get(weapon.platform, "fires")
    text = (
        f"{who(seat)} {verb} {unit.name} at {shot.aim} and rolls {total} "
        f"(needs {max(shot.least_roll, weapon.dice)}): {'a hit' if hit else 'a miss'}."
    )
    turn.emit("shot", text, to=EVERYONE, seat=seat, weapon=unit.id, roll=total, hits=len(hit))
    if unit.kind == CARD and unit.stack:
        if weapon.platform == MISSILE:
            battle.spent += [face_of(turn, face).card for face in launch_cost(turn, unit)]
        FIRES.fire(turn, seat, unit.face)
        CARD_USED.fire(turn, seat, unit.stack, unit.face)
    if hit and weapon.platform == BUGGY and hit[0].kind != CARD:
        assert unit.stack is not None
        _capture(turn, battle, unit.stack, hit[0])
    elif hit:
        lose(turn, battle, foe, hit)


def lose(turn: Turn, battle: Battle, seat: int, units: Sequence[Unit], how: str = "") -> None:
    """All go at once. `how` says why, for a loss that the player chose, which is no setback."""
    what = _names(turn, units)
    faces = [unit.face for unit in units if unit.kind == CARD]
    text = f"{who(seat)} loses {what}{how}."
    turn.emit("lost", text, to=EVERYONE, seat=seat, cards=[*faces], cause="combat")
    if not how:
        _suffer(turn, battle, seat, what)
    colonies.detach(turn, battle.space)
    for stack in stacks.stacks_at(turn, seat, battle.space):
        decommissioning.decommission(turn, stack, [face for face in faces if face in stack.faces])
    for unit in units:
        _remove_figure(turn, battle, seat, unit)
    tidy(turn, battle, [unit.stack for unit in units if unit.stack])


def tidy(turn: Turn, battle: Battle, struck: Sequence[Stack]) -> None:
    """A craft goes with its last card, fuel and all. D2 waits for the end of a move."""
    for stack in struck:
        if not (stack.cargo or stack.tanks or stacks.kind_of(turn, stack).standing):
            stacks.withdraw(turn, stack)
        elif not is_under_way(turn, stack):
            stacks.adjust_dry_mass(turn, stack)
    for seat in (battle.attacker, battle.defender) if FREIGHTER in turn.rules.modules else ():
        put_in_order(turn, seat)
    for seat in range(turn.progress.players):
        colonies.reattach(turn, seat)
        player = turn.public.players[seat]
        player.owes_stacks |= bool(stacks.kind_over_limit(turn, seat))


def _names(turn: Turn, units: Sequence[Unit]) -> str:
    def name(unit: Unit) -> str:
        is_heavy = unit.kind == CARD and face_of(turn, unit.face).lighter
        return f"the heavy end of {face_of(turn, is_heavy).name}" if is_heavy else unit.name

    counted = Counter(map(name, units)).items()
    return join_with([f"{name} ({n} times)" if n > 1 else name for name, n in counted])


def _suffer(turn: Turn, battle: Battle, seat: int, what: str) -> None:
    turn.setback(seat, f"you lost {what} at {stacks.place_name(turn, battle.space)}")
    for frame in turn.public.frames:
        if isinstance(frame, Moving) and frame.seat == seat:
            frame.harmed = True


def _remove_figure(turn: Turn, battle: Battle, seat: int, unit: Unit) -> None:
    """Call it while the colony is detached."""
    if unit.kind == FACTORY:
        turn.public.claims[battle.space].factory = False
        turn.public.freighter.docks.pop(battle.space, None)
    elif unit.kind == COLONY:
        turn.public.combat.strays.remove(colonies.strays_of(turn, seat, battle.space)[0])
    elif unit.stack and unit.kind == TANK:
        count_tanks(unit.stack, unit.face, -1)
    elif unit.stack and unit.kind == cubes.CUBE:
        stacks.withdraw(turn, unit.stack)


def _capture(turn: Turn, battle: Battle, raider: Stack, unit: Unit) -> None:
    seat, foe, space = raider.owner, battle.foe_of(raider.owner), battle.space
    has_cube = cubes_in_use(turn, seat) < CUBES
    can_run_it = has_cube and cubes.has_mobile_factories(turn, seat)
    if (unit.kind == cubes.CUBE and not can_run_it) or _is_foreign_isotope(turn, seat, foe, unit):
        lose(turn, battle, foe, [unit])
        return
    text = f"{who(seat)} captures {unit.name}{' with its claim' * (unit.kind == FACTORY)}."
    text += " With no cube to spare, only the claim is kept." * (
        unit.kind == FACTORY and not has_cube
    )
    turn.emit("captured", text, to=EVERYONE, seat=seat, victim=foe, what=unit.kind, space=space)
    _suffer(turn, battle, foe, unit.name)
    colonies.detach(turn, space)
    struck = [unit.stack] if unit.stack else []
    if unit.kind == COLONY:
        stray = colonies.strays_of(turn, foe, space)[0]
        stray.owner, stray.since, stray.founded = seat, turn.progress.turn, turn.progress.turn
    else:
        _remove_figure(turn, battle, foe, unit)
    if unit.kind == FACTORY:
        claim = turn.public.claims[space]
        claim.owner, claim.factory = seat, has_cube
    elif unit.kind == cubes.CUBE:
        cube = Stack(cubes.spare_cube(turn, seat), seat, space)
        turn.public.players[seat].stacks[cube.id] = cube
    elif unit.kind == TANK:
        struck.append(_stow(turn, raider, unit.face, foe))
    tidy(turn, battle, struck)
    if unit.kind == FACTORY:
        count_disks(turn, seat)


def _is_foreign_isotope(turn: Turn, seat: int, foe: int, unit: Unit) -> bool:
    """A player holds isotope fuel of one spectral type only (S2)."""
    own, other = (turn.public.players[side].isotope for side in (seat, foe))
    return unit.kind == TANK and unit.face == ISOTOPE and own not in ("", other)


def _stow(turn: Turn, raider: Stack, grade: str, foe: int) -> Stack:
    """In the buggy's stack if there is room, and else in an outpost."""
    player, hold = turn.public.players[raider.owner], raider
    try:
        stacks.check_room(turn, raider, [], more=1)
    except Refusal:
        hold = stacks.depot(turn, raider.owner, raider.space)
    count_tanks(hold, grade, 1)
    player.stacks[hold.id] = hold
    if grade == ISOTOPE:
        player.isotope = turn.public.players[foe].isotope
    return hold

"""The shots that a side could take in a volley, and the one that its tactics choose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.components.model import BUGGY, RAYGUN
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.modules.combat.forces import (
    CARD,
    COLONY,
    FACTORY,
    TANK,
    Force,
    Target,
    Unit,
    Weapon,
    force_of,
)
from gameengine.games.high_frontier.modules.combat.points import MISSILE, MISSILE_PROOF
from gameengine.games.high_frontier.modules.combat.state import Battle, Tactics
from gameengine.games.high_frontier.modules.freighter.cubes import CUBE
from gameengine.games.high_frontier.modules.support.working import joined_with, nearest_chain
from gameengine.games.high_frontier.sites import has_humans
from gameengine.games.high_frontier.stacks import the_stack
from gameengine.games.high_frontier.state import FREIGHTER, Stack

ALL_MISSILES = "missiles"
# What a buggy's roll must beat, without and with humans to resist it (T4).
_UNGUARDED, _GUARDED = 6, 8
_SIDES = range(1, 7)
_FIGURES = (FACTORY, COLONY, CUBE)


@dataclass(frozen=True)
class Shot:
    weapon: Weapon
    # What it is aimed at: one unit, or for a missile a stack.
    aim: str
    targets: tuple[Target, ...]
    # Those of its targets that choosing this shot picks out.
    picked: tuple[Target, ...]

    @property
    def least_roll(self) -> int:
        """The lowest roll that does any harm."""
        return min(target.hardness for target in self.targets) + 1 - self.weapon.bonus

    def chance(self, target: Target) -> Fraction:
        rolls = [sum(dice) for dice in product(_SIDES, repeat=self.weapon.dice)]
        return Fraction(sum(r + self.weapon.bonus > target.hardness for r in rolls), len(rolls))


def shots_of(context: Context, battle: Battle, seat: int, platform: str) -> list[Shot]:
    """Each shot that could do harm, with the weapons that have yet to fire."""
    own, foe = force_of(context, battle, seat), force_of(context, battle, battle.foe_of(seat))
    weapons = [w for w in own.weapons(platform) if w.unit.id not in battle.fired]
    if platform == BUGGY:
        raiders = [s for s in own.stacks if (seat, s.id) == battle.raider]
        joined = [part for stack in raiders for part in joined_with(context, stack)]
        weapons = [weapon for weapon in weapons if weapon.unit.stack in joined]
    aims = {RAYGUN: _for_rayguns, MISSILE: _for_missiles, BUGGY: _for_buggies}[platform]
    shots = (Shot(w, *aim) for aim in (aims(foe) if weapons else ()) for w in weapons)
    return [shot for shot in shots if any(map(shot.chance, shot.targets))]


_Aim = tuple[str, tuple[Target, ...], tuple[Target, ...]]


def _for_rayguns(foe: Force) -> Iterator[_Aim]:
    return ((t.unit.name, (t,), (t,)) for t in foe.targets() if t.unit.kind != COLONY)


def _for_missiles(foe: Force) -> Iterator[_Aim]:
    """One stack, and with it every cube and dome (ref J4.1)."""
    context = foe.context

    def is_figure(unit: Unit) -> bool:
        is_big_cube = unit.kind == CARD and face_of(context, unit.face).deck == FREIGHTER
        return is_big_cube or unit.kind not in (CARD, TANK)

    targets = [
        target
        for target in foe.targets()
        if not (
            target.unit.stack and MISSILE_PROOF.value(context, foe.seat, False, target.unit.stack)
        )
    ]
    figures = tuple(target for target in targets if is_figure(target.unit))
    for stack in foe.stacks:
        joined = joined_with(context, stack)
        cargo = tuple(t for t in targets if t.unit.stack in joined and t not in figures)
        if cargo and joined[0] is stack:
            yield the_stack(context, stack), cargo + figures, cargo
    if figures:
        yield figures[0].unit.name, figures, figures


def _for_buggies(foe: Force) -> Iterator[_Aim]:
    """Cards shield cubes and domes, and a colony shields its factory (ref J5.2, J5.3)."""
    units = [target.unit for target in foe.targets()]
    if foe.cards():
        units = [unit for unit in units if unit.kind in (CARD, TANK)]
    elif any(unit.kind == COLONY for unit in units):
        units = [unit for unit in units if unit.kind != FACTORY]
    bar = _GUARDED if has_humans(foe.context, foe.seat, foe.space) else _UNGUARDED
    return ((unit.name, (Target(unit, bar),), (Target(unit, bar),)) for unit in units)


def is_meant(context: Context, typed: str, unit: Unit) -> bool:
    """A name can be a card's, a deck's, a stack's or a kind of unit's."""
    faces = context.rules.components.faces
    if typed in faces:
        return unit.kind == CARD and faces[typed].card == faces[unit.face].card
    names = [unit.kind, *((unit.stack.id, unit.stack.kind) if unit.stack else ())]
    return typed in names or (unit.kind == CARD and typed == faces[unit.face].deck)


def chosen_shot(
    context: Context, battle: Battle, seat: int, shots: Sequence[Shot], tactics: Tactics
) -> Shot | None:
    """The first named target that can be hit; else the most harm to expect, weapons first."""
    shots = [shot for shot in shots if _is_allowed(context, battle, seat, shot, tactics)]
    for typed in tactics.targets:
        if aimed := aimed_at(context, typed, shots):
            return best_of(context, battle, seat, aimed)
    if tactics.only:
        return None
    if force_of(context, battle, seat).weapons(BUGGY):
        prizes = (FACTORY, CUBE)
        shots = [
            s for s in shots if s.weapon.platform != RAYGUN or s.targets[0].unit.kind not in prizes
        ]
    return best_of(context, battle, seat, shots) if shots else None


def aimed_at(context: Context, typed: str, shots: Sequence[Shot]) -> list[Shot]:
    def hits(shot: Shot, targets: Sequence[Target]) -> bool:
        return any(is_meant(context, typed, t.unit) and shot.chance(t) for t in targets)

    directly = [shot for shot in shots if hits(shot, shot.picked)]
    return [shot for shot in shots if hits(shot, shot.targets)] if typed in _FIGURES else directly


def best_of(context: Context, battle: Battle, seat: int, shots: Sequence[Shot]) -> Shot:
    armed = {w.unit.id for w in force_of(context, battle, battle.foe_of(seat)).weapons()}

    def worth(unit: Unit) -> int:
        return 1 if unit.kind == TANK else 8 if unit.id in armed else 4

    return max(shots, key=lambda shot: sum(shot.chance(t) * worth(t.unit) for t in shot.targets))


def _is_allowed(context: Context, battle: Battle, seat: int, shot: Shot, tactics: Tactics) -> bool:
    """A missile is lost when it is fired, so it needs leave: by name, if it costs a human."""
    unit = shot.weapon.unit
    if shot.weapon.platform != MISSILE:
        return not tactics.holds_fire
    if seat == battle.attacker and any(unit.stack is part for part in doomed(context, battle)):
        return True
    if ALL_MISSILES in tactics.missiles and not any(
        is_human(context, face) for face in launch_cost(context, unit)
    ):
        return True
    return any(is_meant(context, typed, unit) for typed in tactics.missiles)


def launch_cost(context: Context, missile: Unit) -> tuple[str, ...]:
    """The missile and its support chain, which has no human in it if another will do."""
    assert missile.stack is not None
    aboard = (face for part in joined_with(context, missile.stack) for face in part.faces)
    humans = [face for face in aboard if is_human(context, face)]
    chain = nearest_chain(context, missile.stack, missile.face, without=humans)
    chain = chain if chain.works else nearest_chain(context, missile.stack, missile.face)
    return missile.face, *chain.faces


def doomed(context: Context, battle: Battle) -> list[Stack]:
    """A kamikaze, with what it tows."""
    stack = context.public.players[battle.attacker].stacks.get(battle.kamikaze)
    return joined_with(context, stack) if stack and stack.space == battle.space else []

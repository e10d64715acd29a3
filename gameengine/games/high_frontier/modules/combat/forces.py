"""What each side of a battle can fire, and what can be hit (ref J2)."""

from dataclasses import dataclass

from gameengine.games.high_frontier.cards import face_of, is_operational, owner_of
from gameengine.games.high_frontier.components.model import RAYGUN
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, ERSATZ
from gameengine.games.high_frontier.modules.combat import entrenchment, points
from gameengine.games.high_frontier.modules.combat.colonies import colonies_at
from gameengine.games.high_frontier.modules.combat.state import Battle
from gameengine.games.high_frontier.modules.freighter.cubes import CUBE, docked
from gameengine.games.high_frontier.modules.support.working import joined_with
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import stack_name, stacks_at, the_stack
from gameengine.games.high_frontier.state import FREIGHTER, Stack

CARD, TANK, FACTORY, COLONY = "card", "tank", "factory", "colony"
# Of factories, colonies and tanks (ref J2.6, J2.7).
_STURDY = 8


@dataclass(frozen=True)
class Unit:
    # `CARD`, `TANK`, `FACTORY`, `COLONY`, `CUBE` or `ERSATZ`.
    kind: str
    name: str
    stack: Stack | None = None
    # A card's face, a tank's grade, or what tells a unit from its twin.
    face: str = ""

    @property
    def id(self) -> str:
        return f"{self.kind} {self.face}"


@dataclass(frozen=True)
class Weapon:
    unit: Unit
    platform: str
    dice: int = 1
    bonus: int = 0


@dataclass(frozen=True)
class Target:
    unit: Unit
    hardness: int


@dataclass(frozen=True)
class Force:
    """One side's pieces in a space."""

    context: Context
    seat: int
    space: str
    # The only stack that takes part, with any in tow (ref J2.8), if the rest are at peace.
    only: str = ""

    @property
    def stacks(self) -> list[Stack]:
        there = stacks_at(self.context, self.seat, self.space)
        alone = (stack for stack in there if stack.id == self.only)
        return (
            [s for stack in alone for s in joined_with(self.context, stack)] if self.only else there
        )

    @property
    def has_factory(self) -> bool:
        return not self.only and self.space in factories_of(self.context, self.seat)

    @property
    def is_present(self) -> bool:
        return bool(self.stacks or self.figures())

    def cards(self) -> list[Unit]:
        """A rival's crew that rides as a passenger takes no part."""
        return [
            Unit(CARD, face_of(self.context, face).name, stack, face)
            for stack in self.stacks
            for face in stack.faces
            if owner_of(self.context, stack, face) == self.seat
        ]

    def figures(self) -> list[Unit]:
        """The factory, colonies and small cubes. A big cube is one with its card."""
        if self.only:
            return []
        units = [Unit(FACTORY, "the factory")] * (self.has_factory and not self._big_cube_is_docked)
        colonies = range(colonies_at(self.context, self.seat, self.space))
        units += [Unit(COLONY, "the colony", face=str(number)) for number in colonies]
        cubes = (stack for stack in self.stacks if stack.kind == CUBE)
        return units + [Unit(CUBE, the_stack(self.context, c), c, c.id) for c in cubes]

    def weapons(self, platform: str = "") -> list[Weapon]:
        found = [weapon for card in self.cards() for weapon in self._weapons_of(card)]
        ersatz = (stack for stack in self.stacks if stack.kind == ERSATZ)
        others = [Unit(ERSATZ, f"the {stack_name(self.context, s)}", s) for s in ersatz]
        found += [Weapon(unit, RAYGUN) for unit in (*self.figures(), *others)]
        return [weapon for weapon in found if platform in ("", weapon.platform)]

    def targets(self) -> list[Target]:
        cards = (card for card in self.cards() if face_of(self.context, card.face).deck != BERNAL)
        found = [Target(card, self._hardness_of(card)) for card in cards]
        found += [tank for stack in self.stacks for tank in self._tanks_in(stack)]
        promoted = self.context.public.freighter.promoted.get(self.seat, "")
        for unit in self.figures():
            is_cube = unit.kind == CUBE and promoted
            found.append(
                Target(unit, face_of(self.context, promoted).rad_hard if is_cube else _STURDY)
            )
        return found

    @property
    def _big_cube_is_docked(self) -> bool:
        return docked(self.context, self.seat).get(FREIGHTER) == self.space

    def _weapons_of(self, unit: Unit) -> list[Weapon]:
        context, card = self.context, face_of(self.context, unit.face)
        assert unit.stack is not None
        dice = points.RAYGUN_DICE.value(context, self.seat, int(RAYGUN in card.platforms), card.id)
        platforms = dict.fromkeys(card.platforms, 2) | {RAYGUN: dice}
        if not (any(platforms.values()) and is_operational(context, unit.stack, card.id)):
            platforms = {RAYGUN: 0}
        if card.deck == BERNAL or (card.deck == FREIGHTER and card.side == "purple"):
            platforms[RAYGUN] = platforms[RAYGUN] or 1
        bonus = points.ATTACK_BONUS.value(context, self.seat, 0, card.id)
        return [Weapon(unit, platform, n, bonus) for platform, n in platforms.items() if n]

    def _hardness_of(self, unit: Unit) -> int:
        context, card = self.context, face_of(self.context, unit.face)
        assert unit.stack is not None
        hardness = points.ARMOUR.value(context, self.seat, card.rad_hard, unit.stack, card.id)
        hardness += entrenchment.BONUS * entrenchment.is_entrenched(context, unit.stack, card.id)
        is_factory = card.deck == FREIGHTER and self._big_cube_is_docked
        return max(hardness, _STURDY * is_factory)

    def _tanks_in(self, stack: Stack) -> list[Target]:
        hardness = points.ARMOUR.value(self.context, self.seat, _STURDY, stack, "")
        dug_in = entrenchment.entrenched_tanks(self.context, stack)
        grades = [grade for grade, amount in stack.tanks.items() for _ in range(amount)]
        return [
            Target(
                Unit(TANK, f"a tank of {grade}", stack, grade),
                hardness + entrenchment.BONUS * (number < dug_in),
            )
            for number, grade in enumerate(grades)
        ]


def force_of(context: Context, battle: Battle, seat: int) -> Force:
    owner, stack = battle.enclave or (None, "")
    is_alone = owner == seat and points.FIGHTS_ALONE.value(context, seat, True)
    return Force(context, seat, battle.space, stack * is_alone)

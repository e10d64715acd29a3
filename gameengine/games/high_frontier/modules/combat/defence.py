"""What a battle asks: the other side's tactics, and single shots from one who wants to aim."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.colonization.politics import colour_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.modules.combat import damage
from gameengine.games.high_frontier.modules.combat.battle import (
    end_volley,
    fight,
    platform_of,
    shots_now,
    the_battle,
)
from gameengine.games.high_frontier.modules.combat.forces import CARD, Unit, force_of
from gameengine.games.high_frontier.modules.combat.points import MISSILE
from gameengine.games.high_frontier.modules.combat.shots import (
    ALL_MISSILES,
    Shot,
    aimed_at,
    best_of,
    is_meant,
)
from gameengine.games.high_frontier.modules.combat.state import Battle, Tactics
from gameengine.games.high_frontier.modules.combat.tactics import COLOUR, TERMS, UNIT, WithTactics
from gameengine.games.high_frontier.modules.combat.wording import line_up
from gameengine.games.high_frontier.modules.freighter.cubes import CUBE
from gameengine.games.high_frontier.stacks import place_name

DEFENCE, SHOT = "defence", "shot"

DEFENCE_TOPIC = Topic(
    DEFENCE,
    "a rival attacks or intercepts you. `of` can name the rival's colour.",
    ("defend", "defend firing missiles afterburning", "hold fire"),
    subjects=COLOUR,
    synonyms=("defense", "attacked", "intercepted"),
)


@order(f"defend {TERMS}", answers=DEFENCE, example="defend firing missiles")
@dataclass(frozen=True)
class Defend(WithTactics):
    """Fights back with rayguns and buggies, which costs you nothing. It takes the same tactics as
    `attack`. Names of things that are not in the battle are passed over."""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        yield cls()
        if force_of(view, the_battle(view), view.me).weapons(MISSILE):
            yield cls(missiles=(ALL_MISSILES,))
        yield cls(afterburn=True, dump=True)
        yield cls(by_hand=True)

    def apply(self, turn: Turn) -> None:
        _answer(turn, self.tactics)


@order("hold [my] fire", answers=(DEFENCE, SHOT), example="hold fire")
@dataclass(frozen=True)
class HoldFire(Order):
    """Fires nothing in this battle. Shot by shot, it passes only the weapons that you were asked
    about."""

    def apply(self, turn: Turn) -> None:
        if not (battle := the_battle(turn)).aiming:
            _answer(turn, Tactics(holds_fire=True))
            return
        turn.public.frames.pop()
        end_volley(turn, battle)
        fight(turn, battle)


@order("fire [{weapon}] [at|on {target}]", answers=SHOT, example="fire Neutral Beam at crew")
@dataclass(frozen=True)
class Fire(Order):
    """Takes one shot in a battle that you fight `shot by shot`. What you leave unnamed is chosen
    for the likeliest harm. A missile is aimed at a stack."""

    weapon: Annotated[str, UNIT] = ""
    target: Annotated[str, UNIT] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        shots = shots_now(view, the_battle(view))
        return dict.fromkeys(cls(_typed(s.weapon.unit), _typed(s.picked[0].unit)) for s in shots)

    def check(self, view: View) -> None:
        self._shot(view)

    def odds(self, view: View) -> str:
        shot = self._shot(view)
        chances = (f"{t.unit.name} {float(shot.chance(t)):.0%}" for t in shot.targets)
        return f"The chance of a hit: {', '.join(dict.fromkeys(chances))}."

    def apply(self, turn: Turn) -> None:
        battle, shot = the_battle(turn), self._shot(turn.view)
        turn.public.frames.pop()
        damage.fire(turn, battle, turn.seat, shot)
        fight(turn, battle)

    def _shot(self, view: View) -> Shot:
        battle = the_battle(view)
        shots = shots_now(view, battle)
        if self.weapon:
            shots = [shot for shot in shots if is_meant(view, self.weapon, shot.weapon.unit)]
        shots = aimed_at(view, self.target, shots) if self.target else shots
        if not shots:
            raise Refusal(f"That shot can do no harm now. {_shots_text(view, battle)}", "T1")
        return best_of(view, battle, view.me, shots)


def _typed(unit: Unit) -> str:
    return unit.face if unit.kind in (CARD, CUBE) else unit.kind


def _answer(turn: Turn, tactics: Tactics) -> None:
    battle = the_battle(turn)
    turn.public.frames.pop()
    turn.private(turn.seat).tactics[battle.space] = tactics
    fight(turn, battle)


def _shots_text(view: View, battle: Battle) -> str:
    shots = shots_now(view, battle)
    weapons = join_with(list(dict.fromkeys(shot.weapon.unit.name for shot in shots)))
    aims = join_with(list(dict.fromkeys(shot.aim for shot in shots)), "or")
    return f"The {platform_of(battle)} step: {weapons} can attack {aims}."


def _ask(view: View, battle: Battle) -> list[Decision]:
    seat, place = battle.waiting, place_name(view, battle.space)
    foe, key = battle.foe_of(seat), f"{battle.space} {battle.defender}"
    if battle.aiming:
        prompt = f"At {place}. {_shots_text(view, battle)} Send `fire at <target>` or `hold fire`."
        return [Decision(seat, SHOT, prompt, key, quick=True)]
    prompt = (
        f"{who(foe)} {'attacks' if foe == battle.attacker else 'intercepts'} you at {place}. "
        f"{line_up(view, battle, seat)} Send `defend`, with any tactics (`help attack`), or "
        "`hold fire`."
    )
    return [Decision(seat, DEFENCE, prompt, key, (colour_of(view, foe),), quick=True)]


def _safely(view: View, battle: Battle) -> Order:
    if not battle.aiming:
        return Defend()
    return HoldFire() if platform_of(battle) == MISSILE else Fire()


FIGHTING = Interrupt(_ask, _safely)

"""The cards whose abilities concern combat (T2, T3, ref Q2)."""

from gameengine.games.high_frontier.cards import face_of, is_operational
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.modules.combat import points
from gameengine.games.high_frontier.modules.support.working import joined_with
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ROCKET, Stack

_BABBAGE, _SECESSIONISTS = "babbage-halbonauts", "new-attica-secessionists"
_JONS_LAW = ("mass-driver", "mpd-t-wave", "neutral-beam")
_BONUSES = {"heavy-water-survivalists": 1, "security-system": 1, "soldier-caste": 2}
_SHIELDS = ("project-orion", "n-6li-microfission")


@points.RAYGUN_DICE.on(points.COMBAT)
def fire_the_exhaust(context: Context, seat: int, dice: int, face: str) -> int:
    card = face_of(context, face)
    is_starship = card.beehive or card.starship_thrust is not None
    return 2 if is_starship or face in _JONS_LAW else dice


@points.ATTACK_BONUS.on(points.COMBAT)
def fight_as_trained(context: Context, seat: int, bonus: int, face: str) -> int:
    return bonus + _BONUSES.get(face, 0)


@points.ARMOUR.on(_BABBAGE)
def harden(context: Context, seat: int, hardness: int, stack: Stack, face: str) -> int:
    return hardness + any(_BABBAGE in part.faces for part in joined_with(context, stack))


@points.MISSILE_PROOF.on(points.COMBAT)
def bomb_what_approaches(context: Context, seat: int, is_proof: bool, stack: Stack) -> bool:
    if stack.kind != ROCKET or context.rules.board[stack.space].site:
        return is_proof
    near = cargo_of(context, seat, stack.space)
    return is_proof or any(f in near and is_operational(context, near[f], f) for f in _SHIELDS)


@points.ALWAYS_AT_WAR.on(_SECESSIONISTS)
def secede(context: Context, seat: int, at_war: bool, stack: Stack) -> bool:
    return at_war or _SECESSIONISTS in stack.faces

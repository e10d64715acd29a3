"""Radiation against the rad-hardness of a stack's cards (K2, ref H6.2)."""

from collections.abc import Sequence

from gameengine.core.decisions import Topic
from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Modifier, Trigger
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier import decommissioning
from gameengine.games.high_frontier.cards import face_of, names_of
from gameengine.games.high_frontier.colonization.flight.pilot import bad_faces, radiation_level
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight import points
from gameengine.games.high_frontier.flight.ahead import next_stretch, stack_in
from gameengine.games.high_frontier.flight.craft import IMMUNE
from gameengine.games.high_frontier.flight.fleet import craft_of, towed_by
from gameengine.games.high_frontier.flight.frames import RADIATION, Moving
from gameengine.games.high_frontier.flight.hazards import crafts_and
from gameengine.games.high_frontier.flight.routes import SIDES
from gameengine.games.high_frontier.state import Stack

__all__ = ["IMMUNE", "IRRADIATED", "RAD_HARDNESS", "hardness_of", "irradiate", "roll_for_belt"]

# Against belts and flares: `(view, seat, hardness, stack, face)`.
RAD_HARDNESS: Modifier[int] = Modifier("rad-hardness")
# A belt has struck a stack's cards: `(turn, seat, stack id, level)`.
IRRADIATED = Trigger("irradiated")
# Whether a card that fails against radiation only sickens: `(view, seat, sickens, face)`.
ONLY_SICKENS: Modifier[bool] = Modifier("only sickens")
# Such a card has failed: `(turn, seat, stack, face)`.
SICKENED = Trigger("sickened")

RADIATION_TOPIC = Topic(
    RADIATION,
    "a move comes to a belt that could cost a card. `of` can name a kind of spacecraft.",
    ("roll", "halt"),
    subjects=Name("spacecraft", crafts_and({})),
    synonyms=("belt", "belts"),
)

_HARDNESS_OF_TANKS = 8
_UNHARMED = (
    "photon-heliogyro", "electric-sail", "photon-kite-sail", "fission-fragment-sail",
)  # fmt: skip


def hardness_of(context: Context, stack: Stack, face: str) -> int:
    card = face_of(context, face)
    printed = IMMUNE if face in _UNHARMED or card.deck == "bernal" else card.rad_hard
    return RAD_HARDNESS.value(context, stack.owner, printed, stack, face)


def hardnesses(context: Context, stack: Stack) -> dict[str, int]:
    """Of each card that moves with the stack."""
    parts = (stack, *towed_by(context, stack))
    return {face: hardness_of(context, part, face) for part in parts for face in part.faces}


def irradiate(turn: Turn, stack: Stack, level: int, among: Sequence[str] = ()) -> list[str]:
    """Decommissions what is softer than the level, of all cards or of some. There is no D2."""
    struck = [face for face in among or stack.faces if hardness_of(turn, stack, face) < level]
    lost = [face for face in struck if not ONLY_SICKENS.value(turn, stack.owner, False, face)]
    if level > _HARDNESS_OF_TANKS:
        stack.tanks = {}
    decommissioning.decommission(turn, stack, lost)
    for face in struck:
        if face not in lost:
            SICKENED.fire(turn, stack.owner, stack, face)
    return lost


def roll_for_belt(
    turn: Turn, stack: Stack, thrust: int, faces: Sequence[str], where: str
) -> list[str]:
    """For these cards, or with none named for all that moves with the stack. Gives the lost."""
    seat, roll = stack.owner, turn.dice.roll("radiation")
    level = radiation_level(roll, sector_of(turn), thrust)
    parts = [stack] if faces else [stack, *towed_by(turn, stack)]
    lost = [f for p in parts for f in faces or p.faces if hardness_of(turn, p, f) < level]
    lost = [face for face in lost if not ONLY_SICKENS.value(turn, seat, False, face)]
    heavy = [face for face in lost if face_of(turn, face).lighter]
    effects = [f"loses {names_of(turn, [f for f in lost if f not in heavy])}"] * (lost != heavy)
    effects += [f"{names_of(turn, [face])} turns light" for face in heavy]
    text = f"{who(seat)} rolls {roll} for {where}, radiation level {max(level, 0)}"
    text += f", and {join_with(effects)}." if lost else "."
    turn.emit("radiation", text, to=EVERYONE, seat=seat, roll=roll, level=level, cards=[*lost])
    points.ROLLED.fire(turn, seat, stack.id)
    for part in parts:
        irradiate(turn, part, level, faces)
        IRRADIATED.fire(turn, seat, part.id, level)
    if lost:
        turn.setback(seat, f"radiation struck {names_of(turn, lost)}")
    return lost


def belt_ahead(context: Context, moving: Moving) -> str:
    belt = next_stretch(context, moving)[-1].space
    if not (worst := _bad_faces(context, moving, belt)):
        return ""
    cards, sector = hardnesses(context, stack_in(context, moving)), sector_of(context)
    by_roll: dict[int, list[str]] = {}
    for face, hardness in sorted(cards.items(), key=lambda card: card[1]):
        if bad := bad_faces(hardness, sector, moving.thrust):
            by_roll.setdefault(bad, []).append(face)
    losses = [f"{_from(bad)} strikes {names_of(context, faces)}" for bad, faces in by_roll.items()]
    return (
        f"the radiation belt at {context.rules.board[belt].name}, which is "
        f"{1 - worst / SIDES:.0%} safe at net thrust {moving.thrust}: "
        f"{'; '.join(losses) or f'{_from(worst)} destroys it'}."
    )


def cross_belt(turn: Turn, moving: Moving) -> bool:
    stack = stack_in(turn, moving)
    if not _bad_faces(turn, moving, stack.space):
        return False
    where = f"the belt at {turn.rules.board[stack.space].name}"
    return bool(roll_for_belt(turn, stack, moving.thrust, (), where))


def _from(bad: int) -> str:
    if bad == SIDES:
        return "any roll"
    return f"a {SIDES + 1 - bad}{' or more' * (bad > 1)}"


def _bad_faces(context: Context, moving: Moving, space: str) -> int:
    if not context.rules.board[space].is_belt:
        return 0
    craft = craft_of(context, stack_in(context, moving))
    if space in craft.spared:
        return 0
    return bad_faces(craft.hardness, sector_of(context), moving.thrust)

"""Age disks, cancer and irradiation."""

from gameengine.core.events import EVERYONE
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.flight.radiation import ONLY_SICKENS, SICKENED
from gameengine.games.high_frontier.components.model import GW_THRUSTER
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.frames import Moving
from gameengine.games.high_frontier.modules.endgame.stars import stars_of
from gameengine.games.high_frontier.points import AFTER_ORDER, YEAR_ENDS
from gameengine.games.high_frontier.stacks import cargo_of, unload
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.variants.goal import declare
from gameengine.games.high_frontier.variants.solitaire.senility import is_senility_year

WERNERS_STAR = "werners-star"
# The purpose of the die.
CANCER = "cancer"
AGE_ON_ARRIVAL = 2
TOO_OLD = 5


def werner(context: Context) -> str:
    return context.public.players[0].faction


def humans(context: Context) -> list[str]:
    """Those in play who age: a robot never does, emancipated or not."""
    return [face for face in cargo_of(context, 0) if has_an_age(context, face)]


def has_an_age(context: Context, face: str) -> bool:
    card = face_of(context, face)
    return face == werner(context) or (card.human and bool(card.loyalty))


def age_of(context: Context, face: str) -> int:
    return context.public.variant.ages.get(face_of(context, face).card, AGE_ON_ARRIVAL)


def is_infant(context: Context, face: str) -> bool:
    return has_an_age(context, face) and not age_of(context, face)


def called(context: Context, face: str) -> str:
    return "Werner" if face == werner(context) else face_of(context, face).name


def _grow_older(turn: Turn, face: str) -> str:
    age = turn.public.variant.ages[face_of(turn, face).card] = age_of(turn, face) + 1
    return f"{called(turn, face)} {age}"


def _risk_cancer(turn: Turn, face: str) -> None:
    age = age_of(turn, face)
    if face == werner(turn) or age <= 1:
        return
    roll = turn.dice.roll(CANCER)
    fate = "dies of cancer, and leaves the game" if roll < age else "is free of cancer"
    text = f"{called(turn, face)} {fate} (rolled {roll}, needed {age} or more)."
    turn.emit(CANCER, text, to=EVERYONE, card=face, roll=roll)
    if roll < age:
        unload(turn, cargo_of(turn, 0)[face], [face])
        turn.public.boxed.append(face_of(turn, face).front)
        turn.setback(0, f"{called(turn, face)} died")


def lose_if_too_old(turn: Turn) -> None:
    if age_of(turn, werner(turn)) >= TOO_OLD:
        declare(turn, [], "Werner has grown too old to reach the stars.")


@YEAR_ENDS.on(WERNERS_STAR)
def pass_the_senility_threshold(turn: Turn, seat: int) -> None:
    if not is_senility_year(turn):
        return
    ages = join_with([_grow_older(turn, face) for face in humans(turn)])
    turn.emit("aged", f"Twelve years have passed. Age disks: {ages}.", to=EVERYONE)
    for face in humans(turn):
        _risk_cancer(turn, face)
    lose_if_too_old(turn)


@ONLY_SICKENS.on(WERNERS_STAR)
def survive_radiation(context: Context, seat: int, sickens: bool, face: str) -> bool:
    return sickens or has_an_age(context, face)


@SICKENED.on(WERNERS_STAR)
def age_by_radiation(turn: Turn, seat: int, stack: Stack, face: str) -> None:
    text = f"Radiation adds an age disk: {_grow_older(turn, face)}."
    turn.emit("aged", text, to=EVERYONE, card=face)
    turn.public.variant.irradiated.append(face)
    turn.setback(seat, f"radiation aged {called(turn, face)}")


@AFTER_ORDER.on(WERNERS_STAR)
def examine_the_irradiated(turn: Turn, seat: int) -> None:
    """It waits for the end of the move, as the dry mass does (D2)."""
    state = turn.public.variant
    while state.irradiated and not any(isinstance(f, Moving) for f in turn.public.frames):
        if (face := state.irradiated.pop(0)) in humans(turn):
            _risk_cancer(turn, face)
    living = {face_of(turn, face).card for face in (werner(turn), *humans(turn))}
    state.ages = {card: age for card, age in state.ages.items() if card in living}
    # A starship's launch returns its passengers to the hand alive.
    if not any(face_of(turn, face).deck == GW_THRUSTER for face in stars_of(turn, 0)):
        state.sons = [card for card in state.sons if card in living]

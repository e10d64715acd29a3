"""Isotope fuel, which has the spectral letter of the player's gigawatt thruster (S2, ref E5.3)."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import GW_THRUSTER, Face
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.points import AFTER_ORDER, CLAIM_DISKS, REFUEL_GRADE, REFUELLED
from gameengine.games.high_frontier.sites import claims_of, disks_of, site_of
from gameengine.games.high_frontier.stacks import cargo_of, fuel_steps, stacks_of
from gameengine.games.high_frontier.state import ISOTOPE, WATER, Stack


def thruster_in_play(context: Context, seat: int) -> Face | None:
    faces = (face_of(context, face) for face in cargo_of(context, seat))
    return next((face for face in faces if face.deck == GW_THRUSTER), None)


def _burns_it(context: Context, stack: Stack) -> bool:
    return stack.grade == ISOTOPE and fuel_steps(context, stack) > 0


def has_isotopes(context: Context, seat: int) -> bool:
    return any(_burns_it(context, s) or s.tanks.get(ISOTOPE) for s in stacks_of(context, seat))


def check_letter(context: Context, seat: int, letter: str, source: str) -> None:
    """A player has isotopes of one letter only. `source` starts a sentence: "Ceres gives"."""
    thruster, held = thruster_in_play(context, seat), context.public.players[seat].isotope
    if thruster and thruster.spectral != letter:
        reason = f"{thruster.name} burns only {thruster.spectral}"
    elif not thruster and held not in ("", letter):
        reason = f"nobody may hold two kinds, and {who(seat)} has {held}"
    else:
        return
    raise Refusal(f"{source} isotopes of type {letter}, but {reason}.", "S2")


@REFUEL_GRADE.on(GW_THRUSTER)
def _choose_the_grade(
    view: View, seat: int, grade: str, stack: Stack, site: str, named: str
) -> str:
    """Unless the order says otherwise, a gigawatt rocket takes what it can burn."""
    thruster, place = thruster_in_play(view, seat), site_of(view, site)
    is_aboard = thruster is not None and thruster.id in stack.faces
    if named != ISOTOPE and (named or not (is_aboard or _burns_it(view, stack))):
        return grade
    try:
        check_letter(view, seat, place.spectral, f"{place.name} gives")
    except Refusal as refusal:
        hint = " `refuel water` would fill it for another thruster." * (not named)
        raise Refusal(refusal.reason + hint, refusal.rule) from None
    is_first = not (thruster or view.public.players[seat].isotope)
    if is_first and len(claims_of(view, seat)) >= disks_of(view, seat):
        reason = (
            "With no gigawatt thruster, a claim disk marks your isotopes, and you have none left."
        )
        raise Refusal(reason, "S2")
    if fuel_steps(view, stack) and stack.grade != ISOTOPE:
        raise Refusal(
            f"The tanks hold {stack.grade}, and isotopes would turn into that. Send "
            f"`jettison fuel` first, or `refuel {stack.grade}`.",
            "E4",
        )
    return ISOTOPE


@CLAIM_DISKS.on(GW_THRUSTER)
def _mark_the_letter(context: Context, seat: int, disks: int) -> int:
    return disks - bool(
        context.public.players[seat].isotope and not thruster_in_play(context, seat)
    )


@REFUELLED.on(GW_THRUSTER)
def _note_the_letter(turn: Turn, seat: int, site: str, grade: str) -> None:
    if grade == ISOTOPE:
        turn.public.players[seat].isotope = site_of(turn, site).spectral


@AFTER_ORDER.on(GW_THRUSTER)
def _keep_to_one_letter(turn: Turn, seat: int) -> None:
    player = turn.public.players[seat]
    if not has_isotopes(turn, seat):
        player.isotope = ""
        return
    thruster = thruster_in_play(turn, seat)
    has_a_disk = len(claims_of(turn, seat)) <= disks_of(turn, seat) or bool(turn.public.frames)
    if player.isotope in ("", thruster.spectral) if thruster else has_a_disk:
        player.isotope = player.isotope or (thruster and thruster.spectral) or ""
        return
    for stack in stacks_of(turn, seat):
        stack.grade = WATER if stack.grade == ISOTOPE else stack.grade
        if tanks := stack.tanks.pop(ISOTOPE, 0):
            stack.tanks[WATER] = stack.tanks.get(WATER, 0) + tanks
    text = f"The type {player.isotope} isotopes of {who(seat)} count as water from now on."
    turn.emit("isotopes-lost", text, to=EVERYONE, seat=seat)
    player.isotope = ""

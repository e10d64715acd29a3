"""The table's votes: to pause, resume, extend or end."""

from datetime import timedelta

from django.utils import timezone

from gameengine.core.seats import who
from pbem.durations import in_words
from pbem.games.models import Seat
from pbem.turns.interventions import extend_clocks, pause_clocks
from pbem.turns.models import Motion, Pause
from pbem.turns.site_lines import Move, MoveForTime, Vote
from pbem.turns.sitting import Sitting

_WORDING = {
    "pause": "stop all clocks for {}",
    "extend": "add {} to the clocks that are running",
    "resume": "end the pause",
    "end": "end the game as it stands",
}


def cast(sitting: Sitting, seat: Seat, ballot: MoveForTime | Move | Vote) -> None:
    motion = sitting.motion
    if not sitting.pending():
        return sitting.tell(seat, "The game is over, so there is nothing to vote on.")
    if not isinstance(ballot, Vote):
        length = timedelta(days=ballot.days if isinstance(ballot, MoveForTime) else 0)
        if motion and (motion.kind, motion.length) != (ballot.kind, length):
            return sitting.tell(seat, f"First the table must decide whether to {_what(motion)}.")
        motion = motion or _open(sitting, seat, ballot.kind, length)
    if motion is None:
        return sitting.tell(seat, "No vote is open. `help vote` shows how to call one.")
    motion.ayes, motion.noes = (
        [s for s in side if s != seat.pk] for side in (motion.ayes, motion.noes)
    )
    (motion.noes if ballot == Vote("no") else motion.ayes).append(seat.pk)
    sitting.tell(seat, f"You have voted on whether to {_what(motion)}.")
    sitting.effects.append(motion.save)
    return count_votes(sitting, is_closed=False)


def count_votes(sitting: Sitting, *, is_closed: bool) -> None:
    """Silence abstains. Ending needs a yes from everyone whose seat is not on offer."""
    motion = sitting.motion
    assert motion is not None
    voters = {s.pk for s in sitting.people if not s.is_offered or s.pk in motion.ayes + motion.noes}
    ayes, noes = len(voters & set(motion.ayes)), len(voters & set(motion.noes))
    silent = 0 if is_closed else len(voters) - ayes - noes
    if motion.kind == "end":
        has_passed = bool(voters) and ayes == len(voters)
        has_failed = bool(noes) or is_closed
    else:
        has_passed, has_failed = ayes > noes + silent, ayes + silent <= noes
    if not (has_passed or has_failed):
        return
    sitting.motion = None
    sitting.effects.append(Motion.objects.filter(game=sitting.game).delete)
    verdict = "has voted to" if has_passed else "has not agreed to"
    sitting.announce(f"The table {verdict} {_what(motion)}.", at_once=has_passed)
    if has_passed and motion.kind == "end":
        sitting.game.ended_early = "The players voted to end it as it stood."
    elif has_passed and motion.kind == "extend":
        extend_clocks(sitting, motion.length)
    elif has_passed:
        pause_clocks(sitting, motion.length, Pause.Reason.VOTE)


def _open(sitting: Sitting, seat: Seat, kind: str, length: timedelta) -> Motion:
    time = sitting.game.quick_time
    motion = Motion(game=sitting.game, kind=kind, length=length, closes_at=timezone.now() + time)
    sitting.motion = motion
    sitting.announce(
        f"**{who(seat.number)} asks the table to {_what(motion)}.** "
        f"Reply `vote yes` or `vote no` within {in_words(time)}.",
        at_once=True,
        besides=seat,
    )
    for other in sitting.people:
        if other != seat:
            sitting.unreported[other.number].subject_prefix = "please vote; "
    return motion


def _what(motion: Motion) -> str:
    return _WORDING[motion.kind].format(in_words(motion.length))

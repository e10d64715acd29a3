"""Puts one submission's lines to the table, and does what the engine leaves to the site."""

import msgspec

from gameengine.core.common import Note, Resign, Say, Tell
from gameengine.core.match import Seen
from gameengine.core.message import Message
from gameengine.core.news import as_seen_by, own_orders
from gameengine.core.orders import Request
from gameengine.core.prose import escape
from gameengine.core.report import write_receipt
from gameengine.core.seats import who
from gameengine.core.table import Receipt
from gameengine.drawing.png import to_png
from pbem.games.models import Seat, Talk
from pbem.mail.outbox import post_text
from pbem.moderation.disputes import raise_dispute
from pbem.turns import loops, votes
from pbem.turns.errands import run_errands
from pbem.turns.interventions import hand_to_bot
from pbem.turns.models import DIRECT_CHANNELS, Submission
from pbem.turns.parking import move_on_from_parked
from pbem.turns.site_lines import (
    CallModerator,
    Confirm,
    Errand,
    Listing,
    Move,
    MoveForTime,
    Vote,
)
from pbem.turns.sitting import Sitting

_RESIGN = "resign"
_NO_ERRANDS = "Lines about your account or other games were skipped: a token cannot send them."
Outcome = Submission.Outcome


def take_submission(sitting: Sitting, submission: Submission) -> None:
    """Sets the submission's outcome and leaves the rest on the sitting."""
    seat = next((s for s in sitting.people if s.pk == submission.seat_id), None)
    if seat is None:
        submission.outcome, submission.detail = Outcome.IGNORED, "its seat has changed hands"
        return
    sitting.at = submission.received_at
    if submission.doubt:
        submission.outcome = Outcome.REFUSED
        _answer(sitting, seat, submission, f"**Nothing was applied.** {escape(submission.doubt)}")
        return

    seen = _seen(sitting, submission)
    is_cut_short = bool(sitting.game.ended_early)
    receipt = sitting.table.receive(seat.number, submission.lines, seen, is_over=is_cut_short)
    message = receipt.message
    submission.outcome = _outcome(receipt)
    submission.detail = "" if message.typed else loops.NO_ORDERS
    errands = [line for line in message.requests if isinstance(line, Errand)]
    if errands and submission.channel == Submission.Channel.API:
        # A token that could add an address would be as good as the account.
        errands = []
        sitting.tell(seat, _NO_ERRANDS, at_once=False)
    if not (receipt.applied and errands and len(errands) == len(message.typed)):
        _answer(sitting, seat, submission, write_receipt(receipt))
    for answer in receipt.answers:
        for picture in answer.pictures:
            sitting.unreported[seat.number].pictures[f"{picture.name}.png"] = to_png(picture.scene)
    if receipt.applied:
        _welcome_back(sitting, seat, message)
        _run_errands_later(sitting, seat, submission, errands)
        for request in message.requests:
            _carry_out(sitting, seat, request, submission)


def _seen(sitting: Sitting, submission: Submission) -> Seen:
    """What was seen before a rollback is of a game that no longer is."""
    seen = msgspec.convert(submission.seen, Seen) if submission.seen else None
    return seen if seen and seen.era == len(sitting.game.earlier_seeds) else Seen(0, ())


def answer_to(sitting: Sitting, submission: Submission) -> str:
    """What this sitting has for the sender. It goes into their next report as well."""
    table = sitting.table
    seat = next((s for s in sitting.people if s.pk == submission.seat_id), None)
    if seat is None:
        return ""
    parts = [
        own_orders(as_seen_by(seat.number, table.entries)),
        *sitting.unreported[seat.number].notices,
        *(notice.text for notice in table.notices if notice.seat == seat.number),
    ]
    return table.names.in_markdown("\n\n".join(filter(None, parts)))


def _outcome(receipt: Receipt) -> Outcome:
    message = receipt.message
    if receipt.refused:
        return Outcome.REFUSED
    requests = [line for line in message.requests if not isinstance(line, Listing | Confirm)]
    acts = message.script or message.plan or message.standing or message.cancels or requests
    return Outcome.APPLIED if receipt.applied and acts else Outcome.ANSWERED


def _may_answer(submission: Submission) -> tuple[bool, str]:
    left = 2 if submission.outcome == Outcome.APPLIED else loops.answers_left(submission)
    return left > 0, loops.LAST_WORD if left == 1 else ""


def _answer(sitting: Sitting, seat: Seat, submission: Submission, text: str) -> None:
    may_answer, last_word = _may_answer(submission)
    if may_answer:
        unreported = sitting.unreported[seat.number]
        is_from_site = submission.channel in DIRECT_CHANNELS
        wants_receipt = bool(sitting.table.entries and seat.account and seat.account.wants_receipts)
        unreported.stays_on_site = is_from_site and not (unreported.is_due or wants_receipt)
        unreported.is_answer = not is_from_site
        unreported.was_refused = submission.outcome == Outcome.REFUSED
        sitting.tell(seat, "\n\n".join(filter(None, [text, last_word])))


def _welcome_back(sitting: Sitting, seat: Seat, message: Message) -> None:
    if message.script or message.plan:
        seat.timeouts_in_a_row, seat.is_offered = 0, False
        sitting.effects.append(lambda: move_on_from_parked(seat))


def _run_errands_later(
    sitting: Sitting, seat: Seat, submission: Submission, errands: list[Errand]
) -> None:
    def run() -> None:
        assert seat.account is not None
        text, _ = run_errands(seat.account, errands, seat.game_id, submission.received_at)
        if _may_answer(submission)[0]:
            post_text(seat.account, "Your request", text, is_answer=True)

    sitting.effects += [run] * bool(errands)


def _carry_out(sitting: Sitting, seat: Seat, request: Request, submission: Submission) -> None:
    match request:
        case Say() | Tell() if seat.is_muted:
            sitting.tell(seat, "A moderator has muted you, so nobody will read that.")
        case CallModerator(text):
            sitting.effects.append(lambda: raise_dispute(seat, text))
            sitting.tell(seat, "Your message has gone to the moderators. The game goes on.")
        case Say(text):
            sitting.talk.append(Talk(game=sitting.game, author=seat, text=text))
            sitting.tell(seat, "The others will read what you said in their next report.")
            if not sitting.pending():
                sitting.announce("", at_once=True, besides=seat)
        case Note(text):
            sitting.talk.append(Talk(game=sitting.game, author=seat, to=seat, text=text))
        case Tell(number, text) if sitting.seats[number].person:
            listener = sitting.seats[number]
            sitting.talk.append(Talk(game=sitting.game, author=seat, to=listener, text=text))
            sitting.tell(listener, "")
            sitting.unreported[number].subject_prefix = f"a message from {seat.name}, "
            sitting.tell(seat, f"Your message has gone to {who(number)}.")
        case Tell(number, _):
            sitting.tell(seat, f"{who(number)} is a bot, and reads no messages.")
        case MoveForTime() | Move() | Vote():
            votes.cast(sitting, seat, request)
        case Resign() | Confirm() if submission.asks == _RESIGN and sitting.pending():
            submission.outcome = Outcome.APPLIED
            _resign(sitting, seat)
        case Resign() if sitting.pending():
            unreported = sitting.unreported[seat.number]
            unreported.asks, unreported.subject_prefix = _RESIGN, "confirm that you resign; "
            sitting.tell(
                seat,
                "**Do you really resign?** Reply `confirm` to this report, and a bot plays your "
                "seat on. You cannot come back. If you do not confirm, nothing changes."
                + " In the league, you will rank last."
                * sitting.game.is_managed,
            )
        case Resign():
            sitting.tell(seat, "The game is over, so there is nothing to resign from.")
        case Confirm():
            sitting.tell(seat, "The report that you answered asked for no confirmation.")


def _resign(sitting: Sitting, seat: Seat) -> None:
    account = seat.person
    if account is None:
        return
    sitting.announce(
        f"{who(seat.number)} has resigned. A bot plays on.", at_once=False, besides=seat
    )
    hand_to_bot(sitting, seat, is_offered=sitting.game.is_managed)
    subject, text = f"{sitting.game}: you have resigned", "A bot plays your seat on. Thank you."
    sitting.effects.append(lambda: post_text(account, subject, text, is_answer=True))

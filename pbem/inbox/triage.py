"""Reads a stored mail, and decides whose it is and whether it counts."""

from django.db import transaction

from pbem.accounts.models import Account, Address
from pbem.accounts.people import verify
from pbem.inbox import front_desk, holding
from pbem.inbox.order_lines import grammar_of, grammar_of_any_mail
from pbem.mail.addresses import Purpose, Tag
from pbem.mail.models import Letter, letter_behind
from pbem.mail.reading import Kind, Reply, read_envelope
from pbem.mail.sending import stop_mail_to
from pbem.turns.models import Submission
from pbem.turns.parking import count_attempt, park_submission, time_limit
from pbem.turns.processor import OUTAGES, process_game_promptly
from pbem.turns.reports import DEADLINE

Outcome = Submission.Outcome
_RECENT_LETTERS = 3


def read_submission(submission_id: int) -> None:
    unread = Submission.objects.filter(pk=submission_id, outcome=Outcome.RECEIVED)
    submission = unread.select_related("game").first()
    if submission is None:
        return
    try:
        count_attempt(submission)
        tag = Tag.read(submission.tag)
        letter = letter_behind(tag)
        with time_limit():
            reply = _read(submission, letter)
        with transaction.atomic():
            if unread.update(outcome=Outcome.IGNORED, attempts=0):
                submission.outcome, submission.attempts = Outcome.IGNORED, 0
                _route(submission, reply, letter, tag.purpose if tag and letter else None)
                submission.save()
    except OUTAGES:
        raise
    except Exception as error:
        park_submission(Submission.objects.get(pk=submission_id), error)
    if submission.game_id:
        process_game_promptly(submission.game_id)


def _read(submission: Submission, letter: Letter | None) -> Reply:
    raw = bytes(submission.raw)
    if submission.doubt:
        kind = Kind.AUTO_REPLY if read_envelope(raw).is_automatic else Kind.AMBIGUOUS
        return Reply(kind, why=submission.doubt)
    recent = Letter.objects.filter(account__addresses__email=submission.sender).order_by("-pk")
    sent = [letter.markdown] if letter else []
    sent += recent.values_list("markdown", flat=True)[:_RECENT_LETTERS]
    grammar = grammar_of(submission.game) if submission.game else grammar_of_any_mail()
    return grammar.read(raw, [text.replace(DEADLINE, "") for text in dict.fromkeys(sent)])


def _route(
    submission: Submission, reply: Reply, letter: Letter | None, purpose: Purpose | None
) -> None:
    """Leaves the outcome as ignored unless the mail calls for something."""
    submission.lines, submission.doubt = list(reply.lines), reply.why
    if letter and purpose is Purpose.UNSUBSCRIBE:
        Account.objects.filter(pk=letter.account_id).update(wants_mail=False)
        submission.outcome = Outcome.APPLIED
    elif reply.kind in (Kind.AUTO_REPLY, Kind.BOUNCE):
        submission.detail = reply.kind
        if letter and purpose is Purpose.BOUNCE and reply.bounce and reply.bounce.permanent:
            stop_mail_to(letter, f"{reply.bounce.status} {reply.bounce.detail}")
    elif letter and purpose is Purpose.REPLY:
        _take_signed(submission, letter)
    else:
        submission.game = submission.seat = None
        holding.take_unsigned(submission)


def _take_signed(submission: Submission, letter: Letter) -> None:
    submission.account, submission.seen, submission.asks = letter.account, letter.seen, letter.asks
    sender = Address.objects.filter(account=letter.account, email=submission.sender).first()
    if sender and sender.email == letter.to and (sender.bounced_at or not sender.is_verified):
        verify(sender)
    is_trusted = sender is not None and sender.is_verified
    if letter.kind == Letter.Kind.NEW_ADDRESS:
        front_desk.take_new_address(submission, letter)
    elif letter.kind == Letter.Kind.CONFIRMATION and holding.take_answer(submission, letter):
        return
    elif not is_trusted:
        holding.hold(submission, "it came from an address that is not one of yours")
    elif letter.seat:
        submission.outcome = Outcome.QUEUED
    else:
        front_desk.serve(submission, is_signed=True)

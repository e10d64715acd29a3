"""Mail that lacks the secret or a verified sender waits until the player confirms it."""

import re
from datetime import timedelta

from django.utils import timezone

from gameengine.core.prose import code, code_block
from pbem.accounts.models import Account, Address
from pbem.accounts.people import address_for, verify
from pbem.games.models import Game, Seat
from pbem.inbox import front_desk
from pbem.inbox.front_desk import Wishes
from pbem.inbox.order_lines import grammar_of_any_mail
from pbem.mail.addresses import Tag
from pbem.mail.models import Letter, letter_named_by
from pbem.mail.outbox import post_template
from pbem.mail.reading import read_envelope
from pbem.problems import Problem
from pbem.turns import loops
from pbem.turns.models import Submission

Outcome = Submission.Outcome
_REPORT_IN_A_SUBJECT = re.compile(r"#(\d{1,9}), report (\d{1,9})")
_NO_SECRET = "it was not sent to a report's reply address"
_ONE_WELCOME_IN = timedelta(days=7)
# Forged senders could otherwise make this site mail strangers without end.
_MOST_WELCOMES_AN_HOUR = 200
_MOST_LINES_SHOWN = 40


def take_unsigned(submission: Submission) -> None:
    sender = Address.objects.filter(email=submission.sender, is_verified=True).first()
    if sender is None:
        if not submission.tag:
            _welcome(submission)
        return
    submission.account = sender.account
    wishes = Wishes.of(submission.lines)
    report = _report_meant(submission, sender.account) if wishes.is_for_a_game else None
    if report and report.seat and not report.seat.person:
        submission.outcome = Outcome.REFUSED
        text = f"**Nothing was applied.** You no longer have a seat in {report.seat.game}."
        front_desk.answer(submission, text)
    elif report and report.seat:
        submission.seat, submission.game, submission.seen = (
            report.seat,
            report.seat.game,
            report.seen,
        )
        hold(submission, _NO_SECRET)
    elif wishes.changes_something:
        hold(submission, "it was not a reply to one of this site's mails")
    else:
        front_desk.serve(submission, is_signed=False)


def hold(submission: Submission, reason: str) -> None:
    assert submission.account is not None
    orders = list(filter(grammar_of_any_mail().is_order, submission.lines))
    if not (orders or submission.doubt):
        submission.detail = "no orders, from an address that does not count"
        return
    submission.outcome = Outcome.REFUSED if submission.doubt else Outcome.HELD
    if submission.doubt:
        front_desk.answer(
            submission, f"A message from {code(submission.sender)} was not applied: {reason}."
        )
    elif loops.answers_left(submission) > 0:
        is_stranger = not submission.account.addresses.filter(email=submission.sender).exists()
        values: dict[str, object] = {
            "reason": reason,
            "sender": code(submission.sender or "nobody"),
            "stranger": submission.sender.replace("`", "") * is_stranger,
            "game": submission.game,
            "orders": code_block([line[:300] for line in submission.lines[:_MOST_LINES_SHOWN]]),
            "more": max(len(submission.lines) - _MOST_LINES_SHOWN, 0),
        }
        subject = f"{submission.game}: confirm your orders" if submission.game else "Please confirm"
        _ask(submission, subject, "held", values)


def take_answer(submission: Submission, letter: Letter) -> bool:
    """False if the mail says neither yes nor no. Only the player has this letter's secret."""
    wishes = Wishes.of(submission.lines)
    if not (wishes.agrees or wishes.declines):
        return False
    held = Submission.objects.select_for_update().get(pk=int(letter.asks))
    if held.outcome != Outcome.HELD:
        submission.outcome = Outcome.ANSWERED
        front_desk.answer(submission, "That message has already been dealt with.")
        return True
    held.outcome = Outcome.RELEASED if wishes.agrees else Outcome.IGNORED
    held.save(update_fields=["outcome"])
    if wishes.declines:
        submission.outcome = Outcome.APPLIED
        return True
    if address := letter.account.addresses.filter(email=letter.to).first():
        verify(address)
    # What else the player wrote with their `confirm`, such as `add address`, goes along.
    extra = [line for line in wishes.message.typed if not Wishes.of([line]).agrees]
    submission.lines = [*held.lines, *extra]
    submission.seat, submission.game = held.seat, held.game
    submission.seen, submission.asks = held.seen, held.asks
    if held.seat:
        submission.outcome = Outcome.QUEUED
    else:
        front_desk.serve(submission, is_signed=True)
    return True


def _welcome(submission: Submission) -> None:
    """An unknown sender gets one confirmation and nothing more, with none of their words in it."""
    now, welcomes = timezone.now(), Letter.objects.filter(kind=Letter.Kind.CONFIRMATION)
    if welcomes.filter(created_at__gt=now - timedelta(hours=1)).count() >= _MOST_WELCOMES_AN_HOUR:
        return
    try:
        account = address_for(submission.sender).account
    except Problem:
        return
    Account.objects.select_for_update().get(pk=account.pk)
    if not welcomes.filter(account=account, created_at__gt=now - _ONE_WELCOME_IN).exists():
        submission.account, submission.outcome = account, Outcome.HELD
        _ask(submission, "Confirm your address", "welcome", {})


def _ask(submission: Submission, subject: str, template: str, values: dict[str, object]) -> None:
    assert submission.account is not None
    kind = Letter.Kind.CONFIRMATION
    asks = str(submission.pk)
    post_template(submission.account, kind, subject, template, values, asks=asks, is_answer=True)


def _report_meant(submission: Submission, account: Account) -> Letter | None:
    """The report that the address or the subject names, or that of the sender's only game."""
    reports = account.letters.filter(kind=Letter.Kind.REPORT).order_by("-pk")
    named = letter_named_by(Tag.read(submission.tag))
    if named and named.account == account and named.seat:
        return named
    if found := _REPORT_IN_A_SUBJECT.search(read_envelope(bytes(submission.raw)).subject):
        return reports.filter(seat__game=int(found[1]), number=int(found[2])).first()
    seats = account.seats.filter(
        is_current=True, holder=Seat.Holder.PERSON, game__status=Game.Status.RUNNING
    )
    return reports.filter(seat=seats[0]).first() if len(seats) == 1 else None

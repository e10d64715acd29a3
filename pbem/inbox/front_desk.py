"""Answers mail that belongs to no game: invitations, new games and settings."""

from dataclasses import dataclass

from gameengine.core.common import Help, Status
from gameengine.core.game import installed_games
from gameengine.core.guidance import describe
from gameengine.core.message import Message
from gameengine.core.options import ALL, NONE, ListOption, Option
from gameengine.core.prose import bullets, code, escape
from gameengine.core.refusals import LineRefused
from pbem.accounts.models import Account
from pbem.accounts.people import add_verified_address
from pbem.games import joining
from pbem.games.terms import CHOSEN_TERMS, TIMES
from pbem.inbox.order_lines import DESK_READER, Agree, Decline, grammar_of_any_game
from pbem.leagues import signups
from pbem.mail.models import Letter
from pbem.mail.outbox import fill_template, post_text
from pbem.problems import Problem
from pbem.turns import loops
from pbem.turns.errands import run_errands
from pbem.turns.models import Submission
from pbem.turns.site_lines import ERRANDS, Errand, Join, JoinLeague, ListGames, Listing

Outcome = Submission.Outcome
_ANSWER_A_REPORT = "To play a turn, reply to that game's latest report. `games` lists your games."


@dataclass
class Wishes:
    """What a mail asks of the front desk."""

    message: Message
    refused: LineRefused | None
    # It holds lines that only a game could read.
    is_for_a_game: bool

    @classmethod
    def of(cls, lines: list[str]) -> "Wishes":
        message = DESK_READER.sort(lines)
        games = grammar_of_any_game()
        is_for_a_game = any(map(games.is_order, message.skipped))
        try:
            DESK_READER.fill(message)
        except LineRefused as refused:
            return cls(message, refused, is_for_a_game or games.is_exact(refused.typed))
        return cls(message, None, is_for_a_game)

    @property
    def agrees(self) -> bool:
        return not self.refused and Agree() in self.message.requests and not self.declines

    @property
    def declines(self) -> bool:
        return not self.refused and Decline() in self.message.requests

    @property
    def changes_something(self) -> bool:
        errands = [line for line in self.message.requests if isinstance(line, Errand)]
        return not self.refused and any(not isinstance(line, Listing) for line in errands)


def serve(submission: Submission, *, is_signed: bool) -> None:
    account, wishes = submission.account, Wishes.of(submission.lines)
    assert account is not None
    message = wishes.message
    invited_to = _invited_to(submission) if is_signed else None
    submission.outcome = Outcome.REFUSED
    if submission.doubt:
        return answer(submission, f"**Nothing was done.** {escape(submission.doubt)}")
    if refused := wishes.refused:
        reason = _ANSWER_A_REPORT if wishes.is_for_a_game else refused.refusal
        return answer(
            submission, f"**Nothing was done**, because of {code(refused.typed)}. {reason}"
        )

    errands = [line for line in message.requests if isinstance(line, Errand)]
    errands += [ListGames()] * (Status() in message.questions)
    errands += [invited_to] if invited_to and wishes.agrees else []
    text, has_changed = run_errands(account, errands, None, submission.received_at)
    parts = [text, _ANSWER_A_REPORT * wishes.is_for_a_game]
    if invited_to and wishes.declines:
        parts.append(_decline(account, invited_to))
        has_changed = True
    if any(isinstance(question, Help) for question in message.questions):
        parts.append(help_text())
    if not any(parts):
        submission.detail = loops.NO_ORDERS
        parts = [
            "Reply `accept` or `decline`, on a line of its own." if invited_to else help_text()
        ]
    submission.outcome = Outcome.APPLIED if has_changed else Outcome.ANSWERED
    return answer(submission, "\n\n".join(filter(None, parts)), is_settled=has_changed)


def take_new_address(submission: Submission, letter: Letter) -> None:
    """Whoever got this letter has not been shown to own the account, so only `confirm` counts."""
    if Wishes.of(submission.lines).agrees:
        submission.outcome = Outcome.APPLIED
        try:
            add_verified_address(letter.account, letter.to)
            text = f"You can now send orders from {code(letter.to)}."
        except Problem as problem:
            submission.outcome, text = Outcome.REFUSED, f"**Not done.** {escape(str(problem))}"
        answer(submission, text, is_settled=True)


def answer(submission: Submission, text: str, *, is_settled: bool = False) -> None:
    """Answers go to a stored address. An open question can still be answered from this one."""
    assert submission.account is not None
    left = 2 if submission.outcome == Outcome.APPLIED else loops.answers_left(submission)
    if left > 0:
        keeps_asking = not is_settled and _invited_to(submission) is not None
        post_text(
            submission.account,
            "Your request",
            f"{text}\n\n{loops.LAST_WORD}" if left == 1 else text,
            is_answer=True,
            asks=submission.asks * keeps_asking,
        )


def help_text() -> str:
    games = [
        {
            "type": game,
            "options": [f"`{o.name}={_values(o)}`: {o.label}" for o in game.options],
            "provenance": [slot.provenance for slot in game.packs],
        }
        for game in installed_games().values()
    ]
    terms = [f"`{option.name}={'|'.join(option.choices)}`" for option in CHOSEN_TERMS]
    values = {
        "lines": bullets([describe(kind) for kind in ERRANDS]),
        "games": games,
        "terms": ", ".join([*terms, *(f"`{name}=2d`" for name in TIMES)]),
    }
    return fill_template("help", values)


def _values(option: Option) -> str:
    if isinstance(option, ListOption):
        return "|".join([ALL, NONE, *option.presets, ",".join(option.choices)])
    return "|".join(option.choices)


def _invited_to(submission: Submission) -> Join | JoinLeague | None:
    match submission.asks.split():
        case ["join", "league", league]:
            return JoinLeague(league)
        case ["join", game]:
            return Join(int(game))
    return None


def _decline(account: Account, invitation: Join | JoinLeague) -> str:
    try:
        if isinstance(invitation, JoinLeague):
            return escape(signups.sit_out(account, signups.find_league(invitation.league)))
        return f"You have declined {joining.decline(account, invitation.game)}."
    except Problem as problem:
        return f"**Not done.** {escape(str(problem))}"

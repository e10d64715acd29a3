"""Carries out the lines that are about an account rather than a turn."""

import re
from datetime import datetime

from django.db import transaction

from gameengine.core.options import OptionError
from gameengine.core.prose import bullets, code, escape
from pbem.accounts import people
from pbem.accounts.models import Account
from pbem.durations import in_words
from pbem.games import joining
from pbem.games.campaigns import go_on
from pbem.games.creating import create_game
from pbem.games.models import Game, Seat
from pbem.leagues import signups
from pbem.mail.models import Letter
from pbem.mail.outbox import check_invitation_limit, post_template
from pbem.problems import Problem
from pbem.turns import site_lines as lines
from pbem.turns.new_game_line import read_wish, without_links
from pbem.turns.timekeeping import local_time
from pbem.turns.vacations import end_vacation, take_vacation, vacation_left

_MOST_GAMES_LISTED = 20
_GUEST = re.compile(r"(\S+)(?:\s+to\s+(?:game\s+)?#?(\d{1,9}))?", re.IGNORECASE)


def run_errands(
    account: Account, errands: list[lines.Errand], game_id: int | None, asked_at: datetime
) -> tuple[str, bool]:
    """The answer as markdown, and whether anything changed. One that fails stops no other."""
    answers, has_changed = [], False
    for errand in errands:
        try:
            with transaction.atomic():
                answers.append(_run(account, errand, game_id, asked_at))
            has_changed |= not isinstance(errand, lines.Listing)
        except (Problem, OptionError) as problem:
            answers.append(f"**Not done.** {escape(str(problem))}")
    return "\n\n".join(answers), has_changed


def _run(account: Account, errand: lines.Errand, game_id: int | None, asked_at: datetime) -> str:
    match errand:
        case lines.ListGames():
            return list_games(account)
        case lines.NewGame(details):
            wish = read_wish(details)
            if wish.after is not None:
                return progress_of(go_on(account, wish.after, wish.handover, wish.options))
            return progress_of(create_game(account, wish.kind, wish.others, wish.options))
        case lines.Join(game):
            return progress_of(joining.join(account, game))
        case lines.Invite(details):
            return _invite(account, details, game_id)
        case lines.CallOff(game):
            return f"{joining.call_off(account, game)} is called off."
        case lines.ListLeagues():
            return signups.list_leagues()
        case lines.JoinLeague(league):
            return signups.join_and_explain(account, signups.find_league(league))
        case lines.LeaveLeague(league):
            return escape(signups.leave(account, signups.find_league(league)))
        case lines.TakeVacation(days):
            ends_at = take_vacation(account, days, asked_at).ends_at
            assert ends_at is not None
            left = in_words(vacation_left(account))
            until = local_time(ends_at, account.zone)
            return f"Your clocks stand still until **{until}**. Vacation left after that: {left}."
        case lines.EndVacation():
            end_vacation(account)
            return f"Your clocks run. Vacation left: {in_words(vacation_left(account))}."
    return _change_settings(account, errand)


def _change_settings(account: Account, errand: lines.Errand) -> str:
    match errand:
        case lines.SetName(name):
            account.name = people.read_name(name)
            account.save(update_fields=["name"])
            return f"You are now {escape(account.name)}."
        case lines.SetTimeZone(zone):
            account.time_zone = people.read_time_zone(zone)
            account.save(update_fields=["time_zone"])
            return f"Your deadlines are now shown in {escape(account.time_zone)} time."
        case lines.AddAddress(email):
            return f"I have written to {code(ask_new_address(account, email))}. Confirm it there."
        case lines.SetAddress(email):
            people.make_main(account, without_links(email))
            return f"Your reports now go to {code(without_links(email))}."
        case lines.RemoveAddress(email):
            people.remove_address(account, without_links(email))
            return f"{code(without_links(email))} is no longer one of your addresses."
        case lines.StopMail() | lines.ResumeMail():
            account.wants_mail = isinstance(errand, lines.ResumeMail)
            account.save(update_fields=["wants_mail"])
            if account.wants_mail:
                return "Your mail is on again. Reply `status` to a game's report for a fresh one."
            return (
                "**All your mail is stopped**, except answers to your own. Your games and their "
                "clocks go on. Reply `resume mail` to start it again."
            )
    raise TypeError(errand)


def ask_new_address(account: Account, typed: str) -> str:
    email = people.read_email(without_links(typed))
    check_invitation_limit(account, 1)
    post_template(
        account,
        Letter.Kind.NEW_ADDRESS,
        "Confirm this address",
        "new_address",
        {"name": escape(account.name)},
        to=email,
        asks="address",
        is_answer=True,
    )
    return email


def _invite(account: Account, details: str, game_id: int | None) -> str:
    found = _GUEST.fullmatch(without_links(details))
    if not found or not (found[2] or game_id):
        raise Problem("Say whom to invite to which game: invite cleo@example.org to 12")
    game = joining.add_player(account, int(found[2] or game_id or 0), found[1])
    if found[1].lower() == "bot":
        return progress_of(game)
    return f"I have invited {code(found[1])} to {game}."


def progress_of(game: Game) -> str:
    if game.status != Game.Status.GATHERING:
        return f"You are in {game}. Your first report is on its way."
    missing = [s for s in game.current_seats() if not (s.person or s.is_bot)]
    names = ", ".join(escape(seat.name) for seat in missing)
    return f"You are in {game}. It begins when every seat is taken. Still to come: {names}."


def list_games(account: Account) -> str:
    seats = account.seats.filter(
        is_current=True,
        holder__in=(Seat.Holder.PERSON, Seat.Holder.INVITED),
        game__status__in=(Game.Status.GATHERING, Game.Status.RUNNING),
    ).select_related("game")
    own = [f"{seat.game}: {standing_of(seat)}" for seat in seats.order_by("-is_to_move", "game")]
    free = [f"{g}: `join {g.pk}`" for g in joining.joinable_games(account)[:_MOST_GAMES_LISTED]]
    parts = ["## Your games", bullets(own) or "None is under way. `help` shows how to start one."]
    return "\n\n".join([*parts, "## Free seats", bullets(free)] if free else parts)


def standing_of(seat: Seat) -> str:
    if seat.holder == Seat.Holder.INVITED:
        return f"you are invited: `join {seat.game_id}`"
    if seat.game.status == Game.Status.GATHERING:
        return "waiting for players"
    clock = getattr(seat, "clock", None)
    if seat.account and clock and clock.due_at:
        return f"**your move**, by {local_time(clock.due_at, seat.account.zone)}"
    return "**your move**" if seat.is_to_move else "waiting for others"

"""Each ruling as a small form. All of them ask for a reason."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Any

from django import forms

from pbem.accounts.models import Account
from pbem.accounts.people import known_account
from pbem.games.models import Game, Seat
from pbem.leagues.models import League
from pbem.moderation import game_rulings, league_rulings
from pbem.moderation.audit import Act
from pbem.moderation.models import Dispute
from pbem.turns.models import Submission


@dataclass(frozen=True)
class Tool:
    name: str
    title: str
    about: str
    # Takes the act, and then the fields by name.
    run: Callable[..., None]
    fields: dict[str, forms.Field] = field(default_factory=dict)
    asks_for: str = "Reason"

    def form(self, data: Any = None) -> forms.Form:
        form = forms.Form(data, prefix=self.name, label_suffix="")
        form.fields = self.fields | {
            "reason": forms.CharField(
                label=self.asks_for, max_length=2000, widget=forms.Textarea({"rows": 2})
            ),
            "key": forms.CharField(
                initial=secrets.token_hex(16), max_length=64, widget=forms.HiddenInput
            ),
        }
        return form

    def use(self, moderator: Account, form: forms.Form) -> None:
        values = dict(form.cleaned_data)
        self.run(Act(moderator, values.pop("reason"), values.pop("key")), **values)


class _Days(forms.IntegerField):
    def clean(self, value: Any) -> timedelta:
        return timedelta(days=super().clean(value))


def game_tools(game: Game) -> list[Tool]:
    def tool(name: str, title: str, about: str, run: Callable[..., None], **fields: Any) -> Tool:
        return Tool(name, title, about, partial(run, game=game), fields)

    def seat(among: Any = None) -> forms.Field:
        seats = (
            game.seats.filter(is_current=True, account__isnull=False) if among is None else among
        )
        # Among several, nobody is chosen by default, so that no ruling hits the wrong one.
        blank = None if seats.count() == 1 else "Choose one"
        return forms.ModelChoiceField(
            seats.select_related("account"), label="Player", empty_label=blank
        )

    def days(least: int = 1) -> forms.Field:
        return _Days(label="Days", min_value=least, max_value=365)

    disputed = Seat.objects.filter(
        game=game, pk__in=Dispute.objects.filter(is_open=True).values("seat")
    )
    is_parked = (
        game.is_parked or game.submissions.filter(outcome=Submission.Outcome.PARKED).exists()
    )
    urgent = [
        Tool(
            "answer",
            "Answer a dispute",
            "Your answer is mailed and logged. What they wrote is not.",
            partial(game_rulings.answer_dispute, game=game),
            {"seat": seat(disputed)},
            "Answer",
        ),
    ] * disputed.exists() + [
        tool(
            "retry",
            "Try again what is parked",
            "For when the fault has been repaired.",
            game_rulings.try_again,
        ),
    ] * is_parked
    in_play = [
        tool(
            "pause",
            "Pause",
            "Stops every clock. 0 days ends a pause.",
            game_rulings.pause,
            length=days(0),
        ),
        tool(
            "extend",
            "Extend",
            "Adds to the clocks that are running.",
            game_rulings.extend,
            length=days(),
        ),
        tool(
            "replace",
            "Replace a player",
            "They leave at once, and a caretaker plays until somebody accepts. With no address, a "
            "league asks its waiting list.",
            game_rulings.replace,
            seat=seat(),
            email=forms.CharField(label="Address of the replacement", required=False),
        ),
        tool(
            "bot",
            "Hand a seat to the bot",
            "For the rest of the game.",
            game_rulings.hand_to_bot,
            seat=seat(),
        ),
        tool(
            "rollback",
            "Roll back",
            "Play goes on from the end of that step, with fresh dice. The replay shows each step.",
            game_rulings.roll_back,
            number=forms.IntegerField(label="Step", min_value=0),
        ),
        tool(
            "penalty",
            "Take time as a penalty",
            "From a player's time bank.",
            game_rulings.take_time,
            seat=seat(),
            length=days(),
        ),
    ]
    return [
        *urgent,
        *(in_play if game.status == Game.Status.RUNNING else ()),
        *_at_any_time(game, seat()),
    ]


def _at_any_time(game: Game, seat: forms.Field) -> list[Tool]:
    seats = game.current_seats()
    places: dict[str, forms.Field] = {
        f"place_{s.number}": forms.IntegerField(
            label=f"Place of {s.name}", initial=s.rank, min_value=1, max_value=len(seats)
        )
        for s in seats
    }

    def rule_result(act: Act, **given: int) -> None:
        game_rulings.rule_result(act, game, [given[name] for name in places])

    title = "Correct the result" if game.status == Game.Status.FINISHED else "End with a result"
    return [
        Tool("result", title, "Places may tie. Standings and ratings follow.", rule_result, places),
        Tool(
            "mute",
            "Mute",
            "Stops a player's talk at this table.",
            partial(game_rulings.mute, game=game),
            {"seat": seat, "is_muted": _switch("Mute", "Let them talk")},
        ),
        Tool(
            "announce",
            "Announce",
            "Goes to everybody at this table.",
            partial(game_rulings.announce, game=game),
            asks_for="Announcement",
        ),
    ]


def player_tools(league: League, account: Account) -> list[Tool]:
    def tool(name: str, title: str, about: str, run: Callable[..., None], **fields: Any) -> Tool:
        return Tool(name, title, about, partial(run, league=league, account=account), fields)

    points = forms.FloatField(min_value=-1000, max_value=1000)
    ban = partial(league_rulings.withdraw, is_banned=True)
    is_banned = league.members.filter(account=account, is_banned=True).exists()
    return [
        tool(
            "withdraw",
            "Withdraw from every table",
            "They rank last in each running game, and in the season.",
            league_rulings.withdraw,
        ),
        tool(
            "penalty",
            "Take points as a penalty",
            "In the latest season. A negative number gives them back.",
            league_rulings.penalise,
            points=points,
        ),
        tool(
            "mute",
            "Mute",
            "At all of their tables in this league.",
            league_rulings.mute,
            is_muted=_switch("Mute", "Let them talk"),
        ),
        tool("unban", "Lift the ban", "They can sign up again.", league_rulings.lift_ban)
        if is_banned
        else tool("ban", "Ban", "Withdraws them, and stops them from signing up.", ban),
    ]


def league_tools(league: League) -> list[Tool]:
    run = partial(league_rulings.announce, league=league)
    return [Tool("announce", "Announce", "Goes to everybody on the list.", run, {}, "Announcement")]


def host_tools() -> list[Tool]:
    def ban(act: Act, email: str, is_banned: bool) -> None:
        league_rulings.ban_from_site(act, known_account(email), is_banned=is_banned)

    def allow(act: Act, email: str, is_allowed: bool) -> None:
        league_rulings.allow_founding(act, known_account(email), is_allowed=is_allowed)

    def fields(name: str, on: str, off: str) -> dict[str, forms.Field]:
        return {"email": forms.CharField(label="Their address"), name: _switch(on, off)}

    return [
        Tool(
            "founder",
            "Who may found leagues",
            "They moderate the leagues that they found.",
            allow,
            fields("is_allowed", "Allow", "Stop allowing"),
        ),
        Tool(
            "ban",
            "Ban from the site",
            "Takes them out of every running game.",
            ban,
            fields("is_banned", "Ban", "Lift the ban"),
        ),
    ]


def _switch(on: str, off: str) -> forms.Field:
    return forms.TypedChoiceField(
        label="Action", choices=[("on", on), ("off", off)], coerce=lambda value: value == "on"
    )

"""The forms of a league's desk."""

import re
from datetime import UTC, date, datetime, time
from typing import Any

from django import forms
from django.forms import BoundField

from gameengine.core.game import Game as GameType
from pbem.games.forms import NewGameForm
from pbem.leagues.models import League
from pbem.leagues.rules import AT_THE_END, FORMATS, TIE_BREAKS, Rules

_TIE_FIELDS = ("first_tie_break", "second_tie_break", "third_tie_break")
_NOT_FOR_LEAGUES = ("friends", "bots", "open_seats", "private")


def _tie_break() -> forms.ChoiceField:
    return forms.ChoiceField(choices=[("", "none"), *TIE_BREAKS.items()], required=False)


class LeagueForm(forms.Form):
    name = forms.CharField(max_length=60)
    about = forms.CharField(max_length=2000, required=False, widget=forms.Textarea({"rows": 3}))
    format = forms.ChoiceField(choices=list(FORMATS.items()), widget=forms.RadioSelect)
    table_size = forms.IntegerField(min_value=1, max_value=9)
    rounds = forms.IntegerField(
        label="Games for each player", min_value=1, max_value=12, help_text="Not in a knockout."
    )
    division_size = forms.IntegerField(min_value=2, max_value=100)
    movers = forms.IntegerField(
        label="Players who move",
        help_text="Up and down between divisions, or on from each knockout table.",
        min_value=0,
        max_value=20,
    )
    most_entrants = forms.IntegerField(
        help_text="Others join the waiting list. 0 is no limit.", min_value=0, max_value=10_000
    )
    points = forms.CharField(
        label="Points by place",
        help_text="One for each seat, as in 3 1 0. Leave it empty to count game scores instead, "
        "as a cooperative or solitaire game needs.",
        required=False,
    )
    first_tie_break, second_tie_break, third_tie_break = _tie_break(), _tie_break(), _tie_break()
    at_the_end = forms.ChoiceField(
        label="A game that is unfinished when the season ends",
        choices=list(AT_THE_END.items()),
        widget=forms.RadioSelect,
    )
    allows_auto = forms.BooleanField(label="Allow auto, the bot's help", required=False)
    same_dice = forms.BooleanField(label="The same dice for every table of one", required=False)

    def __init__(self, game_type: GameType, league: League | None, data: Any = None) -> None:
        rules = league.rules if league else Rules(kind=game_type.id)
        initial = rules.store() | dict(zip(_TIE_FIELDS, rules.tie_breaks, strict=False))
        initial["points"] = " ".join(f"{each:g}" for each in rules.points)
        if league:
            initial |= {"name": league.name, "about": league.about}
        super().__init__(data, initial=initial, label_suffix="")
        self.fields["name"].disabled = league is not None
        self.kind = game_type.id
        self.game = NewGameForm(game_type, data)
        self.game.prefix = "game"
        for name, value in rules.options.items():
            is_list = isinstance(self.game.fields.get(name), forms.MultipleChoiceField)
            self.game.initial[name] = value.split(",") if is_list else value

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.game.is_valid()])

    def clean_points(self) -> list[float]:
        words = re.sub(r"[,;]\s", " ", self.cleaned_data["points"]).split()
        if not all(re.fullmatch(r"\d{1,4}(?:\.\d{1,2})?", word) for word in words):
            raise forms.ValidationError("Write numbers with spaces between, as in 3 1.5 0.")
        return [float(word) for word in words]

    def sections(self) -> list[tuple[str, list[BoundField]]]:
        own = list(self)
        of_the_game = [
            (title, [field for field in fields if field.name not in _NOT_FOR_LEAGUES])
            for title, fields in self.game.sections()
        ]
        sections = [("League", own[:2]), ("Format", own[2:8]), ("Scoring", own[8:]), *of_the_game]
        return [(title, fields) for title, fields in sections if fields]

    def rules(self) -> Rules:
        data = self.cleaned_data
        ties = dict.fromkeys(filter(None, (data[name] for name in _TIE_FIELDS)))
        given = {"kind": self.kind, "options": self.game.options(), "tie_breaks": list(ties)}
        return Rules.load(data | given)


class SeasonForm(forms.Form):
    last_day = forms.DateField(
        label="The season's last day",
        help_text="It ends at 23:59 UTC. Players are told this when they sign up.",
        widget=forms.DateInput({"type": "date"}),
    )

    def ends_at(self) -> datetime:
        day: date = self.cleaned_data["last_day"]
        return datetime.combine(min(day, date(9000, 1, 1)), time(23, 59), UTC)

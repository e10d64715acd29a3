"""The new-game form, made from a game's own options."""

from typing import Any

from django import forms

from gameengine.core.game import Game as GameType
from gameengine.core.options import Option
from pbem.durations import in_words
from pbem.games.creating import BOT, OPEN
from pbem.games.models import Game
from pbem.games.shelf import HostShelf
from pbem.games.terms import CHOSEN_TERMS, TIMES

_TIME_LABELS = {"turn-time": "Time for a turn", "bid-time": "Time for a bid or vote"}
_SEAT_FIELDS = ("friends", "bots", "open_seats")


class NewGameForm(forms.Form):
    friends = forms.CharField(
        label="Friends to invite",
        help_text="Their addresses, one to a line. Each gets one mail.",
        required=False,
        widget=forms.Textarea(attrs={"rows": 3, "autocapitalize": "none"}),
    )
    bots = forms.IntegerField(min_value=0, max_value=9, initial=0, required=False)
    open_seats = forms.IntegerField(
        help_text="Anyone can take these.", min_value=0, max_value=9, initial=0, required=False
    )

    def __init__(self, game_type: GameType, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        shelf = HostShelf(game_type)
        packs = [Option(s.name, s.label, shelf.choices(s.name)) for s in game_type.packs]
        for option in (*game_type.options, *packs, *CHOSEN_TERMS):
            self.fields[option.name] = forms.ChoiceField(
                label=option.label,
                choices=list(option.choices.items()),
                initial=option.default,
                required=False,
                widget=forms.RadioSelect,
            )
        for name, (field, _) in TIMES.items():
            self.fields[name] = forms.CharField(
                label=_TIME_LABELS.get(name, "Time bank, for the whole game"),
                initial=in_words(getattr(Game(), field)),
                required=False,
            )

    def others(self) -> list[str]:
        data = self.cleaned_data
        friends: list[str] = data["friends"].replace(",", " ").replace(";", " ").split()
        return [*friends, *[BOT] * (data["bots"] or 0), *[OPEN] * (data["open_seats"] or 0)]

    def options(self) -> dict[str, str]:
        return {k: v for k, v in self.cleaned_data.items() if v and k not in _SEAT_FIELDS}

"""The new-game form, made from a game's own options."""

import json
import re
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils.html import format_html

from gameengine.core.game import Game as GameType
from gameengine.core.options import ListOption, Option
from gameengine.core.words import join_with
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
    bots = forms.IntegerField(
        help_text="The site plays these.", min_value=0, max_value=9, initial=0, required=False
    )
    open_seats = forms.IntegerField(
        help_text="Anyone can take these.",
        min_value=0,
        max_value=9,
        initial=0,
        required=False,
    )

    def __init__(self, game_type: GameType, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        shelf = HostShelf(game_type)
        packs = [Option(s.name, s.label, shelf.choices(s.name)) for s in game_type.packs]
        labels = {option.name: option.label for option in game_type.options}
        for option in (*game_type.options, *packs, *CHOSEN_TERMS):
            self.fields[option.name] = _field_for(option, labels)
        for option in (*game_type.options, *CHOSEN_TERMS):
            _fold(self.fields[option.name], option)
        for name, (field, _) in TIMES.items():
            self.fields[name] = forms.CharField(
                label=_TIME_LABELS.get(name, "Time bank, for the whole game"),
                initial=in_words(getattr(Game(), field)),
                required=False,
            )
        self._sections = {
            "Players": list(_SEAT_FIELDS),
            "Rules": list(labels),
            "Time and privacy": [*TIMES, *(option.name for option in CHOSEN_TERMS)],
            "Components, and where they differ from the printed ones": [p.name for p in packs],
        }

    def sections(self) -> list[tuple[str, list[BoundField]]]:
        return [
            (title, [self[n] for n in names]) for title, names in self._sections.items() if names
        ]

    def others(self) -> list[str]:
        data = self.cleaned_data
        friends = _addresses_in(data["friends"])
        return [*friends, *[BOT] * (data["bots"] or 0), *[OPEN] * (data["open_seats"] or 0)]

    def options(self) -> dict[str, str]:
        """Those that were changed. A short turn then shortens the time for a bid by itself."""
        return {
            name: ",".join(value) if isinstance(value, list) else value
            for name, value in self.cleaned_data.items()
            if value and value != self.fields[name].initial and name not in _SEAT_FIELDS
        }


def _addresses_in(typed: str) -> list[str]:
    """Address books give `"Smith, Ben" <ben@example.org>`, and the name is passed over."""
    found: list[str] = []
    for part in re.split(r"[,;\n]", re.sub(r'"[^"@]*"', " ", typed)):
        words = part.replace("<", " ").replace(">", " ").split()
        addresses = [word for word in words if "@" in word]
        found += addresses if addresses and "<" in part else words
    return found


def _fold(field: Any, option: Option) -> None:
    """`games/field.html` shows it as one row with its value, which `options.js` keeps true."""
    field.fold = {
        "option": option.name,
        "default": option.default,
        "brings": json.dumps({value: dict(others) for value, others in option.brings.items()}),
    }


def _field_for(option: Option, labels: dict[str, str]) -> forms.Field:
    choices = [
        (value, format_html("<span><strong>{}</strong> {}</span>", value, line))
        for value, line in option.choices.items()
    ]
    needs = [f"“{labels.get(name, name)}” set to {value}" for name, value in option.needs.items()]
    notes = [f"Needs {join_with(needs)}."] if needs else []
    shared: dict[str, Any] = {"label": option.label, "choices": choices, "required": False}
    if isinstance(option, ListOption):
        notes += [
            f"For “{name}”, tick {join_with(list(some))}." for name, some in option.presets.items()
        ]
        widget = forms.CheckboxSelectMultiple
        return forms.MultipleChoiceField(widget=widget, help_text=" ".join(notes), **shared)
    return forms.ChoiceField(
        widget=forms.RadioSelect, initial=option.default, help_text=" ".join(notes), **shared
    )

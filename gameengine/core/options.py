"""What can be chosen when a game is created. Values are text, as typed in `--option K=V`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gameengine.core.words import join_with

ALL, NONE = "all", "none"
_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


class OptionError(ValueError):
    """Options that cannot be played, with the reason."""


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    # Each value with a line that says what it does. The first is the default.
    choices: Mapping[str, str]
    # The values that other options must have for this one to leave its default.
    needs: Mapping[str, str] = field(default_factory=dict)
    # For each value, what it gives to other options that were left at their defaults.
    brings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    def read(self, typed: str) -> str:
        value = typed.strip().lower()
        value = value if value in self.choices else _SYNONYMS.get(value, value)
        if value not in self.choices:
            allowed = join_with(list(self.choices), "or")
            raise OptionError(f"The option {self.name} is {allowed}, not {typed!r}.")
        return value

    def describe(self, value: str) -> str:
        return self.choices[value]


@dataclass(frozen=True)
class ListOption(Option):
    """Any number of its choices, with commas between. A preset stands for several, and `-name`
    takes away: `all,-endgame`. The value is the chosen ones in their own order, or `none`."""

    presets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def default(self) -> str:
        return NONE

    def read(self, typed: str) -> str:
        known = {ALL: tuple(self.choices), NONE: (), **self.presets}
        known |= {choice: (choice,) for choice in self.choices}
        chosen: set[str] = set()
        for word in typed.lower().replace(",", " ").split():
            name = word.removeprefix("-").replace("_", "-")
            if name not in known:
                allowed = join_with(list(known), "or")
                raise OptionError(f"The option {self.name} takes {allowed}, not {name!r}.")
            if word.startswith("-") and not chosen:
                raise OptionError(f"Say what to take {name} from: {self.name}={ALL},{word}.")
            chosen = chosen - set(known[name]) if word[0] == "-" else chosen | set(known[name])
        return ",".join(choice for choice in self.choices if choice in chosen) or NONE

    def chosen(self, value: str) -> list[str]:
        return [] if value == NONE else value.split(",")

    def describe(self, value: str) -> str:
        return f"{join_with(self.chosen(value)) or NONE}."


def switch(name: str, label: str, off: str, on: str) -> Option:
    return Option(name, label, {"off": off, "on": on})


def read_options(known: Sequence[Option], given: Mapping[str, str]) -> dict[str, str]:
    """Every option with its value, defaults filled in."""
    by_name = {option.name: option for option in known}
    values = {option.name: option.default for option in known}
    for typed, value in given.items():
        name = typed.strip().lower().replace("_", "-")
        if name not in by_name:
            raise OptionError(
                f"There is no option {typed!r}. The options are {join_with(list(by_name))}."
            )
        values[name] = by_name[name].read(value)
    for option in known:
        for name, brought in option.brings.get(values[option.name], {}).items():
            if values[name] == by_name[name].default:
                values[name] = by_name[name].read(brought)
    for option in known:
        for name, needed in option.needs.items():
            if values[option.name] != option.default and values[name] != needed:
                raise OptionError(f"The option {option.name} needs {name}={needed}.")
    return values


def read_pairs(pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise OptionError(f"Write the option {pair!r} as name=value.")
    return dict(pair.split("=", 1) for pair in pairs)

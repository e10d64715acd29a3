"""What can be chosen when a game is created. Values are text, as typed in `--option K=V`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gameengine.core.words import join_with

_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


class OptionError(ValueError):
    """Options that cannot be played, with the reason."""


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    # Each value with a line that says what it does. The first is the default.
    choices: Mapping[str, str]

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
    return values


def read_pairs(pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise OptionError(f"Write the option {pair!r} as name=value.")
    return dict(pair.split("=", 1) for pair in pairs)

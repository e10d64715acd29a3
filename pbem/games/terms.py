"""The options that every game has: who may watch, and how much time there is."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from gameengine.core.options import ListOption, Option, switch
from pbem.durations import in_words, read_duration
from pbem.games.models import Game
from pbem.problems import Problem

PRIVATE = switch("private", "Private game", "Anyone can watch.", "Only its players can see it.")
QUIET_WEEKENDS = switch(
    "quiet-weekends",
    "Quiet weekends",
    "Clocks run every day.",
    "Clocks stop on each player's Saturday and Sunday.",
)
ON_TIMEOUT = Option("on-timeout", "When time runs out", dict(Game.OnTimeout.choices))
CHOSEN_TERMS = (PRIVATE, QUIET_WEEKENDS, ON_TIMEOUT)
# Each option's field, and the least that it may be.
TIMES = {
    "turn-time": ("turn_time", timedelta(hours=1)),
    "bid-time": ("quick_time", timedelta(hours=1)),
    "time-bank": ("time_bank", timedelta()),
}
TERM_FIELDS = {
    PRIVATE.name: "is_private",
    QUIET_WEEKENDS.name: "quiet_weekends",
    ON_TIMEOUT.name: "on_timeout",
    **{name: field for name, (field, _) in TIMES.items()},
}
_LONGEST = timedelta(days=90)


def take_terms(game: Game, options: Mapping[str, str]) -> dict[str, str]:
    """Sets the game's terms from these options, and returns the other options."""
    rest = {name.strip().lower().replace("_", "-"): value for name, value in options.items()}
    has_quick_time = "bid-time" in rest
    game.is_private = PRIVATE.read(rest.pop(PRIVATE.name, "off")) == "on"
    game.quiet_weekends = QUIET_WEEKENDS.read(rest.pop(QUIET_WEEKENDS.name, "off")) == "on"
    game.on_timeout = ON_TIMEOUT.read(rest.pop(ON_TIMEOUT.name, ON_TIMEOUT.default))
    for name, (field, least) in TIMES.items():
        if name in rest:
            length = read_duration(rest.pop(name))
            if not least <= length <= _LONGEST:
                raise Problem(f"{name} is from {in_words(least)} to {in_words(_LONGEST)}.")
            setattr(game, field, length)
    if game.quick_time > game.turn_time:
        if has_quick_time:
            raise Problem("bid-time cannot be longer than turn-time.")
        game.quick_time = game.turn_time
    return rest


def brought_along(options: Sequence[Option], values: Mapping[str, str]) -> set[str]:
    """The options whose values follow from another's, as a variant's modules do."""
    by_name = {option.name: option for option in options}
    return {
        name
        for option in options
        for name, brought in option.brings.get(values.get(option.name, ""), {}).items()
        if values.get(name) == by_name[name].read(brought)
    }


def describe_terms(game: Game) -> list[str]:
    """Plain sentences on what a player is agreeing to."""
    brought = brought_along(game.type.options, game.options)
    chosen = [
        f"{option.label}: {_describe(option, value, is_brought=option.name in brought)}"
        for option in game.type.options
        if (value := game.options.get(option.name, option.default)) != option.default
    ]
    bank = f", and a time bank of {in_words(game.time_bank)}" if game.time_bank else ""
    return [
        *chosen,
        f"Time: {in_words(game.turn_time)} a turn, {in_words(game.quick_time)} for a bid or "
        f"vote{bank}.",
        *([QUIET_WEEKENDS.choices["on"]] if game.quiet_weekends else []),
        f"{ON_TIMEOUT.label}: {ON_TIMEOUT.choices[game.on_timeout].lower()}.",
        PRIVATE.choices["on" if game.is_private else "off"],
    ]


def _describe(option: Option, value: str, *, is_brought: bool) -> str:
    if isinstance(option, ListOption) or value == "on":
        return option.describe(value)
    return f"{value}." if is_brought else f"{value}. {option.describe(value)}"

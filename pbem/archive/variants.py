"""A game's options as searchable text: those that are not at their default, as `name=value`."""

from django.db.models import Q

from gameengine.core.game import Game as GameType
from gameengine.core.game import installed_games
from gameengine.core.options import ListOption, Option
from pbem.games.models import Game
from pbem.games.terms import brought_along


def variant_of(game: Game) -> str:
    """Each word has a space on both sides, so that a search for it finds whole words only."""
    words = [
        f"{option.name}={part}"
        for option in game.type.options
        if (value := game.options.get(option.name, option.default)) != option.default
        for part in (option.chosen(value) if isinstance(option, ListOption) else [value])
    ]
    return f" {' '.join(words)} " if words else ""


def in_words(kind: str, variant: str) -> str:
    """Names each option once, and leaves out what only follows from another."""
    values: dict[str, str] = {}
    for word in variant.split():
        name, _, value = word.partition("=")
        values[name] = f"{values[name]},{value}" if name in values else value
    game_type = installed_games().get(kind)
    brought = brought_along(game_type.options, values) if game_type else set()
    return "; ".join(
        name if value == "on" else f"{name}: {value.replace(',', ', ')}"
        for name, value in values.items()
        if name not in brought
    )


def values_of(option: Option) -> list[str]:
    return list(dict.fromkeys([option.default, *option.choices]))


def played_with(game_type: GameType, pair: str) -> Q | None:
    """Finds the listings with this `name=value`. None if the game has no such choice."""
    name, _, value = pair.partition("=")
    option = next((option for option in game_type.options if option.name == name), None)
    if option is None or value not in values_of(option):
        return None
    if value == option.default:
        return ~Q(variant__contains=f" {name}=")
    return Q(variant__contains=f" {pair} ")

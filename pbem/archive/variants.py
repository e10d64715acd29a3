"""A game's options as searchable text: those that are not at their default, as `name=value`."""

from django.db.models import Q

from gameengine.core.game import Game as GameType
from gameengine.core.options import ListOption, Option
from pbem.games.models import Game


def variant_of(game: Game) -> str:
    """Each word has a space on both sides, so that a search for it finds whole words only."""
    words = [
        f"{option.name}={part}"
        for option in game.type.options
        if (value := game.options.get(option.name, option.default)) != option.default
        for part in (option.chosen(value) if isinstance(option, ListOption) else [value])
    ]
    return f" {' '.join(words)} " if words else ""


def in_words(variant: str) -> str:
    return ", ".join(word.removesuffix("=on").replace("=", ": ") for word in variant.split())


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

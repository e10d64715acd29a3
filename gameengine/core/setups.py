"""A few set-ups of a game that between them have every value of every option."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from gameengine.core.game import Game
from gameengine.core.options import ALL, ListOption, OptionError
from gameengine.core.ruleset import AnyRuleset

Options = dict[str, str]


def covering_setups(game: Game) -> list[tuple[int, Options]]:
    """Each with its number of players. A value joins the first set-up that can take it."""
    setups: list[Options] = []
    for change in _changes(game):
        fitting = (s for s in setups if _agree(s, change) and _is_playable(game, s | change))
        if (setup := next(fitting, None)) is None:
            setups.append(change)
        else:
            setup |= change
    return [(game.fewest_players(setup, least=3), setup) for setup in setups]


@cache
def rulesets_with_every_order(game: Game) -> list[AnyRuleset]:
    """The default one first, and then each that has a kind of order which none before it has."""
    rulesets = [game.ruleset(game.players[-1])]
    known = set(rulesets[0].book.kinds)
    for players, options in covering_setups(game):
        rules = game.ruleset(players, options)
        if not known.issuperset(rules.book.kinds):
            rulesets.append(rules)
            known.update(rules.book.kinds)
    return rulesets


def _changes(game: Game) -> Iterator[Options]:
    for option in game.options:
        values = list(option.choices)[1:]
        if isinstance(option, ListOption):
            is_whole = _is_playable(game, {option.name: ALL, **option.needs})
            values = [ALL] if is_whole else list(option.choices)
        yield from ({option.name: value, **option.needs} for value in values)


def _agree(setup: Options, change: Options) -> bool:
    return all(setup.get(name, value) == value for name, value in change.items())


def _is_playable(game: Game, options: Options) -> bool:
    with suppress(OptionError):
        return bool(game.fewest_players(options, least=3))
    return False

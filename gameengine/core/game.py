"""A game as the site knows it, and how games are found."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import entry_points
from typing import Protocol

from gameengine.core.handover import HANDOVER
from gameengine.core.options import Option, OptionError, read_options
from gameengine.core.packs import Pack, Packs, PackSlot
from gameengine.core.reference import ReferencePage, pages_from_tables
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.words import join_with

ENTRY_POINT_GROUP = "pbem.games"


class Shelf(Protocol):
    """The packs that a host has loaded for one game."""

    def get(self, slot: str, name: str) -> Pack:
        """Raises `OptionError` if there is none of that name."""

    def put(self, slot: str, name: str, pack: Pack, about: str) -> None: ...


@dataclass(frozen=True)
class GameCommand:
    """A subcommand of `pbem` that a game brings along."""

    name: str
    help: str
    add_arguments: Callable[[argparse.ArgumentParser], None]
    # Returns what to print. Raises `ValueError` or `OSError` with the reason.
    run: Callable[[argparse.Namespace, Shelf], str]


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    # One or two sentences for the new-game page.
    about: str
    players: range
    # Goes up whenever a change makes an old order give another result.
    rules_version: int
    # Raises `OptionError` for a combination that cannot be played.
    build: Callable[[Mapping[str, str], Packs, int], AnyRuleset]
    options: tuple[Option, ...] = ()
    # Options that only steer the bot. `pbem simulate` takes them, and players never see them.
    bot_options: tuple[Option, ...] = ()
    packs: tuple[PackSlot, ...] = ()
    commands: tuple[GameCommand, ...] = ()
    # The site's pages of cards, sites and the like. By default, one for each table of each pack.
    reference: Callable[[Packs], list[ReferencePage]] = pages_from_tables

    def ruleset(
        self, players: int, options: Mapping[str, str] | None = None, packs: Packs | None = None
    ) -> AnyRuleset:
        """Options and packs that are not given take their defaults."""
        if players not in self.players:
            raise OptionError(
                f"{self.title} is for {self.players[0]} to {self.players[-1]} players, "
                f"not {players}."
            )
        values = read_options(self.options + self.bot_options, options or {})
        given = packs or {}
        chosen = {
            slot.name: slot.current(given[slot.name]) if slot.name in given else slot.standard()
            for slot in self.packs
        }
        if HANDOVER in given:
            chosen[HANDOVER] = given[HANDOVER]
        return self.build(values, chosen, players)

    def fewest_players(
        self, options: Mapping[str, str] | None = None, packs: Packs | None = None, least: int = 1
    ) -> int:
        """The smallest table for these options. It is below `least` only if none larger works."""
        errors = []
        for players in sorted(self.players, key=lambda size: (size < least, abs(size - least))):
            try:
                self.ruleset(players, options, packs)
            except OptionError as error:
                errors.append(error)
            else:
                return players
        raise errors[0]


@cache
def installed_games() -> dict[str, Game]:
    games: list[Game] = [point.load() for point in entry_points(group=ENTRY_POINT_GROUP)]
    return {game.id: game for game in sorted(games, key=lambda game: game.id)}


@lru_cache(maxsize=64)
def _game_registered_as(name: str) -> Game | None:
    """Loads that game alone, so that a process holds in memory only those that it plays."""
    games: list[Game] = [point.load() for point in entry_points(group=ENTRY_POINT_GROUP, name=name)]
    return next((game for game in games if game.id == name), None)


def find_game(game_id: str) -> Game:
    if game := _game_registered_as(game_id):
        return game
    games = installed_games()
    if game_id not in games:
        raise OptionError(f"There is no game {game_id!r}. Try {join_with(list(games), 'or')}.")
    return games[game_id]

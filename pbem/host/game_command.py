"""Runs a command that an installed game has brought."""

import argparse
from typing import Any

from django.core.management import CommandParser

from gameengine.core.game import Game, GameCommand
from pbem.games.shelf import HostShelf
from pbem.host.command import HostCommand


class Command(HostCommand):
    needs_database = False

    def __init__(self, game: Game, command: GameCommand) -> None:
        super().__init__()
        self._game, self._command, self.help = game, command, command.help

    def add_arguments(self, parser: CommandParser) -> None:
        self._command.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> str:
        return self._command.run(argparse.Namespace(**options), HostShelf(self._game, migrate=True))

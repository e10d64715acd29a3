"""The `pbem` command: Django's `manage.py`, with the commands that installed games bring."""

import gc
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility, get_commands

from gameengine.core.game import Game, GameCommand, installed_games


def game_commands() -> dict[str, tuple[Game, GameCommand]]:
    games = installed_games().values()
    return {command.name: (game, command) for game in games for command in game.commands}


class Utility(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        if self.settings_exception:
            raise self.settings_exception
        if subcommand not in get_commands() and subcommand in game_commands():
            from pbem.host.game_command import Command  # It needs Django to be set up.

            return Command(*game_commands()[subcommand])
        return super().fetch_command(subcommand)

    def main_help_text(self, commands_only: bool = False) -> str:
        """A host's commands, each with its first sentence. Django's many others still work."""
        brought = {name: command.help for name, (_, command) in game_commands().items()}
        if commands_only or self.settings_exception:
            return "\n".join([super().main_help_text(commands_only), *brought])
        own = [name for name, app in get_commands().items() if app.startswith("pbem.")]
        helps = {name: self.fetch_command(name).help for name in own} | brought
        helps["migrate"] = "Brings the database up to date."
        lines = [
            f"  {name:<12} {text.partition('. ')[0].rstrip('.')}."
            for name, text in sorted(helps.items())
        ]
        closing = "`pbem help COMMAND` says more, and `pbem help --commands` adds Django's own."
        return "\n".join(["`pbem run` starts the site. The commands:", "", *lines, "", closing])


def main() -> None:
    # Rules and bots make many small objects and few cycles, so frequent collections only cost.
    gc.set_threshold(20_000)
    os.environ["DJANGO_SETTINGS_MODULE"] = "pbem.settings"
    try:
        Utility(["pbem", *sys.argv[1:]]).execute()
    except ImproperlyConfigured as error:
        sys.exit(f"pbem: {error}")

from typing import Any

from gameengine.core.words import count
from pbem.host.command import HostCommand
from pbem.turns.parking import unpark


class Command(HostCommand):
    help = "Tries again the messages and games that were set aside after a fault."

    def handle(self, *args: Any, **options: Any) -> None:
        submissions, games = unpark()
        self.stdout.write(
            f"Trying {count(submissions, 'message')} and {count(games, 'game')} again."
        )

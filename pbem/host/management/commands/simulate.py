import json
import time
from typing import Any

from django.core.management import CommandError, CommandParser

from gameengine.core.bots import random_bot
from gameengine.core.game import find_game
from gameengine.core.options import read_pairs
from gameengine.core.simulate import simulate
from pbem.games.shelf import HostShelf
from pbem.host.command import HostCommand


class Command(HostCommand):
    help = "Lets bots play, with no database, and prints one line of JSON for each game."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game")
        parser.add_argument("--players", type=int)
        parser.add_argument("--games", type=int, default=1)
        parser.add_argument("--seed", default="1")
        parser.add_argument(
            "--bot",
            action="append",
            choices=["real", "random"],
            help="once for all seats, or once for each",
        )
        parser.add_argument("--option", action="append", default=[], metavar="K=V")
        parser.add_argument("--max-rounds", type=int, default=1000)

    def handle(self, *args: Any, **options: Any) -> None:
        game = find_game(options["game"])
        own, packs = HostShelf(game, migrate=True).take_packs(read_pairs(options["option"]))
        players = options["players"]
        if players is None:
            players = game.fewest_players(own, packs, least=2)
        rules = game.ruleset(players, own, packs)
        kinds = options["bot"] or ["real"]
        if len(kinds) not in (1, players):
            raise CommandError(f"Give --bot once, or {players} times.")
        if min(options["games"], options["max_rounds"]) < 1:
            raise CommandError("--games and --max-rounds are at least 1.")
        bots = [random_bot if kind == "random" else rules.bot for kind in kinds]
        for number in range(options["games"]):
            seed, start = f"{options['seed']}/{number}", time.perf_counter()
            played = simulate(rules, bots * (players // len(bots)), seed, options["max_rounds"])
            seconds = round(time.perf_counter() - start, 3)
            self.stdout.write(json.dumps(vars(played) | {"seconds": seconds}))
            self.stdout.flush()

"""High Frontier's two pictures, from the view to both PNGs, in CPU time."""

import random
import statistics
import time
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.figures import Figure
from gameengine.core.dice import Dice
from gameengine.core.game import find_game
from gameengine.core.match import Match
from gameengine.core.seats import Names
from gameengine.drawing.png import to_png
from gameengine.games.high_frontier.board.routes import fewest_burns
from gameengine.games.high_frontier.flight.frames import Leg, Trip
from gameengine.games.high_frontier.maps.sheet import sheet_of
from gameengine.games.high_frontier.state import Claim, Stack

PLAYERS, CLAIMS_EACH, YEARS, GAMES = 3, 6, 12, 8
NAMES = Names.of(["Ada", "Ben", "Cleo"])
RULES = {"basic": {}, "all modules": {"game": "colonization", "modules": "all"}}
_NEAR_SITES, _SPACES_A_YEAR = 60, 6


class Run(NamedTuple):
    milliseconds: float
    # Of the larger picture, in bytes.
    size: int
    is_new_ground: bool


class MidGame:
    """Each player has claims, factories and an outpost, and a rocket that never stops flying."""

    def __init__(self, options: dict[str, str], seed: int) -> None:
        rules = find_game("high-frontier").ruleset(PLAYERS, options)
        self.match, _ = Match.begin(rules, PLAYERS, Dice(str(seed)))
        self.board, self.rng = rules.board, random.Random(seed)  # type: ignore[attr-defined]
        routes = fewest_burns(self.board, "leo")
        sites = sorted((site.id for site in self.board.sites), key=lambda s: routes[s].burns)
        self.sites, public = sites[:_NEAR_SITES], self.match.state.public
        for number, site in enumerate(self.rng.sample(self.sites, PLAYERS * CLAIMS_EACH)):
            seat = number % PLAYERS
            public.claims[site] = Claim(seat, factory=number < 2 * PLAYERS)
            public.players[seat].stacks["outpost-1"] = Stack("outpost-1", seat, site)
            public.players[seat].stacks["rocket"] = Stack("rocket", seat, "leo")

    def fly(self, seat: int) -> None:
        player = self.match.state.public.players[seat]
        rocket, log = player.stacks["rocket"], player.log
        if not (log.trips and log.trips["rocket"].legs):
            goal = self.rng.choice([site for site in self.sites if site != rocket.space])
            path = fewest_burns(self.board, rocket.space)[goal].path
            starts = range(0, len(path) - 1, _SPACES_A_YEAR)
            log.trips["rocket"] = Trip([Leg(path[n : n + _SPACES_A_YEAR + 1]) for n in starts])
        log.last_routes["rocket"] = log.trips["rocket"].legs.pop(0).path
        rocket.space = log.last_routes["rocket"][-1]

    def draw(self, seat: int) -> Run:
        view, known = self.match.view(seat), sheet_of.cache_info().misses
        started = time.process_time()
        pngs = [to_png(picture.scene) for picture in self.match.rules.pictures(view, NAMES)]
        spent = (time.process_time() - started) * 1000
        return Run(spent, max(map(len, pngs)), sheet_of.cache_info().misses > known)


def measure() -> Iterator[Figure]:
    for factor, (name, options) in enumerate(RULES.items(), 1):
        games = [MidGame(options, seed) for seed in range(factor * GAMES, (factor + 1) * GAMES + 1)]
        games[0].draw(0)
        unseen = [game.draw(0) for game in games[1:]]
        game, flights = games[0], []
        for seat in [*range(PLAYERS)] * YEARS:
            game.match.state.progress.round += seat == 0
            game.fly(seat)
            flights.append((game.draw(seat), game.draw((seat - 1) % PLAYERS)))
        moved = [own for own, _ in flights]
        cases = {
            "after a rival's move": [other for _, other in flights],
            "after the reader's move": [run for run in moved if not run.is_new_ground],
            "after a move to a part of the board not drawn yet": [
                run for run in moved if run.is_new_ground
            ],
            "of a game not drawn yet": unseen,
        }
        for case, runs in cases.items():
            median = statistics.median(run.milliseconds for run in runs)
            what = f"High Frontier, {name}: both pictures {case}"
            yield Figure(what, median, "ms", at_most=300 * factor)
        largest = max(run.size for run in unseen + moved) / 1000
        yield Figure(f"High Frontier, {name}: the larger picture", largest, "KB", at_most=150)

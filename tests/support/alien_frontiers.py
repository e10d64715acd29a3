"""Positions of Alien Frontiers for rule tests. Ada is to move, and nobody has anything unasked."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pytest

from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.catalogue import AGENDAS, NAMES
from gameengine.games.alien_frontiers.expansions import belt as belt_rules
from gameengine.games.alien_frontiers.rules.deck import unseen
from gameengine.games.alien_frontiers.state import BAY, UNPLACED, Held, Ship, Tally
from tests.support.playing import Play

ADA, BEN, CLEO, DEV = range(4)
DISPLAY = ("polarity-device", "alien-city", "stasis-beam")
BELT = ("iron-asteroid", "composite-asteroid", "cometary-fragment", "ships-lifeboat")


class _SharedRules:
    """Building a ruleset's vocabularies takes longer than most tests."""

    @staticmethod
    def ruleset(players, options, packs):
        return _ruleset(players, tuple((options or {}).items()))


@cache
def _ruleset(players, options):
    return GAME.ruleset(players, dict(options))


class Scenario(Play):
    def __init__(self, *roll, players=2, fuel=0, ore=0, tech=(), display=DISPLAY, options=None):
        super().__init__(_SharedRules, players, options)
        self.ada, self.ben = self.chairs[:2]
        board = self.public
        for player in board.players:
            player.fuel, player.ore, player.tech = 0, 0, []
        board.display, board.discards = list(display), []
        board.ships = [ship for ship in board.ships if ship.owner != ADA]
        board.ships += [Ship(ADA, UNPLACED, value) for value in roll]
        self.give(ADA, fuel=fuel, ore=ore, tech=tech)

    def give(self, seat, fuel=0, ore=0, tech=()):
        player = self.public.players[seat]
        player.fuel, player.ore, player.tech = fuel, ore, list(tech)
        return self.stack()

    def stack(self, *top):
        """Makes the deck of all unseen cards, with these on top."""
        rest = unseen(self.match.view(None))
        for card in top:
            rest.remove(card)
        self.state.hidden.tech = [*top, *rest]
        return self

    def park(self, seat, place, *values, berth=None):
        """Docks a rival's ships from the Bay, and builds more if they run out."""
        ships = self.public.ships
        for value in values:
            waiting = [s for s in ships if (s.owner, s.place, s.kind) == (seat, BAY, "")]
            if waiting:
                ships.remove(waiting[0])
            taken = sum(ship.place == place for ship in ships)
            ships.append(Ship(seat, place, value, taken if berth is None else berth))
        return self

    def add_ship(self, seat, place=BAY, value=1, kind=""):
        self.public.ships.append(Ship(seat, place, value, kind=kind))
        return self

    def settle(self, territory, *colonies):
        """Lands this many colonies for each seat."""
        for seat, landed in enumerate(colonies):
            self.public.colonies[territory][seat] += landed
            self.public.players[seat].colonies -= landed
        return self

    def next_round(self, *roll):
        """Defaults finish Ada's turn and play the others', and she rolls this."""
        for seat in range(self.match.players):
            if seat == self.match.players - 1:
                self.rolls("ships", *roll)
            self.table.play_out(seat, "the test goes on", use_bot=False)

    def goods(self, seat=ADA):
        return tuple(self.public.players[seat].goods)

    def tech(self, seat=ADA):
        return self.public.players[seat].tech

    def at(self, place, seat=None):
        ships = self.public.ships
        return sorted(s.value for s in ships if s.place == place and seat in (None, s.owner))

    def hand(self):
        return self.at(UNPLACED)

    def fleet(self, seat=ADA):
        return sum(ship.owner == seat for ship in self.public.ships)

    def has_relic(self, seat=ADA):
        return any(ship.kind == "relic" and ship.owner == seat for ship in self.public.ships)

    def scores(self):
        return self.rules.scores(self.match.view(None))

    @property
    def me(self):
        return self.public.players[ADA]

    @property
    def active(self):
        return self.state.progress.seats[0]


class Expanded(Scenario):
    """Every expansion, with nothing drafted or dealt. Each special die shows a blank."""

    def __init__(self, *roll, faction="", asteroids=(), agendas=(), belt=BELT, **given):
        super().__init__(*roll, options={"expansions": "all"}, **given)
        board, seats = self.public, range(self.match.players)
        self.state.progress.turn, self.state.progress.round = 1, 1
        self.state.progress.seats = (ADA,)
        board.frames, board.offered, board.belt = [], [], list(belt)
        board.tally = Tally(ADA, first_scores=self.scores(), last_scores=self.scores())
        self.me.asteroids = list(asteroids)
        self.faction(ADA, faction).deal(ADA, *agendas)
        self.state.hidden.asteroids = belt_rules.unseen(self.match.view(None))
        self.state.hidden.agendas = [agenda for agenda in AGENDAS if agenda not in agendas]
        for die in ("asteroid die", "brethren die"):
            self.rolls(die, *[6] * 3 * len(seats))

    def faction(self, seat, faction):
        self.public.players[seat].faction = faction
        self.public.rev = "burroughs" if faction == "xeno" else self.public.rev
        return self

    def deal(self, seat, *agendas):
        self.state.private[seat].agendas += map(Held, agendas)
        self.public.players[seat].face_down += len(agendas)
        return self

    def put(self, seat=None, **values):
        """Sets fields of the board, or of one player."""
        for name, value in values.items():
            setattr(self.public if seat is None else self.public.players[seat], name, value)
        return self

    def load(self, purpose, *values):
        self.dice.queued[purpose][:0] = values
        return self

    def play(self, script):
        """Orders with `;` between them. `ben:` changes the writer, `!` marks an order that must be
        refused, `...` lets defaults finish the open turn, and `round 1 2 3` ends at Ada's roll."""
        chair = self.ada
        for line in map(str.strip, script.split(";")):
            name, _, rest = line.partition(": ")
            if name in ("ada", "ben", "cleo"):
                chair, line = self.chairs[("ada", "ben", "cleo").index(name)], rest
            if line == "...":
                self.table.play_out(self.active, "the test goes on", use_bot=False)
            elif line.startswith("round"):
                self.next_round(*map(int, line.split()[1:]))
            elif line.startswith("!"):
                assert chair.send(line[1:]).refused_by, line
            else:
                chair.do(line)
        return self

    def on(self, territory):
        return self.public.colonies[territory]

    def secret(self, seat=ADA):
        return [held.agenda for held in self.state.private[seat].agendas]

    def scored(self, seat=ADA):
        return [scored.agenda for scored in self.public.players[seat].scored]


class Case(NamedTuple):
    """A position, what is sent in it, and what must then hold."""

    rule: str
    script: str
    holds: Callable
    prepare: Callable | None
    roll: tuple
    given: dict

    def run(self, **more):
        game = Expanded(*self.roll, **{"fuel": 5, "ore": 3} | more | self.given)
        if self.prepare:
            self.prepare(game)
        game.public.tally.first_scores = game.public.tally.last_scores = game.scores()
        game.play(self.script)
        assert self.holds(game), game.ada.report()
        return game


def case(rule, script, holds, prepare=None, roll=(1, 2, 3), **given):
    """Unless it says otherwise, Ada has 5 fuel, 3 ore and a 1, a 2 and a 3."""
    entry = Case(rule, script, holds, prepare, roll, given)
    return pytest.param(entry, marks=pytest.mark.rule(rule), id=f"{rule}: {script[:40]}")


def id_of(name):
    return next(key for key, known in NAMES.items() if known == name)

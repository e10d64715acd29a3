"""Positions of Alien Frontiers for rule tests. Ada is to move, and nobody has anything unasked."""

from gameengine.games.alien_frontiers import GAME
from gameengine.games.alien_frontiers.rules.deck import unseen
from gameengine.games.alien_frontiers.state import BAY, UNPLACED, Ship
from tests.support.playing import Play

ADA, BEN, CLEO, DEV = range(4)
DISPLAY = ("polarity-device", "alien-city", "stasis-beam")


class Scenario(Play):
    def __init__(self, *roll, players=2, fuel=0, ore=0, tech=(), display=DISPLAY, options=None):
        super().__init__(GAME, players, options)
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

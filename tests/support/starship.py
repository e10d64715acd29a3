"""Stages voyages of section Y, and the Colonization game that hands one over.

game = Mission()
game.fly(["crew: pilot", "Malcolm: vats"], at="Tau Ceti", step=1)
game.ada.do("brake drogue")
"""

from copy import copy

from gameengine.core.handover import HANDOVER
from gameengine.core.turn import Turn
from gameengine.core.vocabulary import Vocabulary
from gameengine.core.words import words_of
from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.variants.starship import decks
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import deck_of
from gameengine.games.high_frontier.variants.starship.points import starting_age
from gameengine.games.high_frontier.variants.starship.state import FLYING, Finding, Passenger
from tests.support.high_frontier import Colonization
from tests.support.playing import Play


class Mission(Play):
    """Unless a test queues other rolls, every event is a 3, and every risk is escaped with a 6."""

    def __init__(self, players=1, packs=None, **options):
        options = {"variant": "starship", **options}
        super().__init__(GAME, players, options, packs)
        self.ada, self.ben, self.cleo = [*self.chairs, None, None][:3]
        self._names = Vocabulary({face.id: face.name for face in self.rules.cards.faces.values()})
        roll, usual = self.dice.roll, {"event": 3, "risk": 6}

        def quiet_roll(purpose, sides=6):
            if purpose in usual and not self.dice.queued[purpose]:
                self.rolls(purpose, usual[purpose])
            return roll(purpose, sides)

        self.dice.roll = quiet_roll

    def at(self, seat=0):
        return Aboard(self.match.view(seat), seat)

    @property
    def ship(self):
        return self.at().ship

    def face(self, name, seat=0):
        found = (
            [self.at(seat).player.crew] if name == "crew" else self._names.find(words_of(name))[0]
        )
        light = [face for face in found if not self.rules.cards.faces[face].lighter]
        assert len(light or found) == 1, f"{name!r} could be any of {found}"
        return (light or found)[0]

    def who(self, name, seat=0):
        """The passenger, whichever side is up, or None."""
        return self.at(seat).find(self.face(name, seat))

    def names(self, faces):
        return [self.at().name(face) for face in faces]

    def site(self, name):
        return next(key for key, site in self.rules.chart.sites.items() if site.name == name)

    def found(self, name, roll, owner=None):
        self.public.findings[self.site(name)] = Finding(roll, owner)

    def on_top(self, *names, seat=0):
        """Stacks decks, so that these cards come up in this order."""
        ship, unseen = self.at(seat).ship, self.state.hidden.decks[self.at(seat).index]
        for name in reversed(names):
            face = self._lift(name, seat)
            kind = deck_of(self.at().face(face))
            deck = ship.decks[kind]
            if deck.top:
                unseen[kind].insert(0, deck.top)
            deck.top, deck.unseen = face, sorted(unseen[kind])

    def fly(
        self,
        passengers,
        *,
        engine="Antiproton Sail",
        stack=(),
        hand=(),
        at="Sol",
        step=0,
        seat=0,
        **fields,
    ):
        """Puts a ship under way in turn 1. A passenger is "name: job job" or "name: vats"."""
        ship = self.at(seat).ship
        ship.engine = self._lift(engine, seat)
        ship.stack = [ship.engine, *(self._lift(name, seat) for name in stack)]
        ship.hand = [self._lift(name, seat) for name in hand]
        ship.passengers = []
        for name, _, jobs in (entry.partition(": ") for entry in passengers):
            face = self._lift(name, seat)
            vats, age = jobs == "vats", starting_age(self.at(seat), face)
            ship.passengers.append(Passenger(face, age, [] if vats else jobs.split(), vats=vats))
        usual = {"bernals": 2} | ({} if ship.beehive else {"dry": 10, "wet": 25})
        fields = usual | {"shielded": fields.get("bernals", 2)} | fields
        for field, value in fields.items():
            setattr(ship, field, copy(value))
        ship.stage, ship.helm.space = FLYING, self.site(at)
        ship.helm.step = ship.helm.first_step = step or int(ship.beehive)
        self.state.progress.round = 1
        return self

    def _lift(self, name, seat):
        trip = Voyage(Turn(self.rules, self.state, self.dice, seat), seat)
        face = self.face(name, seat)
        if in_deck := trip.among(face, trip.ship.decks[deck_of(trip.face(face))].cards):
            decks.take(trip, in_deck)
        return face


def flying(passengers, options=None, **staging):
    return Mission(**(options or {})).fly(passengers, **staging)


def beehive(passengers, options=None, **staging):
    game = Mission(mission="beehive", **(options or {}))
    return game.fly(passengers, engine="Solem Medusa", **staging)


def nearly_finished_colonization(players=2):
    """Ada's `end` is the first of the last year. `finish_colonization` plays the rest.

    Ada has a working starship in LEO, with three colonists and 6 WT. Nobody else has one.
    """
    game = Colonization("support,gw-thruster,colonist,freighter,endgame", players=players)
    cards = [
        "Crossfire H-B Focus Fusion",
        "Superconducting Adductor",
        "crew",
        "Heavy Water Survivalists",
    ]
    game.rocket(
        game.ada,
        "LEO",
        [*cards, "Blue Goo Sybonts", "Babbage Halbonauts"],
        tanks=2,
        grade="isotope",
    )
    game.stage(game.ada, water=6, hand=["MET Steamer", "Solar Stirling"], claims=["Ceres"])
    game.public.last_year = game.state.progress.round
    return game


def finish_colonization(game):
    """Everybody sends `end`, and then what the last election asks for by default."""
    while pending := game.match.pending():
        chair = game.chairs[pending[0].seat]
        chair.do(game.rules.book.write(game.rules.default(chair.view(), pending[0])))
    return {handover.key: handover for handover in game.rules.handovers(game.match.view(None))}


def mission_after(handover):
    return Mission(len(handover.seats), {HANDOVER: handover.tables}, **handover.options)

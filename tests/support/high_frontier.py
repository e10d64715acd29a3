"""Stages positions of High Frontier. Cards and spaces are named as a player would name them.

game = Frontier(factions=["PRC", "NASA"])
game.stage(game.ada, water=8, hand=["Hall Effect"])
game.rocket(game.ada, "Ceres", ["crew", "Cat Fusion"], tanks=3)
game.ada.do("prospect")
"""

from functools import cache
from unittest.mock import patch

from gameengine.core.vocabulary import Vocabulary
from gameengine.core.words import words_of
from gameengine.games.high_frontier import GAME, set_up
from gameengine.games.high_frontier.board import BOARD
from gameengine.games.high_frontier.cards import spellings
from gameengine.games.high_frontier.stacks import dry_mass, new_stack
from gameengine.games.high_frontier.state import Cargo, Claim
from tests.support.boards import printed_board_pack
from tests.support.playing import Play

# None of these earns water or adds thrust, until the fourth seat.
QUIET_FACTIONS = ("PRC", "Shimizu", "Anonymous", "NASA", "United Nations")
# Each event's roll, and a spot of the sunspot cycle where it means that.
_EVENTS = {
    "inspiration": (1, 2),
    "glitch": (3, 2),
    "pad explosion": (4, 2),
    "election": (5, 2),
    "budget cuts": (5, 4),
    "solar flare": (5, 8),
}


@cache
def _faces(components):
    return Vocabulary({face.id: spellings(face) for face in components.faces.values()})


def _only(vocabulary, name):
    found, _ = vocabulary.find(words_of(name))
    assert len(found) == 1, f"{name!r} could be any of {found}"
    return found[0]


class Frontier(Play):
    """Ada has the first turn. Each seat has 4 WT and its crew in hand, whatever its faction."""

    def __init__(self, players=0, factions=(), options=None, printed=False, packs=None):
        packs = {BOARD.name: printed_board_pack()} if printed else packs

        def deal(rules, players, dice):
            names = [*factions, *QUIET_FACTIONS[len(factions) :]][:players]
            return [_only(_faces(rules.components), name) for name in names]

        with patch.object(set_up, "_deal_factions", deal):
            super().__init__(GAME, players or len(factions) or 2, options, packs)
        self.ada, self.ben, self.cleo, self.dev, self.eve = [*self.chairs, *[None] * 4][:5]

    def face(self, name):
        return _only(_faces(self.rules.components), name)

    def space(self, name):
        return name if name in self.rules.board else _only(self.rules.board.vocabulary, name)

    def player(self, chair):
        return self.public.players[chair.seat]

    def stage(self, chair, *, water=None, hand=(), claims=(), factories=(), colonies=()):
        """Adds to what the player has. Cards come out of their decks, or wherever they are."""
        player = self.player(chair)
        player.water = player.water if water is None else water
        for name in hand:
            face = self._lift(chair, name)
            player.hand.append(self.rules.components.faces[face].front)
        for site in (*claims, *factories, *colonies):
            # A turn that is not the present one, so that the colony counts as an old one.
            founded = -1 * (site in colonies)
            claim = Claim(chair.seat, factory=site not in claims, colony=founded)
            self.public.claims[self.space(site)] = claim
        self.match.trail = None

    def stack(self, chair, kind, at, cards):
        """Forms a "rocket", "freighter", "leo" or "outpost" stack. A black name is a black card."""
        cargo = [Cargo(self._lift(chair, name)) for name in cards]
        stack = new_stack(chair.view(), chair.seat, kind, self.space(at))
        stack.cargo = cargo
        if stack.dry:
            stack.dry = dry_mass(chair.view(), stack.faces)
            stack.wet = self.rules.strip.empty(stack.dry)
        self.player(chair).stacks[stack.id] = stack
        self.match.trail = None
        return stack

    def rocket(self, chair, at, cards, *, tanks=0, wet=None, grade="water"):
        """`wet` is a mass on the fuel strip, such as "4 1/3"."""
        rocket, strip = self.stack(chair, "rocket", at, cards), self.rules.strip
        rocket.wet = strip.refuel(rocket.wet, tanks) if wet is None else strip.spot(wet)
        rocket.grade = grade
        return rocket

    def on_top(self, name):
        """Puts a card on top of its deck."""
        face = self.rules.components.faces[self._lift(self.ada, name)]
        deck = self.public.decks[face.deck]
        if deck.top:
            self.state.hidden.decks[face.deck].insert(0, deck.top)
            deck.unseen += 1
        deck.top = face.front

    def next_turn(self, chair):
        """Everybody sends `end` until this player has a new turn."""
        while True:
            self.chairs[self.state.progress.seats[0]].do("end")
            if chair.seat in self.state.progress.seats or self.public.over:
                return

    def water(self, chair):
        return self.player(chair).water

    def hand(self, chair):
        """The names of the patents in a hand, and "crew"."""
        return self._names(chair, self.player(chair).hand)

    def cards(self, chair, stack="rocket"):
        """The names of the cards in a stack, or None if there is no such stack."""
        held = self.player(chair).stacks.get(stack)
        return held and self._names(chair, held.faces)

    def where(self, chair, stack="rocket"):
        held = self.player(chair).stacks.get(stack)
        return held and self.rules.board[held.space].name

    def wet(self, chair):
        """The rocket's wet mass, as written on the fuel strip."""
        return self.rules.strip.label(self.player(chair).stacks["rocket"].wet)

    def claim(self, site):
        return self.public.claims.get(self.space(site))

    def score(self, chair):
        return self.rules.scores(chair.view())[chair.seat]

    def _names(self, chair, faces):
        crew, all_faces = self.player(chair).faction, self.rules.components.faces
        return ["crew" if face == crew else all_faces[face].name for face in faces]

    def _lift(self, chair, name):
        """Takes a card from wherever it is, and gives the id of the face that was named."""
        faces = self.rules.components.faces
        face = self.player(chair).faction if name == "crew" else self.face(name)
        front = faces[face].front
        for player in self.public.players:
            player.hand = [held for held in player.hand if held != front]
            for stack in player.stacks.values():
                assert all(faces[f].front != front for f in stack.faces), f"{name} is in a stack"
        if deck := self.public.decks.get(faces[face].deck):
            unseen = self.state.hidden.decks[faces[face].deck]
            for pile in (unseen, deck.under):
                pile[:] = [card for card in pile if card != front]
            if deck.top == front:
                deck.top = (unseen or deck.under or [""]).pop(0)
            deck.unseen = len(unseen)
        return face


class Colonization(Frontier):
    """`Colonization("support,bernal", factions=["ESA", "PRC"])`. Set-up runs for those factions.
    Every event is an inspiration, unless the test says otherwise."""

    def __init__(self, modules="none", players=0, factions=(), options=None, **more):
        options = {"game": "colonization", "modules": modules, **(options or {})}
        super().__init__(players, factions, options, **more)
        self.rolls("event", *[1] * 100)

    def politics(self, spot):
        assert spot in self.rules.components.government
        self.public.colonization.politics = spot
        self.match.trail = None

    def sunspot(self, spot):
        """1, 2, 11 and 12 are blue, 3 to 6 yellow, and 7 to 10 red."""
        self.public.colonization.years = spot - 1
        self.match.trail = None

    def event(self, name, flare=6):
        """Ends the year with this event. The game then waits for any answers, or Ada moves."""
        roll, spot = _EVENTS[name]
        self.sunspot(spot - 1)
        self.dice.queued["event"].insert(0, roll)
        if name == "solar flare":
            self.rolls("flare", flare)
        for chair in self.chairs[self.state.progress.seats[0] :]:
            reply = chair.do("end")
        return reply

"""Stages one player's flight, on a tiny board written as text or on a whole one."""

import os
import re
from functools import cache, partial

from gameengine.games.high_frontier.board import BOARD
from gameengine.games.high_frontier.components import COMPONENTS, load_components
from tests.support.boards import tiny_board_pack
from tests.support.high_frontier import Colonization, Frontier

_SITES = load_components(COMPONENTS.standard()).sites.values()


@cache
def _with_every_site(text):
    """A game needs all the sites. Those that the text does not link up lie apart."""
    lines = [f"{site.name} = site zone={site.zone}" for site in _SITES]
    return tiny_board_pack("\n".join([*lines, text]))


class Mission:
    """Ada's turn, with a rocket of `cards` or a freighter. No `board` means the standard one."""

    def __init__(
        self,
        board,
        cards="",
        *,
        at="LEO",
        freighter="",
        faction="PRC",
        water=4,
        factories=(),
        modules=None,
        options=None,
        **fuel,
    ):
        pack = _with_every_site(board) if isinstance(board, str) else board
        game = partial(Colonization, modules) if modules else Frontier
        rival = "PRC" if faction == "Shimizu" else "Shimizu"
        packs = pack and {BOARD.name: pack}
        self.play = game(factions=[faction, rival], packs=packs, options=options)
        self.ada, self.ben, self.board = self.play.ada, self.play.ben, self.play.rules.board
        self.do, self.send = self.ada.do, self.ada.send
        self.play.stage(self.ada, water=water, factories=factories)
        if cards:
            self.build(cards, at=at, **fuel)
        if freighter:
            self.play.stack(self.ada, "freighter", at, [freighter])

    def build(self, cards, at="LEO", **fuel):
        self.play.rocket(self.ada, at, cards.split(", "), **fuel)

    def factory(self, site, owner):
        self.play.stage(self.play.chairs[owner], factories=[site])

    def rolls(self, *values):
        self.play.rolls("hazard", *values)

    def ask(self, question):
        (answer,) = self.do(question).receipt.answers
        return answer.markdown

    def thrust(self, order):
        """Gives the order, and returns the net thrust of its move."""
        events = (event for entry in self.do(order).entries for event in entry.events)
        return next(event.facts["thrust"] for event in events if event.kind == "departed")

    def offered(self, reply):
        """The moves that an answer or a refusal lists, ready to copy."""
        refused = reply.receipt.refused
        text = refused.refusal.reason if refused else reply.receipt.answers[0].markdown
        orders = re.findall(r"`(move [^`]+)`", text)
        assert orders, reply.text
        return orders

    def next_year(self):
        self.play.next_turn(self.ada)

    def others_pass(self):
        self.ben.do("end")

    def time_out(self):
        self.play.table.play_out(self.ada.seat, "time ran out", use_bot=False)

    @property
    def player(self):
        return self.play.player(self.ada)

    @property
    def rocket(self):
        return self.player.stacks["rocket"]

    @property
    def space(self):
        return self.play.where(self.ada)

    @property
    def freighter(self):
        return self.play.where(self.ada, "freighter")

    @property
    def wet(self):
        return self.play.wet(self.ada)

    @property
    def steps(self):
        return self.play.rules.strip.steps(self.rocket.wet, self.rocket.dry)

    @property
    def water(self):
        return self.player.water

    @property
    def outposts(self):
        stacks = self.player.stacks.values()
        return {self.board[s.space].name: s.faces for s in stacks if s.kind == "outpost"}


class Voyage(Mission):
    """A mission in Colonization, in the first of two blue years."""

    def __init__(self, board, cards="", *, modules="support", water=20, **setup):
        super().__init__(board, cards, modules=modules, water=water, **setup)

    def reaches(self, space, craft="rocket", more=""):
        """Whether it can be there after this year's move, at any risk. Nothing moves."""
        order = f"move {craft} to {space} {more} in 1 year with 40 hazards"
        return self.send(f"check\n{order}").accepted

    def cost(self, order):
        """Gives the order, and returns the steps of fuel that its move took."""
        events = (event for entry in self.do(order).entries for event in entry.events)
        return next(event.facts["steps"] for event in events if event.kind == "moved")

    def radiation(self, *rolls):
        self.play.rolls("radiation", *rolls)

    @property
    def cards(self):
        return self.play.cards(self.ada)


def burns(number, after="LEO", name="B", words=""):
    """Lines for a tiny board: a row of burns B1, B2 and so on."""
    row = [f"{name}{n}" for n in range(1, number + 1)]
    return f"{', '.join(row)} = burn {words}\n{' - '.join([after, *row])}\n"


def seeds(usual):
    """`FLIGHT_SEEDS=10 pytest ...` tries ten times as many random cases."""
    return range(usual * int(os.environ.get("FLIGHT_SEEDS", "1")))

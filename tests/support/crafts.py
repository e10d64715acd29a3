"""Stages freighters and Bernals on a small board, where every route is plain to see."""

from gameengine.games.high_frontier.board import BOARD
from gameengine.games.high_frontier.stacks import adjust_dry_mass
from gameengine.games.high_frontier.state import Cargo
from tests.support.flight import _with_every_site
from tests.support.high_frontier import Colonization

_BOARD = """
HEO = burn home=purple
GEO = burn home=green
Red Star = home=red
White Star = home=white
Orange Star = home=orange
Belt, Far Belt = belt
Gate, Second Gate, Third Gate, Fourth Gate = burn
Corner, Second Corner = hohmann
Chute = aerobrake
Rocks = crash
Lander = lander
Ceres Edge = zone=Ceres
Jupiter Edge = zone=Jupiter
Saturn Edge = zone=Saturn
Uranus Edge = zone=Uranus
Neptune Edge = zone=Neptune
LEO - HEO - Belt - Red Star - Hub - Gate - Near - Second Gate - Middle - Third Gate - Far
Far - Fourth Gate - Ceres Edge - Jupiter Edge - Saturn Edge - Uranus Edge - Neptune Edge
Belt - GEO
Belt - White Star
Belt - Orange Star
Hub - Deimos
Hub - Phobos
Hub - Hertha
Hub - Lander - Ceres
Hub - Rocks - Ruins
Hub - Corner! - Second Corner! - Zigzag
Hub - Far Belt - Beyond
Near - Mjolnir
Near - Huya
Near - Comet Encke
Near - Kreutz Sungrazer
Middle > Chute > Mars: North Pole
Far - Karin A
Far - Karin B
"""


class Yard(Colonization):
    """Ada has 20 WT. The board is the one above, unless `board` is another text or None."""

    def __init__(self, modules, factions=("PRC", "Shimizu"), board=_BOARD, **more):
        packs = board and {BOARD.name: _with_every_site(board)}
        super().__init__(f"support,{modules}", factions=factions, packs=packs, **more)
        self.stage(self.ada, water=20)

    def add(self, chair, stack_id, *cards, at=""):
        """Puts cards into a stack that is there already, and may move it."""
        stack = self.player(chair).stacks[stack_id]
        stack.cargo += [Cargo(self._lift(chair, name)) for name in cards]
        stack.space = self.space(at) if at else stack.space
        adjust_dry_mass(chair.view(), stack)
        self.match.trail = None
        return stack

    def freighter(self, at, *cards):
        """Ada's. A first, idle order lets the rules take note of a promoted card."""
        self.stack(self.ada, "freighter", at, cards)
        self.next_turn(self.ada)

    def promoted_bernal(self, chair, *supports, at=""):
        bernal = self.add(chair, "bernal", *supports or ["Flywheel Compulsator"], at=at)
        bernal.cargo[0].face = self.rules.components.faces[bernal.cargo[0].face].reverse
        return bernal

    def is_sound(self):
        self.rules.check_invariants(self.state)
        return True

    def is_factory(self, site):
        return bool(self.claim(site) and self.claim(site).factory)

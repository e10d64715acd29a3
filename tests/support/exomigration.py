"""For the tests of the Exomigration modules."""

from gameengine.core.turn import Turn
from gameengine.games.high_frontier.flight.points import LANDED
from tests.support.colonists import FACTIONS
from tests.support.high_frontier import Colonization


class Exomigration(Colonization):
    """Ada is orange, Ben green and Cleo red. Ada has 20 WT."""

    def __init__(self, parts, modules="colonist,endgame", players=2, factions=FACTIONS, **more):
        options = {"exomigration": parts, **more.pop("options", {})}
        super().__init__(f"support,{modules}", 0, factions[:players], options, **more)
        self.stage(self.ada, water=20)

    def outpost(self, chair, at, *cards):
        return self.stack(chair, "outpost", at, cards)

    def spot(self):
        return self.public.colonization.politics or "Centrist"

    def elect(self, ada="", ben="abstain"):
        """Ada's activism. Gives all that she is told."""
        self.sunspot(1 + self.public.colonization.years // 12 * 12)
        told = self.ada.send(f"activism {ada}").text
        return told + (self.ben.do(ben).text if self.ben.decisions() else "")

    def land(self, chair, *sites, stack="outpost-1"):
        """Lands a stack on each site in turn, without the flight, and leaves it on the last."""
        for site in sites:
            self.player(chair).stacks[stack].space = self.space(site)
            turn = Turn(self.rules, self.state, self.dice, chair.seat)
            LANDED.fire(turn, chair.seat, stack, self.space(site))
            self.rules.after_order(turn)
        self.match.trail = None

    def put(self, chair, space, stack="outpost-1"):
        self.player(chair).stacks[stack].space = self.space(space)

    def won(self, chair):
        sides = self.rules.components.achievements
        return [sides[side].name for side in self.player(chair).achievements]

    def is_sound(self):
        self.rules.check_invariants(self.state)
        return True

"""For the tests of High Frontier's variants."""

from functools import cache
from unittest.mock import patch

from gameengine.games.high_frontier import GAME
from gameengine.games.high_frontier.stacks import adjust_dry_mass, take
from gameengine.games.high_frontier.state import Cargo
from tests.support import high_frontier
from tests.support.high_frontier import Colonization, Frontier


class _SharedRules:
    """A ruleset learns its vocabulary once, so tests with the same options share one."""

    @staticmethod
    def ruleset(players, options, packs):
        return GAME.ruleset(players, options, packs) if packs else _rules(players, *options.items())


@cache
def _rules(players, *options):
    return GAME.ruleset(players, dict(options))


class Scenario(Colonization):
    """`Scenario("ceo", "ESA")`: the variant with the options that it brings, and these factions."""

    def __init__(self, variant, *crews, printed=False, **options):
        options = {name.replace("_", "-"): value for name, value in options.items()}
        with patch.object(high_frontier, "GAME", _SharedRules):
            Frontier.__init__(self, 0, crews, {"variant": variant, **options}, printed)
        self.rolls("event", *[1] * 100)

    def told(self, chair=None):
        """The position in a player's report, which is quicker to get than the whole."""
        return self.table.names.in_markdown(self.rules.position((chair or self.ada).view()))

    def year(self, year):
        self.state.progress.round = year
        self.sunspot(year)

    def aboard(self, *names, stack="bernal"):
        """Adds cards to one of Ada's stacks."""
        target = self.player(self.ada).stacks[stack]
        target.cargo += [Cargo(self._lift(self.ada, name)) for name in names]
        adjust_dry_mass(self.ada.view(), target)
        self.match.trail = None

    def disembark(self):
        """Takes Ada's crew out of her Bernal, so that a test can put it elsewhere."""
        player, view = self.player(self.ada), self.ada.view()
        take(view, player.stacks["bernal"], [player.faction])
        adjust_dry_mass(view, player.stacks["bernal"])

    def outcome(self):
        """Whether a solitaire game was won, with its score; None while it goes on."""
        if result := self.match.result():
            assert result.ranks == [{"won": 1, "lost": 2}[result.shared_outcome]]
            return result.shared_outcome, result.scores[0]
        return None

    def ranks(self):
        return (result := self.match.result()) and result.ranks

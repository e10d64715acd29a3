"""The words with which a player says, once, how a whole battle is to be fought."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from gameengine.core.orders import Order
from gameengine.core.slots import Flag, Name
from gameengine.games.high_frontier.cards import CARDS, card_names
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.modules.combat.forces import COLONY, FACTORY, TANK
from gameengine.games.high_frontier.modules.combat.shots import ALL_MISSILES
from gameengine.games.high_frontier.modules.combat.state import Tactics
from gameengine.games.high_frontier.stacks import stack_names

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier


def _unit_names(rules: "HighFrontier") -> dict[str, tuple[str, ...]]:
    figures = {FACTORY: (FACTORY,), COLONY: (COLONY,), TANK: (TANK, "tanks")}
    return card_names(rules) | stack_names(rules) | figures


UNIT = Name("card, stack or figure", _unit_names)
_MISSILES = Name("missile", lambda rules: {**card_names(rules), ALL_MISSILES: (ALL_MISSILES,)})
TERMS = (
    "[targeting|targetting {targets}] [{only}] [firing {missiles}] [{afterburn}] [{dump}] "
    "[dropping {drop}] [{by_hand}]"
)
COLOUR = Name(
    "colour",
    lambda rules: {c.faction: c.faction for c in rules.components.cards.values() if c.faction},
)


@dataclass(frozen=True, kw_only=True)
class WithTactics(Order):
    targets: Annotated[tuple[str, ...], Listed(UNIT)] = ()
    only: Annotated[bool, Flag("only")] = False
    missiles: Annotated[tuple[str, ...], Listed(_MISSILES)] = ()
    afterburn: Annotated[bool, Flag("afterburning")] = False
    dump: Annotated[bool, Flag("dumping fuel")] = False
    drop: Annotated[tuple[str, ...], CARDS] = ()
    by_hand: Annotated[bool, Flag("shot by shot")] = False

    @property
    def tactics(self) -> Tactics:
        return Tactics(
            self.targets,
            self.only,
            self.missiles,
            self.afterburn,
            self.dump,
            self.drop,
            self.by_hand,
        )

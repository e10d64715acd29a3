"""Which modules are played, and which of them go together (K7, ref R)."""

from gameengine.core.options import ListOption, OptionError
from gameengine.core.words import join_with
from gameengine.games.high_frontier.colonization.flight.module import ADVANCED_FLIGHT
from gameengine.games.high_frontier.colonization.module import (
    COLONIZATION,
    ORANGE_SIDES,
    PROMOTION,
    RECRUITMENT,
)
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.bernal.module import BERNAL
from gameengine.games.high_frontier.modules.colonist.module import COLONIST
from gameengine.games.high_frontier.modules.combat.module import COMBAT
from gameengine.games.high_frontier.modules.endgame.module import ENDGAME
from gameengine.games.high_frontier.modules.freighter.module import FREIGHTER
from gameengine.games.high_frontier.modules.gw_thruster.module import GW_THRUSTER
from gameengine.games.high_frontier.modules.support.module import SUPPORT

_MODULES = (
    (SUPPORT, "Cards need generators, reactors and radiators. Every other module needs this one."),
    (FREIGHTER, "Freighters are researched and built, and can make your factories mobile."),
    (BERNAL, "Each player has a space station, which can be promoted and moved."),
    (COLONIST, "Colonists bring more operations, abilities and votes."),
    (GW_THRUSTER, "Gigawatt thrusters burn isotopes, and reach the outer solar system."),
    (COMBAT, "In wartime, players can attack and intercept each other."),
    (ENDGAME, "Futures end the game, in place of factories. It makes a much longer game."),
)
_WITH_FUTURES = (FREIGHTER.name, COLONIST.name, GW_THRUSTER.name)
# Rules of Colonization itself that have a use only beside one of these modules.
_BESIDE = (
    (PROMOTION, (*_WITH_FUTURES, BERNAL.name)),
    (RECRUITMENT, (COLONIST.name,)),
    (ORANGE_SIDES, (ENDGAME.name,)),
)

MODULES = ListOption(
    "modules",
    "Modules of Colonization",
    {module.name: about for module, about in _MODULES},
    needs={"game": COLONIZATION.name},
    presets={
        "starter": (SUPPORT.name,),
        "industry": (SUPPORT.name, FREIGHTER.name, GW_THRUSTER.name),
        "settlement": (SUPPORT.name, BERNAL.name, COLONIST.name),
    },
)


def colonization_with(value: str) -> list[Expansion]:
    names = MODULES.chosen(value)
    if names and SUPPORT.name not in names:
        raise OptionError(
            f"Every other module needs the support module (rule K7). Try modules=support,{value}."
        )
    if ENDGAME.name in names and set(names).isdisjoint(_WITH_FUTURES):
        raise OptionError(
            "With the endgame module only futures end the game, and they are on the cards of the "
            f"{join_with([*_WITH_FUTURES])} modules (rule U1). Add one of those."
        )
    beside = [rules for rules, modules in _BESIDE if not set(names).isdisjoint(modules)]
    return [COLONIZATION, ADVANCED_FLIGHT, *beside, *(m for m, _ in _MODULES if m.name in names)]

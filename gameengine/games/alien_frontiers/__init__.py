"""Alien Frontiers: dice are ships, and they dock at orbital facilities to colonise a planet."""

from collections.abc import Mapping

from gameengine.core.game import Game
from gameengine.core.options import switch
from gameengine.core.packs import Packs
from gameengine.games.alien_frontiers.components import COMPONENTS, PLAYERS, read_components
from gameengine.games.alien_frontiers.ruleset import Frontiers

LONG_GAME = switch(
    "long-game",
    "Long game",
    off="Each player has 8, 7 or 6 colonies, with 2, 3 or 4 players.",
    on="Each player has 8 colonies.",
)


def _build(options: Mapping[str, str], packs: Packs, players: int) -> Frontiers:
    components = read_components(packs[COMPONENTS.name], players)
    return Frontiers(components, long_game=options[LONG_GAME.name] == "on")


GAME = Game(
    id="alien-frontiers",
    title="Alien Frontiers",
    about="Your dice are ships. Dock them at orbital facilities for fuel, ore and alien tech, and "
    "land colonies to control a planet. One mail plays a turn.",
    players=PLAYERS[:3],
    rules_version=1,
    build=_build,
    options=(LONG_GAME,),
    packs=(COMPONENTS,),
)

"""Alien Frontiers: dice are ships, and they dock at orbital facilities to colonise a planet."""

from collections.abc import Mapping

from gameengine.core.game import Game
from gameengine.core.options import ListOption, switch
from gameengine.core.packs import Packs
from gameengine.games.alien_frontiers import catalogue, reference
from gameengine.games.alien_frontiers.components import COMPONENTS, PLAYERS, read_components
from gameengine.games.alien_frontiers.ruleset import Frontiers

LONG_GAME = switch(
    "long-game",
    "Long game",
    off="Each player has 8, 7 or 6 colonies, with 2, 3 or more players.",
    on="Each player has 8 colonies.",
)
EXPANSIONS = ListOption(
    "expansions",
    "Expansions",
    catalogue.EXPANSIONS,
    presets={"packs": tuple(name for name in catalogue.EXPANSIONS if name.startswith("pack-"))},
)


def _build(options: Mapping[str, str], packs: Packs, players: int) -> Frontiers:
    chosen = EXPANSIONS.chosen(options.get(EXPANSIONS.name, EXPANSIONS.default))
    components = read_components(packs[COMPONENTS.name], players, chosen)
    return Frontiers(components, long_game=options[LONG_GAME.name] == "on", chosen=chosen)


GAME = Game(
    id="alien-frontiers",
    title="Alien Frontiers",
    about="Your dice are ships. Dock them at orbital facilities for fuel, ore and alien tech, and "
    "land colonies to control a planet. One mail plays a turn.",
    players=PLAYERS,
    rules_version=1,
    build=_build,
    options=(LONG_GAME, EXPANSIONS),
    packs=(COMPONENTS,),
    reference=reference.pages,
)

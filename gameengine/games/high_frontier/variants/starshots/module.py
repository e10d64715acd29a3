"""The option `starshots`, and the ruleset that it gives."""

from gameengine.core.options import ALL, NONE, Option, OptionError
from gameengine.core.packs import Packs
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.ruleset import HighFrontier
from gameengine.games.high_frontier.variants.starship import variant as section_y
from gameengine.games.high_frontier.variants.starshots.leaving import LEAVING, NAME, RULE
from gameengine.games.high_frontier.variants.starshots.pacing import PACED
from gameengine.games.high_frontier.variants.starshots.ruleset import Starshots
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options

_ENGINES = "gw-thruster"
_CONFLICTS = {
    "variant": "a variant has a goal of its own",
    "exomigration": "its starshots and its elections follow other rules",
}
_OPTION = Option(
    NAME,
    "Starshots",
    {
        "off": "A starship can fly to another star once Colonization is over.",
        "on": "A player may leave Colonization by a Sol exit, and fly to another star while the "
        "others play on. The VP of both games add up (Y.1G).",
    },
    needs={"game": "colonization"},
    brings={"on": {"game": "colonization", MODULES.name: ALL}},
)


def _expansions(options: Options, players: int) -> list[Expansion]:
    for name, reason in _CONFLICTS.items():
        if options[name] != NONE:
            raise OptionError(
                f"{NAME}=on cannot have {name}={options[name]}: {reason} (rule {RULE})."
            )
    if _ENGINES not in MODULES.chosen(options[MODULES.name]):
        raise OptionError(f"{NAME}=on needs the {_ENGINES} module, for its engines (rule Y.1D).")
    return [LEAVING]


def _with_voyages(home: HighFrontier, options: Options, packs: Packs, players: int) -> Starshots:
    stars = section_y.build(options, packs, players)
    stars.replaced_steps |= PACED.steps
    return Starshots(home, stars)


STARSHOTS = OptionalRule(_OPTION, _expansions, enclose=_with_voyages)

"""The option that picks simulation modules, and what each of them needs."""

from gameengine.core.options import ListOption, OptionError
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.variants.simulation.ground_start.module import ON_THE_GROUND
from gameengine.games.high_frontier.variants.simulation.hazardous_flybys import HAZARDOUS_FLYBYS
from gameengine.games.high_frontier.variants.simulation.helium import HELIUM_SCARCITY, with_helium
from gameengine.games.high_frontier.variants.simulation.oceans import OCEANS
from gameengine.games.high_frontier.variants.simulation.open_cycle import OPEN_CYCLE
from gameengine.games.high_frontier.variants.simulation.solar_flux import SOLAR_FLUX
from gameengine.games.high_frontier.variants.simulation.torch_ships import TORCH_SHIPS
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options

_SIMULATIONS = (
    (ON_THE_GROUND, "Bernals start in the hand, and Luna is open for a fee. Needs Bernals."),
    (OPEN_CYCLE, "Four generators can spend fuel for cooling and thrust. Needs supports."),
    (TORCH_SHIPS, "A gigawatt afterburn adds range but little thrust. Sails pivot more easily."),
    (SOLAR_FLUX, "Solar thrust fades faster from the Ceres zone on, and ends at Uranus."),
    (HAZARDOUS_FLYBYS, "A strong rocket can risk a low flyby for more free burns."),
    (HELIUM_SCARCITY, "Three aerostats, one lunar site and six cards get the letter H."),
    (OCEANS, "Factories at astrobiology and ocean sites give 2 more tanks."),
)
# The module that each cannot do without, and its rule.
_NEEDS = {ON_THE_GROUND.name: ("bernal", "X1"), OPEN_CYCLE.name: ("support", "X2")}
# The variants that one cannot be played with: the reason, and its rule.
_CONFLICTS = {
    (ON_THE_GROUND.name, "werners-star"): ("Werner starts in space, in your Bernal", "X1"),
    (ON_THE_GROUND.name, "hermes-fall"): ("it has no Bernals", "X1"),
    (ON_THE_GROUND.name, "alien-invasion"): ("it has no Bernals", "X1"),
    (SOLAR_FLUX.name, "red-giant"): ("each has its own figures for solar power", "X4"),
}

_OPTION = ListOption(
    "simulation",
    "Simulation modules",
    {rules.name: about for rules, about in _SIMULATIONS},
    needs={"game": "colonization"},
)


def _expansions(options: Options, players: int) -> list[Expansion]:
    names, modules = _OPTION.chosen(options[_OPTION.name]), MODULES.chosen(options[MODULES.name])
    for (name, variant), (reason, rule) in _CONFLICTS.items():
        if name in names and options["variant"] == variant:
            rest = ",".join(other for other in names if other != name)
            hint = f" Try {_OPTION.name}={rest}." * bool(rest)
            raise OptionError(
                f"The simulation {name} cannot be played with the variant {variant}: {reason} "
                f"(rule {rule}).{hint}"
            )
    for name, (module, rule) in _NEEDS.items():
        if name in names and module not in modules:
            hint = ",".join(dict.fromkeys(["support", *modules, module]))
            raise OptionError(
                f"The simulation {name} needs the {module} module (rule {rule}). "
                f"Try {MODULES.name}={hint}."
            )
    return [rules for rules, _ in _SIMULATIONS if rules.name in names]


def _adapt(options: Options, standard: Components) -> Components:
    is_played = HELIUM_SCARCITY.name in _OPTION.chosen(options[_OPTION.name])
    return with_helium(standard) if is_played else standard


SIMULATION = OptionalRule(_OPTION, _expansions, _adapt)

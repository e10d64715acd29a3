"""Which variant and optional rules are played. Each is registered here with one line."""

from gameengine.core.options import NONE, Option, OptionError
from gameengine.core.packs import Packs
from gameengine.core.ruleset import AnyRuleset
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.ruleset import HighFrontier
from gameengine.games.high_frontier.variants.alien_invasion.module import ALIEN_INVASION
from gameengine.games.high_frontier.variants.alternate_start.module import ALTERNATE
from gameengine.games.high_frontier.variants.ceo.module import CHIEF_EXECUTIVE
from gameengine.games.high_frontier.variants.exomigration.module import EXOMIGRATION
from gameengine.games.high_frontier.variants.grand_tour.module import GRAND_TOUR
from gameengine.games.high_frontier.variants.hermes_fall.module import HERMES_FALL
from gameengine.games.high_frontier.variants.mars_flotilla.module import MARS_FLOTILLA
from gameengine.games.high_frontier.variants.no_politics import NO_POLITICS
from gameengine.games.high_frontier.variants.quest_for_glory.module import QUEST_FOR_GLORY
from gameengine.games.high_frontier.variants.quick_two_player import QUICK_TWO_PLAYER
from gameengine.games.high_frontier.variants.red_giant import RED_GIANT
from gameengine.games.high_frontier.variants.simulation.choice import SIMULATION
from gameengine.games.high_frontier.variants.solitaire.own_faction import OWN_FACTION
from gameengine.games.high_frontier.variants.space_race import SPACE_RACE
from gameengine.games.high_frontier.variants.starship.variant import STARSHIP
from gameengine.games.high_frontier.variants.starshots.module import STARSHOTS
from gameengine.games.high_frontier.variants.variant import OptionalRule, Options, Variant
from gameengine.games.high_frontier.variants.werners_star.module import WERNER

_STANDARD = Variant(NONE, "The standard game, for 2 to 5 players.", "C")

# In the order of the new-game page.
_VARIANTS: tuple[Variant, ...] = (
    _STANDARD,
    WERNER,
    HERMES_FALL,
    MARS_FLOTILLA,
    CHIEF_EXECUTIVE,
    SPACE_RACE,
    ALIEN_INVASION,
    QUICK_TWO_PLAYER,
    RED_GIANT,
    GRAND_TOUR,
    QUEST_FOR_GLORY,
    STARSHIP,
)  # fmt: skip
# In the order in which their steps replace each other.
_OPTIONAL_RULES: tuple[OptionalRule, ...] = (
    ALTERNATE,
    NO_POLITICS,
    EXOMIGRATION,
    SIMULATION,
    OWN_FACTION,
    STARSHOTS,
)  # fmt: skip

VARIANT = Option(
    "variant",
    "Variant",
    {variant.name: variant.about for variant in _VARIANTS},
    brings={variant.name: variant.brings for variant in _VARIANTS},
)
OPTIONS = (
    *(rule.option for rule in _OPTIONAL_RULES),
    *(option for variant in _VARIANTS for option in variant.options),
)
PACKS = tuple(slot for variant in _VARIANTS for slot in variant.packs)


def chosen(options: Options, players: int, defaults: Options) -> Variant:
    """Raises `OptionError` unless the variant goes with the other options and the table."""
    variant = _named(options)
    if players == 1 and players not in variant.players:
        solitaire = [other.name for other in _VARIANTS if players in other.players]
        hint = f" For one player, variant is {join_with(solitaire, 'or')}." if solitaire else ""
        raise OptionError(f"Only a solitaire variant can be played alone (rule V0).{hint}")
    variant.check(options, players)
    free = {VARIANT.name, *variant.brings, *(option.name for option in variant.options)}
    others = {name: variant.alone for name in defaults if variant.alone and name not in free}
    for name, reason in {**others, **variant.refuses}.items():
        if name in defaults and options[name] != defaults[name]:
            raise variant.refusal(f"cannot have {name}={options[name]}: {reason}")
    return variant


def expansions(options: Options, players: int) -> list[Expansion]:
    played = [rule for rule in _OPTIONAL_RULES if options[rule.option.name] != rule.option.default]
    optional = [added for rule in played for added in rule.expansions(options, players)]
    own = _named(options).expansions
    return [*optional, *(own(options) if callable(own) else own)]


def components(options: Options, standard: Components) -> Components:
    """As the optional rules play them."""
    for rule in _OPTIONAL_RULES:
        standard = rule.adapt(options, standard) if rule.adapt else standard
    return standard


def enclosed(rules: HighFrontier, options: Options, packs: Packs, players: int) -> AnyRuleset:
    """The larger game that an optional rule makes of this one, if any does."""
    for rule in _OPTIONAL_RULES:
        if rule.enclose and options[rule.option.name] != rule.option.default:
            return rule.enclose(rules, options, packs, players)
    return rules


def _named(options: Options) -> Variant:
    return next(variant for variant in _VARIANTS if variant.name == options[VARIANT.name])

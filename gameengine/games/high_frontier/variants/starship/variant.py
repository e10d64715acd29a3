"""The variant `starship`: its options, and the ruleset that they give."""

from gameengine.core.handover import HANDOVER
from gameengine.core.options import ListOption, Option, OptionError
from gameengine.core.packs import Packs
from gameengine.core.ruleset import Module
from gameengine.games.high_frontier.components import COMPONENTS, load_components
from gameengine.games.high_frontier.variants.starship import missions
from gameengine.games.high_frontier.variants.starship.cards import ROBOT, Cards
from gameengine.games.high_frontier.variants.starship.chart import STAR_MAP, load_chart
from gameengine.games.high_frontier.variants.starship.generation import GENERATION_SHIP
from gameengine.games.high_frontier.variants.starship.orders import (
    braking,
    business,
    company,
    engineering,
    family,
    fleet,
    helm,
    hull,
    launching,
    loading,
    network,
    outfitting,
    passengers,
    questions,
    science,
    searching,
    spacewalks,
)
from gameengine.games.high_frontier.variants.starship.records import Inheritance, read_inheritance
from gameengine.games.high_frontier.variants.starship.ruleset import Starships
from gameengine.games.high_frontier.variants.starship.werner import WERNERS_VOYAGE
from gameengine.games.high_frontier.variants.variant import Options, Variant

NAME = "starship"
_ONLY_HERE = {"variant": NAME}

MISSION = Option(
    "mission",
    "Starship mission",
    {
        "starship": "Each player buys an engine, passengers and fuel with 16 WT (Y.1A).",
        "beehive": "Each player steers a comet: no fuel, five Bernals, 8 WT, and wars (Y.1B).",
        "seed": "An antimatter sail carries two or three sleeping infants or robots (Y.8A).",
        "generation": "Two to five players share one beehive, and each commands those who are "
        "loyal to them (Y.8D).",
    },
    needs=_ONLY_HERE,
)
EXOPLANETS = Option(
    "exoplanets",
    "Starship: exoplanet search",
    {
        "search": "Before launch, stars are explored until one has a habitable planet.",
        "early-exit": "The search shows only the first of each star's two dice (Y.7B).",
        "no-search": "There is no search, and 4 more WT (Y.8B).",
    },
    needs=_ONLY_HERE,
)
EXTRAS = ListOption(
    "starship-rules",
    "Starship: optional rules",
    {
        "twinning": "Humans reroll a failed Alzheimer's roll (Y.6B).",
        "robonaut-supports": "A robonaut that needs no support needs those of its white side.",
        "conservation": "No factory cubes: research trades cards of one spectral type (Y.8C).",
        "strict-mass": "Conservation, and no new card or child may outweigh what it replaces.",
        "mundane": "Strict mass, no robots, and no promoted colonists. Do not expect to win.",
    },
    needs=_ONLY_HERE,
)

_SECTION_Y = Module(
    NAME,
    orders=(
        searching.Search, *outfitting.ORDERS, *loading.ORDERS, launching.Launch, *braking.ORDERS,
        *engineering.ORDERS, *hull.ORDERS, *science.ORDERS, *business.ORDERS, *spacewalks.ORDERS,
        *network.ORDERS, *family.ORDERS, *passengers.ORDERS, *helm.ORDERS, *questions.ORDERS,
    ),
)  # fmt: skip
_COMPANY = Module("company", orders=company.ORDERS)
_FLEET = Module("fleet", orders=(*fleet.ORDERS, questions.ShowShip))


def build(options: Options, packs: Packs, players: int) -> Starships:
    mission, extras = options[MISSION.name], set(EXTRAS.chosen(options[EXTRAS.name]))
    is_shared, is_mundane = mission == "generation", "mundane" in extras
    is_strict = is_mundane or "strict-mass" in extras
    if is_shared and players == 1:
        raise OptionError("A generation ship is for 2 to 5 players (rule Y.8D).")
    cards, chart = Cards(load_components(packs[COMPONENTS.name])), load_chart(packs[STAR_MAP.name])
    inheritance = Inheritance()
    if HANDOVER in packs:
        inheritance = read_inheritance(packs[HANDOVER], cards, chart, players)
    if mission in ("seed", "generation") and any(
        founder.engine for founder in inheritance.founders
    ):
        raise OptionError(f"A ship from Colonization cannot fly the {mission} mission (rule Y.1D).")
    played = {
        _SECTION_Y.name: True,
        _COMPANY.name: players > 1,
        _FLEET.name: players > 1 and not is_shared,
        missions.EARLY_EXIT.name: options[EXOPLANETS.name] == "early-exit",
        missions.NO_SEARCH.name: options[EXOPLANETS.name] == "no-search",
        missions.CONSERVATION.name: is_strict or "conservation" in extras,
        missions.STRICT_MASS.name: is_strict,
        WERNERS_VOYAGE.name: any(founder.werner for founder in inheritance.founders),
    }
    modules = (
        _SECTION_Y, _COMPANY, _FLEET, missions.EARLY_EXIT, missions.NO_SEARCH, missions.TWINNING,
        missions.ROBONAUT_SUPPORTS, missions.CONSERVATION, missions.STRICT_MASS,
        missions.SEED_SHIP, GENERATION_SHIP, WERNERS_VOYAGE,
    )  # fmt: skip
    return Starships(
        [
            module
            for module in modules
            if played.get(module.name, module.name in (mission, *extras))
        ],
        cards,
        chart,
        inheritance,
        options=_ONLY_HERE | {option.name: options[option.name] for option in STARSHIP.options},
        beehive=mission in ("beehive", "generation"),
        one_ship=is_shared,
        without=(ROBOT,) * is_mundane,
        promotes_colonists=not is_mundane,
    )


STARSHIP = Variant(
    NAME,
    "Interstellar Solitaire: fit out a starship and keep its passengers alive for centuries, to "
    "found a colony at another star. For one player, or a race of up to five.",
    "Y",
    players=range(1, 6),
    alone="it is a game of its own",
    build=build,
    options=(MISSION, EXOPLANETS, EXTRAS),
    packs=(STAR_MAP,),
)

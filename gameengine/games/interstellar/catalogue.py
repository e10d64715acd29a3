"""The ids that are stored, and what the rules themselves fix: the hexagon and the Medallions."""

from typing import NamedTuple

PLAYERS = range(1, 7)

# In pulse order, which runs round the Political Hexagon.
IDEOLOGIES = ("individuality", "freedom", "honor", "unity", "authority", "equality")
COLOURS = dict(zip(IDEOLOGIES, ("gray", "red", "white", "yellow", "purple", "green"), strict=True))
# How many Playmats each player gets, the Commander's and the first mate's player first (C2d).
PLAYMATS = {1: (6,), 2: (3, 3), 3: (2, 2, 2), 4: (1, 1, 2, 2), 5: (1, 2, 1, 1, 1), 6: (1,) * 6}

ENGINE, BATTERIES, JARS = "engine", "batteries", "jars"
LIFE_SUPPORT, WARDENS = "life-support", "wardens"
# From stern to bow.
SHAPES = (ENGINE, BATTERIES, JARS, LIFE_SUPPORT, WARDENS)
SHIELD = "shield"
SLOTS = ("left", "middle", "right")

FEMALE, MALE, POSTHUMAN = "female", "male", "posthuman"
OLD_AGE, OLDEST = 5, 8
NUGGETS = ("x", "x", "o", "o")
SOL = "sol"
GOLDILOCKS, TROGLODYTE, GAS_GIANT = "goldilocks", "troglodyte", "gas-giant"
TROGLODYTES = {GAS_GIANT: "moon", "brown-dwarf": "carbon planet", "white-dwarf": "phoenix"}
ISOTOPE, UBERMENSCH = "isotope", "ubermensch"
RED_ALERT, YELLOW_ALERT = "red-alert", "yellow-alert"

SECURITY, MATCHMAKING, CARROT, PAWN = "state security", "arranged marriage", "carrot", "pawn"


class Regime(NamedTuple):
    """The law while an Ideology commands (F1, F4b)."""

    marriage: str
    regulations: tuple[str, ...]
    spouses: int = 1
    both_get_bliss: bool = False
    # No divorce, and no protest by the Commander's spouse.
    binding: bool = False
    same_sex: bool = True
    posthumans: bool = False
    reroll_for_all: bool = False


REGIMES = {
    "individuality": Regime("polygamy", (CARROT,), spouses=2, posthumans=True),
    "freedom": Regime("exogamy", (), both_get_bliss=True),
    "honor": Regime("monogamy", (PAWN,), binding=True),
    "unity": Regime("heterogamy", (SECURITY, PAWN), same_sex=False),
    "authority": Regime("arranged marriage", (SECURITY, MATCHMAKING, CARROT, PAWN), binding=True),
    "equality": Regime("polycule", (SECURITY, CARROT), spouses=0, reroll_for_all=True),
}


class Medallion(NamedTuple):
    # An Ideology holds one of each class. Those without a class are not limited.
    kind: str
    # Whether whoever earns it last takes it from its holder.
    moves: bool = True
    copies: int = 1


MEDALLIONS = {
    "Founder": Medallion("hero"),
    "Champion": Medallion("hero"),
    "Wisp": Medallion("explorer"),
    "Galactic": Medallion("explorer"),
    "Detective": Medallion("explorer"),
    "Guardian": Medallion("savior", moves=False),
    "Watchdog": Medallion("savior"),
    "Pale Blue Dot": Medallion("broadcast"),
    "Mad Scientist": Medallion("scientist"),
    "Panspermia": Medallion("scientist", moves=False),
    "Adam": Medallion("seedship", moves=False, copies=2),
    "Eve": Medallion("seedship", moves=False, copies=2),
    "Isobanker": Medallion("", moves=False),
    "Command": Medallion("", moves=False),
    "Propulsion": Medallion("", moves=False),
}


def shield_of(ideology: str) -> str:
    return f"{SHIELD}:{ideology}"


def shield_owner(blueprint: str) -> str:
    """The Ideology whose Shield this is, or "" for any other Blueprint."""
    return blueprint.partition(":")[2]


def archenemy(ideology: str) -> str:
    return IDEOLOGIES[IDEOLOGIES.index(ideology) - 3]


def are_adjacent(one: str, other: str) -> bool:
    return abs(IDEOLOGIES.index(one) - IDEOLOGIES.index(other)) in (1, 5)

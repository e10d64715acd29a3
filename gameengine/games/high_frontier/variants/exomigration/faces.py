"""The glory and venture cards as W7 changes them. Their VP are those of the pack, or W7's."""

from dataclasses import replace
from functools import lru_cache

from msgspec.structs import replace as changed

from gameengine.games.high_frontier.components.model import Components

MESSENGER, GOD_OF_WAR, DOOMSAYER = "messenger-of-the-gods", "god-of-war", "doomsayer-of-the-gods"
KING, FATHER_SKY, HEROISM = "king-of-the-gods", "father-sky", "heroism"
APPLES, LIFE, OCEAN = "golden-apples-of-the-sun", "search-for-et-life", "submersible-prospectors"
CUDOS, SAVING, DIASPORA = "search-for-cudos", "saving-the-earth", "outer-diaspora"
RARE_MATERIALS, HELIUM = "space-3d-printing", "space-pharmacy"
MASS_BEAMING, AGRICULTURE = "space-tourism", "space-elevator"
# No basic rule knows this goal, so only this module awards a glory.
EXPEDITION = "expedition"

_HOME = "and bring them home to LEO"
_BIG = "on a new body of size 5 or more"
# Each condition, and its reward.
_GLORIES = {
    MESSENGER: (
        f"Land humans on Mercury and on a new body with a push site, {_HOME}.",
        "Mercury: North Pole has an ocean for you, which three dice must find.",
    ),
    GOD_OF_WAR: (
        f"Land humans on Mars and on a new body with an atmosphere, {_HOME}.",
        "A random site on Mars is an astrobiology site for you.",
    ),
    DOOMSAYER: (
        f"Land humans on a science site and on another {_BIG}, {_HOME}.",
        "Chiron or Methone, at random, is a TNO science site for you.",
    ),
    KING: (
        f"Land humans in the Jupiter zone or beyond, and there again {_BIG}, {_HOME}.",
        "A random site on Ganymede or Callisto gains an ocean for you.",
    ),
    FATHER_SKY: (
        f"Land humans in the Uranus zone or beyond, and there again {_BIG}.",
        "A random site on Triton is a TNO science site for you.",
    ),
    HEROISM: (
        f"Land humans in three zones, once {_BIG}.",
        "A random site on Io is an astrobiology site for you.",
    ),
    APPLES: (
        "Decommission a refinery with its supports on the Kreutz Sungrazer, and a working raygun "
        "robonaut in the Rabbithole.",
        "Your cards have +1 rad-hardness against flares and belts in the red sector.",
    ),
    LIFE: (
        "Find life with `search for life`, and land humans on Titan.",
        "Each factory where you found life is a lab, and adds 2 to your epic hazard rolls. On "
        "Comet Halley a claim is enough.",
    ),
    OCEAN: (
        "Find an ocean with `search for ocean`, bring the finder to LEO or your lab, and land "
        "humans on Europa.",
        "Where you found an ocean, hydration is 1 higher for you. With factories on two of those, "
        "your limit of colonists is rounded up.",
    ),
    CUDOS: (
        f"Land humans on your claim at a TNO science site, {_HOME}. Also land humans on Triton.",
        "Once, as you build a factory on a TNO science site, `retool` makes its type S.",
    ),
    SAVING: (
        "Decommission a refinery with its supports on Hermes A and on Hermes B. After year 24, "
        "also one in each of Jupiter's aerobrakes.",
        "A synodic comet is open to you a year before and after its sector.",
    ),
    DIASPORA: (
        "Have colonies in five zones at once, one of them on an aerostat.",
        "Each of your colonies on an explored site gives you 2 votes.",
    ),
}
# Each name, the kind of claim and how many it needs, and its ability.
_VENTURES = {
    RARE_MATERIALS: (
        "Rare Materials",
        "D",
        3,
        "Each finance operation pays 1 WT at the turn's end.",
    ),
    HELIUM: ("Helium Infrastructure", "aerostat", 2, "A factory refuel gives 2 more tanks."),
    MASS_BEAMING: ("Mass Beaming", "push", 2, "Your push factories add 3 to thrust."),
    AGRICULTURE: (
        "Extraterrestrial Agriculture",
        "astrobiology",
        3,
        "Your factories on astrobiology sites can make C products. Production at one of type C "
        "pays 1 WT at the turn's end.",
    ),
}
_VENTURE_VP, _VENTURE_COST = 4, 5


@lru_cache(maxsize=8)
def with_both_sides(standard: Components) -> Components:
    sides = dict(standard.achievements)
    for key, (condition, reward) in _GLORIES.items():
        marks = (*sides[key].sources, "condition=3e")
        sides[key] = changed(
            sides[key],
            goal=EXPEDITION,
            condition=condition,
            ability=f"Reward: {reward}",
            sources=marks,
        )
    for key, (name, kind, claims, ability) in _VENTURES.items():
        sides[key] = changed(
            sides[key],
            name=name,
            vp=_VENTURE_VP,
            cost=_VENTURE_COST,
            target=(kind,),
            count=claims,
            condition=f"Hold {claims} claims on {kind} sites.",
            ability=ability,
        )
    return replace(standard, achievements=sides)


SIDES = (*_GLORIES, *_VENTURES)

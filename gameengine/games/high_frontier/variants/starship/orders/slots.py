"""The names that orders hold. Any side's name stands for the card."""

from typing import TYPE_CHECKING

from gameengine.core.slots import Flag, Many, Name
from gameengine.games.high_frontier.components.model import COLONIST, CREW
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.variants.starship.aboard import BREAKTHROUGHS
from gameengine.games.high_frontier.variants.starship.cards import DECKS, ENGINE
from gameengine.games.high_frontier.variants.starship.professions import JOBS
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE

if TYPE_CHECKING:
    from gameengine.games.high_frontier.variants.starship.ruleset import Starships


def _cards(rules: "Starships") -> dict[str, str]:
    cards = rules.cards
    in_game = [
        *cards.crews,
        *cards.engines,
        *(face for deck in cards.decks.values() for face in deck),
    ]
    faces = [
        *in_game,
        *map(cards.plain, in_game),
        *(cards.side(face, "purple") for face in in_game),
    ]
    return {face: cards.faces[face].name for face in faces if face} | {CREW: CREW}


def _things(rules: "Starships") -> dict[str, str]:
    return _cards(rules) | {BERNAL: "Bernal", CUBE: CUBE}


def _crews(rules: "Starships") -> dict[str, str]:
    return {face: rules.cards.faces[face].name for face in rules.cards.crews}


def _sites(rules: "Starships") -> dict[str, str]:
    return {key: site.name for key, site in rules.chart.sites.items()}


def _polities(rules: "Starships") -> dict[str, str]:
    return {name: name for name in rules.cards.government}


_DECK_NAMES = {deck: (deck,) for deck in DECKS} | {
    ENGINE: (ENGINE, "thruster"),
    COLONIST: (COLONIST, "human"),
}

CARD = Name("card", _cards)
PASSENGER = Name("passenger", _cards)
THING = Name("card", _things)
THINGS = Listed(THING)
PASSENGERS = Listed(PASSENGER)
CARDS = Listed(CARD)
FACTION = Name("faction", _crews)
SITE = Name("star or cloud", _sites)
SITES = Listed(SITE)
POLITY = Name("polity", _polities)
JOB = Name("profession", {job: job for job in JOBS})
RESUME = Many(JOB, most=2, separator=" and ")
DECK_LIST = Many(Name("deck", _DECK_NAMES), most=len(DECKS), separator=", ")
WARE = Name("deck", {**_DECK_NAMES, BERNAL: ("Bernal",)})
BREAKTHROUGH = Name("breakthrough", BREAKTHROUGHS)
DESPERATELY = Flag("desperately", "in desperation")

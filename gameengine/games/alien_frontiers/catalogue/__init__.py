"""The ids that are stored, and what players read about each territory, field and card."""

from gameengine.games.alien_frontiers.catalogue.agendas import AGENDAS as AGENDAS
from gameengine.games.alien_frontiers.catalogue.belt import ASTEROIDS as ASTEROIDS
from gameengine.games.alien_frontiers.catalogue.entry import Entry as Entry
from gameengine.games.alien_frontiers.catalogue.factions import FACTIONS as FACTIONS
from gameengine.games.alien_frontiers.catalogue.tech import MORE_CARDS as MORE_CARDS

CLASSIC = "classic"
WITH_FACTIONS, WITH_AGENDAS, WITH_BELT = "factions", "agendas", "outer-belt"
RELIC, BRETHREN = "relic", "brethren"

SOLAR, MINE, MARKET, SHIPYARD = "solar", "mine", "market", "shipyard"
HUB, CONSTRUCTOR, TERRAFORMING = "hub", "constructor", "terraforming"
ARTIFACT, RAIDERS = "artifact", "raiders"


TERRITORIES = {
    "asimov": Entry("Asimov Crater", "+1 Hub circle when you dock 2 or more ships there"),
    "bradbury": Entry("Bradbury Plateau", "the Constructor costs 1 ore less"),
    "burroughs": Entry("Burroughs Desert", "you may buy the Relic Ship"),
    "heinlein": Entry("Heinlein Plains", "Market trades are 1 for 1"),
    "herbert": Entry("Herbert Valley", "ships cost 1 fuel and 1 ore less"),
    "lem": Entry("Lem Badlands", "+1 fuel for each ship at the Solar Converter"),
    "pohl": Entry("Pohl Foothills", "tech costs 1 fuel less"),
    "van-vogt": Entry("Van Vogt Mountains", "your first Mine ship may have any value"),
}

FIELDS = {
    "isolation": Entry("Isolation Field", "no bonus"),
    "positron": Entry("Positron Field", "+1 point for control"),
    "repulsor": Entry("Repulsor Field", "no colony in or out"),
}

CARDS = {
    "alien-city": Entry("Alien City", "worth {points}"),
    "alien-monument": Entry("Alien Monument", "worth {points}"),
    "booster-pod": Entry("Booster Pod", "{fuel} fuel to raise a ship by 1", "remove a field"),
    "data-crystal": Entry(
        "Data Crystal",
        "{fuel} fuel for each colony on a territory to borrow its bonus",
        "place the Positron Field",
    ),
    "gravity-manipulator": Entry(
        "Gravity Manipulator",
        "{fuel} fuel to lower one ship and raise another",
        "place the Repulsor Field",
    ),
    "holographic-decoy": Entry("Holographic Decoy", "raiders can take only this card from you"),
    "orbital-teleporter": Entry(
        "Orbital Teleporter",
        "{fuel} fuel to use a docked ship again at another facility",
        "move any colony",
    ),
    "plasma-cannon": Entry(
        "Plasma Cannon",
        "{fuel} fuel a ship to shoot rivals off one facility",
        "destroy a rival's ship",
    ),
    "polarity-device": Entry("Polarity Device", "{fuel} fuel to flip a ship", "swap two colonies"),
    "resource-cache": Entry(
        "Resource Cache",
        "a mostly odd roll gives 1 ore and a mostly even one 1 fuel; a tie gives both and ends it",
    ),
    "stasis-beam": Entry(
        "Stasis Beam", "{fuel} fuel to lower a ship by 1", "place the Isolation Field"
    ),
    "temporal-warper": Entry(
        "Temporal Warper", "{fuel} fuel to roll any ships again", "take a discarded card"
    ),
}

MOON = "blish"
LANDS = TERRITORIES | {MOON: Entry("Blish Expanse", "asteroids need not wait a turn")}
_RING = ("lem", "heinlein", "pohl", "van-vogt", "bradbury", "asimov", "herbert")
BORDERS = frozenset(
    frozenset(pair)
    for pair in (
        *zip(_RING, _RING[1:] + _RING[:1], strict=True),
        *((territory, "burroughs") for territory in _RING),
        (MOON, "van-vogt"),
    )
)
BELT = {f"belt-{position}": f"Belt {position}" for position in range(1, 5)}

TECH = CARDS | MORE_CARDS
ALL_CARDS = TECH | ASTEROIDS
NAMES = {
    key: entry.name for key, entry in (LANDS | FIELDS | ALL_CARDS | FACTIONS | AGENDAS).items()
}

EXPANSIONS = {
    WITH_FACTIONS: "Each player drafts one of 12 factions, with a benefit and a facility.",
    WITH_AGENDAS: "Secret goals, each worth a point during the game or at its end.",
    WITH_BELT: "Asteroids to claim, Blish Expanse on the moon, and 2 tech cards.",
    "faction-tech": "The 12 tech cards of Factions and its four packs.",
    "pack-1": "4 tech cards that save, park and roll ships again.",
    "pack-2": "4 tech cards, mostly for fields.",
    "pack-3": "4 tech cards that borrow ships and hold colonies.",
    "pack-4": "4 tech cards, mostly for resources.",
    "pack-5": "3 tech cards for docking and salvage.",
    "pack-6": "3 tech cards that work on other cards.",
    "pack-7": "3 tech cards, and 2 asteroids for the Outer Belt.",
    "promos": "The 3 promotional tech cards.",
}

"""The ids that are stored, and what players read about each territory, field and card."""

from typing import NamedTuple

CLASSIC = "classic"
RELIC = "relic"

SOLAR, MINE, MARKET, SHIPYARD = "solar", "mine", "market", "shipyard"
HUB, CONSTRUCTOR, TERRAFORMING = "hub", "constructor", "terraforming"
ARTIFACT, RAIDERS = "artifact", "raiders"


class Entry(NamedTuple):
    name: str
    # `{fuel}` and `{points}` stand for a card's figures in the pack.
    effect: str
    discard: str = ""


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

NAMES = {key: entry.name for key, entry in (TERRITORIES | FIELDS | CARDS).items()}

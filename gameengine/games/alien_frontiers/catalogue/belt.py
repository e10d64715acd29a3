"""The asteroids of the Outer Belt."""

from gameengine.games.alien_frontiers.catalogue.entry import Entry

ASTEROIDS = {
    "abandoned-ship": Entry("Abandoned Ship", "", "build a ship at the Shipyard's price", "a ship"),
    "alien-beacon": Entry("Alien Beacon", "worth {points}"),
    "alien-satellite": Entry("Alien Satellite", "worth {points}"),
    "belter-pilot": Entry(
        "Belter Pilot",
        "once a turn, give a ship a Navigation value, to dock in the Belt",
        "",
        "steer a ship",
    ),
    "cargo-salvage": Entry(
        "Cargo Salvage", "", "roll for {gain} on a Raider, or else {blank}", "roll for goods"
    ),
    "cometary-fragment": Entry(
        "Cometary Fragment", "", "roll for {gain} on a Raider, or else {blank}", "roll for fuel"
    ),
    "composite-asteroid": Entry("Composite Asteroid", "", "gain {gain}", "fuel and ore"),
    "damaged-ship": Entry("Damaged Ship", "", "build a ship at the Shipyard's price", "a ship"),
    "heavy-metal-asteroid": Entry(
        "Heavy Metal Asteroid", "", "pay {price} for {gain}", "fuel into ore"
    ),
    "hyperspace-pilot": Entry(
        "Hyperspace Pilot",
        "{fuel} fuel, once a turn, to give a ship a Navigation value, to dock in the Belt",
        "",
        "steer a ship",
    ),
    "iron-asteroid": Entry("Iron Asteroid", "", "pay {price} for {gain}", "fuel into ore"),
    "message-buoy": Entry(
        "Message Buoy", "", "deal everyone one more agenda, above the limit", "agendas for all"
    ),
    "micro-singularity": Entry("Micro-Singularity", "", "empty the Belt", "empty the Belt"),
    "orbital-debris": Entry(
        "Orbital Debris",
        "",
        "roll for {gain} on a Raider, or else a random discarded card",
        "ore or a card",
    ),
    "orbital-pilot": Entry(
        "Orbital Pilot",
        "once a turn, give a ship a Navigation value, to dock in the Belt",
        "",
        "steer a ship",
    ),
    "raiders-rock": Entry("Raiders' Rock", "", "raid for 3 resources or one card", "a small raid"),
    "ship-in-distress": Entry(
        "Ship In Distress", "", "pay {price} and keep one of the top two tech cards", "a tech card"
    ),
    "ships-lifeboat": Entry(
        "Ship's Lifeboat", "", "move your Hub colony 3 circles", "3 Hub circles"
    ),
    "system-pilot": Entry(
        "System Pilot",
        "once a turn, give a ship a Navigation value, to dock in the Belt",
        "",
        "steer a ship",
    ),
    "tactical-meteoroids": Entry(
        "Tactical Meteoroids", "", "send any ships at one facility to the Bay", "clear docks"
    ),
    "terraforming-module": Entry(
        "Terraforming Module", "", "pay {price} and an unplaced ship for a colony", "a colony"
    ),
}

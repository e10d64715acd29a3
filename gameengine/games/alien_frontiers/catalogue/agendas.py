"""The agendas, in the rulebook's order: the in-game half, then the end-game half.

The rulebook gives them no titles. These are ours, so that an order can name one.
"""

from gameengine.games.alien_frontiers.catalogue.entry import Entry

AGENDAS = {
    "convoy": Entry(
        "Convoy", "roll five ships in sequence, without tech", "you control Pohl Foothills"
    ),
    "land-rush": Entry(
        "Land Rush", "land three colonies in one turn", "you control Herbert Valley"
    ),
    "squadron": Entry(
        "Squadron", "roll four of a kind, without tech", "you control Van Vogt Mountains"
    ),
    "mother-lode": Entry(
        "Mother Lode", "gain 6 ore in one turn", "you control a territory that has just one colony"
    ),
    "collector": Entry(
        "Collector", "hold four tech cards that nobody else holds", "you control Asimov Crater"
    ),
    "hermit": Entry(
        "Hermit", "land a colony under the Isolation Field", "you control Bradbury Plateau"
    ),
    "mutiny": Entry(
        "Mutiny",
        "push your own ships off the Raiders' Outpost",
        "you control a territory where rivals have three colonies or more",
    ),
    "sunburst": Entry(
        "Sunburst", "gain 12 fuel in one turn", "you control a territory under all three fields"
    ),
    "fair-deal": Entry(
        "Fair Deal",
        "move colonies so that you and a rival both gain points",
        "you control Burroughs Desert",
    ),
    "usurper": Entry(
        "Usurper",
        "take a territory that a rival held this turn, and use its bonus in the same turn",
        "you control Heinlein Plains",
    ),
    "fast-track": Entry(
        "Fast Track", "move five Hub circles in one turn", "you control Lem Badlands"
    ),
    "shipwright": Entry(
        "Shipwright", "gain two ships in one turn", "you have no colony on Van Vogt Mountains"
    ),
    "exact-change": Entry(
        "Exact Change",
        "dock four ships that total exactly 8 at the Artifact",
        "you have no colony on Pohl Foothills",
    ),
    "eclipse": Entry(
        "Eclipse",
        "fill the last free dock of the Solar Converter",
        "you have no colony on Heinlein Plains",
    ),
    "pioneer": Entry(
        "Pioneer",
        "move a colony of yours to a territory that nobody controls",
        "no rival shares a territory with you",
    ),
    "schemer": Entry(
        "Schemer", "draw four agendas in one turn", "this is your last face-down agenda"
    ),
    "grand-tour": Entry(
        "Grand Tour",
        "dock at five different facilities in one turn",
        "you have no colony on Burroughs Desert",
    ),
    "monopoly": Entry(
        "Monopoly",
        "fill every dock of the Mine with your ships",
        "you have no colony on Herbert Valley",
    ),
    "relay": Entry(
        "Relay",
        "launch from the Hub and start the next colony in the same turn",
        "you have no colony on Asimov Crater",
    ),
    "low-orbit": Entry(
        "Low Orbit",
        "roll 10 or less with five ships or more, without tech",
        "you have no colony on Bradbury Plateau",
    ),
    "flagship": Entry(
        "Flagship",
        "be the first to build a sixth ship",
        "nobody has more colonies than you in one chain of neighbouring territories",
    ),
    "gunner": Entry(
        "Gunner",
        "discard the Plasma Cannon to destroy a ship",
        "you have exactly one colony under the Repulsor Field",
    ),
    "field-work": Entry("Field Work", "move or remove two fields in one turn", "you hold no tech"),
    "ambush": Entry(
        "Ambush",
        "be raided from the Outpost, and `block` it: the raid fails",
        "you hold a Data Crystal and a Holographic Decoy",
    ),
    "underdog": Entry(
        "Underdog",
        "have three colonies landed and control nothing",
        "you control every territory where you have a colony",
    ),
    "vandal": Entry(
        "Vandal",
        "raid a tech card that you already hold",
        "you have three ships at the Raiders' Outpost",
    ),
    "martyr": Entry(
        "Martyr",
        "be raided in two rivals' turns running",
        "you have four colonies on one territory",
    ),
    "armada": Entry(
        "Armada", "gather seven ships", "you hold a Resource Cache and the Oscillation Capacitor"
    ),
    "comeback": Entry(
        "Comeback",
        "go from last alone to first alone in one turn",
        "you hold a Booster Pod and the Experimental FTL Drive",
    ),
    "pirate-king": Entry(
        "Pirate King",
        "steal from every rival in one turn",
        "you hold a Polarity Device and the Multiverse Window",
    ),
    "inventor": Entry(
        "Inventor",
        "gain two tech cards in one turn",
        "you hold a Stasis Beam and the Solar Harvester",
    ),
    "conqueror": Entry(
        "Conqueror",
        "take two territories that rivals held, in one turn",
        "you hold a Plasma Cannon and the Electrofabricator",
    ),
    "gatekeeper": Entry(
        "Gatekeeper",
        "bring the Repulsor Field to the planet, without the Scholars",
        "you have no colony on Lem Badlands",
    ),
    "dead-zone": Entry(
        "Dead Zone",
        "drive the REV under the Isolation Field",
        "the REV is in a territory that you control",
    ),
    "roadblock": Entry(
        "Roadblock",
        "put the Repulsor Field where the REV is",
        "the REV and the Relic Ship are both on Burroughs Desert",
    ),
    "eviction": Entry(
        "Eviction",
        "take control of a territory with the Ion Fluctuator",
        "you control a territory with only one colony of yours",
    ),
    "boarding-party": Entry(
        "Boarding Party",
        "hijack a ship at the Artifact",
        "the Brethren Ship is docked at a facility",
    ),
    "scrapper": Entry(
        "Scrapper",
        "scrap a ship with the Shipbreaker Drone",
        "you hold the Shipbreaker Drone and have exactly four ships",
    ),
    "foresight": Entry(
        "Foresight", "have the Oracle Engine stolen from you", "you hold the Oracle Engine"
    ),
    "last-voyage": Entry(
        "Last Voyage",
        "terraform with the Relic Ship",
        "you have the Relic Ship and the Magnetic Lockdown",
    ),
    "ore-train": Entry(
        "Ore Train",
        "have a ship among five in sequence at the Mine",
        "you hold the Nano-Recycler and control Van Vogt Mountains",
    ),
    "refit": Entry("Refit", "build a ship with the Shipfitter Drone", "no field is on the planet"),
    "prospector": Entry(
        "Prospector", "claim two asteroids in one turn", "you control Blish Expanse"
    ),
    "claim-jumper": Entry("Claim Jumper", "raid an asteroid that is in tow", "you hold two pilots"),
    "junk-dealer": Entry(
        "Junk Dealer",
        "hold both Cargo Salvage and Orbital Debris",
        "you hold the Alien Beacon and the Alien Satellite",
    ),
}

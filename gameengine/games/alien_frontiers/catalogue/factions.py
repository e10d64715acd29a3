"""The factions: the owner's benefit, and then what a ship at the facility does."""

from gameengine.games.alien_frontiers.catalogue.entry import Entry

FACTIONS = {
    "brethren": Entry(
        "Brethren of the Stars",
        "on a Raider from the Brethren die, `hijack` a ship",
        "moves the Brethren Ship to the Mine, for 1 ore",
        "its ship to Mine: 1 ore",
    ),
    "corex": Entry(
        "Corex Conglomerated",
        "each turn brings 1 fuel, and 1 more for each territory held",
        "gives 1 ore for each territory held",
        "ore per territory",
    ),
    "dark-space": Entry(
        "Dark Space Explorers",
        "two discard powers a turn",
        "draws the top tech card",
        "top tech card",
    ),
    "homesteaders": Entry(
        "Homesteader's Union",
        "colonies launch from circle 6",
        "moves your Hub colony 1 circle",
        "1 Hub circle",
    ),
    "new-gaia": Entry(
        "New Gaia Engineers",
        "rivals' Terraforming fees come to you",
        "rolls your terraformed ship, which survives on 1 to 3",
        "save terraformer",
    ),
    "prophets": Entry(
        "Prophets of the Artifact",
        "once a turn, `swap` a face-down agenda for 3 fuel, 1 ore or a new one",
        "draws its value in agendas, to keep one",
        "pick an agenda",
    ),
    "proxima": Entry(
        "Proxima Centauri Scholars",
        "once a turn, 2 fuel to `place` or `remove` a field",
        "lets you `move` a field",
        "move a field",
    ),
    "scavengers": Entry(
        "Scavenger Fleet",
        "a new ship, or the Relic Ship, is rolled at once",
        "lets two unequal ships use the Shipyard",
        "any pair builds",
    ),
    "smugglers": Entry(
        "Smuggler's Alliance",
        "any run pushes others off the Raiders' Outpost",
        "joins a raid, with `smuggle`, to take both resources and a card",
        "a double raid",
    ),
    "sunrise": Entry(
        "Sunrise Commune",
        "a colony that lands clear of rivals costs 1 ore less",
        "lets you `move` any colony to an empty territory",
        "colony to empty land",
    ),
    "uranian": Entry(
        "Uranian Syndicate",
        "once a turn, `borrow` the bonus of a tied territory",
        "lets you `move` your colony for 1 ore, or a rival's for 2",
        "move a colony",
    ),
    "xeno": Entry(
        "Xeno Explorations",
        "once a turn, 1 fuel to `drive` the REV next door and use that bonus",
        "lets you `drive` the REV next door and use that bonus",
        "drive the REV",
    ),
}

"""Every order of Classic Mode, in the order in which reports offer them."""

from gameengine.core.decisions import Topic
from gameengine.core.ruleset import Module
from gameengine.games.alien_frontiers.catalogue import CLASSIC
from gameengine.games.alien_frontiers.orders import (
    buying,
    discard_powers,
    docking,
    ending,
    fuel_powers,
    landing,
    raiding,
    tech,
)

CLASSIC_MODE = Module(
    CLASSIC,
    orders=(
        landing.Colony,
        landing.Launch,
        tech.Claim,
        buying.Trade,
        docking.Dock,
        docking.DockRest,
        buying.BuyRelic,
        tech.Cycle,
        tech.ClaimNothing,
        raiding.StealGoods,
        raiding.StealCard,
        raiding.RaidFor,
        raiding.RaidNothing,
        *fuel_powers.ORDERS,
        *discard_powers.ORDERS,
        ending.Drop,
        ending.DropFirst,
        ending.End,
        tech.Cards,
    ),
    topics=(
        Topic(
            raiding.RAID,
            "your ships dock at the Raiders' Outpost.",
            ("raid for ore", "raid for tech"),
            synonyms=("raiding",),
        ),
        Topic(
            ending.DISCARD,
            "your turn ends with too many resources. Without one, fuel goes first.",
            ("drop ore first", "drop fuel first"),
            synonyms=("drop", "excess"),
        ),
    ),
)

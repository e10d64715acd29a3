"""High Frontier as the site sees it: its options, its packs, and the ruleset that they give."""

from collections.abc import Mapping

from gameengine.core.game import Game
from gameengine.core.options import Option, OptionError, switch
from gameengine.core.packs import Packs
from gameengine.core.reference import pages_named
from gameengine.core.ruleset import AnyRuleset
from gameengine.games.high_frontier.auctions.open import OPEN_AUCTION
from gameengine.games.high_frontier.auctions.sealed import SEALED_AUCTION
from gameengine.games.high_frontier.basic import BASIC_GAME, HOUSEKEEPING
from gameengine.games.high_frontier.board import BOARD, load_board
from gameengine.games.high_frontier.board.commands import COMMANDS
from gameengine.games.high_frontier.components import (
    COMPONENTS,
    check_against_board,
    load_components,
)
from gameengine.games.high_frontier.deals.orders import DEALS
from gameengine.games.high_frontier.flight.hooks import FLIGHT
from gameengine.games.high_frontier.maps import MAPS
from gameengine.games.high_frontier.modules.choice import MODULES, colonization_with
from gameengine.games.high_frontier.quick_start import QUICK_START
from gameengine.games.high_frontier.ruleset import HighFrontier
from gameengine.games.high_frontier.set_up import LEGACY, MIXED, RADICAL
from gameengine.games.high_frontier.variants import choice as variants

_PLAYERS = range(1, 6)
_AUCTIONS = {"sealed": SEALED_AUCTION, "open": OPEN_AUCTION}

_OPTIONS = (
    variants.VARIANT,
    Option(
        "game",
        "Game",
        {
            "basic": "The basic game (sections A to J).",
            "colonization": "The advanced game adds flybys, radiation, events and politics, and "
            "takes any of the modules.",
        },
    ),
    MODULES,
    Option(
        "factions",
        "Factions",
        {
            LEGACY: "Each player is dealt NASA, Shimizu, ESA, the PRC or the UN.",
            RADICAL: "Each player is dealt ISRO, SpaceX, Anonymous, Roscosmos or B612.",
            MIXED: "Legacy and radical factions are dealt together, no two with the same "
            "privilege. For up to 4 players.",
        },
    ),
    Option(
        "auction",
        "Research auctions",
        {
            "sealed": "A house rule: everybody sends one secret maximum, so an auction takes one "
            "round of mail.",
            "open": "As in the rulebook: open bids until all pass. It can take days.",
        },
    ),
    switch(
        "quick-start",
        "Quick start",
        off="Players start with 4 WT and no patents.",
        on="Players start with 3 WT, and buy their first patents for 1 WT each, with no auction.",
    ),
    *variants.OPTIONS,
)
_PLANS = switch(
    "plans",
    "Bots play ahead",
    off="Bots answer each question when it is asked.",
    on="Bots use standing orders and plans, as a keen player would.",
)


def build(options: Mapping[str, str], packs: Packs, players: int) -> AnyRuleset:
    variant = variants.chosen(options, players, {o.name: o.default for o in _OPTIONS})
    if variant.build:
        return variant.build(options, packs, players)
    if options["factions"] == MIXED and players == _PLAYERS[-1]:
        raise OptionError("Factions can only be mixed with fewer than 5 players (rule C).")
    board = load_board(packs[BOARD.name])
    check_against_board(packs[COMPONENTS.name], board)
    modules = [
        *[QUICK_START] * (options["quick-start"] == "on"),
        BASIC_GAME,
        _AUCTIONS[options["auction"]],
        FLIGHT,
        HOUSEKEEPING,
        DEALS,
        *(colonization_with(options["modules"]) if options["game"] == "colonization" else ()),
        *variants.expansions(options, players),
        MAPS,
    ]
    components = variants.components(options, load_components(packs[COMPONENTS.name]))
    rules = HighFrontier(
        modules,
        variant.components(components, board),
        board,
        factions=options["factions"],
        plans=options["plans"] == "on",
    )
    return variants.enclosed(rules, options, packs, players)


GAME = Game(
    id="high-frontier",
    title="High Frontier",
    about=(
        "Bid for patents, build rockets, and fly them across the solar system to claim sites and "
        "build factories. This is the third edition, basic or with Colonization, and the computer "
        "does its arithmetic."
    ),
    players=_PLAYERS,
    rules_version=2,
    build=build,
    options=_OPTIONS,
    bot_options=(_PLANS,),
    packs=(COMPONENTS, BOARD, *variants.PACKS),
    commands=COMMANDS,
    reference=pages_named(
        {
            "faces": "Cards",
            "sites": "Sites",
            "achievements": "Glory and ventures",
            "privileges": "Privileges",
            "fuel_strip": "Fuel strip",
            "government": "Government",
            "sunspots": "Sunspots",
        }
    ),
)

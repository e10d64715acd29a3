"""A ruleset with High Frontier's cards and engines, and no map, water or operations."""

import random
from dataclasses import replace

from gameengine.core.decisions import TURN, Decision
from gameengine.core.options import switch
from gameengine.core.packs import Packs
from gameengine.core.prose import bullets
from gameengine.core.seats import Names
from gameengine.core.words import count
from gameengine.drawing.scene import Picture
from gameengine.games.high_frontier import scoring, turns
from gameengine.games.high_frontier.basic import BASIC_GAME
from gameengine.games.high_frontier.board import BOARD, load_board
from gameengine.games.high_frontier.cards import names_of
from gameengine.games.high_frontier.colonization.flight.module import ADVANCED_FLIGHT
from gameengine.games.high_frontier.components import COMPONENTS, load_components
from gameengine.games.high_frontier.components.model import REFINERY, ROBONAUT, THRUSTER
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.modules.support.module import SUPPORT
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.report.card_text import card_line
from gameengine.games.high_frontier.ruleset import HighFrontier
from gameengine.games.high_frontier.variants.goal import goal_section, solitaire_result
from gameengine.games.high_frontier.variants.mars_flotilla import bot, inspection, orders
from gameengine.games.high_frontier.variants.mars_flotilla.orders import rockets_of
from gameengine.games.high_frontier.variants.piles import cards_in
from gameengine.games.high_frontier.variants.state import Flotilla
from gameengine.games.high_frontier.variants.variant import SOLITAIRE, Options, Variant

_NAME = "mars-flotilla"
_HARDER = replace(
    switch(
        "flotilla-refineries",
        "Mars Flotilla with refineries",
        off="A rocket needs a thruster and a robonaut.",
        on="The harder game: each rocket also needs a refinery with its supports.",
    ),
    needs={"variant": _NAME},
)


@SCORE.on(_NAME, rank=99)
def count_the_rockets(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return {"valid rockets": orders.valid_rockets(view)}


def _ask(view: View, flotilla: Flotilla) -> list[Decision]:
    prompt = (
        "`place` top cards on your rockets, as many as you like. `finish flotilla` stops the game "
        "and scores your valid rockets. `end` only renews the deadline."
    )
    return [Decision(0, TURN, prompt)]


_PATIENCE = Expansion(
    _NAME,
    orders=(orders.Place, orders.Finish, orders.Pause),
    steps={turns.watch_for_the_end: orders.watch, scoring.result: solitaire_result},
    interrupts={Flotilla: Interrupt(_ask, lambda view, flotilla: orders.Pause())},
)


class MarsFlotilla(HighFrontier):
    round_name = "Round"

    def start(self, turn: Turn) -> None:
        turn.public.frames.append(Flotilla())
        turn.begin_turn(0, new_round=True)

    def position(self, view: View) -> str:
        refinery = ", a refinery" * (REFINERY in self.decks)
        goal = goal_section(
            "Mars Flotilla",
            f"A valid rocket has a robonaut of ISRU {inspection.MOST_ISRU} or less{refinery} and "
            f"a thruster, each with its supports. It can make {inspection.BURNS} burns and land "
            f"on Deimos with a net thrust of {inspection.THRUST_TO_LAND}. Fuel is free.",
            "Each valid rocket scores 1. You win once every such robonaut works aboard one.",
            f"Still to get to Mars: {names_of(view, orders.grounded(view)) or 'none'}.",
        )
        tops = [
            f"{card_line(view, deck.top)}; {len(cards_in(view, name)) - 1} more"
            if deck.top
            else f"The {name} deck is empty."
            for name, deck in view.public.decks.items()
        ]
        rockets = [_rocket(view, n, rocket) for n, rocket in enumerate(rockets_of(view), 1)]
        return "\n\n".join([goal, f"### On top of the decks\n\n{bullets(tops)}", *rockets])

    def standings(self, view: View) -> str:
        able = len(inspection.able_robonauts(self.components))
        rockets = count(orders.valid_rockets(view), "valid rocket")
        return f"**{rockets}**, with {able - len(orders.grounded(view))} of {able} robonauts."

    def pictures(self, view: View, names: Names) -> list[Picture]:
        return []

    def bot(self, view: View, rng: random.Random) -> list[str]:
        """It sees the next card before it goes on."""
        return [self.book.write(bot.next_order(view))]


def _rocket(view: View, number: int, rocket: list[str]) -> str:
    found = inspection.inspect(view.rules, rocket)
    idle = [face for face in rocket if face in orders.grounded(view) and not found.faults]
    notes = [*found.faults, *[f"Short of supports: {names_of(view, idle)}."] * bool(idle)]
    lines = [*(f"**{note}**" for note in notes), *(card_line(view, face) for face in rocket)]
    return f"### Rocket {number}{', valid' * (not found.faults)}\n\n{bullets(lines)}"


def _build(options: Options, packs: Packs, players: int) -> MarsFlotilla:
    decks = (THRUSTER, ROBONAUT, *[REFINERY] * (options[_HARDER.name] == "on"))
    modules = [
        replace(BASIC_GAME, orders=(), decks=decks, privileges=()),
        ADVANCED_FLIGHT,
        replace(SUPPORT, orders=()),
        _PATIENCE,
    ]
    components, board = load_components(packs[COMPONENTS.name]), load_board(packs[BOARD.name])
    return MarsFlotilla(modules, components, board, factions=options["factions"], plans=False)


MARS_FLOTILLA = Variant(
    _NAME,
    "Solitaire, in one sitting and with no map: deal the cards into as many rockets as you can "
    "that could prospect Deimos.",
    "V3",
    players=SOLITAIRE,
    brings={"game": "colonization", MODULES.name: "support"},
    needs=("support",),
    forbids=tuple(name for name in MODULES.choices if name != "support"),
    alone="it uses nothing but the patent decks",
    build=_build,
    options=(_HARDER,),
)

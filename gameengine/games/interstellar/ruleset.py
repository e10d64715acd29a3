"""Interstellar behind the engine's game protocol."""

import random
from collections.abc import Iterable

from gameengine.core.decisions import Decision
from gameengine.core.dice import Dice
from gameengine.core.handover import Handover
from gameengine.core.orders import Order
from gameengine.core.ruleset import Module, Result, Ruleset
from gameengine.core.seats import Names
from gameengine.core.state import Progress, State, view_of
from gameengine.drawing.scene import Picture
from gameengine.games.interstellar import bot, invariants, picture, prompts, report, unknowns
from gameengine.games.interstellar.catalogue import NUGGETS
from gameengine.games.interstellar.components import Components
from gameengine.games.interstellar.names import Glossary
from gameengine.games.interstellar.orders.assigning import End
from gameengine.games.interstellar.rules import dozyear, scoring, setup
from gameengine.games.interstellar.state import At, Board, GameTurn, GameView, Reality, Secrets
from gameengine.games.interstellar.variants import sequel

GameState = State[Board, Secrets, Reality]


class Voyage(Ruleset[Board, Secrets, Reality]):
    state_type = GameState
    round_name = "Dozyear"

    def __init__(
        self,
        components: Components,
        modules: Iterable[Module],
        *,
        shapes: tuple[str, ...],
        is_sealed: bool,
        has_agendas: bool,
    ) -> None:
        self.components = components
        self.name = Glossary(components)
        # The Blueprints that the ship is built with, from stern to bow.
        self.shapes = shapes
        self.is_sealed = is_sealed
        self.has_agendas = has_agendas
        super().__init__(modules)

    def set_up(self, players: int, dice: Dice) -> GameState:
        board = setup.new_board(self.components, self.shapes, dice)
        reality = Reality(dice.shuffled(setup.NUGGETS, list(NUGGETS))[: len(board.nuggets)])
        return State(Progress(players), board, [Secrets() for _ in range(players)], reality)

    def start(self, turn: GameTurn) -> None:
        dozyear.start(turn)

    def after_order(self, turn: GameTurn) -> None:
        dozyear.play_on(turn)

    def pending(self, public: Board, progress: Progress) -> list[Decision]:
        is_quick = public.stop in (dozyear.REGULATE, dozyear.PROTEST)
        return [
            Decision(seat, public.stop, prompts.prompt(At(self, public), seat), quick=is_quick)
            for seat in public.waiting
        ]

    def default(self, view: GameView, decision: Decision) -> Order:
        return End()

    def imagine(self, view: GameView, dice: Dice) -> tuple[list[Secrets], Reality]:
        return unknowns.imagine(view, dice)

    def reshuffle(self, state: GameState, dice: Dice) -> None:
        unknowns.reshuffle(state.public, state.hidden, dice)

    def scores(self, view: GameView) -> list[int]:
        return scoring.scores(view)

    def result(self, view: GameView) -> Result:
        return scoring.result(view)

    def handovers(self, view: GameView) -> list[Handover]:
        return sequel.handovers(view)

    def position(self, view: GameView) -> str:
        return report.position(view)

    def standings(self, view: GameView) -> str:
        return report.standings(view)

    def pictures(self, view: GameView, names: Names) -> list[Picture]:
        return picture.pictures(view, names)

    def bot(self, view: GameView, rng: random.Random) -> list[str]:
        return [self.book.write(order) for order in bot.message(view)]

    def check_invariants(self, state: GameState) -> None:
        invariants.check(view_of(self, state, None), state.private, state.hidden)

"""Pig: roll as long as you dare. A 1 loses the turn's points, and `end` banks them."""

import random
from dataclasses import dataclass

import msgspec

from gameengine.core.decisions import TURN, Decision
from gameengine.core.dice import Dice
from gameengine.core.events import EVERYONE
from gameengine.core.game import Game
from gameengine.core.options import Option
from gameengine.core.orders import Order, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module, Result, Ruleset, ranks_by
from gameengine.core.seats import Names, who
from gameengine.core.state import Progress, State, View
from gameengine.core.turn import Turn
from gameengine.drawing.scene import Box, Label, Picture, Scene, Shape

_ROLLS_OF_THE_BOT = 5


class Board(msgspec.Struct):
    banked: list[int]
    at_stake: int = 0


class NoSecret(msgspec.Struct):
    pass


PigState = State[Board, NoSecret, NoSecret]
PigView = View["Pig", Board, NoSecret]
PigTurn = Turn["Pig", Board, NoSecret, NoSecret]


def pass_the_die(turn: PigTurn) -> None:
    turn.public.at_stake = 0
    following = (turn.seat + 1) % turn.progress.players
    turn.begin_turn(following, new_round=following == 0)


@order("roll [again]", example="roll")
@dataclass(frozen=True)
class Roll(Order):
    """Adds a die to what is at stake. A 1 loses it all, and ends your turn."""

    def check(self, view: PigView) -> None:
        if view.public.banked[view.me] + view.public.at_stake >= view.rules.goal:
            raise Refusal("You have enough to win. Send `end`.")

    def odds(self, view: PigView) -> str:
        return f"1 time in 6 you lose {view.public.at_stake} points."

    def apply(self, turn: PigTurn) -> None:
        die = turn.dice.roll("pig")
        turn.emit("rolled", f"{who(turn.seat)} rolls {die}.", to=EVERYONE, die=die)
        turn.public.at_stake += die
        if die == 1:
            turn.setback(turn.seat, "you rolled a 1")
            pass_the_die(turn)


@order("end", example="end")
@dataclass(frozen=True)
class End(Order):
    """Banks what is at stake, and ends your turn."""

    def apply(self, turn: PigTurn) -> None:
        turn.public.banked[turn.seat] += turn.public.at_stake
        turn.emit("banked", f"{who(turn.seat)} banks {turn.public.at_stake}.", to=EVERYONE)
        pass_the_die(turn)


class Pig(Ruleset[Board, NoSecret, NoSecret]):
    state_type = PigState

    def __init__(self, goal: int) -> None:
        self.goal = goal
        super().__init__([Module("pig", orders=(Roll, End))])

    def set_up(self, players: int, dice: Dice) -> PigState:
        return State(Progress(players), Board([0] * players), [NoSecret()] * players, NoSecret())

    def start(self, turn: PigTurn) -> None:
        turn.begin_turn(0, new_round=True)

    def pending(self, public: Board, progress: Progress) -> list[Decision]:
        if max(public.banked) >= self.goal:
            return []
        return [Decision(progress.seats[0], TURN, "Roll, or end your turn to bank your points.")]

    def default(self, view: PigView, decision: Decision) -> Order:
        return End()

    def imagine(self, view: PigView, dice: Dice) -> tuple[list[NoSecret], NoSecret]:
        return [NoSecret()] * view.progress.players, NoSecret()

    def reshuffle(self, state: PigState, dice: Dice) -> None:
        """Nothing is dealt in advance."""

    def scores(self, view: PigView) -> list[int]:
        return list(view.public.banked)

    def result(self, view: PigView) -> Result:
        scores = self.scores(view)
        return Result(
            ranks_by([(score,) for score in scores]), scores, f"The goal was {self.goal}."
        )

    def position(self, view: PigView) -> str:
        return f"{view.public.at_stake} points are at stake. The first to bank {self.goal} wins."

    def standings(self, view: PigView) -> str:
        return bullets([f"{who(seat)}: {score}" for seat, score in enumerate(self.scores(view))])

    def pictures(self, view: PigView, names: Names) -> list[Picture]:
        shapes: list[Shape] = []
        for seat, score in enumerate(self.scores(view)):
            top, length = 20 + 70 * seat, 740 * min(score / self.goal, 1)
            shapes.append(Box(20, top, max(length, 2), 50, fill="#f2b8c6"))
            shapes.append(Label(30, top + 25, f"{names.shown[seat]}: {score}", 32, "#000000"))
        scene = Scene(780, 20 + 70 * view.progress.players, "#ffffff", tuple(shapes))
        return [Picture("scores", "A bar for each player's points", scene)]

    def bot(self, view: PigView, rng: random.Random) -> list[str]:
        missing = self.goal - view.public.banked[view.me] - view.public.at_stake
        return ["roll"] * min(_ROLLS_OF_THE_BOT, (missing + 5) // 6) + ["end"]

    def check_invariants(self, state: PigState) -> None:
        assert min(*state.public.banked, state.public.at_stake) >= 0


GAME = Game(
    id="pig",
    title="Pig",
    about="Roll as long as you dare, and bank your points before a 1 takes them.",
    players=range(2, 5),
    rules_version=1,
    build=lambda options, packs, players: Pig(int(options["goal"])),
    options=(Option("goal", "Goal", {"50": "A short game.", "100": "The usual game."}),),
)

"""The game protocol. Each method hands on to the file that holds its rules."""

import random
from collections.abc import Sequence

from gameengine.core.decisions import TURN, Decision
from gameengine.core.dice import Dice
from gameengine.core.handover import Handover
from gameengine.core.orders import Order
from gameengine.core.rulepoints import Step
from gameengine.core.ruleset import Module, Result, Ruleset
from gameengine.core.seats import Names
from gameengine.core.state import Progress, view_of
from gameengine.drawing.scene import Picture
from gameengine.games.high_frontier import scoring, set_up
from gameengine.games.high_frontier.actions.ending import safe_order
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.bot import write_message
from gameengine.games.high_frontier.campaign import HANDOVERS
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.context import State, Turn, View
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.flight import hooks as flight
from gameengine.games.high_frontier.flight.strip import Strip
from gameengine.games.high_frontier.invariants import check_invariants
from gameengine.games.high_frontier.maps import pictures
from gameengine.games.high_frontier.operations.operation import operations_left
from gameengine.games.high_frontier.points import AFTER_ORDER
from gameengine.games.high_frontier.privileges import holds_privilege
from gameengine.games.high_frontier.report.position import position
from gameengine.games.high_frontier.report.standings import standings
from gameengine.games.high_frontier.state import Hidden, Private, Public
from gameengine.games.high_frontier.turns import watch_for_the_end


class HighFrontier(Ruleset[Public, Private, Hidden]):
    state_type = State
    round_name = "Year"

    def __init__(
        self,
        modules: Sequence[Module],
        components: Components,
        board: Board,
        *,
        factions: str,
        plans: bool,
    ) -> None:
        self.components = components
        self.board = board
        self.strip = Strip(components.fuel_strip)
        self.factions = factions
        # Whether the bot uses standing orders and plans.
        self.plans = plans
        added = [module for module in modules if isinstance(module, Expansion)]
        self.decks = tuple(deck for module in added for deck in module.decks)
        self.starting_cards = tuple(kind for module in added for kind in module.starting_cards)
        self.privileges = tuple(name for module in added for name in module.privileges)
        self.stack_kinds = {kind.id: kind for module in added for kind in module.stacks}
        self.interrupts = {frame: i for module in added for frame, i in module.interrupts.items()}
        self.sequels = {frame: s for module in added for frame, s in module.sequels.items()}
        self.invariants = tuple(check for module in added for check in module.invariants)
        self.sections = tuple(goal for module in added for goal in module.goals)
        self.sections += tuple(section for module in added for section in module.sections)
        super().__init__(modules)

    def has(self, public: Public, seat: int, source: str) -> bool:
        """A source is a module, a privilege, a face in one of the seat's stacks, or a card won."""
        if source in self.modules:
            return True
        if source in self.privileges:
            return holds_privilege(self, public, seat, source)
        if source not in self.components.faces and source not in self.components.achievements:
            return False
        player = public.players[seat]
        in_space = (cargo.face for stack in player.stacks.values() for cargo in stack.cargo)
        return source in player.achievements or source in in_space

    def set_up(self, players: int, dice: Dice) -> State:
        return set_up.set_up(self, players, dice)

    def start(self, turn: Turn) -> None:
        set_up.start(turn)

    def pending(self, public: Public, progress: Progress) -> list[Decision]:
        if public.over:
            return []
        view = View(self, progress, public, None, None)
        if interrupt := self._interrupt(public):
            return interrupt.decisions(view, public.frames[-1])
        return flight.pending(self, public, progress) or [
            Decision(seat, TURN, turn_prompt(view, seat)) for seat in progress.seats
        ]

    def default(self, view: View, decision: Decision) -> Order:
        if interrupt := self._interrupt(view.public):
            return interrupt.default(view, view.public.frames[-1])
        return flight.default(view, decision) or safe_order(view)

    def after_order(self, turn: Turn) -> None:
        frames = turn.public.frames
        flight.after_order(turn)
        while frames and (sequel := self.sequels.get(type(frames[-1]))):
            sequel(turn, frames.pop())
        for seat in range(turn.progress.players):
            AFTER_ORDER.fire(turn, seat)
        watch_for_the_end(turn)

    def imagine(self, view: View, dice: Dice) -> tuple[list[Private], Hidden]:
        return set_up.imagine(view, dice)

    def reshuffle(self, state: State, dice: Dice) -> None:
        set_up.reshuffle(state, dice)

    def scores(self, view: View) -> list[int]:
        return scoring.scores(view)

    def result(self, view: View) -> Result:
        return scoring.result(view)

    def handovers(self, view: View) -> list[Handover]:
        return HANDOVERS.value(view, 0, [])

    def position(self, view: View) -> str:
        return position(view)

    def standings(self, view: View) -> str:
        return standings(view)

    def pictures(self, view: View, names: Names) -> list[Picture]:
        return pictures(view, names)

    def bot(self, view: View, rng: random.Random) -> list[str]:
        return write_message(view, rng)

    def check_invariants(self, state: State) -> None:
        check_invariants(view_of(self, state, None), state)

    def _interrupt(self, public: Public) -> Interrupt | None:
        return self.interrupts.get(type(public.frames[-1])) if public.frames else None


@Step
def turn_prompt(view: View, seat: int) -> str:
    left, more = operations_left(view, seat), " more" * bool(view.public.this_turn.operations)
    if left and view.public.idea_turns:
        return (
            "Buy a card with `idea` and a deck's name, or take an operation, which ends the idea "
            "turns for all. Finish with `end`."
        )
    if left:
        operations = f"one{more} operation" if left == 1 else f"up to {left}{more} operations"
        return f"Take {operations}, and any moves and free actions. Finish with `end`."
    return "You can still move and take free actions. Finish with `end`."

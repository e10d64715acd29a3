"""The antitrust operation (N7, ref I16)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.games.high_frontier.colonization.losses import ANTITRUST, at_stake, demand_losses
from gameengine.games.high_frontier.colonization.politics import need_power
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.operations.operation import FINANCE, Operation


@order("antitrust [against] {seat}", "anti trust [against] {seat}", example="antitrust @2")
@dataclass(frozen=True)
class Antitrust(Operation):
    """A finance operation for the player in power: a rival who holds several hand cards of one
    deck gives you one of those (N7). They choose which."""

    name = ANTITRUST
    specialties = (FINANCE,)

    seat: Annotated[int, Player()]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, range(view.progress.players))

    def check_terms(self, view: View) -> None:
        need_power(view, "Antitrust", "N7")
        if self.seat == view.me:
            raise Refusal("Name a rival.", "N7")
        if not at_stake(view, self.seat, ANTITRUST):
            raise Refusal(f"{who(self.seat)} holds no two hand cards of one deck.", "N7")

    def perform(self, turn: Turn) -> None:
        text = f"{who(turn.seat)} brings an antitrust case against {who(self.seat)}."
        turn.emit("antitrust", text, to=EVERYONE, seat=turn.seat, victim=self.seat)
        demand_losses(turn, ANTITRUST, [self.seat], taker=turn.seat)

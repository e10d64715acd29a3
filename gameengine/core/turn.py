"""What an order or a step of the rules may do to the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic

from msgspec.structs import replace

from gameengine.core.dice import Dice
from gameengine.core.events import Event, Fact
from gameengine.core.state import Hidden, Private, Public, Rules, State, View, view_of


class Turn(Generic[Rules, Public, Private, Hidden]):
    """Touching the dice, the hidden state or another seat's secrets counts as a reveal."""

    def __init__(
        self, rules: Rules, state: State[Public, Private, Hidden], dice: Dice, seat: int
    ) -> None:
        self.rules = rules
        self.public = state.public
        self.progress = state.progress
        # The seat whose order is being applied. It need not be the seat whose turn it is.
        self.seat = seat
        self.events: list[Event] = []
        self.setbacks: list[tuple[int, str]] = []
        self.alerts: list[int] = []
        self.revealed = False
        self._state = state
        self._dice = dice

    @property
    def view(self) -> View[Rules, Public, Private]:
        return view_of(self.rules, self._state, self.seat)

    @property
    def dice(self) -> Dice:
        self.reveal()
        return self._dice

    @property
    def hidden(self) -> Hidden:
        self.reveal()
        return self._state.hidden

    @property
    def hidden_unseen(self) -> Hidden:
        """For writing without looking, as when a card goes under a deck."""
        return self._state.hidden

    def private(self, seat: int) -> Private:
        if seat != self.seat:
            self.reveal()
        return self._state.private[seat]

    def emit(self, kind: str, text: str, *, to: tuple[int, ...] | None, **facts: Fact) -> None:
        self.events.append(Event(kind, text, to, self.progress.turn, facts))

    def reveal(self) -> None:
        """Makes everything so far stand for good: no refusal or `undo` goes back past here."""
        self.revealed = True

    def setback(self, seat: int, what: str) -> None:
        """Stops this seat's remaining lines and plan. `what` is a clause: "you lost the bid"."""
        if seat != self.seat:
            # A rival's plan, once dropped, is not given back.
            self.reveal()
        self.setbacks.append((seat, what))

    def alert(self, seat: int) -> None:
        """Has this seat told at once, although it has nothing to decide."""
        self.reveal()
        self.alerts.append(seat)

    def begin_turn(self, *seats: int, new_round: bool) -> None:
        self.reveal()
        self.progress.seats = seats
        self.progress.turn += 1
        self.progress.round += new_round

    @contextmanager
    def within(
        self, rules: Any, part_of: Callable[[State[Public, Private, Hidden]], State[Any, Any, Any]]
    ) -> Iterator["Turn[Any, Any, Any, Any]"]:
        """For a game that is made of games: a turn in one of them, which counts as this one."""
        inner = Turn(rules, part_of(self._state), self._dice, self.seat)
        ahead = self.progress.turn - inner.progress.turn
        yield inner
        self.progress.turn = inner.progress.turn + ahead
        self.events += [replace(event, turn=event.turn + ahead) for event in inner.events]
        self.setbacks += inner.setbacks
        self.alerts += inner.alerts
        self.revealed |= inner.revealed

"""Tech that works on other cards, on the display and on the decks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Many, Name, Player
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions import belt
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power
from gameengine.games.alien_frontiers.expansions.questions import BEFORE_ROLL, PEEK, optional
from gameengine.games.alien_frontiers.orders.slots import CARD
from gameengine.games.alien_frontiers.orders.tech import (
    DiscardPower,
    FuelPower,
    need_on_display,
    need_to_lack,
)
from gameengine.games.alien_frontiers.rules import deck, flow, raids
from gameengine.games.alien_frontiers.state import Ask, GameTurn, GameView

# What lies on these stays with their holder, so they cannot be used from the display.
_HOLD_THINGS = (
    "auto-pilot-ai",
    "experimental-ftl-drive",
    "field-amplifier",
    "gravitron-shunt",
    "magnetic-lockdown",
    "null-time-vault",
    "pocket-universe",
)
_FREE_CYCLES, _SCOUTED = 3, 3
_PILE = Name(
    "deck", {deck.SHUFFLE: ("tech", "tech deck"), belt.PILE: ("asteroids", "asteroid deck")}
)


def _usable_in_a_turn(view: GameView, card: str) -> bool:
    return any(
        issubclass(kind, FuelPower) and kind.card == card and BEFORE_ROLL not in kind.answers
        for kind in view.rules.orders
        if TURN in kind.answers
    )


@dataclass(frozen=True)
class _Granting(FuelPower):
    other: Annotated[str, CARD]

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"gain a use of the {NAMES[self.other]}")
        turn.public.tally.granted.append(self.other)


@power("oscillation-capacitor", "on [the] {other}", example="on booster pod")
class UseCapacitor(_Granting):
    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.tally.used)

    def check_target(self, view: GameView) -> None:
        name, board = NAMES[self.other], view.public
        if self.other not in board.tally.used or self.other not in board.players[view.me].tech:
            raise self.refusal(f"First use a {name} of your own.")
        if not view.rules.components.tech[self.other].fuel or not _usable_in_a_turn(
            view, self.other
        ):
            raise self.refusal(f"The {name} has no power that costs fuel and works now.")


@power(
    "oscillation-capacitor",
    "on {seat} {other}",
    "on [the] {other} of|from {seat}",
    example="on @2 alien city",
)
class DiscardCapacitor(DiscardPower):
    seat: Annotated[int, Player()]
    other: Annotated[str, CARD]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        players = view.public.players
        return (
            cls(seat, card) for seat in raids.rivals(view, view.me) for card in players[seat].tech
        )

    def check_target(self, view: GameView) -> None:
        if self.seat == view.me or self.other not in view.public.players[self.seat].tech:
            raise self.refusal("Name a rival, and a tech card of theirs.")

    def apply(self, turn: GameTurn) -> None:
        name = NAMES[self.other]
        self.spend(turn, f"destroy the {name} of {who(self.seat)}", victim=self.seat)
        deck.discard(turn, self.seat, self.other)
        turn.public.tally.losses.append((self.seat, f"{who(turn.seat)} destroyed your {name}"))


@power("tele-operator", "on [the] {other}", example="on booster pod")
class UseTeleOperator(_Granting):
    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.display)

    def check_target(self, view: GameView) -> None:
        need_on_display(view, self.other)
        if self.other in _HOLD_THINGS or not _usable_in_a_turn(view, self.other):
            raise self.refusal(f"The {NAMES[self.other]} cannot be used from the display.")


@power("tele-operator", "for|on [the] {wanted}", example="for alien city")
class DiscardTeleOperator(DiscardPower):
    wanted: Annotated[str, CARD]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.display)

    def check_target(self, view: GameView) -> None:
        need_on_display(view, self.wanted)
        need_to_lack(view, self.wanted)

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"claim the {NAMES[self.wanted]}")
        deck.take_displayed(turn, self.wanted)


@power("peta-bit-processor")
class UseProcessor(FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "gain one more discard")
        turn.public.tally.discards -= 1


@power("peta-bit-processor")
class DiscardProcessor(DiscardPower):
    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        self.spend(turn, f"remove {deck.listed(board.display) or 'nothing'} from the game")
        board.removed, board.display = board.removed + board.display, []
        deck.fill_display(turn)


@power("resonating-beacon")
class UseBeacon(FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "cycle the display")
        deck.cycle(turn)


@power("resonating-beacon")
class DiscardBeacon(DiscardPower):
    """Discards it to earn a `claim`, with up to 3 of `cycle` before it."""

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"earn a claim and {_FREE_CYCLES} cycles")
        turn.public.tally.free_claims += 1
        turn.public.tally.free_cycles += _FREE_CYCLES


def look(turn: GameTurn, kind: str, pile: str, cards: list[str]) -> None:
    """Shows the acting seat the top cards of a deck, which stay where they are."""
    board = turn.public
    turn.private(turn.seat).peek = cards
    turn.emit(
        "peeked", f"From the top, you see: {deck.listed(cards) or 'nothing'}.", to=(turn.seat,)
    )
    if cards:
        board.scouted[pile] = max(board.scouted.get(pile, 0), len(cards))
        board.frames.append(Ask(kind, turn.seat, pile, len(cards)))


@power("scout-drone", "on [the] {pile}", example="on tech")
class UseScoutDrone(FuelPower):
    pile: Annotated[str, _PILE]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, (deck.SHUFFLE, belt.PILE))

    def check_target(self, view: GameView) -> None:
        if self.pile == belt.PILE and not view.public.belt:
            raise self.refusal("This game has no Outer Belt.")

    def apply(self, turn: GameTurn) -> None:
        is_tech = self.pile == deck.SHUFFLE
        self.spend(turn, f"look at the {'tech' if is_tech else 'asteroid'} deck")
        look(turn, PEEK, self.pile, (deck.top if is_tech else belt.top)(turn, _SCOUTED))


@order("arrange {cards}", answers=PEEK, example="arrange alien city and booster pod")
@dataclass(frozen=True)
class Arrange(Order):
    """Puts the cards that your Scout Drone sees in this order, top first."""

    cards: Annotated[tuple[str, ...], Many(CARD, most=_SCOUTED, separator=" and ")]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return dict.fromkeys(map(cls, permutations(view.mine.peek)))

    def check(self, view: GameView) -> None:
        if Counter(self.cards) - Counter(view.mine.peek):
            raise Refusal(f"You see {deck.listed(view.mine.peek)}.", rule="Scout Drone")

    def apply(self, turn: GameTurn) -> None:
        mine, decks = turn.private(turn.seat), turn.hidden
        pile = decks.tech if flow.answered(turn.public).subject == deck.SHUFFLE else decks.asteroids
        rest = (Counter(mine.peek) - Counter(self.cards)).elements()
        pile[: len(mine.peek)], mine.peek = [*self.cards, *rest], []


POWERS["scout-drone"].append(Arrange)
optional(PEEK, "`arrange` the cards that you see, top first")

"""The Pocket Universe, whose ships take a turn out of order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.expansions.aiming import own_unplaced
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power, when_lost
from gameengine.games.alien_frontiers.expansions.questions import POCKET, optional
from gameengine.games.alien_frontiers.orders.slots import SHIPS
from gameengine.games.alien_frontiers.orders.tech import FuelPower
from gameengine.games.alien_frontiers.rules import fleet, flow, goods, points
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import UNPLACED, Ask, GameTurn, GameView, Tally

_POCKET = "pocket-universe"
# Whose turn has ended, for a standing order.
TURN_ENDED = Name("kind of turn", {"own": "my turn", "rival": ("rival", "a rival's turn")})


@power(_POCKET, "on {ships}", example="on 3 3")
class UsePocketUniverse(FuelPower):
    ships: Annotated[tuple[ShipName, ...], SHIPS]

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        names = [fleet.name_of(ship) for ship in fleet.unplaced(view.public)]
        for size in range(1, len(names) + 1):
            yield from map(cls, combinations(names, size))

    def units(self, view: GameView) -> int:
        return len(self.ships)

    def check_target(self, view: GameView) -> None:
        if view.public.tally.next_seat is not None:
            raise self.refusal("Ships that have just left the card must dock.")
        own_unplaced(view, self.ships, NAMES[self.card])

    def apply(self, turn: GameTurn) -> None:
        ships = fleet.pick_unplaced(turn.public, self.ships)
        self.spend(turn, f"hold back {fleet.shown(ships)}")
        for ship in ships:
            ship.place = _POCKET


@order("release [the] [my] [ships]", answers=(POCKET, TURN), example="release")
@dataclass(frozen=True)
class Release(Order):
    """Takes a turn with the ships in your Pocket Universe, before the next player rolls."""

    def check(self, view: GameView) -> None:
        if not view.public.frames:
            raise Refusal(
                "Ships leave the card only between turns. Send `when pocket of rival: release`, "
                "or have the question put to you with `when pocket: ask`.",
                rule=NAMES[_POCKET],
            )

    def apply(self, turn: GameTurn) -> None:
        board, before = turn.public, turn.public.tally
        following = flow.waiting(board, "turn").seat
        board.frames = []
        turn.begin_turn(turn.seat, new_round=False)
        board.tally = Tally(turn.seat, next_seat=following)
        if before.seat == turn.seat:
            # Straight after one's own turn, what works once a turn has been used.
            board.tally.used, board.tally.discards = before.used, before.discards
            board.tally.marks = before.marks
        ships = fleet.ships_at(board, _POCKET)
        for ship in ships:
            ship.place = UNPLACED
        deed = f"brings {fleet.shown(ships)} out of the {NAMES[_POCKET]}"
        goods.announce(turn, turn.seat, "released", deed, card=_POCKET)


POWERS[_POCKET].append(Release)
optional(POCKET, "A turn has ended. `release` the ships in your Pocket Universe", flow.never)


@points.BETWEEN_TURNS.on(_POCKET)
def offer_release(turn: GameTurn, seat: int) -> None:
    if fleet.ships_at(turn.public, _POCKET):
        whose = "own" if seat == turn.public.tally.seat else "rival"
        turn.public.frames.append(Ask(POCKET, seat, whose))


@when_lost(_POCKET)
@points.TURN_BEGINS.on(_POCKET)
def empty_the_pocket(turn: GameTurn, seat: int, is_raided: bool = False) -> None:
    for ship in fleet.ships_at(turn.public, _POCKET):
        fleet.to_bay(ship)

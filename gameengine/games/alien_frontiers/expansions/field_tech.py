"""Tech that places, moves and spreads fields."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers.catalogue import FIELDS, NAMES
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power, when_lost
from gameengine.games.alien_frontiers.orders.slots import FIELD, TERRITORY
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower, Power
from gameengine.games.alien_frontiers.rules import flow, goods, planet, points
from gameengine.games.alien_frontiers.state import Ask, Board, GameTurn, GameView

_AMPLIFIER, STRADDLE = "field-amplifier", "straddle"
_PROPAGATED = ("repulsor", "repulsor", "repulsor", "positron", "positron", "isolation")
_FIELD_ON = "[on|to] [place|put|move] [the] {field} on|to {territory}"


def _need_colony(view: GameView, territory: str, rule: str) -> None:
    if not view.public.colonies[territory][view.me]:
        raise Refusal(f"You have no colony on {NAMES[territory]}.", rule=rule)


def need_field_move(view: GameView, field: str, territory: str, rule: str) -> None:
    if field not in view.public.fields:
        raise Refusal(f"The {NAMES[field]} is not on the planet.", rule=rule)
    if view.public.fields[field] == territory and field not in view.public.straddles:
        raise Refusal(f"The {NAMES[field]} is already on {NAMES[territory]}.", rule=rule)


@dataclass(frozen=True)
class _Aimed(Power):
    field: Annotated[str, FIELD]
    territory: Annotated[str, TERRITORY]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(field, territory) for field in FIELDS for territory in view.public.colonies)


class _PutField(_Aimed, DiscardPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(
            turn, f"put the {NAMES[self.field]} on {NAMES[self.territory]}", field=self.field
        )
        planet.put_field(turn, self.field, self.territory)


@power("deflector-shield", _FIELD_ON, example="positron on lem")
class DiscardDeflector(_PutField):
    def check_target(self, view: GameView) -> None:
        if self.field == "isolation":
            raise self.refusal("It places only the Repulsor or the Positron Field.")
        _need_colony(view, self.territory, NAMES[self.card])
        if self.field in view.public.fields:
            need_field_move(view, self.field, self.territory, NAMES[self.card])


@power("field-propagator", _FIELD_ON, example="positron to lem")
class DiscardPropagator(_PutField):
    def check_target(self, view: GameView) -> None:
        need_field_move(view, self.field, self.territory, NAMES[self.card])


@power("fleet-interlink", _FIELD_ON, example="positron on lem")
class DiscardInterlink(_PutField):
    def check_target(self, view: GameView) -> None:
        if self.field in view.public.fields:
            raise self.refusal(f"The {NAMES[self.field]} is on the planet already.")
        _need_colony(view, self.territory, NAMES[self.card])


@dataclass(frozen=True)
class _AtOwnColony(Power):
    territory: Annotated[str, TERRITORY]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.colonies)

    def check_target(self, view: GameView) -> None:
        _need_colony(view, self.territory, NAMES[self.card])


@power("field-propagator", "on {territory}", example="on lem")
class UsePropagator(_AtOwnColony, FuelPower):
    def apply(self, turn: GameTurn) -> None:
        roll = turn.dice.roll("field")
        field = _PROPAGATED[roll - 1]
        self.spend(turn, f"roll {roll} and put the {NAMES[field]} on {NAMES[self.territory]}")
        planet.put_field(turn, field, self.territory)

    def odds(self, view: GameView) -> str:
        return "Of 6 rolls, 3 bring the Repulsor Field, 2 the Positron and 1 the Isolation."


@power(_AMPLIFIER, _FIELD_ON, example="positron to pohl")
class UseAmplifier(_Aimed, FuelPower):
    def check_target(self, view: GameView) -> None:
        board, name = view.public, NAMES[self.field]
        home = board.fields.get(self.field)
        if home is None or planet.controller(board, home) != view.me:
            raise self.refusal(f"The {name} is not on a territory that you control.")
        if self.territory not in planet.neighbours(board, home):
            raise self.refusal(f"{NAMES[self.territory]} does not border {NAMES[home]}.")
        if planet.covers(board, self.field, self.territory):
            raise self.refusal(f"The {name} lies on that border already.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"spread the {NAMES[self.field]} over {NAMES[self.territory]}")
        points.note(turn, "field", self.field, 1)
        with planet.changing(turn):
            turn.public.straddles[self.field] = self.territory


@power(_AMPLIFIER, "on|to {territory}", example="on lem")
class DiscardAmplifier(_AtOwnColony, DiscardPower):
    def check_target(self, view: GameView) -> None:
        super().check_target(view)
        if not view.public.fields:
            raise self.refusal("No field is on the planet.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"gather the fields on {NAMES[self.territory]}")
        for field in list(turn.public.fields):
            planet.put_field(turn, field, self.territory)


@when_lost(_AMPLIFIER)
def ask_where_fields_fall(turn: GameTurn, seat: int, is_raided: bool) -> None:
    turn.public.frames += [Ask(STRADDLE, seat, field) for field in turn.public.straddles]


@order("shrink [back]", answers=STRADDLE, example="shrink")
@dataclass(frozen=True)
class Shrink(Order):
    """Puts a spread field back on its first territory, when you lose the Field Amplifier."""

    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        field = flow.answered(board).subject
        territory = self.side(board, field)
        deed = f"leaves the {NAMES[field]} on {NAMES[territory]}"
        goods.announce(turn, turn.seat, "field-shrunk", deed, field=field, territory=territory)
        planet.put_field(turn, field, territory)

    def side(self, board: Board, field: str) -> str:
        return board.fields[field]


@order("shrink across", answers=STRADDLE, example="shrink across")
@dataclass(frozen=True)
class ShrinkAcross(Shrink):
    """Leaves a spread field on its second territory, when you lose the Field Amplifier."""

    def side(self, board: Board, field: str) -> str:
        return board.straddles[field]


POWERS[_AMPLIFIER] += [Shrink, ShrinkAcross]
flow.QUESTIONS[STRADDLE] = flow.Question(
    lambda at, ask: f"The {NAMES[ask.subject]} must leave its border: `shrink` or `shrink across`.",
    lambda view, ask: Shrink(),
    flow.never,
    lambda at, ask: ask.subject in at.public.straddles,
)

"""The epic hazard operation (ref P1.4, P1.5)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import CARD, pick
from gameengine.games.high_frontier.colonization.poaching import carry_out, check_poach
from gameengine.games.high_frontier.colonization.points import OPERATORS, Operator
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.modules.endgame.colonist_futures import (
    CONVERTS,
    PAN_SAPIENS,
    victims,
)
from gameengine.games.high_frontier.modules.endgame.progress import (
    ATTEMPT,
    FUTURE,
    Standing,
    epic_chance,
    performers,
    promoted_futures,
    ready_future,
)
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME, Epic
from gameengine.games.high_frontier.modules.endgame.ruin import lay_waste
from gameengine.games.high_frontier.modules.endgame.stars import bust_a_star, score
from gameengine.games.high_frontier.operations.operation import (
    ENGINEERING,
    FINANCE,
    SCIENCE,
    Operation,
)
from gameengine.games.high_frontier.stacks import place_name

# The purpose of the dice.
EPIC = "epic hazard"
_SIDES = 6


@order("attempt [{future}] [on {card}]", example="attempt Time Vault")
@dataclass(frozen=True)
class Attempt(Operation):
    """An operation: roll for a future's epic hazard (U1). It needs a 6, or 2 and up if you have a
    TNO lab or factories of four types. A failure destroys all that is in the space, and the site,
    and busts a star. `futures` says what each one needs. For Pan-Sapiens, `on` names the victim."""

    name = "epic hazard"
    specialties = (ENGINEERING, SCIENCE, FINANCE)

    future: Annotated[str, FUTURE] = ""
    card: Annotated[str, CARD] = ""

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        for standing in promoted_futures(view, view.me, ATTEMPT):
            if standing.future is PAN_SAPIENS:
                yield from (cls(standing.card.id, face) for face in victims(standing.quest))
            else:
                yield cls(standing.card.id)

    def standing(self, view: View) -> Standing:
        return ready_future(view, self.future, ATTEMPT)

    def spaces(self, view: View) -> list[str]:
        return [self.standing(view).quest.space]

    def check_terms(self, view: View) -> None:
        standing = self.standing(view)
        if standing.future is PAN_SAPIENS:
            check_poach(view, self._victim(standing), loyalty=False)
        elif self.card:
            raise Refusal(f"{standing.card.future} has no victim. Leave out `on`.", "U1")

    def odds(self, view: View) -> str:
        standing = self.standing(view)
        return (
            f"It succeeds {float(standing.chance):.0%} of the time. A failure destroys everything "
            f"at {place_name(view, standing.quest.space)}, and busts a star."
        )

    def perform(self, turn: Turn) -> None:
        standing = self.standing(turn.view)
        future, space, epic = standing.future, standing.quest.space, _epic_of(standing)
        if not _passes(turn, standing):
            lay_waste(turn, space)
            epic.on_failure(turn)
            bust_a_star(turn, future)
            turn.setback(turn.seat, f"{standing.card.future} failed")
            return
        epic.on_success(turn, space)
        if future is not PAN_SAPIENS or self._convert(turn, standing) == CONVERTS:
            score(turn, turn.seat, future)

    def _victim(self, standing: Standing) -> str:
        there, where = victims(standing.quest), f"among the rivals beside {standing.card.name}"
        return pick(standing.quest.view, self.card or COLONIST, there, where, "ref P2.2")

    def _convert(self, turn: Turn, standing: Standing) -> int:
        carry_out(turn, self._victim(standing))
        converts = turn.public.endgame.converts
        converts[turn.seat] = converts.get(turn.seat, 0) + 1
        return converts[turn.seat]


def _epic_of(standing: Standing) -> Epic:
    assert standing.future.epic is not None
    return standing.future.epic


@Step
def passing_rolls(view: View, seat: int) -> range:
    return range(_SIDES + 1 - int(epic_chance(view, seat) * _SIDES), _SIDES + 1)


def _passes(turn: Turn, standing: Standing) -> bool:
    good = passing_rolls(turn.view, turn.seat)
    rolls = [turn.dice.roll(EPIC) for _ in range(_epic_of(standing).rolls)]
    passes = all(roll in good for roll in rolls)
    needed = f"{good[0]}{' or more' * (len(good) > 1)}" if _SIDES in good else f"{good[-1]} or less"
    text = (
        f"{who(turn.seat)} attempts {standing.card.future} at "
        f"{place_name(turn, standing.quest.space)} and {'succeeds' if passes else 'fails'} "
        f"(rolled {' and '.join(map(str, rolls))}, needed {needed})."
    )
    turn.emit(EPIC, text, to=EVERYONE, seat=turn.seat, card=standing.card.id, rolls=[*rolls])
    return passes


@OPERATORS.on(ENDGAME, rank=1)
def allow_no_remote_control(
    view: View, seat: int, operators: list[Operator], operation: Operation
) -> list[Operator]:
    if not isinstance(operation, Attempt):
        return operators
    standing = operation.standing(view)
    able = {face.card for face in performers(standing.quest, standing.future)}
    specialty = _epic_of(standing).specialty
    return [each for each in operators if each.card in able and specialty in ("", each.specialty)]

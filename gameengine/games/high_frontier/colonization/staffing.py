"""Several operations in a turn, and what they cost (M1, ref I1).

Nobody has to say who performs an operation. After each one, all of the turn's operations are
shared out again among those who could have performed them, and the player pays the difference.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import msgspec

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import COLONIZATION, OPERATORS, Operator
from gameengine.games.high_frontier.colonization.state import NewYear
from gameengine.games.high_frontier.components.model import COLONIST, CREW
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations.finance import Income
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import TURN_ENDS
from gameengine.games.high_frontier.stacks import cargo_of, place_name
from gameengine.games.high_frontier.water import need_water

_AUCTIONS = {"research", "recruit"}

# Those who could perform one operation: card, specialty, and whether it pays no fee.
Able = tuple[tuple[str, str, bool], ...]
# One way to share out the operations: the cards used, and the specialties that cost a fee.
_Roster = tuple[frozenset[str], tuple[str, ...]]


def operators_for(view: View, seat: int, operation: Operation) -> list[Operator]:
    held, crew = cargo_of(view, seat), face_of(view, view.public.players[seat].faction)
    crew_space = held[crew.id].space if crew.id in held else ""
    able = [Operator(crew.card, s, crew_space, free=True) for s in operation.specialties or ("",)]
    for face, stack in held.items():
        card = face_of(view, face)
        fitting = [s for s in card.specialties if s in operation.specialties and card.deck != CREW]
        able += [Operator(card.card, specialty, stack.space) for specialty in fitting]
    return OPERATORS.value(view, seat, able, operation)


@OPERATORS.on(COLONIZATION, rank=5)
def work_on_the_spot(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    """A crew's or colonist's ISRU cannot be used from afar (ref I1.4.1)."""
    space = _place_of_work(view, seat, operation)
    return [operator for operator in able if space in ("", operator.space)]


def _place_of_work(view: View, seat: int, operation: Operation) -> str:
    cards = [face_of(view, face) for face in operation.cards_at_work(view)]
    is_manual = bool(cards) and all(card.deck in (CREW, COLONIST) for card in cards)
    return cargo_of(view, seat)[cards[0].id].space if is_manual else ""


def fee_for(context: Context, operators: Sequence[Operator]) -> int | None:
    """What one more operation by one of these costs now, or None if all of them are busy."""
    done = tuple(context.public.colonization.staffing)
    after = _least_fees((*done, _as_stored(operators)))
    return None if after is None else after - (_least_fees(done) or 0)


def who_has_worked(context: Context) -> list[str]:
    """The cards that perform this turn's operations at the least cost."""
    rosters = _rosters(tuple(context.public.colonization.staffing))
    return min((_fees(roster), sorted(roster[0])) for roster in rosters)[1]


def operations_left(view: View, seat: int) -> int:
    if NewYear() in view.public.frames:
        return 0
    cards = {operator.card for operator in operators_for(view, seat, Income())}
    rosters = _rosters(tuple(view.public.colonization.staffing))
    return max(len(cards - used) for used, _ in rosters)


def check_operation(view: View, operation: Operation) -> View:
    used = view.public.this_turn.operations
    if operation.name in _AUCTIONS and not _AUCTIONS.isdisjoint(used):
        raise Refusal("You may start only one auction in a turn.", "M1")
    fee = fee_for(view, operators_for(view, view.me, operation))
    if fee is None:
        raise Refusal(_who_is_missing(view, operation), "M1")
    need_water(view, fee, "for an extra operation", "M1")
    return after_paying(view, fee) if fee else view


def spend_operation(turn: Turn, operation: Operation) -> None:
    operators = operators_for(turn.view, turn.seat, operation)
    if fee := fee_for(turn, operators):
        turn.public.players[turn.seat].water -= fee
        text = f"{who(turn.seat)} pays {fee} WT for an extra operation."
        turn.emit("extra operation", text, to=EVERYONE, seat=turn.seat, fee=fee)
    turn.public.colonization.staffing.append(_as_stored(operators))
    turn.public.this_turn.operations.append(operation.name)


@TURN_ENDS.on(COLONIZATION, rank=9)
def dismiss_the_staff(turn: Turn, seat: int) -> None:
    turn.public.colonization.staffing = []


def _who_is_missing(view: View, operation: Operation) -> str:
    used = view.public.this_turn.operations
    if used and not operations_left(view, view.me):
        return f"You have used this turn's operations already ({join_with(used)})."
    kind = join_with(operation.specialties, "or")
    if space := _place_of_work(view, view.me, operation):
        return (
            "The ISRU of a crew or colonist is used on the spot, and you have nobody free for "
            f"{kind} at {place_name(view, space)}."
        )
    return f"Nobody who could perform this {kind} operation is free in this turn."


def after_paying(view: View, fee: int) -> View:
    players = list(view.public.players)
    players[view.me] = msgspec.structs.replace(players[view.me], water=players[view.me].water - fee)
    return replace(view, public=msgspec.structs.replace(view.public, players=players))


def _as_stored(operators: Sequence[Operator]) -> Able:
    return tuple((operator.card, operator.specialty, operator.free) for operator in operators)


def _fees(roster: _Roster) -> int:
    """The first extra operation of a specialty costs 1 WT, the second 2 more, and so on."""
    return sum(times * (times + 1) // 2 for times in Counter(roster[1]).values())


def _least_fees(operations: tuple[Able, ...]) -> int | None:
    return min(map(_fees, _rosters(operations)), default=None)


@lru_cache(maxsize=256)
def _rosters(operations: tuple[Able, ...]) -> frozenset[_Roster]:
    if not operations:
        return frozenset({(frozenset(), ())})
    return frozenset(_extended(_rosters(operations[:-1]), operations[-1]))


def _extended(rosters: frozenset[_Roster], able: Able) -> Iterator[_Roster]:
    for used, paid in rosters:
        for card, specialty, free in able:
            if card not in used:
                yield used | {card}, paid if free else tuple(sorted((*paid, specialty)))

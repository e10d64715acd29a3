"""Epic hazards, and the colonists whose rules change with no rivals or politics (V4C, V4G)."""

from dataclasses import replace
from fractions import Fraction

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.colonization.points import OPERATORS, Operator
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.modules.colonist import limit
from gameengine.games.high_frontier.modules.endgame import progress
from gameengine.games.high_frontier.modules.endgame.colonist_futures import CULT_LEADER, PAN_SAPIENS
from gameengine.games.high_frontier.modules.endgame.common_needs import tno_lab
from gameengine.games.high_frontier.modules.endgame.quest import Future, Kind, Need, Quest, need
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.variants.ceo.directors import CEO
from gameengine.games.high_frontier.variants.solitaire.lobbying import LOBBYING_PRICE

_HIGHEST_PASS = 5
_SECESSIONISTS, _UNION = "new-attica-secessionists", "rock-rats-miners-union"
_PRICE_OF_ARMS = 10
_VOTES_FOR_A_CULT = 10
_COMPANIONS = 2
_UNION_MINIMUM = 2


def future_of(view: View, face: str) -> Future:
    future = progress.future_of.beneath(CEO, view)(view, face)
    if face == CULT_LEADER.face:
        return replace(future, needs=_followers)
    if future.epic is None:
        return future
    needs, epic = future.needs, future.epic
    if face == PAN_SAPIENS.face:
        needs, epic = _companions, replace(epic, rolls=2)
    if face == _SECESSIONISTS:
        needs = lambda quest: _with_arms(quest, future.needs(quest))  # noqa: E731
        epic = replace(epic, on_success=lambda turn, space: _arm(turn), on_failure=_arm)
    return replace(future, needs=lambda quest: [*needs(quest), tno_lab(quest)], epic=epic)


def epic_chance(view: View, seat: int) -> Fraction:
    return Fraction(_HIGHEST_PASS, 6)


def passing_rolls(view: View, seat: int) -> range:
    return range(1, _HIGHEST_PASS + 1)


def _followers(quest: Quest) -> list[Need]:
    others = (face for face in colonists_of(quest.view, quest.seat) if face != quest.card.id)
    votes = sum(face_of(quest.view, face).votes for face in others)
    text = f"other colonists with {_VOTES_FOR_A_CULT} votes between them"
    return [need(Kind.COLONISTS, text, votes, _VOTES_FOR_A_CULT)]


def _companions(quest: Quest) -> list[Need]:
    aboard = (face_of(quest.view, face) for face in (quest.stack.faces if quest.stack else ()))
    others = sum(bool(c.human and c.loyalty) for c in aboard if c.card != quest.card.card)
    text = f"{_COMPANIONS} other human colonists in its stack"
    return [need(Kind.COLONISTS, text, others, _COMPANIONS)]


def _with_arms(quest: Quest, usual: list[Need]) -> list[Need]:
    water = quest.view.public.players[quest.seat].water
    arms = need(Kind.OTHER, f"{_PRICE_OF_ARMS} WT to pay for arms", water, _PRICE_OF_ARMS)
    return [arms if each.kind is Kind.WAR else each for each in usual]


def _arm(turn: Turn) -> None:
    turn.public.players[turn.seat].water -= _PRICE_OF_ARMS
    text = f"{who(turn.seat)} pays {_PRICE_OF_ARMS} WT for the revolution's arms."
    turn.emit("armed", text, to=EVERYONE, seat=turn.seat, price=_PRICE_OF_ARMS)


@LOBBYING_PRICE.on("vatican-observers")
def halve_the_price(view: View, seat: int, price: int) -> int:
    return price // 2 if CEO in view.rules.modules else price


def _rests_on_the_union(view: View, seat: int) -> bool:
    usual = limit.colonist_limit.beneath(CEO, view)(view, seat)
    return usual < _UNION_MINIMUM and _UNION in cargo_of(view, seat)


def colonist_limit(view: View, seat: int) -> int:
    usual = limit.colonist_limit.beneath(CEO, view)(view, seat)
    return _UNION_MINIMUM if _rests_on_the_union(view, seat) else usual


@OPERATORS.on(CEO, rank=4)
def work_beside_the_union(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    if not _rests_on_the_union(view, seat):
        return able
    beside = cargo_of(view, seat)[_UNION].faces
    apart = (face_of(view, face) for face in colonists_of(view, seat) if face not in beside)
    idle = {card.card for card in apart if card.human}
    return [operator for operator in able if operator.card not in idle]

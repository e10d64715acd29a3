"""What each policy does (K4), the free market (K5), and the points for being in power."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Player
from gameengine.core.words import join_with
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.colonization import politics
from gameengine.games.high_frontier.colonization.campaigning import SPOT
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.points import COLONIZATION, KEEPS_PRIVILEGES
from gameengine.games.high_frontier.colonization.politics import (
    binds,
    is_lawless,
    policy_of,
    polity,
)
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import put_under
from gameengine.games.high_frontier.fuel import cash_tanks, wealth
from gameengine.games.high_frontier.operations.finance import Income
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import (
    BUYERS,
    CHECK_BOOST,
    CHECK_OPERATION,
    CHECK_SALE,
    INCOME,
    MAY_COMMIT_FELONIES,
    PRIVILEGES,
    SALE_PRICE,
    SCORE,
)
from gameengine.games.high_frontier.privileges import has_privilege
from gameengine.games.high_frontier.sites import factories_of, may_commit_felony
from gameengine.games.high_frontier.stacks import unload
from gameengine.games.high_frontier.state import Stack

WAR_DECLARATION = "war declaration"
IN_POWER_VP = 5
_SHARED_WATER = 2


@MAY_COMMIT_FELONIES.on(COLONIZATION)
def suspend_the_law(view: View, seat: int, allowed: bool) -> bool:
    return allowed or is_lawless(view)


@PRIVILEGES.on(COLONIZATION)
def suspend_privileges(view: View, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    if not is_lawless(view) or KEEPS_PRIVILEGES.value(view, seat, False):
        return held
    return tuple(name for name in held if name == WAR_DECLARATION and not politics.at_war(view))


@INCOME.on(COLONIZATION)
def reward_capital(view: View, seat: int, income: int) -> int:
    if policy_of(polity(view)) != politics.CAPITALISM:
        return income
    factories = len(factories_of(view, seat))
    return factories if binds(view, seat, politics.CAPITALISM) else max(factories, income)


@CHECK_OPERATION.on(COLONIZATION)
def enforce_policy(view: View, seat: int, operation: Operation) -> None:
    is_ruler = politics.in_power(view) == seat
    if operation.name == "income" and binds(view, seat, politics.NATIONALISM) and not is_ruler:
        raise Refusal("Under Nationalism only the white faction may take income.", "K4")
    if operation.name == "income" and not INCOME.value(view, seat, 1):
        raise Refusal("Under Capitalism income is 1 WT for each factory. You have none.", "K4")
    is_censored = binds(view, seat, politics.PALEOCONSERVATISM) and not is_ruler
    if operation.name == "research" and is_censored and not labs_of(view, seat):
        raise Refusal(
            "Under Paleoconservatism only the white faction may research without a lab.", "K4"
        )


def is_nuclear(context: Context, face: str) -> bool:
    """A reactor, or a card with a reactor or generator on board (P5)."""
    card = face_of(context, face)
    return card.deck == "reactor" or (bool(card.provides) and card.deck != "generator")


@CHECK_BOOST.on(COLONIZATION)
def ban_nuclear_cards(view: View, seat: int, faces: Sequence[str]) -> None:
    banned = [face_of(view, face).name for face in faces if is_nuclear(view, face)]
    if banned and binds(view, seat, politics.ANTI_NUKE):
        raise Refusal(f"Under Anti-Nuke, {join_with(banned)} cannot be boosted or sold.", "K4")


@CHECK_SALE.on(COLONIZATION)
def check_the_market(view: View, seat: int, face: str, stack: Stack | None) -> None:
    ban_nuclear_cards(view, seat, [face])
    if stack and is_human(view, face) and not may_commit_felony(view, seat, stack.space):
        raise Refusal("To sell an emancipated robot is a felony.", "ref I6")


@SALE_PRICE.on(COLONIZATION, rank=-1)
def set_the_patent_price(view: View, seat: int, price: int, face: str) -> int:
    is_in_play = any(face in s.faces for s in view.public.players[seat].stacks.values())
    return price if is_in_play else polity(view).price


def hand_over_product(turn: Turn, stack: Stack, face: str) -> None:
    """A sale to a rival's Bernal (Q9) leaves the seller the patent. Any other sells it (K5)."""
    buyers = [] if stack.space == LEO else BUYERS.value(turn.view, stack.owner, [], stack, face)
    unload(turn, stack, [face])
    if set(buyers) - {stack.owner}:
        turn.public.players[stack.owner].hand.append(face_of(turn, face).front)
    else:
        put_under(turn, face)


@SCORE.on(COLONIZATION)
def score_power(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return points | {"being in power": IN_POWER_VP * (politics.in_power(view) == seat)}


@order("income from {seat}", "take income from {seat}", example="income from @2")
@dataclass(frozen=True)
class IncomeFrom(Operation):
    """An operation under Egalitarianism: take your 2 WT from a richer player (K4)."""

    name = Income.name
    specialties = Income.specialties

    seat: Annotated[int, Player()]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, range(view.progress.players))

    def check_terms(self, view: View) -> None:
        if policy_of(polity(view)) != politics.EGALITARIANISM:
            raise Refusal("Income is taken from a player only under Egalitarianism.", "K4")
        if not binds(view, self.seat, politics.EGALITARIANISM):
            raise Refusal(f"The policy cannot be used against {who(self.seat)}.", "Q7")
        theirs, mine = wealth(view, self.seat), wealth(view, view.me)
        if theirs <= mine:
            raise Refusal(f"{who(self.seat)} has {theirs} WT, no more than your {mine}.", "K4")

    def perform(self, turn: Turn) -> None:
        giver, amount = turn.public.players[self.seat], min(wealth(turn, self.seat), _SHARED_WATER)
        cash_tanks(turn, self.seat, max(amount - giver.water, 0))
        giver.water -= amount
        turn.public.players[turn.seat].water += amount
        text = f"{who(turn.seat)} takes {amount} WT as income from {who(self.seat)}."
        turn.emit("earned", text, to=EVERYONE, seat=turn.seat, amount=amount, giver=self.seat)


@order("declare war [{spot}]", example="declare war")
@dataclass(frozen=True)
class DeclareWar(Order):
    """The red faction's privilege: before your first move or operation, moves the politics from
    Anarchy to the War beside it (K4)."""

    spot: Annotated[str, SPOT] = ""

    def check(self, view: View) -> None:
        if policy_of(polity(view)) != politics.ANARCHY:
            raise Refusal("War is declared from Anarchy.", "K4")
        if not has_privilege(view, view.me, WAR_DECLARATION):
            raise Refusal("You do not have the war declaration privilege.", "K4")
        if view.public.this_turn.operations or view.public.players[view.me].log.moved:
            raise Refusal("War is declared at the start of your turn.", "K4")
        self._spot(view)

    def apply(self, turn: Turn) -> None:
        politics.move_politics(turn, turn.seat, self._spot(turn.view))

    def _spot(self, view: View) -> str:
        government = view.rules.components.government
        wars = [s for s in polity(view).adjacent if policy_of(government[s]) == politics.WAR]
        named = [spot for spot in wars if self.spot in ("", spot)]
        if len(named) != 1:
            raise Refusal(f"From here you can reach {join_with(wars, 'or') or 'no War'}.", "K4")
        return named[0]

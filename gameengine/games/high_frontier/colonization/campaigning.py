"""What an election asks of the players, and the orders that call and answer one (N6)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Many, Name, Number, Player
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.auctions.auction import WT
from gameengine.games.high_frontier.colonization.elections import (
    MOST_BID,
    call_election,
    count_if_all_are_in,
    election_of,
    outsiders,
)
from gameengine.games.high_frontier.colonization.loyalty import votes_for
from gameengine.games.high_frontier.colonization.points import (
    ELECTION,
    ELECTION_NOTES,
)
from gameengine.games.high_frontier.colonization.politics import (
    in_power,
    polity,
    ruler_of,
)
from gameengine.games.high_frontier.colonization.state import Election
from gameengine.games.high_frontier.colonization.sunspots import BLUE, sector_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.operations.operation import FINANCE, Operation
from gameengine.games.high_frontier.water import cash_hint

SPOT = Name("policy", lambda rules: {name: name for name in rules.components.government})
_TERMS = f"[for {{goal}}] [keep {{keep}} {WT}] [ties|tie [to] {{ties}}]"

ELECTION_TOPIC = Topic(
    ELECTION,
    "an election is held.",
    ("campaign 2 for Capitalism keep 4", "abstain"),
    synonyms=("elections",),
)


@dataclass(frozen=True)
class _Ballot(Order):
    most: Annotated[int, Number(most=MOST_BID)] = 0
    goal: Annotated[str, SPOT] = ""
    keep: Annotated[int, Number()] = 0
    ties: Annotated[tuple[int, ...], Many(Player(), most=5)] = ()

    def lodge(self, turn: Turn) -> None:
        secrets = turn.private(turn.seat)
        bid = min(self.most, max(turn.public.players[turn.seat].water - self.keep, 0))
        secrets.maximum, secrets.goal, secrets.ties = bid, self.goal, list(self.ties)
        cut = ", as much as you can spare" * (bid < self.most)
        wish = f"for {self.goal}" if self.goal else "to leave the politics as they are"
        hint = cash_hint(turn, turn.seat) * bool(cut)
        turn.emit("bid", f"You bid {bid} WT{cut}, {wish}.{hint}", to=(turn.seat,), most=bid)


@order(f"campaign [{{most}} {WT}] {_TERMS}", answers=ELECTION, example="campaign 3 for Capitalism")
@dataclass(frozen=True)
class Campaign(_Ballot):
    """Your secret bid in an election: 0 to 10 WT, paid whether you win or lose (N6). If you win,
    the politics move one spot towards the policy after `for`; with none, they stay. `keep 4` holds
    4 WT back. If you are in power, `ties ben` says who wins a tie."""

    listed = 4

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        bids = range(min(view.public.players[view.me].water, MOST_BID) + 1)
        return (cls(bid, goal) for bid in (*bids[1:], 0) for goal in _goals(view, view.me))

    def check_not_repeated(self, view: View) -> None:
        again = Recampaign(self.most, self.goal, self.keep, self.ties)
        _refuse_a_second_answer(view, "To change it", again)

    def apply(self, turn: Turn) -> None:
        self.lodge(turn)
        _answer(turn)


@order(
    f"recampaign [{{most}} {WT}] {_TERMS}", answers=ANY_TIME, example="recampaign 2 for Centrist"
)
@dataclass(frozen=True)
class Recampaign(_Ballot):
    """Replaces your whole answer in an election, while others have yet to give theirs. The words
    are those of `campaign`."""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return ()

    def check(self, view: View) -> None:
        election = election_of(view)
        if election is None:
            raise Refusal("No election is open. A bid is final once all are in.", "N6")
        if view.me in election.waiting:
            raise Refusal("You have not bid yet. Send `campaign`.", "N6")

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        self.lodge(turn)


@order("abstain", answers=ELECTION, example="abstain")
@dataclass(frozen=True)
class Abstain(Order):
    """Bids nothing in an election. If you win all the same, the politics stay where they are."""

    def check_not_repeated(self, view: View) -> None:
        _refuse_a_second_answer(view, "If it was a bid that you want to take back", Recampaign())

    def apply(self, turn: Turn) -> None:
        turn.emit("passed", "You abstain.", to=(turn.seat,))
        _answer(turn)


@order(
    f"activism [{{most}} {WT}] {_TERMS}",
    f"call [an] election [bid] [{{most}} {WT}] {_TERMS}",
    example="activism 3 for Capitalism",
)
@dataclass(frozen=True)
class Activism(_Ballot, Operation):
    """A finance operation in the blue sector: calls an election, with your own secret bid as in
    `campaign` (N6). Add `if failed: end` if your turn should end even when you lose."""

    name = "activism"
    specialties = (FINANCE,)
    listed = 1

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        bid = min(view.public.players[view.me].water, 2)
        return (cls(bid, goal) for goal in _goals(view, view.me)[:2])

    def check_terms(self, view: View) -> None:
        if sector_of(view) != BLUE:
            raise Refusal(f"Activism needs the blue sector, and it is {sector_of(view)}.", "N6")

    def odds(self, view: View) -> str:
        return "The others then bid in secret. If you lose, later lines need an `if failed:`."

    def perform(self, turn: Turn) -> None:
        turn.emit("activism", f"{who(turn.seat)} calls an election.", to=EVERYONE, seat=turn.seat)
        self.lodge(turn)
        call_election(turn, turn.seat)


def _refuse_a_second_answer(view: View, change: str, again: Recampaign) -> None:
    if (election := election_of(view)) and view.me not in election.waiting:
        written = code(view.rules.book.write(again))
        raise Refusal(f"Your answer in this election is in. {change}, send {written}.", "N6")


def _goals(view: View, seat: int) -> list[str]:
    """The spots within reach, first those that put the seat in power."""
    spots = [polity(view).name, *polity(view).adjacent]
    return sorted(spots, key=lambda spot: ruler_of(view, spot) != seat)


def _answer(turn: Turn) -> None:
    turn.reveal()
    election = election_of(turn)
    assert election is not None
    election.waiting.remove(turn.seat)
    count_if_all_are_in(turn)


def _ask(view: View, election: Election) -> list[Decision]:
    seats, spot, ruler = range(view.progress.players), polity(view), in_power(view)
    votes = {seat: votes_for(view, seat, wartime=election.wartime) for seat in seats}
    named = {who(seat): n for seat, n in votes.items()} | outsiders(view, election.wartime)
    given = join_with([f"{name} {count(n, 'vote')}" for name, n in named.items() if n])
    ties = "A tie changes nothing." if ruler is None else f"{who(ruler)} breaks a tie."
    if spot.in_power in named:
        ties = f"The {spot.in_power} faction wins a tie that it is in."
    facts = (
        f"An election: the winner may move the politics from {spot.name} to "
        f"{join_with(spot.adjacent, 'or')}.{f' Colonists give {given}.' * bool(given)} "
        + " ".join([ties, *ELECTION_NOTES.value(view, 0, [])])
    )
    return [
        Decision(
            seat,
            ELECTION,
            f"{facts} You have {view.public.players[seat].water} WT, and every bid is paid. Send "
            f"`campaign 1 for {_goals(view, seat)[0]}`, with your own secret bid, or `abstain`.",
            election.key,
            quick=True,
        )
        for seat in election.waiting
    ]


VOTING = Interrupt(_ask, lambda view, election: Abstain())

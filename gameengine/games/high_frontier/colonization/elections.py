"""Elections, in one round of secret bids (N6, ref I15)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Many, Name, Number, Player
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.auctions import auction
from gameengine.games.high_frontier.auctions.auction import WT
from gameengine.games.high_frontier.colonization.loyalty import votes_for
from gameengine.games.high_frontier.colonization.points import (
    ELECTION,
    ELECTION_CALLED,
    ELECTION_NOTES,
    ELECTION_WON,
    WON_WITHOUT_A_SAY,
)
from gameengine.games.high_frontier.colonization.politics import (
    at_war,
    colour_of,
    in_power,
    move_politics,
    polity,
    ruler_of,
    step_towards,
)
from gameengine.games.high_frontier.colonization.state import Election
from gameengine.games.high_frontier.colonization.sunspots import BLUE, sector_of
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.fuel import wealth
from gameengine.games.high_frontier.operations.operation import FINANCE, Operation
from gameengine.games.high_frontier.points import BIDS_ARE_SETTLED
from gameengine.games.high_frontier.water import cash_hint

MOST_BID = 10
SPOT = Name("policy", lambda rules: {name: name for name in rules.components.government})
_TERMS = f"[for {{goal}}] [keep {{keep}} {WT}] [ties|tie [to] {{ties}}]"

ELECTION_TOPIC = Topic(
    ELECTION,
    "an election is held.",
    ("campaign 2 for Capitalism keep 4", "abstain"),
    synonyms=("elections",),
)


def election_of(context: Context) -> Election | None:
    return next((frame for frame in context.public.frames if isinstance(frame, Election)), None)


def may_have_bid(context: Context, seat: int) -> bool:
    election = election_of(context)
    return seat not in election.waiting if election else auction.may_have_bid.basic(context, seat)


def call_election(turn: Turn, caller: int | None = None) -> None:
    """Asks all who have water, votes or the casting vote. It is counted once nobody is waiting."""
    turn.reveal()
    seats = range(turn.progress.players)
    key = f"{turn.public.colonization.years}.{len(turn.public.this_turn.operations)}"
    election = Election([], at_war(turn), caller, f"{key}.{len(turn.public.frames)}")
    turn.public.frames.append(election)
    for seat in seats:
        ELECTION_CALLED.fire(turn, seat, election)
    election.waiting = [seat for seat in seats if seat != caller and _has_a_say(turn, seat)]
    count_if_all_are_in(turn)


def count_if_all_are_in(turn: Turn) -> None:
    frames = turn.public.frames
    if frames and isinstance(election := frames[-1], Election) and not election.waiting:
        frames.pop()
        _count(turn, election)


def _has_a_say(context: Context, seat: int) -> bool:
    votes = (votes_for(context, seat, wartime=wartime) for wartime in (False, True))
    return bool(wealth(context, seat)) or any(votes) or in_power(context) == seat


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
        if (election := election_of(view)) and view.me not in election.waiting:
            again = view.rules.book.write(Recampaign(self.most, self.goal, self.keep, self.ties))
            raise Refusal(f"Your bid is in. To change it, send {code(again)}.", "N6")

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


@Step
def spot_sought(turn: Turn, seat: int) -> str:
    """Where the politics go if this seat wins."""
    return step_towards(turn, turn.private(seat).goal)


@Step
def outsiders(context: Context, wartime: bool) -> dict[str, int]:
    """The factions that stand without a player, each with its votes."""
    return {}


@Step
def margin_needed(context: Context) -> int:
    """A winner who leads by less does not choose the politics."""
    return 0


def _count(turn: Turn, election: Election) -> None:
    seats = range(turn.progress.players)
    bids = [turn.private(seat).maximum or 0 for seat in seats]
    votes = [votes_for(turn, seat, wartime=election.wartime) for seat in seats]
    totals = [bid + vote for bid, vote in zip(bids, votes, strict=True)]
    moves = [spot_sought(turn, seat) for seat in seats]
    absent = outsiders(turn, election.wartime)
    best, second, *_ = sorted([*totals, *absent.values(), 0], reverse=True)
    leaders = [seat for seat in seats if totals[seat] == best]
    winner, colour = _winner(turn, leaders, [c for c in absent if absent[c] == best], moves)
    chooses = winner is not None and best - second >= margin_needed(turn)
    tally = [f"{who(s)} {totals[s]}" + f" ({bids[s]} bid)" * bool(votes[s]) for s in seats]
    tally += [f"{faction} {number}" for faction, number in absent.items() if number]
    outcome = f"The {colour} faction wins" if winner is None else f"{who(winner)} wins"
    outcome += " the tie" * (best == second and len(totals) + len(absent) > 1)
    outcome += " by too little to choose" * (winner is not None and not chooses)
    stays = not colour or (chooses and moves[winner or 0] == polity(turn).name)
    outcome = outcome if colour else "Nobody is in power to break the tie"
    text = f"The votes: {', '.join(tally)}. {outcome}{', and the politics stay' * stays}."
    turn.emit("election", text, to=EVERYONE, winner=winner, bids=[*bids], votes=[*votes])
    for seat in seats:
        turn.public.players[seat].water -= bids[seat]
        secrets = turn.private(seat)
        secrets.maximum, secrets.goal, secrets.ties = None, "", []
    if winner is not None:
        ELECTION_WON.fire(turn, winner, votes)
        if chooses and not stays:
            move_politics(turn, winner, moves[winner])
    if colour and not chooses:
        WON_WITHOUT_A_SAY.fire(turn, 0, colour)
    if election.caller not in (None, winner):
        turn.setback(election.caller or 0, "you lost the election")
    BIDS_ARE_SETTLED.fire(turn, turn.seat)


def _winner(
    turn: Turn, leaders: list[int], absent: list[str], moves: list[str]
) -> tuple[int | None, str]:
    """Its seat, if it has one, and its colour; nothing after a tie that nobody breaks."""
    is_tie = len(leaders) + len(absent) > 1
    if (ruling := polity(turn).in_power) in absent:
        return None, ruling or ""
    if not leaders:
        return None, "" if is_tie and in_power(turn) is None else absent[0]
    seat = _break_tie(turn, leaders, moves) if is_tie else leaders[0]
    return seat, "" if seat is None else colour_of(turn, seat)


def _break_tie(turn: Turn, leaders: list[int], moves: list[str]) -> int | None:
    """As the player in power has said; else that player, else one who would leave them there."""
    ruler = in_power(turn)
    if ruler is None:
        return None
    friends = [seat for seat in leaders if ruler_of(turn, moves[seat]) == ruler]
    preferred = (*turn.private(ruler).ties, ruler, *friends, *leaders)
    return next(seat for seat in preferred if seat in leaders)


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

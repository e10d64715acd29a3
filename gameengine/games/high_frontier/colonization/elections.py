"""Calling and counting an election: one round of secret bids (N6, ref I15)."""

from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.auctions import auction
from gameengine.games.high_frontier.colonization.loyalty import votes_for
from gameengine.games.high_frontier.colonization.points import (
    ELECTION_CALLED,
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
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.fuel import wealth
from gameengine.games.high_frontier.points import BIDS_ARE_SETTLED

MOST_BID = 10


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

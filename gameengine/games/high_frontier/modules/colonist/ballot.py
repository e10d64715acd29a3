"""The Vatican Observers decide how colonists vote (ref Q2.11.23)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.colonization.elections import (
    count_if_all_are_in,
    election_of,
    outsiders,
)
from gameengine.games.high_frontier.colonization.loyalty import votes_for
from gameengine.games.high_frontier.colonization.points import ELECTION_CALLED
from gameengine.games.high_frontier.colonization.state import Election
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.modules.colonist.state import Ballot

BALLOT = "ballot"
_PEACE, _WAR = "peace", "war"


@ELECTION_CALLED.on("vatican-observers")
def observe(turn: Turn, seat: int, election: Election) -> None:
    if _votes(turn, _PEACE) != _votes(turn, _WAR):
        turn.public.frames.append(Ballot(seat))


@order("count [votes] as in {time}", answers=BALLOT, example="count as in war")
@dataclass(frozen=True)
class CountVotes(Order):
    """With the Vatican Observers, before an election: colonists vote by their loyalty, as in
    peace, or for their employers, as in war. You are only asked after `when ballot: ask`;
    otherwise the count that favours you is taken."""

    time: Annotated[str, Name("time", {_PEACE: (_PEACE, "peacetime"), _WAR: (_WAR, "wartime")})]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, (_PEACE, _WAR))

    def apply(self, turn: Turn) -> None:
        turn.public.frames.pop()
        election = election_of(turn)
        assert election is not None
        election.wartime = self.time == _WAR
        text = f"{who(turn.seat)} has the colonists vote as in {self.time}."
        turn.emit(BALLOT, text, to=EVERYONE, seat=turn.seat, wartime=election.wartime)
        count_if_all_are_in(turn)


def _votes(context: Context, time: str) -> list[int]:
    seats = range(context.progress.players)
    return [votes_for(context, seat, wartime=time == _WAR) for seat in seats]


def _ask(view: View, frame: Ballot) -> list[Decision]:
    def tally(time: str) -> str:
        votes = [f"{who(seat)} {count}" for seat, count in enumerate(_votes(view, time))]
        return f"`count as in {time}` gives {join_with(votes)}"

    prompt = f"Choose how colonists vote in this election: {tally(_PEACE)}; {tally(_WAR)}."
    return [Decision(frame.seat, BALLOT, prompt, quick=True, asked=False)]


def _most_favourable(view: View, frame: Ballot) -> Order:
    def lead(time: str) -> int:
        votes = _votes(view, time)
        own = votes.pop(frame.seat)
        return own - max([*votes, *outsiders(view, time == _WAR).values()])

    return CountVotes(max(_PEACE, _WAR, key=lead))


OBSERVING = Interrupt(_ask, _most_favourable)
BALLOT_TOPIC = Topic(BALLOT, "your Vatican Observers see an election.", ("count as in war",))

"""Futures that are scored, lost or begun again without an order (ref P1.3, P1.6)."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.colonization.elections import outsiders
from gameengine.games.high_frontier.colonization.points import ELECTION_WON
from gameengine.games.high_frontier.colonization.politics import at_war
from gameengine.games.high_frontier.context import Turn
from gameengine.games.high_frontier.modules.endgame.colonist_futures import CULT_LEADER, PAN_SAPIENS
from gameengine.games.high_frontier.modules.endgame.progress import FUTURES, standing
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME
from gameengine.games.high_frontier.modules.endgame.stars import future_name, score, why_barred
from gameengine.games.high_frontier.points import AFTER_ORDER
from gameengine.games.high_frontier.stacks import cargo_of

_WITHOUT_AN_ORDER = {face for face, future in FUTURES.items() if not (future.epic or future.verb)}


@AFTER_ORDER.on(ENDGAME, rank=2)
def score_what_is_met(turn: Turn, seat: int) -> None:
    for face in cargo_of(turn, seat) if not turn.public.over else ():
        if face in _WITHOUT_AN_ORDER and standing(turn.view, seat, face).is_ready:
            score(turn, seat, FUTURES[face])


@AFTER_ORDER.on(ENDGAME, rank=1)
def forget_converts(turn: Turn, seat: int) -> None:
    converts = turn.public.endgame.converts
    if seat in converts and PAN_SAPIENS.face not in cargo_of(turn, seat):
        del converts[seat]


@ELECTION_WON.on(CULT_LEADER.face)
def found_the_cult(turn: Turn, seat: int, votes: list[int]) -> None:
    rivals = [*votes[:seat], *votes[seat + 1 :], *outsiders(turn, at_war(turn)).values()]
    leads = all(votes[seat] > count for count in rivals)
    is_open = ENDGAME in turn.rules.modules and not why_barred(turn, seat, CULT_LEADER)
    if is_open and leads and not at_war(turn):
        score(turn, seat, CULT_LEADER)


@AFTER_ORDER.on(ENDGAME, rank=1)
def mourn_the_cult_leader(turn: Turn, seat: int) -> None:
    seats = range(turn.progress.players)
    for star in turn.public.endgame.stars:
        is_cult = (star.future, star.owner) == (CULT_LEADER.face, seat)
        if is_cult and not any(star.future in cargo_of(turn, holder) for holder in seats):
            star.owner, name = None, future_name(turn, star.future)
            text = f"{who(seat)} loses {name} with its colonist, and the star is busted."
            turn.emit("star busted", text, to=EVERYONE, seat=seat, card=star.future)
            turn.setback(seat, f"you lost {name}")

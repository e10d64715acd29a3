"""Colonies that combat has parted from their player's factory (T5, ref J6.1)."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.maps.geometry import ring
from gameengine.games.high_frontier.maps.plugs import PIECES, Look, Piece
from gameengine.games.high_frontier.modules.combat.points import COMBAT
from gameengine.games.high_frontier.modules.combat.state import Stray
from gameengine.games.high_frontier.points import AFTER_ORDER, HAS_HUMANS, SCORE, TURN_ENDS
from gameengine.games.high_frontier.scoring import COLONY_VP
from gameengine.games.high_frontier.sites import site_of

_DOME = Look("colony without factory", ((20, 12), (-20, 12), *ring((0, 6), [20] * 24, 180)[:13]))


def strays_of(context: Context, seat: int, space: str = "") -> list[Stray]:
    return [s for s in context.public.combat.strays if s.owner == seat and space in ("", s.site)]


def colonies_at(context: Context, seat: int, space: str) -> int:
    claim = context.public.claims.get(space)
    return bool(claim and claim.owner == seat and claim.colony) + len(
        strays_of(context, seat, space)
    )


def detach(turn: Turn, site: str) -> None:
    """Sets a colony apart, so that it can outlast its factory. `reattach` undoes it if it can."""
    if (claim := turn.public.claims.get(site)) and claim.colony:
        turn.public.combat.strays.append(Stray(site, claim.owner, claim.colony, turn.progress.turn))
        claim.colony = 0


@AFTER_ORDER.on(COMBAT, rank=1)
def reattach(turn: Turn, seat: int) -> None:
    for stray in strays_of(turn, seat):
        claim = turn.public.claims.get(stray.site)
        if claim and claim.owner == seat and claim.factory and not claim.colony:
            claim.colony = stray.founded
            turn.public.combat.strays.remove(stray)


@TURN_ENDS.on(COMBAT, rank=1)
def abandon(turn: Turn, seat: int) -> None:
    reattach(turn, seat)
    for stray in strays_of(turn, seat):
        if stray.since < turn.progress.turn:
            turn.public.combat.strays.remove(stray)
            place = site_of(turn, stray.site).name
            text = f"The colony of {who(seat)} at {place} has no factory, and is abandoned."
            turn.emit("colony lost", text, to=EVERYONE, seat=seat, site=stray.site)


@HAS_HUMANS.on(COMBAT)
def count_as_humans(context: Context, seat: int, has_humans: bool, space: str) -> bool:
    return has_humans or bool(strays_of(context, seat, space))


@SCORE.on(COMBAT)
def score(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return points | {"colonies": points["colonies"] + COLONY_VP * len(strays_of(view, seat))}


@PIECES.on(COMBAT)
def show(view: View, seat: int, pieces: list[Piece]) -> list[Piece]:
    return pieces + [Piece(_DOME, stray.site) for stray in strays_of(view, seat)]

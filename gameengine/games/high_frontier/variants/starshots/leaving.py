"""Colonization's side of a starshot: what leaves, and how the rest is kept safe (Y.1G)."""

from dataclasses import replace

from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier import sites
from gameengine.games.high_frontier.cards import face_of, owner_of
from gameengine.games.high_frontier.colonization.points import VOTES
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import put_under
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.craft import Craft
from gameengine.games.high_frontier.flight.frames import Log
from gameengine.games.high_frontier.flight.points import CRAFT
from gameengine.games.high_frontier.modules.combat import law
from gameengine.games.high_frontier.modules.combat.state import Battle
from gameengine.games.high_frontier.points import AFTER_ORDER, CHECK_GIVING, PRIVILEGES, SCORE
from gameengine.games.high_frontier.stacks import carrier_of, unload
from gameengine.games.high_frontier.state import Goods, Stack

NAME, RULE = "starshots", "Y.1G"
_LAST = 99


def clear_away(turn: Turn, seat: int) -> None:
    """Patents go under the decks. A player's own cards, such as the crew, have none to go to."""
    public, player = turn.public, turn.public.players[seat]
    if carrier := carrier_of(turn, seat):
        player.hand += [cargo.face for cargo in unload(turn, carrier, [player.faction])]
    for stack in player.stacks.values():
        for face in stack.faces:
            public.players[owner_of(turn, stack, face)].hand.append(face_of(turn, face).front)
    patents = [face for face in player.hand if face_of(turn, face).deck in public.decks]
    for face in patents:
        put_under(turn, face)
    player.hand = [face for face in player.hand if face not in patents]
    player.stacks, player.log, player.loans, player.water = {}, Log(), [], 0
    for other in public.players:
        other.loans = [loan for loan in other.loans if loan.lender != seat]
    cubes = public.freighter
    cubes.promoted.pop(seat, None)
    cubes.tows.pop(seat, None)
    cubes.docks = {site: dock for site, dock in cubes.docks.items() if dock.seat != seat}


def _has_left(context: Context, seat: int) -> bool:
    return seat in context.public.departed


def _is_protected(context: Context, site: str) -> bool:
    claim = context.public.claims.get(site)
    return claim is not None and _has_left(context, claim.owner)


def _out_of_reach(seat: int) -> Refusal:
    return Refusal(f"{who(seat)} has left for the stars, and what they built is safe.", RULE)


def _check_felony(view: View, site: str, felony: str) -> None:
    if _is_protected(view, site):
        raise _out_of_reach(view.public.claims[site].owner)
    sites.check_felony.beneath(NAME, view)(view, site, felony)


def _lawful_battle(
    context: Context, space: str, aggressor: int, victim: int, coming: Stack | None = None
) -> Battle:
    for seat in (victim, aggressor):
        if _has_left(context, seat):
            raise _out_of_reach(seat)
    return law.lawful_battle.beneath(NAME, context)(context, space, aggressor, victim, coming)


@CRAFT.on(NAME, rank=_LAST)
def hijack_no_assists(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    safe = {site for site in craft.assists if _is_protected(context, site)}
    return replace(craft, assists=craft.assists - safe) if safe else craft


@CHECK_GIVING.on(NAME, rank=-_LAST)
def make_no_deals(view: View, seat: int, goods: Goods) -> None:
    if _has_left(view, seat):
        raise Refusal(f"{who(seat)} has left for the stars, and makes no deals.", RULE)


@SCORE.on(NAME, rank=_LAST)
def keep_the_record(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    if not _has_left(view, seat):
        return points
    return {"their starshot": view.public.departed[seat]}


@PRIVILEGES.on(NAME, rank=_LAST)
def use_no_privilege(view: View, seat: int, names: tuple[str, ...]) -> tuple[str, ...]:
    return () if _has_left(view, seat) else names


@VOTES.on(NAME, rank=_LAST)
def cast_no_vote(view: View, seat: int, votes: int) -> int:
    return 0 if _has_left(view, seat) else votes


@AFTER_ORDER.on(NAME, rank=_LAST)
def earn_nothing(turn: Turn, seat: int) -> None:
    if _has_left(turn, seat):
        turn.public.players[seat].water = 0


LEAVING = Expansion(
    NAME, steps={sites.check_felony: _check_felony, law.lawful_battle: _lawful_battle}
)

"""What Colonization changes about sites: the Moon Treaty (L), rayguns, and hijacked assists."""

from dataclasses import replace

from gameengine.core.rulepoints import Step
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.components.model import RAYGUN
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.flight.craft import Craft
from gameengine.games.high_frontier.flight.points import CRAFT
from gameengine.games.high_frontier.operations import surveys
from gameengine.games.high_frontier.points import GAME_STARTS, MAY_REVIVE
from gameengine.games.high_frontier.sites import humans_at, may_commit_felony
from gameengine.games.high_frontier.stacks import stacks_of
from gameengine.games.high_frontier.state import Stack

ELEVATOR = "space-elevator-orange"
_LUNA = "Luna"


def has_elevator(context: Context, seat: int) -> bool:
    return ELEVATOR in context.public.players[seat].achievements


def adjacent_to(context: Context, seat: int, space: str) -> frozenset[str]:
    """For the owner of the space elevators, their two ends are one space (ref M2.3)."""
    return context.rules.board.adjacent(space, elevators=has_elevator(context, seat))


def within_reach(view: View, prospector: surveys.Prospector) -> list[str]:
    """A raygun reaches a synodic comet from afar only in its season (ref L1.1.1)."""
    if prospector.platform != RAYGUN:
        return surveys.within_reach.basic(view, prospector)
    sites, stack = view.rules.components.sites, prospector.stack
    near = [sites[s] for s in adjacent_to(view, stack.owner, stack.space) if s in sites]
    seen = [s.id for s in near if not s.atmospheric and s.synodic in (None, sector_of(view))]
    return [stack.space] * (stack.space in sites) + sorted(set(seen) - {stack.space})


@Step
def closed_by_treaty(context: Context) -> list[str]:
    return [site.id for site in context.rules.components.sites.values() if site.body == _LUNA]


@GAME_STARTS.on(COLONIZATION)
def sign_the_moon_treaty(turn: Turn, seat: int) -> None:
    turn.public.busted = closed_by_treaty(turn)


@MAY_REVIVE.on(COLONIZATION, rank=9)
def keep_the_moon_treaty(view: View, seat: int, allowed: bool, site: str) -> bool:
    return allowed and site not in closed_by_treaty(view)


@CRAFT.on(COLONIZATION)
def hijack_assists(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    """A felon's humans on an unguarded site can work a rival's factory (ref H5.4.4)."""
    claims, spaces = context.public.claims, {s.space for s in stacks_of(context, seat)}
    seized = {
        site
        for site in spaces & claims.keys()
        if claims[site].factory
        and humans_at(context, site) == [seat]
        and may_commit_felony(context, seat, site)
    }
    return replace(craft, assists=craft.assists | seized) if seized else craft

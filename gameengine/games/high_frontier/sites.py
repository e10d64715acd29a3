"""Sites, and the claims, factories and colonies on them."""

from collections.abc import Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import is_human, owner_of
from gameengine.games.high_frontier.components.model import Site
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.points import (
    ANYONE_SETTLES,
    CLAIM_DISKS,
    CLAIMS_GROW,
    CUBES_IN_USE,
    HAS_HUMANS,
    MAY_COMMIT_FELONIES,
    MAY_COMMIT_FELONIES_AT,
)
from gameengine.games.high_frontier.state import FREIGHTER, Claim, SpareDisk

DISKS = 9
# Six small ones, and the freighter's big one (B6).
CUBES = 7

SITE = Name("site", lambda rules: {key: site.name for key, site in rules.components.sites.items()})


@Step
def site_of(context: Context, site: str) -> Site:
    return context.rules.components.sites[site]


def site_names(context: Context, sites: Sequence[str], last: str = "and") -> str:
    return join_with([site_of(context, site).name for site in sites], last)


def claims_of(context: Context, seat: int) -> list[str]:
    return sorted(site for site, claim in context.public.claims.items() if claim.owner == seat)


def factories_of(context: Context, seat: int) -> list[str]:
    return [site for site in claims_of(context, seat) if context.public.claims[site].factory]


def disks_of(context: Context, seat: int) -> int:
    """How many claims a seat may hold. A factory keeps its disk, whatever else needs one."""
    return max(CLAIM_DISKS.value(context, seat, DISKS), len(factories_of(context, seat)))


def cubes_in_use(context: Context, seat: int) -> int:
    cubes = len(factories_of(context, seat)) + (FREIGHTER in context.public.players[seat].stacks)
    return CUBES_IN_USE.value(context, seat, cubes)


def is_unprospected(context: Context, site: str) -> bool:
    return site not in context.public.claims and site not in context.public.busted


def science_of(context: Context, site: str) -> str:
    """Nothing, "science" or "tno". A site in doubt counts once a landing has confirmed it."""
    printed = site_of(context, site).science
    return (
        "science" * context.public.surveyed.get(site, False) if printed == "doubtful" else printed
    )


@Step
def exploits(context: Context, seat: int) -> bool:
    """Whether a seat's factories move the exploitation tracks."""
    return True


def exploitation(context: Context, letter: str) -> int:
    """What a factory or a product of this letter is worth; 0 while there is no such factory."""
    claims = context.public.claims.items()
    built = sum(
        exploits(context, claim.owner)
        for site, claim in claims
        if claim.factory and site_of(context, site).spectral == letter
    )
    values = context.rules.components.exploitation
    return values[min(built, len(values)) - 1] if built else 0


def may_use_factory(context: Context, seat: int, site: str) -> bool:
    """Whether there is a factory, and it is the seat's own or lent to it."""
    claim = context.public.claims.get(site)
    if claim is None or not claim.factory:
        return False
    loans = context.public.players[seat].loans
    return claim.owner == seat or any((x.lender, x.subject) == (claim.owner, site) for x in loans)


def has_push_factory(context: Context, seat: int) -> bool:
    """Its own or a borrowed one, on Mercury, Venus or Io."""
    sites = (site for site in context.public.claims if site_of(context, site).push)
    return any(may_use_factory(context, seat, site) for site in sites)


def has_humans(context: Context, seat: int, space: str) -> bool:
    """A human card or a colony. A rescued crew does not count, for either player (E6)."""
    claim = context.public.claims.get(space)
    there = bool(claim and claim.colony and claim.owner == seat) or any(
        is_human(context, face) and owner_of(context, stack, face) == seat
        for stack in context.public.players[seat].stacks.values()
        if stack.space == space
        for face in stack.faces
    )
    return HAS_HUMANS.value(context, seat, there, space)


def humans_at(context: Context, space: str) -> list[int]:
    return [seat for seat in range(context.progress.players) if has_humans(context, seat, space)]


def may_commit_felony(context: Context, seat: int, space: str) -> bool:
    anywhere = MAY_COMMIT_FELONIES.value(context, seat, False)
    return MAY_COMMIT_FELONIES_AT.value(context, seat, anywhere, space)


@Step
def check_felony(view: View, site: str, felony: str) -> None:
    rule, name = "Glossary, Felonies", view.rules.board[site].name
    if not may_commit_felony(view, view.me, site):
        raise Refusal(f"To {felony} is a felony, and your faction may commit none.", rule)
    humans = humans_at(view, site)
    if view.me not in humans:
        raise Refusal(f"To {felony} you need a human at {name}.", rule)
    if guards := [who(seat) for seat in humans if seat != view.me]:
        raise Refusal(f"The humans of {join_with(guards)} at {name} prevent it.", rule)


def the_one_site(view: View, sites: Sequence[str], otherwise: str, rule: str) -> str:
    """For an order that names no site: the only one that it could mean."""
    if len(sites) > 1:
        raise Refusal(f"Name the site: {site_names(view, sites, 'or')}.", rule)
    if not sites:
        raise Refusal(otherwise, rule)
    return sites[0]


def establish_claim(turn: Turn, seat: int, site: str) -> None:
    """Call `count_disks` once all of an order's claims are placed."""
    turn.public.claims[site] = Claim(seat)
    announce_settling(turn, seat)


def announce_settling(turn: Turn, settler: int) -> None:
    for seat in range(turn.progress.players):
        ANYONE_SETTLES.fire(turn, seat, settler)


def count_disks(turn: Turn, seat: int) -> None:
    if len(claims_of(turn, seat)) > disks_of(turn, seat):
        turn.public.frames += [SpareDisk(seat)] * (SpareDisk(seat) not in turn.public.frames)
    else:
        CLAIMS_GROW.fire(turn, seat)

"""What a claim scores, and which claims the end still waits for."""

from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.sites import claims_of, is_unprospected, science_of, site_of

TOUR = "grand-tour"
TNO_CLAIMS = {2: 2, 3: 3, 4: 3, 5: 4}


def open_sites(context: Context) -> list[str]:
    return [site for site in context.rules.components.sites if is_unprospected(context, site)]


def open_tnos(context: Context) -> list[str]:
    return [site for site in open_sites(context) if science_of(context, site) == "tno"]


def zones_to_go(context: Context) -> list[str]:
    """A zone in which all sites are busted is waived, so that the game can end."""
    claimed = {site_of(context, site).zone for site in context.public.claims}
    claimable = {site_of(context, site).zone for site in open_sites(context)}
    return [zone for zone in ZONES if zone in claimable - claimed]


def tnos_to_go(context: Context) -> int:
    claimed = sum(science_of(context, site) == "tno" for site in context.public.claims)
    return min(max(TNO_CLAIMS[context.progress.players] - claimed, 0), len(open_tnos(context)))


def claim_vp(context: Context, site: str) -> int:
    return 1 + abs(context.rules.components.zones[site_of(context, site).zone].solar)


def is_exempt(context: Context, site: str) -> bool:
    return bool(science_of(context, site) or site_of(context, site).astrobiology)


def zones_used(context: Context, seat: int) -> dict[str, int]:
    plain = (site for site in claims_of(context, seat) if not is_exempt(context, site))
    return {site_of(context, site).zone: claim_vp(context, site) for site in plain}

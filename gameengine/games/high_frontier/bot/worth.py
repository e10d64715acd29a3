"""What things are worth to the bot, all in victory points."""

from gameengine.games.high_frontier.achievements import claims_towards, unclaimed
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.sites import DISKS, claims_of, science_of, site_of

WT_A_TURN = 2.2
OPERATION = 0.6
WT = OPERATION / WT_A_TURN
# A year in flight leaves the operation free, but ties up the rocket.
YEAR_IN_FLIGHT = 0.3
# An operation, and the usual price at an auction.
RESEARCH = OPERATION + 2 * WT
COLONY = 2
# A crew that is stranded founds no more colonies, and lands no more rockets.
CREW = 3
_SCIENCE = {"": 0, "science": 2, "tno": 4}


def factory_worth(view: View, site: str) -> float:
    """Its cube, letter and science, and what it takes from each other factory of its letter."""
    letter, values = site_of(view, site).spectral, view.rules.components.exploitation
    owners = [
        claim.owner
        for other, claim in view.public.claims.items()
        if claim.factory and site_of(view, other).spectral == letter
    ]
    before, after = (
        values[min(max(n, 0), len(values) - 1)] for n in (len(owners) - 1, len(owners))
    )
    mine = owners.count(view.me)
    rivals = (len(owners) - mine) / (view.progress.players - 1)
    return 1 + after + _SCIENCE[science_of(view, site)] + (before - after) * (rivals - mine)


def claim_worths(view: View) -> dict[str, float]:
    """By letter: the disk, and a share of any venture that it brings nearer."""
    disk = float(len(claims_of(view, view.me)) < DISKS)
    worths = {site.spectral: disk for site in view.rules.components.sites.values()}
    for card in unclaimed(view):
        if card.goal == "hold claims":
            lacking = max(card.count - claims_towards(view, view.me, card), 1)
            for letter in worths.keys() & card.target:
                worths[letter] += card.vp / lacking**2
    return {str(letter): worth for letter, worth in worths.items()}


def heroism_worth(view: View) -> int:
    return sum(card.vp for card in unclaimed(view) if card.goal == "lose a human")


def turns_left(view: View) -> float:
    """The reader's turns, with the one that is open or next."""
    if not view.public.last_year:
        return float("inf")
    players, first = view.progress.players, view.public.first_player
    is_to_come = (view.me - first) % players >= (view.progress.seats[0] - first) % players
    return view.public.last_year - view.progress.round + is_to_come

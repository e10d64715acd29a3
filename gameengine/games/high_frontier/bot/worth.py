"""What things are worth to the bot, all in victory points."""

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.achievements import claims_towards, unclaimed
from gameengine.games.high_frontier.components.model import LETTERS
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.sites import DISKS, claims_of, site_of

WT_A_TURN = 2.2
OPERATION = 0.6
WT = OPERATION / WT_A_TURN
# A year in flight leaves the operation free, but ties up the rocket.
YEAR_IN_FLIGHT = 0.3
# What is left of an aim's worth after each turn, since a rival or the game's end may come first.
PATIENCE = 0.985
COLONY = 2
# A crew that is stranded founds no more colonies, and lands no more rockets.
CREW = 3
# The WT that pay for any mission.
_RICHES = 35

# Whether the bot makes black cards for sale.
SHIPS_PRODUCTS: Modifier[bool] = Modifier("bot ships products")
# Whether a human's death may lose the game, so that no mission is worth a roll for it.
CAREFUL: Modifier[bool] = Modifier("bot is careful")


def ships_products(view: View) -> bool:
    return SHIPS_PRODUCTS.value(view, view.me, True)


def is_careful(view: View) -> bool:
    return CAREFUL.value(view, view.me, False)


def factory_worths(view: View) -> tuple[float, ...]:
    """By letter: a factory's cube and value, and what it takes from the others of its letter."""
    values, by_letter = view.rules.components.exploitation, {}
    claims = view.public.claims.items()
    built = [(site_of(view, site).spectral, claim.owner) for site, claim in claims if claim.factory]
    for letter in LETTERS:
        owners = [owner for other, owner in built if other == letter]
        before, after = (
            values[min(max(n, 0), len(values) - 1)] for n in (len(owners) - 1, len(owners))
        )
        mine = owners.count(view.me)
        rivals = (len(owners) - mine) / max(view.progress.players - 1, 1)
        by_letter[letter] = 1 + after + (before - after) * (rivals - mine)
    return tuple(by_letter.values())


def claim_worths(view: View) -> tuple[float, ...]:
    """By letter: the disk, and a share of any venture that it brings nearer."""
    disk = float(len(claims_of(view, view.me)) < DISKS)
    worths = dict.fromkeys(LETTERS, disk)
    for card in unclaimed(view):
        if card.goal == "hold claims":
            lacking = max(card.count - claims_towards(view, view.me, card), 1)
            for letter in worths.keys() & card.target:
                worths[letter] += card.vp / lacking**2
    return tuple(worths.values())


def is_rich(view: View) -> bool:
    return view.public.players[view.me].water >= _RICHES


def thrift(view: View) -> float:
    """How much of a cost counts. WT buy nothing after the game, and little beyond one mission."""
    return 0.1 if view.public.last_year else 0.3 if is_rich(view) else 1


def heroism_worth(view: View) -> int:
    return sum(card.vp for card in unclaimed(view) if card.goal == "lose a human")


def turns_left(view: View) -> float:
    """The reader's turns, with the one that is open or next."""
    if not view.public.last_year:
        return float("inf")
    players, first = view.progress.players, view.public.first_player
    is_to_come = (view.me - first) % players >= (view.progress.seats[0] - first) % players
    return view.public.last_year - view.progress.round + is_to_come

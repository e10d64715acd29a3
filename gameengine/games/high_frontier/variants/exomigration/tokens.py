"""Exploration tokens: 1 VP for the first attempt at each site that can be explored (W10)."""

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.colonization import searches
from gameengine.games.high_frontier.colonization.glory import (
    FIND_AN_OCEAN,
    FIND_LIFE,
    STAND_ON_A_TNO,
    travellers,
)
from gameengine.games.high_frontier.colonization.points import SEARCHED
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.points import AFTER_ORDER, SCORE
from gameengine.games.high_frontier.report.queries import SITE_NOTES
from gameengine.games.high_frontier.sites import claims_of, science_of, site_of
from gameengine.games.high_frontier.variants.exomigration.points import GLORIES, TOKENS


def is_explored(context: Context, site: str) -> bool:
    return any(site in sites for sites in context.public.colonization.searched.values())


@AFTER_ORDER.on(GLORIES)
@AFTER_ORDER.on(TOKENS)
def explore_far_claims(turn: Turn, seat: int) -> None:
    """A TNO is explored by standing on one's claim there."""
    far = [site for site in claims_of(turn, seat) if science_of(turn, site) == "tno"]
    searched = turn.public.colonization.searched
    for stack, _ in travellers(turn, seat) if far else ():
        if stack.space in far and stack.space not in searched.get(STAND_ON_A_TNO, []):
            searched.setdefault(STAND_ON_A_TNO, []).append(stack.space)
            SEARCHED.fire(turn, seat, STAND_ON_A_TNO, stack.space, True)


@SEARCHED.on(TOKENS)
def take_the_token(turn: Turn, seat: int, goal: str, site: str, is_found: bool) -> None:
    turn.public.exomigration.tokens.setdefault(seat, []).append(site)
    text = f"{who(seat)} takes an exploration token from {site_of(turn, site).name}, worth 1 VP."
    turn.emit("token", text, to=EVERYONE, seat=seat, site=site)


def tokens_left(view: View, site: str) -> list[str]:
    """For each token on a site, what takes it."""
    if site in view.public.endgame.destroyed:
        return []
    facts, searched = site_of(view, site), view.public.colonization.searched
    ways = (
        (FIND_LIFE, facts.astrobiology, "a search for life"),
        (FIND_AN_OCEAN, facts.ocean, "a search for the ocean"),
        (STAND_ON_A_TNO, science_of(view, site) == "tno", "a human on their player's claim"),
    )
    return [way for goal, has_one, way in ways if has_one and site not in searched.get(goal, [])]


@SITE_NOTES.on(TOKENS, rank=1)
def tell_of_tokens(view: View, seat: int, lines: list[str], site: str) -> list[str]:
    left = tokens_left(view, site)
    note = f"An exploration token, worth 1 VP, goes to {', and another to '.join(left)}."
    return lines + [note] * bool(left)


@SCORE.on(TOKENS)
def score(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return points | {"exploration": len(view.public.exomigration.tokens.get(seat, []))}


RULES = Expansion(TOKENS, steps={searches.is_worth_a_search: lambda view, goal: True})

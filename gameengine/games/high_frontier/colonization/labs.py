"""Labs (ref I13.1.1)."""

from gameengine.games.high_frontier.colonization.points import LABS
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.sites import factories_of, science_of


def tno_labs(context: Context, seat: int) -> list[str]:
    return [site for site in factories_of(context, seat) if science_of(context, site) == "tno"]


def labs_of(context: Context, seat: int) -> list[str]:
    """The spaces of a seat's own labs."""
    return LABS.value(context, seat, tno_labs(context, seat))

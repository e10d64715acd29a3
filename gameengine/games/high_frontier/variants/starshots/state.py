"""The states of both games side by side, and how to reach each."""

from typing import TYPE_CHECKING, Any

from gameengine.core import state, turn
from gameengine.core.state import Progress
from gameengine.games.high_frontier import context as home
from gameengine.games.high_frontier import state as home_state
from gameengine.games.high_frontier.state import Private
from gameengine.games.high_frontier.stored import Stored
from gameengine.games.high_frontier.variants.starship import state as stars

if TYPE_CHECKING:
    from gameengine.games.high_frontier.variants.starshots.ruleset import Starshots

# The decision of those who are left when Colonization ends.
QUICK_START = "quick start"
# What the table is busy with.
HOME, STARS, JOINING = "home", "stars", "joining"


class Public(Stored):
    home: home_state.Public
    home_progress: Progress
    # It has a ship for each seat. One that has not been started counts as over.
    stars: stars.Public
    stars_progress: Progress
    part: str = HOME
    # The seats with a ship, in the order of their starshots.
    voyagers: list[int] = []
    # How many spots of the sunspot cycle the voyages have followed.
    years: int = 0
    # Those who have yet to say whether they take a quick start. None until Colonization is over.
    undecided: list[int] | None = None


class Hidden(Stored):
    home: home_state.Hidden
    stars: stars.Hidden


State = state.State[Public, Private, Hidden]
if TYPE_CHECKING:
    View = state.View[Starshots, Public, Private]
    Turn = turn.Turn[Starshots, Public, Private, Hidden]
else:
    View = state.View[Any, Public, Private]
    Turn = turn.Turn[Any, Public, Private, Hidden]


def home_of(whole: State) -> home.State:
    public = whole.public
    return state.State(public.home_progress, public.home, whole.private, whole.hidden.home)


def stars_of(whole: State) -> stars.State:
    public, private = whole.public, [stars.Private() for _ in whole.private]
    return state.State(public.stars_progress, public.stars, private, whole.hidden.stars)


def home_view(view: View) -> home.View:
    public = view.public
    return state.View(view.rules.home, public.home_progress, public.home, view.seat, view.private)


def stars_view(view: View) -> stars.View:
    """Whoever has no ship watches."""
    public, rules = view.public, view.rules.stars
    if view.seat not in public.voyagers:
        return state.View(rules, public.stars_progress, public.stars, None, None)
    return state.View(rules, public.stars_progress, public.stars, view.seat, stars.Private())

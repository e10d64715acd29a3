"""The CEO's start, goal and score (V4A, V4F, V4H, V4I)."""

from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.high_frontier import decommissioning, turns
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit
from gameengine.games.high_frontier.modules.endgame import epic, progress
from gameengine.games.high_frontier.modules.endgame.stars import free_stars, future_name, stars_of
from gameengine.games.high_frontier.points import SCORE, STARTING_WATER
from gameengine.games.high_frontier.scoring import scores
from gameengine.games.high_frontier.variants.ceo import (
    directors,
    futures,
    steering,  # noqa: F401 - it plugs itself in
)
from gameengine.games.high_frontier.variants.ceo.directors import CEO, VP_A_MEETING, demanded
from gameengine.games.high_frontier.variants.goal import declare, goal_section
from gameengine.games.high_frontier.variants.solitaire.module import NOT_ALONE, solitaire
from gameengine.games.high_frontier.variants.solitaire.senility import senility_year
from gameengine.games.high_frontier.variants.variant import SOLITAIRE, Variant

_BUDGET = 10
# Each grade, with the least net score that earns it.
_GRADES = (("excellent", 21), ("very good", 17), ("good", 12), ("fair", 0))


@STARTING_WATER.on(CEO)
def grant_a_budget(view: View, seat: int, water: int) -> int:
    return _BUDGET


def _promised(context: Context) -> int:
    return VP_A_MEETING * context.public.variant.meetings


def _watch(turn: Turn) -> None:
    if turn.public.variant.verdict:
        return
    for face in stars_of(turn, 0):
        net = scores(turn.view)[0] - _promised(turn)
        grade = next((name for name, least in _GRADES if net >= least), "controversial")
        declare(turn, [0], f"{who(0)} achieves {future_name(turn, face)}. The success is {grade}.")
    if not free_stars(turn):
        declare(turn, [], "Every star is busted, and the programme is doomed.")


@SCORE.on(CEO, rank=99)
def deduct_the_demands(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return points | {"the directors' demands": -_promised(view) * bool(view.public.variant.verdict)}


def _section(view: View) -> str:
    if view.public.over:
        return ""
    points, least, deaths = scores(view)[0], demanded(view), view.public.variant.deaths
    standing = f"**You are {least - points} short.**" if points < least else f"You have {points}."
    blame = f" ({count(deaths, 'lost human')} included)" * bool(deaths)
    return goal_section(
        "The directors",
        f"They meet as year {senility_year(view)} ends, and cancel the programme unless it has "
        f"**{least} VP**{blame}. {standing}",
        f"Each human that you decommission or lose adds {directors.VP_A_DEATH} to that, unless for "
        "a colony or glory.",
        "Any future wins. An epic hazard needs a factory on a TNO science site, and fails on a 6.",
    )


_RULES = Expansion(
    CEO,
    steps={
        turns.watch_for_the_end: _watch,
        turns.how_near_the_end: lambda context: "The first future wins the game.",
        decommissioning.retire: directors.retire,
        progress.future_of: futures.future_of,
        progress.epic_chance: futures.epic_chance,
        epic.passing_rolls: futures.passing_rolls,
        colonist_limit: futures.colonist_limit,
    },
    goals=(_section,),
)

CHIEF_EXECUTIVE = Variant(
    CEO,
    "Solitaire: achieve any future, while the directors ask for 10 VP more at each meeting, every "
    "12 years. Colonization with all modules.",
    "V4",
    players=SOLITAIRE,
    brings={"game": "colonization", MODULES.name: "all"},
    needs=("endgame",),
    refuses=NOT_ALONE,
    expansions=solitaire(_RULES),
)

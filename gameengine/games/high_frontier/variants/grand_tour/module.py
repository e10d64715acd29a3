"""The score, the end, and what a report says of them."""

from gameengine.core.events import EVERYONE
from gameengine.core.words import join_with
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.board.model import ZONES
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.scoring import SCIENCE_VP
from gameengine.games.high_frontier.sites import claims_of, science_of
from gameengine.games.high_frontier.variants.goal import goal_marks, goal_section
from gameengine.games.high_frontier.variants.grand_tour import steering  # noqa: F401 - it plugs itself in
from gameengine.games.high_frontier.variants.grand_tour.claims import (
    TOUR,
    claim_vp,
    is_exempt,
    open_tnos,
    tnos_to_go,
    zones_to_go,
    zones_used,
)
from gameengine.games.high_frontier.variants.variant import Variant

_UNSCORED = ("cubes", "factory values", "Bernals")


def _watch(turn: Turn) -> None:
    if not (turn.public.last_year or zones_to_go(turn) or tnos_to_go(turn)):
        last = turn.public.last_year = turn.progress.round + 1
        text = f"The grand tour is complete, so year {last} is the last."
        turn.emit("last year", text, to=EVERYONE, year=last)


def _how_near(context: Context) -> str:
    if context.public.last_year:
        return turns.how_near_the_end.basic(context)
    zones, tnos = zones_to_go(context), tnos_to_go(context)
    todo = [f"a claim in each of these zones: {join_with(zones)}"] * bool(zones)
    todo += [f"{tnos} more on TNO science sites"] * bool(tnos)
    return f"The game ends the year after there is {'; and '.join(todo)}."


@SCORE.on(TOUR, rank=99)
def score_discoveries(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    exempt = [site for site in claims_of(view, seat) if is_exempt(view, site)]
    return {kind: vp for kind, vp in points.items() if kind not in _UNSCORED} | {
        "claims": sum(zones_used(view, seat).values()) + sum(claim_vp(view, s) for s in exempt),
        "science": sum(SCIENCE_VP[science_of(view, site)] for site in exempt),
    }


def _section(view: View) -> str:
    zones = view.rules.components.zones
    values = ", ".join(f"{zone} {1 + abs(zones[zone].solar)}" for zone in ZONES)
    used = [] if view.seat is None else [z for z in ZONES if z in zones_used(view, view.me)]
    return goal_section(
        "The Grand Tour",
        f"A claim scores by its zone: {values}. Factories score nothing.",
        "Only one of your claims scores in each zone, but those on science and astrobiology sites "
        "always do, and science sites add their bonus without a factory.",
        f"You have your one claim in: {join_with(used)}." * bool(used),
    )


@MARKS.on(TOUR)
def mark_the_tnos(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    return marks + goal_marks("open TNO science site", open_tnos(view) * bool(tnos_to_go(view)))


GRAND_TOUR = Variant(
    TOUR,
    "Exploration: claims score by their distance and factories do not score. It ends once every "
    "zone and some TNO science sites have claims.",
    "V9",
    forbids=("endgame",),
    expansions=(
        Expansion(
            TOUR,
            steps={turns.watch_for_the_end: _watch, turns.how_near_the_end: _how_near},
            goals=(_section,),
        ),
    ),
)

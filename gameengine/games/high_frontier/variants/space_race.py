"""Space Race (V5): the first crew to Titan and back wins."""

from dataclasses import replace

from gameengine.core.seats import who
from gameengine.games.high_frontier import scoring, turns
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.stacks import place_name
from gameengine.games.high_frontier.variants.goal import (
    declare,
    goal_marks,
    goal_section,
    has_won,
    race_result,
)
from gameengine.games.high_frontier.variants.variant import Variant

_NAME = "space-race"
_WORTH = 200


def without_achievements(components: Components) -> Components:
    return replace(components, achievements={})


def titan_sites(context: Context) -> list[str]:
    return [site.id for site in context.rules.components.sites.values() if site.body == "Titan"]


def _crew_of(context: Context, seat: int) -> tuple[str, bool]:
    """Its space, or nothing if it is in hand, and whether it has been on Titan."""
    crew = context.public.players[seat].faction
    stacks = (stack for player in context.public.players for stack in player.stacks.values())
    for stack, cargo in ((s, c) for s in stacks for c in s.cargo if c.face == crew):
        return stack.space, not set(cargo.landings).isdisjoint(titan_sites(context))
    return "", False


def _watch(turn: Turn) -> None:
    for seat in range(turn.progress.players):
        if _crew_of(turn, seat) == (LEO, True):
            declare(turn, [seat], f"{who(seat)} wins: the first crew is back from Titan.")


@SCORE.on(_NAME, rank=99)
def score_the_legs(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return {"landing on Titan": int(_crew_of(view, seat)[1]), "return": int(has_won(view, seat))}


def _section(view: View) -> str:
    def progress(seat: int) -> str:
        space, has_landed = _crew_of(view, seat)
        where = f"at {place_name(view, space)}" if space else "on Earth"
        return f"The crew of {who(seat)} is {where}{', **and has been on Titan**' * has_landed}."

    return goal_section(
        "Space Race",
        "Land your crew on Titan, and then end a move with it in LEO. Nothing else scores.",
        *map(progress, range(view.progress.players)),
    )


@MARKS.on(_NAME)
def mark_titan(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    return marks + goal_marks("land your crew here", titan_sites(view))


@WISHES.on(_NAME)
def wish_for_titan(view: View, seat: int, wishes: Wishes) -> Wishes:
    crew = frozenset([view.public.players[seat].faction])
    outward = Delivery(crew, frozenset(titan_sites(view)), _WORTH, is_round_trip=True)
    homeward = Delivery(crew, frozenset([LEO]), _WORTH)
    return wishes.plus(Wishes(deliveries=(homeward if _crew_of(view, seat)[1] else outward,)))


SPACE_RACE = Variant(
    _NAME,
    "The first to land their crew on Titan and bring it back to LEO wins. Nothing else scores.",
    "V5",
    forbids=("endgame",),
    adapt=without_achievements,
    expansions=(
        Expansion(
            _NAME,
            steps={
                turns.watch_for_the_end: _watch,
                turns.how_near_the_end: lambda context: "The first crew home from Titan ends it.",
                scoring.result: race_result,
            },
            goals=(_section,),
        ),
    ),
)

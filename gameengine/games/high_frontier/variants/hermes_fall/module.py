"""The sequence of play, the new privileges, the verdict and the score."""

from dataclasses import replace

import msgspec

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.cards import names_of
from gameengine.games.high_frontier.colonization import events
from gameengine.games.high_frontier.colonization.module import ORANGE_SIDES
from gameengine.games.high_frontier.colonization.sites import closed_by_treaty
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.components.model import Components
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import draw
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight import trips
from gameengine.games.high_frontier.flight.points import GROUNDED
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark
from gameengine.games.high_frontier.modules.choice import MODULES
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import (
    CHECK_OPERATION,
    GAME_STARTS,
    OPERATES,
    PRIVILEGES,
    SCORE,
    STARTING_WATER,
    YEAR_ENDS,
)
from gameengine.games.high_frontier.ruleset import turn_prompt
from gameengine.games.high_frontier.sites import site_names, site_of
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.variants.goal import declare, goal_marks, goal_section, has_won
from gameengine.games.high_frontier.variants.hermes_fall import steering  # noqa: F401 - it plugs itself in
from gameengine.games.high_frontier.variants.hermes_fall.threat import (
    HERMES,
    SAVING_THE_EARTH,
    impact_year,
    rocks,
)
from gameengine.games.high_frontier.variants.solitaire.module import NOT_ALONE, solitaire
from gameengine.games.high_frontier.variants.state import FactionChoice
from gameengine.games.high_frontier.variants.variant import SOLITAIRE, Variant

_TREASURY = 10
_POINTS_A_ROCK = 5


def _with_one_glory_and_yearly_events(components: Components) -> Components:
    return replace(
        components,
        achievements={SAVING_THE_EARTH: components.achievements[SAVING_THE_EARTH]},
        sunspots=tuple(msgspec.structs.replace(spot, event=True) for spot in components.sunspots),
    )


def _roll_and_then_move_the_disk(turn: Turn) -> None:
    events.roll_for_an_event(turn)
    events.move_the_disk(turn)


@GROUNDED.on(HERMES)
def move_first(context: Context, seat: int, bar: Refusal | None, stack: Stack) -> Refusal | None:
    """A craft on a trip has flown by then, and the rest of its trip stands."""
    is_on_a_trip = stack.id in context.public.players[seat].log.trips
    if context.public.this_turn.operations and not is_on_a_trip:
        return Refusal("In Hermes' Fall you move before your operation. Move next turn.", "V2")
    return bar


@OPERATES.on(HERMES)
def close_the_move(turn: Turn, seat: int, operation: Operation) -> None:
    """A trip's year of waiting was its move, so no new `move` can replace it now."""
    log = turn.public.players[seat].log
    log.moved += [craft for craft in log.trips if craft not in log.moved]


@CHECK_OPERATION.on(HERMES)
def fly_first(view: View, seat: int, operation: Operation) -> None:
    if trips.due(view, seat):
        reason = "In Hermes' Fall you move before your operation. First send `fly`, or `stop trip`."
        raise Refusal(reason, "V2")


def _turn_prompt(view: View, seat: int) -> str:
    if view.public.this_turn.operations:
        return "You can still take free actions. Finish with `end`."
    move = "`fly` on" if trips.due(view, seat) else "make any move"
    return f"First {move}, and then take one operation. Finish with `end`."


def _has_printed(context: Context, seat: int, privilege: str) -> bool:
    crew = context.rules.components.faces[context.public.players[seat].faction]
    return privilege in crew.privileges


@PRIVILEGES.on(HERMES)
def levy_no_taxes(context: Context, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in held if name != "taxes")


@STARTING_WATER.on(HERMES)
def open_the_treasury(view: View, seat: int, water: int) -> int:
    return _TREASURY if _has_printed(view, seat, "taxes") else water


@GAME_STARTS.on(HERMES)
def deal_patents(turn: Turn, seat: int) -> None:
    if _has_printed(turn, seat, "felonies"):
        cards = [draw(turn, deck) for deck in turn.rules.decks]
        turn.public.players[seat].hand += cards
        text = f"{who(seat)} starts with {names_of(turn, cards)}."
        turn.emit("patents dealt", text, to=EVERYONE, seat=seat, cards=[*cards])


def _watch(turn: Turn) -> None:
    if SAVING_THE_EARTH in turn.public.players[0].achievements:
        declare(turn, [0], f"{who(0)} saves the Earth in year {turn.progress.round}.")


@YEAR_ENDS.on(HERMES)
def strike(turn: Turn, seat: int) -> None:
    if turn.progress.round == impact_year(turn):
        declare(turn, [], "Hermes strikes the Earth.")


@SCORE.on(HERMES, rank=99)
def score_the_rocks(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return {
        "rocks deflected": _POINTS_A_ROCK * len(rocks(view, deflected=True)),
        "years to spare": (impact_year(view) - view.progress.round) * has_won(view, seat),
    }


def _how_near(context: Context) -> str:
    return f"Hermes strikes as year {impact_year(context)} ends."


def _section(view: View) -> str:
    if view.public.over:
        return ""
    todo, done = rocks(view, deflected=False), rocks(view, deflected=True)
    years = range(view.progress.round, impact_year(view) + 1)
    season = site_of(view, todo[0]).synodic
    landings = [str(y) for ahead, y in enumerate(years) if sector_of(view, ahead) == season]
    return goal_section(
        "Hermes' Fall",
        f"**{count(len(years), 'turn')} left.** To win, `decommission` a refinery together with "
        f"its supports on {site_names(view, todo, 'and another on')}. No claim is needed.",
        f"{site_names(view, done)} is deflected." * bool(done),
        f"You can land there in years {join_with(landings)}. The crossing between the two is a "
        "move of its own, in any year." * bool(landings),
        f"In place of taxes you would start with {_TREASURY} WT, and felonies come with a card of "
        "each deck." * any(isinstance(frame, FactionChoice) for frame in view.public.frames),
        "**Move first**, then take your operation: what you boost flies in the next turn. Every "
        "turn ends with an event.",
    )


@MARKS.on(HERMES)
def mark_the_rocks(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    return marks + goal_marks("Hermes: needs a refinery", rocks(view, deflected=False))


HERMES_FALL = Variant(
    HERMES,
    "Solitaire: you have 24 years to put a refinery on each half of Hermes, before it strikes the "
    "Earth. Colonization with the support module.",
    "V2",
    players=SOLITAIRE,
    brings={"game": "colonization", MODULES.name: "support"},
    needs=("support",),
    forbids=tuple(name for name in MODULES.choices if name != "support"),
    refuses=NOT_ALONE,
    glories=(SAVING_THE_EARTH,),
    adapt=_with_one_glory_and_yearly_events,
    expansions=solitaire(
        ORANGE_SIDES,
        Expansion(
            HERMES,
            drops=ORANGE_SIDES.orders,
            steps={
                turns.watch_for_the_end: _watch,
                turns.how_near_the_end: _how_near,
                closed_by_treaty: lambda context: [],
                turn_prompt: _turn_prompt,
                events.turn_the_cycle: _roll_and_then_move_the_disk,
                events.sector_of_event: lambda context, ahead=0: sector_of(context, ahead),
            },
            goals=(_section,),
        ),
    ),
)

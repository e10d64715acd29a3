"""Hermes' Fall (V2): deflect both halves of an asteroid before it strikes the Earth."""

from dataclasses import replace

import msgspec

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.board.model import space_id
from gameengine.games.high_frontier.bot.wishes import WISHES, Wishes
from gameengine.games.high_frontier.cards import names_of
from gameengine.games.high_frontier.colonization import events
from gameengine.games.high_frontier.colonization.module import ORANGE_SIDES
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
    PRIVILEGES,
    SCORE,
    STARTING_WATER,
    YEAR_ENDS,
)
from gameengine.games.high_frontier.ruleset import turn_prompt
from gameengine.games.high_frontier.sites import site_names, site_of
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.variants.errands import wish_to_leave_a_refinery
from gameengine.games.high_frontier.variants.goal import declare, goal_marks, goal_section, has_won
from gameengine.games.high_frontier.variants.solitaire.module import NOT_ALONE, solitaire
from gameengine.games.high_frontier.variants.variant import SOLITAIRE, Variant

_NAME = "hermes-fall"
_GLORY = "saving-the-earth"
_CYCLES = 2
_TREASURY = 10
_POINTS_A_ROCK = 5


def _with_one_glory_and_yearly_events(components: Components) -> Components:
    return replace(
        components,
        achievements={_GLORY: components.achievements[_GLORY]},
        sunspots=tuple(msgspec.structs.replace(spot, event=True) for spot in components.sunspots),
    )


def _roll_and_then_move_the_disk(turn: Turn) -> None:
    events.roll_for_an_event(turn)
    events.move_the_disk(turn)


@GROUNDED.on(_NAME)
def move_first(context: Context, seat: int, bar: Refusal | None, stack: Stack) -> Refusal | None:
    """A craft on a trip has flown by then, and the rest of its trip stands."""
    is_on_a_trip = stack.id in context.public.players[seat].log.trips
    if context.public.this_turn.operations and not is_on_a_trip:
        return Refusal("In Hermes' Fall you move before your operation. Move next turn.", "V2")
    return bar


@CHECK_OPERATION.on(_NAME)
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


@PRIVILEGES.on(_NAME)
def levy_no_taxes(context: Context, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in held if name != "taxes")


@STARTING_WATER.on(_NAME)
def open_the_treasury(view: View, seat: int, water: int) -> int:
    return _TREASURY if _has_printed(view, seat, "taxes") else water


@GAME_STARTS.on(_NAME)
def deal_patents(turn: Turn, seat: int) -> None:
    if _has_printed(turn, seat, "felonies"):
        cards = [draw(turn, deck) for deck in turn.rules.decks]
        turn.public.players[seat].hand += cards
        text = f"{who(seat)} starts with {names_of(turn, cards)}."
        turn.emit("patents dealt", text, to=EVERYONE, seat=seat, cards=[*cards])


def _rocks(context: Context, *, deflected: bool) -> list[str]:
    left = context.public.colonization.refineries_left.get(0, [])
    names = context.rules.components.achievements[_GLORY].target
    return [space_id(name) for name in names if (name in left) == deflected]


def _watch(turn: Turn) -> None:
    if _GLORY in turn.public.players[0].achievements:
        declare(turn, [0], f"{who(0)} saves the Earth in year {turn.progress.round}.")


@YEAR_ENDS.on(_NAME)
def strike(turn: Turn, seat: int) -> None:
    if turn.progress.round == _impact_year(turn):
        declare(turn, [], "Hermes strikes the Earth.")


def _impact_year(context: Context) -> int:
    return _CYCLES * len(context.rules.components.sunspots)


@SCORE.on(_NAME, rank=99)
def score_the_rocks(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return {
        "rocks deflected": _POINTS_A_ROCK * len(_rocks(view, deflected=True)),
        "years to spare": (_impact_year(view) - view.progress.round) * has_won(view, seat),
    }


def _how_near(context: Context) -> str:
    return f"Hermes strikes as year {_impact_year(context)} ends."


def _section(view: View) -> str:
    if view.public.over:
        return ""
    todo, done = _rocks(view, deflected=False), _rocks(view, deflected=True)
    years = range(view.progress.round, _impact_year(view) + 1)
    season = site_of(view, todo[0]).synodic
    landings = [str(y) for ahead, y in enumerate(years) if sector_of(view, ahead) == season]
    return goal_section(
        "Hermes' Fall",
        f"**{count(len(years), 'turn')} left.** To win, `decommission` a refinery together with "
        f"its supports on {site_names(view, todo, 'and another on')}. No claim is needed.",
        f"{site_names(view, done)} is deflected." * bool(done),
        f"You can land there in years {join_with(landings)}, and cross between the two in any year."
        * bool(landings),
        "**Move first**, then take your operation: what you boost flies in the next turn. Every "
        "turn ends with an event.",
    )


@MARKS.on(_NAME)
def mark_the_rocks(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    return marks + goal_marks("needs a refinery", _rocks(view, deflected=False))


@WISHES.on(_NAME)
def wish_for_refineries(view: View, seat: int, wishes: Wishes) -> Wishes:
    rocks = _rocks(view, deflected=False)
    return wishes.plus(wish_to_leave_a_refinery(view, seat, rocks))


HERMES_FALL = Variant(
    _NAME,
    "Solitaire: you have 24 years to put a refinery on each half of Hermes, before it strikes the "
    "Earth. Colonization with the support module.",
    "V2",
    players=SOLITAIRE,
    brings={"game": "colonization", MODULES.name: "support"},
    needs=("support",),
    forbids=tuple(name for name in MODULES.choices if name != "support"),
    refuses=NOT_ALONE,
    glories=(_GLORY,),
    adapt=_with_one_glory_and_yearly_events,
    expansions=solitaire(
        ORANGE_SIDES,
        Expansion(
            _NAME,
            drops=ORANGE_SIDES.orders,
            steps={
                turns.watch_for_the_end: _watch,
                turns.how_near_the_end: _how_near,
                turn_prompt: _turn_prompt,
                events.turn_the_cycle: _roll_and_then_move_the_disk,
                events.sector_of_event: lambda context, ahead=0: sector_of(context, ahead),
            },
            goals=(_section,),
        ),
    ),
)

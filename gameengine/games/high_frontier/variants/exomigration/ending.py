"""Achievements of every kind end the game, and futures are not limited (W8)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.high_frontier import decommissioning, stacks, turns
from gameengine.games.high_frontier.board.model import Kind
from gameengine.games.high_frontier.cards import face_of, names_of, working_faces
from gameengine.games.high_frontier.colonization.events import years_until_events
from gameengine.games.high_frontier.colonization.state import NewYear
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.fleet import spacecraft_of, stack_of, towed_by
from gameengine.games.high_frontier.flight.slots import SPACECRAFT
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL, dirtsides, is_promoted
from gameengine.games.high_frontier.modules.endgame import ending, stars
from gameengine.games.high_frontier.points import SCORE
from gameengine.games.high_frontier.sites import site_of
from gameengine.games.high_frontier.state import ROCKET, Stack
from gameengine.games.high_frontier.variants.exomigration.points import ACHIEVEMENTS

_TO_END = {2: 9, 3: 15, 4: 20, 5: 22}
_FOR_A_FUTURE, _FOR_A_STARSHOT = 3, 2
_STARSHOT_VP, _LATE_FUTURE_VP = 3, 4
_EVENTS_TO_GO = 2


def achievements_made(context: Context) -> int:
    public = context.public
    futures = sum(star.owner is not None for star in public.endgame.stars)
    sides = sum(len(player.achievements) for player in public.players)
    return sides + _FOR_A_FUTURE * futures + _FOR_A_STARSHOT * len(public.exomigration.starshots)


def _watch(turn: Turn) -> None:
    public, year = turn.public, turn.progress.round
    made = achievements_made(turn)
    if len(public.exomigration.starshots) == turn.progress.players and public.last_year != year:
        public.last_year, cause = year, "Everybody has made a starshot"
    elif not public.last_year and made >= _TO_END[turn.progress.players]:
        has_disk_moved = NewYear() in public.frames
        public.last_year = year + years_until_events(turn, _EVENTS_TO_GO) - (not has_disk_moved)
        cause = f"That makes {made} achievements"
    else:
        return
    text = f"{cause}, so year {public.last_year} is the last."
    turn.emit("last year", text, to=EVERYONE, year=public.last_year)


def _how_near(context: Context) -> str:
    if context.public.last_year:
        return ending.how_near_the_end(context)
    made = count(achievements_made(context), "achievement")
    return (
        f"{made} so far: 1 for a glory or venture, {_FOR_A_STARSHOT} for a starshot and "
        f"{_FOR_A_FUTURE} for a future. The game ends two events after there are "
        f"{_TO_END[context.progress.players]}."
    )


def _star_values(context: Context) -> tuple[int, ...]:
    """There is always one more."""
    printed = context.rules.components.futures
    return printed + (_LATE_FUTURE_VP,) * (len(context.public.endgame.stars) + 1 - len(printed))


@order("starshot [with] [{craft}]", example="starshot")
@dataclass(frozen=True)
class Starshot(Order):
    """Once in a game, for 3 VP and 2 achievements: a craft with a starship's engine leaves by the
    Sol exit where it is, and its cards return to your hand (W8). A promoted Bernal with a working
    beehive thruster can do it at your factory on a synodic comet."""

    craft: Annotated[str, SPACECRAFT] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(stack.id) for stack in spacecraft_of(view, view.me))

    def check(self, view: View) -> None:
        if view.me in view.public.exomigration.starshots:
            raise Refusal("You have made your one starshot.", "Y.1")
        stack = stack_of(view, view.me, self.craft)
        if stack.kind == BERNAL:
            _check_the_ark(view, stack)
            return
        cards = (face_of(view, face) for face in stack.faces)
        if not any(card.beehive or card.starship_thrust is not None for card in cards):
            raise Refusal("A starshot needs a starship's engine on board.", "Y.1D")
        if view.rules.board[stack.space].kind is not Kind.EXIT:
            raise Refusal("A starshot starts from one of the three Sol exits.", "Y.1C")

    def apply(self, turn: Turn) -> None:
        stack = stack_of(turn, turn.seat, self.craft)
        faces = stacks.loose_faces(turn, stack) if stack.kind == BERNAL else stack.faces
        turn.public.exomigration.starshots.append(turn.seat)
        turn.public.exomigration.starships[turn.seat] = [*faces]
        if stack.kind != BERNAL:
            fuel = turn.rules.strip.tanks(stack.wet, stack.dry) if stack.dry else 0
            turn.public.exomigration.exits[turn.seat] = stack.space
            turn.public.exomigration.tanks[turn.seat] = fuel + sum(stack.tanks.values())
        text = f"**{who(turn.seat)} makes a starshot** with {names_of(turn, faces)}."
        turn.emit("starshot", text, to=EVERYONE, seat=turn.seat, cards=[*faces])
        in_tow = towed_by(turn, stack)
        for cargo in stacks.take(turn, stack, faces):
            decommissioning.retire.basic(turn, stack, cargo)
        for part in (*in_tow, stack):
            decommissioning.destroy(turn, part)
        stacks.adjust_dry_mass(turn, stack)


def _check_the_ark(view: View, bernal: Stack) -> None:
    has_engine = any(card.beehive for card in working_faces(view, bernal))
    is_on_a_comet = any(site_of(view, site).synodic for site in dirtsides(view, bernal))
    if not (is_promoted(view, bernal) and has_engine and is_on_a_comet):
        raise Refusal(
            "A beehive ark is a promoted Bernal with a working beehive thruster, at your factory "
            "on a synodic comet.",
            "Y.1B",
        )


@SCORE.on(ACHIEVEMENTS)
def score(view: View, seat: int, points: dict[str, int]) -> dict[str, int]:
    return points | {"starshot": _STARSHOT_VP * (seat in view.public.exomigration.starshots)}


RULES = Expansion(
    ACHIEVEMENTS,
    orders=(Starshot,),
    steps={
        turns.watch_for_the_end: _watch,
        turns.how_near_the_end: _how_near,
        stars.star_values: _star_values,
        stars.kind_of_future: lambda context, face: face,
    },
)

"""Where a Bernal may fly (Q8), and what it gives to craft that start from it (Q7)."""

from dataclasses import replace
from functools import lru_cache

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.flight.craft import Ban, Craft, Perk
from gameengine.games.high_frontier.flight.frames import Leg
from gameengine.games.high_frontier.flight.points import CRAFT, FLEW
from gameengine.games.high_frontier.modules.bernal.habitat import why_unprivileged
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    MILITARY_BERNAL,
    privileged_at,
    starting_orbit,
    stations_of,
)
from gameengine.games.high_frontier.stacks import place_name
from gameengine.games.high_frontier.state import FREIGHTER, ROCKET, Stack

_MAGBEAM, _MAGBEAM_THRUST = "magbeam", 3
_SUNGRAZER = "kreutz-sungrazer"


@lru_cache(maxsize=8)
def _bans(board: Board) -> tuple[Ban, ...]:
    landers = frozenset(space.id for space in board.spaces.values() if space.is_lander)
    return (
        Ban(landers, "A Bernal cannot enter a lander burn.", "Q8"),
        Ban(frozenset([_SUNGRAZER]), "A Bernal cannot enter the Kreutz Sungrazer.", "Q8"),
    )


@CRAFT.on(BERNAL)
def fly_with_bernals(context: Context, seat: int, craft: Craft, stack: Stack) -> Craft:
    if stack.kind == BERNAL:
        craft = replace(craft, bans=(*craft.bans, *_bans(context.rules.board)))
    perks = []
    if stack.kind in (ROCKET, FREIGHTER) and (
        bases := privileged_at(context, seat, MILITARY_BERNAL)
    ):
        card = face_of(context, MILITARY_BERNAL)
        perks.append(Perk(card.name, bases, pivots=card.ability_figure))
    if _MAGBEAM in stack.faces:
        # A Bernal that carries the card starts every move with it.
        stations = [station.space for station in stations_of(context, seat)]
        spaces = context.rules.board.spaces if stack.kind == BERNAL else stations
        perks.append(Perk("Bernal's beam", frozenset(spaces), _MAGBEAM_THRUST, card=_MAGBEAM))
    return replace(craft, perks=(*craft.perks, *perks))


@FLEW.on(BERNAL)
def tell_what_leaving_costs(turn: Turn, seat: int, stack: Stack, leg: Leg) -> None:
    orbit = starting_orbit(turn, seat)
    if stack.kind == BERNAL and leg.path[0] == orbit and why_unprivileged(turn, seat):
        text = (
            f"**With no Bernal at {place_name(turn, orbit)}, {who(seat)} has no faction privilege, "
            "and keeps WT in LEO.**"
        )
        turn.emit("left home", text, to=EVERYONE, seat=seat)

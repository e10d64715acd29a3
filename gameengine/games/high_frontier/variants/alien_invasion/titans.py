"""The Titans' faction, home, black cards and market."""

from functools import lru_cache

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import LEO, Board, Kind
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.points import LAUNCH_PADS
from gameengine.games.high_frontier.colonization.politics import seat_of_colour
from gameengine.games.high_frontier.components.model import BLACK, CREW
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.operations import finance
from gameengine.games.high_frontier.points import FACTIONS_DEALT
from gameengine.games.high_frontier.set_up import RADICAL
from gameengine.games.high_frontier.state import Stack

INVASION = "alien-invasion"
_COLOUR = "green"
_PRODUCT_PRICE = 8


def is_titan(context: Context, seat: int) -> bool:
    return seat == context.public.variant.titans


@FACTIONS_DEALT.on(INVASION)
def awaken_the_titans(turn: Turn, first: int) -> None:
    """They are whoever was dealt green, or else a die picks them."""
    components, seat = turn.rules.components, seat_of_colour(turn, _COLOUR)
    if seat is None:
        seat = turn.dice.roll("factions", turn.progress.players) - 1
    crews = (face for face in components.faces.values() if face.deck == CREW)
    crew = next(
        f for f in crews if f.side == RADICAL and components.cards[f.card].faction == _COLOUR
    )
    turn.public.variant.titans, player = seat, turn.public.players[seat]
    player.faction, player.hand = crew.id, [crew.id]
    turn.emit("titans", f"{who(seat)} leads the Titans.", to=EVERYONE, seat=seat)


@lru_cache(maxsize=8)
def titan_orbit(board: Board) -> str:
    """Titan's HEO. Not every board names it, so it is the nearest plain burn above Titan."""
    reached = [site.id for site in board.sites if site.body == "Titan"]
    for space in reached:
        if board[space].kind is Kind.BURN and not board[space].hazard:
            return space
        reached += [link.end for link in board.ways_out(space) if link.end not in reached]
    return ""


def home_orbit(context: Context, seat: int) -> str:
    return titan_orbit(context.rules.board) if is_titan(context, seat) else LEO


@LAUNCH_PADS.on(INVASION)
def launch_from_home(context: Context, seat: int, pads: list[str]) -> list[str]:
    return [home_orbit(context, seat)]


def side_boosted(context: Context, seat: int, front: str) -> str:
    back = face_of(context, face_of(context, front).reverse)
    return back.id if is_titan(context, seat) and back.side == BLACK else front


def price_of_product(view: View, stack: Stack, face: str) -> int:
    card = face_of(view, face)
    if not (is_titan(view, stack.owner) and card.side == BLACK):
        return finance.price_of_product.beneath(INVASION, view)(view, stack, face)
    if stack.space != LEO:
        raise Refusal(f"The Titans sell a black card in LEO, and {card.name} is not there.", "V6")
    return _PRODUCT_PRICE

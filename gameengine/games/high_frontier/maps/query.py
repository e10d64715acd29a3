"""`map`: a close-up of any part of the board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets, code
from gameengine.core.ruleset import Module
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import count, join_with
from gameengine.drawing.scene import Picture
from gameengine.games.high_frontier.board.model import ZONES, Board, Space, space_id
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.maps import framing
from gameengine.games.high_frontier.maps.close_up import close_up
from gameengine.games.high_frontier.maps.overlay import situation_of
from gameengine.games.high_frontier.maps.plugs import Piece
from gameengine.games.high_frontier.maps.sheet import spaces_in

MOST_PICTURES = 6


class Place(NamedTuple):
    name: str
    spaces: tuple[str, ...]


@lru_cache(maxsize=8)
def places(board: Board) -> Mapping[str, Place]:
    """Where names clash, a region comes before a space, and a space before a body."""
    bodies: dict[str, list[str]] = {}
    regions: dict[str, list[str]] = {}
    for space in board.spaces.values():
        bodies.setdefault(space.body, []).append(space.id)
        regions.setdefault(space.region, []).append(space.id)
    spaces = {space.name: [space.id] for space in board.spaces.values()}
    named = (*bodies.items(), *spaces.items(), *regions.items())
    return {space_id(name): Place(name, tuple(ids)) for name, ids in named if name}


PLACE = Name("place", lambda rules: {id_: p.name for id_, p in places(rules.board).items()})


@order("map|maps [of] {place}", "map|maps", example="map Jupiter")
@dataclass(frozen=True)
class Map(Query):
    """Sends a close-up of a region, a world, a site or any other space.

    By itself, it lists the regions.
    """

    place: Annotated[str, PLACE] = ""

    def answer(self, view: View) -> Answer:
        board, components = view.rules.board, view.rules.components
        if not self.place:
            return Answer(_regions(board))
        name, spaces = places(board)[self.place]
        viewports = framing.covering(board, spaces)[:MOST_PICTURES]
        # A question is answered without the players' names, so the key gives their colours.
        situation = situation_of(view, [""] * len(view.public.players))
        focus = spaces[0] if len(spaces) == 1 else ""
        pictures, shown = [], set()
        for number, viewport in enumerate(viewports, 1):
            visible = spaces_in(board, viewport)
            shown |= {space.id for space in visible}
            title = name + f", part {number} of {len(viewports)}" * (len(viewports) > 1)
            heading = title, _zones(visible)
            scene = close_up(board, components, viewport, situation, heading, focus)
            pictures.append(Picture(f"map-{self.place}-{number}", f"Map of {title}", scene))
        pieces = [piece for piece in situation.pieces if piece.space in shown]
        missed = [board[space].name for space in spaces if space not in shown and board[space].site]
        return Answer(_summary(board, name, pieces, missed), tuple(pictures))


def _regions(board: Board) -> str:
    opening = "`map <place>` sends a close-up of any world, site or space, such as `map LEO`."
    lines = [
        f"{code(f'map {name}')}: {count(sum(site.region == name for site in board.sites), 'site')}"
        for name in sorted(board.regions)
    ]
    return f"{opening} It also knows these regions:\n\n{bullets(lines)}" if lines else opening


def _zones(spaces: Iterable[Space]) -> str:
    names = sorted({space.zone for space in spaces}, key=ZONES.index)
    return f"{join_with(names)} zone{'s' * (len(names) > 1)}"


def _summary(board: Board, name: str, pieces: Iterable[Piece], missed: list[str]) -> str:
    by_space: dict[str, list[str]] = {}
    for piece in pieces:
        owner = "" if piece.seat is None else f"{who(piece.seat)}'s {piece.colour} "
        by_space.setdefault(board[piece.space].name, []).append(owner + piece.look.name)
    lines = [f"{space}: {join_with(found)}" for space, found in sorted(by_space.items())]
    parts = [
        f"The map of {name} shows {'these pieces:' if lines else 'no pieces.'}",
        bullets(lines),
    ]
    if missed:
        parts.append(
            f"It is too wide to send whole, and leaves out {join_with(sorted(missed))}. "
            f"Ask for any of them by name, as in {code(f'map {min(missed)}')}."
        )
    return "\n\n".join(filter(None, parts))


MAPS = Module("maps", orders=(Map,))

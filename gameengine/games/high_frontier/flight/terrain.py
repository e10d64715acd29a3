"""The board and the charts, arranged so that a move is quick to work out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from gameengine.games.high_frontier.board.model import Board, Hazard, Kind, Link, Space
from gameengine.games.high_frontier.flight.strip import Strip


@dataclass(frozen=True, slots=True)
class Surface:
    """A landing or lift-off that needs thrust or a factory (G1, G3)."""

    site: str
    # The least net thrust that does it under power.
    thrust: int
    landing: bool
    # No factory assists from or into a lander burn.
    may_be_assisted: bool


@dataclass(frozen=True, slots=True, eq=False)
class Hop:
    """A link, flown in one direction."""

    start: str
    end: str
    start_line: str
    end_line: str
    space: Space
    burns: float
    may_halt: bool
    lands: bool
    surfaces: tuple[Surface, ...]
    # Whether it is on an aerobrake path down to a site (G2).
    glides: bool
    # The sites that it joins to an adjacent space (G3).
    serves: frozenset[str]
    # Nothing is paid or risked here, unless the craft pivots to take it.
    free: bool
    # It is free, and it enters no flyby, belt or synodic site.
    plain: bool
    # It enters one of those three, so that the sunspot cycle may bear on it.
    seasonal: bool


class Terrain:
    """`solar` gives each zone's modifier, and `dark` the zones with no solar power.

    With `retreats`, a craft may go back from an aerobrake the way that it came (ref H5.3).
    """

    def __init__(
        self,
        board: Board,
        strip: Strip,
        sizes: Mapping[str, int],
        aerostats: frozenset[str],
        solar: Mapping[str, int],
        dark: frozenset[str],
        windows: Mapping[str, str],
        retreats: bool,
    ) -> None:
        self.board, self.strip, self.sizes, self.aerostats = board, strip, sizes, aerostats
        self.sunlight, self.dark = solar, dark
        # By space; None where there is no solar power.
        self.solar = {
            s.id: None if s.zone in dark else solar[s.zone] for s in board.spaces.values()
        }
        # The sector in which each synodic site can be entered.
        self.windows = windows
        glides, serves = _glides(board), _serves(board)
        ways = {space: list(board.ways_out(space)) for space in board.spaces}
        for link in board.links if retreats else ():
            if link.one_way and board[link.end].hazard is Hazard.AEROBRAKE:
                ways[link.end].append(replace(link.reversed(), one_way=False))
        self.hops: dict[str, tuple[Hop, ...]] = {
            space: tuple(self._hop(link, glides, serves) for link in links)
            for space, links in ways.items()
        }
        self.hops_into: dict[str, list[Hop]] = {space: [] for space in board.spaces}
        for hops in self.hops.values():
            for hop in hops:
                self.hops_into[hop.end].append(hop)

    def hop(self, start: str, end: str) -> Hop | None:
        return next((hop for hop in self.hops[start] if hop.end == end), None)

    def name(self, space: str) -> str:
        return self.board[space].name

    def _hop(self, link: Link, glides: set[Link], serves: dict[tuple[str, str], set[str]]) -> Hop:
        space = self.board[link.end]
        surfaces = tuple(self._surfaces(link))
        free = not (space.burns or space.hazard or surfaces)
        seasonal = bool(space.flyby or space.is_belt or space.id in self.windows)
        return Hop(
            link.start,
            link.end,
            link.start_line,
            link.end_line,
            space,
            burns=space.burns,
            may_halt=not space.is_lander,
            lands=space.kind is Kind.SITE,
            surfaces=surfaces,
            glides=link in glides,
            serves=frozenset(serves.get((link.start, link.end), ())),
            free=free,
            plain=free and not seasonal,
            seasonal=seasonal,
        )

    def _surfaces(self, link: Link) -> Iterator[Surface]:
        start, end = self.board[link.start], self.board[link.end]
        if start.site and start.id not in self.aerostats:
            yield Surface(start.id, self.sizes[start.id] + 1, False, not end.is_lander)
        if end.site and not link.one_way:
            yield Surface(end.id, self.sizes[end.id] + 1, True, not start.is_lander)


def _glides(board: Board) -> set[Link]:
    one_way = [link for link in board.links if link.one_way]
    found: set[Link] = set()
    ends = {site.id for site in board.sites}
    while more := [link for link in one_way if link.end in ends and link not in found]:
        found.update(more)
        ends.update(link.start for link in more)
    return found


def _serves(board: Board) -> dict[tuple[str, str], set[str]]:
    """Crash hazards do not count towards adjacency (Glossary), so the way leads on past them."""
    serves: dict[tuple[str, str], set[str]] = {}
    for site in board.sites:
        seen, frontier = {site.id}, [site.id]
        while frontier:
            here = frontier.pop()
            for other in board.neighbours(here):
                for pair in ((here, other), (other, here)):
                    serves.setdefault(pair, set()).add(site.id)
                if other not in seen and board[other].hazard is Hazard.CRASH:
                    seen.add(other)
                    frontier.append(other)
    return serves

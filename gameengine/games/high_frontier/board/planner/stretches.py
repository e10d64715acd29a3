"""Joins the planner's edges across its decorative points, which are no spaces."""

from collections.abc import Iterator
from itertools import pairwise

from gameengine.games.high_frontier.board.planner.graph import (
    ONE_WAY,
    Graph,
    PlannerPoint,
    supplement,
)

# The points from one space to the next, with the decorative ones between them.
Stretch = tuple[str, ...]


def separate_twins(graph: Graph) -> None:
    """Where two stretches join the same spaces, puts a plain space on the longer one.

    A path is a list of spaces, and could not otherwise say which of the two it takes.
    """
    joined: set[tuple[str, str]] = set()
    for stretch in sorted(stretches(graph), key=len):
        if (stretch[0], stretch[-1]) in joined:
            key = stretch[len(stretch) // 2]
            graph.points[key] = PlannerPoint(graph.points[key].x, graph.points[key].y, "hohmann")
            graph.labels.update({(key, other): "1" for other in graph.neighbours[key]})
        joined.add((stretch[0], stretch[-1]))


def stretches(graph: Graph) -> Iterator[Stretch]:
    """Each stretch once."""
    for key, point in graph.points.items():
        if point.type != "decorative":
            yield from (stretch for stretch in _from(graph, key) if key < stretch[-1])


def one_way_stretches(graph: Graph) -> set[Stretch]:
    """Each in the direction of flight. An arrow holds on both sides of a parachute."""
    both_ways = (way for stretch in stretches(graph) for way in (stretch, stretch[::-1]))
    found = {
        way for way in both_ways if any(graph.labels.get(edge) == ONE_WAY for edge in pairwise(way))
    }
    parachutes = set(supplement().aerobrakes)
    frontier = list(found)
    while frontier:
        stretch = frontier.pop()
        onward = list(_from(graph, stretch[-1])) if stretch[-1] in parachutes else []
        before = [way[::-1] for way in _from(graph, stretch[0])] if stretch[0] in parachutes else []
        for way in onward + before:
            if way not in found and way[::-1] not in found:
                found.add(way)
                frontier.append(way)
    return found


def _from(graph: Graph, start: str) -> Iterator[Stretch]:
    for first in graph.neighbours[start]:
        keys = [start, first]
        while graph.points[keys[-1]].type == "decorative":
            keys.append(next(key for key in graph.neighbours[keys[-1]] if key != keys[-2]))
        yield tuple(keys)

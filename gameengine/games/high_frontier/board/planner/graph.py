"""HF Mission Planner's graph as its file has it, with the supplement's mends."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

ONE_WAY = "0"


class NotThePlannerFileError(ValueError):
    pass


class PlannerPoint(msgspec.Struct, frozen=True, rename="camel"):
    x: float
    y: float
    type: str
    site_name: str | None = None
    landing: float = 0
    hazard: bool = False
    flyby_boost: int | Literal["thrust"] = 0


class Supplement(msgspec.Struct, frozen=True):
    applies_to_sha256: str
    add_points: dict[str, dict[str, Any]]
    change_points: dict[str, dict[str, Any]]
    add_edges: list[str]
    set_labels: list[tuple[str, str, str | None]]
    aerobrakes: list[str]
    names: dict[str, str]
    home_orbits: dict[str, str]
    space_elevators: list[tuple[str, str]]
    zones: dict[str, list[str]]
    # The planner's spelling of a site, and the right one.
    site_names: dict[str, str]


class _File(msgspec.Struct, rename="camel"):
    points: dict[str, dict[str, Any]]
    edges: list[str]
    edge_labels: dict[str, dict[str, str]]


@dataclass(frozen=True)
class Graph:
    points: dict[str, PlannerPoint]
    neighbours: dict[str, list[str]]
    # `labels[a, b]` is the label of the edge from a to b, at a's end.
    labels: dict[tuple[str, str], str]


@cache
def supplement() -> Supplement:
    data = (Path(__file__).parent / "supplement.json").read_bytes()
    return msgspec.json.decode(data, type=Supplement)


def mended_graph(data: bytes) -> Graph:
    mends, file = supplement(), _decode(data)
    points = file.points | mends.add_points
    for key, changes in mends.change_points.items():
        points[key] = points[key] | changes
    neighbours: dict[str, list[str]] = defaultdict(list)
    for edge in file.edges + mends.add_edges:
        one, other = edge.split(":")
        neighbours[one].append(other)
        neighbours[other].append(one)
    labels = {(a, b): label for a, ends in file.edge_labels.items() for b, label in ends.items()}
    for one, other, label in mends.set_labels:
        if label is None:
            del labels[one, other]
        else:
            labels[one, other] = label
    return Graph(msgspec.convert(points, dict[str, PlannerPoint]), neighbours, labels)


def _decode(data: bytes) -> _File:
    try:
        file = msgspec.json.decode(data, type=_File)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise NotThePlannerFileError(
            f"This is not HF Mission Planner's data.json, with its points and edges: {error}."
        ) from None
    # Git on Windows may have changed the line endings.
    found = hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
    wanted = supplement().applies_to_sha256
    if found != wanted:
        raise NotThePlannerFileError(
            "This is another version of HF Mission Planner's board, such as the 4th edition's, "
            "or it was edited. pbem can mend the gaps of only one 3rd-edition file, whose "
            f"SHA-256 is {wanted}. This file's is {found}."
        )
    return file

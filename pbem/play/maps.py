"""A game's pictures as SVG for a page, with the parts that can be tapped and the routes on top."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString, mark_safe

from gameengine.core.orders import Trace
from gameengine.drawing.scene import Circle, Picture, Point, Polyline, Target, Way
from gameengine.drawing.svg import Marks, drawing_of, element, marks_of, root_attributes


@dataclass(frozen=True)
class Map:
    name: str
    title: str
    svg: SafeString


@dataclass(frozen=True)
class Taps:
    """What tapping means on this page."""

    picks: Sequence[str]
    # The words that some order still on offer names.
    live: frozenset[str]
    # The picks after a tap, for a browser without scripts.
    after: Callable[[str], list[str]]
    # Puts players' names in the place of their marks.
    shown: Callable[[str], str]
    traces: Sequence[Trace] = ()


def plain_maps(pictures: Sequence[Picture]) -> list[Map]:
    return [map_of(picture, None) for picture in pictures]


def map_of(picture: Picture, taps: Taps | None) -> Map:
    marks = marks_of(picture.scene)
    captions = [_caption(m) for m in marks if isinstance(m, Target) and m.needs_caption]
    layers = [*_traces(marks, taps.traces), *_targets(marks, taps)] if taps else []
    svg = format_html(
        '<svg {} role="{}" aria-label="{}"><g aria-hidden="true">{}<g class="captions">{}</g></g>'
        "{}</svg>",
        mark_safe(root_attributes(picture.scene)),
        "group" if layers else "img",
        picture.description,
        mark_safe(drawing_of(picture.scene)),
        mark_safe("".join(captions)),
        mark_safe("".join(layers)),
    )
    return Map(picture.name, picture.name.replace("-", " ").capitalize(), svg)


def _caption(target: Target) -> str:
    area = target.area
    if not isinstance(area, Circle):
        return ""
    return format_html('<text x="{}" y="{}">{}</text>', round(area.x), round(area.y), target.words)


def _targets(marks: Marks, taps: Taps) -> Iterator[str]:
    # Of two dice that show a 3, one pick lights one.
    unlit = Counter(taps.picks)
    for target in (mark for mark in marks if isinstance(mark, Target)):
        is_picked, is_live = unlit[target.words] > 0, target.words in taps.live
        unlit[target.words] -= 1
        link = urlencode({"pick": taps.after(target.words), "ask": target.asks}, doseq=True)
        yield format_html(
            '<a href="?{}#tray" class="target{}" data-tap="{}" data-ask="{}" aria-label="{}"{}>'
            "{}</a>",
            link,
            " picked" if is_picked else " live" * is_live,
            target.words,
            target.asks,
            taps.shown(target.words) + ", picked" * is_picked,
            # A keyboard reaches the rest through the forms, without passing hundreds of sites.
            mark_safe("" if is_live or is_picked else ' tabindex="-1"'),
            mark_safe(element(target.area)),
        )


def _traces(marks: Marks, traces: Sequence[Trace]) -> Iterator[str]:
    ways: dict[frozenset[str], list[tuple[Point, ...]]] = defaultdict(list)
    for way in marks if traces else ():
        if isinstance(way, Way):
            ways[frozenset((way.start, way.end))].append(way.points)
    for number, trace in enumerate(traces, 1):
        lines = [points for hop in pairwise(trace.path) for points in ways[frozenset(hop)]]
        drawn = "".join(element(Polyline(points, "")) for points in lines)
        # Routes share stretches, so each is drawn thinner than the one under it.
        width = 3 + 3 * (len(traces) - number)
        yield f'<g class="trace route-{number}" stroke-width="{width}">{drawn}</g>'

"""A program that was written against a release keeps working."""

import copy

import pytest
from drf_spectacular.generators import SchemaGenerator

from tools import surface


@pytest.fixture(scope="module")
def now():
    return surface.current()


def test_nothing_that_was_released_has_gone_or_changed(now):
    assert surface.breaks(surface.kept(), now) == []


def test_all_that_is_public_is_on_the_kept_list(now):
    assert now - surface.kept() == set(), "Run `python -m tools.surface`."


@pytest.mark.parametrize(
    "line",
    [
        "command run takes --daemon optional",
        "route /ladder/",
        "order alien-frontiers 3: park 4 solar",
        "order alien-frontiers 3 long-game=always: end",
    ],
)
def test_a_lost_flag_route_or_order_is_a_break(now, line):
    assert surface.breaks(now | {line}, now) == [f"gone: {line}"]


@pytest.mark.parametrize(
    ("change", "is_a_break"),
    [
        (lambda parts: parts["Submission"]["properties"].pop("outcome"), True),
        (lambda parts: parts["Submission"]["properties"]["id"].update(type="string"), True),
        (lambda parts: parts["Submission"]["properties"].update(more={"type": "string"}), False),
        (lambda parts: parts["OrdersRequest"]["required"].remove("step"), False),
        (lambda parts: parts["OrdersRequest"]["properties"].update(more={}), False),
        (
            lambda parts: parts["OrdersRequest"].update(
                required=["more"], properties=parts["OrdersRequest"]["properties"] | {"more": {}}
            ),
            True,
        ),
    ],
)
def test_which_changes_to_the_schema_are_breaks(change, is_a_break):
    schema = SchemaGenerator().get_schema(public=True)
    changed = copy.deepcopy(schema)
    change(changed["components"]["schemas"])
    found = surface.breaks(set(surface.api_lines(schema)), set(surface.api_lines(changed)))
    assert bool(found) is is_a_break

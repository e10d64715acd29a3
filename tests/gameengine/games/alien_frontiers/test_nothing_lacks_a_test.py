"""Fails when a card, power, faction, agenda half, asteroid or worked example has no test."""

import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers import catalogue
from gameengine.games.alien_frontiers.expansions.powers import POWERS
from tests.support.alien_frontiers import Expanded
from tests.support.shared import shared_file

# The rulebook's worked examples in its own order, each by the test that plays it.
EXAMPLES = [
    "facilities.test_terraforming_refusals",
    "facilities.test_artifact_example_1",
    *["facilities.test_artifact_examples_2_and_3"] * 2,
    "facilities.test_lunar_mine_example",
    "facilities.test_orbital_market_example",
    "raids.test_example_1_a_higher_run_pushes_the_old_one_to_the_bay",
    "raids.test_example_2_a_broken_run_counts_by_its_total",
    "facilities.test_solar_converter_rounds_up_for_each_ship",
    *["territories.test_control_needs_more_colonies_than_any_other_player"] * 2,
    "territories.test_asimov_gives_one_extra_circle_a_turn",
    *(f"territories.test_{name}_example" for name in ("bradbury", "herbert", "lem")),
    *["territories.test_pohl_examples"] * 2,
    "territories.test_van_vogt_example",
    *(f"territories.test_burroughs_example_{number}" for number in (1, 2, 3)),
    "territories.test_heinlein_example",
    "territories.test_isolation_example",
    "territories.test_positron_example_and_a_second_discard_moves_the_field",
    "territories.test_repulsor_example",
    "outer_belt.test_the_belt_example",
]


def module_for(subject):
    return import_module(f"tests.gameengine.games.alien_frontiers.test_{subject}")


def names(entries):
    return {entry.name for entry in entries.values()}


def cited(cases):
    return {case.values[0].rule for case in cases}


def test_every_classic_card_is_cited_by_a_test():
    files = (path.stem.removeprefix("test_") for path in Path(__file__).parent.glob("test_*.py"))
    functions = (item for subject in files for item in vars(module_for(subject)).values())
    marks = (mark for item in functions for mark in getattr(item, "pytestmark", ()))
    rules = {
        part for m in marks if m.name == "rule" for rule in m.args for part in rule.split(" and ")
    }
    assert names(catalogue.CARDS) <= rules


def test_every_other_card_asteroid_faction_and_agenda_half_has_a_case():
    assert cited(module_for("more_tech").CASES) == names(catalogue.MORE_CARDS)
    assert cited(module_for("outer_belt").CASES) == names(catalogue.ASTEROIDS)
    assert cited(module_for("factions").BENEFITS) == names(catalogue.FACTIONS)
    assert cited(module_for("factions").FACILITIES) == names(catalogue.FACTIONS)
    assert module_for("agendas_during").DURING.keys() == catalogue.AGENDAS.keys()
    assert module_for("agendas_at_the_end").AT_THE_END.keys() == catalogue.AGENDAS.keys()


def test_every_power_of_every_card_is_sent_as_text():
    game, sent = Expanded(players=3), set()
    for case in (*module_for("more_tech").CASES, *module_for("outer_belt").CASES):
        for line in (line for line in case.values[0].script.split(";") if "!" not in line):
            with suppress(Refusal):
                text = line.rpartition(": ")[2].strip().removesuffix(" once")
                sent.add(type(game.rules.book.read(text, game.table.names.handles)))
    assert {kind for kinds in POWERS.values() for kind in kinds} - sent == set()


@pytest.mark.parametrize("example", dict.fromkeys(EXAMPLES))
def test_each_worked_example_has_its_test(example):
    subject, name = example.split(".")
    assert hasattr(module_for(subject), name)


def test_the_lists_are_the_rulebooks():
    text = shared_file("rules/alien-frontiers.txt").read_text("utf-8")
    assert len(re.findall(r"^Example\b|here for examples", text, re.MULTILINE)) == len(EXAMPLES)
    assert len(re.findall(r"^\| (?!In-Game)", text, re.MULTILINE)) == len(catalogue.AGENDAS)

    def headings(start, end):
        lines = text[text.index(f"\n{start}\n") : text.index(f"\n{end}")].strip().splitlines()
        return [line for line in lines[1:] if line[0] != "-" and line[-1] not in ".:"]

    # One heading has two cards.
    assert len(headings("Alien Tech Card Reference", "Faction Facility Ref")) + 1 == len(
        catalogue.TECH
    )
    assert len(headings("Faction Facility Reference", "Agenda Card Ref")) == len(catalogue.FACTIONS)
    assert len(headings("Asteroid Card Reference", "Credits")) == len(catalogue.ASTEROIDS)

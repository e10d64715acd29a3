import pytest

from tests.support.flight import Voyage, burns


def designer(*hand, **setup):
    voyage = Voyage(burns(3), **setup)
    voyage.play.stage(voyage.ada, hand=hand)
    return voyage


@pytest.mark.rule("O1")
def test_it_lists_what_works_with_its_figures_and_what_the_rest_lacks():
    answer = designer("Hall Effect", "Cermet NERVA", "Cascade Photovoltaic", "Penning Trap").ask(
        "design"
    )
    works, lacks = answer.split("These do not work yet")
    assert "Hall Effect and Cascade Photovoltaic: mass 5, thrust 3" in works
    assert "2 steps a burn, rad-hard 1, solar" in works
    assert "Cermet NERVA: lacks a neutron reactor" in lacks


@pytest.mark.rule("O5")
def test_a_design_can_be_boosted_and_flies_as_listed():
    voyage = designer("Hall Effect", "Rankine MHD", "Pebble Bed", "Bubble Membrane")
    line = next(line for line in voyage.ask("design").splitlines() if "Hall Effect" in line)
    cards, figures = line.removeprefix("- ").split(": ")
    assert figures.startswith("mass 4, thrust 5")
    voyage.do(f"boost {cards} to rocket\nfuel 4")
    assert (voyage.water, voyage.thrust("move to B1")) == (12, 5)


def test_a_payload_brings_its_own_supports_and_need_not_be_owned():
    answer = designer("Mirror Steamer", "Flywheel Compulsator").ask("design with Rock Splitter")
    assert "Mirror Steamer, Rock Splitter and Flywheel Compulsator: mass 4" in answer
    answer = designer("Mirror Steamer").ask("design with Rock Splitter")
    assert "lacks an electric generator for Rock Splitter" in answer


def test_a_black_side_counts_only_with_a_factory_that_makes_it():
    assert "Ion Drive" not in designer("Hall Effect", "Solar Stirling").ask("design")
    voyage = designer("Hall Effect", "Cascade Photovoltaic", factories=["Ceres"])
    assert "A factory must make Ion Drive" in voyage.ask("design")


def test_the_question_that_it_suggests_is_answered():
    voyage = Voyage(None)
    voyage.play.stage(voyage.ada, hand=["Mirror Steamer"])
    assert "tanks" in voyage.ask(voyage.ask("design").split("`")[1])

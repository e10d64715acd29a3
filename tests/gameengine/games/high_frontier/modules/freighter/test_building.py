import pytest

from tests.support.crafts import Yard


@pytest.fixture
def game():
    game = Yard("freighter")
    game.stage(game.ada, factories=["Hertha", "Deimos"])
    return game


@pytest.mark.rule("P", "P1", "P2")
def test_a_freighter_is_researched_and_cannot_be_boosted(game):
    game.on_top("Poodle Steam")
    game.ben.do("when auction: pass")
    game.ada.do("research freighter")
    assert "Poodle Steam" in game.hand(game.ada)
    game.next_turn(game.ada)
    assert game.ada.send("boost Poodle Steam").refused_by == "H4"


@pytest.mark.rule("P2", "P3")
def test_it_takes_a_production_of_its_own_at_a_factory_of_its_letter(game):
    game.stage(game.ada, hand=["Fission-Heated Steam", "Poodle Steam", "Inflatable Solar"])
    assert game.ada.send("produce Poodle Steam").refused_by == "H8"
    assert game.ada.send("produce Fission-Heated Steam into outpost").refused_by == "P3"
    before = game.score(game.ada)
    game.ada.do("produce Fission-Heated Steam")
    assert game.where(game.ada, "freighter") == "Hertha"
    assert game.score(game.ada) == before + 1
    game.next_turn(game.ada)
    assert game.ada.send("produce Inflatable Solar").refused_by == "P2"
    assert game.is_sound()


@pytest.mark.rule("P2", "H8")
def test_a_product_makes_no_freighter_but_goes_into_one_that_has_room(game):
    game.stage(game.ada, hand=["Magnetic Nozzle", "Impact Mold Sinter", "MPD T-wave"])
    assert game.ada.send("produce Magnetic Nozzle into freighter").refused_by == "P3"
    game.ada.do("produce Magnetic Nozzle")
    assert game.cards(game.ada, "outpost-1") == ["Magnetic Nozzle"]
    game.freighter("Hertha", "Fission-Heated Steam")
    game.ada.do("produce MPD T-wave")
    game.next_turn(game.ada)
    game.ada.do("produce Impact Mold Sinter")
    assert game.cards(game.ada, "freighter") == ["Fission-Heated Steam", "MPD T-wave"]
    assert game.cards(game.ada, "outpost-1") == ["Magnetic Nozzle", "Impact Mold Sinter"]


@pytest.mark.rule("P3", "ref Q2.10.3")
def test_the_beam_rider_needs_a_push_factory_and_is_sold_only_as_a_patent(game):
    game.stage(game.ada, hand=["HIIPER"])
    assert game.ada.send("produce HIIPER").refused_by == "P3"
    game.stage(game.ada, factories=["Io: Loki Patera"])
    game.ada.do("produce HIIPER")
    assert game.where(game.ada, "freighter") == "Io: Loki Patera"
    game.add(game.ada, "freighter", at="LEO")
    game.next_turn(game.ada)
    assert "only from the hand" in game.ada.send("sell HIIPER").text


@pytest.mark.rule("K5", "P7")
def test_a_freighter_that_is_sold_leaves_its_cargo(game):
    game.freighter("LEO", "Fission-Heated Steam", "MPD T-wave")
    game.ada.do("sell Fission-Heated Steam")
    assert (game.water(game.ada), game.cards(game.ada, "leo")) == (30, ["MPD T-wave"])
    assert game.where(game.ada, "freighter") is None


@pytest.mark.rule("P4")
def test_the_load_limit_leaves_out_the_card_itself(game):
    game.freighter("Hub", "Z-Pinch D-T")
    game.stack(game.ada, "outpost", "Hub", ["CVD Molding", "MET Steamer"])
    game.ada.do("load CVD Molding to freighter")
    reply = game.ada.send("load MET Steamer to freighter")
    assert reply.refused_by == "P4"
    assert "load limit of 3, and would carry a mass of 4" in reply.text
    assert "Freighter: Hub, load 3 of 3." in game.ada.report()


@pytest.mark.rule("P4", "ref G1.1.3")
@pytest.mark.parametrize(("space", "loads"), [("Hertha", True), ("Hub", False), ("LEO", False)])
def test_some_load_only_at_a_factory_and_unload_anywhere(game, space, loads):
    game.freighter(space, "Fission-Heated Steam", "Dumbo")
    game.ada.do("unload Dumbo")
    assert game.ada.send("load Dumbo to freighter").accepted == loads


@pytest.mark.rule("P2")
def test_the_card_stays_in_its_stack(game):
    game.freighter("Hub", "Z-Pinch D-T", "Dumbo")
    for order in ("load Z-Pinch D-T", "unload Z-Pinch D-T", "offer ben Z-Pinch D-T for 1 WT"):
        assert game.ada.send(order).refused_by == "Glossary, Dedicated Card"
    game.ada.do("load freighter")
    assert game.cards(game.ada) == ["Dumbo"]
    assert game.cards(game.ada, "freighter") == ["Z-Pinch D-T / 6Li Fusion"]


@pytest.mark.rule("P7")
@pytest.mark.parametrize("name", ["freighter", "Poodle Steam"])
def test_decommissioned_it_returns_to_the_hand_and_its_cargo_stays(game, name):
    game.freighter("Hub", "Poodle Steam", "Dumbo")
    game.ada.do(f"decommission {name}")
    assert "Poodle Steam" in game.hand(game.ada)
    assert (game.where(game.ada, "outpost-1"), game.where(game.ada, "freighter")) == ("Hub", None)
    assert game.is_sound()


@pytest.mark.rule("P7", "E2")
def test_a_flare_can_leave_an_outpost_too_many_for_the_next_turn():
    game = Yard("freighter")
    game.stack(game.ben, "freighter", "Hub", ["Z-Pinch D-T", "Dumbo"])
    for site, card in (("Deimos", "MET Steamer"), ("Phobos", "Rock Splitter")):
        game.stack(game.ben, "outpost", site, [card])
    game.event("solar flare", flare=4)
    assert game.cards(game.ben, "outpost-3") == ["Dumbo"]
    assert game.is_sound()
    game.ada.do("end")
    assert game.ben.send("end").refused_by == "E2"


@pytest.mark.rule("P2", "M4")
def test_a_freighter_keeps_glitches_away():
    game = Yard("freighter")
    game.freighter("Hub", "Poodle Steam")
    game.stack(game.ada, "outpost", "Hub", ["CVD Molding"])
    game.stack(game.ada, "outpost", "Near", ["MET Steamer"])
    game.event("glitch")
    assert game.hand(game.ada) == ["crew", "MET Steamer"]


@pytest.mark.rule("P5")
def test_its_reactor_and_generator_support_its_cargo(game):
    game.stage(game.ada, claims=["Phobos"])
    game.freighter("Phobos", "Rotary Dirt Launcher", "Nuclear Drill")
    game.stack(game.ada, "outpost", "Phobos", ["CVD Molding"])
    game.ada.do("industrialize Phobos")
    assert game.is_factory("Phobos")
    assert "Rotary Dirt Launcher" in game.hand(game.ada)
    assert game.is_sound()


@pytest.mark.rule("B6", "ref I11.6")
def test_a_seventh_factory_must_give_back_the_big_cube():
    game = Yard("freighter,endgame")
    sites = ["Hertha", "Deimos", "Phobos", "Mjolnir", "Ceres", "Karin A", "Karin B"]
    game.stage(game.ada, factories=sites, hand=["Fission-Heated Steam"])
    assert game.ada.send("produce Fission-Heated Steam").refused_by == "B6"
    game.ada.do("abandon Phobos")
    assert game.ada.send("abandon Deimos").refused_by == "P6"
    game.ada.do("produce Fission-Heated Steam")
    assert game.is_sound()

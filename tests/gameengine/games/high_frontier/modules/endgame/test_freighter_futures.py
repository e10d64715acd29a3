import pytest

from tests.support.colonists import covers, endgame, prepare, stars, station

pytestmark = pytest.mark.rule("U2")


@covers("antiproton-sail-and-harvester")
@pytest.mark.parametrize(("rolls", "owner"), [((2, 2), 0), ((6, 1), None), ((1, 6), None)])
def test_antimatter_creation_takes_two_rolls_by_a_promoted_engineer(rolls, owner):
    game = endgame()
    prepare(game, game.ada)
    game.stage(game.ada, factories=["Chiron"])
    game.stack(game.ada, "freighter", "Chiron", ["Antiproton Sail and Harvester"])
    game.stack(game.ada, "outpost", "Chiron", ["crew", "Babbage", "Cryolibrarians"])
    assert "a promoted engineer" in game.ada.send("attempt Antimatter").text

    game.stack(game.ada, "outpost", "Chiron", ["Soldier Caste"])
    game.rolls("epic hazard", *rolls)
    game.ada.send("attempt Antimatter")
    assert stars(game) == [("Antimatter Creation", owner)]
    game.rules.check_invariants(game.state)


@covers("d-nanotube-dirt-launcher")
def test_beanstalk_takes_pluto_charon_and_a_venture_that_is_paid_for():
    game = endgame()
    game.stage(game.ada, water=5, factories=["Pluto", "Charon"], claims=["Nereus"])
    game.stack(game.ada, "freighter", "LEO", ["D-Nanotube"])
    game.stack(game.ada, "outpost", "Vesta", ["Nanobot"])
    game.ada.do("prospect Vesta")
    assert stars(game) == []

    game.ada.do("buy Space Tourism")
    assert stars(game) == [("Beanstalk", 0)]


@covers("kests-hoop-dirt-launcher")
def test_the_beehive_ark_takes_a_free_robot_and_uses_up_the_factory():
    game = endgame()
    game.stage(game.ada, colonies=["Comet Holmes"])
    game.stack(game.ada, "freighter", "Comet Holmes", ["KESTS", "Smart Pets"])
    assert "emancipat" in game.ada.send("attempt Beehive Ark").text

    game.public.colonization.emancipator = 1
    game.rolls("epic hazard", 6)
    game.ada.do("attempt Beehive Ark")
    assert stars(game) == [("Beehive Ark", 0)]
    assert "no longer has a factory at Comet Holmes" in game.ben.report()
    assert not game.claim("Comet Holmes").colony
    game.rules.check_invariants(game.state)


@covers("archimedes-palmer-lens")
def test_the_climate_mirror_takes_two_humans_at_a_promoted_bernal_over_an_atmosphere():
    game = endgame("bernal")
    game.stage(game.ada, factories=["Mars: Hellas"])
    station(game, game.ada, "LMO", promoted=True)
    game.stack(game.ada, "freighter", "LMO", ["Archimedes"])
    assert "2 humans with it" in game.ada.send("attempt Climate Mirror").text

    station(game, game.ada, cards=["Malcolm"])
    game.rolls("epic hazard", 6)
    game.ada.do("attempt Climate Mirror")
    assert stars(game) == [("Climate Mirror Terraform", 0)]


@covers("fission-gcr")
def test_planet_hunt_is_scored_as_the_factory_on_sedna_is_built():
    game = endgame()
    game.stage(game.ada, claims=["Sedna"], hand=["Dumbo"])
    game.stack(game.ada, "freighter", "LEO", ["Fission GCR"])
    game.stack(game.ada, "outpost", "Sedna", ["Nanobot", "CVD Molding"])
    game.ada.do("discard Dumbo")
    assert stars(game) == []

    game.ada.do("industrialize Sedna")
    assert stars(game) == [("Planet Hunt", 0)]


@covers("z-pinch-3he-d-target-fusion")
@pytest.mark.parametrize(("moons", "scored"), [(["Charon"], False), (["Charon", "Nix"], True)])
def test_spacefaring_takes_ten_drops_of_dirtsides(moons, scored):
    game = endgame("bernal")
    board, system = game.rules.board, {"pluto", "charon", "nix"}
    orbit = next(s for s in board.spaces if system <= board.adjacent(s) and not board[s].is_lander)
    game.stage(game.ada, factories=["Pluto", *moons])
    station(game, game.ada, orbit)
    game.stack(game.ada, "freighter", "LEO", ["Z-Pinch 3He-D Target Fusion"])
    game.ada.do("income")
    assert stars(game) == [("Spacefaring", 0)] * scored


@covers("magnetic-mirror-beam-rider")
def test_star_wisp_is_scored_as_a_cube_reaches_a_sunlens():
    game = endgame()
    board = game.rules.board
    game.stage(game.ada, factories=["Quaoar", "Io: Loki"])
    start = next(space for space in board.neighbours("em-sunlens") if not board[space].site)
    game.stack(game.ada, "freighter", start, ["Magnetic Mirror Beam-Rider"])
    game.ada.do("income")
    assert stars(game) == []

    game.ada.do("move freighter to EM Sunlens in 1 year")
    assert stars(game) == [("Star Wisp", 0)]

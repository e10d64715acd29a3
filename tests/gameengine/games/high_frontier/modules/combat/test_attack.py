import pytest

from tests.support.colonists import covers
from tests.support.combat import ABLATIVE, NANOBOT, PROBE, PULSED, Front
from tests.support.crafts import Yard

SOFT = "Hall Effect"


@pytest.fixture
def game():
    """Ada has a raygun at the Hub, and Ben a card of rad-hardness 3."""
    game = Front()
    game.outpost(game.ada, "Hub", PROBE)
    game.outpost(game.ben, "Hub", "Electroforming")
    return game


@pytest.mark.rule("T", "T2", "ref J3", "ref J1", "ref G7")
@pytest.mark.parametrize(("roll", "left"), [(3, ["Electroforming"]), (4, None)])
def test_a_raygun_must_roll_more_than_the_rad_hardness(game, roll, left):
    game.roll(roll)
    game.ada.do("attack ben\nincome")
    assert game.cards(game.ben, "outpost-1") == left
    assert game.table.alerts == {game.ben.seat}
    assert game.is_sound()


@pytest.mark.rule("T", "K4")
@pytest.mark.parametrize("spot", ["Centrist", "Anarchy West"])
def test_it_needs_war(game, spot):
    game.politics(spot)
    assert game.ada.send("attack ben").refused_by == "T"


@pytest.mark.rule("T", "ref J1")
def test_leo_is_safe_and_a_space_is_fought_over_once_a_turn(game):
    game.stack(game.ada, "leo", "LEO", [NANOBOT])
    game.stack(game.ben, "leo", "LEO", [SOFT])
    assert "no combat in LEO" in game.ada.send("attack ben at LEO").text
    game.roll(1, 1)
    game.ada.do("attack ben")
    assert "already" in game.ada.send("attack ben at Hub").text
    game.next_turn(game.ada)
    game.ada.do("attack ben at Hub")


@pytest.mark.rule("T", "ref J1")
def test_all_moves_come_first(game):
    game.rocket(game.ada, "Near", ["crew"], tanks=4)
    game.roll(1)
    game.ada.do("attack ben")
    assert "all moves come before" in game.ada.send("move rocket to Second Gate").text
    game.next_turn(game.ada)
    game.ada.do("move rocket to Second Gate")


def test_a_trip_must_fly_or_stop_first(game):
    game.rocket(game.ada, "Gate", ["Photon Heliogyro"])
    game.ada.do("move rocket to Zigzag")
    game.ada.do("end")
    game.ben.do("end")
    assert "`fly rocket`" in game.ada.send("attack ben").text


@pytest.mark.rule("ref J1")
def test_bad_orders_say_what_is_wrong(game):
    game.outpost(game.ada, "Near", SOFT)
    game.outpost(game.ben, "Near", NANOBOT)
    for text, why in [
        ("attack ben", "`attack ben at Hub` or `attack ben at Near`"),
        ("attack ben at Far", "do not share Far with Ben"),
        ("attack ben at Near", "nothing at Near that can attack"),
        ("attack at Hub targeting Nanobot", "Ben has Electroforming"),
        ("attack at Hub firing missiles", "no working missile"),
        ("attack at Hub only", "`targeting`"),
    ]:
        reply = game.ada.send(text)
        assert not reply.accepted
        assert why in reply.text


@pytest.mark.rule("T1", "ref J2")
def test_the_sequence_is_rayguns_missiles_buggies_with_the_defender_first():
    game = Front()
    game.outpost(game.ada, "Deimos", NANOBOT, ABLATIVE, PROBE)
    game.outpost(game.ben, "Deimos", "MagBeam", "crew")
    game.roll(*[1] * 20)
    game.ada.do("attack ben firing missiles")
    assert (game.ada.decisions(), game.ben.decisions()) == ([], ["defence"])
    game.ben.do("defend firing missiles")
    assert game.shots() == [
        (1, "magbeam"),
        (1, "shimizu-corp-entrepreneurs"),
        (0, "lorentz-propelled-microprobe"),
        (1, "magbeam"),
        (0, "ablative-laser"),
        (0, "nanobot"),
    ]
    assert game.is_sound()


@pytest.mark.rule("T1", "ref J2")
def test_a_weapon_that_loses_its_support_does_not_fire():
    game = Front()
    game.outpost(game.ada, "Hub", "Phase-Locked Diode Laser", "Photon Tether Rectenna")
    game.outpost(game.ben, "Hub", "MagBeam")
    assert "Diode Laser (raygun)" in game.ada.report()
    game.roll(6)
    game.ben.do("when defence: defend targeting generator")
    reply = game.ada.send("attack ben\nend")
    assert [seat for seat, _ in game.shots()] == [1]
    assert "Your orders stopped because you lost Photon Tether Rectenna at Hub" in reply.text


@pytest.mark.rule("T1", "O5", "ref K5")
def test_each_attack_needs_its_own_cooling():
    game = Front()
    lasers = ["Fissile Aerosol Laser", "Quantum Cascade Laser", "Photon Tether Rectenna"]
    game.outpost(game.ada, "Hub", *lasers, "Bubble Membrane")
    game.outpost(game.ben, "Hub", "Electroforming")
    game.roll(1, 1)
    game.ada.do("attack ben")
    assert len(game.shots()) == 1


@pytest.mark.rule("T1", "ref J2")
@pytest.mark.parametrize(("roll", "survives"), [(5, True), (6, False)])
def test_cards_that_began_the_turn_on_a_site_are_two_harder(roll, survives):
    game = Front()
    game.outpost(game.ada, "Deimos", PROBE)
    game.outpost(game.ben, "Deimos", "Electroforming")
    game.dig_in()
    game.roll(roll)
    game.ada.do("attack ben")
    assert bool(game.cards(game.ben, "outpost-1")) == survives


@pytest.mark.rule("ref J2")
def test_a_card_that_has_just_landed_is_not_entrenched():
    game = Front()
    game.rocket(game.ada, "Phobos", ["crew", PROBE], tanks=2)
    game.outpost(game.ben, "Deimos", "MagBeam")
    game.dig_in()
    game.ada.do("move rocket to Deimos\nattack ben")
    prompt = game.match.decisions(1)[0].prompt
    assert "PRC Taikonauts 4, Lorentz-Propelled Microprobe 3" in prompt


@pytest.mark.rule("T2")
@pytest.mark.parametrize("card", ["Mass Driver", "MPD T-wave", "Neutral Beam"])
def test_jons_law_rolls_two_dice(card):
    game = Front()
    game.outpost(game.ada, "Hub", card, PULSED)
    game.outpost(game.ben, "Hub", "Project Orion")
    game.roll(4, 5)
    game.ada.do("attack ben")
    assert game.cards(game.ben, "outpost-1") is None


@pytest.mark.rule("T2", "S4", "ref J2")
def test_a_starship_fires_two_dice_and_as_a_freighter_only_once():
    game = Front("freighter,gw-thruster")
    game.rocket(game.ada, "Hub", ["Solem Medusa", PULSED])
    game.freighter("Hub", "Antiproton Sail")
    game.outpost(game.ben, "Hub", "Project Orion")
    game.roll(4, 4, 4, 5)
    game.ada.do("attack ben")
    assert len(game.shots()) == 2
    assert game.cards(game.ben, "outpost-1") is None


@pytest.mark.rule("T1", "ref Q2")
@pytest.mark.parametrize(
    ("card", "support", "bonus"),
    [
        ("Heavy Water Survivalists", [], 1),
        ("Security System", [], 1),
        ("Soldier Caste", ["Project Orion"], 2),
    ],
)
def test_a_bonus_counts_for_its_own_card_only(card, support, bonus):
    game = Front("colonist")
    game.outpost(game.ada, "Hub", card, PROBE, *support, *["Bubble Membrane"] * bool(support))
    game.outpost(game.ben, "Hub", "Flywheel Tractor")
    game.roll(5, 6 - bonus)
    game.ada.do(f"attack ben shot by shot\nfire {PROBE}")
    assert game.cards(game.ben, "outpost-1")
    game.ada.do(f"fire {card}")
    assert game.cards(game.ben, "outpost-1") is None


@pytest.mark.rule("ref Q2")
def test_the_babbage_halbonauts_harden_their_stack():
    game = Front("colonist")
    game.outpost(game.ada, "Hub", PROBE)
    game.outpost(game.ben, "Hub", "Electroforming", "Babbage Halbonauts")
    assert "Electroforming 4, Babbage Halbonauts 6" in game.ada.send("check\nattack ben").text


@pytest.mark.rule("ref Q2")
@covers("new-attica-secessionists")
def test_the_secessionists_stack_fights_alone_in_peacetime():
    game = Front("colonist", players=3)
    game.politics("Centrist")
    game.outpost(game.ada, "Hub", PROBE)
    game.outpost(game.ben, "Hub", "New Attica Secessionists", "Electroforming")
    game.outpost(game.ben, "Hub", "MagBeam")
    game.outpost(game.cleo, "Hub", SOFT)
    assert game.ada.send("attack cleo").refused_by == "T"
    assert game.ada.send("attack ben targeting MagBeam").refused_by == "ref J2.4"
    game.roll(1, 4)
    game.ada.do("attack ben")
    game.ben.do("defend")
    assert [weapon for seat, weapon in game.shots() if seat == 1] == ["new-attica-secessionists"]
    assert game.cards(game.ben, "outpost-1") == ["New Attica Secessionists"]


def test_only_keeps_to_the_named_targets(game):
    game.add(game.ben, "outpost-1", "Project Orion")
    game.ada.do("attack ben targeting Project Orion only")
    assert game.shots() == []


def test_the_default_defence_spends_nothing_and_tactics_stay_secret():
    game = Front()
    game.outpost(game.ada, "Hub", PROBE)
    game.outpost(game.ben, "Hub", "MagBeam")
    game.roll(1, 1)
    game.ada.do("attack ben targeting MagBeam")
    assert "magbeam" not in repr(game.public.frames)
    game.table.play_out(1, "silence", use_bot=False)
    assert game.shots() == [(1, "magbeam"), (0, "lorentz-propelled-microprobe")]
    assert game.cards(game.ben, "outpost-1") == ["MagBeam"]


@pytest.mark.rule("K7", "ref R6")
def test_without_the_module_war_brings_no_combat():
    game = Yard("freighter")
    game.politics("War West")
    game.rocket(game.ada, "Hub", ["crew", PROBE], tanks=2)
    game.stack(game.ben, "outpost", "Hub", ["MagBeam"])
    assert not any(choice.startswith("attack") for choice in game.ada.choices())
    game.ada.do("move rocket to Deimos")
    assert game.where(game.ada) == "Deimos"


@pytest.mark.rule("ref J2.8")
def test_a_rocket_and_the_freighter_that_it_tows_are_one_stack():
    game = Front("colonist,freighter")
    game.politics("Centrist")
    game.rocket(game.ada, "Hub", ["New Attica Secessionists", "Babbage Halbonauts"])
    game.freighter("Hub", "Poodle Steam")
    game.outpost(game.ben, "Hub", PROBE)
    game.ada.do("tow freighter\nend")
    assert "Poodle Steam 8" in game.ben.send("check\nattack ada").text

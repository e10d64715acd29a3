import pytest

from gameengine.games.high_frontier.colonization.labs import labs_of
from tests.support.colonists import station
from tests.support.exomigration import Exomigration

pytestmark = pytest.mark.rule("W6")

PROMOTED = "Rental Body Guild"


def after(colonist, more="", **rest):
    game = Exomigration("colonist-futures", f"colonist,endgame,{more}".strip(","), **rest)
    game.public.exomigration.legacies.append(game.face(colonist))
    return game


def test_the_example_of_the_supreme_cult_leader():
    game = Exomigration("colonist-futures", factions=("NASA", "Shimizu"))
    game.outpost(game.ada, "LEO", "Josephson Implants")
    assert "every faction has the ability of Josephson Implants" in game.elect()
    game.ada.do("decommission Josephson Implants")
    game.ada.do("end")
    game.politics("War West")
    assert "Ada 2 and Ben 0" in game.ben.do("politics").receipt.answers[0].markdown.replace(
        "@1", "Ada"
    ).replace("@2", "Ben")
    game.ben.do("end")
    game.outpost(game.ada, "Ceres", "Nanobot")
    assert game.ada.send("prospect").refused_by == "ref Q2.11.12"
    game.ben.do("offer ada robot licence for 1 WT")
    game.ada.do("accept 1\nprospect")


def test_every_other_player_is_paid_for_a_hazard():
    game = after("Josephson Implants", players=3)
    game.stage(game.ada, factories=["Deimos"])
    game.rocket(
        game.ada, "Deimos", ["Hall Effect", "Photon Tether Rectenna", "Project Orion"], tanks=2
    )
    space = next(iter(game.rules.board.neighbours("deimos")))
    game.ada.do(f"move rocket to {game.rules.board[space].name} with 1 hazard and pay")
    assert [game.water(chair) for chair in game.chairs] == [16, 5, 5]


@pytest.mark.parametrize(("roll", "cards"), [(6, True), (5, None)])
def test_pan_sapiens_lets_any_promoted_colonist_convert(roll, cards):
    game = after("Group Mind")
    game.outpost(game.ben, "Ceres", "Smart Pets")
    assert game.ada.send("convert Smart Pets").refused_by == "W6"
    game.outpost(game.ada, "Ceres", PROMOTED)
    game.rolls("epic hazard", roll)
    game.ada.send("convert Smart Pets")
    assert game.cards(game.ada, "outpost-1") == (cards and [PROMOTED, "Smart Pets"])


@pytest.mark.parametrize(("colonist", "chance"), [("Wet-Nano", "50%"), ("Eugenic Pilgrims", "33%")])
def test_any_promoted_colonist_assays_comets(colonist, chance):
    game = after(colonist)
    game.outpost(game.ada, "Comet Halley", "Gypsy Alchemists")
    assert chance in game.ada.send("check\nprospect Comet Halley").text


def test_revolution_lets_all_stacks_fight_beside_any_promoted_colonist():
    game = after("New Attica", "combat")
    game.outpost(game.ada, "HEO", "Lorentz")
    game.outpost(game.ben, "HEO", "Electroforming")
    assert game.ada.send("attack ben").refused_by == "T"
    game.outpost(game.ben, "HEO", "Cryolibrarians")
    game.rolls("attack", 4)
    game.ada.do("attack ben targeting Electroforming")
    assert game.cards(game.ben, "outpost-1") is None


def test_the_time_vault_makes_dismissal_lawful_and_keeps_the_card():
    game = after("Cryolibrarians")
    game.outpost(game.ada, "HEO", "Malcolm")
    game.ada.do("decommission Malcolm")
    assert "Malcolm" in game.hand(game.ada)


def test_everybody_may_auction_any_card():
    game = after("Renaissance Man")
    game.ada.do("auction Dumbo up to 1")
    assert game.ben.decisions() == ["auction"]


def test_glitches_are_over():
    game = after("Neumann Turings")
    game.outpost(game.ben, "HEO", "Nanobot")
    game.event("glitch")
    assert game.cards(game.ben, "outpost-1") == ["Nanobot"]


def test_promoted_robots_survive_on_their_black_side():
    game = after("Creeper Neogen")
    game.outpost(game.ada, "LEO", "Neumann Turings")
    game.outpost(game.ben, "LEO", PROMOTED)
    game.event("pad explosion")
    assert (game.cards(game.ada, "outpost-1"), game.cards(game.ben, "outpost-1")) == (
        ["Squid Turing"],
        None,
    )


def test_any_promoted_colonist_in_a_bernal_makes_labs_of_colonies():
    game = after("Blue Goo", "bernal")
    game.stage(game.ada, colonies=["Chiron"])
    assert labs_of(game.ada.view(), 0) == []
    station(game, game.ada, cards=[PROMOTED])
    assert "Your labs: Chiron" in game.ada.report()


def test_any_promoted_colonist_in_a_bernal_keeps_privileges_in_anarchy():
    game = after("Eugenic Pilgrims", "bernal")
    game.politics("Anarchy West")
    assert "Skunkworks:" not in game.ada.report()
    station(game, game.ada, cards=[PROMOTED])
    assert "Skunkworks:" in game.ada.report()


@pytest.mark.parametrize(("cards", "tanks"), [([], 1), ([PROMOTED], 2)])
def test_any_promoted_colonist_in_a_bernal_doubles_isotopes(cards, tanks):
    game = after("Gypsy Alchemists", "bernal,gw-thruster")
    game.stage(game.ada, factories=["Deimos"])
    bernal = station(game, game.ada, "Deimos", cards)
    game.ada.do("stockpile isotope to Bernal")
    assert bernal.tanks == {"isotope": tanks}

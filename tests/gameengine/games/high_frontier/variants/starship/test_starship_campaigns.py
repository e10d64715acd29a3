"""What Werner's Star and a starshot hand on to section Y."""

import pytest

from gameengine.games.high_frontier.modules.endgame.state import Star
from tests.support.high_frontier import Colonization
from tests.support.starship import (
    finish_colonization,
    mission_after,
    nearly_finished_colonization,
)
from tests.support.variants import Scenario

STARSHIP = ["Crossfire", "Superconducting Adductor"]


def werners_voyage(births):
    """Werner has so many children, and then wins with Mass Beam."""
    earth = Scenario("werners-star", "ESA")
    earth.stage(earth.ada, water=20)
    earth.rolls("birth", 6 if births else 1)
    earth.ada.send("parent")
    earth.ada.do("end")
    sites = ["Mercury: North Pole", "Venus Aerostat-Xity", "Io: Loki Patera"]
    earth.stage(earth.ada, factories=sites)
    earth.aboard("Dusty Plasma", "heavy Microtube Array")
    earth.ada.do("income")
    return mission_after(earth.rules.handovers(earth.match.view(None))[0])


def land(game):
    game.ship.helm.space, game.ship.helm.step = "tau-ceti", 0
    game.found("Tau Ceti", 4, owner=0)
    game.ada.do("colonize")
    return game.match.result()


@pytest.mark.rule("V1")
@pytest.mark.parametrize(("takes_him", "ranks"), [(True, [1]), (False, [2])])
def test_werner_wins_if_his_son_reaches_a_habitable_planet(takes_him, ranks):
    game = werners_voyage(births=1)
    assert "is not aboard yet" in game.ada.report()
    assert game.ada.send("dismiss crew").refused_by == "V1"
    game.ada.do("board everything\npost crew as spacewalker")
    son = next(p for p in game.ship.passengers if p.parent)
    if not takes_him:
        game.ada.do(f"dismiss {game.at().name(son)}")
    assert "`board Marangoni Flow heavy`" in game.ada.send("launch").text
    game.ada.do("board Marangoni Flow heavy\nlaunch")
    result = land(game)
    assert (result.ranks, "Werner's son" in result.summary) == (ranks, takes_him)
    assert result.statistics["colony points"][0] < 12


@pytest.mark.rule("V1")
@pytest.mark.parametrize(("is_born_aboard", "ranks"), [(True, [1]), (False, [2])])
def test_a_son_counts_if_he_is_born_before_the_landing(is_born_aboard, ranks):
    game = werners_voyage(births=0)
    game.ada.do("board Bernal\nboard Marangoni heavy")
    game.ada.do("post crew as spacewalker and domestic\nlaunch")
    game.ship.graveyard.append("bernal")
    game.rolls("parenthood", 6)
    if is_born_aboard:
        game.ada.do("parent")
    assert (land(game).ranks, len(game.at().alert_humans) > 1) == (ranks, is_born_aboard)


@pytest.mark.rule("V1")
def test_a_son_who_dies_at_home_is_forgotten():
    earth = Scenario("werners-star", "ESA")
    earth.stage(earth.ada, water=20)
    earth.rolls("birth", 6)
    earth.ada.do("parent")
    (son,) = earth.public.variant.sons
    earth.public.variant.ages[son] = 2
    earth.rolls("cancer", 1)
    earth.year(12)
    assert "dies of cancer" in earth.ada.send("end").text
    assert earth.public.variant.sons == []


@pytest.mark.rule("Y.1D")
def test_a_ship_does_not_leave_the_supports_of_its_engine_behind():
    game = mission_after(finish_colonization(nearly_finished_colonization())["starship-1"])
    assert "`board Superconducting Adductor`" in game.ada.send("launch").text
    game.ada.do("board everything\nlaunch Oort")
    assert (game.ship.helm.step, len(game.ship.passengers)) == (1, 5)


@pytest.mark.rule("Y.1D")
def test_a_player_with_a_starship_and_the_ark_future_may_take_either():
    earth = nearly_finished_colonization()
    earth.public.endgame.stars = [Star("kests-hoop-dirt-launcher", 0)]
    handovers = finish_colonization(earth)
    ships = [mission_after(handovers[key]).ship for key in ("starship-1", "beehive-1")]
    assert [(ship.beehive, ship.bernals) for ship in ships] == [(False, 0), (True, 5)]


def exomigration():
    return Colonization("all", options={"exomigration": "all"})


@pytest.mark.rule("W8")
@pytest.mark.rule("Y.1C")
@pytest.mark.parametrize("way", ["Neptune", "Oort", "Jupiter"])
def test_a_starshot_keeps_its_exit_and_its_fuel(way):
    earth = exomigration()
    exits = [space for space in earth.rules.board.spaces.values() if space.kind.name == "EXIT"]
    name = next(space.name for space in exits if way in space.name)
    earth.rocket(earth.ada, name, STARSHIP, tanks=3, grade="isotope")
    earth.ada.do("starshot")
    earth.public.last_year = 1
    game = mission_after(finish_colonization(earth)["starship-1"])
    assert game.at().player.water == earth.player(earth.ada).water + 3
    game.ada.do("board everything")
    assert game.ada.send(f"launch {'Oort' if way != 'Oort' else 'Neptune'}").refused_by == "Y.1C"
    game.rolls("radiation", 1, 1, 1)
    assert f"The {way} exit" in game.ada.do("launch").text


@pytest.mark.rule("Y.1G")
def test_ships_take_their_turns_in_the_order_of_their_starshots():
    earth = exomigration()
    earth.rocket(earth.ada, "LEO", STARSHIP)
    earth.rocket(earth.ben, "Sol Exit Oort", ["Antiproton Sail"])
    earth.ada.do("end")
    earth.ben.do("starshot")
    earth.public.last_year = 1
    assert finish_colonization(earth)["starships"].seats == [1, 0]


def after_the_enzmann_future():
    earth = Colonization("support,gw-thruster,colonist,freighter,endgame")
    supports = ["Ultracold", "H-6Li Fusor", "Rankine Multiphase", "heavy Marangoni"]
    cards = ["Colliding FRC", *supports, "Renaissance Man", "Squid Turing", "Smart Pets"]
    earth.rocket(earth.ada, "Sol Exit Oort", cards, tanks=10, grade="isotope")
    earth.public.endgame.exits[0] = earth.face("Colliding FRC")
    earth.rolls("hazard", 2)
    earth.ada.do("launch starship")
    earth.public.last_year = 1
    return earth


@pytest.mark.rule("Y.1D")
def test_the_ship_of_a_future_keeps_its_fuel_its_exit_and_its_promoted_colonists():
    earth = after_the_enzmann_future()
    handovers, water = finish_colonization(earth), earth.player(earth.ada).water + 10
    game = mission_after(handovers["starship-1"])
    assert (game.at().player.water, game.ship.outfit.exit) == (water, "oort")
    assert "renaissance-man" in game.ship.outfit.depot
    crew = handovers["interstellar"].tables.tables["crew"]
    ada = dict(zip(crew.columns, crew.rows[0], strict=True))
    assert (ada["water"], ada["starship_thrust"], bool(ada["colonist"])) == (str(water), "2", True)


@pytest.mark.rule("Y.1D")
def test_with_another_engine_still_at_home_the_exit_is_free():
    earth = after_the_enzmann_future()
    earth.rocket(earth.ada, "LEO", ["Antiproton Sail"])
    assert mission_after(finish_colonization(earth)["starship-1"]).ship.outfit.exit == ""


@pytest.mark.rule("Y.1D")
def test_after_footfall_earth_is_lost_to_a_quick_start_too():
    earth = nearly_finished_colonization()
    faces = earth.rules.components.faces.values()
    earth.public.endgame.stars = [Star(next(f.id for f in faces if f.future == "Footfall"), 0)]
    game = mission_after(finish_colonization(earth)["starships"])
    assert [ship.earth_is_lost for ship in game.public.ships] == [True, True]

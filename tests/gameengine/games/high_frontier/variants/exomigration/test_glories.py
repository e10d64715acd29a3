import pytest

from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.games.high_frontier.components import COMPONENTS, load_components
from gameengine.games.high_frontier.modules.bernal.stations import dirtside_hydration
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit
from gameengine.games.high_frontier.modules.endgame.progress import epic_chance
from gameengine.games.high_frontier.variants.exomigration.deeds import jovian_aerobrakes
from tests.support.colonists import station
from tests.support.crafts import Yard
from tests.support.exomigration import Exomigration

pytestmark = pytest.mark.rule("W7")

MARS, TITAN, EUROPA = "Mars: North Pole", "Titan: Kraken Mare", "Europa: Conamara Chaos"
TRITON, OCEAN = "Triton: Mahilani Plume", "Callisto: Valhalla"
REFINERY = ["CVD Molding"]


@pytest.fixture
def game():
    game = Exomigration("double-glories", "colonist,endgame,bernal")
    for chair in game.chairs:
        game.player(chair).stacks["bernal"].cargo.pop()
        game.stage(chair, hand=["crew"])
        station(game, chair)
        game.outpost(chair, "LEO", "crew")
    game.rolls("reward", 1, 1, 1)
    return game


def come_home(game, chair, order="parade"):
    game.put(chair, "LEO")
    return chair.do(order).text


def give(game, *sides):
    game.player(game.ada).achievements += sides


@pytest.mark.parametrize(
    ("sites", "glory", "reward"),
    [
        (
            ["Mercury: North Pole", "Venus Aerostat"],
            "Messenger of the Gods",
            "Mercury: North Pole is an ocean",
        ),
        ([MARS, "Venus Aerostat"], "God of War", "Mars: Arsia Mons Caves is an astrobiology"),
        (["Chiron", "Mercury: Discovery Rupes"], "Doomsayer of the Gods", "Chiron is a TNO"),
        (["Achilles", OCEAN], "King of the Gods", "Callisto: Asgard Ice Spires is an ocean"),
    ],
)
def test_a_basic_side_needs_two_bodies_and_the_way_home(game, sites, glory, reward):
    game.land(game.ada, sites[0])
    game.put(game.ada, "LEO")
    assert not game.ada.send("parade").accepted
    game.land(game.ada, sites[1])
    assert game.won(game.ada) == []
    come_home(game, game.ada)
    assert game.won(game.ada) == [glory]
    assert reward in game.ada.report()


@pytest.mark.parametrize(
    ("sites", "glory", "reward"),
    [
        (["Nereid", TRITON], "Father Sky", "Triton: Mahilani Plume is a TNO"),
        (["Achilles", "Deimos", "Ceres"], "Heroism", "Io: Gish Bar Mons is an astrobiology"),
    ],
)
def test_two_basic_sides_need_no_way_home(game, sites, glory, reward):
    game.land(game.ada, *sites[:-1])
    assert game.won(game.ada) == []
    game.land(game.ada, sites[-1])
    assert game.won(game.ada) == [glory]
    assert reward in game.ada.report()


def test_different_humans_can_share_a_glory(game):
    game.land(game.ada, MARS)
    come_home(game, game.ada, "decommission crew")
    game.outpost(game.ada, "LEO", "Malcolm")
    game.land(game.ada, "Venus Aerostat")
    come_home(game, game.ada)
    assert game.won(game.ada) == ["God of War"]


def test_a_body_where_a_rival_was_first_does_not_count(game):
    game.land(game.ben, "Venus Aerostat")
    game.land(game.ada, MARS, "Venus Aerostat")
    assert "no longer a new body: Venus." in game.ada.report()
    come_home(game, game.ada, "decommission crew")
    assert game.won(game.ada) == []


def test_a_human_who_dies_on_the_way_home_brings_no_landing(game):
    game.land(game.ada, MARS)
    game.politics("Anarchy West")
    game.ada.do("decommission crew")
    assert f"landed on {MARS}, and not come home" in game.ada.report()
    game.outpost(game.ada, "LEO", "crew")
    game.land(game.ada, "Venus Aerostat")
    come_home(game, game.ada, "decommission crew")
    assert game.won(game.ada) == []


@pytest.mark.parametrize("holder", [0, 1])
def test_only_the_winner_of_one_side_can_win_the_other_and_both_score(game, holder):
    game.public.players[holder].achievements.append("god-of-war")
    game.land(game.ada, TITAN)
    before = game.score(game.ada)
    game.rolls("search", 2)
    game.ada.do("search for life")
    assert game.score(game.ada) == before + 5 * (holder == 0)


def test_living_labs_are_labs_and_ease_epic_hazards(game):
    game.stage(game.ada, factories=[TITAN])
    game.land(game.ada, TITAN)
    game.rolls("search", 1)
    game.ada.do("search for life")
    assert f"Your labs: {TITAN}" in game.ada.report()

    assert epic_chance(game.ada.view(), 0) * 6 == 3


def test_an_ocean_brought_home_with_europa_raises_its_hydration(game):
    game.stage(game.ada, claims=[OCEAN])
    game.land(game.ada, EUROPA, OCEAN)
    game.rolls("search", 4, 4)
    game.ada.do("search for ocean")
    come_home(game, game.ada)
    assert "Submersible Prospectors" in game.won(game.ada)
    game.next_turn(game.ada)
    game.rocket(game.ada, OCEAN, ["Nanobot"])
    drops = game.rules.components.sites[game.space(OCEAN)].hydration
    game.ada.do("refuel")
    assert game.wet(game.ada) == str(1 + (drops + 1))


def test_two_ocean_factories_round_the_limit_of_colonists_up(game):
    game.stage(game.ada, factories=[OCEAN, "Ganymede: Uruk Sulcus"])
    give(game, "submersible-prospectors")
    game.land(game.ada, OCEAN)
    game.public.exomigration.records[0].finds["find an ocean"] = sorted(game.public.claims)
    station(game, game.ada, OCEAN, promoted=True)

    view = game.ada.view()
    assert (dirtside_hydration(view, 0), colonist_limit(view, 0)) == (5, 3)


def test_mercurys_ocean_takes_three_dice(game):
    game.land(game.ada, "Mercury: North Pole", "Venus Aerostat")
    come_home(game, game.ada)
    game.stage(game.ada, claims=["Mercury: North Pole"])
    game.outpost(game.ada, "Mercury: North Pole", "crew")
    assert "10 or less on 3 dice" in game.ada.send("check\nsearch for ocean").text


def test_cudos_need_triton_and_turn_one_tno_to_type_s(game):
    game.stage(game.ada, claims=["Huya"])
    game.land(game.ada, TRITON, "Huya")
    come_home(game, game.ada)
    assert "Search for CUDOs" in game.won(game.ada)
    game.outpost(game.ada, "Huya", *REFINERY, "Nanobot")
    assert game.ada.send("retool Huya").refused_by == "W7"
    game.ada.do("industrialize\nretool Huya")
    assert "Huya: factory (type S" in game.ada.report()
    assert "Only one" in game.ada.send("retool Huya").text


def scrap_a_refinery(game, space):
    game.outpost(game.ada, space, *REFINERY)
    game.ada.do(f"decommission {REFINERY[0]}")


def test_the_golden_apples_need_the_rabbithole_and_harden_in_red_years(game):
    scrap_a_refinery(game, "Kreutz Sungrazer")
    assert game.won(game.ada) == []
    game.outpost(game.ada, "Sol-Mercury Rabbithole", "Lorentz")
    game.ada.do("decommission Lorentz")
    assert game.won(game.ada) == ["Golden Apples of the Sun"]
    game.outpost(game.ada, "GEO", "Electroforming")
    game.outpost(game.ben, "GEO", "Casimir Battery")
    game.event("solar flare", flare=4)
    assert (game.cards(game.ada, "outpost-2"), game.cards(game.ben, "outpost-2")) == (
        ["Electroforming"],
        None,
    )


@pytest.mark.parametrize("year", [24, 25])
def test_after_year_24_saving_the_earth_needs_jupiter_too(game, year):
    game.state.progress.round = year
    for site in ("Hermes A", "Hermes B"):
        scrap_a_refinery(game, site)
    assert bool(game.won(game.ada)) == (year == 24)
    for space in jovian_aerobrakes(game.ada.view()):
        scrap_a_refinery(game, space)
    assert game.won(game.ada) == ["Saving the Earth"]


@pytest.mark.parametrize("is_cooled", [True, False])
def test_a_refinery_in_jupiters_aerobrake_must_work_and_may_go_alone(game, is_cooled):
    cards = ["Atomic Layer", "Z-Pinch Microfission"]
    game.outpost(game.ada, "J51", *cards, *["heavy Pulsating Heat Pipe"] * is_cooled)
    game.ada.do(f"decommission {cards[0] if is_cooled else ', '.join(cards)}")
    assert ("You have left a refinery at J51" in game.ada.report()) == is_cooled


def test_its_reward_opens_a_comet_a_year_early_and_late():
    game = Yard("colonist,endgame", options={"exomigration": "double-glories"})
    give(game, "saving-the-earth")
    site = game.rules.components.sites["comet-encke"]
    game.rocket(game.ada, "Near", ["Ablative Laser"], tanks=3)
    cycle, open_years = game.rules.components.sunspots, 0
    for spot in range(1, 13):
        game.sunspot(spot)
        open_years += game.ada.send(f"check\nmove rocket to {site.name} in 1 year").accepted
    assert open_years == sum(spot.sector == site.synodic for spot in cycle) + 2


def test_the_planner_waits_only_for_the_year_before_a_comets_sector():
    game = Yard("colonist,endgame", options={"exomigration": "double-glories"})
    give(game, "saving-the-earth")
    sector = game.rules.components.sites["comet-encke"].synodic
    first = {"yellow": 3, "red": 7, "blue": 11}[sector]
    game.sunspot(12 + first - 3)
    game.rocket(game.ada, "Near", ["Ablative Laser"], tanks=3)
    assert not game.ada.send("check\nmove rocket to Comet Encke in 2 years").accepted
    game.ada.do("move rocket to Comet Encke in 3 years")
    game.next_turn(game.ada)
    game.next_turn(game.ada)
    game.ada.do("end")
    assert game.where(game.ada) == "Comet Encke"


def with_row(side, **cells):
    pack = COMPONENTS.standard()
    sheet = pack.tables["double_sides"]
    rows = [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
    rows = [[*(row | cells if row["id"] == side else row).values()] for row in rows]
    return Pack(pack.version, pack.tables | {"double_sides": Sheet(sheet.columns, rows)})


def test_a_host_corrects_the_changed_cards_in_the_pack():
    pack = with_row("space-3d-printing", vp="6", ability_figure="3")
    game = Exomigration("double-glories", packs={COMPONENTS.name: pack})
    give(game, "space-3d-printing")
    assert "earns 3 WT from Rare Materials" in game.ada.do("income\nend").text
    assert game.score(game.ada) == 6


@pytest.mark.parametrize(
    ("cells", "cause"), [({"id": "fame"}, "no side 'fame'"), ({"target": "D"}, "a glory has none")]
)
def test_a_wrong_row_is_refused_with_its_place(cells, cause):
    with pytest.raises(PackError, match=f"double_sides.csv, row 3: .*{cause}"):
        load_components(with_row("god-of-war", **cells))


def test_a_pack_from_before_that_table_gets_the_standard_one():
    tables = {k: v for k, v in COMPONENTS.standard().tables.items() if k != "double_sides"}
    game = Exomigration("double-glories", packs={COMPONENTS.name: Pack(1, tables)})
    assert "new body with an atmosphere" in game.ada.send("card God of War").text


def test_the_diaspora_needs_an_aerostat_and_gives_votes_for_explored_colonies(game):
    game.stage(game.ada, colonies=["Deimos", "Ceres", "Achilles", TITAN, "Huya"])
    game.land(game.ada, "Huya")
    assert game.won(game.ada) == []
    game.stage(game.ada, colonies=["Venus Aerostat"])
    game.ada.do("income")
    assert game.won(game.ada) == ["Outer Diaspora"]
    game.next_turn(game.ada)
    assert "The votes: Ada 2" in game.elect()


@pytest.mark.parametrize(
    ("venture", "sites"),
    [
        ("Rare Materials", ["Phaethon", "Comet Borrelly", "Comet Holmes"]),
        ("Helium Infrastructure", ["Venus Aerostat", "Saturn Aerostat"]),
        ("Mass Beaming", ["Mercury: North Pole", "Io: Loki Patera"]),
        ("Extraterrestrial Agriculture", [TITAN, EUROPA, "Comet Halley"]),
    ],
)
def test_a_new_venture_costs_5_wt_and_is_worth_4_vp(game, venture, sites):
    game.stage(game.ada, claims=sites[1:])
    game.stage(game.ben, claims=sites[:1])
    assert not game.ada.send(f"buy {venture}").accepted
    game.ben.do(f"offer ada claim at {sites[0]} for 1 WT")
    game.ada.do("accept 1")
    before = game.score(game.ada)
    game.ada.do(f"buy {venture}")
    assert (game.score(game.ada), game.water(game.ada)) == (before + 4, 20 - 1 - 5)


def test_rare_materials_pay_for_finance(game):
    give(game, "space-3d-printing")
    assert "earns 1 WT from Rare Materials" in game.ada.do("income\nend").text


def test_helium_infrastructure_adds_two_tanks(game):
    give(game, "space-pharmacy")
    game.stage(game.ada, factories=["Ceres"])
    game.rocket(game.ada, "Ceres", ["Nanobot"])
    game.ada.do("refuel")
    assert game.wet(game.ada) == str(1 + 8 + 2)


def test_mass_beaming_pushes_by_three(game):
    give(game, "space-tourism")
    game.stage(game.ada, factories=["Mercury: North Pole"])
    game.rocket(game.ada, "HEO", ["Hall Effect", "Photon Tether Rectenna"], tanks=1)
    assert "beamed power +3" in game.ada.report().replace("3 beamed power", "beamed power +3")


@pytest.mark.parametrize("letter", ["C", "not C"])
def test_agriculture_makes_c_products_and_profits_on_c_sites(game, letter):
    give(game, "space-elevator")
    components = game.rules.components
    farms = (s for s in components.sites.values() if s.astrobiology)
    farm = next(s for s in farms if (s.spectral == "C") == (letter == "C"))
    thrusters = (components.faces[face] for face in components.fronts("thruster"))
    crop = next(face for face in thrusters if face.spectral == "C")
    game.stage(game.ada, factories=[farm.id], hand=[crop.name])
    told = game.ada.do(f"produce {crop.name} into outpost\nend").text
    assert ("from Extraterrestrial Agriculture" in told) == (letter == "C")


def test_a_digital_swap_is_no_harvest():
    game = Yard("freighter,endgame", options={"exomigration": "double-glories"})
    give(game, "space-elevator")
    game.freighter("Hub", "Z-Pinch D-T", "Pebble Bed")
    told = game.ada.do("swap Pebble Bed for VCR Light Bulb\nend").text
    assert "Extraterrestrial Agriculture" not in told


@pytest.mark.rule("X6")
def test_with_helium_scarcity_the_tno_turns_to_type_h():
    game = Exomigration("double-glories", options={"simulation": "helium"})
    give(game, "search-for-cudos")
    game.stage(game.ada, claims=["Huya"])
    game.outpost(game.ada, "Huya", *REFINERY, "Nanobot")
    game.ada.do("industrialize\nretool Huya")
    assert "Huya: factory (type H" in game.ada.report()
    assert "Hold 2 claims on H sites" in game.ada.send("buy Helium Infrastructure").text


def test_a_cards_text_has_its_cost_and_reward(game):
    answers = game.ada.do("card God of War\ncard Mass Beaming").receipt.answers
    assert "Reward: A random site on Mars" in answers[0].markdown
    assert "It costs 5 WT. Your push factories add 3" in answers[1].markdown

import pytest

from tests.support.starship import beehive, flying


@pytest.mark.rule("Y.2A")
@pytest.mark.rule("Y.3A")
@pytest.mark.rule("Y.3D")
def test_each_disk_gives_one_operation_and_only_humans_take_stress():
    game = flying(
        ["crew: engineer business", "Babbage: engineer"],
        hand=["Tin Droplet", "Curie Point", "Hula-Hoop"],
    )
    game.ada.do("print Tin Droplet\nprint Curie Point\nactivism Nationalism")
    assert (game.who("crew").stress, game.who("Babbage").stress) == (2, 0)
    assert "has worked as engineer" in game.ada.send("print Hula-Hoop").text
    assert game.ada.send("retire crew").refused_by == "Y.2A"


@pytest.mark.rule("Y.2A")
@pytest.mark.rule("Y.3C")
def test_school_takes_the_turn_unless_you_have_scholastics():
    game = flying(
        ["crew: engineer", "Blue Goo: scientist", "Nanobot: spacewalker"], hand=["Tin Droplet"]
    )
    assert game.ada.send("school crew as engineer").refused_by == "Y.3A"
    assert game.ada.send("school Nanobot as spacewalker").refused_by == "Y.3C"
    game.ada.do("school crew as business\nschool Blue Goo as scientist")
    assert "at school" in game.ada.send("print Tin Droplet").text
    game.ship.breakthroughs = ["scholastics"]
    game.ada.do("print Tin Droplet")
    assert "at school" in game.ada.send("activism Nationalism").text


@pytest.mark.rule("Y.2A")
@pytest.mark.parametrize(("known", "stress"), [([], 3), (["neurology"], 0)])
def test_retiring_drops_the_professions(known, stress):
    game = flying(["crew: engineer"], breakthroughs=known)
    game.who("crew").stress = 3
    game.ada.do("retire crew")
    assert (game.who("crew").jobs, game.who("crew").stress) == ([], stress)


@pytest.mark.rule("Y.2A")
def test_robonauts_power_down_by_choice_or_for_lack_of_supports():
    game = flying(["Nanobot: spacewalker", "MITEE Arcjet: spacewalker"])
    game.rolls("event", 5)
    game.ada.do("power down Nanobot\nend")
    assert [p.jobs for p in game.ship.passengers] == [[], []]
    assert "needs an electric generator" in game.ada.send("school MITEE as spacewalker").text


@pytest.mark.rule("Y.3B")
def test_one_berth_and_two_more_for_each_bernal():
    game = flying(
        ["crew: pilot", "Malcolm: vats", "Vatican: vats", "Juiced: vats", "Utility Fog: engineer"],
        bernals=1,
    )
    game.ada.do("decant Malcolm as business\ndecant Vatican as business")
    assert game.ada.send("decant Juiced as pilot").refused_by == "Y.3B"


@pytest.mark.rule("Y.3E")
def test_utility_fog_makes_a_generator_pulsed_even_from_the_vats():
    staging = {"engine": "Crossfire", "stack": ["Dusty Plasma MHD"]}
    assert flying(["Utility Fog: vats"], **staging).ada.send("faster").accepted
    assert flying(["Babbage: engineer"], **staging).ada.send("faster").refused_by == "Y.5A"


@pytest.mark.rule("Y.3E")
def test_creeper_neogen_is_turned_over_instead_of_killed():
    game = flying(["Creeper Neogen: spacewalker"])
    game.who("Creeper").stress = 6
    game.rolls("event", 6)
    game.ada.send("end")
    assert game.who("Creeper").face == "smart-pets"


@pytest.mark.rule("Y.4A")
@pytest.mark.parametrize(("hull_age", "stress"), [(8, 0), (9, 2)])
def test_printing_renews_a_robot_and_an_old_hull_stresses_it(hull_age, stress):
    game = flying(["Babbage: engineer", "crew: engineer"], hand=["Smart Pets"], bernal_age=hull_age)
    game.ada.do("print Babbage\nprint Smart Pets as engineer and biotech")
    assert [(game.who(n).age, game.who(n).stress) for n in ("Babbage", "Smart Pets")] == [
        (1, stress)
    ] * 2
    assert "can do no more" in game.ada.send("print Babbage by Smart Pets").text


@pytest.mark.rule("Y.4A")
def test_a_cube_uses_up_a_robonaut_with_its_supports_but_not_a_human():
    game = flying(["Rock Rats: engineer", "MITEE Arcjet: spacewalker"], stack=["MHD Open-Cycle"])
    game.ada.do("nanofacture MITEE")
    assert (game.ship.cubes, game.names(game.ship.removed)) == (
        1,
        ["MITEE Arcjet", "MHD Open-Cycle"],
    )
    assert game.who("Rock Rats").lacks_reactor


@pytest.mark.rule("Y.4A")
def test_reconfiguring_gives_the_masses_of_the_example():
    game = flying(["crew: engineer", "Babbage: engineer"], dry=35, wet=50, cubes=2, step=3)
    assert game.ada.send("reconfigure 2 cubes slower").refused_by == "Y.4A"
    game.ada.do("reconfigure 2 cubes")
    assert (game.ship.dry, game.ship.wet) == (25, 40)
    game.ship.breakthroughs = ["protium"]
    game.ada.do("reconfigure bernal slower")
    assert (game.ship.dry, game.ship.wet, game.ship.helm.step, game.ship.bernals) == (15, 30, 2, 1)


@pytest.mark.rule("Y.4A")
def test_a_drydock_needs_a_fuel_planet_or_in_a_beehive_cubes():
    staging = {"bernal_age": 9, "graveyard": ["bernal"], "cubes": 3}
    assert flying(["Babbage: engineer"], step=1, **staging).ada.send("drydock").refused_by == "Y.4A"
    for game, dry, cubes in (
        (flying(["Babbage: engineer"], **staging), 20, 3),
        (beehive(["Babbage: engineer"], **staging), 0, 0),
    ):
        game.ada.do("drydock and rebuild")
        ship = game.ship
        assert (ship.bernals, ship.bernal_age, game.who("Babbage").age, ship.dry, ship.cubes) == (
            3,
            1,
            1,
            dry,
            cubes,
        )


@pytest.mark.rule("Y.4B")
@pytest.mark.parametrize(("roll", "face"), [(4, "renaissance-man"), (5, "malcolm")])
def test_a_promotion_takes_a_roll_under_the_scientists_age(roll, face):
    game = flying(["crew: scientist", "Malcolm: business", "Vatican: vats", "Babbage: engineer"])
    assert {game.ada.send(f"promote {n}").refused_by for n in ("Vatican", "Babbage", "crew")} == {
        "Y.4B"
    }
    assert "67%" in game.ada.send("promote Malcolm\ncheck").text
    game.rolls("operation", roll)
    game.ada.do("promote Malcolm")
    assert game.who("Malcolm").face == face


@pytest.mark.rule("Y.4B")
def test_research_spends_a_cube_on_up_to_five_mass():
    game = flying(["crew: scientist"], cubes=1)
    game.on_top("Helical Railgun", "Babbage", "Z-Pinch Microfission", "Hula-Hoop")
    assert "mass is 6" in game.ada.send("research robonaut, robot, generator").text
    game.rolls("operation", 4)
    game.ada.do("research robonaut, robot, radiator")
    assert (game.names(game.ship.hand), game.ship.cubes) == (
        ["Helical Railgun", "Babbage Halbonauts", "Hula-Hoop"],
        0,
    )


@pytest.mark.rule("Y.4B")
def test_the_endowment_of_the_example_fails_on_5():
    game = flying(["Gypsy Alchemists: scientist"], cubes=1)
    game.rolls("operation", 2, 3)
    game.ada.do("endow")
    assert (game.ship.data, game.ship.breakthroughs, game.who("Gypsy").stress) == (
        {"cancer-cure": 1},
        [],
        1,
    )


@pytest.mark.rule("Y.4B")
@pytest.mark.parametrize(("bernals", "dice"), [(1, 3), (0, 4)])
def test_mathematics_doubles_the_data_and_a_bare_hull_adds_a_die(bernals, dice):
    game = flying(["crew: scientist"], cubes=1, breakthroughs=["mathematics"], bernals=bernals)
    game.rolls("operation", 2, 2, 2, 2)
    game.ada.do("eureka Ecology")
    assert (game.ship.breakthroughs[1:], game.ship.cubes, game.dice.counters["operation"]) == (
        ["ecology"],
        0,
        dice,
    )


@pytest.mark.rule("Y.4C")
def test_service_and_mentoring():
    game = flying(
        [
            "crew: business",
            "Malcolm: business",
            "Vatican: vats",
            "Security: business",
            "Nanobot: spacewalker",
            "Siren: domestic",
        ]
    )
    game.who("Vatican").stress, game.who("Nanobot").age = 5, 5
    game.ada.do("service Vatican\nmentor Siren as engineer\nservice Nanobot")
    assert (game.who("Vatican").stress, game.who("Nanobot").age) == (2, 3)
    game.ada.do("print Nanobot")


@pytest.mark.rule("Y.4C")
def test_only_suffrage_reaches_the_centre():
    game = flying(["crew: business"])
    assert game.ada.send("activism Centrist").refused_by == "Y.4C"
    assert game.ada.send("activism Press Gangs").refused_by == "Y.4C"
    game.rolls("operation", 3)  # The engine and two Bernals are purple.
    game.ada.do("suffrage")
    assert game.ship.politics == "Centrist"


@pytest.mark.rule("Y.4C")
def test_an_invented_pilot_has_a_drogue_brake():
    game = flying(["crew: business", "Nanobot: spacewalker"], hand=["Smart Pets"], step=2)
    game.rolls("operation", 1)
    game.rolls("hazard", 2)
    game.ada.do("invent Nanobot as pilot from Smart Pets\nbrake drogue")
    assert (game.ship.helm.step, game.ship.removed) == (1, ["smart-pets"])


@pytest.mark.rule("Y.4D")
def test_a_mag_sail_at_speed_4_slows_to_speed_2_below_wet_mass_30():
    game = flying(["Blue Goo: pilot pilot"], step=11, wet=30)
    assert "under 30" in game.ada.send("brake mag-sail").text
    game.ada.do("jettison 1\nbrake mag-sail")
    assert game.at().speed == 2
    assert "used this turn" in game.ada.send("brake mag-sail").text
    assert "does not work on speed step 7" in game.ada.send("brake drogue").text


@pytest.mark.rule("Y.4D")
def test_a_surfer_needs_a_cloud():
    assert flying(["Calypso: pilot"], step=3).ada.send("brake surfer").refused_by == "Y.4D"
    game = flying(["Calypso: pilot"], step=3, at="Cloud 1")
    game.ada.do("brake surfer")
    assert game.ship.helm.step == 2


@pytest.mark.rule("Y.4D")
@pytest.mark.parametrize(("dice", "step", "stress"), [((3, 3), 0, 2), ((3, 4), 1, 1)])
def test_a_drogue_explores_and_needs_a_gas_giant(dice, step, stress):
    game = flying(["crew: pilot"], at="Tau Ceti", step=1)
    game.rolls("explore", *dice)
    game.rolls("hazard", 2)
    game.rolls("radiation", 5)
    game.ada.do("brake drogue")
    assert (game.ship.helm.step, game.who("crew").stress) == (step, stress)


@pytest.mark.rule("Y.4D")
def test_a_scoop_that_stops_the_ship_gains_a_tank_of_s_fuel():
    game = flying(["Rental Body: pilot"], engine="Daedalus", step=1, dry=8, wet=8)
    game.rolls("hazard", 2)
    game.ada.do("brake scoop")
    assert game.ship.wet == 9


@pytest.mark.rule("Y.4D")
@pytest.mark.rule("Y.6F")
@pytest.mark.parametrize(("roll", "is_over"), [(1, True), (2, False)])
def test_a_beam_core_burns_mass_and_may_explode(roll, is_over):
    game = flying(["Gypsy: pilot"], step=5, cubes=2, dry=25, wet=25)
    assert "burning" in game.ada.send("brake beam-core burning cube").text
    game.rolls("antimatter", roll)
    game.ada.do("brake beam-core burning cube, cube, Bernal")
    assert (game.ship.helm.step, game.ship.dry, game.ship.wet) == (3, 6, 6)
    assert "vaporizes the ship 17%" in game.ada.send("end\ncheck").text
    game.ada.send("end")
    assert bool(game.match.result()) == is_over


@pytest.mark.rule("Y.4D")
def test_a_beehive_stops_for_protium_and_five_bernals():
    game = beehive(["crew: pilot", "Svalbard: biotech"], at="Tau Ceti", bernals=4, cubes=2)
    assert "Protium" in game.ada.send("brake drogue").text
    game.ship.breakthroughs = ["protium"]
    game.ada.do("protect crew\nbrake drogue")
    assert (game.ship.helm.step, game.ship.bernals, game.ship.cubes) == (0, 0, 0)
    assert (game.who("Svalbard").vats, game.who("Svalbard").stress) == (True, 2)


@pytest.mark.rule("Y.4D")
@pytest.mark.parametrize(
    ("ship", "roll", "lives"),
    [(flying, 5, False), (flying, 6, True), (beehive, 3, False), (beehive, 4, True)],
)
def test_a_dive_through_the_star(ship, roll, lives):
    game = ship(["crew: engineer"], at="Tau Ceti", step=1)
    game.rolls("dive", roll)
    game.ada.do("dive")
    assert bool(game.who("crew")) == lives
    assert not lives or (game.ship.helm.step, game.ship.stack, game.ship.bernals) == (0, [], 0)


@pytest.mark.rule("Y.4E")
def test_spacewalkers_repair_patch_and_refuel():
    walkers = ["Nanobot: spacewalker", "Ablative Laser: spacewalker", "crew: spacewalker"]
    game = flying(walkers, hand=["Tin Droplet", "Curie Point"], shielded=0, wet=10)
    assert "electric generator" in game.ada.send("repair shields").text
    game.ship.stack.append(game._lift("Dusty Plasma MHD", 0))
    game.ada.do("refuel\nrepair shields\npatch Tin Droplet with Curie Point")
    assert (game.ship.wet, game.ship.shielded, game.ship.stack[-1]) == (50, 2, "tin-droplet-heavy")


@pytest.mark.rule("Y.4E")
def test_an_s_engine_refuels_only_at_a_gas_giant():
    game = flying(["Nanobot: spacewalker"], engine="Daedalus", at="Tau Ceti")
    game.found("Tau Ceti", 9)
    assert "gas giant" in game.ada.send("refuel").text


@pytest.mark.rule("Y.4F")
def test_the_wisps_of_the_example():
    game = flying(["Security: network", "Fissile Aerosol: network"], stack=["Tin Droplet"])
    assert "17 spaces away" in game.ada.send("wisp Sirius").text
    game.ship.helm.space = "sol/sirius/9"
    game.rolls("explore", 4, 5, 1, 1)
    game.rolls("sos", 1)
    game.ada.do("wisp Sirius\nif failed: continue\nsos explore Procyon")
    assert (game.at().planets("sirius"), game.public.findings["procyon"].owner) == ([], 0)


@pytest.mark.rule("Y.4F")
def test_earth_inspires_and_does_science_but_not_for_free_robots():
    game = flying(["Security: network", "Heavy Water: network"], cubes=1)
    top = game.ship.decks["reactor"].top
    game.rolls("sos", 1)
    game.ada.do("sos inspire reactor\nsos eureka Ecology")
    assert (game.ship.decks["reactor"].under, game.ship.breakthroughs) == ([top], ["ecology"])
    assert (
        "emancipated"
        in flying(["Security: network"], politics="Centrist").ada.send("sos explore Sirius").text
    )


def grown(colonist, *war):
    game = beehive(["Svalbard: biotech", "Juiced: pilot"], politics="Egalitarianism")
    game.rolls("colonist", 1 + sorted(game.ship.decks["colonist"].cards).index(game.face(colonist)))
    game.rolls("war", *war)
    game.ada.do("bioengineer")
    return game


@pytest.mark.rule("Y.4G")
def test_the_bioengineering_of_the_example():
    assert grown("Microgravity", 2, 1).who("Microgravity") is None
    assert (grown("Siren").who("Siren").age, grown("Siren").who("Siren").vats) == (1, True)
    assert grown("Islamic", 2, 6).ship.politics == "Egalitarianism"
    won = grown("Islamic", 2, 5)
    assert (won.ship.politics, won.who("Juiced"), won.who("Islamic").vats) == (
        "Paleoconservatism",
        None,
        True,
    )
    assert flying(["Svalbard: biotech"]).ada.send("bioengineer").refused_by == "Y.4G"


@pytest.mark.rule("Y.4G")
def test_the_wet_nano_lab_uses_up_a_grave():
    game = flying(["Svalbard: biotech"], hand=["Tin Droplet"])
    assert game.ada.send("print Tin Droplet in lab").refused_by == "Y.4G"
    game.ship.graveyard = ["bernal"]
    game.ada.do("print Tin Droplet in lab")
    assert (game.ship.graveyard, game.ship.hand) == ([], [])


@pytest.mark.rule("Y.4H")
def test_domestics_marry_and_promote_themselves():
    game = flying(["crew: domestic", "Malcolm: domestic"])
    game.who("Malcolm").stress = 2
    game.rolls("operation", 1)
    game.ada.do("marry crew and Malcolm\npromote Malcolm")
    assert [(p.face, p.stress) for p in game.ship.passengers] == [
        ("nasa-astronauts", 1),
        ("renaissance-man", 2),
    ]


@pytest.mark.rule("Y.4H")
@pytest.mark.parametrize(("known", "born"), [([], False), (["ecology"], True)])
def test_a_child_takes_a_grave_and_a_roll_above_the_parents_age(known, born):
    game = flying(["Malcolm: domestic"], breakthroughs=known)
    assert game.ada.send("parent").refused_by == "Y.4H"
    game.ship.graveyard = ["bernal"]
    game.rolls("parenthood", 2, 1)
    game.rolls("colonist", 1)
    game.ada.do("parent")
    assert (bool(game.who("Botany Bay")), game.ship.graveyard) == (born, ["bernal"] * (not born))
    assert game.ada.send("school Botany Bay as engineer and domestic").accepted == born


@pytest.mark.rule("Y.4I")
@pytest.mark.parametrize(
    ("helper", "at", "lives"),
    [
        ("Babbage: engineer", "Sirius", False),
        ("Smart Pets: biotech", "Sirius", True),
        ("crew: pilot", "Sirius", True),
        ("Babbage: engineer", "Sol", True),
    ],
)
def test_decanting_with_no_midwife(helper, at, lives):
    game = flying([helper, "Malcolm: vats"], at=at)
    game.rolls("midwife", 4)
    game.ada.do("decant Malcolm as business")
    assert bool(game.who("Malcolm")) == lives


@pytest.mark.rule("Y.4I")
def test_a_felony_needs_anarchy_or_desperation_and_a_failed_mutiny():
    game = beehive(["crew: pilot", "Malcolm: business"])
    game.found("Sirius", 2, owner=0), game.found("Procyon", 2, owner=0)
    assert "felony" in game.ada.send("retire Malcolm").text
    game.rolls("war", 2, 1)
    game.ada.do("retire Malcolm desperately")
    assert (game.who("Malcolm").vats, game.rules.scores(game.ada.view())) == (True, [1])
    assert "one desperation" in game.ada.send("retire crew desperately").text

    game = flying(["crew: pilot", "Malcolm: business"], politics="Anarchy East")
    game.ada.do("scrap Malcolm")
    assert (game.ship.politics, bool(game.who("Malcolm"))) == ("Capitalism", True)

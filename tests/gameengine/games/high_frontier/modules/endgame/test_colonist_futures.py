import pytest

from gameengine.games.high_frontier.modules.endgame.state import Star
from tests.support.colonists import covers, endgame, prepare, stars, station

pytestmark = pytest.mark.rule("U3")


def with_the_renaissance_man():
    game = endgame()
    prepare(game, game.ada)
    game.stack(game.ada, "outpost", "Huya", ["Renaissance Man"])
    assert "a busted star" in game.ada.send("attempt Artificial").text
    game.public.endgame.stars.append(Star("cryolibrarians"))
    return game


@covers("renaissance-man")
def test_artificial_consciousness_takes_over_a_busted_star():
    game = with_the_renaissance_man()
    game.rolls("epic hazard", 2)
    assert "for 12 VP" in game.ada.do("attempt Artificial").text
    assert stars(game) == [("Artificial Consciousness", 0)]


def test_a_failed_artificial_consciousness_kills_every_human_in_space():
    game = with_the_renaissance_man()
    game.stage(game.ben, colonies=["Ceres"])
    game.rocket(game.cleo, "Vesta", ["crew", "Siren", "Smart Pets"])
    game.rolls("epic hazard", 1)
    game.ada.send("attempt Artificial")

    assert (game.claim("Ceres").factory, game.claim("Ceres").colony) == (True, 0)
    assert game.cards(game.cleo) == ["Smart Pets"]
    assert [owner for _, owner in stars(game)] == [None, None]
    game.rules.check_invariants(game.state)


def aim(colonist, order):
    game = endgame()
    game.stage(game.ada, factories=["Comet Encke"])
    game.stack(game.ada, "outpost", "Ceres", [colonist])
    game.rocket(game.ada, "Comet Encke", ["Zubrin-GDM", "Nanobot"])
    assert "terawatt thruster with its supports" in game.ada.send(order).text
    game.stack(game.ada, "outpost", "Comet Encke", ["Superconducting Adductor"])
    game.ada.do(f"load Superconducting Adductor\n{order}")
    return game


def let_years_pass(game, years):
    for _ in range(years):
        game.next_turn(game.ada)


@covers("eugenic-pilgrims")
@pytest.mark.rule("U5")
def test_footfall_starts_a_war_and_ends_the_game_twelve_years_on():
    game = aim("Eugenic Pilgrims", "announce Footfall to War East")
    assert game.public.colonization.politics == "War East"
    assert game.cards(game.ada) == ["Nanobot"]
    assert "Ada has aimed Comet Encke, for year 13" in game.ben.report()
    assert not game.ada.send("announce Footfall").accepted

    let_years_pass(game, 11)
    assert stars(game) == []
    let_years_pass(game, 1)
    assert stars(game) == [("Footfall", 0)]
    assert game.claim("Comet Encke") is None
    for chair in game.chairs:
        chair.do("abstain")
    assert (game.public.over, game.state.progress.round) == (True, 13)


@covers("wet-nano-seed-sail")
def test_new_venus_moves_the_comets_factory_to_venus_over_whatever_was_there():
    game = aim("Wet-Nano", "announce")
    game.stage(game.ben, colonies=["Venus Aerostat"])
    game.rocket(game.ben, "Venus Aerostat", ["Dumbo"])
    let_years_pass(game, 12)

    claim = game.claim("Venus Aerostat")
    assert (claim.owner, claim.factory, claim.colony) == (0, True, 0)
    assert (game.cards(game.ben), game.cards(game.ada)) == (None, None)
    assert (stars(game), game.ada.decisions()) == ([("New Venus", 0)], ["turn"])
    game.rules.check_invariants(game.state)


@pytest.mark.parametrize("loss", ["decommission Eugenic", "offer ben factory at Comet Encke"])
def test_an_aimed_comet_is_called_off_with_its_colonist_or_its_factory(loss):
    game = aim("Eugenic Pilgrims", "announce")
    game.ada.send(loss)
    game.ben.send("accept 1")
    assert "aimed" not in game.ben.report().split("### Futures")[1]
    assert game.public.endgame.impacts == {}


@covers("gypsy-alchemists")
def test_neo_mines_takes_three_tiny_claims_near_the_sun():
    game = endgame()
    game.stage(game.ada, claims=["Eros", "Khufu", "Hermes A", "Luna: Aristarchus"])
    game.stack(game.ada, "outpost", "Deimos", ["Gypsy Alchemists"])
    game.ada.do("income")
    assert "(you have 2)" in game.ada.report()

    game.rolls("prospect", 1)
    game.ada.do("prospect Deimos")
    assert stars(game) == [("NEO Mines", 0)]


@covers("group-mind-immortalists")
def test_pan_sapiens_wins_over_two_colonists_whatever_their_loyalty():
    game = endgame()
    prepare(game, game.ada)
    game.stack(game.ada, "outpost", "Ceres", ["Group Mind"])
    game.stack(game.ben, "outpost", "Ceres", ["Smart Pets", "Squid Turing", "Siren"])
    game.rolls("epic hazard", 2, 2)

    assert game.ada.send("attempt Pan-Sapiens on Siren").refused_by == "R4"
    game.ada.do("attempt Pan-Sapiens on Smart Pets")
    assert stars(game) == []
    assert game.ada.send("attempt Pan-Sapiens on Squid").refused_by == "M1"
    game.next_turn(game.ada)
    game.ada.do("attempt Pan-Sapiens on Squid")
    assert stars(game) == [("Pan-Sapiens", 0)]
    assert game.cards(game.ben, "outpost-1") == ["Siren Cybernautics Inc."]


def test_the_count_for_pan_sapiens_starts_again_when_its_card_leaves():
    game = endgame()
    game.stack(game.ada, "leo", "LEO", ["Group Mind"])
    game.stack(game.ben, "leo", "LEO", ["Smart Pets"])
    game.rolls("epic hazard", 6)
    game.ada.do("attempt")
    assert "1 of 2" in game.ada.do("future Pan-Sapiens").text

    game.ada.do("decommission Group Mind")
    assert "0 of 2" in game.ada.do("future Pan-Sapiens").text


@covers("new-attica-secessionists")
def test_revolution_takes_a_war_and_three_human_colonists():
    game = endgame()
    game.stack(game.ada, "outpost", "HEO", ["New Attica", "crew"])
    game.stack(game.ada, "outpost", "Ceres", ["Malcolm", "Smart Pets"])
    assert "(you have 2); a war" in game.ada.send("attempt Revolution").text

    game.public.colonization.emancipator = 1
    game.politics("War West")
    game.rolls("epic hazard", 6)
    game.ada.do("attempt Revolution")
    assert stars(game) == [("Revolution", 0)]


@covers("blue-goo-sybonts")
@pytest.mark.parametrize(("second", "scored"), [("Achilles", True), ("Antenor", False)])
def test_seti_takes_a_factory_in_each_camp_and_the_promoted_card(second, scored):
    game = endgame()
    game.stage(game.ada, factories=["Patroclus", second, "Huya"])
    game.stack(game.ada, "outpost", "Huya", ["Microgravity Pantropists"])
    game.ada.do("income")
    assert stars(game) == []

    game.ada.do("promote Microgravity")
    assert stars(game) == [("SETI", 0)] * scored


def elect(game, bid):
    game.ada.do(f"activism {bid}")
    for chair in game.chairs[1:]:
        chair.do("abstain")


@covers("josephson-implants")
@pytest.mark.parametrize(
    ("politics", "voter", "scored"),
    [("Centrist", "Malcolm", True), ("Centrist", "Calypso", False), ("War West", "Malcolm", False)],
)
def test_the_cult_leader_wins_an_election_in_peace_with_the_most_votes(politics, voter, scored):
    game = endgame()
    game.stack(game.ada, "leo", "LEO", ["Josephson Implants"])
    game.stack(game.ben, "leo", "LEO", [voter])
    game.politics(politics)
    elect(game, 4)
    assert stars(game) == [("Supreme Cult Leader", 0)] * scored


def test_the_cult_survives_a_change_of_employer_but_not_its_leaders_death():
    game = endgame()
    game.stack(game.ada, "leo", "LEO", ["Josephson Implants"])
    game.stack(game.cleo, "leo", "LEO", ["Malcolm"])
    elect(game, 4)
    game.ada.do("offer ben Josephson Implants\nend")
    game.ben.do("accept 1")
    assert stars(game) == [("Supreme Cult Leader", 0)]

    game.ben.do("decommission Josephson")
    assert stars(game) == [("Supreme Cult Leader", None)]


@covers("cryolibrarians")
@pytest.mark.parametrize(("site", "scored"), [("Weywot", True), ("Puck", False)])
def test_the_time_vault_takes_a_bernal_with_a_dirtside_in_the_neptune_zone(site, scored):
    game = endgame("bernal")
    game.stage(game.ada, factories=[site])
    station(game, game.ada, site, ["Cryolibrarians"])
    game.rolls("epic hazard", 6)
    assert game.ada.send("attempt Time Vault").accepted == scored
    assert stars(game) == [("Time Vault", 0)] * scored


@covers("creeper-neogen")
def test_uplift_takes_the_emancipator_and_a_scientist_at_a_lab():
    game = endgame()
    prepare(game, game.ada)
    game.stack(game.ada, "outpost", "Huya", ["Creeper Neogen", "Malcolm"])
    game.public.colonization.emancipator = 1
    refusal = game.ada.send("attempt Uplift").text
    assert "emancipation by you; your crew or a scientist" in refusal

    game.public.colonization.emancipator = 0
    game.stack(game.ada, "outpost", "Huya", ["Squid Turing"])
    game.rolls("epic hazard", 2)
    game.ada.do("attempt Uplift")
    assert stars(game) == [("Uplift", 0)]


@covers("neumann-turings")
def test_von_neumann_takes_two_free_robots_at_a_factory():
    game = endgame()
    game.stage(game.ada, factories=["Ceres"])
    game.public.colonization.emancipator = 1
    game.stack(game.ada, "outpost", "Ceres", ["Neumann Turings", "Malcolm"])
    assert "2 emancipated robots" in game.ada.send("attempt Von Neumann").text

    game.stack(game.ada, "outpost", "Ceres", ["Smart Pets"])
    game.rolls("epic hazard", 6)
    game.ada.do("attempt Von Neumann")
    assert stars(game) == [("Von Neumann", 0)]


@pytest.mark.rule("ref C3.9", "ref P2.2")
def test_to_spend_a_human_as_a_comets_support_is_a_felony():
    game = endgame()
    game.stage(game.ada, factories=["Comet Encke"])
    game.stack(game.ada, "outpost", "Ceres", ["Eugenic Pilgrims"])
    drive = ["Colliding FRC", "Superconducting Adductor", "Penning Trap", "Rock Rats"]
    game.rocket(game.ada, "Comet Encke", drive)
    reply = game.ada.send("announce Footfall")
    assert (reply.refused_by, "spend Rock Rats" in reply.text) == ("ref C3.9", True)

    game.stack(game.ada, "outpost", "Comet Encke", ["Squid Turing"])
    game.ada.do("announce Footfall")
    assert game.cards(game.ada) == ["Rock Rats Miners' Union"]

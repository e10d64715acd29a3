from collections import Counter

import pytest

from gameengine.core.handover import HANDOVER
from gameengine.core.options import OptionError
from gameengine.core.packs import Pack, PackError, Sheet
from gameengine.games.interstellar import GAME
from gameengine.games.interstellar.components import COMPONENTS, Components
from tests.support.interstellar import GRAY, PURPLE, RED, WHITE, YELLOW, Scenario
from tests.support.playing import Play


def launch(play, *messages):
    for seat in list(play.public.waiting):
        play.chairs[seat].do(f"{messages[seat] if seat < len(messages) else ''}\nend")
    play.rules.check_invariants(play.state)
    return play.public


@pytest.mark.rule("IS C1", "IS C2")
@pytest.mark.parametrize(
    ("players", "shares"),
    [
        (1, [6, 6]),
        (2, [3, 3, 3]),
        (3, [2] * 4),
        (4, [1, 1, 2, 2]),
        (5, [1, 2, 1, 1, 1]),
        (6, [1] * 6),
    ],
)
def test_playmats_are_shared_out_by_the_table(players, shares):
    board = launch(Play(GAME, players))
    held = Counter(playmat.seat for playmat in board.playmats.values())
    woman, man = sorted(
        (c for c in board.cyborgs.values() if c.place == "slot"), key=lambda c: c.sex
    )
    leaders = [board.playmats[cyborg.ideology].seat for cyborg in (woman, man)]
    others = [held[seat] for seat in held if seat not in leaders]

    assert (woman.sex, man.sex, board.commander) == ("female", "male", woman.id)
    assert woman.ideology != man.ideology
    assert (len(held), held.total()) == (players, 6)
    assert [held[seat] for seat in leaders] == shares[:2]
    assert set(others) <= set(shares[2:])


@pytest.mark.rule("IS B1", "IS B2", "IS B3", "IS B11", "IS C3")
def test_the_pack_has_the_rulebooks_counts():
    play = Play(GAME, 1)
    parts, board = play.rules.components, launch(play)
    subtitles = Counter(card.subtitle for card in parts.cards.values())

    assert (subtitles.total(), subtitles["agenda"], len(parts.earth_data)) == (50, 5, 6)
    assert [subtitles[kind] for kind in ("selfish", "shield", "parental", "pod")] == [8, 7, 5, 3]
    assert Counter(chit.pile for chit in parts.air.values()) == {"yellow": 9, "red": 8}
    assert (len(parts.water), len(parts.cyborgs), len(parts.map.stars)) == (23, 12, 20)
    assert [len([*filter(None, (*c.rows, c.top))]) for c in board.market.values()] == [4] * 5
    assert "research needs engine" in play.chairs[0].do("explain nanofacturing").text


@pytest.mark.rule("IS C5", "IS C6", "IS C7", "IS B4")
@pytest.mark.parametrize(("funding", "tanks"), [("isotope", 190), ("ubermensch", 65)])
def test_the_commander_outfits_the_ship(funding, tanks):
    game = Scenario(
        launch=f"choose funding {funding}; choose layout wardens, engine; choose course Sirius"
    )

    assert (game.tanks, game.ship.speed, game.ship.charge, game.tonnes) == (tanks, 0, 6, 400)
    assert game.ship.blueprints == ["engine", "wardens", "batteries", "jars", "life-support"]
    assert (game.ship.at, game.ship.course) == ("sol", ["sirius"])
    assert (game.public.alert, game.public.redeye) == ("yellow-alert", False)
    assert game.ada.send("choose funding isotope").refused_by == "C"


@pytest.mark.rule("IS C4", "IS B7")
def test_each_player_sees_only_their_own_earth_data_and_agenda():
    game = Scenario(3, agendas="on")
    name, (ada, ben, _) = game.rules.name, game.state.private

    assert sorted(Counter(game.state.hidden.nuggets).values()) == [1, 2]
    assert list(ada.earth_data) == [RED, WHITE]
    for secret in (ada.agenda, *ada.earth_data.values()):
        assert name(secret) in game.ada.report()
        assert name(secret) not in game.ben.report()
    assert not ben.agenda


@pytest.mark.rule("IS C9")
def test_project_forward_starts_at_full_speed_without_an_engine():
    game = Scenario(project_forward="on", launch="choose course 61 Cygni")

    assert game.ship.blueprints[-2:] == [f"shield:{RED}", f"shield:{GRAY}"]
    assert (game.tonnes, game.tanks, game.public.funding) == (400, 0, "ubermensch")
    assert (game.state.progress.round, game.ship.speed, game.flown) == (2, 4, 2)
    assert (game.ages, len(game.public.market)) == ({"hanno": 2, "meskhenet": 2}, 4)
    assert game.ada.send("assign white to Ignition").refused_by == "E2"
    assert game.dozyear().flown == 6


def starshot(*members, **legacy):
    columns = list(dict.fromkeys(key for member in members for key in member))
    rows = [
        [str(seat), *(str(m.get(key, "")) for key in columns)] for seat, m in enumerate(members, 1)
    ]
    voyage = Sheet(list(legacy), [list(legacy.values())])
    return {HANDOVER: Pack(1, {"crew": Sheet(["seat", *columns], rows), "voyage": voyage})}


@pytest.mark.rule("IS C8")
def test_a_starship_from_high_frontier_keeps_what_it_carried():
    winner = {"colour": "purple", "score": 40, "water": 9, "promoted_freighter": "true"}
    winner |= {"colonist": "robot", "specialties": "science", "blue_goo": "true"}
    tanker = {
        "colour": "red",
        "score": 20,
        "water": 10,
        "starship_futures": 1,
        "starship_thrust": 5,
    }
    packs = starshot(
        winner, tanker, jupiter_exit="true", robots_emancipated="true", planet_hunt="true"
    )
    play = Play(GAME, 2, packs=packs)

    board = launch(play, "choose mate yellow", "choose commander purple; choose target Tau Ceti")

    yellow, purple = board.playmats[YELLOW], board.playmats[PURPLE]
    assert (yellow.seat, yellow.medallions) == (0, ["Isobanker"])
    assert (purple.seat, purple.medallions) == (1, ["Command", "Propulsion"])
    assert (board.commander, board.cyborgs["mencius"].place) == ("eris", "slot")
    assert (yellow.augmentations, yellow.goo) == (["batteries", "wardens"], ["wardens"])
    assert (board.ship.skinny, board.ship.blueprints[-1]) == (["wardens"], "shield:unity")
    assert play.rules.components.fuel_track[board.ship.fuel] == 112
    assert (yellow.stress, purple.stress, board.redeye) == (1, 1, True)
    assert list(board.surveys) == ["tau-ceti-b"]


@pytest.mark.parametrize("players", [1, 3, 4, 5])
def test_a_hand_over_seats_any_table(players):
    board = launch(Play(GAME, players, packs=starshot(*[{"colour": "white"}] * players)))
    assert {playmat.seat for playmat in board.playmats.values()} == set(range(players))


def test_a_hand_over_that_does_not_fit_is_refused_with_the_cause():
    with pytest.raises(PackError, match="one row for each seat from 1 to 2"):
        GAME.ruleset(2, packs=starshot({"score": 1}))
    with pytest.raises(OptionError, match="has an engine"):
        GAME.ruleset(1, {"project-forward": "on"}, starshot({"score": 1}))


@pytest.mark.rule("IS C7")
def test_a_colony_can_launch_the_next_voyage():
    game = Scenario().underway("lalande", 0, speed=0).explored(lalande_b="r3 w18")
    game.nuggets("xxo", "bow", flipped=1).dozyear()
    (handover,) = game.rules.handovers(game.match.view(None))

    board = launch(Play(GAME, 1, packs={HANDOVER: handover.tables}))

    assert (board.ship.at, board.ship.course, board.ending) == ("lalande", ["wolf-359"], "")


@pytest.mark.parametrize(
    ("table", "old", "new", "cause"),
    [
        ("workcells", "slenderize shape=any", "slim shape=any", r"row 11: column effect takes age"),
        ("workcells", "research n=1", "research n=many", r"row \d+: Expected `int`"),
        ("workcells", "creche", "hanno", "something else has the id 'hanno'"),
        ("routes", "3 6", "3 9", "row 3: the route has no inner space '9'"),
        ("sites", "barnard", "vega", "no star 'vega'"),
        ("air_chits", "red", "yellow", "the sites need 8 red chits"),
        ("figures", "top_speed", "speed", "a row for 'top_speed' is missing"),
    ],
)
def test_a_faulty_pack_is_refused_with_the_cause(table, old, new, cause):
    tables = dict(COMPONENTS.standard().tables)
    rows = [[new if cell == old else cell for cell in row] for row in tables[table].rows]
    tables[table] = Sheet(tables[table].columns, rows)
    with pytest.raises(PackError, match=cause):
        Components(Pack(1, tables))

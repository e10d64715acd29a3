"""The sunspot cycle and its events."""

import pytest

from tests.support.high_frontier import Colonization


@pytest.fixture
def game():
    return Colonization(players=3)


@pytest.mark.rule("M", "M3")
def test_a_cycle_has_twelve_years_three_sectors_and_six_events(game):
    for _ in range(12):
        game.next_turn(game.ada)
    events = [event for entry in game.table.entries for event in entry.events]
    assert [(e.turn + 2) // 3 for e in events if e.kind == "event"] == [1, 3, 5, 7, 9, 11]
    assert [e.facts["sector"] for e in events if e.kind == "sunspots"] == ["yellow", "red", "blue"]


@pytest.mark.rule("M4")
def test_an_inspiration_turns_every_deck_over_by_one(game):
    tops = [deck.top for deck in game.public.decks.values()]
    game.event("inspiration")
    assert [deck.under for deck in game.public.decks.values()] == [[top] for top in tops]


@pytest.mark.rule("M4")
def test_a_glitch_takes_the_heaviest_card_with_no_human_or_cube(game):
    game.stack(game.ada, "outpost", "Ceres", ["Mass Driver", "Hall Effect"])
    game.rocket(game.ben, "Vesta", ["crew"])
    game.stack(game.ben, "outpost", "Vesta", ["Dumbo"])
    game.stage(game.cleo, factories=["Hertha"])
    game.stack(game.cleo, "outpost", "Hertha", ["Cat Fusion"])
    game.stack(game.cleo, "freighter", "HEO", ["Nanobot"])
    game.event("glitch")
    hands = [game.hand(chair) for chair in game.chairs]
    assert hands == [["crew", "Mass Driver"], [], ["crew"]]
    assert game.ada.decisions() == ["turn"]


@pytest.mark.rule("M4")
def test_a_pad_explosion_takes_the_heaviest_card_in_leo_and_lightens_the_rocket(game):
    game.rocket(game.ada, "LEO", ["crew", "Hall Effect"], tanks=2)
    game.rocket(game.ben, "HEO", ["Dumbo"])
    game.stack(game.cleo, "leo", "LEO", []).tanks = {"water": 2, "dirt": 1}
    game.event("pad explosion")
    assert (game.cards(game.ada), game.wet(game.ada)) == (["crew"], "3")
    assert game.cards(game.ben) == ["Dumbo"]
    assert game.player(game.cleo).stacks["leo"].tanks == {"water": 2}


@pytest.mark.rule("M4")
def test_all_who_have_a_choice_are_asked_at_once_and_the_year_waits(game):
    game.stage(game.ada, hand=["Hall Effect", "Dumbo"])
    game.stage(game.ben, hand=["Cat Fusion"])
    game.stage(game.cleo, hand=["Mass Driver", "Kuck"])
    game.event("budget cuts")
    assert [chair.decisions() for chair in game.chairs] == [["loss"], [], ["loss"]]
    assert game.hand(game.ben) == ["crew"]
    assert game.ada.send("lose crew").refused_by == "M4"
    assert not game.ada.send("offer ben Dumbo").accepted
    game.cleo.do("lose Kuck")
    game.ada.do("lose Dumbo")
    assert (game.hand(game.ada), game.ada.decisions()) == (["crew", "Hall Effect"], ["turn"])
    game.rules.check_invariants(game.state)


@pytest.mark.rule("M4")
def test_a_standing_order_lists_what_to_lose_first(game):
    game.stage(game.ada, hand=["Hall Effect", "Dumbo"])
    game.ada.do("when loss of budget cuts: lose Kuck, Dumbo, least")
    game.event("budget cuts")
    assert (game.hand(game.ada), game.ada.decisions()) == (["crew", "Hall Effect"], ["turn"])


@pytest.mark.rule("M4")
def test_silence_spares_the_human(game):
    game.stack(game.ada, "leo", "LEO", ["crew"]).tanks = {"water": 1}
    game.event("pad explosion")
    game.table.play_out(0, "time ran out", use_bot=False)
    assert (game.cards(game.ada, "leo"), game.player(game.ada).stacks["leo"].tanks) == (
        ["crew"],
        {},
    )


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("space", "roll", "survives"),
    [("GEO", 4, True), ("GEO", 5, False), ("LEO", 6, True), ("HEO", 6, True), ("Deimos", 6, True)],
)
def test_a_flare_strikes_what_is_softer_outside_shelter(game, space, roll, survives):
    game.rocket(game.ada, space, ["crew"])
    game.event("solar flare", flare=roll)
    assert (game.cards(game.ada) == ["crew"]) == survives


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("zone", "in_belt", "roll", "survives"),
    [
        ("Mars", False, 5, True),
        ("Mars", False, 6, False),
        ("Venus", False, 4, False),
        ("Earth", True, 6, True),
        ("Mercury", True, 3, False),
    ],
)
def test_a_flare_adds_the_zone_and_only_sols_belts_do_not_shelter(
    game, zone, in_belt, roll, survives
):
    spaces = game.rules.board.spaces.values()
    space = next(s for s in spaces if (s.zone, s.is_belt, s.site) == (zone, in_belt, None))
    game.rocket(game.ada, space.id, ["crew"])
    game.event("solar flare", flare=roll)
    assert (game.cards(game.ada) == ["crew"]) == survives


@pytest.mark.rule("M")
def test_the_sungrazer_takes_everything_with_it_when_the_yellow_sector_ends(game):
    game.stage(game.ada, colonies=["Kreutz Sungrazer"])
    game.rocket(game.ben, "Kreutz Sungrazer", ["crew", "Dumbo"], tanks=2)
    game.sunspot(5)
    game.next_turn(game.ada)
    assert game.claim("Kreutz Sungrazer")
    game.next_turn(game.ada)
    assert (game.claim("Kreutz Sungrazer"), game.cards(game.ben)) == (None, None)


@pytest.mark.rule("M3")
def test_the_report_warns_of_what_this_years_event_could_take(game):
    game.rocket(game.ada, "GEO", ["Hall Effect"])
    game.sunspot(7)
    report = game.ada.report()
    assert "The sector is red, blue from year 5. The next event ends this year." in report
    assert "a glitch takes Hall Effect and a solar flare can harm the rocket" in report
    answers = game.ada.send("sunspots\npolitics").text
    assert "Year 1: red, then an event (5 or 6: solar flare)" in answers
    assert "**Centrist (now)**" in answers

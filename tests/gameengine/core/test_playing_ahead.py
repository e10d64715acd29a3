"""Standing orders and plans."""

import pytest

from tests.support.bazaar import GAME
from tests.support.playing import Play


@pytest.fixture
def play():
    play = Play(GAME, players=2)
    play.state.hidden.wares = ["silk", "tea", "salt", "salmon"]
    return play


def test_a_standing_order_answers_between_the_lines_of_a_message(play):
    play.rolls("storm", 6)
    reply = play.chairs[0].do("cross desert\nend\nwhen storm: roll")

    assert reply.orders == ["cross desert", "roll", "end"]
    assert "Done for you: your standing order `when storm: roll`" in play.chairs[0].report()


def test_a_line_beats_a_standing_order(play):
    assert play.chairs[0].do("when storm: roll\ncross desert\nhalt").orders[-1] == "halt"


def test_the_standing_order_that_names_the_subject_wins(play):
    ada, ben = play.chairs
    ben.do("when auction of silk: bid 2\nwhen auction: bid 0")
    ada.do("auction up to 1\nif failed: continue\nauction up to 1")

    assert play.public.goods == [["tea"], ["silk"]]


def test_ask_makes_an_exception(play):
    ada, ben = play.chairs
    ben.do("when auction: bid 0\nwhen auction of red silk: ask")
    ada.do("auction up to 1")

    assert ben.decisions() == ["auction"]


def test_an_illegal_standing_order_leaves_the_question_to_the_player(play):
    ada, ben = play.chairs
    ben.do("when auction: bid 9")
    ada.do("auction up to 1")

    assert ben.decisions() == ["auction"]
    assert "I could not follow your standing order `when auction: bid 9`" in ben.notices()


def test_a_standing_order_is_private(play):
    play.chairs[1].do("when auction: bid 2")
    play.chairs[0].send("auction up to 3")

    assert "bid 2" not in play.chairs[0].report()


def test_once_is_spent(play):
    ada, ben = play.chairs
    ben.do("when auction: bid 0 once")
    ada.do("auction up to 1\nauction up to 1")

    assert ben.decisions() == ["auction"]


def test_a_standing_order_expires_and_says_so(play):
    ada, ben = play.chairs
    ben.do("when auction: bid 0 for 1 round")
    assert "to the end of round 2" in ben.report()
    for _ in range(2):
        assert "expired" not in ben.notices()
        ada.do("end")
        ben.do("end")

    assert "has expired" in ben.notices()
    assert play.table.desks[1].standing == []


def test_cancel(play):
    ben = play.chairs[1]
    ben.do("when auction: bid 0\nwhen storm: halt\nnext turn: end")

    assert "no standing order 7" in ben.send("cancel 7").text
    ben.do("cancel 1")
    assert [order.kind for order in play.table.desks[1].standing] == ["storm"]
    ben.do("cancel all")
    assert "Playing ahead" not in ben.report()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("when strom: roll", "looks like `when auction: bid 1`"),
        ("when storm roll", "looks like"),
        ("when storm: work", "does not answer"),
        ("when auction of sal: bid 1", "Sea Salt or Smoked Salmon"),
        ("when auction of slik: bid 1", "Did you mean Red Silk"),
        ("next turn work; end", "needs a colon"),
        ("next turn: status", "cannot wait"),
        ("next turn:", "needs orders"),
        ("if failed:", "Say what to do"),
    ],
)
def test_a_bad_standing_order_or_plan_is_explained(play, text, told):
    reply = play.chairs[1].send(text)

    assert not reply.accepted
    assert told in reply.text


def test_a_plan_plays_whole_turns_from_the_first_unseen(play):
    ada, ben = play.chairs
    ada.do("next turn: work; work; end\nnext turn: work; end")
    assert play.public.coins[0] == 3

    ada.do("end")
    ben.do("end")
    assert play.public.coins[0] == 5
    ben.do("end")
    ben.do("end")
    assert (play.public.coins[0], ada.decisions()) == (6, ["turn"])
    assert "From your plan" in ada.report()


def test_a_plan_that_crosses_the_report_of_its_turn_plays_that_turn(play):
    ada, ben = play.chairs
    waiting = ben.seen()
    ada.do("end")

    assert ben.send("next turn: work; end", seen=waiting).orders == ["work", "end"]


def test_an_illegal_planned_turn_is_not_begun(play):
    ada, ben = play.chairs
    ben.do("next turn: work; sell silk; end\nnext turn: end")
    ada.do("end")

    assert (play.public.worked, ben.decisions()) == (0, ["turn"])
    assert "not played, because of `sell silk`" in ben.notices()
    assert play.table.desks[1].plan == []


def test_a_setback_drops_the_plan(play):
    ada, _ben = play.chairs
    play.rolls("storm", 1)
    ada.send("next turn: work; end\ncross desert\nroll")

    assert play.table.desks[0].plan == []
    assert "I dropped 1 planned turn" in ada.notices()


def test_a_setback_that_is_provided_for_keeps_the_plan(play):
    ada, ben = play.chairs
    play.rolls("storm", 1)
    ben.do("next turn: cross desert; roll; work; end; if failed: end\nnext turn: work; end")
    ada.do("end")
    ada.do("end")

    assert (play.public.coins[1], ada.decisions()) == (4, ["turn"])

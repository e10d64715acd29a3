"""The rules for a message of orders."""

import pytest

from tests.support.bazaar import GAME
from tests.support.playing import Play


@pytest.fixture
def play():
    return Play(GAME, players=3)


def test_a_refusal_before_the_first_reveal_applies_nothing(play):
    reply = play.chairs[0].send('work\nsay "hello"\nwhen storm: roll\nsell silk\nend')

    assert reply.refused_by == "selling"
    assert play.public.coins[0] == 3
    assert play.table.desks[0].standing == []
    assert "`sell silk`" in reply.text
    assert 'work\nsay "hello"\nwhen storm: roll\nsell silk\nend' in reply.text


def test_an_unreadable_line_after_a_reveal_applies_nothing(play):
    reply = play.chairs[0].send("cross desert\nroll\nsell slik\nend")

    assert not reply.accepted
    assert play.public.worked == 0
    assert "Did you mean Red Silk?" in reply.text


def test_nearest_orders_fit_the_position_at_the_refused_line(play):
    reply = play.chairs[0].send("cross desert\nwork")

    assert set(reply.receipt.nearest) >= {"roll", "halt"}


def test_what_is_revealed_stands_and_a_later_illegal_line_stops_the_rest(play):
    play.rolls("storm", 6)
    reply = play.chairs[0].send("cross desert\nroll\nsell silk\nend")

    assert play.public.coins[0] == 6
    assert play.chairs[0].decisions() == ["turn"]
    assert "stopped at `sell silk`" in reply.text
    assert "Not carried out: `sell Red Silk; end`" in reply.text


def test_a_setback_stops_the_lines_end_included(play):
    play.rolls("storm", 1)
    reply = play.chairs[0].send("cross desert\nroll\nwork\nend")

    assert reply.orders == ["cross desert", "roll"]
    assert "because the storm beat you" in reply.text


@pytest.mark.parametrize(
    ("roll", "text", "played"),
    [
        (1, "if failed: end\nwork\nend", ["end"]),
        (6, "if failed: end\nwork\nend", ["work", "end"]),
        (1, "give ben\nend\nif failed: work; end", ["work", "end"]),
        (1, "if failed: continue\nwork\nend", ["work", "end"]),
        (1, "if failed: work; continue\nend", ["work", "end"]),
    ],
)
def test_if_failed_provides_for_a_setback_above_it(play, roll, text, played):
    play.rolls("storm", roll)

    assert play.chairs[0].do(f"cross desert\nroll\n{text}").orders[2:] == played


def test_if_failed_does_not_provide_for_a_setback_below_it(play):
    play.rolls("storm", 1)

    assert play.chairs[0].send("work\nif failed: end\ncross desert\nroll\nend").orders[-1] == "roll"


def test_lines_behind_other_players_decisions_resume(play):
    ada, ben, cleo = play.chairs
    ada.do("auction up to 2\nwork\nend")
    assert (ben.decisions(), cleo.decisions()) == (["auction"], ["auction"])
    assert "Waiting to run: `work; end`" in ada.report()

    cleo.do("bid 1")
    ben.do("bid 2")

    assert play.public.coins[0] == 2
    assert ben.decisions() == ["turn"]


def test_a_lost_auction_gives_the_move_back(play):
    ada, ben, cleo = play.chairs
    ada.do("auction up to 0\nend")
    ben.do("bid 1")
    cleo.do("bid 0")

    assert ada.decisions() == ["turn"]
    assert "because you lost the auction" in ada.notices()


def test_lines_sent_while_others_decide_wait_for_them(play):
    ada, ben, cleo = play.chairs
    ada.do("auction up to 1")
    ada.do("work\nend")
    ben.do("bid 0")
    cleo.do("bid 0")

    assert ben.decisions() == ["turn"]


def test_lines_after_end_never_reach_a_later_turn(play):
    reply = play.chairs[0].send("end\nwork")
    play.chairs[1].do("end")
    play.chairs[2].do("end")

    assert "Not carried out: `work`" in reply.text
    assert play.public.coins[0] == 3


def test_a_move_halts_before_a_risk_and_asks(play):
    reply = play.chairs[0].send("cross desert")

    assert reply.accepted
    assert play.chairs[0].decisions() == ["storm"]
    assert "`when storm: roll`" in play.chairs[0].report()


def test_a_reply_to_an_old_report_is_refused(play):
    ada, _ben, _cleo = play.chairs
    old = ada.seen()
    for chair in play.chairs:
        chair.do("end")

    assert "is over" in ada.send("work", seen=old).text
    assert ada.send("give ben\nwhen storm: halt\nstatus", seen=old).accepted
    assert play.public.coins == [2, 4, 3]


def test_a_reply_counts_for_the_whole_turn_of_its_report(play):
    ada = play.chairs[0]
    first = ada.seen()
    ada.do("work")

    assert ada.send("end", seen=first).orders == ["end"]


def test_a_bid_for_one_auction_does_not_count_for_the_next(play):
    ada, ben, cleo = play.chairs
    ada.do("auction up to 1\nauction up to 1")
    first = ben.seen()
    ben.do("bid 0")
    cleo.do("bid 0")

    assert ben.decisions() == ["auction"]
    assert not ben.send("bid 3", seen=first).accepted


def test_check_applies_nothing_and_stops_at_the_roll_with_its_odds(play):
    reply = play.chairs[0].send("work\ncross desert\nroll\nend\ncheck")

    assert play.public.worked == 0
    assert "Ada earns a coin" in reply.text
    assert "It fails 2 times in 6" in reply.text
    assert "storm" not in reply.text
    assert "crosses" not in reply.text


def test_check_finds_the_fault_that_sending_would(play):
    assert play.chairs[0].send("check\nwork\nwork\nwork").refused_by == "actions"


def test_undo_goes_back_across_messages_as_far_as_the_last_reveal(play):
    ada = play.chairs[0]
    play.rolls("storm", 6)
    ada.do("cross desert\nroll")
    ada.do("work")

    assert ada.send("check\nundo\nwork").accepted
    ada.do("undo")
    assert (play.public.coins[0], play.public.worked) == (6, 1)
    assert "nothing to take back" in ada.send("undo").text


def test_undo_takes_back_one_order_or_all(play):
    ada = play.chairs[0]
    ada.do("work\nwork\nundo")
    assert play.public.worked == 1

    ada.do("work\nundo all")
    assert play.public.worked == 0
    assert "earns" not in play.chairs[1].report()


@pytest.mark.parametrize("final", ["end", "give ben", "auction up to 0"])
def test_undo_stops_at_what_others_have_been_told(play, final):
    play.chairs[0].do(f"work\n{final}")

    assert not play.chairs[0].send("undo").accepted


def test_a_sealed_bid_is_final_whether_or_not_the_others_have_bid(play):
    play.chairs[0].do("auction up to 0")
    play.chairs[1].do("bid 1")

    assert not play.chairs[1].send("undo").accepted


def test_a_sealed_bid_is_in_nobody_elses_report(play):
    play.chairs[0].do("auction up to 2")
    play.chairs[1].do("bid 3")

    assert "bid 3" in play.chairs[1].report()
    assert "You bid" not in play.chairs[2].report()
    assert "up to 2" not in play.chairs[2].report()


def test_auto_plays_to_the_end_of_the_turn_and_no_further(play):
    reply = play.chairs[0].do("cross desert\nauto")
    play.chairs[1].do("end")
    play.chairs[2].do("end")

    assert reply.orders == ["cross desert", "roll", "work", "end"]
    assert play.chairs[0].decisions() == ["turn"]
    assert "Played by the bot: you sent `auto`" in play.chairs[0].report()


def test_playing_out_keeps_given_orders_and_takes_no_risk(play):
    play.chairs[0].do("work\ncross desert")
    play.table.play_out(0, "your time ran out", use_bot=False)

    assert [entry.order for entry in play.table.entries[1:]] == [
        "work",
        "cross desert",
        "halt",
        "end",
    ]


def test_a_message_has_a_limit_of_lines(play):
    assert "at most 200 lines" in play.chairs[0].send("status\n" * 201).text
    assert "at most 200 lines" in play.chairs[0].send("lorem ipsum\n" * 5000).text


@pytest.mark.parametrize("line", ["work, give ben 1, end", "work and give ben 1, then end"])
def test_orders_strung_together_are_shown_apart(play, line):
    reply = play.chairs[0].send(line)

    assert not reply.accepted
    assert "put `;` between them: `work; give ben 1; end`" in reply.text


def test_a_skipped_word_that_may_mean_end_gets_a_hint(play):
    ada = play.chairs[0]

    assert "Only `end` ends a turn." in ada.send("work\nDone!").text
    assert "Only `end`" not in ada.send("end\nDone!").text

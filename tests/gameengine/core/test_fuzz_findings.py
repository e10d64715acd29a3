"""What fuzzing the order parser brought to light."""

import pytest

from tests.support.bazaar import GAME
from tests.support.playing import Play


@pytest.fixture
def ada():
    return Play(GAME).chairs[0]


@pytest.mark.parametrize("line", ["# end", "// end", "> end", "~~end~~", "- # end"])
def test_a_line_that_is_set_aside_is_skipped(ada, line):
    reply = ada.do(f"work\n{line}")

    assert reply.orders == ["work"]
    assert "Skipped" in reply.text


@pytest.mark.parametrize(
    "line",
    [
        "(1) work",
        "1.work",
        "1)work",
        "a. work",
        "b) work",
        "work\u3164",
        "wo\u034frk",
        "\x1b[1mwork\x1b[0m",
    ],
)
def test_list_marks_and_invisible_letters_do_not_lose_an_order(ada, line):
    assert ada.do(f"{line}\nend").orders == ["work", "end"]


@pytest.mark.parametrize("line", ["give ben −2", "give ben –2", "give ben －2", "end？"])
def test_any_minus_sign_or_question_mark_counts(ada, line):
    assert not ada.send(line).accepted


@pytest.mark.parametrize(
    "line", ["Not that one, I need the ship.", "Well Ben, that hurt", "Hell of a round", "Nope, no"]
)
def test_chat_is_not_taken_for_misspelt_talk(ada, line):
    assert ada.do(f"{line}\nwork").orders == ["work"]


def test_misspelt_talk_in_quotation_marks_is_still_pointed_out(ada):
    assert 'did you mean `tell ben "hi"`' in ada.send('tel ben "hi"\nwork').text.lower()


def test_a_standing_order_of_many_colons_is_refused(ada):
    assert "Write it as `when storm: roll`" in ada.send("when storm: " + "a:" * 900 + "a").text

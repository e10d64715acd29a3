"""Orders built and sent on the game page, with no scripts."""

import pytest

from pbem.turns.models import Submission
from tests.support import bazaar
from tests.support.pages import Tab, signed_in
from tests.support.site import ADA, BEN

pytestmark = pytest.mark.usefixtures("quick_pages")


@pytest.fixture
def game(site):
    return site.start(ADA, BEN)


@pytest.fixture
def tab(game):
    return Tab(signed_in(ADA), game)


def test_a_click_adds_a_line_and_previews_it_without_playing_it(game, tab):
    assert "work" in tab.buttons("add")
    tab.press(add="work")

    assert (tab.draft, Submission.objects.count()) == ("work", 0)
    assert "after the draftYou have 4 coins" in tab.text
    assert Tab(signed_in(ADA), game).draft == "work"
    assert "earns a coin" not in Tab(signed_in(BEN), game).text
    assert "You have 3 coins" in tab.press(do="back").text


def test_a_button_pressed_twice_adds_one_line(tab):
    page = tab.html
    tab.press(add="work")
    tab.html = page

    assert tab.press(add="work").draft == "work"


def test_the_preview_stops_at_the_first_reveal(tab):
    tab.press(orders="work\nauction up to 2\nwork")

    assert "stops before auction up to 2" in tab.text
    assert "You have 4 coins" in tab.text
    assert tab.buttons("add") == []


def test_a_refused_line_can_be_replaced_and_the_others_stay(tab):
    tab.press(orders="work\nauction up to 9")

    assert 'class="banner error"><p><code>auction up to 9' in tab.html
    assert "You have 4 coins" in tab.text
    order = tab.buttons("instead")[0]
    assert order.startswith("auction")
    assert tab.press(instead=order).draft == f"work\n{order}"


def test_a_form_writes_an_order_with_the_players_names(tab):
    tab.press(open=tab.buttons("open")[-1])
    assert "<option>ben</option>" in tab.html

    assert tab.press(do="fill", **{"field-seat": "ben", "field-coins": "2"}).draft == "give ben 2"


def test_sending_twice_counts_once_and_mail_goes_on_from_there(site, tab):
    page = tab.html
    tab.send("Work.\r\n")
    tab.html = page
    tab.send("Work.\r\n")

    assert "You have 4 coins" in tab.text
    assert (tab.draft, Submission.objects.count()) == ("", 1)
    assert "You have 5 coins" in site.reply(ADA, "work").text


@pytest.mark.parametrize("way", ["another tab", "mail", "still queued"])
def test_a_stale_tab_applies_nothing_and_keeps_no_draft(site, game, tab, way):
    page = tab.html
    if way == "another tab":
        Tab(tab.client, game).send("work")
    elif way == "mail":
        site.reply(ADA, "work")
    else:
        site.store(site.last(ADA).reply("work"))

    assert "nothing on it was applied" in tab.send("work\nend").text
    assert "It held: work; end" in tab.text
    tab.html = page
    assert tab.press(orders="work", add="end").draft == ""
    site.work()
    assert "Your turn is still open" in tab.reload().text
    assert "You have 4 coins" in tab.text


def test_a_tab_from_a_turn_that_timed_out_moves_nothing(site, days):
    game = site.start(ADA, "bot", **{"turn-time": "1d", "time-bank": "0"})
    tab = Tab(signed_in(ADA), game)
    days.pass_(1.5)

    assert "turn or decision is over" in tab.send("work").text
    assert tab.draft == "work"


def test_a_draft_is_flagged_once_other_orders_have_been_given(site, tab):
    tab.press(add="work")
    assert "since you wrote this draft" not in tab.text
    site.reply(ADA, "work")

    assert "since you wrote this draft" in tab.reload().text


def test_a_refusal_keeps_the_orders_and_sends_no_mail(site, tab):
    tab.send("work\nsell silk")

    assert "Nothing was applied" in tab.text
    assert tab.draft == "work\nsell silk"
    assert len(site.mails_to(ADA)) == 1
    assert tab.press(orders="").draft == ""


def test_seats_that_decide_at_once_each_get_their_choices(site):
    game = site.start(ADA, BEN, "cleo@example.org")
    site.reply(ADA, "auction up to 1")
    ben, cleo = Tab(signed_in(BEN), game), Tab(signed_in("cleo@example.org"), game)

    ben.press(add="bid 2").send()
    assert "bid 2" not in ben.buttons("add")
    assert "Nothing was applied" not in cleo.press(add="bid 3").send().text
    assert "You have 3 coins" not in cleo.text


def test_resigning_is_confirmed_on_the_page(game, tab):
    assert "confirm" in tab.send("resign").buttons("add")
    tab.press(add="confirm").send()

    assert game.current_seats()[0].is_bot


def test_a_fault_in_the_rules_does_not_lock_the_writer_out(tab, monkeypatch):
    monkeypatch.setattr(bazaar.Work, "apply", lambda self, turn: 1 / 0)

    assert "stops the preview" in tab.press(add="work").text
    assert tab.press(do="back").draft == ""


def test_another_seats_page_and_forged_pages_are_not_taken(game, tab):
    for path in ("orders", "draft", "talk", "plans"):
        url, fields = f"/games/{game.pk}/{path}/", {"orders": "work", "text": "hi", "plan": "end"}
        assert signed_in(BEN).post(url, tab.form | fields).status_code == 404
        assert tab.client.post(url, fields | {"page": "made up"}).status_code == 404
    assert not Submission.objects.exists()


@pytest.mark.parametrize("field", ["add", "instead", "tap", "narrow", "question", "open", "orders"])
@pytest.mark.parametrize("value", ["", "\0<b>|9", "x" * 100_001], ids=["empty", "odd", "long"])
def test_odd_input_breaks_nothing(tab, field, value):
    tab.press(**{field: value})

    assert "<b>" not in tab.html
    assert len(tab.draft) < 3000
    assert "\0" not in tab.draft


def test_a_long_row_in_the_tray_says_its_first_words_once(site):
    game = site.start(ADA, kind="interstellar")
    tab = Tab(signed_in(ADA), game)
    tab.press(narrow="choose|course")

    assert 'aria-label="choose course Luhman 16">Luhman 16</button>' in tab.html
    assert tab.press(add="choose course Luhman 16").draft == "choose course Luhman 16"


def test_a_game_without_a_map_does_not_speak_of_one(site):
    game = site.start(ADA, kind="high-frontier", variant="mars-flotilla")
    tab = Tab(signed_in(ADA), game)

    assert "Pick an order" in tab.text
    assert "the map" not in tab.text

"""Games played in Chromium on a phone's screen, by clicking alone."""

import pytest

from pbem.turns.models import Submission
from tests.support.browser import DESKTOP
from tests.support.site import ADA, BEN

SHACKLETON = "Luna: Shackleton Polar Rim"
FACILITIES = ("Colonist Hub", "Lunar Mine", "Solar Converter", "Alien Artifact")
# After these, a ship docks by its button, which takes half as many pages.
TURNS_ON_THE_MAP = 3
# What the page offers: orders to pick, and the parts of the map that lead to one.
OFFERED = """() => ({
  orders: [...document.querySelectorAll('#choices :is([name=add], [name=narrow])')]
    .map(button => button.innerText),
  live: [...document.querySelectorAll('.target.live')].map(a => a.dataset.tap),
  is_over: !document.querySelector('#send'),
})"""


def take_a_step(ada, offered):
    """Docks a die by two taps, or else picks an order."""
    if die := next((words for words in offered["live"] if words.isdecimal()), None):
        ada.tap(die)
        live = ada.page.evaluate(OFFERED)["live"]
        if facility := next((name for name in FACILITIES if name in live), None):
            return ada.tap(facility)
        ada.press("Close")
    return pick_an_order(ada, offered["orders"])


def pick_an_order(ada, orders):
    wishes = ("colony", "launch", "end", "dock", "")
    ada.press(next(order for wish in wishes for order in orders if order.startswith(wish)))
    while ada.page.locator(".sheet .chip").count():
        ada.click(".sheet .chip")


def test_alien_frontiers_to_its_end(site, visit):
    game = site.start(ADA, "bot", "bot", "bot", kind="alien-frontiers")
    ada = visit(ADA)
    ada.open(f"/games/{game.pk}/")

    while not (offered := ada.page.evaluate(OFFERED))["is_over"]:
        if offered["orders"] and game.submissions.count() < TURNS_ON_THE_MAP:
            take_a_step(ada, offered)
        elif offered["orders"]:
            pick_an_order(ada, offered["orders"])
        else:
            ada.send()
            assert "Nothing was applied" not in ada.text_of("#status")

    sent = [line for lines in Submission.objects.values_list("lines", flat=True) for line in lines]
    assert "The game is over" in ada.text_of("#status")
    assert sum(line.startswith("dock") for line in sent) > 20
    assert "auto" not in sent
    assert not Submission.objects.exclude(outcome="applied").exists()


def test_a_high_frontier_mission_to_luna(site, visit):
    game = site.start(ADA, "bot", kind="high-frontier", seed="c")
    ada = visit(ADA)
    ada.open(f"/games/{game.pk}/")

    ada.press("boost crew to rocket")
    ada.page.click("#all-orders summary")
    ada.press("fuel …")
    ada.page.fill("#field-tanks", "3")
    ada.press("Add to my orders")
    ada.page.get_by_role("button", name="Close up").click()
    ada.tap(SHACKLETON)
    assert "16 steps of fuel" in ada.text_of(".routes")
    assert ada.page.locator(".map:not([hidden]) .trace polyline").count() >= 4
    assert ada.faults() == []
    ada.press("Take route 1")
    assert ada.draft.splitlines()[:2] == ["boost crew to rocket", "fuel 3"]
    ada.press("end")
    ada.send()

    assert Submission.objects.get().outcome == "applied"
    assert SHACKLETON in ada.text_of("#position")
    assert "Year 2" in ada.text_of("#status")


def test_form_and_mail_share_a_turn_and_nothing_counts_twice(site, visit):
    game = site.start(ADA, BEN, kind="alien-frontiers")
    ada, old_tab = visit(ADA), visit(ADA)
    ada.open(f"/games/{game.pk}/")
    first = ada.page.evaluate(OFFERED)["live"]
    ada.tap(next(words for words in first if words.isdecimal()))
    with ada.answered():
        ada.page.locator('[data-tap="Solar Converter"]').dblclick()
    (line,) = ada.draft.splitlines()
    ada.page.reload()
    old_tab.open(f"/games/{game.pk}/")
    assert ada.draft == old_tab.draft == line

    with ada.answered():
        ada.page.dblclick("#send")
    old_tab.send()
    assert Submission.objects.count() == 1

    by_mail = next(order for order in site.last(ADA).offered if order.endswith("Colonist Hub"))
    site.reply(ADA, by_mail)
    ada.press(
        next(order for order in ada.page.evaluate(OFFERED)["orders"] if order.startswith("dock"))
    )
    assert "nothing on it was applied" in ada.text_of("main > .banner")
    while (offered := ada.page.evaluate(OFFERED))["orders"]:
        take_a_step(ada, offered)
    ada.send()

    assert list(Submission.objects.order_by("pk").values_list("channel", "outcome")) == [
        ("web", "applied"),
        ("smtp", "applied"),
        ("web", "applied"),
    ]
    assert "Waiting for Ben" in ada.text_of("#status")


def test_typing_is_previewed_and_kept_and_survives_a_lost_connection(site, visit):
    game = site.start(ADA, BEN)
    ada = visit(ADA)
    ada.open(f"/games/{game.pk}/")

    ada.page.locator("#orders").press_sequentially("work")
    ada.page.get_by_text("You have 4 coins").wait_for()
    assert ada.page.evaluate("document.activeElement.id") == "orders"
    ada.page.reload()
    ada.context.set_offline(True)
    ada.page.click("#send")
    ada.page.get_by_text("The site did not answer").wait_for()
    ada.context.set_offline(False)
    ada.send()

    assert Submission.objects.get().lines == ["work"]


def test_a_turn_without_scripts(site, visit):
    game = site.start(ADA, BEN, kind="alien-frontiers")
    page = visit(ADA, java_script_enabled=False).page
    page.goto(f"/games/{game.pk}/")

    for _ in range(3):
        page.click('.target.live[data-tap="Solar Converter"]')
        page.locator(".sheet .chip").first.click()
    page.get_by_role("button", name="end", exact=True).click()
    page.click("#send")

    assert "Waiting for Ben" in page.inner_text("#status")


def test_the_map_pans_and_zooms_and_a_keyboard_can_play(site, visit):
    game = site.start(ADA, BEN, kind="alien-frontiers")
    ada = visit(ADA, viewport=DESKTOP)
    ada.open(f"/games/{game.pk}/")
    page = ada.page

    def window():
        return [float(n) for n in page.get_attribute(".map svg", "viewBox").split()]

    whole = window()
    page.get_by_role("button", name="Zoom in").click()
    near = window()
    assert near[2] == pytest.approx(whole[2] / 1.6)
    page.mouse.move(300, 500)
    page.mouse.down()
    page.mouse.move(260, 500, steps=4)
    page.mouse.up()
    dragged = window()
    assert dragged[0] > near[0]
    page.locator(".map").press("ArrowLeft")
    assert window()[0] < dragged[0]
    assert not page.locator(".picked").count()

    near = window()
    with ada.answered():
        page.locator('[data-tap="Solar Converter"]').press("Enter")
    assert window() == near
    assert page.evaluate("document.activeElement.dataset.tap") == "Solar Converter"
    with ada.answered():
        page.locator(".sheet .chip").first.press("Enter")
    with ada.answered():
        page.keyboard.press("Control+Enter")
    assert Submission.objects.get().lines[0].endswith("Solar Converter")


def test_a_folded_option_shows_its_value_and_what_a_variant_brings(site, visit):
    site.start(ADA, BEN)
    ada = visit(ADA)
    ada.open("/new/high-frontier/")
    assert ada.text_of("[data-option=game] .chosen") == "basic"

    ada.page.click("[data-option=variant] summary")
    ada.page.check("[value=hermes-fall]")

    assert ada.text_of("[data-option=variant] .chosen") == "hermes-fall"
    assert ada.text_of("[data-option=game] .chosen") == "colonization (with hermes-fall)"

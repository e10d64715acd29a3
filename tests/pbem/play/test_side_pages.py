"""The log, talk, plans, the sandbox and the reference pages."""

import re

import pytest

from gameengine.core.game import installed_games
from pbem.games.models import Talk
from pbem.play.models import StoredSandbox
from pbem.turns.models import Submission
from tests.support.pages import Tab, signed_in
from tests.support.site import ADA, BEN, CLEO

pytestmark = pytest.mark.usefixtures("quick_pages")


def test_the_log_pages_back_and_holds_no_orders(site, client, monkeypatch):
    monkeypatch.setattr("pbem.play.log._STEPS_TO_A_PAGE", 1)
    game = site.start(ADA, BEN)
    site.reply(ADA, "work")
    site.reply(ADA, "auction up to 3")
    log = Tab(client, game, "log/")

    assert "Ada auctions" in log.text
    assert not re.search("up to 3|earns", log.text)
    assert 'href="?until=1"' in log.html
    assert "Ada earns a coin" in Tab(client, game, "log/?until=1").text
    assert client.get(f"/games/{game.pk}/log/?until=x").status_code == 404


def test_talk_reaches_only_its_listeners_and_is_never_an_order(site):
    game = site.start(ADA, BEN, CLEO)
    ada = Tab(signed_in(ADA), game, "talk/")
    ada.post("talk/", to="say", text='a "fine"; end\n<b>day</b>')
    ada.post("talk/", to="tell @2", text="a pact")
    ada.post("talk/", to="note", text="break it")

    heard = {who: Tab(signed_in(who), game, "talk/").text for who in (ADA, BEN, CLEO)}
    assert all('a "fine", end <b>day</b>' in text for text in heard.values())
    assert [who for who, text in heard.items() if "a pact" in text] == [ADA, BEN]
    assert [who for who, text in heard.items() if "break it" in text] == [ADA]
    assert game.steps.count() == 1
    assert "1 to 1,980 characters" in ada.post("talk/", to="say", text=" ").text
    assert Talk.objects.count() == 3


def test_standing_orders_are_set_changed_and_cancelled(site):
    game = site.start(ADA, BEN)
    ben = Tab(signed_in(BEN), game, "plans/")
    assert "when auction: bid 1" in ben.buttons("standing")

    ben.post("plans/", standing="when auction: bid 1 once")
    assert 'value="when auction: bid 1 once"' in ben.html
    assert "does not answer" in ben.post("plans/", number=1, standing="when auction: work").text
    assert 'value="when auction: work"' in ben.html
    assert "not a standing order" in ben.post("plans/", standing="when storm: halt; give ada").text
    ben.post("plans/", number=1, standing="when storm: roll")
    assert re.findall(r"Number (\d)", ben.text) == ["2"]
    assert "Number" not in ben.post("plans/", number=2, cancel="").text


def test_a_plan_is_shown_dropped_and_played(site):
    game = site.start(ADA, BEN)
    ben = Tab(signed_in(BEN), game, "plans/")

    assert "work; end\nend</textarea>" in ben.post("plans/", plan="Work;end\r\nend").html
    assert "></textarea>" in ben.post("plans/", plan="work; end", drop="").html
    ben.post("plans/", plan="work; end")
    assert "Ben earns a coin" in site.reply(ADA, "end").text


def test_the_sandbox_plays_turns_ahead_and_touches_nothing(site):
    game = site.start(ADA, BEN)
    box = Tab(signed_in(ADA), game, "sandbox/").press(start="idle")
    page = box.html
    box.press(do="play", orders="work\nend")
    box.html = page
    box.press(do="play", orders="work\nend")
    box.press(do="play", orders="work\nwork").press(do="play", orders="undo\nend")

    assert "Sandbox, round 3" in box.text
    assert "You have 5 coins" in box.text
    assert "You have no Red Silk" in box.press(do="play", orders="sell silk").text
    assert (game.steps.count(), Submission.objects.count()) == (1, 0)
    assert "Try some turns ahead" in Tab(signed_in(BEN), game, "sandbox/").text
    assert box.press(do="copy").draft == "work\nend\nnext turn: work; end"


def test_the_sandbox_has_its_own_dice_and_none_of_a_rivals_plans(site):
    game = site.start(ADA, BEN, seed="sesame")
    site.reply(BEN, "when auction: bid 3\nnext turn: work; end")
    box, seeds = Tab(signed_in(ADA), game, "sandbox/"), set()
    for _ in range(2):
        box.press(start="idle")
        seeds.add(StoredSandbox.objects.get().unpacked().seed)

    assert len(seeds - {"sesame"}) == 2
    assert "Ben earns" not in box.press(do="play", orders="end").text
    assert "Ben earns" in box.press(start="bots").press(do="play", orders="end").text


def test_strangers_have_no_side_pages(site):
    game = site.start(ADA, "bot")
    site.start(BEN, "bot")

    for page in ("talk", "plans", "sandbox"):
        assert signed_in(BEN).get(f"/games/{game.pk}/{page}/").status_code == 404


def test_every_game_has_reference_pages(site, client):
    for kind, game_type in installed_games().items():
        orders = client.get(f"/reference/{kind}/").text
        links = re.findall(rf'href="(/reference/{kind}/[\w-]+/)"', orders)
        assert "Takes back your last order" in orders
        assert bool(links) == bool(game_type.packs)
        assert all(client.get(link).status_code == 200 for link in links)
    found = client.get("/reference/high-frontier/sites/?q=SHACKLETON").text
    assert "Sites: 1<" in found
    assert "not the printed ones" in found
    assert client.get("/reference/high-frontier/moons/").status_code == 404


def test_the_orders_can_be_searched(site, client):
    found = client.get("/reference/alien-frontiers/?q=RELIC").text
    assert "buy relic" in found
    assert "Takes back your last order" not in found
    assert "No order holds" in client.get("/reference/alien-frontiers/?q=zeppelin").text

"""The site's pages."""

import re

import pytest
from django.test import Client

from pbem.accounts.models import Account, Address
from pbem.games.models import Game
from pbem.mail.maildir import open_maildir
from pbem.turns.models import Submission
from tests.support.site import ADA, BEN


@pytest.fixture(autouse=True)
def workers_answer_while_a_page_waits(site, monkeypatch):
    for module in ("views", "sending"):
        monkeypatch.setattr(f"pbem.play.{module}.wait_until", lambda is_done: site.work())


def signed_in(email):
    client = Client()
    client.force_login(Account.objects.get(addresses__email=email))
    return client


def order_form(client, game):
    page = client.get(f"/games/{game.pk}/").text
    return dict(re.findall(r'name="(report|page)" value="(\w+)"', page))


def test_a_sign_in_link_survives_a_scanner_and_works_once(site, client):
    client.post("/sign-in/", {"email": " Ada@Example.org "})
    site.work()
    (link,) = site.last(ADA).links
    assert Client().get(link).status_code == 200
    assert not Address.objects.get().is_verified

    client.post(link)
    assert client.get("/settings/").status_code == 200
    assert Address.objects.get().is_verified
    assert "used or has expired" in Client().post(link, follow=True).text


def test_sign_in_links_expire_and_are_rationed(site, client, days):
    for _ in range(7):
        client.post("/sign-in/", {"email": ADA})
    days.pass_(1.25)

    assert len(site.mails) == 5
    assert "used or has expired" in client.post(site.last(ADA).links[0], follow=True).text
    assert "is not an email address" in client.post("/sign-in/", {"email": "ada"}).text


def test_creating_a_game_and_accepting_by_link(site, client):
    site.start(ADA, "bot")
    fields = {"friends": BEN, "bots": 1, "long-game": "on", "turn-time": "5 days"}
    signed_in(ADA).post("/new/alien-frontiers/", fields)
    site.work()
    (link,) = site.last(BEN).links
    game = Game.objects.last()
    assert "5 days a turn" in client.get(link).text
    assert (game.status, game.is_private) == ("gathering", False)

    assert "Standings" in client.post(link, follow=True).text
    assert game.options["long-game"] == "on"
    assert "You are in" in Client().post(link).text


def test_a_bad_new_game_keeps_what_was_typed(site):
    site.start(ADA, "bot")
    page = signed_in(ADA).post("/new/alien-frontiers/", {"friends": BEN, "bots": 7}).text

    assert "is for 2 to 4 players, not 9" in page
    assert BEN in page


def test_the_form_takes_the_same_orders_and_a_double_click_counts_once(site):
    game = site.start(ADA, BEN)
    ada = signed_in(ADA)
    form = order_form(ada, game) | {"orders": "Work.\r\n"}
    ada.post(f"/games/{game.pk}/orders/", form)
    page = ada.post(f"/games/{game.pk}/orders/", form, follow=True).text

    assert "You have 4 coins" in page
    assert Submission.objects.count() == 1
    assert "You have 5 coins" in site.reply(ADA, "work").text


def test_a_refusal_on_the_site_keeps_the_orders_and_sends_no_mail(site):
    game = site.start(ADA, BEN)
    ada = signed_in(ADA)
    form = order_form(ada, game) | {"orders": "work\nsell silk"}
    page = ada.post(f"/games/{game.pk}/orders/", form, follow=True).text

    assert "You have no Red Silk" in page
    assert "work\nsell silk</textarea>" in page
    assert len(site.mails_to(ADA)) == 1


def test_a_stale_tab_moves_nothing(site):
    game = site.start(ADA, "bot")
    ada = signed_in(ADA)
    form = order_form(ada, game)
    site.reply(ADA, "end")

    page = ada.post(f"/games/{game.pk}/orders/", form | {"orders": "work"}, follow=True).text
    assert "turn or decision is over" in page


def test_the_page_is_current_between_reports(site):
    game = site.start(ADA, BEN)
    site.reply(ADA, "work")

    assert "Ada earns a coin" in signed_in(BEN).get(f"/games/{game.pk}/").text


def test_spectators_and_rivals_see_no_secret_and_give_no_orders(site, client):
    game = site.start(ADA, BEN, seed="sesame")
    site.reply(ADA, 'note "my scheme"\nwhen storm: halt\nauction up to 3')

    for reader in (client, signed_in(BEN)):
        page = reader.get(f"/games/{game.pk}/").text
        assert "Ada auctions" in page
        assert not re.search("my scheme|when storm: halt|up to 3|sesame", page)
    assert client.post(f"/games/{game.pk}/orders/", {"orders": "end"}).status_code == 302
    assert client.get(f"/games/{game.pk}/pictures/1/market.png")["Content-Type"] == "image/png"
    assert client.get(f"/games/{game.pk}/pictures/2/market.png").status_code == 404


def test_a_private_game_is_for_its_players_only(site, client):
    game = site.start(ADA, "bot", private="on")
    site.start(BEN, "bot")

    for reader in (client, signed_in(BEN)):
        assert f"#{game.pk}<" not in reader.get("/").text
        assert reader.get(f"/games/{game.pk}/").status_code == 404
        assert reader.get(f"/games/{game.pk}/pictures/0/market.png").status_code == 404
    assert signed_in(ADA).get(f"/games/{game.pk}/").status_code == 200


def test_settings(site):
    site.start(ADA, "bot")
    ada = signed_in(ADA)
    ada.post("/settings/", {"name": "Ada L", "time_zone": "Asia/Tokyo", "wants_mail": "on"})

    assert "stand still until" in ada.post("/settings/", {"days": "3"}, follow=True).text
    assert "whole number of days" in ada.post("/settings/", {"days": "-1"}).text
    assert " JST**" in site.reply(ADA, "status").text


@pytest.mark.parametrize("path", ["/mailbox/", "/mailbox/{}/", "/mailbox/{}/market.png"])
def test_the_mailbox_is_only_local_and_on_loopback(site, client, settings, path):
    site.start(ADA, "bot")
    path = path.format(open_maildir().add(site.last(ADA).raw))

    assert client.get(path).status_code == 200
    assert client.get(path, REMOTE_ADDR="192.0.2.1").status_code == 404
    assert client.get(path, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 404
    settings.HAS_MAILBOX_PAGE = False
    assert client.get(path).status_code == 404
    assert client.post("/mailbox/start/", {"name": "Eve", "kind": "bazaar"}).status_code == 404


def test_healthz_names_what_is_down(site, client):
    assert client.get("/healthz").json()["down"] == ["worker, beat or broker", "smtp"]
    site.sweep()

    assert client.get("/healthz").status_code == 200

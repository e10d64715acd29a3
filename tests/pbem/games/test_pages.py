"""The site's pages."""

import html
import re
from dataclasses import replace

import pytest
from django.test import Client

from gameengine.core.game import installed_games
from gameengine.core.options import ListOption
from pbem.accounts.models import Address
from pbem.games.creating import planned
from pbem.games.models import Game
from pbem.games.terms import describe_terms
from pbem.mail.maildir import open_maildir
from tests.support import bazaar
from tests.support.pages import signed_in
from tests.support.site import ADA, BEN

pytestmark = pytest.mark.usefixtures("quick_pages")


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

    assert "players, not 9" in page
    assert BEN in page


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
        assert f"#{game.pk}<" not in reader.get("/lobby/").text
        assert reader.get(f"/reference/bazaar/?game={game.pk}").status_code == 404
        assert reader.get(f"/games/{game.pk}/log/").status_code == 404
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


def test_home_puts_the_nearest_deadline_first(site):
    slow = site.start(ADA, "bot", **{"turn-time": "9d"})
    quick = site.start(ADA, "bot", **{"turn-time": "5h"})
    middling = site.start(ADA, "bot")
    bens = site.start(BEN, ADA)

    page = signed_in(ADA).get("/").text
    assert re.findall(r"Bazaar #(\d+)", page) == [str(g.pk) for g in (quick, middling, slow, bens)]
    assert "4 hours 59 minutes left" in page
    assert "waiting for Ben" in page


def test_the_lobby_offers_open_seats_to_all_but_those_in_the_game(site, client):
    site.start(ADA, BEN)
    ada, ben = signed_in(ADA), signed_in(BEN)
    ada.post("/new/bazaar/", {"open_seats": 1})
    game = Game.objects.last()

    assert "to take a seat" in client.get("/lobby/").text
    assert "No seat is free" in ada.get("/lobby/").text
    assert f"/games/{game.pk}/seats/" in ben.get("/lobby/").text
    assert "Standings" in ben.post(f"/games/{game.pk}/seats/", follow=True).text


def test_the_new_game_page_explains_options_and_takes_lists_as_checkboxes(site, monkeypatch):
    extras = ListOption(
        "extras", "Extras", {"camels": "They spit.", "tents": "They flap.", "wells": "Deep."}
    )
    monkeypatch.setitem(installed_games(), "bazaar", replace(bazaar.GAME, options=(extras,)))
    site.start(ADA, "bot")
    ada = signed_in(ADA)

    assert re.search(
        r'type="checkbox" name="extras" value="tents".*?They flap',
        ada.get("/new/bazaar/").text,
        re.S,
    )
    assert "not in the rulebook" in ada.get("/new/alien-frontiers/").text
    page = ada.post("/new/bazaar/", {"bots": 1, "extras": ["wells", "camels"]}, follow=True).text
    assert Game.objects.last().options["extras"] == "camels,wells"
    assert "Extras: camels and wells." in page


def test_signing_in_leads_back_to_the_page_that_asked_for_it(site, client):
    path = f"/games/{site.start(ADA, 'bot').pk}/"
    assert f'watching. <a href="/sign-in/?next={path}"' in client.get(path).text

    client.post(f"/sign-in/?next={path}", {"email": ADA})
    site.work()
    (link,) = site.last(ADA).links

    assert client.post(link).url == path
    assert Client().post(link).url == f"/sign-in/?next={path}"


@pytest.mark.parametrize("elsewhere", ["//other.example/", "/games/1/orders/", "/invitations/x/"])
def test_signing_in_leads_only_to_a_plain_page_of_this_site(site, client, elsewhere):
    client.post(f"/sign-in/?next={elsewhere}", {"email": ADA})
    site.work()
    (link,) = site.last(ADA).links

    assert "next" not in link
    assert client.post(f"{link}?next={elsewhere}").url == "/"


def test_a_new_game_takes_names_with_addresses_and_a_turn_shorter_than_a_day(site):
    site.start(ADA, "bot")
    friends = f'"Smith, Ben" <{BEN}>; Cleo <cleo@example.org>\ndev@example.org'
    times = {"turn-time": "12 hours", "bid-time": "1 day"}
    signed_in(ADA).post("/new/alien-frontiers/", {"friends": friends} | times)

    game = Game.objects.last()
    assert {seat.name for seat in game.current_seats()} == {"Ada", "Ben", "Cleo", "Dev"}
    assert game.quick_time == game.turn_time


def test_every_choice_of_every_game_is_on_its_page_with_its_line(site):
    site.start(ADA, "bot")
    for kind, game_type in installed_games().items():
        page = html.unescape(signed_in(ADA).get(f"/new/{kind}/").text)
        for option in game_type.options:
            for value, line in option.choices.items():
                assert f'name="{option.name}" value="{value}"' in page
                assert f"<strong>{value}</strong> {line}" in page


def test_the_terms_name_the_variant_and_only_list_what_it_brings(site):
    terms = describe_terms(planned("high-frontier", 1, {"variant": "hermes-fall"}))

    assert terms[0].startswith("Variant: hermes-fall. Solitaire")
    assert terms[1] == "Game: colonization."


def test_the_mailbox_waits_for_a_slow_mail_and_then_opens_it(site, client):
    site.start(ADA, "bot")
    waiting = f"/mailbox/?after={len(open_maildir())}"
    assert "on its way" in client.get(waiting).text

    key = open_maildir().add(site.last(ADA).raw)
    assert client.get(waiting).url == f"/mailbox/{key}/"


def test_only_a_local_site_tells_how_to_become_its_host(site, client, settings):
    assert f"PBEM_DATA={settings.DATA} pbem makehost" in client.get("/leagues/").text
    assert "PBEM_DATA" not in client.get("/leagues/", REMOTE_ADDR="192.0.2.1").text

"""Mail preferences, tokens, and a person's data."""

import re

import pytest

from pbem.accounts.models import Account, Address
from pbem.api.tokens import use_token
from pbem.games.models import Game, Talk
from tests.support.pages import Tab, signed_in
from tests.support.site import ADA, BEN

pytestmark = pytest.mark.usefixtures("quick_pages")
PREFERENCES = ("wants_mail", "wants_receipts", "wants_reminders")


def prefer(client, *, without):
    client.post(
        "/settings/", {"mail": ""} | {name: "on" for name in PREFERENCES if name != without}
    )


@pytest.mark.parametrize(
    ("without", "receipts", "moves", "reminders"),
    [
        ("", 1, 1, 1),
        ("wants_receipts", 0, 1, 1),
        ("wants_reminders", 1, 1, 0),
        ("wants_mail", 0, 0, 0),
    ],
)
def test_each_mail_preference_stops_its_own_mail(site, days, without, receipts, moves, reminders):
    game = site.start(ADA, BEN, **{"time-bank": "0"})
    ada = signed_in(ADA)
    prefer(ada, without=without)
    Tab(ada, game).send("end")
    site.reply(BEN, "end")
    days.pass_(2.75)

    subjects = [mail.subject.partition(": ")[2] for mail in site.mails_to(ADA)[1:]]
    assert subjects == (
        ["waiting for Ben"] * receipts + ["your move"] * moves + ["reminder, your move"] * reminders
    )


def test_the_last_report_is_mailed_even_without_receipts(site):
    game = site.start(ADA, "bot")
    tab = Tab(signed_in(ADA), game)
    prefer(tab.client, without="wants_receipts")
    while "The game is over" not in tab.text:
        tab.send("end")

    assert site.last(ADA).status == "finished"


def test_a_token_is_shown_once_and_only_its_owner_revokes_it(site):
    site.start(ADA, BEN)
    ada = signed_in(ADA)
    (secret,) = re.findall(r"pbem_[\w-]+", ada.post("/settings/", {"token": "my bot"}).text)
    token = use_token(secret)

    assert secret not in ada.get("/settings/").text
    signed_in(BEN).post("/settings/", {"revoke": token.pk})
    assert use_token(secret)
    ada.post("/settings/", {"revoke": token.pk})
    assert use_token(secret) is None


def test_the_export_holds_ones_own_data_and_no_secret(site):
    game = site.start(ADA, BEN, seed="sesame")
    site.reply(ADA, 'note "my scheme"\nwhen storm: halt')
    site.reply(BEN, 'note "his scheme"\ntell ada "a pact"')
    response = signed_in(ADA).get("/settings/export/")
    data, seat = response.json(), game.current_seats()[0]

    assert data["addresses"][0]["email"] == ADA
    assert [talk["text"] for talk in data["talk"]] == ["my scheme", "a pact"]
    assert data["games"][0]["standing_orders_and_plan"]["standing"][0]["answer"] == "halt"
    for secret in ("his scheme", "sesame", BEN, seat.secret, seat.account.secret):
        assert secret not in response.text


def test_deletion_keeps_games_without_the_name(site, client):
    finished = site.start(ADA, BEN)
    while site.last(ADA).status != "finished":
        site.reply(ADA, 'say "hello"\nwork\nend')
        site.reply(BEN, "end")
    running = site.start(ADA, BEN)
    ada, other_device = signed_in(ADA), signed_in(ADA)
    ada.post("/new/bazaar/", {"open_seats": 1})
    assert "Nothing was deleted" in ada.post("/settings/delete/", {"confirm": "no"}).text

    ada.post("/settings/delete/", {"confirm": "delete"})
    before = len(site.mails_to(ADA))
    site.work()

    assert other_device.get("/settings/").status_code == 302
    assert not Address.objects.filter(email=ADA).exists()
    assert not Account.objects.filter(name="Ada").exists()
    assert not Talk.objects.exists()
    assert len(site.mails_to(ADA)) == before
    assert Game.objects.last().status == "cancelled"
    assert [seat.is_bot for seat in running.current_seats()] == [True, False]
    assert site.last(BEN).status == "your-move"
    for reader in (client, signed_in(BEN)):
        for path in ("games/{}/", "games/{}/log/"):
            page = reader.get("/" + path.format(finished.pk)).text
            assert "Former player" in page
            assert "Ada" not in page

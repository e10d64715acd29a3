"""Everything can be done by mail."""

import pytest

from pbem.accounts.models import Account
from pbem.games.models import Game
from tests.support.site import ADA, BEN, CLEO


@pytest.fixture
def ada(site):
    """Ada is known, and her latest mail belongs to no game."""
    site.write(ADA, "hello")
    site.reply(ADA, "confirm")
    return site.last(ADA)


def test_from_invitation_to_first_report(site, ada):
    site.deliver(
        ada.reply(f"New game Bazaar with {BEN} <mailto:{BEN}>, 2 bots, private, turn-time=2d")
    )
    (invitation,) = site.mails_to(BEN)
    assert "Ada invites you to play Bazaar" in invitation.text
    assert "2 days a turn" in invitation.text

    assert "Reply `accept` or `decline`" in site.reply(BEN, "Sounds fun!").text
    site.reply(BEN, "Accept")

    game = Game.objects.get()
    assert (game.status, game.is_private, len(game.current_seats())) == ("running", True, 4)
    assert {mail.to for mail in site.mails if mail.status} == {ADA, BEN}


def test_a_declined_seat_can_be_filled(site, ada):
    site.deliver(ada.reply(f"new game bazaar with {BEN}"))
    site.reply(BEN, "no thanks")
    game = Game.objects.get()
    assert "Ben has declined" in site.last(ADA).text

    site.reply(ADA, f"invite bot to {game.pk}")
    assert any(mail.status for mail in site.mails_to(ADA))
    assert "no free seat" in site.deliver(site.mails_to(BEN)[0].reply("accept"))[0].text


def test_an_open_seat_is_listed_and_joined(site, ada):
    site.start(BEN, "bot")
    site.deliver(ada.reply("new game bazaar with open"))
    game = Game.objects.last()

    assert f"`join {game.pk}`" in site.reply(BEN, "games").text
    site.reply(BEN, f"join {game.pk}")
    game.refresh_from_db()
    assert game.status == "running"


def test_a_private_game_cannot_be_joined_or_found(site, ada):
    site.start(CLEO, "bot")
    site.deliver(ada.reply(f"new game bazaar with {BEN}, private"))
    game = Game.objects.last()

    assert site.reply(CLEO, f"join {game.pk}").text == site.reply(CLEO, "join 999").text.replace(
        "999", str(game.pk)
    )
    assert f"#{game.pk}" not in site.reply(CLEO, "games").text


def test_calling_a_game_off(site, ada):
    site.deliver(ada.reply(f"new game bazaar with {BEN}"))
    site.reply(ADA, f"cancel game {Game.objects.get().pk}")

    assert "no free seat" in site.reply(BEN, "accept").text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("new game", "Say which game"),
        ("new game chess with bot", "I cannot read 'chess'"),
        ("new game bazaar", "is for 2 to 4 players, not 1"),
        ("new game bazaar with ben@", "not an email address"),
        (f"new game bazaar with {ADA}", "would have two seats"),
        ("new game bazaar with play+x@pbem.localhost", "this site's own address"),
        ("new game bazaar with bot colour=red", "There is no option 'colour'"),
        ("new game bazaar with bot turn-time=soon", "as a length of time"),
        ("set time zone Berlni", "Europe/Berlin"),
        ("vacation 99 days", "30 days of vacation left"),
        ("vacation", "stops too soon"),
        (f"remove address {ADA}", "Your reports go to that address"),
        ("work\nend", "reply to that game's latest report"),
    ],
)
def test_bad_requests_name_the_cause(site, ada, line, told):
    assert told in site.reply(ADA, line).text
    assert not Game.objects.exists()


def test_settings_by_mail(site, ada):
    site.reply(ADA, "set name Ada Lovelace\nset time zone new york")
    account = Account.objects.get()

    assert (account.name, account.time_zone) == ("Ada Lovelace", "America/New_York")


def test_stop_withholds_all_but_answers_until_resumed(site):
    site.start(BEN, ADA)
    assert "All your mail is stopped" in site.reply(ADA, "stop").text

    assert [mail.to for mail in site.deliver(site.last(BEN).reply("end"))] == [BEN]
    site.reply(ADA, "resume mail")
    assert site.deliver(site.mails_to(ADA)[0].reply("status"))[0].status == "your-move"


def test_invitations_have_a_daily_limit(site, ada, settings):
    settings.INVITATIONS_PER_DAY = 2
    site.deliver(ada.reply(f"new game bazaar with {BEN}, {CLEO}"))

    assert "2 invitations a day" in site.reply(ADA, "new game bazaar with dev@example.org").text
    assert "2 invitations a day" in site.reply(ADA, "add address ada@work.example").text
    assert Game.objects.count() == 1

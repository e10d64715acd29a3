"""Talk, notes and resigning; and players' words stay text."""

from pbem.accounts.models import Account
from tests.support.site import ADA, BEN, CLEO


def test_say_waits_for_the_next_report_and_comes_once(site):
    site.start(ADA, BEN, CLEO)

    assert [mail.to for mail in site.deliver(site.last(CLEO).reply('say "good luck"'))] == [CLEO]
    assert "**Cleo:** good luck" in site.reply(ADA, "work").text
    assert "good luck" not in site.reply(ADA, "work").text


def test_tell_goes_out_at_once_to_one_player(site):
    site.start(ADA, BEN, CLEO)
    site.reply(ADA, 'tell cleo "a secret pact"')

    assert "a message from Ada" in site.last(CLEO).subject
    assert "**Ada, to you alone:** a secret pact" in site.last(CLEO).text
    assert "pact" not in site.reply(BEN, "status").text


def test_notes_are_private_and_repeated_until_cleared(site):
    site.start(ADA, BEN)
    site.reply(ADA, 'note "save ore"')

    assert "- save ore" in site.reply(ADA, "end").text
    assert "save ore" not in site.last(BEN).text
    assert "save ore" not in site.reply(ADA, "note clear").text


def test_resign_asks_once_and_a_bot_plays_on(site):
    game = site.start(ADA, BEN)
    first = site.last(ADA)
    site.deliver(first.reply("resign"))
    site.deliver(first.reply("resign"))
    assert "Do you really resign?" in site.last(ADA).text
    assert not game.current_seats()[0].is_bot

    assert "you have resigned" in site.reply(ADA, "confirm").subject
    assert "Ada (bot) has resigned" in site.last(BEN).text
    assert site.last(BEN).status == "your-move"
    assert "no longer have a seat" in site.deliver(first.reply("work"))[0].text


def test_confirm_alone_resigns_nobody(site):
    game = site.start(ADA, BEN)
    site.reply(ADA, "resign")
    site.reply(ADA, "work")

    assert "asked for no confirmation" in site.reply(ADA, "confirm").text
    assert not game.current_seats()[0].is_bot


def test_names_and_words_stay_text(site, client):
    game = site.start(ADA, BEN)
    Account.objects.filter(name="Ada").update(name="<img src=x>*[a](b)*`@2")
    site.reply(ADA, 'say "<script>x</script> [win](javascript:x) ![i](board.png) # `h` \x01"\nend')
    report = site.last(BEN)
    page = client.get(f"/games/{game.pk}/").content.decode()

    for html in (report.html, page):
        assert "&lt;img src=x&gt;*[a](b)*`@2" in html
        assert "<img src=x" not in html
    assert "&lt;script&gt;x&lt;/script&gt; [win](javascript:x) ![i](board.png) # `h`" in report.html
    assert report.html.count("<img") == 1
    assert report.text.count("Answer by") == 1


def test_a_name_cannot_add_a_mail_header(site):
    site.start(ADA, BEN)
    Account.objects.filter(name="Ben").update(name="B\r\nBcc: x@example.org")
    report = site.reply(ADA, "end")

    assert report.message["Bcc"] is None
    assert report.subject.endswith("waiting for B Bcc: x@example.org")


def test_players_with_one_name_can_be_told_apart(site):
    site.start(ADA, "ada@example.net")
    site.reply(ADA, 'tell adab "which of us?"')

    assert "`ada` and `adab`" in site.mails[0].text
    assert "which of us?" in site.last("ada@example.net").text

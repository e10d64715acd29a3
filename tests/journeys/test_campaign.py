"""From the last year of a Colonization game to another star, by mail."""

import re
import zlib

import pytest

from gameengine.core.verify import verify
from pbem.games.history import export_record
from tests.support.archive import TO_THE_END
from tests.support.pages import Tab, signed_in
from tests.support.site import ADA, BEN
from tests.support.starship import nearly_finished_colonization
from tests.support.starshots import Shot

MODULES = "support,gw-thruster,colonist,freighter,endgame"


def play_out(site, players, orders):
    for _ in range(300):
        asked = [address for address in players if site.last(address).status == "your-move"]
        if not asked:
            return
        site.reply(asked[0], orders)


@pytest.mark.parametrize(
    ("part", "kind"), [("starship-1", "high-frontier"), ("interstellar", "interstellar")]
)
def test_a_starship_is_handed_on(site, client, no_pictures, part, kind):
    first = site.start(ADA, BEN, kind="high-frontier", game="colonization", modules=MODULES)
    staged = nearly_finished_colonization().match.store()
    first.steps.filter(number=first.step).update(snapshot=zlib.compress(staged))
    site.reply(ADA, "status")
    site.reply(ADA, "end")
    play_out(site, (BEN, ADA), "auto")

    (line,) = re.findall(rf"`(new game after \d+ {part})`", site.last(ADA).text)
    site.reply(ADA, line)
    second = first.sequels.get()
    if second.status == "gathering":
        site.reply(BEN, "accept")
    play_out(site, (ADA, BEN), f"auto\n{TO_THE_END}")

    second.refresh_from_db()
    assert (second.kind, second.status) == (kind, "finished")
    assert verify(export_record(second), second.type).differences == []
    assert "Its campaign began in" in client.get(f"/archive/games/{second.pk}/").text


def test_a_starshot_is_flown_by_mail_and_form_while_colonization_goes_on(
    site, quick_pages, no_pictures
):
    game = site.start(ADA, BEN, kind="high-frontier", starshots="on", modules="all,-bernal")
    game.steps.filter(number=game.step).update(snapshot=zlib.compress(Shot().match.store()))
    assert "starshot" in site.reply(ADA, "status").offered
    assert "board everything" in site.reply(ADA, "starshot").offered

    tab = Tab(signed_in(ADA), game).press(add="board everything").press(add="ship launch")
    assert "Waiting for Ben" in tab.send().text
    assert "Ada leaves Colonization for the stars" in site.last(BEN).text

    play_out(site, (BEN,), "auto")
    assert "The starships begin turn 1" in site.last(ADA).text
    site.reply(ADA, "ship abandon mission")
    assert (site.last(ADA).status, site.last(BEN).status) == ("waiting", "your-move")

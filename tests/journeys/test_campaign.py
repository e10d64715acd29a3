"""From the last year of a Colonization game to another star, by mail."""

import re
import zlib

import pytest

from gameengine.core.verify import verify
from pbem.games.history import export_record
from tests.support.site import ADA, BEN
from tests.support.starship import nearly_finished_colonization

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
    play_out(site, (ADA, BEN), "auto")

    second.refresh_from_db()
    assert (second.kind, second.status) == (kind, "finished")
    assert verify(export_record(second), second.type).differences == []
    assert "Its campaign began in" in client.get(f"/archive/games/{second.pk}/").text

import dataclasses

import msgspec
import pytest

from gameengine.core.game import installed_games
from gameengine.core.handover import HANDOVER, Handover
from gameengine.core.packs import Pack, Sheet
from gameengine.core.verify import verify
from pbem.archive.importing import import_record
from pbem.games.history import export_record
from pbem.games.models import Game
from tests.support import bazaar
from tests.support.archive import browser_of, finished_game, play_out
from tests.support.site import ADA, BEN, CLEO


class Caravan(bazaar.Bazaar):
    """Everybody starts with the coins that they had at the end of the bazaar."""

    def __init__(self, packs):
        super().__init__([bazaar.BASIC])
        self.coins = [int(row[0]) for row in packs[HANDOVER].tables["coins"].rows]

    def set_up(self, players, dice):
        state = super().set_up(players, dice)
        state.public.coins = list(self.coins)
        return state


def build(options, packs, players):
    return Caravan(packs) if HANDOVER in packs else bazaar.Bazaar([bazaar.BASIC])


@pytest.fixture(autouse=True)
def campaign(site, monkeypatch):
    def handovers(rules, view):
        coins = Pack(1, {"coins": Sheet(["coins"], [[str(n)] for n in view.public.coins])})
        offer = Handover("east", "Follow @1 east", "caravan", {}, [0, 1], coins)
        return [] if isinstance(rules, Caravan) else [offer]

    monkeypatch.setattr(bazaar.Bazaar, "handovers", handovers)
    caravan = dataclasses.replace(bazaar.GAME, id="caravan", title="Caravan", build=build)
    monkeypatch.setitem(installed_games(), "caravan", caravan)


def test_the_last_report_offers_the_next_part_and_a_reply_starts_it(site, client):
    first = finished_game(site, **{"turn-time": "5 days"})
    line = f"new game after {first.pk} east"
    assert f"`{line}`: Follow Ada east" in site.last(BEN).text

    site.reply(BEN, line)
    site.reply(ADA, "yes")

    second = Game.objects.get(prequel=first)
    assert second.turn_time.days == 5
    assert f"You have {3 + 2 * bazaar.LAST_ROUND - 1} coins" in site.last(ADA).text
    assert f'/archive/games/{second.pk}/">Caravan' in client.get(f"/archive/games/{first.pk}/").text
    assert f'/archive/games/{first.pk}/">game' in client.get(f"/archive/games/{second.pk}/").text
    assert client.get(f"/reference/caravan/?game={second.pk}").status_code == 200
    record = export_record(play_out(site, second))
    assert verify(record, second.type).differences == []
    assert import_record(msgspec.json.encode(record), by_host=False) == second


def test_the_archive_offers_it_to_its_players_once(site):
    first = finished_game(site)
    page, ada, cleo = f"/archive/games/{first.pk}/", browser_of(ADA), browser_of(CLEO)
    assert "Follow Ada east" in ada.get(page).text
    assert "Follow Ada east" not in cleo.get(page).text

    def go_on(browser):
        return browser.post(f"{page}go-on/", {"handover": "east"}, follow=True).text

    assert "You did not play" in go_on(cleo)
    go_on(ada)
    assert "already goes on in Caravan" in go_on(ada)
    assert first.sequels.count() == 1


def test_a_private_game_has_a_private_sequel(site):
    first = finished_game(site, private="on")
    site.reply(ADA, f"new game after {first.pk} east private=off turn-time=2d")
    second = first.sequels.get()
    assert (second.is_private, second.turn_time.days) == (True, 2)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("new game after {}", "Say how the campaign goes on: new game after"),
        ("new game after {} west", "Say how the campaign goes on"),
        ("new game after {} east with cleo@example.org", "A campaign keeps its players"),
        ("new game after 999 east", "You did not play game 999"),
    ],
)
def test_a_wrong_line_starts_nothing(site, typed, answer):
    first = finished_game(site)
    assert answer in site.reply(ADA, typed.format(first.pk)).text
    assert Game.objects.count() == 1


def test_a_running_game_hands_nothing_over(site):
    game = site.start(ADA, BEN)
    assert "hands nothing over" in site.reply(ADA, f"new game after {game.pk} east").text

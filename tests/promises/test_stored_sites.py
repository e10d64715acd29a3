"""What a release stored opens, whole, and plays on. `tools.store_site` makes the fixtures."""

import gzip
from itertools import groupby

import pytest
from django.core.management import call_command

from gameengine.core.verify import verify
from pbem.archive.importing import import_record
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.leagues.models import League
from pbem.mail.addresses import Purpose
from tests.support.mail import compose
from tests.support.site import ADA
from tools.store_site import RELEASES


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


def test_the_models_need_no_new_migration(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_running_games_play_on_and_finished_ones_can_be_read(site, client, release, no_pictures):
    call_command("restore", release / "site.backup", "--moved")
    site.sweep()

    games = Game.objects.order_by("status", "pk")
    found = {status: list(some) for status, some in groupby(games, lambda game: game.status)}
    assert {game.kind for game in found["running"]} == {game.kind for game in found["finished"]}
    for game in found["running"]:
        site.deliver(reply_to_last_report(game, "auto"))
        assert game.submissions.get().outcome == "applied"
        assert Game.objects.get(pk=game.pk).step > game.step
    for game in found["finished"]:
        assert verify(export_record(game), game.type).differences == []
        assert client.get(f"/archive/games/{game.pk}/steps/1/?seat=1").status_code == 200
    league = League.objects.get()
    assert sum(entrant.games for entrant in league.seasons.get(number=1).standings()) == 6
    assert "Season 2 is open" in client.get(league.get_absolute_url()).text
    assert site.start(ADA, "bot", kind="alien-frontiers", components="club").step >= 0


def reply_to_last_report(game, text):
    letter = game.seats.get(number=0).letters.latest("pk")
    return compose(ADA, letter.tag(Purpose.REPLY).address, text)


def test_exported_records_verify_and_import(site, release):
    records = sorted(release.glob("*.json.gz"))
    games = [import_record(gzip.decompress(file.read_bytes()), by_host=True) for file in records]
    assert {game.kind for game in games} >= {"alien-frontiers", "high-frontier", "interstellar"}


def test_an_exported_pack_loads_and_is_played_with(site, release):
    call_command("loadpack", "alien-frontiers", "components", release / "pack", "--name", "old")
    assert site.start(ADA, "bot", kind="alien-frontiers", components="old").step >= 0

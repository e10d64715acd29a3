import gzip
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from gameengine.core.verify import verify
from pbem.accounts.models import Account
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.host.backups import _models
from pbem.turns.committing import commit, prepare
from pbem.turns.sitting import Conflict, Sitting
from tests.support.archive import finished_game, play_out
from tests.support.leagues import Club
from tests.support.site import ADA, BEN, CLEO


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def every_row():
    return {
        model: [
            {name: value for name, value in row.items() if name != "version"}
            for row in model._base_manager.order_by("pk").values()
        ]
        for model in _models()
    }


def test_a_moved_site_has_every_row_and_its_open_reports_still_count(site, file):
    finished_game(site)
    Club(site, players=3).start()
    site.start(ADA, CLEO)
    before = every_row()
    call_command("backup", file)
    call_command("flush", interactive=False)

    call_command("restore", file, "--moved")

    assert every_row() == before
    assert file.stat().st_mode & 0o077 == 0
    assert "You have 4 coins" in site.reply(ADA, "work").text
    assert site.start(BEN, CLEO).pk > max(row["id"] for row in before[Game])


def test_a_restored_game_gets_new_dice_and_nothing_from_the_lost_time_counts(site, file):
    game = site.start(ADA, BEN)
    older = site.reply(ADA, "work")
    call_command("backup", file)
    lost = site.reply(ADA, "cross desert\nroll")
    under_way = Sitting(Game.objects.get())

    call_command("restore", file, "--replace")
    with pytest.raises(Conflict):
        commit(under_way, prepare(under_way))
    site.sweep()

    for player in (ADA, BEN):
        assert "restored this game from a backup" in site.last(player).text
    assert "You have 4 coins" in site.last(ADA).text
    assert "Answer by" in site.last(ADA).text
    game.refresh_from_db()
    assert game.earlier_seeds == ["test"]
    for stale in (lost, older):
        site.deliver(stale.reply("work"))
    assert Game.objects.get().step == game.step
    assert verify(export_record(play_out(site, game)), game.type).differences == []


def test_a_site_with_data_is_not_replaced_unasked(site, file):
    call_command("backup", file)
    site.start(ADA, BEN)
    with pytest.raises(CommandError, match="add --replace"):
        call_command("restore", file)
    assert Game.objects.exists()


def from_a_newer_version(data, folder):
    (folder / "plain").write_bytes(gzip.decompress(data))
    with closing(sqlite3.connect(folder / "plain")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'games', '0999_new', '2099-01-01')"
        )
    return gzip.compress((folder / "plain").read_bytes())


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data, _: data[: len(data) // 2], "not a whole backup"),
        (lambda data, _: b"name,email", "not a whole backup"),
        (lambda data, _: gzip.compress(b"no database" * 100), "not a whole backup"),
        (lambda data, _: gzip.compress(b""), "not a backup of pbem"),
        (from_a_newer_version, "A newer pbem"),
    ],
)
def test_a_bad_file_changes_nothing(site, file, spoil, told):
    call_command("backup", file)
    file.write_bytes(spoil(file.read_bytes(), file.parent))
    site.start(ADA, BEN)

    with pytest.raises(CommandError, match=told):
        call_command("restore", file, "--replace")
    assert (Game.objects.count(), Account.objects.count()) == (1, 2)

import json

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from gameengine.core.game import installed_games
from gameengine.core.verify import verify
from pbem.archive.importing import import_record
from pbem.archive.models import Upload
from pbem.archive.statistics import statistics_of
from pbem.games.history import export_record, match_at
from pbem.games.models import Game
from pbem.problems import Problem
from tests.support import bazaar
from tests.support.archive import account_of, bot_game, browser_of, finished_game, play_out
from tests.support.site import ADA, BEN, CLEO


def record_of(game):
    return browser_of(ADA).get(f"/archive/games/{game.pk}/record.json").content


def from_elsewhere(game):
    """The record of a game that this site then no longer has."""
    data = record_of(game)
    Game.objects.filter(pk=game.pk).delete()
    return data


def upload(site, data):
    cleo = browser_of(CLEO)
    cleo.post("/archive/import/", {"record": SimpleUploadedFile("game.json", data)})
    site.work()
    return cleo.get("/archive/import/").text


def play_on(site, email, game, step, *players, **terms):
    seats = {f"seat-{number}": player for number, player in enumerate(players, 1)}
    path = f"/archive/games/{game.pk}/steps/{step}/play-on/"
    response = browser_of(email).post(path, seats | terms)
    site.work()
    return Game.objects.latest("pk") if response.status_code == 302 else response.text


def test_a_record_moves_to_another_site_unchanged_and_once(site, client):
    data = from_elsewhere(finished_game(site, private="on"))
    pretty = json.dumps(json.loads(data), indent=2).encode("utf-16")
    for _ in range(2):
        assert "It verifies" in upload(site, pretty)

    game = Game.objects.get()
    assert json.loads(record_of(game)) == json.loads(data)
    assert "imported" in client.get("/archive/?player=ben&result=won").text
    assert not account_of(BEN).seats.exists()
    assert statistics_of("bazaar", "people").games == 0
    assert set(map(bytes, Upload.objects.values_list("data", flat=True))) == {b""}


def test_a_bad_file_gets_its_reason_and_leaves_nothing(site):
    data = from_elsewhere(bot_game())

    def changed(**fields):
        return json.dumps(json.loads(data) | fields).encode()

    steps = json.loads(data)["steps"]
    for bad, why in [
        (b"", "not a whole game record"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "not a whole game record"),
        (b"[" * 100_000, "not a whole game record"),
        (data[:-50], "not a whole game record"),
        (b"{}", "missing required field"),
        (changed(format=99), "Upgrade pbem"),
        (changed(game="chess"), "There is no game 'chess'"),
        (changed(options={"fast": "on"}), "no option 'fast'"),
        (changed(players=["Ada", ""]), "name in a record"),
        (changed(ranks=[1]), "a rank and a score for each"),
        (changed(ranks=[2, 1]), "another result"),
        (changed(seeds=["guess"]), "no published seed"),
        (changed(packs={"board": {"version": 1, "tables": {}}}), "has no pack 'board'"),
        (changed(steps=[]), "has no steps"),
        (changed(steps=steps[:-1]), "the game is not over"),
        (changed(steps=steps[:3] + steps[4:]), "Step 3: its hash does not follow"),
        (data.replace(b'"coins":[5,3]', b'"coins":[9,3]'), "Step 1: its hash does not follow"),
        (data.replace(b'"coins":[5,3]', b'"coins":[]'), "cannot read"),
    ]:
        with pytest.raises(Problem, match=why):
            import_record(bad, by_host=True)
    assert "Not imported. This file is not a whole game record" in upload(site, b"hello")
    assert not Game.objects.exists()


def test_only_the_host_imports_what_cannot_be_replayed(site, monkeypatch, tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_bytes(from_elsewhere(bot_game()))
    newer = type(bazaar.GAME)(**vars(bazaar.GAME) | {"rules_version": 2})
    monkeypatch.setitem(installed_games(), "bazaar", newer)
    assert "another version of the rules" in upload(site, file.read_bytes())

    call_command("importgame", file)
    assert int(capsys.readouterr().out) == Game.objects.get().pk
    with pytest.raises(CommandError, match="No such file"):
        call_command("importgame", tmp_path / "missing.json")


def test_only_the_host_imports_components_that_are_new_here(site):
    kind = next(game for game in installed_games().values() if game.packs)
    slot = kind.packs[0]
    pack = msgspec.to_builtins(slot.standard()) | {"tables": {}}
    players = kind.players[-1]
    record = json.loads(from_elsewhere(bot_game())) | {"game": kind.id, "packs": {slot.name: pack}}
    record |= {"players": ["Ada"] * players, "ranks": [1] * players, "scores": [0] * players}
    with pytest.raises(Problem, match="pack is not known here"):
        import_record(json.dumps(record).encode(), by_host=False)
    with pytest.raises(Problem, match="this file is missing"):
        import_record(json.dumps(record).encode(), by_host=True)


def test_one_upload_at_a_time(site):
    cleo = browser_of(CLEO)
    for _ in range(2):
        page = cleo.post("/archive/import/", {"record": SimpleUploadedFile("a", b"1")}, follow=True)
    assert "still being checked" in page.text
    assert Upload.objects.count() == 1


def test_playing_on_keeps_the_position_draws_afresh_and_verifies(site):
    source = finished_game(site)
    before = record_of(source)
    game = play_on(site, CLEO, source, 2, "me", "bot")

    there, here = (match_at(g, g.steps.get(number=n), 2) for g, n in [(source, 2), (game, 3)])
    assert here.state.public == there.state.public
    assert game.seeds[0] == source.seed != game.seed
    report = site.last(CLEO)
    assert report.status == "your-move"
    assert "Play goes on from step 2" in report.text
    assert "ADAS-" not in report.text
    assert game.seed not in report.text

    site.reply(CLEO, "cross desert\nroll")
    play_out(site, game)
    assert verify(export_record(game), game.type).differences == []
    assert record_of(source) == before
    assert statistics_of("bazaar", "mixed").games == 0

    early, late = (play_out(site, play_on(site, CLEO, game, n, "bot", "me")) for n in (1, 4))
    assert (len(early.seeds), len(late.seeds)) == (2, 3)
    assert import_record(from_elsewhere(late), by_host=False).seeds == late.seeds
    assert verify(export_record(early), game.type).differences == []


def test_playing_on_with_a_friend_waits_for_them(site):
    game = play_on(site, CLEO, bot_game(), 1, "me", ADA)
    assert (game.status, game.step) == ("gathering", -1)
    site.reply(ADA, f"join {game.pk}")
    assert site.last(ADA).status == "your-move"
    assert verify(export_record(play_out(site, game)), game.type).differences == []


def test_a_private_game_stays_private_when_it_is_played_on(site):
    source = finished_game(site, private="on")
    assert "cannot have open seats" in play_on(site, ADA, source, 1, "me", "open")
    assert play_on(site, ADA, source, 1, "me", "bot", private="off").is_private


def test_playing_on_refuses_what_cannot_be_played(site):
    source = bot_game()
    for step, players, why in [
        (source.step, ("me", "bot"), "The game is over at this step"),
        (1, ("bot", "bot"), "exactly one seat"),
        (1, ("me", CLEO), "would have two seats"),
        (1, ("me", "nobody"), "not an email address"),
    ]:
        assert why in play_on(site, CLEO, source, step, *players)
    assert Game.objects.count() == 1

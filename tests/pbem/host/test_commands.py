"""The commands, as a host types them."""

import dataclasses
import io
import json

import msgspec
import pytest
from django.core.management import CommandError, call_command

from gameengine.core.game import installed_games
from gameengine.core.records import chain_hash, chain_root
from pbem.accounts.models import Account
from pbem.cli import Utility
from tests.support import bazaar
from tests.support.site import ADA


def pbem(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.fixture
def record(site, short_bazaar):
    game = int(pbem("newgame", "bazaar", "--player", ADA, "--player", "bot", "--seed", "7"))
    site.work()
    with pytest.raises(CommandError, match="is running"):
        pbem("exportgame", game)
    site.reply(ADA, 'note "private"\nwhen auction: bid 3\nwork\ngive vega')
    site.reply(ADA, "cross desert\nundo\ncross desert\nroll")
    while site.last(ADA).status != "finished":
        site.reply(ADA, "auto")
    return json.loads(pbem("exportgame", game))


@pytest.fixture
def verify(tmp_path):
    def run(record):
        (tmp_path / "record.json").write_text(json.dumps(record, indent=1, sort_keys=True))
        return pbem("verify", tmp_path / "record.json")

    return run


def rechain(record):
    """What a careful forger would do."""
    previous = chain_root(record["game"], len(record["players"]), record["options"], {})
    for step in record["steps"]:
        parts = msgspec.json.encode(step["body"]), msgspec.json.encode(step["snapshot"])
        previous = step["hash"] = chain_hash(previous, *parts)


def test_a_record_verifies_however_it_is_laid_out_and_names_seats_only(record, verify):
    assert "The record verifies" in verify(record)
    assert "give @2" in json.dumps(record["steps"])
    for private in ("Ada", "vega", "example.org", '"private"}', "bid 3"):
        assert private not in json.dumps(record["steps"])


def change_an_order(record):
    record["steps"][1]["body"]["entries"][0]["order"] = "cross desert"


def change_a_roll(record):
    draw = record["steps"][2]["body"]["draws"][0]
    draw[3] = draw[3] % 6 + 1


def change_a_position(record):
    record["steps"][3]["snapshot"]["state"]["public"]["coins"][0] += 1


def drop_the_ending(record):
    record["steps"].pop()


@pytest.mark.parametrize(
    ("forge", "found"),
    [
        (change_an_order, "Step 1: the rules"),
        (change_a_roll, "not what the seed gives"),
        (change_a_position, "another position"),
        (drop_the_ending, "not over"),
        (lambda record: record.update(seeds=["8"]), "no published seed"),
        (lambda record: record.update(scores=[99, 0]), "another result"),
        (lambda record: record.update(steps=[]), "no steps"),
        (lambda record: record.update(format=2), "Upgrade pbem"),
        (lambda record: record.pop("seeds"), "not a whole game record"),
    ],
)
def test_a_forgery_is_found_even_with_its_chain_mended(record, verify, forge, found):
    forge(record)
    rechain(record)

    with pytest.raises(CommandError, match=found):
        verify(record)


def test_a_changed_word_breaks_the_chain(record, verify):
    record["steps"][1]["body"]["entries"][0]["events"][0]["text"] = "Nothing happens."

    with pytest.raises(CommandError, match="Step 1: its hash"):
        verify(record)


def test_steps_of_other_rules_are_listed_and_not_replayed(record, verify, monkeypatch):
    newer = dataclasses.replace(bazaar.GAME, rules_version=2)
    monkeypatch.setitem(installed_games(), "bazaar", newer)

    assert "another rules version: steps 0, 1, 2" in verify(record)


def test_simulate_is_repeatable_and_counts_waits(site):
    def lines(*more):
        output = pbem("simulate", "bazaar", "--players", 3, "--games", 2, "--seed", 5, *more)
        return [json.loads(line) | {"seconds": 0} for line in output.splitlines()]

    first = lines()[0]
    assert (first["rounds"], first["turns"], first["waits"], first["orders"]) == (12, 36, 36, 108)
    assert lines("--bot", "random") == lines("--bot", "random") != lines()
    assert [line["finished"] for line in lines("--max-rounds", 3)] == [False, False]
    assert lines("--max-rounds", 3)[0]["turns"] == 9


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("simulate chess", "There is no game 'chess'"),
        ("simulate alien-frontiers --players 9", "players, not 9"),
        ("simulate alien-frontiers --option long-game", "name=value"),
        ("simulate alien-frontiers --option long-game=maybe", "off or on"),
        ("simulate alien-frontiers --option components=mine", "is standard, not 'mine'"),
        ("newgame alien-frontiers --player ada --player bot", "not an email address"),
        (f"newgame alien-frontiers --player {ADA} --player {ADA}", "two seats"),
        ("exportgame 99", "There is no game 99"),
        ("verify no-such-file", "No such file"),
        ("readmail no-such-file", "No such file"),
    ],
)
def test_bad_input_names_its_cause(site, arguments, told):
    with pytest.raises(CommandError, match=told):
        pbem(*arguments.split())


def test_makehost_prints_a_link_that_signs_in(site, client):
    client.post(pbem("makehost", ADA, "--name", "The Host").strip())

    assert Account.objects.get(is_host=True).name in client.get("/settings/").text


def test_the_bare_command_lists_a_hosts_commands_and_not_djangos():
    text = Utility(["pbem"]).main_help_text()
    assert all(f"\n  {name} " in text for name in ("run", "backup", "route", "migrate"))
    assert "startproject" not in text

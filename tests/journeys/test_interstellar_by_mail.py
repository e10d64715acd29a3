from gameengine.core.verify import verify
from pbem.games.history import export_record
from tests.support.site import ADA, BEN

MOST_REPLIES = 30


def asked(site):
    return [address for address in (ADA, BEN) if site.last(address).status == "your-move"]


def test_a_whole_game(site, no_pictures):
    """The shortest voyage: at full speed and with no engine, past 61 Cygni and off the map."""
    game = site.start(ADA, BEN, kind="interstellar", **{"project-forward": "on"})
    for address in (ADA, BEN):
        site.reply(address, "when regulation: end\nwhen results: end\nwhen helm: end")
    site.reply(asked(site)[0], "choose course Exit to Altair\nend")

    for _ in range(MOST_REPLIES):
        if not asked(site):
            break
        assert "nothing applied" not in site.reply(asked(site)[0], "end").subject

    assert site.last(ADA).status == site.last(BEN).status == "finished"
    assert "left the neighbourhood" in site.last(ADA).text
    game.refresh_from_db()
    assert verify(export_record(game), game.type).differences == []


def test_assignments_stay_sealed_until_all_are_in(site):
    site.start(ADA, BEN, kind="interstellar")
    site.reply(asked(site)[0], "choose course Sirius\nend")
    assert asked(site) == [ADA, BEN]
    assert set(site.last(ADA).pictures) == {"voyage.png", "ship.png"}
    ideology = site.last(ADA).text.partition("\nassign ")[2].split()[0]

    receipt = site.reply(ADA, f"assign {ideology} to Wisp or Ignition\nend")
    assert receipt.status == "waiting"
    assert "will try Wisp" not in site.reply(BEN, "status").text
    assert f"At Wisp: {ideology}" in site.reply(BEN, "end").text

from gameengine.core.verify import verify
from pbem.games.history import entries_after, export_record
from tests.support.site import ADA, BEN

MOST_REPLIES = 400


def test_a_whole_game(site, no_pictures):
    game = site.start(ADA, BEN, kind="high-frontier", **{"quick-start": "on"})

    for _ in range(MOST_REPLIES):
        asked = [address for address in (ADA, BEN) if site.last(address).status == "your-move"]
        if not asked:
            break
        assert "nothing applied" not in site.reply(asked[0], "auto").subject

    assert site.last(ADA).status == site.last(BEN).status == "finished"
    game.refresh_from_db()
    assert "last year" in {event.kind for entry in entries_after(game, 0) for event in entry.events}
    assert verify(export_record(game), game.type).differences == []


def test_an_auction_takes_one_round_of_mail_and_shows_no_maximum(site):
    site.start(ADA, BEN, kind="high-frontier")
    assert set(site.last(ADA).pictures) == {"overview.png", "close-up.png"}

    site.reply(ADA, "research thruster up to 1\nif failed: end")
    question = site.last(BEN)
    assert question.status == "your-move"
    assert "up to 1" not in question.text.partition("## Orders you could send")[0]
    assert "Silence passes" in question.text

    after = site.reply(BEN, "bid up to 4")
    assert "for 2 WT" in after.text
    assert after.status == "your-move"
    assert "up to 4" not in site.last(ADA).text.partition("## Orders you could send")[0]


def test_a_map_is_mailed_on_request_out_of_turn(site):
    site.start(ADA, BEN, kind="high-frontier")

    answer = site.reply(BEN, "map Jupiter")

    assert any(name.startswith("map") for name in answer.pictures)
    assert all(f"cid:{name}" in answer.html for name in answer.pictures)

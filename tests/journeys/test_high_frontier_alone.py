"""High Frontier's solitaire games, by mail and on the site."""

from gameengine.core.verify import verify
from pbem.games.history import export_record
from tests.support.site import ADA


def test_a_variant_brings_its_game_and_modules(site, no_pictures):
    game = site.start(ADA, kind="high-frontier", variant="hermes-fall")
    assert (game.options["game"], game.options["modules"]) == ("colonization", "support")
    assert "24 turns left" in site.last(ADA).text
    assert "buys" in site.reply(ADA, "research thruster unseen").text


def test_a_flotilla_is_played_with_no_map(site, client):
    game = site.start(ADA, kind="high-frontier", variant="mars-flotilla")
    answer = site.reply(ADA, "place robonaut\nplace thruster on 1\nend")
    assert (answer.status, answer.pictures, "Rocket 1" in answer.text) == ("your-move", {}, True)

    client.force_login(game.seats.get().account)
    page = client.get(f"/games/{game.pk}/", follow=True)
    assert "Rocket 1" in page.text

    last = site.reply(ADA, "finish flotilla")
    assert (last.status, "game over, lost" in last.subject) == ("finished", True)
    game.refresh_from_db()
    assert verify(export_record(game), game.type).differences == []

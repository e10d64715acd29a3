import pytest

from gameengine.drawing.png import to_png
from gameengine.games.high_frontier.maps import framing, query
from tests.support.high_frontier import Frontier
from tests.support.maps import labels, put


@pytest.fixture(params=[False, True], ids=["standard", "printed"])
def game(request):
    return Frontier(printed=request.param)


def pictures_in(reply):
    return [picture for answer in reply.receipt.answers for picture in answer.pictures]


def words_in(reply):
    found = (label for p in pictures_in(reply) for label in labels(p.scene.shapes))
    return {word for label in found for word in label.text.split()}


def test_a_region_comes_whole_in_small_pictures_and_uses_no_turn(game):
    before = game.match.store()
    reply = game.ben.do("map Jupiter")
    assert game.match.store() == before
    assert {"Valhalla", "Loki", "Conamara", "Himalia", "Uruk"} <= words_in(reply)
    assert "![Map of Jupiter, part 1 of" in reply.text
    assert all(len(to_png(picture.scene)) < 150_000 for picture in pictures_in(reply))


@pytest.mark.parametrize(
    ("typed", "title", "word"),
    [
        ("map Ceres", "Ceres", "Ceres"),
        ("Map of leo.", "LEO", "HEO"),
        ("map luna", "Luna", "Shackleton"),
        ("map hellas", "Mars: Hellas Basin Buried Glaciers", "Glaciers"),
        ("map vesta family", "Vesta family", "Unitas"),
        ("map E12", "E12", "E12"),
    ],
)
def test_a_site_a_space_a_body_or_a_region_can_be_named(game, typed, title, word):
    reply = game.ada.do(typed)
    assert [picture.description for picture in pictures_in(reply)] == [f"Map of {title}"]
    assert word in words_in(reply)


def test_each_listed_region_is_covered_by_a_few_pictures(game):
    board, text = game.rules.board, game.ada.do("map").text
    for name in board.regions:
        assert f"`map {name}`" in text
        members = [space for space in board.spaces.values() if space.region == name]
        parts = framing.covering(board, tuple(space.id for space in members))
        assert len(parts) <= query.MOST_PICTURES, name
        assert all(any(part.shown.holds(space.point) for part in parts) for space in members)


def test_what_does_not_fit_in_a_mail_is_named(game, monkeypatch):
    monkeypatch.setattr(query, "MOST_PICTURES", 1)
    reply = game.ada.do("map main belt")
    assert len(pictures_in(reply)) == 1
    for site in game.rules.board.sites:
        if site.region == "Main belt":
            assert site.name in reply.text or set(site.name.split()) <= words_in(reply)


def test_the_pictures_of_one_mail_have_different_names(game):
    reply = game.ada.do("map Mars\nmap Saturn\nmap Ceres")
    in_report = game.rules.pictures(game.ada.view(), game.table.names)
    names = [picture.name for picture in (*pictures_in(reply), *in_report)]
    assert len(set(names)) == len(names) > 5


def test_the_text_tells_whose_pieces_are_shown(game):
    game.stage(game.ben, factories=["Ceres"])
    put(game, game.ada, "rocket", "Ceres")
    game.stage(game.ben, claims=["Sedna"])
    text = game.ada.do("map Ceres").text
    assert "Ceres: Ada's red rocket and Ben's orange factory" in text
    assert "Sedna" not in text


def test_a_misspelt_place_gets_a_suggestion(game):
    reply = game.ada.send("map Jupitre")
    assert not reply.accepted
    assert "Jupiter" in reply.text

import io
import zlib
from datetime import timedelta
from functools import partial

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from PIL import Image

from gameengine.core.game import installed_games
from gameengine.core.match import Match
from gameengine.core.verify import verify
from pbem.archive import animating
from pbem.archive.chart import score_chart
from pbem.archive.models import Animation
from pbem.archive.statistics import statistics_of
from pbem.games.history import export_record
from pbem.games.models import Game
from pbem.leagues.demo import demo_league
from tests.support.archive import account_of, bot_game, browser_of, finished_game
from tests.support.site import ADA, BEN


def test_any_step_is_read_from_any_seat_without_playing_an_order(site, client, monkeypatch):
    game = finished_game(site)
    monkeypatch.delattr(Match, "apply")
    path = f"/archive/games/{game.pk}/"

    assert "You bid 2" in client.get(path + "steps/2/?seat=2").text
    assert "You bid 2" in client.get(path + "?step=2&seat=2").text
    for query in ("", "?seat=1"):
        page = client.get(f"{path}steps/2/{query}").text
        assert "Ben wins" in page
        assert "bid 2" not in page
    for step in range(game.step + 1):
        for seat in (1, 2):
            assert "ADAS-" not in client.get(f"{path}steps/{step}/?seat={seat}").text
    assert "ADAS-" not in client.get(path + "record.json").text
    for missing in (f"steps/{game.step + 1}/", "?seat=3", "?seat=0", "?step=x", "steps/1/no.png"):
        assert client.get(path + missing).status_code == 404


@pytest.mark.parametrize("is_sealed", [False, True])
def test_a_running_or_sealed_game_shows_only_what_is_public(site, is_sealed):
    game = finished_game(site) if is_sealed else site.start(ADA, BEN)
    Game.objects.update(is_sealed=is_sealed)
    ada, path = browser_of(ADA), f"/archive/games/{game.pk}/"
    assert "only what is public" in ada.get(path).text
    closed = ["?seat=2", "steps/0/market.png?seat=2", "dice/", "record.json", "steps/0/play-on/"]
    assert [ada.get(path + page).status_code for page in closed] == [404] * len(closed)


def test_the_chart_steps_where_a_score_changes():
    chart = score_chart([[1, 0, 0], [1, 10, 0], [2, 10, 5]], ["Ada", "Ben"], step=1)
    assert [(line.path, line.score) for line in chart.lines] == [
        ("M30 150.0H190.0V10.0H350", 10),
        ("M30 150.0H350.0V80.0H350", 0),
    ]
    assert [tick.label for tick in chart.scores] == [0, 2, 4, 6, 8, 10]
    assert [(tick.label, tick.at) for tick in chart.rounds] == [(1, 30), (2, 350)]


def test_the_dice_page_finds_a_changed_draw(site, client):
    game = bot_game()
    path = f"/archive/games/{game.pk}/dice/"
    assert "All 4 draws follow from the seed" in client.get(path).text
    step = game.steps.get(number=0)
    step.body = zlib.compress(
        zlib.decompress(step.body).replace(b'["deck",3,1,1]', b'["deck",3,1,2]')
    )
    step.save()
    assert "Step 0: a draw for deck is not what the seed gives" in client.get(path).text


def test_an_animation_is_drawn_once_by_a_worker_and_follows_a_change_of_name(site, client):
    game = finished_game(site)
    path = f"/archive/games/{game.pk}/animation"
    client.post(path + "/")
    client.post(path + "/")
    assert len(site.tasks) == 1
    assert client.get(path + ".gif").status_code == 404
    site.work()
    assert Image.open(io.BytesIO(client.get(path + ".gif").content)).n_frames == game.step + 1
    client.post(path + "/")
    assert not site.tasks

    ada = account_of(ADA)
    ada.name = "Somebody"
    ada.save()
    assert client.get(path + ".gif").status_code == 404


def test_animations_are_rationed_and_a_lost_task_is_found(site, client, monkeypatch):
    monkeypatch.setattr(animating, "MOST_AN_HOUR", 3)
    paths = [f"/archive/games/{bot_game().pk}/animation/" for _ in range(4)]

    def is_accepted(path):
        return "try again later" not in client.post(path, follow=True).text

    assert list(map(is_accepted, paths[:3])) == [True, True, False]
    site.tasks[:] = [("pbem.sweep_archive", ())]
    site.work()
    assert list(map(is_accepted, paths[2:])) == [True, False]
    site.work()
    Animation.objects.update(asked_at=timezone.now() - timedelta(minutes=61))
    assert is_accepted(paths[3])


def test_a_failed_animation_says_so_and_is_not_tried_again_at_once(site, client, monkeypatch):
    monkeypatch.setattr(animating, "to_png", lambda scene: 1 / 0)
    path = f"/archive/games/{bot_game().pk}/animation/"
    client.post(path)
    site.work()
    assert "a fault of ours" in client.post(path, follow=True).text
    assert not site.tasks


def test_the_demo_plays_every_installed_game(site, client, settings, monkeypatch):
    quick_league = partial(demo_league, "bazaar", 3)
    monkeypatch.setattr(
        "pbem.archive.management.commands.demo.demo_league", lambda *_: quick_league()
    )
    call_command("demo", seconds=1)
    assert "Season 2 is open" in client.get("/leagues/demo-league/").text
    assert set(Game.objects.values_list("kind", flat=True)) == set(installed_games())
    for kind in installed_games():
        game = Game.objects.filter(kind=kind).first()
        assert verify(export_record(game), game.type).differences == []
        picture = client.get(f"/archive/games/{game.pk}/?seat=1").context["moment"].pictures[-1]
        path = f"/archive/games/{game.pk}/steps/{game.step}/{picture.name}.png?seat=1"
        assert client.get(path).content.startswith(b"\x89PNG")
        assert client.get(f"/archive/statistics/{kind}/").status_code == 200
    bot_game("alien-frontiers")
    used = statistics_of("alien-frontiers", "bots").most_used
    assert "Solar Converter" in [rate.name for rate in used["facility"]]

    settings.IS_LOCAL = False
    with pytest.raises(CommandError, match="local site only"):
        call_command("demo")

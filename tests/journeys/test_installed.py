"""Installed outside the checkout, from a wheel and from a git URL, `pbem run` plays a game."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.live import LiveSite
from tests.support.needs import IS_FULL_RUN
from tests.support.site import ADA

CHECKOUT = Path(__file__).resolve().parents[2]
PIG = CHECKOUT / "examples" / "pig"

pytestmark = pytest.mark.skipif(
    not IS_FULL_RUN, reason="downloads every dependency; set TEST_EVERYTHING=1 to run it"
)


def run(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin"


def pip(programs, *arguments):
    run(sys.executable, "-m", "pip", "--python", programs / "python", *arguments)


def play(programs, folder, kind):
    with LiveSite(folder, command=[programs / "pbem"]) as site:
        game = site.new_game(kind, ADA, "bot")
        (last,) = site.play(lambda report: "auto", people=1).values()

        assert last.pictures
        assert "The record verifies" in site.verify(game)
        pages = (
            f"/games/{game}/",
            f"/archive/games/{game}/",
            "/static/site.css",
            "/static/archive.css",
        )
        assert {site.status_of(page) for page in pages} == {200}
        return site


def test_from_a_git_url_and_then_from_a_wheel_with_a_game_in_another_package(programs, tmp_path):
    from_git, from_wheel = (tmp_path / name for name in ("git", "wheel"))
    from_git.mkdir()
    pip(programs, "install", "--no-compile", f"git+{CHECKOUT.as_uri()}")
    play(programs, from_git, "alien-frontiers")

    pip(programs, "uninstall", "--yes", "pbem")
    run(
        sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", from_wheel, CHECKOUT
    )
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", from_wheel, PIG)
    pip(programs, "install", "--no-compile", *from_wheel.glob("*.whl"))
    site = play(programs, from_wheel, "pig")
    for kind in ("high-frontier", "interstellar"):
        assert '"finished"' in site.pbem("simulate", kind, "--max-rounds", "2")

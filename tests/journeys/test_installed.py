"""Installed outside the checkout, from a wheel and from a git URL, `pbem run` plays a game."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.live import LiveSite
from tests.support.needs import IS_FULL_RUN
from tests.support.site import ADA

CHECKOUT = Path(__file__).resolve().parents[2]

pytestmark = pytest.mark.skipif(
    not IS_FULL_RUN, reason="downloads every dependency; set TEST_EVERYTHING=1 to run it"
)


def run(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_pbem_plays_a_game(tmp_path, source):
    package = f"git+{CHECKOUT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, CHECKOUT)
        (package,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", package)

    with LiveSite(tmp_path, command=[tmp_path / "venv/bin/pbem"]) as site:
        game = site.new_game("alien-frontiers", ADA, "bot")
        site.play(lambda report: "auto", people=1)

        assert "The record verifies" in site.verify(game)
        assert site.status_of(f"/games/{game}/") == site.status_of("/static/site.css") == 200
        assert '"finished"' in site.pbem("simulate", "high-frontier", "--max-rounds", "2")

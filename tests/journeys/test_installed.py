"""Installed outside the checkout, from a wheel and from a git URL, `pbem run` plays a game."""

import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.live import LiveSite
from tests.support.needs import IS_FULL_RUN
from tests.support.site import ADA

CHECKOUT = Path(__file__).resolve().parents[2]
PIG = CHECKOUT / "examples" / "pig"

pytestmark = pytest.mark.skipif(
    not IS_FULL_RUN, reason="downloads the build tools; set TEST_EVERYTHING=1 to run it"
)


def run(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def needed_by(requirements, extras=()):
    """The installed distributions that these requirements bring in, some more than once."""
    for needed in map(Requirement, requirements):
        marker = needed.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            found = distribution(needed.name)
            yield found
            yield from needed_by(found.requires or (), needed.extras)


@pytest.fixture
def programs(tmp_path):
    """A new environment with links to the declared dependencies, and to none of the test tools.

    That spares pip from fetching and Python from compiling them all a second time."""
    folder = tmp_path / "venv"
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    declared = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["dependencies"]
    for found in {found.name: found for found in needed_by(declared)}.values():
        for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(found.locate_file(name))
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
    pip(programs, "install", f"git+{CHECKOUT.as_uri()}")
    play(programs, from_git, "alien-frontiers")

    pip(programs, "uninstall", "--yes", "pbem")
    run(
        sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", from_wheel, CHECKOUT
    )
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", from_wheel, PIG)
    pip(programs, "install", "--no-index", *from_wheel.glob("*.whl"))
    site = play(programs, from_wheel, "pig")
    for kind in ("high-frontier", "interstellar"):
        assert '"finished"' in site.pbem("simulate", kind, "--max-rounds", "2")

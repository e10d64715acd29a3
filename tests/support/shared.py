"""Files that lie beside the checkout and may not go into it."""

from pathlib import Path

from tests.support.needs import need

SHARED = Path(__file__).resolve().parents[3] / "shared"


def shared_file(relative):
    path = SHARED / relative
    need(path.exists(), f"../shared/{relative}, which is not part of the project")
    return path

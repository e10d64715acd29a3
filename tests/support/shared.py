"""Files that lie beside the checkout and may not go into it."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


def shared_file(relative):
    """Skips the test if the file is missing, except in CI, where it must be there."""
    path = SHARED / relative
    if not path.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"needs ../shared/{relative}, which is not part of the project")
    return path

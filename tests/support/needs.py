"""What a test needs beyond Python. Without it the test is skipped, except under `.ci/run`."""

import os
import shutil

import pytest

IS_FULL_RUN = bool(os.environ.get("TEST_EVERYTHING"))


def need(is_there, what):
    if not is_there:
        (pytest.fail if IS_FULL_RUN else pytest.skip)(f"needs {what}")
    return is_there


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return need(found, f"{names[0]} on PATH; see .ci/run")

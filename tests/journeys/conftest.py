import os

import pytest

from tests.support.live import LiveSite, production_site


@pytest.fixture(params=["default", "production"])
def either_site(request, tmp_path):
    servers = os.environ.get("TEST_DATABASE_URL"), os.environ.get("TEST_BROKER_URL")
    if request.param == "production" and not all(servers):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs PostgreSQL and Redis in TEST_DATABASE_URL and TEST_BROKER_URL; see .ci/run")
    is_default = request.param == "default"
    with LiveSite(tmp_path) if is_default else production_site(tmp_path, *servers) as site:
        yield site


@pytest.fixture
def live_site(tmp_path):
    with LiveSite(tmp_path) as site:
        yield site

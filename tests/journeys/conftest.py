import os

import pytest

from tests.support.live import LiveSite, production_site
from tests.support.needs import need


@pytest.fixture(params=["default", "production"])
def either_site(request, tmp_path):
    servers = os.environ.get("TEST_DATABASE_URL"), os.environ.get("TEST_BROKER_URL")
    is_default = request.param == "default"
    need(is_default or all(servers), "TEST_DATABASE_URL and TEST_BROKER_URL; see .ci/run")
    with LiveSite(tmp_path) if is_default else production_site(tmp_path, *servers) as site:
        yield site


@pytest.fixture
def live_site(tmp_path):
    with LiveSite(tmp_path) as site:
        yield site

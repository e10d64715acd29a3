import pytest
from django.core.cache import cache

from tests.support.archive import work_at_once


@pytest.fixture(autouse=True)
def prompt_workers(site, monkeypatch):
    cache.clear()
    work_at_once(site, monkeypatch)

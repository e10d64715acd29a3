import gc
from datetime import UTC, datetime

import pytest
import time_machine
from django.db.models.signals import post_migrate

from gameengine.core.game import installed_games
from tests.support import bazaar
from tools.rule_table import covers

# The tests make many small objects and few cycles, so frequent collections only cost.
gc.set_threshold(100_000, 10, 30)


def pytest_addoption(parser):
    parser.addoption("--rule", help="run only the tests of this rulebook section, such as H3")


def pytest_collection_modifyitems(config, items):
    def is_about(item, section):
        return any(
            covers(each, section) for mark in item.iter_markers("rule") for each in mark.args
        )

    if section := config.getoption("--rule"):
        items[:] = [item for item in items if is_about(item, section)]


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def no_permissions():
    """The site uses none, and making them again after each test's flush takes longer than most."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


@pytest.fixture
def site(transactional_db, monkeypatch):
    from pbem.celery import app
    from pbem.inbox import order_lines
    from tests.support.site import Site

    app.loader.import_default_modules()
    site = Site()
    monkeypatch.setattr("pbem.queueing.publish", lambda *task: site.tasks.append(task))
    monkeypatch.setitem(installed_games(), "bazaar", bazaar.GAME)
    order_lines.grammar_of_any_game.cache_clear()
    yield site
    order_lines.grammar_of_any_game.cache_clear()


@pytest.fixture
def no_pictures(monkeypatch):
    """For tests that send hundreds of reports and look at none of their maps."""
    monkeypatch.setattr("pbem.turns.delivery.pictures_at", lambda *_: [])


@pytest.fixture
def short_bazaar(monkeypatch):
    """For tests that need finished games, and do not mind how long they were."""
    monkeypatch.setattr(bazaar, "LAST_ROUND", 4)


@pytest.fixture
def days(site, settings):
    """A controlled clock that starts on a Monday morning."""
    from tests.support.site import Days

    settings.OUTAGE_AFTER = Days.TICK
    with time_machine.travel(datetime(2027, 1, 4, 9, tzinfo=UTC), tick=False) as traveller:
        site.sweep()
        yield Days(site, traveller)


@pytest.fixture
def quick_pages(site, monkeypatch):
    """The workers run while a page waits for them."""
    for module in ("views", "sending"):
        monkeypatch.setattr(f"pbem.play.{module}.wait_until", lambda is_done: site.work())

import pytest

from gameengine.core.game import installed_games
from tests.support import bazaar


@pytest.fixture
def site(transactional_db, monkeypatch):
    from pbem.celery import app
    from pbem.inbox import order_lines
    from tests.support.site import Site

    app.loader.import_default_modules()
    site = Site()
    monkeypatch.setattr("pbem.queueing.publish", lambda *task: site.tasks.append(task))
    monkeypatch.setitem(installed_games(), "bazaar", bazaar.GAME)
    order_lines.reader_of_each_game.cache_clear()
    yield site
    order_lines.reader_of_each_game.cache_clear()

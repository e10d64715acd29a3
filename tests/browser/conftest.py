import pytest

from tests.support.browser import Visitor, chromium


@pytest.fixture
def visit(quick_pages, live_server, monkeypatch):
    """Opens a browser window, signed in as the owner of an address or as nobody."""
    # Playwright runs an event loop in this thread, which Django would take for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    visitors = []
    with chromium() as browser:

        def visit(email=None, **options):
            visitors.append(Visitor(browser, live_server.url, email, **options))
            return visitors[-1]

        yield visit
    assert [error for visitor in visitors for error in visitor.errors] == []

import pytest

from tests.support.browser import Visitor, chromium


@pytest.fixture(scope="module")
def browser():
    # Playwright runs an event loop in this thread, which Django would take for async code.
    with pytest.MonkeyPatch.context() as patch, chromium() as browser:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield browser


@pytest.fixture
def visit(quick_pages, live_server, browser):
    """Opens a browser window, signed in as the owner of an address or as nobody."""
    visitors = []

    def visit(email=None, **options):
        visitors.append(Visitor(browser, live_server.url, email, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []

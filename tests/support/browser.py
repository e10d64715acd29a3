"""Real Chromium on a site that runs in the test's own process."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import sync_playwright

from tests.support.needs import program
from tests.support.pages import signed_in

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 900}
_PATIENCE_MS = 60_000
_NO_CALLS_HOME = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"]
# Counts the requests that htmx has finished with, swaps included.
_COUNTER = (
    "window.done = 0; addEventListener('htmx:afterSettle', e => e.target.id == 'main' && done++)"
)

# The drawn part of a map is hidden from readers, and is thousands of shapes to look at.
_AXE = """async options => {
  const context = {exclude: [["svg > g[aria-hidden]"]]};
  const {violations} = await axe.run(context, {resultTypes: ["violations"], ...options});
  return violations.filter(v => ["serious", "critical"].includes(v.impact))
    .map(v => `${v.id} at ${v.nodes[0].html.slice(0, 120)}`);
}"""


@contextmanager
def chromium():
    path = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_NO_CALLS_HOME)
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    def __init__(self, browser, url, email=None, **options):
        self.context = browser.new_context(base_url=url, **{"viewport": PHONE} | options)
        self.context.set_default_timeout(_PATIENCE_MS)
        self.context.add_init_script(_COUNTER)
        if email:
            name = settings.SESSION_COOKIE_NAME
            self.context.add_cookies(
                [{"name": name, "value": signed_in(email).cookies[name].value, "url": url}]
            )
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("response", lambda r: r.status >= 500 and self.errors.append(r.url))

    def open(self, path):
        assert self.page.goto(path).ok, path

    @contextmanager
    def answered(self):
        """Waits for the page that the action inside asks for."""
        before = self.page.evaluate("done")
        yield
        self.page.wait_for_function("before => done > before", arg=before, polling=20)

    def click(self, selector):
        with self.answered():
            self.page.locator(selector).first.click()

    def press(self, label):
        with self.answered():
            self.page.get_by_role("button", name=label, exact=True).first.click()

    def tap(self, words):
        self.click(f'.map:not([hidden]) [data-tap="{words}"]')

    def send(self):
        self.click("#send")

    @property
    def draft(self):
        return self.page.input_value("#orders")

    def text_of(self, selector):
        return self.page.inner_text(selector)

    def faults(self):
        """What axe finds serious, light and dark, and whether the page is wider than the screen."""
        self.page.evaluate(Axe().axe_script)
        found = self.page.evaluate(_AXE, {})
        self.page.emulate_media(color_scheme="dark")
        found += self.page.evaluate(_AXE, {"runOnly": ["color-contrast", "link-in-text-block"]})
        self.page.emulate_media(color_scheme="light")
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("it scrolls sideways")
        return [f"{self.page.url}: {fault}" for fault in found]

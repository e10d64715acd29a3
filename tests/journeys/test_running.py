"""`pbem run`: the newcomer's way in, restarts, and a power cut."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.support.site import ADA
from tools.rig.servers import listens, wait_for

WORKERS = ("--queues=turns,answers", "--queues=turns,answers,mail,bots")


def parts_of(site):
    """The supervisor's children, by their last argument."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split() for line in listing.splitlines()]
    return {row[-1]: int(row[0]) for row in rows if int(row[1]) == site.process.pid}


def test_a_newcomer_plays_from_the_mailbox_page(live_site):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    (home,) = re.findall(r"http://\S+", live_site.log)

    def read(url):
        return browser.open(url).read().decode()

    def submit(page_url, action, **fields):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', read(page_url))[1]
        browser.open(action, urlencode({"csrfmiddlewaretoken": token, **fields}).encode())
        live_site.next_mail()
        return home + re.search(r'href="/(mailbox/[^"]+)"', read(f"{home}mailbox/"))[1]

    first = submit(home, f"{home}mailbox/start/", name="Ada", kind="alien-frontiers", bots=2)
    assert "Your move." in read(first)
    picture = re.search(r'<img [^>]*src="/(mailbox[^"]+)"', read(first))[1]
    assert browser.open(home + picture).read().startswith(b"\x89PNG")

    second = read(submit(first, first, orders="auto"))
    assert "report 2: your move" in second
    assert "Round 2" in second
    assert f"{home}sign-in/" in live_site.pbem("makehost", "host@example.org")
    assert live_site.stop() == 0
    assert live_site.status_of("/healthz") is None


def test_nothing_is_lost_when_parts_die_or_the_power_goes(live_site):
    live_site.new_game("alien-frontiers", ADA, "bot")
    report = live_site.next_mail()

    before = parts_of(live_site)
    assert set(before) == {"beat", *WORKERS}
    for pid in before.values():
        os.kill(pid, signal.SIGKILL)
    wait_for(lambda: len(set(parts_of(live_site).values()) - set(before.values())) == 3, "restarts")
    live_site.wait_until_up()

    # With the workers frozen, the mail is acknowledged and then everything stops at once.
    parts = parts_of(live_site)
    for worker in WORKERS:
        os.killpg(parts[worker], signal.SIGSTOP)
    live_site.send(report.reply("auto"))
    live_site.stop(signal.SIGKILL)
    for worker in WORKERS:
        with suppress(ProcessLookupError):
            os.killpg(parts[worker], signal.SIGKILL)
    wait_for(lambda: not (listens(live_site.port) or listens(live_site.smtp_port)), "their end")
    for torn in (live_site.folder / "data" / "broker").iterdir():
        torn.write_bytes(b"")

    live_site.start()
    after = live_site.next_mail()
    if after.subject == report.subject:
        # Mail goes at least once: the worker died before it had noted this one as sent.
        assert after.message["Message-ID"] == report.message["Message-ID"]
        after = live_site.next_mail()
    assert after.subject.endswith("report 2: your move")
    assert "Round 2" in after.text

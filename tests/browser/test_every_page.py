"""Follows the site's links, and has axe look at one page of each route on a phone's screen."""

from urllib.parse import urlsplit

from django.urls import resolve

from pbem.accounts.signin import sign_in_link
from pbem.games.models import Game
from pbem.mail.maildir import open_maildir
from tests.support.leagues import MODERATOR, Club, person
from tests.support.pages import Tab, signed_in
from tests.support.site import ADA, BEN

LINKS = "[...document.querySelectorAll('a[href^=\"/\"]')].map(a => a.getAttribute('href'))"
# Swagger UI is not ours to correct.
NOT_OURS = {"api-docs"}


def stage(site):
    """Returns the pages that no link leads to."""
    club = Club(site, 4)
    club.start()
    host = person(MODERATOR, is_host=True)
    finished = site.start(MODERATOR, "bot")
    while Game.objects.get(pk=finished.pk).status == "running":
        site.reply(MODERATOR, "auto")
    site.start(MODERATOR, ADA, kind="alien-frontiers")
    game = site.start(MODERATOR, BEN, kind="high-frontier")
    site.reply(MODERATOR, 'say "Hello"\nwhen hazard: pay\nnext turn: income; end')
    open_maildir().add(site.last(MODERATOR).raw)
    Tab(signed_in(MODERATOR), game, "sandbox/").press(start="idle")
    signed_in(ADA).post("/new/bazaar/", {"friends": MODERATOR, "open_seats": 1})
    site.work()
    host.refresh_from_db()
    mailed = [site.last(MODERATOR).links[0], sign_in_link(host.addresses.get())]
    return [*(urlsplit(link).path for link in mailed), "/sign-in/", "/moderation/"]


def test_axe_finds_no_serious_fault_on_any_page(site, visit):
    visitor_paths = ["/", *stage(site)]
    visitor, seen, faults = visit(MODERATOR), set(NOT_OURS), []

    for path in visitor_paths:
        route = resolve(urlsplit(path).path).url_name
        if route in seen:
            continue
        seen.add(route)
        if "html" in visitor.context.request.head(path).headers["content-type"]:
            visitor.open(path)
            faults += visitor.faults()
            visitor_paths += visitor.page.evaluate(LINKS)
    stranger = visit()
    for path in ("/", f"/games/{Game.objects.last().pk}/", "/games/0/"):
        stranger.page.goto(path)
        faults += stranger.faults()

    assert faults == []
    assert seen >= {"game", "sandbox", "ahead", "components", "replay", "player", "league-desk"}

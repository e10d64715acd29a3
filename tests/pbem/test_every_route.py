"""Walks every route as a stranger, another player, a replaced player and the owner."""

import copy
import html
import io
import re

from django.db import connection, transaction
from django.urls import URLResolver, get_resolver
from PIL import Image

from pbem.host.waiting import wait_until
from tests.support.routes import ROUTES, nobody
from tests.support.world import OWNER, TELLTALE_WIDTH, World, mark_seats_views

WRITE = re.compile(r'(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "(\w+)"')
# Being signed in is noted, and a game's version goes up whenever it is locked.
HARMLESS = re.compile(r'"django_session"|SET "last_used_at" = %s W|SET "version" = \([^,]* WHERE')


def routes_in(resolver, prefix=""):
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern)
        yield from routes_in(entry, route) if isinstance(entry, URLResolver) else [route]


def test_every_route_is_classified():
    """A new route needs its line in tests/support/routes.py."""
    assert set(routes_in(get_resolver())) == set(ROUTES)


def test_no_route_tells_a_secret_or_acts_out_of_place(site, settings, monkeypatch):
    settings.API_REQUESTS_PER_MINUTE = 10**6
    monkeypatch.setattr(wait_until, "__defaults__", (0,))
    mark_seats_views(monkeypatch)
    walk = Walk(World(site))
    for pattern, route in ROUTES.items():
        walk.route(pattern, route)

    assert not walk.faults, "\n".join(walk.faults)
    # The walk can fail only if it reaches what it guards.
    assert walk.read == {p for p, route in ROUTES.items() if route.reads is not nobody}
    assert walk.written == {p for p, route in ROUTES.items() if route.writes is not nobody}
    assert {secret for secret, readers in walk.secrets.items() if readers} == walk.found


class Walk:
    def __init__(self, world):
        self.world, self.secrets = world, world.secrets()
        self.belongings, self.faults = world.adas_belongings(), []
        self.read, self.written, self.found = set(), set(), set()

    def route(self, pattern, route):
        for game in self.world.games if "games/<int:" in pattern else [None]:
            for visitor in self.world.visitors:
                path = self._path(pattern, route, game, visitor)
                may = (self.world, visitor.email, game)
                for query in ("", *route.queries):
                    asked = query.format(private=self.world.games["private"].pk)
                    status, wrote = self._request(visitor, "get", f"{path}?{asked}")
                    self._expect(not wrote, visitor, f"GET {path} changes {wrote}")
                    self._expect(status != 200 or route.reads(*may), visitor, f"reads {path}")
                    self.read |= {pattern} if status == 200 else set()
                body = route.body(self.world) if callable(route.body) else route.body
                _, wrote = self._request(visitor, "post", path, body)
                self._expect(not wrote or route.writes(*may), visitor, f"{path} changes {wrote}")
                self.written |= {pattern} if wrote else set()

    def _path(self, pattern, route, game, visitor):
        world, shown = self.world, self.world.games[game or "running"]
        values = {"pk": shown.pk, "id": shown.pk, "step": shown.step, "number": shown.step}
        values |= {"kind": "bazaar", "name": "market", "slug": world.league.slug}
        values |= {"submission": world.submission, "key": "k", "route": "postmark/inbound/"}
        values |= route.values(world)
        if "token" in values and visitor.email != OWNER:
            # The link is the proof, so the others have one that is nearly right.
            values["token"] = values["token"][:-4] + "aaaa"
        return "/" + re.sub(r"<\w+:(\w+)>", lambda found: str(values[found[1]]), pattern)

    def _request(self, visitor, method, path, body=None):
        """The status, and the tables that were changed. The change is then undone."""
        changed, client = set(), visitor.client

        def note_writes(execute, sql, params, many, context):
            result = execute(sql, params, many, context)
            is_write = WRITE.match(sql) and (sql.startswith("INSERT") or context["cursor"].rowcount)
            changed.update(WRITE.findall(sql) if is_write and not HARMLESS.search(sql) else ())
            return result

        cookies = copy.deepcopy(client.cookies)
        as_json = {"content_type": "application/json"} if path.startswith("/api/") else {}
        with transaction.atomic():
            with connection.execute_wrapper(note_writes):
                response = (
                    client.get(path) if method == "get" else client.post(path, body, **as_json)
                )
            if changed and visitor.email != OWNER:
                is_intact = self.world.adas_belongings() == self.belongings
                self._expect(is_intact, visitor, f"{path} changes what is the owner's")
            transaction.set_rollback(True)
        client.cookies = cookies
        self._expect(response.status_code < 500 or "healthz" in path, visitor, f"{path} fails")
        self._look_for_secrets(visitor, f"{method} {path}", response)
        return response.status_code, changed

    def _look_for_secrets(self, visitor, what, response):
        text = html.unescape(response.content.decode(errors="replace")) + str(response.headers)
        text += response.cookies.output()
        if response.get("Content-Type", "").startswith("image/"):
            width = Image.open(io.BytesIO(response.content)).width
            text = f"EYES-OF-SEAT-{width - TELLTALE_WIDTH}."
        for secret, readers in self.secrets.items():
            if secret in text:
                self.found.add(secret)
                self._expect(visitor.email in readers, visitor, f"{what} tells {secret}")

    def _expect(self, holds, visitor, otherwise):
        if not holds:
            self.faults.append(f"{visitor.email or 'A stranger'}: {otherwise}")

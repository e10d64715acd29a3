"""A small site full of secrets, and four visitors to it."""

import re
from dataclasses import dataclass

from django.test import Client

from gameengine.drawing.scene import Picture, Scene
from pbem.accounts.models import Account
from pbem.accounts.signin import sign_in_link
from pbem.api.tokens import create_token
from pbem.archive.animating import ask_for_animation
from pbem.archive.tasks import sweep_archive
from pbem.games import joining
from pbem.games.creating import create_game
from pbem.games.models import Game, Seat
from pbem.mail.addresses import Purpose
from pbem.play.models import Draft, StoredSandbox
from tests.support import bazaar
from tests.support.archive import Api, account_of, browser_of, play_out
from tests.support.leagues import Club, person
from tests.support.pages import Tab
from tests.support.site import ADA, BEN, CLEO

# Ada owns the secrets, and moderates the league. Dan has replaced Cleo at Ada's tables.
DAN, ZED = "dan@example.org", "zebedee@example.org"
STRANGER, OTHER, REPLACED, OWNER = None, DAN, CLEO, ADA
# A picture for a seat during an auction is this much wider, plus the seat's number.
TELLTALE_WIDTH = 300


@dataclass
class Visitor:
    email: str | None
    client: Client


def mark_seats_views(monkeypatch):
    """During an auction at a table of three, a seat's text and picture say whose they are."""

    def is_secret(view):
        return view.seat is not None and view.public.frames and view.progress.players == 3

    def position(rules, view):
        return f"EYES-OF-SEAT-{view.seat}" if is_secret(view) else "Stalls."

    def pictures(rules, view, names):
        width = TELLTALE_WIDTH + view.seat if is_secret(view) else 20
        return [Picture("market", position(rules, view), Scene(width, 20, "#ffffff", ()))]

    monkeypatch.setattr(bazaar.Bazaar, "position", position)
    monkeypatch.setattr(bazaar.Bazaar, "pictures", pictures)
    monkeypatch.setattr(bazaar, "LAST_ROUND", 2)


class World:
    def __init__(self, site):
        self.site = site
        zed = person(ZED, name="Zed")
        self.games = {
            "running": self._running(BEN, "seed-running"),
            "private": self._running(ZED, "seed-private", private="on"),
            "finished": self._finished(BEN, "seed-finished"),
            "finished private": self._finished(ZED, "seed-finished-private", private="on"),
            "league": self._league_table(),
        }
        # Cleo's own old reports name him, so the secret is a name that he takes after she left.
        Account.objects.filter(pk=zed.pk).update(name="Zebedee")
        running = self.games["running"]
        create_game(account_of(BEN), "bazaar", [ADA], {})
        self.submission = (
            Api(ADA)
            .post(f"games/{running.pk}/orders/", orders='note "BY-API"', step=0)
            .json()["id"]
        )
        sweep_archive()
        site.work()
        tab = Tab(browser_of(ADA), running).press(orders="# ADAS-DRAFT", do="close")
        self.page = tab.form["page"][0]
        Tab(tab.client, running, "sandbox/").press(start="bots").press(orders="# ADAS-SANDBOX")
        self.tokens = {e: create_token(account_of(e), "t") for e in (OTHER, REPLACED, OWNER)}
        self.visitors = [self._visitor(email) for email in (STRANGER, OTHER, REPLACED, OWNER)]
        self.links = self._adas_links()
        self.players = {
            name: {seat.person.addresses.get().email for seat in game.current_seats()}
            for name, game in self.games.items()
        }

    def _running(self, second, seed, **options):
        site = self.site
        game = site.start(ADA, second, CLEO, seed=seed, **options)
        site.reply(CLEO, 'note "CLEOS-NOTE"\nwhen auction: bid 631')
        game.seats.filter(number=2).update(is_offered=True)
        joining.add_player(account_of(ADA), game.pk, DAN)
        joining.join(account_of(DAN), game.pk)
        site.work()
        secrets = ['note "ADAS-NOTE"', 'tell @2 "ADAS-WHISPER"', "when auction: bid 173"]
        site.reply(ADA, "\n".join([*secrets, "next turn: give @2 419", "auction up to 3"]))
        return Game.objects.get(pk=game.pk)

    def _finished(self, second, seed, **options):
        game = self.site.start(ADA, second, seed=seed, **options)
        self.site.reply(ADA, 'note "ADAS-NOTE"\ntell @2 "ADAS-WHISPER"\nwhen auction: bid 173')
        ask_for_animation(play_out(self.site, game))
        self.site.work()
        return game

    def _league_table(self):
        club = Club(self.site, players=2, table_size=2, rounds=1, points=[1, 0]).start()
        self.league, self.entrant = club.league, club.players[0]
        self.league.moderators.add(account_of(ADA))
        Account.objects.filter(pk=account_of(ADA).pk).update(may_found_leagues=True)
        return club.running[0]

    def _visitor(self, email):
        client = browser_of(email)
        # Not this machine's own user, who may read the local mailbox.
        client.defaults["REMOTE_ADDR"] = "192.0.2.1"
        if email:
            client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {self.tokens[email]}"
        return Visitor(email, client)

    def _adas_links(self):
        ada = account_of(ADA)
        invitation = ada.letters.get(kind="invitation")
        return {
            "sign-in": sign_in_link(ada.addresses.get()).split("/")[-2],
            "invitations": re.search(r"/invitations/([^/]+)/", invitation.markdown)[1],
            "unsubscribe": str(invitation.tag(Purpose.UNSUBSCRIBE)),
        }

    def secrets(self):
        """Each secret, with the visitors who may read it. Each of those does find it somewhere."""
        unknown = [
            *(game.seed for game in Game.objects.exclude(status="finished")),
            *Seat.objects.values_list("secret", flat=True),
            *Account.objects.values_list("secret", flat=True),
            *(mail.reply_to.rpartition("<")[2].partition("@")[0] for mail in self.site.mails),
            *self.tokens.values(),
            BEN,
            ZED,
            "EYES-OF-SEAT-1",
            '"hidden":{"wares":[' + self._deck(),
        ]
        adas = ["ADAS-NOTE", "ADAS-WHISPER", "ADAS-DRAFT", "ADAS-SANDBOX", "BY-API", ADA]
        adas += ["bid 173", "ben 419", '"bid":3', "EYES-OF-SEAT-0", "seed-finished-private"]
        return {
            **{
                secret: set()
                for secret in unknown
                if "+" in secret or not secret.startswith("play")
            },
            **{secret: {OWNER} for secret in adas},
            **{secret: {REPLACED} for secret in ("CLEOS-NOTE", "bid 631", CLEO)},
            **{secret: {OTHER} for secret in ("EYES-OF-SEAT-2", DAN)},
            # He plays only in private games.
            "Zebedee": {OWNER, OTHER},
        }

    def adas_belongings(self):
        ada = account_of(ADA)
        own = [Account.objects.filter(pk=ada.pk), ada.addresses, ada.api_tokens, ada.submissions]
        at_table = [model.objects.filter(seat__account=ada) for model in (Draft, StoredSandbox)]
        seats = ada.seats.order_by("pk").values("holder", "is_current", "desk", "secret")
        return [list(rows.order_by("pk").values()) for rows in own + at_table], list(seats)

    def _deck(self):
        game = self.games["running"]
        snapshot = bytes(game.steps.get(number=game.step).link.snapshot).decode()
        return re.search(r'"hidden":\{"wares":\[(.*?\])', snapshot)[1]

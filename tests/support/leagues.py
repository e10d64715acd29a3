"""A league whose players answer their mail with `auto`."""

import random
import secrets
from datetime import timedelta

from django.utils import timezone

from pbem.accounts.models import Account
from pbem.accounts.people import address_for, verify
from pbem.games.models import Game, Seat
from pbem.leagues import founding, signups, tables
from pbem.leagues.progress import tend_leagues
from pbem.leagues.rules import Rules
from pbem.moderation.audit import Act
from pbem.turns.models import Submission

MODERATOR = "mo@example.org"


def person(email, **fields):
    address = address_for(email)
    verify(address)
    Account.objects.filter(pk=address.account_id).update(**fields)
    return Account.objects.get(pk=address.account_id)


def email_of(account):
    return account.addresses.get().email


def numbered(count):
    return [f"p{chr(97 + n // 26)}{chr(97 + n % 26)}@example.org" for n in range(count)]


def act(moderator, reason="It is fair."):
    return Act(moderator, reason, secrets.token_hex(8))


class Club:
    def __init__(self, site, players=0, name="Cup", **rules):
        self.site = site
        self.moderator = person(MODERATOR, may_found_leagues=True)
        rules = Rules(**{"kind": "bazaar", "allows_auto": True} | rules)
        self.league = founding.found(self.moderator, name, "", rules)
        self.open()
        self.players = [person(email) for email in numbered(players)]
        for account in self.players:
            signups.join(account, self.league)

    @property
    def season(self):
        return self.league.latest_season()

    @property
    def running(self):
        games = Game.objects.filter(league_table__season=self.season, status="running")
        return list(games.order_by("pk"))

    def act(self, reason="It is fair."):
        return act(self.moderator, reason)

    def open(self, days=90):
        founding.open_season(self.league, timezone.now() + timedelta(days=days))
        self.site.work()

    def start(self):
        tables.draw_season(self.season, random.Random(1))
        tables.start_season(self.season, self.season.draw_version)
        self.site.work()
        return self

    def tend(self):
        tend_leagues()
        self.site.work()

    def send(self, seat, *lines):
        """An answer to the seat's latest report, without the round trip of reading mail."""
        report = seat.letters.filter(kind="report").latest("pk")
        Submission.objects.create(
            key=secrets.token_hex(8),
            channel="web",
            outcome="queued",
            lines=lines,
            account=seat.account,
            game=seat.game,
            seat=seat,
            seen=report.seen,
            asks=report.asks,
        )
        self.site.tasks.append(("pbem.process_game", (seat.game_id,)))
        self.site.work()
        return seat.letters.latest("pk").markdown

    def play(self, game, *lines):
        """One message from whoever is to move. False if nobody is."""
        seat = Seat.objects.filter(game=game, is_to_move=True, holder="person").first()
        return seat and self.send(seat, *lines)

    def finish(self, game):
        while self.play(game, "auto", *["next turn: auto"] * 12):
            pass
        game.refresh_from_db()
        assert game.status == "finished"

    def standings(self):
        return [(e.account, e.place, e.points) for e in self.season.standings()]

"""Games for the archive and the API to show."""

import math

from django.test import Client

from pbem.accounts.people import address_for
from pbem.api.tokens import create_token
from pbem.archive.demo import play_bot_game
from tests.support.site import ADA, BEN

TO_THE_END = "\n".join(["next turn: auto"] * 13)


def account_of(email):
    return address_for(email).account


def browser_of(email):
    client = Client()
    if email:
        client.force_login(account_of(email))
    return client


def bot_game(kind="bazaar", players=2, **options):
    return play_bot_game(kind, players, options, math.inf)


def play_out(site, game):
    """Every person lets the bot play all their turns."""
    for _ in range(10):
        game.refresh_from_db()
        if game.status == "finished":
            return game
        seat = next(seat for seat in game.current_seats() if seat.is_to_move and seat.person)
        site.reply(seat.person.addresses.get().email, f"auto\n{TO_THE_END}")
    raise AssertionError(f"{game} did not end")


def finished_game(site, **options):
    """Ben wins an auction with a sealed bid of 2, and with it the game."""
    game = site.start(ADA, BEN, **options)
    site.reply(ADA, 'note "ADAS-NOTE"\ntell ben "ADAS-WHISPER"\nauction up to 1')
    site.reply(BEN, "bid 2")
    return play_out(site, game)


class Api:
    def __init__(self, email=None):
        self.token = create_token(account_of(email), "test") if email else None
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"} if email else {})

    def get(self, path, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def post(self, path, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.client.post(f"/api/v1/{path}", body, "application/json", headers=headers)


def work_at_once(site, monkeypatch):
    """Tasks run as soon as they are queued, so that no request waits for a worker."""
    working = []

    def publish(*task):
        site.tasks.append(task)
        if not working:
            working.append(True)
            try:
                site.work()
            finally:
                working.clear()

    monkeypatch.setattr("pbem.queueing.publish", publish)

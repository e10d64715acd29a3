"""The site in one process. Tasks wait in a list until the test lets the workers run."""

from datetime import timedelta

from django.conf import settings
from django.core import mail

from pbem.celery import app
from pbem.games.creating import start_game
from pbem.inbox.intake import store_mail
from pbem.turns import pulses
from pbem.turns.models import Submission
from tests.support.mail import Mail, compose

ADA, BEN, CLEO = "ada@example.org", "ben@example.org", "cleo@example.org"


class Site:
    def __init__(self):
        self.tasks = []
        self._mails = []

    def work(self):
        while self.tasks:
            name, ids = self.tasks.pop(0)
            app.tasks[name].run(*ids)

    def sweep(self):
        """What beat does every few seconds, with every way in alive."""
        for way in settings.MAIL_WAYS_IN:
            pulses.beat(way)
        self.tasks.append(("pbem.sweep", ()))
        self.work()

    def start(self, *players, kind="bazaar", seed="test", **options):
        game = start_game(kind, players, options, seed)
        self.work()
        game.refresh_from_db()
        return game

    @property
    def mails(self):
        for message in mail.outbox[len(self._mails) :]:
            return_path = f"Return-Path: <{message.from_email}>\n".encode()
            self._mails.append(Mail(return_path + message.message().as_bytes()))
        return self._mails

    def mails_to(self, address):
        return [sent for sent in self.mails if sent.to == address]

    def last(self, address):
        return self.mails_to(address)[-1]

    def store(self, message):
        return store_mail(message.as_bytes(), [str(message["To"])], Submission.Channel.SMTP)

    def deliver(self, message):
        """Returns the mail that this message causes."""
        before = len(self.mails)
        self.store(message)
        self.work()
        return self.mails[before:]

    def reply(self, address, text, **how):
        """Answers this player's latest mail, and returns the latest one after that."""
        self.deliver(self.last(address).reply(text, **how))
        return self.last(address)

    def write(self, sender, text):
        return self.deliver(compose(sender, settings.MAIL_ADDRESS, text))


class Days:
    TICK = timedelta(hours=6)

    def __init__(self, site, traveller):
        self.site, self.shift, self.move_to = site, traveller.shift, traveller.move_to

    def pass_(self, days):
        """Lets time pass while the site is up."""
        left = timedelta(days=days)
        while left:
            self.shift(min(left, self.TICK))
            left -= min(left, self.TICK)
            self.site.sweep()

"""Twelve weeks of one game, with everything that life does to it."""

import re
from collections import Counter

from gameengine.core.verify import verify
from pbem.games.history import entries_after, export_record
from pbem.mail.models import Letter
from pbem.turns.models import Submission
from tests.support.mail import bounce_of, compose
from tests.support.site import ADA, BEN, CLEO

DEV, ADA_AT_WORK = "dev@example.org", "ada@work.example"
DAYS, WORKING_DAYS = 12 * 7, 5
MOST_ORDERS = 10


def without_names(order):
    return re.sub(r"from \S+", "from", order)


class Players:
    """On weekday mornings, the player whose turn it is plays it, if they are at home."""

    def __init__(self, site):
        self.site = site
        self.orders_sent = Counter()
        self.senders = {}

    def report(self, name):
        reports = (m for m in reversed(self.site.mails) if m.status)
        return next((m for m in reports if m.to.startswith(f"{name}@")), None)

    def has_the_move(self, name):
        return (report := self.report(name)) and report.status == "your-move"

    def play_a_turn(self, at_home):
        """One order to a mail, each delivered twice."""
        name = next(filter(self.has_the_move, sorted(at_home)), None)
        for _ in range(MOST_ORDERS) if name else ():
            report = self.report(name)
            order = next(o for o in report.offered if re.match("colony|raid|claim|dock|end$", o))
            message = compose(self.senders.get(name, report.to), report.reply_to, order)
            self.site.store(message)
            self.site.deliver(message)
            self.orders_sent[without_names(order)] += 1
            if order == "end":
                return


def test_no_order_is_lost_or_applied_twice(site, days, no_pictures):
    terms = {"turn-time": "2d", "time-bank": "2d", "long-game": "on", "quiet-weekends": "on"}
    game = site.start(ADA, BEN, CLEO, kind="alien-frontiers", **terms)
    players = Players(site)
    site.reply(ADA, f"add address {ADA_AT_WORK}")
    site.reply(ADA_AT_WORK, "confirm")
    at_home = {"ada", "ben", "cleo"}

    for day in range(DAYS):
        if day == 7:
            site.deliver(players.report("ben").reply("vacation 10 days"))
            at_home.remove("ben")
            loop = 0
            while site.deliver(site.last(BEN).reply("I'm off sailing, back on the 21st.")):
                loop += 1
                assert loop <= 3
        if day == 17:
            at_home.add("ben")
        if day == 21:
            site.deliver(bounce_of(site.last(ADA), "5.1.1", "User unknown"))
            bounced_at, players.senders["ada"] = len(site.mails), ADA_AT_WORK
        if day == 28:
            at_home.remove("cleo")
            cleos_old_report = players.report("cleo")
        if "dev" not in at_home and game.seats.filter(is_offered=True).exists():
            site.deliver(players.report("ben").reply(f"invite {DEV}"))
            site.reply(DEV, "accept")
            site.deliver(cleos_old_report.reply("end"))
            at_home.add("dev")
        if day % 7 < WORKING_DAYS:
            players.play_a_turn(at_home)
        days.pass_(1)

    for name in ("ada", "ben", "dev"):
        site.deliver(players.report(name).reply("vote end"))
    game.refresh_from_db()
    entries = entries_after(game, 0)
    timeouts = dict(game.seats.values_list("account__name", "timeouts"))

    played = Counter(without_names(entry.order) for entry in entries if entry.by == "player")
    assert played == players.orders_sent
    assert players.orders_sent.total() > 100
    assert timeouts == {"Ada": 0, "Ben": 0, "Cleo": 3, "Dev": 0}
    assert ADA not in {mail.to for mail in site.mails[bounced_at:]}
    assert site.last(ADA_AT_WORK).status == "finished"
    assert not Submission.objects.filter(outcome__in=("received", "queued", "parked", "held"))
    assert not Letter.objects.filter(state="queued")
    assert verify(export_record(game), game.type).differences == []

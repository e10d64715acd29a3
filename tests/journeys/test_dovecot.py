# ruff: noqa: F811 - the fixtures are imported
from itertools import cycle

from pbem.games.models import Game
from pbem.turns.models import Submission
from tests.support.dovecot import dovecot, mailbox  # noqa: F401
from tests.support.site import ADA, BEN

MOST_REPLIES = 200


def test_a_whole_game_of_alien_frontiers_through_a_mailbox(site, mailbox, no_pictures):
    game = site.start(ADA, BEN, kind="alien-frontiers")
    folders, replies = cycle(["INBOX", "INBOX", "Spam"]), 0
    while game.status == Game.Status.RUNNING and replies < MOST_REPLIES:
        seat = game.seats.filter(clock__isnull=False).first()
        reply = site.last([ADA, BEN][seat.number]).reply("auto", html=replies % 4 == 0)
        mailbox.add(reply, next(folders))
        replies += 1
        if replies % 5 == 0:
            mailbox.add(reply)
        if replies % 7 == 0:
            mailbox.server.admin("kick", mailbox.user)
        assert mailbox.poll()
        site.work()
        game.refresh_from_db()

    assert game.status == Game.Status.FINISHED
    assert (
        list(Submission.objects.values_list("channel", "outcome"))
        == [("imap", "applied")] * replies
    )
    assert mailbox.count("UNSEEN") == mailbox.count("UNSEEN", "Spam") == 0
    assert site.last(ADA).status == site.last(BEN).status == "finished"

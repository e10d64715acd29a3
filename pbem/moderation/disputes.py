"""A player's call for a moderator."""

from gameengine.core.prose import escape
from pbem.games.models import Seat
from pbem.links import absolute
from pbem.mail.outbox import post_text
from pbem.moderation.models import Dispute
from pbem.moderation.powers import judges_of


def raise_dispute(seat: Seat, text: str) -> None:
    """Further words before an answer join the open dispute on the page, with no further mail."""
    assert seat.account is not None
    is_first = not Dispute.objects.filter(seat=seat, is_open=True).exists()
    Dispute.objects.create(account=seat.account, seat=seat, text=text)
    judges = judges_of(seat.game)
    link = absolute("game-rulings", seat.game_id)
    mail = f"**{escape(seat.name)}:** {escape(text)}\n\n[Answer on the site]({link})"
    for judge in judges if is_first else ():
        post_text(judge, f"{seat.game}: {seat.name} asks for a moderator", mail)
    if is_first and not judges:
        nobody = "Every moderator and host plays in this game, so nobody can rule on it for now."
        post_text(seat.account, f"{seat.game}: no moderator is free", nobody, is_answer=True)

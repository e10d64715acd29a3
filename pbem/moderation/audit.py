"""Every act of a moderator has a reason, goes into the log, and is mailed to those affected."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import IntegrityError, transaction

from gameengine.core.prose import escape
from pbem.accounts.models import Account
from pbem.games.models import Game
from pbem.leagues.models import League
from pbem.mail.outbox import post_text
from pbem.moderation.models import Ruling
from pbem.problems import Problem


@dataclass(frozen=True)
class Act:
    moderator: Account
    reason: str
    key: str

    def __post_init__(self) -> None:
        if not self.reason.strip():
            raise Problem("Give a reason. The players will read it.")

    def ruling(
        self,
        deed: str,
        league: League | None,
        game: Game | None = None,
        subject: Account | None = None,
    ) -> Ruling:
        """Unsaved."""
        who = {"moderator": self.moderator, "league": league, "game": game, "subject": subject}
        return Ruling(deed=deed, reason=self.reason.strip(), key=self.key, **who)


def in_markdown(ruling: Ruling) -> str:
    return f"**Moderator {escape(str(ruling))}** {escape(' '.join(ruling.reason.split()))}"


def record(ruling: Ruling, mail_to: Iterable[Account] = ()) -> None:
    """In the transaction that makes the change."""
    try:
        with transaction.atomic():
            ruling.save()
    except IntegrityError:
        raise Problem("That form has been sent already, and was carried out once.") from None
    topic = ruling.game or ruling.league or "pbem"
    for account in set(mail_to):
        if account.is_active:
            post_text(account, f"{topic}: a word from a moderator", in_markdown(ruling))

"""Everything that the site keeps about a person: a copy of it, and its deletion."""

import json
import secrets

from django.db import transaction
from django.db.models import Q

from pbem.accounts.models import Account, new_secret
from pbem.archive.models import Animation
from pbem.games import joining
from pbem.games.models import Game, Invitation, Seat, Talk
from pbem.mail.models import Letter
from pbem.play.models import Draft, StoredSandbox
from pbem.queueing import enqueue
from pbem.turns.models import Submission

FORMER_PLAYER = "Former player"
_SECRET_FIELDS = ("password", "secret")


def export_data(account: Account) -> dict[str, object]:
    """It holds no secret that would let its reader act for the account."""
    fields = [f.name for f in Account._meta.concrete_fields if f.name not in _SECRET_FIELDS]
    heard = Talk.objects.filter(Q(author__account=account) | Q(to__account=account))
    letters = account.letters.filter(kind__in=(Letter.Kind.REPORT, Letter.Kind.NOTICE))
    return {
        "account": {name: getattr(account, name) for name in fields},
        "addresses": list(
            account.addresses.values("email", "is_main", "is_verified", "bounced_at")
        ),
        "api_tokens": list(account.api_tokens.values("name", "created_at", "last_used_at")),
        "vacations": list(account.pauses.values("starts_at", "ends_at")),
        "games": [_seat(seat) for seat in account.seats.select_related("game").order_by("pk")],
        "leagues": list(account.memberships.values("league__name", "has_left")),
        "disputes": list(account.disputes.values("seat__game", "text")),
        "drafts": list(Draft.objects.filter(seat__account=account).values("seat__game", "text")),
        "talk": list(
            heard.order_by("pk").values(
                "game", "author__number", "to__number", "text", "created_at"
            )
        ),
        "messages": list(
            account.submissions.order_by("pk").values(
                "game", "channel", "received_at", "lines", "outcome"
            )
        ),
        "reports": list(letters.order_by("pk").values("subject", "markdown", "created_at")),
    }


def _seat(seat: Seat) -> dict[str, object]:
    game = seat.game
    return {
        "game": game.pk,
        "kind": game.kind,
        "status": game.status,
        "seat": seat.number,
        "rank": seat.rank,
        "score": seat.score,
        "timeouts": seat.timeouts,
        "standing_orders_and_plan": json.loads(bytes(seat.desk)),
    }


@transaction.atomic
def delete_account(account: Account) -> None:
    """The row stays, emptied, so that its games stay whole. Bots play its running games on."""
    emails = list(account.addresses.values_list("email", flat=True))
    account.name, account.time_zone, account.secret = FORMER_PLAYER, "UTC", new_secret()
    account.is_active = account.wants_mail = False
    account.is_host = account.may_found_leagues = False
    account.last_login = None
    account.save()
    Submission.objects.filter(Q(account=account) | Q(sender__in=emails)).delete()
    for seat in account.seats.filter(is_current=True).select_related("game"):
        _leave(account, seat)
    # What the others have already been mailed about a game is their own.
    for own in (
        account.addresses.all(),
        account.letters.all(),
        account.pauses.all(),
        account.api_tokens.all(),
        account.uploads.all(),
        Invitation.objects.filter(guest=account),
        Talk.objects.filter(author__account=account),
        Draft.objects.filter(seat__account=account),
        StoredSandbox.objects.filter(seat__account=account),
        Animation.objects.filter(game__seats__account=account),
        account.disputes.all(),
    ):
        own.delete()
    account.memberships.update(has_left=True)
    account.entries.exclude(season__status="finished").update(status="withdrawn")
    account.moderated_leagues.clear()
    account.seats.update(desk=b"{}", unreported=b"", secret=new_secret())


def _leave(account: Account, seat: Seat) -> None:
    game = joining.lock(seat.game_id)
    if game.status == Game.Status.GATHERING and game.creator == account:
        joining.call_off(account, game.pk)
    elif game.status == Game.Status.GATHERING:
        Seat.objects.filter(pk=seat.pk).update(account=None, holder=Seat.Holder.OPEN)
    elif game.status == Game.Status.RUNNING and seat.person:
        Submission.objects.create(
            key=secrets.token_hex(32),
            channel=Submission.Channel.WEB,
            outcome=Submission.Outcome.QUEUED,
            account=account,
            game=game,
            seat=seat,
            lines=["resign"],
            asks="resign",
        )
        enqueue("process_game", game.pk)

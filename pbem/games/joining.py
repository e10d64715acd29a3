"""Fills seats: invitations, open seats, and replacements in running games."""

from django.core import signing
from django.db import transaction
from django.db.models import F, QuerySet

from gameengine.core.prose import escape
from pbem.accounts.models import Account, Address, new_secret
from pbem.accounts.people import address_for, require_good_standing
from pbem.games.models import Game, Invitation, Seat
from pbem.games.terms import describe_terms
from pbem.links import absolute
from pbem.mail.models import Letter
from pbem.mail.outbox import check_invitation_limit, post_template, post_text
from pbem.problems import Problem
from pbem.queueing import enqueue

invitation_signer = signing.Signer(salt="pbem.invitation")


def lock(game_id: int) -> Game:
    """Holds the game to the end of the transaction, and voids any work begun on it before."""
    if not Game.objects.filter(pk=game_id).update(version=F("version") + 1):
        raise Problem(f"There is no game {game_id} that you could join.")
    return Game.objects.get(pk=game_id)


def invite(game: Game, inviter: Account, address: Address) -> None:
    invitation, is_new = Invitation.objects.get_or_create(
        game=game, guest=address.account, defaults={"inviter": inviter}
    )
    if not is_new:
        raise Problem(f"{address} has already been invited to {game}.")
    values = {
        "inviter": escape(inviter.name),
        "game": game,
        "is_running": game.status == Game.Status.RUNNING,
        "players": ", ".join(escape(seat.name) for seat in game.current_seats()),
        "terms": [*filter(None, [game.preface]), *describe_terms(game)],
        "link": absolute("invitation", invitation_signer.sign(f"{invitation.pk}.{address.pk}")),
    }
    subject = f"{inviter.name} invites you to {game}"
    post_template(
        address.account,
        Letter.Kind.INVITATION,
        subject,
        "invitation",
        values,
        to=address.email,
        asks=f"join {game.pk}",
    )


def start_if_full(game: Game) -> None:
    unsettled = (Seat.Holder.OPEN, Seat.Holder.INVITED)
    if not game.seats.filter(is_current=True, holder__in=unsettled).exists():
        game.status, game.needs_worker = Game.Status.RUNNING, True
        game.save(update_fields=["status", "needs_worker"])
        enqueue("process_game", game.pk)


def joinable_games(account: Account | None) -> QuerySet[Game]:
    """Public games with a seat free, in which this account has never sat."""
    gathering = Game.objects.filter(status=Game.Status.GATHERING, seats__holder=Seat.Holder.OPEN)
    running = Game.objects.filter(status=Game.Status.RUNNING, seats__is_offered=True)
    free = (gathering | running).filter(is_private=False, is_managed=False)
    return (free.exclude(seats__account=account) if account else free).distinct().order_by("pk")


@transaction.atomic
def join(account: Account, game_id: int) -> Game:
    require_good_standing(account)
    game = lock(game_id)
    own = game.seats.filter(account=account).first()
    is_invited = game.invitations.filter(guest=account).exists()
    if game.is_private and not (own or is_invited):
        raise Problem(f"There is no game {game_id} that you could join.")
    if own and own.holder != Seat.Holder.INVITED:
        raise Problem(f"You {'are in' if own.person else 'have left'} {game}.")
    if game.is_managed and not is_invited:
        raise Problem(f"{game} is a league's table. Its seats go to the league's waiting list.")
    seats = game.seats.filter(is_current=True).order_by("number")
    if game.status == Game.Status.GATHERING:
        seat = own or seats.filter(holder=Seat.Holder.OPEN).first()
    else:
        seat = seats.filter(is_offered=True).first() if game.status == Game.Status.RUNNING else None
    if seat is None:
        raise Problem(f"{game} has no free seat.")
    if game.status == Game.Status.RUNNING:
        _take_over(game, seat, account)
    else:
        seat.account, seat.holder = account, Seat.Holder.PERSON
        seat.save()
        start_if_full(game)
    return game


@transaction.atomic
def decline(account: Account, game_id: int) -> Game:
    game = lock(game_id)
    if not game.invitations.filter(guest=account).update(is_declined=True):
        raise Problem(f"You have no invitation to game {game_id}.")
    seat = game.seats.filter(account=account, is_current=True).first()
    if seat and game.status != Game.Status.GATHERING:
        raise Problem(f"{game} has begun. To leave it, reply `resign` to one of its reports.")
    if seat:
        seat.account, seat.holder = None, Seat.Holder.OPEN
        seat.save()
        if game.creator:
            values = {"guest": escape(account.name), "game": game}
            subject = f"{game}: {account.name} has declined"
            post_template(game.creator, Letter.Kind.NOTICE, subject, "declined", values)
    return game


@transaction.atomic
def add_player(account: Account, game_id: int, player: str) -> Game:
    """Invites somebody to a free or offered seat. `bot` takes a seat that nobody has accepted."""
    game = lock(game_id)
    seats = game.current_seats()
    if not any(seat.person == account for seat in seats):
        raise Problem(f"You are not in game {game_id}.")
    if game.is_managed:
        raise Problem(f"{game} is a league's table, so its moderators find replacements.")
    if game.status == Game.Status.GATHERING:
        _fill_free_seat(game, account, seats, player)
    elif game.status == Game.Status.RUNNING and any(seat.is_offered for seat in seats):
        invite(game, account, _guest(game, account, player))
    else:
        raise Problem(f"{game} has no free seat.")
    return game


@transaction.atomic
def call_off(account: Account, game_id: int) -> Game:
    game = lock(game_id)
    if game.creator != account or game.status != Game.Status.GATHERING:
        raise Problem("Only its creator can call a game off, and only before it has begun.")
    game.status = Game.Status.CANCELLED
    game.save(update_fields=["status"])
    for seat in game.current_seats():
        if seat.person and seat.person != account:
            text = f"{escape(account.name)} has called off {game} before it began."
            post_text(seat.person, f"{game} is called off", text)
    return game


def _guest(game: Game, inviter: Account, email: str) -> Address:
    address = address_for(email)
    if game.seats.filter(account=address.account).exists():
        raise Problem(f"{address} already has, or had, a seat in {game}.")
    check_invitation_limit(inviter, 1)
    return address


def _fill_free_seat(game: Game, inviter: Account, seats: list[Seat], player: str) -> None:
    if game.creator != inviter:
        raise Problem(f"Only the creator of {game} can fill its seats.")
    free = [seat for seat in seats if seat.holder == Seat.Holder.OPEN]
    seat = (free or [seat for seat in seats if seat.holder == Seat.Holder.INVITED])[0]
    address = None if player.strip().lower() == "bot" else _guest(game, inviter, player)
    seat.account = address.account if address else None
    seat.holder = Seat.Holder.INVITED if address else Seat.Holder.BOT
    seat.save()
    if address:
        invite(game, inviter, address)
    start_if_full(game)


def _take_over(game: Game, old: Seat, account: Account) -> None:
    if old.person:
        text = f"After your timeouts, {escape(account.name)} has taken over your seat in {game}."
        post_text(old.person, f"{game}: your seat has been taken over", text)
    old.is_current = old.is_offered = old.is_to_move = False
    old.secret = new_secret()
    old.save()
    Seat.objects.create(
        game=game,
        number=old.number,
        holder=Seat.Holder.PERSON,
        account=account,
        bank=game.time_bank,
    )
    # The next sitting finds a player with no report yet, and briefs them.
    game.needs_worker = True
    game.save(update_fields=["needs_worker"])
    enqueue("play_bots", game.pk)

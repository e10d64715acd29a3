"""Who is looking at which game."""

from django.http import Http404, HttpRequest

from pbem.accounts.views import visitor
from pbem.games.models import Game, Seat
from pbem.games.views import visible_game
from pbem.mail.models import Letter


def game_and_seat(request: HttpRequest, pk: int) -> tuple[Game, Seat | None]:
    account = visitor(request)
    game = visible_game(account, pk)
    playing = game.seats.filter(is_current=True, holder=Seat.Holder.PERSON)
    return game, playing.filter(account=account).first() if account else None


def own_seat(request: HttpRequest, pk: int) -> tuple[Game, Seat]:
    """For pages that only a player has, once the game has begun."""
    game, seat = game_and_seat(request, pk)
    if seat is None or game.step < 0:
        raise Http404
    return game, seat


def latest_report(seat: Seat) -> Letter | None:
    return seat.letters.filter(kind=Letter.Kind.REPORT).order_by("-number").first()

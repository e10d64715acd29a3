"""The rows of the home page and the lobby."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, Prefetch, QuerySet
from django.utils import timezone

from gameengine.core.words import join_with
from pbem.accounts.models import Account
from pbem.durations import in_words
from pbem.games.models import Game, Seat
from pbem.turns.models import Clock

_MOST_FINISHED = 10


@dataclass(frozen=True)
class Row:
    game: Game
    players: str
    tag: str


def with_seats(games: QuerySet[Game]) -> QuerySet[Game]:
    """Each game's `seats.all()` then holds its current seats, in order, at no further query."""
    seats = Seat.objects.filter(is_current=True).select_related("account").order_by("number")
    return games.prefetch_related(Prefetch("seats", seats))


def own_games(account: Account) -> dict[str, list[Row]]:
    """Those that wait for this player come first, with the nearest deadline on top."""
    held = (Seat.Holder.PERSON, Seat.Holder.INVITED)
    seats = account.seats.filter(is_current=True, holder__in=held)
    seats = seats.prefetch_related(Prefetch("game", with_seats(Game.objects.all())))
    live = seats.filter(game__status__in=(Game.Status.GATHERING, Game.Status.RUNNING))
    clocks = {clock.seat_id: clock for clock in Clock.objects.filter(seat__account=account)}
    rows: dict[str, list[Row]] = {"waiting": [], "running": [], "finished": []}
    for seat in live.order_by(F("clock__due_at").asc(nulls_last=True), "-is_to_move", "-game"):
        if seat.is_to_move:
            rows["waiting"].append(_row(seat, _time_left(clocks.get(seat.pk), timezone.now())))
        elif seat.holder == Seat.Holder.INVITED:
            rows["waiting"].append(_row(seat, "you are invited"))
        else:
            movers = [other.name for other in seat.game.seats.all() if other.is_to_move]
            rows["running"].append(_row(seat, f"waiting for {join_with(movers) or 'players'}"))
    finished = seats.filter(game__status=Game.Status.FINISHED).order_by("-game__finished_at")
    for seat in finished[:_MOST_FINISHED]:
        rows["finished"].append(_row(seat, f"rank {seat.rank}, score {seat.score}"))
    return rows


def _row(seat: Seat, tag: str) -> Row:
    others = [other.name for other in seat.game.seats.all() if other.pk != seat.pk]
    return Row(seat.game, f"with {join_with(others)}" if others else "on your own", tag)


def public_rows(games: QuerySet[Game], most: int) -> list[Row]:
    return [
        Row(game, join_with([seat.name for seat in game.seats.all()]), game.status)
        for game in with_seats(games)[:most]
    ]


def _time_left(clock: Clock | None, now: datetime) -> str:
    if clock is None or clock.due_at is None or clock.expires_at is None:
        return "your move"
    if clock.due_at > now:
        return f"{in_words(clock.due_at - now)} left"
    return f"time bank: {in_words(clock.expires_at - now)}" if clock.expires_at > now else "overdue"

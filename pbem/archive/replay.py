"""One step of a game, as one reader may see it. It is read from its snapshot."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from gameengine.core.events import Entry
from gameengine.core.match import Match
from gameengine.core.news import as_seen_by, others_doings, own_orders
from gameengine.core.records import read_step
from gameengine.core.ruleset import AnyView
from gameengine.core.seats import Names
from gameengine.drawing.png import to_png
from gameengine.drawing.scene import Picture
from pbem.accounts.models import Account
from pbem.archive.search import seats_in_order
from pbem.games.history import match_at
from pbem.games.models import Game, Seat, Step, names_at
from pbem.games.views import visible_game


def begun_game(account: Account | None, pk: int) -> Game:
    game = visible_game(account, pk)
    if game.step < 0:
        raise Http404
    return game


def has_no_secrets(game: Game) -> bool:
    return game.status == Game.Status.FINISHED and not game.is_sealed


def open_game(account: Account | None, pk: int) -> Game:
    """A game whose seats, dice and record this reader may see."""
    game = visible_game(account, pk)
    if not has_no_secrets(game):
        raise Http404
    return game


@dataclass
class Moment:
    game: Game
    seats: list[Seat]
    step: Step
    # Whose eyes; None for a spectator.
    seat: int | None

    @classmethod
    def of(cls, game: Game, number: int, seat: int | None) -> "Moment":
        """The caller has made sure that the reader may see what this seat knew."""
        seats = list(seats_in_order().filter(game=game))
        step = game.steps.filter(number=number).first() if number <= game.step else None
        if step is None or not (seat is None or 0 <= seat < len(seats)):
            raise Http404
        return cls(game, seats, step, seat)

    @classmethod
    def in_archive(cls, game: Game, number: int, seat: int | None) -> "Moment":
        """Seats open to everybody when the game ends, and to nobody before."""
        if seat is not None and not has_no_secrets(game):
            raise Http404
        return cls.of(game, number, seat)

    @cached_property
    def match(self) -> Match:
        return match_at(self.game, self.step, len(self.seats))

    @cached_property
    def view(self) -> AnyView:
        return self.match.view(self.seat)

    @cached_property
    def names(self) -> Names:
        return names_at(self.seats)

    @cached_property
    def entries(self) -> list[Entry]:
        return as_seen_by(self.seat, read_step(self.step.link.body).entries)

    @cached_property
    def pictures(self) -> list[Picture]:
        return self.match.rules.pictures(self.view, self.names)

    def news(self) -> str:
        parts = filter(None, [own_orders(self.entries), others_doings(self.entries)])
        return self.names.in_markdown("\n".join(parts))

    def position(self) -> str:
        return self.names.in_markdown(self.match.rules.position(self.view))

    def standings(self) -> str:
        return self.names.in_markdown(self.match.rules.standings(self.view))

    def png(self, name: str) -> bytes:
        for picture in self.pictures:
            if picture.name == name:
                return to_png(picture.scene)
        raise Http404

"""One go at a game: load it, work on it with no lock held, and commit if nobody else has."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import Any

import msgspec
from django.db.models import Max
from django.utils import timezone

from gameengine.core.decisions import Decision
from gameengine.core.desk import Desk
from gameengine.core.dice import Dice
from gameengine.core.events import Entry
from gameengine.core.match import Match
from gameengine.core.records import chain_root
from gameengine.core.restart import restart
from gameengine.core.table import Table
from pbem.games.history import entries_after, match_at, read_body, rules_of
from pbem.games.models import Game, Seat, Step, Talk, names_at
from pbem.turns.models import Clock, Motion
from pbem.turns.site_lines import SITE_LINES
from pbem.turns.unreported import Unreported

_STEPS_AT_HAND = 8


class Conflict(Exception):  # noqa: N818 - it is expected now and then
    """The game has changed since it was loaded, so this work is void."""


def _columns(seat: Seat) -> dict[str, Any]:
    return {field.attname: getattr(seat, field.attname) for field in Seat._meta.concrete_fields}


class Sitting:
    def __init__(self, game: Game) -> None:
        self.game = game
        seats = game.seats.select_related("account", "clock").order_by("number")
        self.seats = [seat for seat in seats if seat.is_current]
        self.replaced = {seat.number for seat in seats if not seat.is_current}
        self.unreported = [Unreported.load(seat.unreported) for seat in self.seats]
        self.clocks = {seat.pk: seat.clock for seat in seats if hasattr(seat, "clock")}
        self._seats_as_loaded = [_columns(seat) for seat in self.seats]
        # When the orders that this sitting plays were given.
        self.at: datetime = timezone.now()
        self.talk: list[Talk] = []
        # A moderator's ranks by seat, which take the place of those that the rules give.
        self.ruled_ranks: list[int] = []
        # Further writes, which run inside the commit's transaction.
        self.effects: list[Callable[[], object]] = []

        self._last_steps: list[Step] = []
        opening: list[Entry] = []
        if game.restart_from is not None:
            # A game that plays on from another begins with that game's steps.
            game.step = max(game.step, game.restart_from)
            origin, rules = (
                game.steps.get(number=game.restart_from),
                rules_of(game, len(self.seats)),
            )
            match, first = restart(rules, bytes(origin.link.snapshot), origin.number, game.seed)
            opening.append(first)
            self.last_hash, game.restart_from = game.steps.get(number=game.step).hash, None
        elif game.step < 0:
            rules = rules_of(game, len(self.seats))
            match, first = Match.begin(rules, len(self.seats), Dice(game.seed))
            opening.append(first)
            self.last_hash = chain_root(game.kind, len(self.seats), game.options, game.packs)
        else:
            self._last_steps = self._unreported_steps()
            step = self._last_steps[-1]
            match, self.last_hash = match_at(game, step, len(self.seats)), step.hash
        desks = [msgspec.json.decode(seat.desk, type=Desk) for seat in self.seats]
        self.lay_table(match, desks, opening)

    def _unreported_steps(self) -> list[Step]:
        """The last step, and in the same query a few before it that reports will tell of."""
        last = self.game.step
        first = min([last, *(seat.reported_step + 1 for seat in self.people)])
        steps = self.game.steps.filter(number__range=(max(first, last - _STEPS_AT_HAND), last))
        return list(steps.order_by("number"))

    def entries_after(self, number: int) -> list[Entry]:
        """Those that are stored, and not this sitting's own."""
        if not self._last_steps or self._last_steps[0].number > number + 1:
            return entries_after(self.game, number)
        steps = [step for step in self._last_steps if step.number > number]
        return [entry for step in steps for entry in read_body(step.body).entries]

    def lay_table(self, match: Match, desks: list[Desk], opening: list[Entry]) -> None:
        names, allows_auto = names_at(self.seats), self.game.allows_auto
        self.table = Table(match, desks, names, SITE_LINES, allows_auto=allows_auto)
        self.table.entries += opening

    def changes_to(self, seat: Seat) -> dict[str, Any]:
        loaded = self._seats_as_loaded[seat.number]
        return {name: value for name, value in _columns(seat).items() if value != loaded[name]}

    @cached_property
    def motion(self) -> Motion | None:
        return Motion.objects.filter(game=self.game).first()

    @cached_property
    def last_talk(self) -> dict[tuple[int, int | None], int]:
        """By author and listener, the id of the last talk that was stored before this sitting."""
        pairs = self.game.talk.values_list("author", "to").annotate(Max("pk"))
        return {(author, to): last for author, to, last in pairs}

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.person]

    def pending(self) -> list[Decision]:
        return [] if self.game.ended_early else self.table.match.pending()

    def bots_to_move(self) -> list[int]:
        return [d.seat for d in self.pending() if self.seats[d.seat].is_bot]

    def restart_clock(self, seat: Seat) -> None:
        """Whatever the seat must decide next gets a clock of its own."""
        self.clocks[seat.pk] = Clock(seat=seat, window="", is_quick=True)

    def tell(self, seat: Seat, text: str, *, at_once: bool = True) -> None:
        unreported = self.unreported[seat.number]
        unreported.notices += [text] * bool(text)
        unreported.is_due |= at_once

    def announce(self, text: str, *, at_once: bool, besides: Seat | None = None) -> None:
        for seat in self.people:
            if seat != besides:
                self.tell(seat, text, at_once=at_once)

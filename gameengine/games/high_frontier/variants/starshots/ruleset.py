"""Colonization and section Y behind one game protocol. Each method asks the game that is meant."""

import random
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from gameengine.core.common import COMMON_LINES
from gameengine.core.decisions import Decision
from gameengine.core.dice import Dice
from gameengine.core.handover import Handover
from gameengine.core.orders import Line, Order
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import AnyRuleset, Module, Result, Ruleset, is_legal
from gameengine.core.seats import Names
from gameengine.core.state import Progress
from gameengine.drawing.scene import Picture
from gameengine.games.high_frontier.cards import faction_of
from gameengine.games.high_frontier.ruleset import HighFrontier
from gameengine.games.high_frontier.state import Private
from gameengine.games.high_frontier.variants.starship.ruleset import Starships
from gameengine.games.high_frontier.variants.starship.state import OVER
from gameengine.games.high_frontier.variants.starshots import orders, pacing, report, routing
from gameengine.games.high_frontier.variants.starshots.leaving import NAME
from gameengine.games.high_frontier.variants.starshots.state import (
    HOME,
    JOINING,
    QUICK_START,
    STARS,
    Hidden,
    Public,
    State,
    Turn,
    View,
    home_of,
    home_view,
    stars_of,
    stars_view,
)

_INVITATION = (
    "Colonization is over. `follow` the starships with a quick start (or `follow beehive`), and "
    "score the better of your two games; or `stay home` with your VP."
)


def _own_lines(rules: AnyRuleset) -> list[type[Line]]:
    return [kind for kind in rules.book.kinds if kind not in COMMON_LINES]


def _is_behind(view: View) -> bool:
    totals = report.scores(view)
    return totals[view.me] < max(totals)


class Starshots(Ruleset[Public, Private, Hidden]):
    state_type = State
    round_name = HighFrontier.round_name

    def __init__(self, home: HighFrontier, stars: Starships) -> None:
        self.home, self.stars = home, stars
        at_home, away = _own_lines(home), _own_lines(stars)
        verbs = [
            {v for k in kinds for p in k.patterns for v in p.verbs} for kinds in (at_home, away)
        ]
        self.shared_verbs = frozenset(verbs[0] & verbs[1] - {"end"})
        self._stand_ins = {kind: routing.for_home(cast(Any, kind)) for kind in at_home}
        patterns = (p for made in self._stand_ins.values() for p in made.patterns)
        twins = tuple(p for p in patterns if p.verbs & self.shared_verbs)
        self._stand_ins |= {
            kind: routing.for_stars(cast(Any, kind), self.shared_verbs, twins) for kind in away
        }
        lines = [made for kind, made in self._stand_ins.items() if kind not in orders.ENDS]
        topics = (*home.topics.values(), *stars.topics.values(), orders.TOPIC)
        super().__init__([Module(NAME, orders=(*lines, *orders.ORDERS), topics=topics)])
        self.book.lexicon = routing.BothLexicons(home, stars.book.lexicon)

    def stand_in(self, order: Order) -> Order:
        """An order of either game, as one that this ruleset can check and apply."""
        made: Order = routing.recast(order, self._stand_ins[type(order)])
        return made

    def set_up(self, players: int, dice: Dice) -> State:
        home, stars = self.home.set_up(players, dice), self.stars.set_up(players, dice)
        stars.public.waiting = []
        for ship in stars.public.ships:
            ship.stage, ship.ending = OVER, "No starshot has been made."
        public = Public(home.public, home.progress, stars.public, stars.progress)
        return State(Progress(players), public, home.private, Hidden(home.hidden, stars.hidden))

    def start(self, turn: Turn) -> None:
        with turn.within(self.home, home_of) as inner:
            self.home.start(inner)
            for seat, player in enumerate(turn.public.stars.players):
                player.crew = faction_of(inner, seat).id
        pacing.carry_on(turn)

    def pending(self, public: Public, progress: Progress) -> list[Decision]:
        if public.part == JOINING:
            return [Decision(seat, QUICK_START, _INVITATION) for seat in public.undecided or ()]
        if public.part == HOME:
            return self.home.pending(public.home, public.home_progress)
        return [
            replace(decision, prompt=routing.with_prefixes(decision.prompt, self.shared_verbs))
            for decision in self.stars.pending(public.stars, public.stars_progress)
        ]

    def open_kinds(self, view: View) -> list[type[Order]]:
        return [kind for kind in super().open_kinds(view) if routing.is_for(view, kind)]

    def default(self, view: View, decision: Decision) -> Order:
        if view.public.part == JOINING:
            return orders.StayHome()
        rules, seen = self._in_play(view)
        return self._as_typed(rules.default(seen, decision))

    def after_order(self, turn: Turn) -> None:
        pacing.carry_on(turn)

    def imagine(self, view: View, dice: Dice) -> tuple[list[Private], Hidden]:
        private, home = self.home.imagine(home_view(view), dice)
        return private, Hidden(home, self.stars.imagine(stars_view(view), dice)[1])

    def reshuffle(self, state: State, dice: Dice) -> None:
        home, stars = home_of(state), stars_of(state)
        self.home.reshuffle(home, dice)
        self.stars.reshuffle(stars, dice)
        state.private, state.hidden = home.private, Hidden(home.hidden, stars.hidden)

    def scores(self, view: View) -> list[int]:
        return report.scores(view)

    def result(self, view: View) -> Result:
        return report.result(view)

    def handovers(self, view: View) -> list[Handover]:
        if view.public.voyagers:
            return self.stars.handovers(stars_view(view))
        return self.home.handovers(home_view(view))

    def position(self, view: View) -> str:
        return report.position(view)

    def standings(self, view: View) -> str:
        return report.standings(view)

    def pictures(self, view: View, names: Names) -> list[Picture]:
        voyagers = view.public.voyagers
        if view.seat in voyagers or (voyagers and view.public.home.over and view.seat is not None):
            return self.stars.pictures(stars_view(view), names)
        at_home = self.home.pictures(home_view(view), names)
        if voyagers and view.seat is None:
            return at_home + self.stars.pictures(stars_view(view), names)
        return at_home

    def bot(self, view: View, rng: random.Random) -> list[str]:
        """If it is behind, it makes a starshot in the last year, or follows with a quick start."""
        if view.public.part == JOINING:
            return [self.book.write(orders.Follow() if _is_behind(view) else orders.StayHome())]
        is_last_year = view.public.home.last_year == view.progress.round
        if is_last_year and orders.Starshot in self.open_kinds(view) and _is_behind(view):
            shots = orders.Starshot.candidates(view)
            if shot := next((shot for shot in shots if is_legal(shot, view)), None):
                return [self.book.write(shot)]
        rules, seen = self._in_play(view)
        lines = rules.bot(seen, rng)
        return lines if rules is self.home else [self._for_a_ship(view, line) for line in lines]

    def check_invariants(self, state: State) -> None:
        self.home.check_invariants(home_of(state))
        self.stars.check_invariants(stars_of(state))
        for seat in state.public.home.departed:
            assert seat in state.public.voyagers, "a player has left with no ship"
            assert not state.public.home.players[seat].stacks, "a stack was left behind"

    def _in_play(self, view: View) -> tuple[AnyRuleset, Any]:
        if view.public.part == STARS:
            return self.stars, stars_view(view)
        return self.home, home_view(view)

    def _as_typed(self, order: Order) -> Order:
        return orders.End() if type(order) in orders.ENDS else self.stand_in(order)

    def _for_a_ship(self, view: View, line: str) -> str:
        """A line of section Y's bot. One that is no order, such as `if failed:`, stays."""
        with suppress(Refusal):
            order = self.stars.book.read(line, Names.anonymous(view.progress.players).handles)
            if isinstance(order, Order):
                return self.book.write(self._as_typed(order))
        return line

"""The orders that lead from one game to the other, and the `end` that serves in both."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.ruleset import is_legal
from gameengine.core.seats import who
from gameengine.core.slots import Flag
from gameengine.games.high_frontier import context as home
from gameengine.games.high_frontier.actions import ending
from gameengine.games.high_frontier.cards import faction_of
from gameengine.games.high_frontier.flight.fleet import spacecraft_of
from gameengine.games.high_frontier.flight.slots import SPACECRAFT
from gameengine.games.high_frontier.scoring import scores
from gameengine.games.high_frontier.state import ROCKET
from gameengine.games.high_frontier.variants.exomigration import ending as exomigration
from gameengine.games.high_frontier.variants.starship.founders import (
    ARK,
    LAUNCHED,
    founder_of,
    futures_of,
    is_earth_lost,
)
from gameengine.games.high_frontier.variants.starship.orders import helm
from gameengine.games.high_frontier.variants.starship.records import Founder
from gameengine.games.high_frontier.variants.starshots import leaving, pacing
from gameengine.games.high_frontier.variants.starshots.routing import check_at_home
from gameengine.games.high_frontier.variants.starshots.state import (
    QUICK_START,
    Turn,
    View,
    home_of,
    home_view,
)


@order("starshot [with] [{craft}]", example="starshot")
@dataclass(frozen=True)
class Starshot(Order):
    """Leaves Colonization for good, to fly to another star (Y.1G). It takes a craft with a
    starship's engine at a Sol exit, a promoted Bernal with a working beehive thruster at your
    factory on a synodic comet, or a starship or Beehive Ark future. Your VP are recorded, your
    cards and water fit out the ship, and your claims and factories stay."""

    craft: Annotated[str, SPACECRAFT] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        crafts = (stack.id for stack in spacecraft_of(home_view(view), view.me))
        return map(cls, dict.fromkeys((ROCKET, *crafts)))

    def check(self, view: View) -> None:
        check_at_home(view)
        if not _has_a_ship_from_a_future(home_view(view)):
            exomigration.Starshot(self.craft).check(home_view(view))

    def apply(self, turn: Turn) -> None:
        seat, departure = turn.seat, exomigration.Starshot(self.craft)
        with turn.within(turn.rules.home, home_of) as inner:
            points = scores(inner.view)[seat]
            if is_legal(departure, inner.view):
                departure.apply(inner)
            founder = founder_of(inner.view, seat, points, has_left=True)
            text = f"{who(seat)} leaves Colonization for the stars, with {points} VP."
            inner.emit("departure", text, to=EVERYONE, seat=seat, points=points)
            inner.public.departed[seat] = points
            leaving.clear_away(inner, seat)
        turn.setback(seat, "you have left Colonization")
        pacing.add_ship(turn, seat, founder)
        pacing.call_the_ships(turn, [seat])


def _has_a_ship_from_a_future(view: home.View) -> bool:
    """Such a ship has no craft to fly to an exit."""
    return not {ARK, *LAUNCHED}.isdisjoint(futures_of(view, view.me))


@order("end [my] [turn]", "done", "ship end|done [turn]", example="end")
@dataclass(frozen=True)
class End(Order):
    """Ends your turn. In Colonization, a trip that has not moved in this turn flies its next leg
    first. A starship moves, rolls its event and ages as the sunspot cycle goes on."""

    def _meant(self, view: View) -> Order:
        is_voyager = view.me in view.public.voyagers
        return view.rules.stand_in(helm.End() if is_voyager else ending.End())

    def check(self, view: View) -> None:
        self._meant(view).check(view)

    def odds(self, view: View) -> str:
        return self._meant(view).odds(view)

    def apply(self, turn: Turn) -> None:
        self._meant(turn.view).apply(turn)


@order("follow [in|with] [a] [{beehive}]", answers=QUICK_START, example="follow")
@dataclass(frozen=True)
class Follow(Order):
    """Once Colonization is over, joins the voyages with a quick start, in a starship or with
    `beehive` on a comet. You then score your voyage or Colonization, whichever is more (Y.1G)."""

    beehive: Annotated[bool, Flag("beehive")] = False

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return cls(), cls(beehive=True)

    def apply(self, turn: Turn) -> None:
        crew = faction_of(home_view(turn.view), turn.seat).id
        _decide(turn, "follows with a quick start")
        footfall = is_earth_lost(home_view(turn.view))
        founder = Founder(crew, beehive=self.beehive, footfall=footfall, late=True)
        pacing.add_ship(turn, turn.seat, founder)


@order("stay [at] home", answers=QUICK_START, example="stay home")
@dataclass(frozen=True)
class StayHome(Order):
    """Once Colonization is over, keeps your VP and leaves the voyages to the others (Y.1G)."""

    def apply(self, turn: Turn) -> None:
        _decide(turn, "stays at home")


def _decide(turn: Turn, what: str) -> None:
    turn.public.undecided = [seat for seat in turn.public.undecided or () if seat != turn.seat]
    turn.emit("quick start", f"{who(turn.seat)} {what}.", to=EVERYONE, seat=turn.seat)


ORDERS = (Starshot, Follow, StayHome, End)
# The orders of the two games that `End` stands for.
ENDS = (ending.End, helm.End)
TOPIC = Topic(QUICK_START, "Whether you join the voyages at the end.", ("stay home", "follow"))

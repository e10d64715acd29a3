"""Which game plays next. The sunspot cycle sets the pace of the voyages (Y.1G)."""

from collections.abc import Callable
from copy import copy

from gameengine.core.decisions import TURN
from gameengine.core.events import EVERYONE
from gameengine.core.ruleset import Module
from gameengine.games.high_frontier import turns as home_turns
from gameengine.games.high_frontier.colonization.state import NewYear
from gameengine.games.high_frontier.colonization.sunspots import BLUE, RED, YELLOW
from gameengine.games.high_frontier.variants.starship import flight, set_up, turns
from gameengine.games.high_frontier.variants.starship import state as stars
from gameengine.games.high_frontier.variants.starship.aboard import Voyage
from gameengine.games.high_frontier.variants.starship.founders import is_earth_lost
from gameengine.games.high_frontier.variants.starship.records import Founder, Inheritance
from gameengine.games.high_frontier.variants.starshots.state import (
    HOME,
    JOINING,
    STARS,
    Public,
    Turn,
    View,
    home_of,
    home_view,
    stars_of,
)

_START = "start"
_PHASES: dict[str, tuple[Callable[[Voyage], None], ...]] = {
    RED: (turns.close_operations, flight.move),
    BLUE: (turns.roll_event,),
    _START: (turns.grow_older, turns.close_turn),
}


# Section Y stops once all have taken their operations, and waits for the sunspot disk.
PACED = Module("paced", steps={turns.play_on: turns.call_players})


def add_ship(turn: Turn, seat: int, founder: Founder) -> None:
    """It flies from the next yellow sector, or the one after if it is late."""
    alone = copy(turn.rules.stars)
    alone.inheritance = Inheritance([founder])
    turn.public.voyagers.append(seat)
    with turn.within(turn.rules.stars, stars_of) as inner:
        made = set_up.set_up(alone, 1, inner.dice)
        ship = inner.public.ships[seat] = made.public.ships[0]
        ship.first_turn += inner.progress.round
        inner.public.players[seat] = made.public.players[0]
        inner.hidden.decks[seat] = made.hidden.decks[0]
        set_up.prepare(Voyage(inner, seat))


def call_the_ships(turn: Turn, seats: list[int]) -> None:
    with turn.within(turn.rules.stars, stars_of) as inner:
        inner.public.waiting = [*seats]
        turns.play_on(inner)


def is_any_ship_left(public: Public) -> bool:
    return any(ship.stage != stars.OVER for ship in public.stars.ships)


def carry_on(turn: Turn) -> None:
    """Plays up to the next decision, in whichever game that is."""
    public, progress = turn.public, turn.progress
    while not (public.stars.waiting and is_any_ship_left(public)) and not public.undecided:
        if public.years < public.home.colonization.years and NewYear() not in public.home.frames:
            _follow_the_disk(turn)
        elif not public.home.over:
            if not _play_for_the_departed(turn):
                break
        elif public.undecided is None:
            _offer_quick_starts(turn)
        elif is_any_ship_left(public):
            progress.round += 1
            _follow_the_disk(turn)
        else:
            break
    is_in_space = public.stars.waiting and is_any_ship_left(public)
    part = STARS if is_in_space else JOINING if public.undecided else HOME
    seats = {HOME: public.home_progress.seats, STARS: public.stars_progress.seats}.get(part, ())
    if part != public.part:
        public.part = part
        turn.begin_turn(new_round=False)
    progress.seats, progress.round = seats, max(progress.round, public.home_progress.round)


def _phase_at(view: View, years: int) -> str:
    cycle = view.rules.home.components.sunspots
    spot = years % len(cycle)
    entered = cycle[spot].sector if cycle[spot].sector != cycle[spot - 1].sector else ""
    return entered or ("" if spot else _START)


def years_to_operations(view: View) -> int:
    spots = range(1, len(view.rules.home.components.sunspots) + 1)
    return next(n for n in spots if _phase_at(view, view.public.years + n) == YELLOW)


def _follow_the_disk(turn: Turn) -> None:
    public = turn.public
    public.years += 1
    if not is_any_ship_left(public):
        return
    phase = _phase_at(turn.view, public.years)
    if phase == YELLOW:
        number = public.stars_progress.round = public.stars_progress.round + 1
        turn.emit("voyages", f"**The starships begin turn {number}.**", to=EVERYONE, round=number)
        call_the_ships(turn, public.voyagers)
    with turn.within(turn.rules.stars, stars_of) as inner:
        for step in _PHASES.get(phase, ()):
            for trip in (Voyage(inner, seat) for seat in public.voyagers):
                if turns.is_under_way(trip):
                    step(trip)


def _play_for_the_departed(turn: Turn) -> bool:
    """Colonization never waits for one who has left. False if it has nothing for them."""
    rules, public = turn.rules.home, turn.public
    if len(public.home.departed) == turn.progress.players:
        with turn.within(rules, home_of) as inner:
            home_turns.end_game.basic(inner)
        return True
    pending = rules.pending(public.home, public.home_progress)
    decision = next((d for d in pending if d.seat in public.home.departed), None)
    if decision is None:
        return False
    with turn.within(rules, home_of) as inner:
        inner.seat = decision.seat
        if decision.kind == TURN:
            home_turns.finish_turn(inner)
        else:
            rules.default(inner.view, decision).apply(inner)
        rules.after_order(inner)
    return True


def _offer_quick_starts(turn: Turn) -> None:
    public = turn.public
    left = [seat for seat in range(turn.progress.players) if seat not in public.voyagers]
    public.undecided = left if is_any_ship_left(public) else []
    if is_any_ship_left(public):
        turn.emit("voyages", "Colonization is over, and the voyages go on.", to=EVERYONE)
        for ship in public.stars.ships:
            ship.earth_is_lost |= is_earth_lost(home_view(turn.view))

"""The end of a year: the sunspot disk moves, and every other year brings an event (M3, M4)."""

from itertools import count

from gameengine.core.events import EVERYONE
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, names_of
from gameengine.games.high_frontier.colonization.elections import call_election
from gameengine.games.high_frontier.colonization.flight.radiation import IRRADIATED, irradiate
from gameengine.games.high_frontier.colonization.losses import demand_losses, light_ends_left
from gameengine.games.high_frontier.colonization.points import (
    BUDGET_CUTS,
    ELECTION,
    EVENT_STRIKES,
    FLARE,
    GLITCH,
    INSPIRATION,
    PAD_EXPLOSION,
    SPARED,
)
from gameengine.games.high_frontier.colonization.state import NewYear
from gameengine.games.high_frontier.colonization.sunspots import (
    BLUE,
    RED,
    YELLOW,
    sector_of,
    sunspot_of,
)
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.decks import draw, put_under
from gameengine.games.high_frontier.decommissioning import destroy
from gameengine.games.high_frontier.stacks import adjust_dry_mass, place_name, stacks_at, stacks_of
from gameengine.games.high_frontier.state import Stack

# The purposes of the dice.
EVENT_ROLL, FLARE_ROLL = "event", "flare"
KREUTZ = "kreutz-sungrazer"
SEASONAL = {BLUE: ELECTION, YELLOW: BUDGET_CUTS, RED: FLARE}
_ANY_SEASON = {1: INSPIRATION, 2: INSPIRATION, 3: GLITCH, 4: PAD_EXPLOSION}
_UNDER_EARTHS_FIELD = (LEO, "heo")


def years_until_events(context: Context, events: int = 1) -> int:
    """How many more years must end for so many events to be rolled, this year being the first."""
    years = (years for years in count(1) if sunspot_of(context, years).event)
    return [next(years) for _ in range(events)][-1]


@Step
def has_events(context: Context) -> bool:
    return True


@Step
def seasonal_event(context: Context, sector: str) -> str:
    """What a 5 or a 6 means. An event that is not one of Colonization's only fires its trigger."""
    return SEASONAL[sector]


def end_year(turn: Turn) -> None:
    turn.public.frames.append(NewYear())
    if not turn.public.idea_turns:
        turn_the_cycle(turn)


@Step
def turn_the_cycle(turn: Turn) -> None:
    move_the_disk(turn)
    if sunspot_of(turn).event and has_events(turn):
        roll_for_an_event(turn)


@Step
def sector_of_event(context: Context, years_ahead: int = 0) -> str:
    """The sector in which the event that ends that year is rolled."""
    return sector_of(context, years_ahead + 1)


def move_the_disk(turn: Turn) -> None:
    sector = sector_of(turn)
    turn.public.colonization.years += 1
    if sector_of(turn) != sector:
        text = f"The sunspot cycle enters its {sector_of(turn)} sector."
        turn.emit("sunspots", text, to=EVERYONE, sector=sector_of(turn))
        if (comet := turn.rules.components.sites.get(KREUTZ)) and comet.synodic == sector:
            _graze_the_sun(turn)


def close_year(turn: Turn, frame: NewYear) -> None:
    turns.end_year.basic(turn)


def roll_for_an_event(turn: Turn) -> None:
    roll, players = turn.dice.roll(EVENT_ROLL), turn.progress.players
    event = _ANY_SEASON.get(roll) or seasonal_event(turn, sector_of(turn))
    turn.emit("event", f"The year's event: **{event}** (rolled {roll}).", to=EVERYONE, event=event)
    seats = [(turn.public.first_player + step) % players for step in range(players)]
    for seat in seats:
        EVENT_STRIKES.fire(turn, seat, event)
    if event == INSPIRATION:
        _inspire(turn)
    elif event == FLARE:
        _flare(turn, seats)
    elif event == ELECTION:
        call_election(turn)
    elif event in (GLITCH, PAD_EXPLOSION, BUDGET_CUTS):
        before = len(turn.events)
        demand_losses(turn, event, seats)
        if len(turn.events) == before and isinstance(turn.public.frames[-1], NewYear):
            turn.emit("no losses", "Nobody has a card at stake.", to=EVERYONE)


def _inspire(turn: Turn) -> None:
    for name, deck in turn.public.decks.items():
        if deck.top:
            put_under(turn, draw(turn, name))
    tops = [deck.top for deck in turn.public.decks.values() if deck.top]
    text = "Each deck's top card goes underneath."
    turn.emit("inspiration", text, to=EVERYONE, tops=[*tops])


def flare_level(context: Context, space: str, roll: int) -> int:
    """0 in a space that is sheltered (ref L2.4). Sol's own belts are no shelter."""
    place = context.rules.board[space]
    if place.site or space in _UNDER_EARTHS_FIELD or (place.is_belt and place.zone != "Mercury"):
        return 0
    return max(roll + context.rules.components.zones[place.zone].solar, 0)


def exposed_to_flares(context: Context, stack: Stack) -> list[str]:
    seat = stack.owner
    return [f for f in stack.faces if not SPARED.value(context, seat, False, FLARE, stack, f)]


def _flare(turn: Turn, seats: list[int]) -> None:
    roll = turn.dice.roll(FLARE_ROLL)
    turn.emit("flare", f"The flare has a strength of {roll}.", to=EVERYONE, roll=roll)
    for seat in seats:
        for stack in stacks_of(turn, seat):
            level, place = flare_level(turn, stack.space, roll), place_name(turn, stack.space)
            if not level or turn.public.players[seat].stacks.get(stack.id) is not stack:
                continue
            exposed = exposed_to_flares(turn, stack)
            if exposed and (lost := irradiate(turn, stack, level, exposed)):
                adjust_dry_mass(turn, stack)
                what = f"{names_of(turn, lost)} at {place}"
                text = f"{who(seat)} loses {what} to the flare (level {level} there)."
                text += light_ends_left(turn, lost)
                turn.emit("lost", text, to=EVERYONE, seat=seat, cards=[*lost], cause=FLARE)
                turn.setback(seat, f"you lost {what} to the flare")
            # No face stands for the stack itself, which may be a cube with no cards.
            if not SPARED.value(turn, seat, False, FLARE, stack, ""):
                IRRADIATED.fire(turn, seat, stack.id, level)


def _graze_the_sun(turn: Turn) -> None:
    """Nothing on the Kreutz Sungrazer outlasts its season (ref Q1.4)."""
    claim = turn.public.claims.pop(KREUTZ, None)
    for seat in range(turn.progress.players):
        stacks = stacks_at(turn, seat, KREUTZ)
        lost = [face_of(turn, face).name for stack in stacks for face in stack.faces]
        lost += ["the claim with all on it"] * bool(claim and claim.owner == seat)
        if lost or stacks:
            what = f"{join_with(lost) or 'everything'} at {place_name(turn, KREUTZ)}"
            turn.emit("lost", f"{who(seat)} loses {what} to the Sun.", to=EVERYONE, seat=seat)
            turn.setback(seat, f"you lost {what}")
        for stack in stacks:
            destroy(turn, stack)

"""Politics that move by themselves (W2 to W5)."""

from gameengine.core.events import EVERYONE
from gameengine.core.words import count
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.colonization import elections, politics
from gameengine.games.high_frontier.colonization.loyalty import votes_by_colour
from gameengine.games.high_frontier.colonization.points import (
    ELECTION_CALLED,
    ELECTION_NOTES,
    VOTERS,
    WON_WITHOUT_A_SAY,
)
from gameengine.games.high_frontier.colonization.state import Election
from gameengine.games.high_frontier.colonization.suffrage import highest_winning_roll
from gameengine.games.high_frontier.colonization.sunspots import BLUE, sector_of
from gameengine.games.high_frontier.components.model import COLONIST, Polity
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.points import BIDS_ARE_SETTLED
from gameengine.games.high_frontier.variants.exomigration.points import (
    DEMOCRACY,
    EXOMIGRANTS,
    STRUGGLE,
    THRESHOLD,
)
from gameengine.games.high_frontier.variants.exomigration.state import Recess

# The purposes of the dice.
DRIFT_ROLL, EXOMIGRANT_ROLL = "drift", "exomigrant"
_LOW_ROLL = 3


def _absent_factions(context: Context, wartime: bool) -> dict[str, int]:
    spots, votes = (
        context.rules.components.government.values(),
        votes_by_colour(context, wartime=wartime),
    )
    colours = (spot.in_power for spot in spots if spot.in_power)
    return {c: votes[c] for c in colours if politics.seat_of_colour(context, c) is None}


@WON_WITHOUT_A_SAY.on(STRUGGLE)
def drift(turn: Turn, seat: int, colour: str) -> None:
    """A low roll takes the northern or western way, or turns a faction to its other policy."""
    here = politics.polity(turn)
    ways = sorted(_ways_towards(turn, colour), key=lambda spot: (-spot.price, spot.column))
    ways += [here] * (here.in_power == colour)
    roll = turn.dice.roll(DRIFT_ROLL) if len(ways) > 1 else 0
    spot, rolled = ways[0 if roll <= _LOW_ROLL else -1], f" (rolled {roll})" * bool(roll)
    turn.public.colonization.politics = spot.name
    verb = "stay at" if spot == here else "drift to"
    text = f"The politics {verb} {spot.name}{rolled}: {politics.effect_of(spot)}."
    turn.emit("politics", text, to=EVERYONE, spot=spot.name)


def _ways_towards(context: Context, colour: str) -> list[Polity]:
    """The spots beside the present one that are nearest to another policy of that colour."""
    government, here = context.rules.components.government, politics.polity(context)
    ring = {name for name, spot in government.items() if spot.in_power == colour} - {here.name}
    for _ in government:
        if found := ring.intersection(here.adjacent):
            return [government[name] for name in sorted(found)]
        ring |= {other for name in ring for other in government[name].adjacent}
    return []


@ELECTION_CALLED.on(DEMOCRACY)
def note_the_election(turn: Turn, seat: int, election: Election) -> None:
    turn.public.exomigration.has_voted = sector_of(turn) == BLUE


def is_election_due(context: Context) -> bool:
    """Whether one must be held before the blue sector ends."""
    is_excused = politics.policy_of(politics.polity(context)) == politics.PRESS_GANGS
    return sector_of(context) == BLUE and not (context.public.exomigration.has_voted or is_excused)


def _end_year(turn: Turn) -> None:
    turn.public.frames.append(Recess())
    if sector_of(turn, 1) != BLUE and is_election_due(turn) and not turn.public.idea_turns:
        text = "The blue sector is ending without an election, so one is held now."
        turn.emit("mandatory election", text, to=EVERYONE)
        elections.call_election(turn)


def _after_the_recess(turn: Turn, frame: Recess) -> None:
    turn.public.exomigration.has_voted &= sector_of(turn, 1) == BLUE
    turns.end_year.beneath(DEMOCRACY, turn)(turn)


def _exomigrant(context: Context) -> str:
    top = context.public.decks[COLONIST].top
    return top if top and is_human(context, top) else ""


@ELECTION_CALLED.on(EXOMIGRANTS, rank=-1)
def roll_for_the_exomigrant(turn: Turn, seat: int, election: Election) -> None:
    if seat or not (top := _exomigrant(turn)):
        return
    need, card = highest_winning_roll(turn), face_of(turn, top)
    roll = turn.dice.roll(EXOMIGRANT_ROLL) if need > 0 else 0
    is_promoted = turn.public.exomigration.is_promoted = 0 < roll <= need
    side = face_of(turn, card.reverse) if is_promoted else card
    rolled = f" (rolled {roll}; {need} or less shows its purple side)" * bool(roll)
    text = f"On top of the colonist deck, {side.name} casts {count(side.votes, 'vote')}{rolled}."
    turn.emit("exomigrant", text, to=EVERYONE, card=side.id)


@VOTERS.on(EXOMIGRANTS)
def add_the_exomigrant(
    context: Context, seat: int, voters: dict[str, int | None]
) -> dict[str, int | None]:
    if not (top := _exomigrant(context)):
        return voters
    is_promoted = context.public.exomigration.is_promoted
    return voters | {face_of(context, top).reverse if is_promoted else top: None}


@BIDS_ARE_SETTLED.on(EXOMIGRANTS)
def turn_it_back(turn: Turn, seat: int) -> None:
    turn.public.exomigration.is_promoted = False


def threshold(context: Context) -> int:
    """One for each time that the sunspot disk has left the blue sector."""
    ago = range(context.public.colonization.years)
    return sum(sector_of(context, -n - 1) == BLUE != sector_of(context, -n) for n in ago)


@ELECTION_NOTES.on(THRESHOLD)
def tell_the_threshold(context: Context, seat: int, notes: list[str]) -> list[str]:
    lead = threshold(context)
    return notes + [f"To choose, the winner needs a lead of {count(lead, 'vote')}."] * bool(lead)


STRUGGLE_RULES = Expansion(STRUGGLE, steps={elections.outsiders: _absent_factions})
DEMOCRACY_RULES = Expansion(
    DEMOCRACY, steps={turns.end_year: _end_year}, sequels={Recess: _after_the_recess}
)
EXOMIGRANT_RULES = Expansion(EXOMIGRANTS)
THRESHOLD_RULES = Expansion(THRESHOLD, steps={elections.margin_needed: threshold})

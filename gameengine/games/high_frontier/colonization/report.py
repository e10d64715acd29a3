"""Politics and the sunspot cycle in a report, and the questions that tell more of them."""

from dataclasses import dataclass

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.colonization import politics
from gameengine.games.high_frontier.colonization.elections import election_of
from gameengine.games.high_frontier.colonization.events import (
    exposed_to_flares,
    flare_level,
    has_events,
    seasonal_event,
    sector_of_event,
    years_until_events,
)
from gameengine.games.high_frontier.colonization.flight.radiation import hardness_of
from gameengine.games.high_frontier.colonization.labs import labs_of
from gameengine.games.high_frontier.colonization.losses import at_stake, names_at_stake
from gameengine.games.high_frontier.colonization.loyalty import votes_for
from gameengine.games.high_frontier.colonization.points import (
    COLONIZATION,
    FLARE,
    GLITCH,
    PAD_EXPLOSION,
)
from gameengine.games.high_frontier.colonization.sunspots import (
    sector_of,
    sunspot_of,
)
from gameengine.games.high_frontier.colonization.ventures import reserved_for
from gameengine.games.high_frontier.components.model import Face, Polity
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.report.card_text import MORE_FIGURES
from gameengine.games.high_frontier.stacks import place_name, stacks_of, the_stack

_HIGHEST_ROLL = 6


@MORE_FIGURES.on(COLONIZATION, rank=-1)
def show_rad_hardness(view: View, seat: int, parts: list[str], face: Face) -> list[str]:
    return parts if face.deck == "bernal" else [parts[0], f"rad-hard {face.rad_hard}", *parts[1:]]


def shows_ability(context: Context, face: Face) -> bool:
    return True


def section(view: View) -> str:
    lines = [_government(view), f"{_season(view)} {_next_event(view)}".strip()]
    if (emancipator := view.public.colonization.emancipator) is not None:
        lines.append(f"{who(emancipator)} has freed the robots.")
    if view.seat is not None and not view.public.over:
        if (election := election_of(view)) and view.me not in election.waiting:
            lines.append("The election is still open, and `recampaign` corrects your bid.")
        if has_events(view) and years_until_events(view) == 1 and (risks := _risks(view)):
            lines.append(f"As things stand, {join_with(risks)}.")
        if labs := labs_of(view, view.me):
            lines.append(f"Your labs: {join_with([place_name(view, lab) for lab in labs])}.")
        lines += [
            f"**`buy {card.name}`** for {card.cost} WT wins {card.vp} VP. {card.ability}"
            for card in reserved_for(view, view.me)
        ]
    return f"### Politics and sunspots\n\n{bullets(lines)}"


@Step
def policy_text(context: Context, spot: Polity) -> str:
    return politics.effect_of(spot)


def _government(view: View) -> str:
    spot, ruler = politics.polity(view), politics.in_power(view)
    power = "Nobody" if ruler is None else who(ruler)
    return (
        f"{spot.name}: {policy_text(view, spot)}. {power} is in power, and a hand card sells for "
        f"{spot.price} WT."
    )


def _season(view: View) -> str:
    cycle = range(1, len(view.rules.components.sunspots) + 1)
    change = next((years for years in cycle if sector_of(view, years) != sector_of(view)), 0)
    until = f", {sector_of(view, change)} from year {view.progress.round + change}" * bool(change)
    return f"The sector is {sector_of(view)}{until}."


def _next_event(view: View) -> str:
    years = years_until_events(view)
    when = "this year" if years == 1 else f"year {view.progress.round + years - 1}"
    return f"The next event ends {when}." * (has_events(view) and not view.public.over)


def _risks(view: View) -> list[str]:
    """What this year's event could take from the reader's stacks."""
    risks = [
        f"a {cause} takes {names_at_stake(view, cards)}"
        for cause in (GLITCH, PAD_EXPLOSION)
        if (cards := at_stake(view, view.me, cause))
    ]
    for stack in (
        stacks_of(view, view.me) if seasonal_event(view, sector_of_event(view)) == FLARE else ()
    ):
        level = flare_level(view, stack.space, _HIGHEST_ROLL)
        if any(hardness_of(view, stack, face) < level for face in exposed_to_flares(view, stack)):
            risks.append(f"a {FLARE} can harm {the_stack(view, stack)}")
    return risks


@order("politics", "government", example="politics")
@dataclass(frozen=True)
class PoliticsQuery(Query):
    """Shows the chart of space government, and each player's votes."""

    def answer(self, view: View) -> Answer:
        spots = []
        for spot in view.rules.components.government.values():
            ruler = politics.ruler_of(view, spot.name)
            power = f"{who(ruler)} in power" if ruler is not None else "nobody in power"
            name = f"**{spot.name} (now)**" if spot == politics.polity(view) else spot.name
            spots.append(
                f"{name}: {policy_text(view, spot)}; {power}; cards sell for {spot.price}. "
                f"Next to {join_with(spot.adjacent)}."
            )
        votes = [
            f"{who(seat)} {votes_for(view, seat, wartime=politics.at_war(view))}"
            for seat in range(view.progress.players)
        ]
        return Answer(f"{bullets(spots)}\n\nVotes from colonists: {join_with(votes)}.")


@order("sunspots", "sunspot cycle", "events", example="sunspots")
@dataclass(frozen=True)
class SunspotQuery(Query):
    """Shows the sector of each coming year, and when events are rolled."""

    def answer(self, view: View) -> Answer:
        lines = []
        for ahead in range(len(view.rules.components.sunspots)):
            seasonal = seasonal_event(view, sector_of_event(view, ahead))
            is_due = has_events(view) and sunspot_of(view, ahead + 1).event
            event = f", then an event (5 or 6: {seasonal})" * is_due
            lines.append(f"Year {view.progress.round + ahead}: {sector_of(view, ahead)}{event}.")
        rules = (
            f"An event is an inspiration on 1 or 2, a {GLITCH} on 3 and a {PAD_EXPLOSION} on 4. "
        ) * has_events(view) + (
            "In blue years, activism and the Venus flyby are open. In red years, radiation belts "
            "are 2 stronger. Each synodic comet is open in its own colour."
        )
        return Answer(f"{bullets(lines)}\n\n{rules}")

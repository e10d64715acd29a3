"""Exomigration in a report: only what bears on the reader now."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import face_of, names_of
from gameengine.games.high_frontier.colonization.elections import margin_needed, outsiders
from gameengine.games.high_frontier.colonization.glory import travellers
from gameengine.games.high_frontier.colonization.politics import at_war
from gameengine.games.high_frontier.colonization.sunspots import BLUE, sector_of
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.sites import site_of
from gameengine.games.high_frontier.stacks import place_name
from gameengine.games.high_frontier.variants.exomigration import points
from gameengine.games.high_frontier.variants.exomigration.council import independent_colonies
from gameengine.games.high_frontier.variants.exomigration.deeds import (
    RABBITHOLE,
    record_of,
    used_bodies,
)
from gameengine.games.high_frontier.variants.exomigration.faces import EXPEDITION
from gameengine.games.high_frontier.variants.exomigration.glories import open_to
from gameengine.games.high_frontier.variants.exomigration.politics import is_election_due


def section(view: View) -> str:
    lines = _politics(view) + ([] if view.seat is None else _own(view))
    return f"### Exomigration\n\n{bullets(lines)}" if lines and not view.public.over else ""


def _politics(view: View) -> list[str]:
    state, seats, lines = view.public.exomigration, range(view.progress.players), []
    members = [f"{who(s)} {len(held)}" for s in seats if (held := independent_colonies(view, s))]
    if members:
        lines.append(f"Seats in the council, 2 votes each: {join_with(members)}.")
    if points.DEMOCRACY in view.rules.modules and is_election_due(view):
        years = next(n for n in range(12) if sector_of(view, n + 1) != BLUE)
        lines.append(f"An election is due by the end of year {view.progress.round + years}.")
    if lead := margin_needed(view):
        lines.append(f"To choose the politics, a winner must lead by {count(lead, 'vote')}.")
    absent = outsiders(view, at_war(view))
    if voted := [f"{colour} {votes}" for colour, votes in absent.items() if votes]:
        lines.append(f"Votes for absent factions: {join_with(voted)}.")
    if state.legacies:
        lines.append(f"Every faction has the ability of {names_of(view, state.legacies)}.")
    return lines


def _own(view: View) -> list[str]:
    state, seat, lines = view.public.exomigration, view.me, []
    if seat in state.mercenaries:
        hired = face_of(view, view.public.players[seat].faction).name
        lines.append(f"Your crew are mercenaries from {hired}.")
    if owed := state.fees_owed.get(seat):
        lines.append(f"You owe the mercenaries {owed} WT.")
    lines += [
        f"{site_of(view, f.site).name} is {f.kind}." for f in state.features if f.seat == seat
    ]
    return lines + (_glory(view) if points.GLORIES in view.rules.modules else [])


def _glory(view: View) -> list[str]:
    sides, won = view.rules.components.achievements, view.public.players[view.me].achievements
    cards, left = {sides[side].card for side in won}, open_to(view, view.me)
    own = [side.name for side in left if side.card in cards]
    lines = [f"Only you can win {join_with(own)}."] if own else []
    return lines + (_deeds(view) if any(side.goal == EXPEDITION for side in left) else [])


def _deeds(view: View) -> list[str]:
    record = record_of(view, view.me)
    landings = (site for _, human in travellers(view, view.me) for site in human.landings)
    away = [site for site in dict.fromkeys(landings) if site not in record.returned]
    one_way = [site for site in record.landed if site not in (*away, *record.returned)]
    places = {
        "Your humans have come home from {}.": record.returned,
        "To count as come home from {}, decommission in LEO.": away,
        "Your humans have landed on {}, and not come home.": one_way,
        "You have left a refinery at {}.": record.refineries,
        "You have left a raygun at {}.": [RABBITHOLE] * (RABBITHOLE in record.deeds),
    }
    lines = [
        text.format(join_with([place_name(view, space) for space in spaces]))
        for text, spaces in places.items()
        if spaces
    ]
    if used := used_bodies(view, view.me):
        lines.append(f"For your glories, no longer a new body: {join_with(sorted(used))}.")
    return lines

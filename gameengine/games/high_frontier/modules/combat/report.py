"""Where a player could fight, in a report. In peacetime it is mostly empty."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.combat.attack import contacts
from gameengine.games.high_frontier.modules.combat.forces import force_of
from gameengine.games.high_frontier.modules.combat.law import allowed_battle
from gameengine.games.high_frontier.modules.combat.wording import weapons_text
from gameengine.games.high_frontier.stacks import place_name


def section(view: View) -> str:
    if view.public.over:
        return ""
    lines = [
        f"The colony of {who(stray.owner)} at {place_name(view, stray.site)} needs a factory of "
        "theirs by the end of their next turn."
        for stray in view.public.combat.strays
    ]
    for rival, space in () if view.seat is None else contacts(view, view.me):
        if battle := allowed_battle(view, space, view.me, rival):
            own, other = (weapons_text(force_of(view, battle, seat)) for seat in (view.me, rival))
            lines.append(f"At {place_name(view, space)} you have {own}; {who(rival)} has {other}.")
    return f"### Combat\n\n{bullets(lines)}" if lines else ""

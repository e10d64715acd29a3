"""Every player's score and holdings. Hands and stacks are open to all (E)."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import (
    face_of,
    faction_of,
    names_of,
    owner_of,
    patents_in_hand,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.fuel import fuel_gauge, tanks_text
from gameengine.games.high_frontier.privileges import own_privileges
from gameengine.games.high_frontier.report.position import holding
from gameengine.games.high_frontier.scoring import points_of
from gameengine.games.high_frontier.sites import claims_of, site_of
from gameengine.games.high_frontier.stacks import kind_of, place_name, stack_name, stacks_of
from gameengine.games.high_frontier.state import Stack


def standings(view: View) -> str:
    ranks = view.rules.result(view).ranks
    seats = sorted(range(view.progress.players), key=ranks.__getitem__)
    return "\n\n".join(_player(view, seat) for seat in seats)


def _player(view: View, seat: int) -> str:
    player, points = view.public.players[seat], points_of(view, seat)
    faction = faction_of(view, seat)
    colour = view.rules.components.cards[faction.card].faction or ""
    about = ", ".join([faction.name, colour, *own_privileges(view.rules, view.public, seat)])
    head = f"**{who(seat)}: {sum(points.values())} VP**, {player.water} WT ({about})"
    parts = [f"{kind} {value}" for kind, value in points.items() if value]
    lines = [f"VP from {', '.join(parts)}."] * bool(parts)
    if seat != view.seat:
        lines += _holdings(view, seat)
    return "\n\n".join(filter(None, [head, bullets(lines)]))


def _holdings(view: View, seat: int) -> list[str]:
    lines = [_stack(view, stack) for stack in stacks_of(view, seat)]
    if hand := patents_in_hand(view, seat):
        lines.append(f"Hand: {names_of(view, hand)}.")
    sites: dict[str, list[str]] = {}
    for site in (site_of(view, claim) for claim in claims_of(view, seat)):
        sites.setdefault(holding(view, site.id), []).append(f"{site.name} ({site.spectral})")
    return lines + [f"{kind.capitalize()}: {join_with(names)}." for kind, names in sites.items()]


def _stack(view: View, stack: Stack) -> str:
    kind, name = kind_of(view, stack), stack_name(view, stack)
    place = "" if kind.fixed_at else f" at {place_name(view, stack.space)}"
    gauge = f" ({fuel_gauge(view, stack)})" if kind.has_tanks else ""
    cards = [
        face_of(view, face).name + " (a passenger)" * (owner_of(view, stack, face) != stack.owner)
        for face in stack.faces
    ]
    cargo = ", with ".join(filter(None, [join_with(cards), tanks_text(stack.tanks)]))
    return f"{name[0].upper()}{name[1:]}{place}{gauge}: {cargo or 'no cards'}."

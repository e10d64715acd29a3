"""The reader's position: what they have, what is on offer, and how near the end is."""

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.achievements import (
    claims_towards,
    glory_in_reach,
    unclaimed,
)
from gameengine.games.high_frontier.auctions.auction import bid_water, has_room_in_hand
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import face_of, faction_of, owner_of
from gameengine.games.high_frontier.components.model import LETTERS, Achievement
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.deals.terms import loan_name
from gameengine.games.high_frontier.flight import hooks as flight
from gameengine.games.high_frontier.fuel import fuel_gauge, tanks_text
from gameengine.games.high_frontier.operations.operation import operations_left
from gameengine.games.high_frontier.privileges import own_privileges
from gameengine.games.high_frontier.report.card_text import card_line, shows_ability
from gameengine.games.high_frontier.sites import (
    claims_of,
    disks_of,
    exploitation,
    science_of,
    site_names,
    site_of,
)
from gameengine.games.high_frontier.stacks import (
    carrier_of,
    kind_of,
    loose_faces,
    place_name,
    stack_name,
    stacks_of,
    the_stack,
)
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.turns import how_near_the_end


def position(view: View) -> str:
    added = [section(view) for section in view.rules.sections]
    shared = [_decks(view), _race(view)]
    if view.seat is None:
        return "\n\n".join(filter(None, [*added, *shared]))
    own = [
        *(_stack(view, stack) for stack in stacks_of(view, view.me)),
        _section("Flight", flight.position(view)),
        _section("Hand", _hand(view)),
        _claims(view),
    ]
    return "\n\n".join(filter(None, [_summary(view), *added, *own, *shared]))


def holding(view: View, site: str) -> str:
    claim = view.public.claims[site]
    return "factory and colony" if claim.colony else "factory" if claim.factory else "claim"


def site_figures(view: View, site: str) -> str:
    facts = site_of(view, site)
    science = {"": "", "science": ", science", "tno": ", TNO science"}[science_of(view, site)]
    return f"type {facts.spectral}, size {facts.size}, hydration {facts.hydration}{science}"


def _section(title: str, lines: list[str]) -> str:
    return f"### {title}\n\n{bullets(lines)}" if lines else ""


def _summary(view: View) -> str:
    player, texts = view.public.players[view.me], view.rules.components.privileges
    bid = f" Your bid ties up {bid_water(view)}." * bool(bid_water(view))
    lines = [f"You are {faction_of(view, view.me).name}, with **{player.water} WT**.{bid}"]
    has_turn = view.me in view.progress.seats and not view.public.over
    if has_turn and (operations_left(view, view.me) or view.public.this_turn.operations):
        used = join_with(view.public.this_turn.operations)
        left = operations_left(view, view.me)
        lines.append(
            f"You have {count(left, 'operation')} left." if left else f"Operation used: {used}."
        )
    for name in own_privileges(view.rules, view.public, view.me):
        lines.append(f"{name.capitalize()}: {texts[name].text}")
    if carrier := carrier_of(view, view.me):
        lines.append(
            f"Your crew is a passenger of {who(carrier.owner)}, in {the_stack(view, carrier)} at "
            f"{place_name(view, carrier.space)}. It returns to you in LEO."
        )
    for loan in player.loans:
        lent = loan_name(view, loan.subject)
        lines.append(f"{who(loan.lender)} lends you {lent} for {count(loan.turns, 'turn')}.")
    return bullets(lines)


def _stack(view: View, stack: Stack) -> str:
    kind, name = kind_of(view, stack), stack_name(view, stack)
    place = "" if kind.fixed_at else f" at {place_name(view, stack.space)}"
    lines = []
    if kind.has_tanks:
        mass_class = view.rules.strip.mass_class(stack.wet)
        lines.append(f"Dry mass {stack.dry}, {fuel_gauge(view, stack)} ({mass_class} class).")
    if view.rules.board[stack.space].site:
        lines.append(f"The site: {site_figures(view, stack.space)}.")
    lines += [_cargo(view, stack, cargo) for cargo in stack.cargo]
    lines += [f"As cargo: {tanks_text(stack.tanks)}."] * bool(stack.tanks)
    return _section(f"{name[0].upper()}{name[1:]}{place}", lines)


def _cargo(view: View, stack: Stack, cargo: Cargo) -> str:
    face, owner = face_of(view, cargo.face), owner_of(view, stack, cargo.face)
    notes = [f"{card_line(view, face.id)}.", face.ability * shows_ability(view, face)]
    if owner != stack.owner:
        notes.append(f"A passenger, bound for LEO, of {who(owner)}.")
    elif glory := glory_in_reach(view, cargo) * (cargo.face in loose_faces(view, stack)):
        notes.append(f"**`parade`{' in LEO' * (stack.space != LEO)} wins {glory}.**")
    return " ".join(filter(None, notes))


def _hand(view: View) -> list[str]:
    lines = [card_line(view, face) for face in view.public.players[view.me].hand]
    if not has_room_in_hand(view, view.me):
        lines.append("That is too many cards to research or bid (H2).")
    return lines


def _claims(view: View) -> str:
    claims = claims_of(view, view.me)
    lines = [
        f"{site_of(view, site).name}: {holding(view, site)} ({site_figures(view, site)})"
        for site in claims
    ]
    return _section(f"Claims ({len(claims)} of {disks_of(view, view.me)} disks)", lines)


def _decks(view: View) -> str:
    lines = [
        card_line(view, deck.top) if deck.top else f"The {name} deck is empty."
        for name, deck in view.public.decks.items()
    ]
    return _section("On top of the decks", lines)


def _race(view: View) -> str:
    lines = [] if view.public.over else [how_near_the_end(view)]
    values = [f"{letter} {value}" for letter in LETTERS if (value := exploitation(view, letter))]
    if values:
        lines.append(f"Factories and products are worth: {', '.join(values)}.")
    if view.public.busted:
        lines.append(f"Busted: {site_names(view, sorted(view.public.busted))}.")
    cards = unclaimed(view)
    if glory := [card.name for card in cards if card.goal != "hold claims"]:
        lines.append(f"Glory to win: {', '.join(glory)}. Ask `card {glory[0]}`.")
    if ventures := [_venture(view, card) for card in cards if card.goal == "hold claims"]:
        lines.append(f"Ventures to win, by claims: {', '.join(ventures)}.")
    return _section("The race", lines)


def _venture(view: View, card: Achievement) -> str:
    held = 0 if view.seat is None else claims_towards(view, view.me, card)
    return f"{card.count} {'/'.join(card.target)}{f' (you have {held})' * bool(held)}"

"""The position and the standings as markdown: enough to play without the picture."""

from itertools import groupby

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.alien_frontiers import catalogue
from gameengine.games.alien_frontiers.catalogue import CARDS, FIELDS, NAMES, TERRITORIES
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, planet, turns
from gameengine.games.alien_frontiers.rules.facilities import market_rate
from gameengine.games.alien_frontiers.rules.facility import Facility
from gameengine.games.alien_frontiers.rules.hub import LAST_CIRCLE
from gameengine.games.alien_frontiers.state import BAY, GameView, Position, Ship


def position(view: GameView) -> str:
    board = view.public
    on_display = [
        describe_card(view, card, " (both copies)" * (board.display.count(card) > 1))
        for card in dict.fromkeys(board.display)
    ]
    pile = f"Discard pile: {deck.listed(sorted(set(board.discards)))}." * bool(board.discards)
    sections = [
        "" if view.seat is None else bullets(_own(view)),
        *(() if board.over else ("### Facilities", bullets(_facilities(view)))),
        "### Planet",
        bullets([_territory(view, territory) for territory in board.colonies]),
        *(() if board.over else ("### Tech on display", bullets(on_display) or "None.", pile)),
    ]
    return "\n\n".join(filter(None, sections))


def standings(view: GameView) -> str:
    scores = planet.scores(view)
    lines = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        player = view.public.players[seat]
        hub = f" (Hub circle {player.circle})" * bool(player.circle)
        lines.append(
            f"**{who(seat)}: {count(scores[seat], 'point')}.** "
            f"{count(player.colonies, 'colony', 'colonies')} to land{hub}, "
            f"{_fleet(view, seat)}, {player.fuel} fuel, {player.ore} ore. "
            f"{deck.listed(player.tech) or 'No tech'}."
        )
    return bullets(lines)


def describe_card(at: Position, card: str, note: str = "") -> str:
    entry, figures = CARDS[card], at.rules.components.tech[card]
    effect = entry.effect.format(fuel=figures.fuel, points=count(figures.points, "point"))
    discard = f", or discard to {entry.discard}" * bool(entry.discard)
    return f"**{entry.name}**{note}: {effect}{discard}."


def _fleet(view: GameView, seat: int) -> str:
    ships = fleet.next_roll(view.public, seat)
    relic = " (one is the relic)" * any(ship.kind for ship in ships)
    return count(len(ships), "ship") + relic


def _own(view: GameView) -> list[str]:
    board, me = view.public, view.public.players[view.me]
    is_active = view.me in view.progress.seats and not board.over
    ships = fleet.unplaced(board) if is_active else []
    over = f" (you keep {goods.MOST_GOODS} when your turn ends)" * bool(goods.excess(me))
    hub = f", one on Hub circle {me.circle} of {LAST_CIRCLE}" * bool(me.circle)
    bonuses = [NAMES[t] for t in board.colonies if is_active and planet.has_bonus(view, view.me, t)]
    lines = [
        f"Ships to dock: **{fleet.shown(ships)}**" if ships else "",
        "No free dock takes them, so `end` would send them to the Maintenance Bay"
        if ships and not turns.free_docks(view)
        else "",
        f"You have **{goods.holdings(me)}**{'' if board.over else over}",
        f"Colonies to land: {me.colonies}{hub}",
        f"Your bonuses: {join_with(bonuses)}" if bonuses else "",
        *(_earned(view) if is_active else ()),
        *(
            describe_card(view, c, " (used this turn)" * (is_active and c in board.tally.used))
            for c in me.tech
        ),
    ]
    return [line for line in lines if line]


def _earned(view: GameView) -> list[str]:
    tally, lines = view.public.tally, []
    if view.public.players[view.me].circle == LAST_CIRCLE:
        lines.append(
            f"Your Hub colony is ready to `launch`, for {view.rules.components.prices['launch']}"
        )
    if rate := market_rate(view, view.me):
        lines.append(f"At the Market, 1 ore costs you {rate} fuel")
    if tally.artifact_total or tally.cycles:
        lines.append(
            f"At the Artifact you have {tally.artifact_total} of the {deck.CLAIM_TOTAL} for a "
            f"card, and {count(tally.cycles, 'cycle')}"
        )
    return lines


def _facilities(view: GameView) -> list[str]:
    seat = view.progress.seats[0] if view.seat is None else view.me
    lines = [_facility(view, seat, facility) for facility in view.rules.facilities.values()]
    waiting = [ship.owner for ship in fleet.ships_at(view.public, BAY)]
    if waiting:
        owners = [f"{who(s)} {count(waiting.count(s), 'ship')}" for s in sorted(set(waiting))]
        lines.append(f"**Maintenance Bay**: {', '.join(owners)}.")
    return lines


def _facility(view: GameView, seat: int, facility: Facility) -> str:
    docked = fleet.ships_at(view.public, facility.id)
    free = len(facility.free_berths(view, seat))
    if facility.id == catalogue.RAIDERS:
        room = "held" if docked else "free"
    else:
        unit = {1: "dock", 2: "pair", 3: "triple"}[facility.together]
        room = f"{count(free, unit)} free" if free else "full"
        room += " on your track" * (facility.id == catalogue.HUB and view.seat is not None)
    ships = f" Docked: {_by_owner(docked)}." if docked else ""
    return f"**{facility.name}** ({room}): {facility.terms(view, seat)}.{ships}"


def _by_owner(ships: list[Ship]) -> str:
    ordered = sorted(ships, key=lambda ship: (ship.owner, ship.value))
    groups = groupby(ordered, key=lambda ship: ship.owner)
    return "; ".join(f"{who(owner)} {fleet.shown(owned)}" for owner, owned in groups)


def _territory(view: GameView, territory: str) -> str:
    board = view.public
    holder, colonies = planet.controller(board, territory), board.colonies[territory]
    seats = sorted(
        (seat for seat, landed in enumerate(colonies) if landed), key=lambda s: -colonies[s]
    )
    landed = [f"{who(s)} {colonies[s]}{' (controls)' * (s == holder)}" for s in seats]
    tied = " (tied)" * (bool(seats) and holder is None)
    fields = "".join(
        f" {FIELDS[field].name}: {FIELDS[field].effect}."
        for field, place in sorted(board.fields.items())
        if place == territory
    )
    entry = TERRITORIES[territory]
    return f"**{entry.name}**: {', '.join(landed) or 'empty'}{tied}. Bonus: {entry.effect}.{fields}"

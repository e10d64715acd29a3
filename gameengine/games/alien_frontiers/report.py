"""The position and the standings as markdown: enough to play without the picture."""

from itertools import groupby

from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.alien_frontiers import catalogue
from gameengine.games.alien_frontiers.card_text import describe_card
from gameengine.games.alien_frontiers.catalogue import FIELDS, LANDS, NAMES
from gameengine.games.alien_frontiers.expansions import telling
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, planet, turns
from gameengine.games.alien_frontiers.rules.facilities import market_rate
from gameengine.games.alien_frontiers.rules.facility import Facility, open_facilities
from gameengine.games.alien_frontiers.rules.hub import is_shared, last_circle
from gameengine.games.alien_frontiers.state import BAY, GameView, Ship


def position(view: GameView) -> str:
    board = view.public
    on_display = [
        describe_card(view, card, " (both copies)" * (board.display.count(card) > 1))
        for card in dict.fromkeys(board.display)
    ]
    asteroids = [describe_card(view, c) for c in dict.fromkeys(board.belt) if c and not board.over]
    pile = f"Discard pile: {deck.listed(sorted(set(board.discards)))}." * bool(board.discards)
    sections = [
        "" if view.seat is None else bullets(_own(view)),
        *(() if board.over else ("### Facilities", bullets(_facilities(view)))),
        "### Planet",
        bullets([_territory(view, territory) for territory in board.colonies]),
        *(() if board.over else ("### Tech on display", bullets(on_display) or "None.", pile)),
        *(("### Asteroids in the Belt", bullets(asteroids)) if asteroids else ()),
        *telling.sections(view),
    ]
    return "\n\n".join(filter(None, sections))


def standings(view: GameView) -> str:
    scores = planet.scores(view)
    lines = []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        player = view.public.players[seat]
        hub = f" (Hub circle {player.circle})" * bool(player.circle)
        cards = [NAMES[card] + telling.card_note(view.public, seat, card) for card in player.cards]
        lines.append(
            f"**{who(seat)}: {count(scores[seat], 'point')}.** "
            f"{count(player.colonies, 'colony', 'colonies')} to land{hub}, "
            f"{_fleet(view, seat)}, {player.fuel} fuel, {player.ore} ore. "
            f"{join_with(cards) or 'No tech'}.{telling.standing(view.public, seat)}"
        )
    return bullets(lines)


def _fleet(view: GameView, seat: int) -> str:
    ships = fleet.next_roll(view.public, seat)
    relic = " (one is the relic)" * any(ship.kind for ship in ships)
    return count(len(ships), "ship") + relic


def _own(view: GameView) -> list[str]:
    board, me = view.public, view.public.players[view.me]
    is_active = view.me in view.progress.seats and not board.over
    ships = fleet.unplaced(board) if is_active else []
    over = f" (you keep {goods.MOST_GOODS} when your turn ends)" * bool(goods.excess(me))
    hub = f", one on Hub circle {me.circle} of {last_circle(view, view.me)}" * bool(me.circle)
    bonuses = [NAMES[t] for t in board.colonies if is_active and planet.has_bonus(view, view.me, t)]

    def note(card: str) -> str:
        used = " (used this turn)" * (is_active and card in board.tally.used)
        return telling.card_note(board, view.me, card) + used

    lines = [
        f"Ships to dock: **{fleet.shown(ships)}**" if ships else "",
        "No free dock takes them, so `end` would send them to the Maintenance Bay"
        if ships and not turns.free_docks(view)
        else "",
        f"You have **{goods.holdings(me)}**{'' if board.over else over}",
        f"Colonies to land: {me.colonies}{hub}",
        f"Your bonuses: {join_with(bonuses)}" if bonuses else "",
        *(_earned(view) if is_active else ()),
        *(describe_card(view, card, note(card)) + telling.how_to_play(card) for card in me.cards),
        *telling.own_lines(view),
    ]
    return [line for line in lines if line]


def _earned(view: GameView) -> list[str]:
    tally, lines = view.public.tally, []
    if view.public.players[view.me].circle == last_circle(view, view.me):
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
    if tally.free_claims:
        lines.append(f"You may `claim` a card, after up to {count(tally.free_cycles, 'cycle')}")
    return lines


def _facilities(view: GameView) -> list[str]:
    seat = view.public.tally.seat if view.seat is None else view.me
    lines = [_facility(view, seat, facility) for facility in open_facilities(view)]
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
        room += (" for you" if is_shared(view.public) else " on your track") * (
            facility.id == catalogue.HUB and view.seat is not None
        )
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
        for field in sorted(board.fields)
        if planet.covers(board, field, territory)
    )
    fields += " The REV is here." * (board.rev == territory)
    entry = LANDS[territory]
    return f"**{entry.name}**: {', '.join(landed) or 'empty'}{tied}. Bonus: {entry.effect}.{fields}"

"""The facilities with their docks, the Hub's tracks, the Bay and the tech on display."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gameengine.core.words import count
from gameengine.drawing.fonts import fit
from gameengine.drawing.scene import Box, Circle, Label, Point, Polyline, Shape, Target
from gameengine.games.alien_frontiers import catalogue as ids
from gameengine.games.alien_frontiers.components import CARDS_ON_DISPLAY, DOCK_SHAPES, TRACKS
from gameengine.games.alien_frontiers.orders.slots import PLACES
from gameengine.games.alien_frontiers.picture.pieces import (
    ALIEN,
    EDGE,
    FUEL,
    GOLD,
    MARGIN,
    MUTED,
    ORE,
    SMALL,
    SOCKET,
    WHITE,
    WIDTH,
    die,
    panel,
    socket,
    token,
)
from gameengine.games.alien_frontiers.rules import fleet
from gameengine.games.alien_frontiers.rules.facility import BESIDE
from gameengine.games.alien_frontiers.rules.hub import LAST_CIRCLE, is_shared
from gameengine.games.alien_frontiers.state import BAY, GameView

_DIE, _PITCH = 56, 66
_GROUP_PITCH, _GROUP_GAP = 60, 28
_PANEL, _GAP, _PAD = 164, 12, 18
_TRACK, _CIRCLE_PITCH = 72, 70
_HUB_WIDTH, _FIRST_CIRCLE = 768, 312
_CARD_HEIGHT = 100
_CARD_WIDTH = (WIDTH - 2 * MARGIN - _GAP * (CARDS_ON_DISPLAY - 1)) / CARDS_ON_DISPLAY
_COLONY, _SHIPS, _DANGER = "#a9e88b", "#9cc7ff", "#ff9c94"
_CARD, _CARD_EDGE = "#12333c", "#2f8a80"
INKS = (_COLONY, _SHIPS, _DANGER, _CARD, _CARD_EDGE)


class _Station(NamedTuple):
    row: int
    x: int
    width: int
    title: str
    hint: str
    colour: str


_STATIONS = {
    ids.SOLAR: _Station(0, 20, 566, "Solar Converter", "any ship: half its value in fuel", FUEL),
    ids.MINE: _Station(0, 598, 462, "Lunar Mine", "match or beat the highest: 1 ore", ORE),
    ids.SHIPYARD: _Station(1, 20, 460, "Shipyard", "pair: build a ship", _SHIPS),
    ids.MARKET: _Station(1, 492, 310, "Orbital Market", "pair: fuel for ore", ORE),
    ids.RAIDERS: _Station(1, 814, 246, "Raiders", "higher run: steal", _DANGER),
    ids.CONSTRUCTOR: _Station(2, 20, 460, "Colony Constructor", "triple: land a colony", _COLONY),
    ids.ARTIFACT: _Station(2, 492, 310, "Alien Artifact", "total of 8: a card", ALIEN),
    ids.TERRAFORMING: _Station(2, 814, 246, "Terraforming", "lose a 6: colony", _COLONY),
}
_HUB_TOP = 3 * (_PANEL + _GAP)
_CARD_HINTS = {
    "booster-pod": "raise a ship by 1",
    "data-crystal": "borrow a bonus",
    "gravity-manipulator": "one ship up, one down",
    "holographic-decoy": "guards against raids",
    "orbital-teleporter": "use a ship twice",
    "plasma-cannon": "shoot ships off docks",
    "polarity-device": "flip a ship",
    "resource-cache": "free fuel or ore",
    "stasis-beam": "lower a ship by 1",
    "temporal-warper": "roll again",
}


def height(players: int) -> int:
    return _cards_top(players) + _CARD_HEIGHT + MARGIN


def backdrop(top: int, players: int, docks: Mapping[str, int]) -> Iterator[Shape]:
    for facility, station in _STATIONS.items():
        y = top + station.row * (_PANEL + _GAP)
        yield panel(station.x, y, station.width, _PANEL)
        yield Target(PLACES[facility], Box(station.x, y, station.width, _PANEL))
        yield Label(station.x + _PAD, y + 27, station.title, 32, station.colour, bold=True)
        yield Label(station.x + _PAD, y + _PANEL - 24, station.hint, SMALL, MUTED)
        for dock in range(docks[facility]):
            yield socket(*_dock(top, facility, dock), _DIE)
    yield from _hub_backdrop(top, players, docks[ids.HUB])
    y = top + _cards_top(players) - 28
    yield Label(MARGIN + _PAD, y, "Tech on display", 32, ALIEN, bold=True)


def pieces(view: GameView, top: int) -> Iterator[Shape]:
    board = view.public
    filled: Counter[tuple[str, int]] = Counter()
    for ship in sorted(board.ships, key=lambda ship: ship.value):
        if ship.berth >= BESIDE:
            continue
        if ship.place == ids.HUB:
            shared = divmod(ship.berth, view.rules.components.docks[ids.HUB])
            track, dock = shared if is_shared(board) else (ship.pilot, ship.berth)
            yield from die(ship, *_hub_dock(top, track, dock), _DIE)
        elif ship.place in _STATIONS:
            dock = ship.berth * DOCK_SHAPES[ship.place][0] + filled[ship.place, ship.berth]
            filled[ship.place, ship.berth] += 1
            yield from die(ship, *_dock(top, ship.place, dock), _DIE)
    for seat, player in enumerate(board.players):
        if player.circle:
            earlier = sum(other.circle == player.circle for other in board.players[:seat])
            track = earlier if is_shared(board) else seat
            yield from token(seat, *_circle(top, track, player.circle), 24, str(player.circle))
    yield from _bay(view, top)
    for index, card in enumerate(board.display):
        x = MARGIN + index * (_CARD_WIDTH + _GAP)
        yield from _card(view, card, x, top + _cards_top(len(board.players)))


def _hub_height(players: int) -> int:
    return 62 + _TRACK * min(players, TRACKS)


def _cards_top(players: int) -> int:
    return _HUB_TOP + _hub_height(players) + 62


def _dock(top: int, facility: str, dock: int) -> Point:
    station, together = _STATIONS[facility], DOCK_SHAPES[facility][0]
    grouped = _GROUP_PITCH * dock + _GROUP_GAP * (dock // together)
    x = station.x + _PAD + _DIE / 2 + (grouped if together > 1 else _PITCH * dock)
    return x, top + station.row * (_PANEL + _GAP) + 90


def _track(top: int, seat: int) -> float:
    return top + _HUB_TOP + 90 + _TRACK * seat


def _hub_dock(top: int, seat: int, dock: int) -> Point:
    return MARGIN + 88 + _PITCH * dock, _track(top, seat)


def _circle(top: int, seat: int, circle: int) -> Point:
    return _FIRST_CIRCLE + _CIRCLE_PITCH * (circle - 1), _track(top, seat)


def _hub_backdrop(top: int, players: int, docks: int) -> Iterator[Shape]:
    y, bay = top + _HUB_TOP, MARGIN + _HUB_WIDTH + _GAP
    yield panel(MARGIN, y, _HUB_WIDTH, _hub_height(players))
    yield Target(PLACES[ids.HUB], Box(MARGIN, y, _HUB_WIDTH, _hub_height(players)))
    yield Label(MARGIN + _PAD, y + 27, "Colonist Hub", 32, _COLONY, bold=True)
    hint = f"1 circle a ship; launch from {LAST_CIRCLE}"
    yield Label(MARGIN + _HUB_WIDTH - _PAD, y + 28, hint, SMALL, MUTED, "end")
    yield panel(bay, y, WIDTH - MARGIN - bay, _hub_height(players))
    yield Target(PLACES[BAY], Box(bay, y, WIDTH - MARGIN - bay, _hub_height(players)))
    yield Label(bay + _PAD, y + 27, "Maintenance Bay", 29, _SHIPS, bold=True)
    for seat in range(min(players, TRACKS)):
        if players <= TRACKS:
            yield from token(seat, MARGIN + 31, _track(top, seat), 14)
        yield from (socket(*_hub_dock(top, seat, dock), _DIE) for dock in range(docks))
        yield Polyline((_circle(top, seat, 1), _circle(top, seat, LAST_CIRCLE)), EDGE, 4)
        for circle in range(1, LAST_CIRCLE):
            yield Circle(*_circle(top, seat, circle), 14, SOCKET, EDGE, 3)
        yield Circle(*_circle(top, seat, LAST_CIRCLE), 23, SOCKET, _COLONY, 3)


def _bay(view: GameView, top: int) -> Iterator[Shape]:
    """Values do not matter in the Bay, so it shows only how many ships wait there."""
    x = MARGIN + _HUB_WIDTH + _GAP + _PAD
    waiting = Counter(ship.owner for ship in fleet.ships_at(view.public, BAY))
    for seat, ships in sorted(waiting.items()):
        y = _track(top, 0) - 8 + 46 * seat if is_shared(view.public) else _track(top, seat)
        yield from token(seat, x + 18, y, 16)
        yield Label(x + 50, y, count(ships, "ship"), 32, WHITE)
    if not waiting:
        yield Label(x, _track(top, 0), "empty", SMALL, MUTED)


def _card(view: GameView, card: str, x: float, y: float) -> Iterator[Shape]:
    points, middle = view.rules.components.tech[card].points, x + _CARD_WIDTH / 2
    hint = (
        f"worth {count(points, 'point')}" if points else _CARD_HINTS.get(card, ids.TECH[card].hint)
    )
    size = 32 if card in _CARD_HINTS or len(ids.NAMES[card]) < 19 else SMALL
    name = fit(ids.NAMES[card], size, _CARD_WIDTH - 12, bold=True)
    yield Box(x, y, _CARD_WIDTH, _CARD_HEIGHT, _CARD, _CARD_EDGE, 2, 16)
    yield Target(ids.NAMES[card], Box(x, y, _CARD_WIDTH, _CARD_HEIGHT))
    yield Label(middle, y + 32, name, size, WHITE, "middle", bold=True)
    yield Label(middle, y + 70, hint, SMALL, GOLD if points else ALIEN, "middle")

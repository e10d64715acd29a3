"""What the expansions add below the board: the moon, the Belt, factions and players' holdings."""

from collections.abc import Iterator

from gameengine.core.words import count
from gameengine.drawing.fonts import fit
from gameengine.drawing.scene import Box, Label, Shape, Target
from gameengine.games.alien_frontiers.catalogue import ASTEROIDS, BELT, FACTIONS, MOON, NAMES
from gameengine.games.alien_frontiers.picture import globe
from gameengine.games.alien_frontiers.picture.pieces import (
    ALIEN,
    GOLD,
    MARGIN,
    MUTED,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    die,
    panel,
    socket,
    token,
)
from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.rules.facility import BESIDE
from gameengine.games.alien_frontiers.state import Board, GameView

_GAP, _PAD, _DIE, _HEADING = 12, 18, 56, 54
_INNER = WIDTH - 2 * MARGIN
_HALF, _MOON_HEIGHT, _BELT_HEIGHT, _FACTION_HEIGHT, _LINE = (_INNER - _GAP) / 2, 124, 160, 96, 46
INKS = _ROCK, _FACTION, _MOON = "#e0c39a", "#d9c2ff", "#4a5060"


def draw(view: GameView, top: float) -> tuple[list[Shape], float]:
    """The shapes, and the height that they take."""
    shapes: list[Shape] = []
    y = top
    for title, colour, section in (
        ("Outer Belt", _ROCK, _belt),
        ("Factions", _FACTION, _factions),
        ("Off the board", MUTED, _holdings),
    ):
        drawn, height = section(view, y + _HEADING)
        if drawn:
            shapes += [Label(MARGIN + _PAD, y + 22, title, 32, colour, bold=True), *drawn]
            y += _HEADING + height + _GAP
    return shapes, y - top


def _cell(index: int, top: float, height: float) -> tuple[float, float]:
    return MARGIN + index % 2 * (_HALF + _GAP), top + index // 2 * (height + _GAP)


def _docks(board: Board, place: str, docks: int, right: float, y: float) -> Iterator[Shape]:
    ships = {ship.berth: ship for ship in fleet.ships_at(board, place)}
    for berth in range(docks):
        x = right - _PAD - _DIE / 2 - 66 * (docks - 1 - berth)
        yield from die(ships[berth], x, y, _DIE) if berth in ships else [socket(x, y, _DIE)]


def _belt(view: GameView, top: float) -> tuple[list[Shape], float]:
    board, components = view.public, view.rules.components
    if not board.belt:
        return [], 0
    shapes: list[Shape] = [
        Label(
            WIDTH - MARGIN - _PAD, top - 31, "a Raider drifts it from 1 to 4", SMALL, MUTED, "end"
        )
    ]
    for index, (place, card) in enumerate(zip(BELT, board.belt, strict=True)):
        x, y = _cell(index, top, _BELT_HEIGHT)
        shapes += [
            panel(x, y, _HALF, _BELT_HEIGHT),
            Target(BELT[place], Box(x, y, _HALF, _BELT_HEIGHT)),
        ]
        shapes.append(
            Label(
                x + _PAD, y + 28, f"{index + 1}  {NAMES.get(card, 'a gap')}", 32, _ROCK, bold=True
            )
        )
        shapes += _docks(board, place, view.rules.facilities[place].docks, x + _HALF, y + 88)
        values = components.belt[place].navigation.replace(" ", "/")
        shapes.append(Label(x + _PAD, y + 104, f"N is {values}", SMALL, MUTED))
        if card:
            row = components.asteroids[card]
            hint = f"worth {count(row.points, 'point')}" if row.points else ASTEROIDS[card].hint
            shapes.append(
                Label(x + _PAD, y + 68, row.claim.replace("A", "+ Raider"), 32, WHITE, bold=True)
            )
            shapes.append(Label(x + _PAD, y + 138, hint, SMALL, GOLD if row.points else ALIEN))
    y = top + 2 * (_BELT_HEIGHT + _GAP)
    return [*shapes, *_moon(board, y)], y - top + _MOON_HEIGHT


def _moon(board: Board, y: float) -> Iterator[Shape]:
    holder = planet.controller(board, MOON)
    rim = "" if holder is None else SEAT_COLOURS[holder]
    yield Box(MARGIN, y, _INNER, _MOON_HEIGHT, _MOON, rim, 6, 40)
    yield Target(NAMES[MOON], Box(MARGIN, y, _INNER, _MOON_HEIGHT))
    yield Label(MARGIN + 28, y + 28, NAMES[MOON], 36, WHITE, bold=True)
    yield Label(MARGIN + 28, y + 66, "Asteroids: no wait", SMALL, WHITE)
    yield Label(MARGIN + 28, y + 98, "borders Van Vogt", SMALL, WHITE)
    seats = [seat for seat, landed in enumerate(board.colonies[MOON]) if landed]
    yield from globe.colonies(board, MOON, seats, 560, y + 76)
    yield from globe.markers(board, MOON, 900, y + 62)


def _factions(view: GameView, top: float) -> tuple[list[Shape], float]:
    board = view.public
    owners = {player.faction: seat for seat, player in enumerate(board.players) if player.faction}
    factions = [*owners, *board.offered]
    shapes: list[Shape] = []
    for index, faction in enumerate(factions):
        x, y = _cell(index, top, _FACTION_HEIGHT)
        area = Box(x, y, _HALF, _FACTION_HEIGHT)
        shapes += [panel(x, y, _HALF, _FACTION_HEIGHT), Target(NAMES[faction], area)]
        shapes.append(
            Label(
                x + _PAD,
                y + 28,
                fit(NAMES[faction], SMALL, _HALF - 100, bold=True),
                SMALL,
                _FACTION,
                bold=True,
            )
        )
        shapes.append(Label(x + 62, y + 68, FACTIONS[faction].hint, SMALL, MUTED))
        shapes += token(owners[faction], x + 34, y + 68, 14) if faction in owners else ()
        shapes += _docks(board, faction, 1, x + _HALF, y + 52)
    return shapes, (len(factions) + 1) // 2 * (_FACTION_HEIGHT + _GAP) - _GAP


def _holdings(view: GameView, top: float) -> tuple[list[Shape], float]:
    """Only what is public, so that every reader gets the same picture."""
    board = view.public
    shapes: list[Shape] = []
    y = top
    for seat, player in enumerate(board.players):
        own = [ship for ship in board.ships if ship.owner == seat]
        figures = {
            "secret agendas": player.face_down,
            "revealed": len(player.scored),
            "asteroids": len(player.asteroids),
            "in tow": len(player.towed),
            "on cards": sum(ship.place in player.tech for ship in own) + (board.lifted == seat),
            "beside docks": sum(ship.berth >= BESIDE for ship in own),
        }
        if parts := [f"{what} {number}" for what, number in figures.items() if number]:
            text = " · ".join(parts)
            shapes += token(seat, MARGIN + 36, y + 16, 14)
            shapes.append(Label(MARGIN + 72, y + 16, fit(text, SMALL, _INNER - 80), SMALL, WHITE))
            y += _LINE
    return shapes, y - top

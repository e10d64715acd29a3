"""The top of the picture: whose turn it is, their unplaced ships, and what everyone has."""

from collections.abc import Iterator

from gameengine.core.seats import Names, who
from gameengine.drawing.fonts import drawable, fit
from gameengine.drawing.scene import Box, Label, Shape, Target
from gameengine.games.alien_frontiers.picture.pieces import (
    GOLD,
    MARGIN,
    MUTED,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    die,
    fuel_icon,
    ore_icon,
    panel,
    token,
)
from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.state import GameView

_HEADINGS, _FIRST_ROW, _ROW = 142, 194, 60
_COLUMNS = {"points": 440, "to land": 560, "ships": 670, "fuel": 780, "ore": 890, "tech": 995}
_DIE, _DIE_PITCH = 70, 86


def height(players: int) -> int:
    return _FIRST_ROW + _ROW * players - 16


def backdrop(players: int) -> Iterator[Shape]:
    for heading, x in _COLUMNS.items():
        yield Label(x, _HEADINGS, heading, SMALL, MUTED, "middle")
    for seat in range(players):
        y = _FIRST_ROW + _ROW * seat
        yield panel(MARGIN, y - 27, WIDTH - 2 * MARGIN, 54)
        yield Target(who(seat), Box(MARGIN, y - 27, WIDTH - 2 * MARGIN, 54))
        yield from token(seat, MARGIN + 36, y + 1, 17)
        yield fuel_icon(_COLUMNS["fuel"] - 20, y)
        yield ore_icon(_COLUMNS["ore"] - 22, y)


def pieces(view: GameView, names: Names) -> Iterator[Shape]:
    shown = [drawable(name, f"Player {seat + 1}") for seat, name in enumerate(names.shown)]
    yield from _banner(view, shown)
    for seat, score in enumerate(planet.scores(view)):
        yield from _row(view, seat, shown[seat], score)


def _banner(view: GameView, names: list[str]) -> Iterator[Shape]:
    ships = [] if view.public.over else fleet.unplaced(view.public)
    if view.public.over:
        winners = [seat for seat, rank in enumerate(view.rules.result(view).ranks) if rank == 1]
        above, colour = "Game over", GOLD
        name, doing = (names[winners[0]], "wins") if len(winners) == 1 else ("A shared", "win")
    else:
        seat = (
            view.rules.pending(view.public, view.progress)[0].seat
            if view.public.offered
            else view.public.tally.seat
        )
        above, colour = (
            f"Round {view.progress.round}" if view.progress.round else "The draft",
            SEAT_COLOURS[seat],
        )
        name, doing = names[seat], "to dock" if ships else "to play"
    pitch = min(_DIE_PITCH, 7 * _DIE_PITCH / max(len(ships), 1))
    room = WIDTH - 2 * MARGIN - pitch * len(ships) - 200
    yield Label(MARGIN + 8, 34, f"Alien Frontiers · {above}", SMALL, MUTED)
    yield Label(MARGIN + 8, 82, f"{fit(name, 48, room, bold=True)} {doing}", 48, colour, bold=True)
    for index, ship in enumerate(reversed(ships)):
        x = WIDTH - MARGIN - 48 - pitch * index
        yield from die(ship, x, 68, _DIE * pitch / _DIE_PITCH)
        yield Target(str(fleet.name_of(ship)), Box(x - pitch / 2, 16, pitch, 104))


def _row(view: GameView, seat: int, name: str, score: int) -> Iterator[Shape]:
    board, player, y = view.public, view.public.players[seat], _FIRST_ROW + _ROW * seat
    if seat in view.progress.seats and not board.over:
        yield Box(MARGIN, y - 27, WIDTH - 2 * MARGIN, 54, "", SEAT_COLOURS[seat], 3, 16)
    yield Label(MARGIN + 72, y, fit(name, 36, 300, bold=True), 36, WHITE, bold=True)
    yield Label(_COLUMNS["points"], y, str(score), 44, GOLD, "middle", bold=True)
    figures = {
        _COLUMNS["to land"]: player.colonies,
        _COLUMNS["ships"]: len(fleet.next_roll(board, seat)),
        _COLUMNS["fuel"] + 16: player.fuel,
        _COLUMNS["ore"] + 16: player.ore,
        _COLUMNS["tech"]: len(player.tech),
    }
    for x, figure in figures.items():
        yield Label(x, y, str(figure), 36, WHITE, "middle")

"""The Political Hexagon, with each Ideology's Playmat beside its sector."""

from collections.abc import Iterator

from gameengine.core.seats import Names
from gameengine.core.words import count
from gameengine.drawing.fonts import drawable, fit
from gameengine.drawing.scene import Box, Circle, Label, Polygon, Shape, Target
from gameengine.games.interstellar.catalogue import IDEOLOGIES, POSTHUMAN, REGIMES, SHAPES
from gameengine.games.interstellar.picture import pieces
from gameengine.games.interstellar.picture.pieces import (
    CYAN,
    DANGER,
    EDGE,
    GOLD,
    IDEOLOGY_COLOURS,
    INK,
    LIFE,
    MARGIN,
    MUTED,
    PANEL,
    SMALL,
    SPACE,
    WHITE,
    WIDTH,
)
from gameengine.games.interstellar.rules import crew, marriage, nuggets, scoring, slots
from gameengine.games.interstellar.state import IN_JARS, NOBODY, GameView

_MAT_WIDTH, _MAT_HEIGHT, _GAP = 364, 326, 14
HEIGHT = 3 * (_MAT_HEIGHT + _GAP) + 6
_RADIUS = 164


def politics(view: GameView, top: float) -> Iterator[Shape]:
    board, x, y = view.public, WIDTH / 2, top + 1.5 * _MAT_HEIGHT + _GAP
    corners = pieces.placed(pieces.ring_of(6), x, y, _RADIUS)
    middles = pieces.placed(pieces.ring_of(6, turn=1 / 12), x, y, _RADIUS * 0.6)
    for pulse, ideology in enumerate(IDEOLOGIES):
        sector = ((x, y), corners[pulse], corners[(pulse + 1) % 6])
        yield Polygon(sector, IDEOLOGY_COLOURS[ideology], SPACE, 5)
        if ideology == board.command:
            yield Polygon(pieces.placed(pieces.STAR, *middles[pulse], 46), INK)
        colour = GOLD if ideology == board.command else INK
        yield Label(*middles[pulse], str(pulse + 1), 32, colour, "middle", bold=True)
    for couple in board.marriages:
        first, second = sorted(map(IDEOLOGIES.index, marriage.ideologies(board, couple)))
        cx, cy = corners[second if second - first == 1 else 0]
        cx, cy = x + (cx - x) * 0.86, y + (cy - y) * 0.86
        yield Circle(cx, cy, 29, SPACE)
        yield from (Circle(cx + side, cy, 13, "", GOLD, 4) for side in (-9, 9))

    law, name = REGIMES[board.command], view.rules.name
    leader = drawable(name(board.commander), "") if board.commander else "nobody"
    yield from _notice(x, top + 60, "Commander", [leader])
    yield from _notice(x, top + 170, "Marriage law", [law.marriage])
    yield from _notice(x, y + _RADIUS + 60, "Regulations", list(law.regulations) or ["none"])


def _notice(x: float, y: float, title: str, lines: list[str]) -> Iterator[Shape]:
    yield Label(x, y, title, SMALL, MUTED, "middle")
    for number, line in enumerate(lines, 1):
        yield Label(
            x, y + 40 * number, fit(line, 32, 296, bold=True), 32, WHITE, "middle", bold=True
        )


def playmats(view: GameView, names: Names, top: float) -> Iterator[Shape]:
    """Clockwise: down the right side, and up the left."""
    for pulse, ideology in enumerate(IDEOLOGIES):
        left = WIDTH - MARGIN - _MAT_WIDTH if pulse < 3 else MARGIN
        y = top + min(pulse, 5 - pulse) * (_MAT_HEIGHT + _GAP)
        yield from _playmat(view, names, ideology, left, y)


def _playmat(view: GameView, names: Names, ideology: str, x: float, y: float) -> Iterator[Shape]:
    board, name, colour = view.public, view.rules.name, IDEOLOGY_COLOURS[ideology]
    playmat, right = board.playmats[ideology], x + _MAT_WIDTH - 16
    is_mine = playmat.seat == view.seat
    yield Box(
        x, y, _MAT_WIDTH, _MAT_HEIGHT, PANEL, colour if is_mine else EDGE, 2 + 2 * is_mine, 16
    )
    yield Box(x, y, _MAT_WIDTH, 52, colour, corner=16)
    yield Label(
        x + 16, y + 27, f"{IDEOLOGIES.index(ideology) + 1}  {name(ideology)}", 32, INK, bold=True
    )
    yield Label(right, y + 27, f"{scoring.points(view, ideology)} VP", 30, INK, "end", bold=True)
    if playmat.seat != NOBODY:
        player = (
            "You" if is_mine else drawable(names.shown[playmat.seat], f"Seat {playmat.seat + 1}")
        )
        yield Label(x + 16, y + 78, fit(player, SMALL, 200), SMALL, MUTED)
    if playmat.stress:
        yield Label(right, y + 78, f"Stress {playmat.stress}", SMALL, DANGER, "end", bold=True)

    cyborg = slots.lodger(board, ideology)
    worker = drawable(name(cyborg.id), "Cyborg") if cyborg else "Avatar"
    yield Label(
        x + 16, y + 118, fit(worker, 32, 190, bold=True), 32, WHITE if cyborg else MUTED, bold=True
    )
    if cyborg:
        age = (
            "Posthuman" if cyborg.id == POSTHUMAN else f"{cyborg.sex[0].upper()} · Age {cyborg.age}"
        )
        yield Label(right, y + 118, age, SMALL, WHITE, "end")
    yield from _tokens(view, ideology, x + 36, y + 166)
    yield from _slots(view, ideology, x + 14, y + 200)
    embryos = sum(cyborg.ideology == ideology for cyborg in crew.at(board, IN_JARS))
    yield Label(x + 16, y + 298, count(embryos, "Embryo"), SMALL, MUTED)
    if playmat.medallions:
        yield Label(right, y + 298, count(len(playmat.medallions), "Medallion"), SMALL, GOLD, "end")
    yield Target(name(ideology), Box(x, y, _MAT_WIDTH, _MAT_HEIGHT))


def _tokens(view: GameView, ideology: str, x: float, y: float) -> Iterator[Shape]:
    """An Augmentation is filled in, and Domesticated Goo is a green ring round its shape."""
    board, playmat = view.public, view.public.playmats[ideology]
    for number, shape in enumerate(SHAPES):
        outline = pieces.placed(pieces.ICONS[shape], x + number * 56, y, 17)
        yield (
            Polygon(outline, CYAN)
            if shape in playmat.augmentations
            else Polygon(outline, "", EDGE, 2)
        )
        if shape in playmat.goo:
            yield Circle(x + number * 56, y, 26, "", LIFE, 4)
    for number in nuggets.at(board, ideology):
        yield from pieces.nugget(x + 288, y, 27, board.nuggets[number].face)


def _slots(view: GameView, ideology: str, x: float, y: float) -> Iterator[Shape]:
    board, cyborg = view.public, slots.lodger(view.public, ideology)
    for number, cards in enumerate(board.playmats[ideology].slots):
        left, is_open = x + number * 114, number in slots.open_slots(board, ideology)
        yield Box(left, y, 108, 70, INK if is_open else "", EDGE, 2, 10)
        if not is_open:
            yield from pieces.cross(left + 54, y + 35, 14, EDGE)
        elif cyborg and cyborg.slot == number:
            yield Circle(left + 54, y + 23, 12, IDEOLOGY_COLOURS[ideology])
            yield Box(left + 34, y + 38, 40, 24, IDEOLOGY_COLOURS[ideology], corner=11)
        for place, card in enumerate(cards):
            yield Box(left + 7 + 49 * place, y + 7, 45, 56, "#dfe6ff", corner=6)
            shape = view.rules.components.cards[card].shape
            yield pieces.icon(shape, left + 29.5 + 49 * place, y + 35, 16, INK)

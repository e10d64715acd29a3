"""Colonies, control and the score."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.alien_frontiers.catalogue import BORDERS, NAMES
from gameengine.games.alien_frontiers.rules import points
from gameengine.games.alien_frontiers.rules.goods import announce
from gameengine.games.alien_frontiers.state import Board, GameTurn, GameView, Position


def controller(board: Board, territory: str) -> int | None:
    colonies = board.colonies[territory]
    most = max(colonies)
    return colonies.index(most) if colonies.count(most) == 1 else None


def controlled(board: Board, seat: int) -> list[str]:
    return [territory for territory in board.colonies if controller(board, territory) == seat]


def neighbours(board: Board, territory: str) -> list[str]:
    return [other for other in board.colonies if frozenset((territory, other)) in BORDERS]


def covers(board: Board, field: str, territory: str) -> bool:
    return territory in (board.fields.get(field), board.straddles.get(field))


def has_bonus(at: Position, seat: int, territory: str) -> bool:
    tally = at.public.tally
    is_lent = tally.seat == seat and territory in tally.borrowed
    entitled = is_lent or controller(at.public, territory) == seat
    return entitled and points.BONUS_WORKS.value(at, seat, True, territory)


def need_passage(view: GameView, territory: str) -> None:
    if barrier := points.causes(points.COLONIES_PASS, view, view.me, True, territory):
        raise Refusal(
            f"The {barrier} lets no colony enter or leave {NAMES[territory]}.", rule=barrier
        )


def need_loan(view: GameView, territory: str, rule: str) -> None:
    name = NAMES[territory]
    if not points.BONUS_LENDS.value(view, view.me, True, territory):
        raise Refusal(f"The bonus of {name} cannot be borrowed.", rule=rule)
    if field := points.causes(points.BONUS_WORKS, view, view.me, True, territory):
        raise Refusal(f"The {field} has switched off the bonus of {name}.", rule=field)


def need_movable(view: GameView, owner: int, territory: str) -> None:
    need_passage(view, territory)
    if lock := points.causes(points.COLONY_MOVES, view, owner, True):
        raise Refusal(f"The {lock} pins the colonies of {who(owner)}.", rule=lock)


def scores(at: Position) -> list[int]:
    board, tech = at.public, at.rules.components.cards
    totals = [sum(landed) for landed in zip(*board.colonies.values(), strict=True)]
    for seat, player in enumerate(board.players):
        totals[seat] += sum(tech[card].points for card in player.cards)
        if at.rules.expansions:
            totals[seat] += points.EXTRA_POINTS.value(at, seat, int(board.lifted == seat))
    for territory in board.colonies:
        if (holder := controller(board, territory)) is not None:
            totals[holder] += points.CONTROL_POINTS.value(at, holder, 1, territory)
    return totals


@contextmanager
def changing(turn: GameTurn) -> Iterator[None]:
    """Wraps a change to colonies or fields. Control is looked at once, after all of it."""
    board = turn.public
    before = {territory: controller(board, territory) for territory in board.colonies}
    yield
    for territory, old in before.items():
        new, name = controller(board, territory), NAMES[territory]
        if new is not None and new != old:
            announce(turn, new, "control-won", f"takes control of {name}", territory=territory)
            points.note(turn, "control", territory, seat=new)
        if old is not None and new != old:
            announce(turn, old, "control-lost", f"loses control of {name}", territory=territory)
            points.note(turn, "lost", territory, seat=old)
    points.PLANET_CHANGED.fire(turn, turn.seat)


def land(turn: GameTurn, territory: str) -> None:
    board, player = turn.public, turn.public.players[turn.seat]
    player.colonies -= 1
    which = "a" if player.colonies else "their last"
    with changing(turn):
        board.colonies[territory][turn.seat] += 1
        deed = f"lands {which} colony on {NAMES[territory]}"
        announce(turn, turn.seat, "landed", deed, territory=territory)
        points.note(turn, "landed", territory)
    if not player.colonies:
        player.circle = 0
        board.over = True


def move_colonies(turn: GameTurn, moves: list[tuple[int, str, str]]) -> None:
    """Each move is an owner, a source and a target. The source "" is off the planet."""
    board = turn.public
    for owner, _, target in moves:
        points.note(turn, "moved", target, controller(board, target) is None, owner)
    with changing(turn):
        for owner, source, target in moves:
            if source:
                board.colonies[source][owner] -= 1
            board.colonies[target][owner] += 1


def put_field(turn: GameTurn, field: str, territory: str | None) -> None:
    board = turn.public
    if board.fields.get(field) != territory or field in board.straddles:
        points.note(turn, "field", field, field in board.fields)
    with changing(turn):
        board.straddles.pop(field, None)
        if territory is None:
            del board.fields[field]
        else:
            board.fields[field] = territory


def best_landing(view: GameView, among: Sequence[str] = ()) -> str:
    """The open territory that gains the most points on the rivals."""

    def gain(territory: str) -> tuple[int, int]:
        colonies = view.public.colonies[territory]
        lead = colonies[view.me] - max(n for seat, n in enumerate(colonies) if seat != view.me)
        worth = points.CONTROL_POINTS.value(view, view.me, 1, territory)
        return worth * {0: 2, -1: 1}.get(lead, 0), -abs(lead)

    return max(among or open_territories(view), key=gain)


def open_territories(view: GameView) -> list[str]:
    return [t for t in view.public.colonies if points.COLONIES_PASS.value(view, view.me, True, t)]

"""F4: who may marry, and what ends a marriage. A marriage is a pair of Cyborgs."""

from gameengine.core.refusals import Refusal
from gameengine.games.interstellar.catalogue import POSTHUMAN, REGIMES, Regime, are_adjacent
from gameengine.games.interstellar.rules import crew
from gameengine.games.interstellar.rules.choices import listed
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.state import Board, GameTurn, Position

Couple = tuple[str, str]


def regime(board: Board) -> Regime:
    return REGIMES[board.command]


def marriages_of(board: Board, cyborg: str) -> list[Couple]:
    return [couple for couple in board.marriages if cyborg in couple]


def ideologies(board: Board, couple: Couple) -> Couple:
    return board.cyborgs[couple[0]].ideology, board.cyborgs[couple[1]].ideology


def between(board: Board, one: str, other: str) -> Couple | None:
    return next((c for c in board.marriages if set(ideologies(board, c)) == {one, other}), None)


def fault(game: Position, one: str, other: str, *, is_forced: bool = False) -> Refusal | None:
    board, both = game.public, all_named(game, (one, other))
    awake, law = crew.awake(board), regime(board)
    if not are_adjacent(one, other):
        return Refusal(f"{both} are not neighbours on the hexagon.", "F4")
    if one not in awake or other not in awake:
        return Refusal(f"{both} must both have a Cyborg Awake.", "F4")
    if between(board, one, other):
        return Refusal(f"{both} are married already.", "F4")
    couple = awake[one].id, awake[other].id
    if not _is_lawful(board, couple):
        return Refusal(f"The law of {law.marriage} forbids this marriage.", "F4b")
    if law.binding and not is_forced and any(marriages_of(board, spouse) for spouse in couple):
        return Refusal(f"The law of {law.marriage} allows no divorce.", "F4b")
    return None


def wed(turn: GameTurn, one: str, other: str) -> None:
    board = turn.public
    couple = crew.awake(board)[one].id, crew.awake(board)[other].id
    for spouse in couple:
        if len(earlier := marriages_of(board, spouse)) >= regime(board).spouses:
            divorce(turn, earlier[0])
    board.marriages.append(couple)
    tell(turn, "married", f"{all_named(turn, couple)} marry.", cyborgs=[*couple])


def divorce(turn: GameTurn, couple: Couple) -> None:
    turn.public.marriages.remove(couple)
    tell(turn, "divorced", f"{all_named(turn, couple)} are divorced.", cyborgs=[*couple])


def enforce(turn: GameTurn) -> None:
    """Ends the marriages that a new Commander's law forbids."""
    board = turn.public
    spared = listed(turn, "spouse", board.command)
    kept: list[str] = []
    for couple in sorted(board.marriages, key=lambda c: -len({*ideologies(board, c)} & {*spared})):
        has_room = all(kept.count(spouse) < regime(board).spouses for spouse in couple)
        if has_room and _is_lawful(board, couple):
            kept += couple
        else:
            divorce(turn, couple)


def _is_lawful(board: Board, couple: Couple) -> bool:
    law = regime(board)
    sexes = {board.cyborgs[spouse].sex for spouse in couple}
    is_allowed = law.posthumans if POSTHUMAN in couple else law.same_sex or len(sexes) == 2
    return law.spouses > 0 and is_allowed

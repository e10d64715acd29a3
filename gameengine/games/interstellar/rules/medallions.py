"""B12: who holds each Medallion."""

from gameengine.games.interstellar.catalogue import MEDALLIONS
from gameengine.games.interstellar.rules.choices import pick
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import Board, GameTurn


def is_left(board: Board, name: str) -> bool:
    return MEDALLIONS[name].moves or board.firsts.count(name) < MEDALLIONS[name].copies


def award(turn: GameTurn, ideology: str, name: str) -> None:
    board, medallion = turn.public, MEDALLIONS[name]
    mine = board.playmats[ideology]
    if name in mine.medallions or not is_left(board, name):
        return
    taken = ""
    if not medallion.moves:
        board.firsts.append(name)
    for holder, playmat in board.playmats.items():
        if medallion.moves and name in playmat.medallions:
            playmat.medallions.remove(name)
            taken = f" from {turn.rules.name(holder)}"
    old = [held for held in mine.medallions if MEDALLIONS[held].kind == medallion.kind != ""]
    safest = sorted([name, *old], key=lambda held: MEDALLIONS[held].moves)
    kept = pick(turn, "medallion", ideology, safest) if old else name
    mine.medallions = [held for held in mine.medallions if held not in old] + [kept]
    instead = ""
    if old:
        instead = f", in place of {old[0]}" if kept == name else f", but discards it to keep {kept}"
    text = f"{turn.rules.name(ideology)} takes the {name} Medallion{taken}{instead}."
    tell(turn, "medallion", text, ideology=ideology, medallion=name)

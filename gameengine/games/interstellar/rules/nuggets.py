"""B10, E3: Nuggets, and who knows what they show. A Playmat has room for one."""

from gameengine.games.interstellar.rules.choices import pick
from gameengine.games.interstellar.rules.news import tell, whisper
from gameengine.games.interstellar.state import BOW, COSMOS, Board, GameTurn
from gameengine.games.interstellar.topics import NUGGET


def at(board: Board, place: str) -> list[int]:
    return [n for n, nugget in enumerate(board.nuggets) if nugget.place == place]


def unflipped(board: Board) -> list[int]:
    """The facedown Nuggets outside the Cosmos."""
    return [n for n, it in enumerate(board.nuggets) if it.place != COSMOS and not it.face]


def flipped(board: Board) -> list[str]:
    return [nugget.face for nugget in board.nuggets if nugget.face and nugget.place != COSMOS]


def reality(board: Board) -> str:
    """The face that two Nuggets show, or that the end of the game has told."""
    faces = [nugget.face for nugget in board.nuggets]
    return board.reality or next((face for face in "xo" if faces.count(face) > 1), "")


def form(turn: GameTurn) -> None:
    if left := at(turn.public, COSMOS):
        turn.public.nuggets[left[0]].place = BOW
        tell(turn, "nugget", f"Nugget {left[0] + 1} forms in the bow.")


def claim(turn: GameTurn, ideology: str) -> None:
    if at(turn.public, BOW) and not at(turn.public, ideology):
        number = _pick(turn, ideology, at(turn.public, BOW))
        tell(turn, "claimed", f"{turn.rules.name(ideology)} claims Nugget {number + 1}.")
        give(turn, number, ideology)
    else:
        tell(turn, "no nugget", f"{turn.rules.name(ideology)} has no Nugget to claim.")


def give(turn: GameTurn, number: int, ideology: str) -> None:
    turn.public.nuggets[number].place = ideology
    _show(turn, number, ideology)


def peep(turn: GameTurn, ideology: str) -> None:
    board = turn.public
    seat = board.playmats[ideology].seat
    if unseen := [n for n in unflipped(board) if seat not in board.nuggets[n].seen_by]:
        number = _pick(turn, ideology, unseen)
        tell(turn, "peeped", f"{turn.rules.name(ideology)} peeps at Nugget {number + 1}.")
        _show(turn, number, ideology)


def flip(turn: GameTurn, numbers: list[int]) -> None:
    for number in numbers:
        face = turn.public.nuggets[number].face = turn.hidden.nuggets[number]
        tell(turn, "flipped", f"Nugget {number + 1} shows {face.upper()}.", face=face)


def _pick(turn: GameTurn, ideology: str, numbers: list[int]) -> int:
    board = turn.public
    seat = board.playmats[ideology].seat
    numbers = sorted(
        numbers, key=lambda n: (board.nuggets[n].face, seat in board.nuggets[n].seen_by)
    )
    return int(pick(turn, "peep", ideology, (f"{NUGGET}-{n + 1}" for n in numbers))[-1]) - 1


def _show(turn: GameTurn, number: int, ideology: str) -> None:
    nugget, seat = turn.public.nuggets[number], turn.public.playmats[ideology].seat
    if not nugget.face and seat not in nugget.seen_by:
        nugget.seen_by.append(seat)
        face = turn.private(seat).nuggets[number] = turn.hidden.nuggets[number]
        whisper(turn, seat, "seen", f"Only you see that it is {face.upper()}.", face=face)

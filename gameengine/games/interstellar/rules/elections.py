"""F3: elections, by the ballots that the players have left."""

from collections import Counter
from collections.abc import Collection

from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.interstellar.catalogue import IDEOLOGIES
from gameengine.games.interstellar.rules import crew, marriage
from gameengine.games.interstellar.rules.choices import question, ranking
from gameengine.games.interstellar.rules.news import tell, whisper
from gameengine.games.interstellar.state import Board, GameTurn, Position, Question


def ideologies_of(board: Board, seat: int | None) -> list[str]:
    return [ideology for ideology, playmat in board.playmats.items() if playmat.seat == seat]


def votes(board: Board, seat: int) -> int:
    mine = ideologies_of(board, seat)
    return sum(len(board.playmats[key].medallions) for key in mine) + (board.command in mine)


def ballot_question(game: Position, seat: int) -> Question:
    board = game.public
    candidates = [board.command, *crew.awake(board)]
    return question("ballot", ideologies_of(board, seat)[0], candidates)


def fill_vacancy(turn: GameTurn) -> None:
    if not turn.public.commander and crew.awake(turn.public):
        elect(turn)


def may_protest(board: Board, ideology: str) -> bool:
    """D2c. With one candidate there is nothing to vote on."""
    is_bound = marriage.regime(board).binding and marriage.between(board, ideology, board.command)
    return ideology != board.command and not is_bound and len(crew.awake(board)) > 1


def mutiny(turn: GameTurn, rebels: list[str]) -> None:
    board = turn.public
    crew.add_stress(turn, rebels, 1, "**Mutiny!** The protest")
    for rebel in rebels:
        if couple := marriage.between(board, rebel, board.command):
            marriage.divorce(turn, couple)
    elect(turn, {board.playmats[rebel].seat for rebel in rebels})


def elect(turn: GameTurn, rebels: Collection[int] = ()) -> None:
    """Votes go to a player, who picks among their own candidates (F3d)."""
    board = turn.public
    candidates = list(crew.awake(board))
    seat_of = {ideology: board.playmats[ideology].seat for ideology in candidates}
    ballots = [
        _ballot(turn, seat, candidates, seat in rebels) for seat in range(turn.progress.players)
    ]
    tally = Counter(dict.fromkeys(seat_of.values(), 0))
    for seat, ballot in enumerate(ballots):
        tally[seat_of[ballot[0]]] += votes(board, seat)
    leaders = [
        next(ideology for ideology in ballots[seat] if seat_of[ideology] == seat)
        for seat in tally
        if tally[seat] == max(tally.values())
    ]
    if len(tally) > 1:
        cast = [
            f"{who(seat)} gives {count(votes(board, seat), 'vote')} to {turn.rules.name(ballot[0])}"
            for seat, ballot in enumerate(ballots)
            if votes(board, seat)
        ]
        tell(turn, "votes", f"In the election, {join_with(cast)}.")
    install(turn, min(leaders, key=IDEOLOGIES.index))


def install(turn: GameTurn, ideology: str) -> None:
    board, name = turn.public, turn.rules.name
    old_seat, seat = board.playmats[board.command].seat, board.playmats[ideology].seat
    cyborg = crew.awake(board)[ideology]
    verb = "keeps" if board.commander == cyborg.id else "takes"
    board.command, board.commander = ideology, cyborg.id
    board.now.has_news |= verb == "takes"
    text = f"**{name(cyborg.id)} ({name(ideology)}, {who(seat)}) {verb} command.**"
    tell(turn, "commander", text, ideology=ideology)
    if board.agenda_in_hand and seat != old_seat:
        agenda = turn.private(seat).agenda = turn.private(old_seat).agenda
        turn.private(old_seat).agenda = ""
        whisper(turn, seat, "agenda", f"You inherit the secret Agenda {name(agenda)}.")
    marriage.enforce(turn)


def _ballot(turn: GameTurn, seat: int, candidates: list[str], is_rebel: bool) -> list[str]:
    board, secrets = turn.public, turn.private(seat)
    mine = ideologies_of(board, seat)
    wished = [thing for ideology in mine for thing in ranking(secrets, "ballot", ideology)]
    sitting = board.command if board.commander else ""
    usual = sorted(candidates, key=lambda key: ((key == sitting) == is_rebel, key not in mine))
    return [ideology for ideology in wished if ideology in candidates] + usual

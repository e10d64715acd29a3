"""What each stop asks of a player."""

from gameengine.core.prose import bullets
from gameengine.core.words import join_with
from gameengine.games.interstellar.catalogue import REGIMES
from gameengine.games.interstellar.rules import assignment, dozyear, regulations
from gameengine.games.interstellar.rules.news import worker_name
from gameengine.games.interstellar.state import Position, Question
from gameengine.games.interstellar.topics import SUBJECTS

_MOST_OPTIONS_SHOWN = 7
_LEADS = {
    dozyear.LAUNCH: "Prepare the launch.",
    dozyear.RESULTS: "The dice are rolled.",
    dozyear.HELM: "There is news before the ship moves, and you have the helm.",
}


def prompt(game: Position, seat: int) -> str:
    board = game.public
    if board.stop == dozyear.ASSIGN:
        due = [key for key in assignment.due(game) if board.playmats[key].seat == seat]
        workers = join_with([worker_name(game, ideology) for ideology in due])
        helm = " As Commander you can also `choose` the course, speed and alert."
        helm *= board.playmats[board.command].seat == seat
        return f"`assign` {workers}, then send `end`.{helm}"
    if board.stop == dozyear.REGULATE:
        powers = join_with(list(REGIMES[board.command].regulations) or ["pawn"], "or")
        return f"As Commander you may use a Regulation ({powers}). Then, or instead, send `end`."
    if board.stop == dozyear.PROTEST:
        deeds = join_with([regulations.describe(game, decree) for decree in board.now.decrees])
        lead = f"The Commander {deeds}. Whoever is touched may `protest`, which calls an election."
    else:
        lead = _LEADS[board.stop]
    asked = [_ask(game, it) for it in board.questions if board.playmats[it.ideology].seat == seat]
    return f"{lead} Choose what you like, then send `end`. Defaults are bold.\n\n{bullets(asked)}"


def _ask(game: Position, asked: Question) -> str:
    name = game.rules.name
    usual, *others = map(name, asked.options[:_MOST_OPTIONS_SHOWN])
    others += ["others"] * (len(asked.options) > _MOST_OPTIONS_SHOWN)
    where = f"{name(asked.cell)}, for {name(asked.ideology)}: " if asked.cell else ""
    about = SUBJECTS[asked.topic].about.partition(" (")[0]
    return f"{where}`choose {asked.topic}` {join_with([f'**{usual}**', *others], 'or')}. *{about}.*"

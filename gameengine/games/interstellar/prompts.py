"""What each stop asks of a player."""

from gameengine.core.prose import bullets
from gameengine.core.words import join_with
from gameengine.games.interstellar.catalogue import COLOURS, PAWN, POSTHUMAN, REGIMES
from gameengine.games.interstellar.names import NO
from gameengine.games.interstellar.orders.choosing import Choose
from gameengine.games.interstellar.rules import assignment, dozyear, regulations
from gameengine.games.interstellar.rules.news import worker_name
from gameengine.games.interstellar.state import DEAD, IN_JARS, Position, Question
from gameengine.games.interstellar.terms import meaning
from gameengine.games.interstellar.topics import SUBJECTS

_MOST_OPTIONS_SHOWN = 12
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
        return (
            f"`assign` {workers}, then send `end`. List fallbacks with *or*, in case a Cell is "
            f"taken. A Worker whom you leave out takes a safe Cell.{helm}"
        )
    if board.stop == dozyear.REGULATE:
        powers = [*REGIMES[board.command].regulations, *[PAWN] * (board.commander == POSTHUMAN)]
        uses = bullets([meaning(power) for power in dict.fromkeys(powers)])
        return f"As Commander you may use a Regulation. Then, or instead, send `end`.\n\n{uses}"
    if board.stop == dozyear.PROTEST:
        deeds = join_with([regulations.describe(game, decree) for decree in board.now.decrees])
        lead = f"The Commander {deeds}. Whoever is touched may `protest`, which calls an election."
    elif board.stop == dozyear.LAUNCH:
        lead = f"{_LEADS[board.stop]} `route to` a Star shows what lies on the way."
    else:
        lead = _LEADS[board.stop]
    asked = [_ask(game, it) for it in board.questions if board.playmats[it.ideology].seat == seat]
    return f"{lead} Choose what you like, then send `end`. Defaults are bold.\n\n{bullets(asked)}"


def _option(game: Position, thing: str) -> str:
    """A Cyborg's name alone would say nothing of whose it is."""
    name, cyborg = game.rules.name, game.public.cyborgs.get(thing)
    if cyborg is None or cyborg.id == POSTHUMAN:
        return name(thing)
    state = {DEAD: ", dead", IN_JARS: ", Embryo"}.get(cyborg.place, f", Age {cyborg.age}")
    return f"{name(thing)} ({COLOURS[cyborg.ideology]} {cyborg.sex}{state})"


def _ask(game: Position, asked: Question) -> str:
    name = game.rules.name
    usual, *others = (_option(game, thing) for thing in asked.options[:_MOST_OPTIONS_SHOWN])
    others += ["others"] * (len(asked.options) > _MOST_OPTIONS_SHOWN)
    where = f"{name(asked.cell)}, for {name(asked.ideology)}: " if asked.cell else ""
    about = SUBJECTS[asked.topic].about.partition(" (")[0]
    text = f"{where}`choose {asked.topic}` {join_with([f'**{usual}**', *others], 'or')}. *{about}.*"
    if Choose.answering(game, asked).ideology:
        text += f" Add `for {name(asked.ideology)}` to answer this one alone."
    if asked.topic == "impact" and asked.options[0] == NO:
        text += " Without a yes, the other choices at this card do nothing."
    return text

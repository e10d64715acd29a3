"""A choice never interrupts the rules: it is read from what its player has chosen ahead."""

from collections.abc import Iterable, Sequence

from gameengine.games.interstellar.state import Board, GameTurn, Question, Secrets


def question(
    topic: str, ideology: str, options: Iterable[str], *, matters: bool = True
) -> Question:
    return Question(topic, ideology, tuple(dict.fromkeys(options)), matters)


def ranking(secrets: Secrets, topic: str, ideology: str) -> list[str]:
    """This Dozyear's wishes come before habits, and those for one Ideology before those for all."""
    return [
        thing
        for wishes in (secrets.wishes, secrets.habits)
        for whose in dict.fromkeys((ideology, ""))
        for wish in wishes
        if (wish.topic, wish.ideology) == (topic, whose)
        for thing in wish.things
    ]


def listed(turn: GameTurn, topic: str, ideology: str) -> tuple[str, ...]:
    """For a question whose answer is a whole list: the one wish that fits most closely."""
    secrets = turn.private(turn.public.playmats[ideology].seat)
    for wishes in (secrets.wishes, secrets.habits):
        for whose in (ideology, ""):
            for wish in wishes:
                if (wish.topic, wish.ideology) == (topic, whose):
                    return wish.things
    return ()


def chosen(turn: GameTurn, asked: Question) -> str:
    """The player's own answer, or "" if they gave none that fits."""
    secrets = turn.private(turn.public.playmats[asked.ideology].seat)
    ranked = ranking(secrets, asked.topic, asked.ideology)
    return next((thing for thing in ranked if thing in asked.options), "")


def decide(turn: GameTurn, asked: Question) -> str:
    """The answer, or "" if there is nothing to choose from."""
    return chosen(turn, asked) or (asked.options[0] if asked.options else "")


def pick(turn: GameTurn, topic: str, ideology: str, options: Iterable[str]) -> str:
    return decide(turn, question(topic, ideology, options))


def put_first(turn: GameTurn, topic: str, ideology: str, things: Sequence[str]) -> list[str]:
    """The things, with those that the player has listed in front."""
    wanted = [thing for thing in listed(turn, topic, ideology) if thing in things]
    return list(dict.fromkeys([*wanted, *things]))


def own_first(board: Board, ideology: str, ideologies: Iterable[str]) -> list[str]:
    """This Ideology, then its player's others, then the rest."""
    seat = board.playmats[ideology].seat
    return sorted(ideologies, key=lambda key: (key != ideology, board.playmats[key].seat != seat))

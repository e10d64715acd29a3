"""Makes up the secrets that a reader cannot see. Decks and chits are drawn by dice, when needed."""

from gameengine.core.dice import Dice
from gameengine.games.interstellar.catalogue import NUGGETS
from gameengine.games.interstellar.rules import setup, slots
from gameengine.games.interstellar.state import Board, GameView, Reality, Secrets


def imagine(view: GameView, dice: Dice) -> tuple[list[Secrets], Reality]:
    board, parts, mine = view.public, view.rules.components, view.private or Secrets()
    known = {n: nugget.face for n, nugget in enumerate(board.nuggets) if nugget.face}
    reality = Reality(_fill_in(board, known | mine.nuggets, dice))
    secrets = [Secrets() for _ in range(view.progress.players)]
    for number, nugget in enumerate(board.nuggets):
        for seat in nugget.seen_by:
            secrets[seat].nuggets[number] = reality.nuggets[number]

    seen = {*board.earth_data, *mine.earth_data.values()}
    unseen = dice.shuffled(
        setup.EARTH_DATA, [card for card in parts.earth_data if card not in seen]
    )
    for ideology in board.facedown_data:
        card = mine.earth_data.get(ideology) or unseen.pop()
        secrets[board.playmats[ideology].seat].earth_data[ideology] = card

    if board.agenda_in_hand:
        cards = [c for c in parts.cards.values() if c.is_agenda and c.shape in view.rules.shapes]
        agendas = [card.id for card in cards if not slots.holder(board, card.id)]
        holder = secrets[board.playmats[board.command].seat]
        holder.agenda = dice.shuffled(setup.AGENDAS, agendas)[0]
    return secrets, reality


def reshuffle(board: Board, reality: Reality, dice: Dice) -> None:
    seen = {n: reality.nuggets[n] for n, it in enumerate(board.nuggets) if it.face or it.seen_by}
    reality.nuggets = _fill_in(board, seen, dice)


def _fill_in(board: Board, known: dict[int, str], dice: Dice) -> list[str]:
    spare = list(NUGGETS)
    for face in known.values():
        spare.remove(face)
    spare = dice.shuffled(setup.NUGGETS, spare)
    return [known.get(number) or spare.pop() for number in range(len(board.nuggets))]

"""What becomes of a decommissioned colonist (R6, ref C3.8), and the abilities that change it."""

from collections.abc import Sequence

from gameengine.core.events import EVERYONE
from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decks import put_under
from gameengine.games.high_frontier.decommissioning import retire
from gameengine.games.high_frontier.points import IS_LOSING, MAY_DISMISS_HUMANS
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import Cargo, Stack

_CARETAKERS, _LIBRARIANS, _CREEPER = "svalbard-caretakers", "cryolibrarians", "creeper-neogen"


def retire_colonist(turn: Turn, stack: Stack, cargo: Cargo, by_choice: bool = True) -> None:
    retire.basic(turn, stack, cargo, by_choice)
    card = face_of(turn, cargo.face)
    if card.deck != COLONIST or not is_human(turn, card.id):
        return
    in_play = {card.id, *cargo_of(turn, stack.owner)}
    if _CARETAKERS in in_play or (by_choice and _LIBRARIANS in in_play):
        return
    turn.public.players[stack.owner].hand.remove(card.front)
    put_under(turn, card.id)
    text = f"The card {card.name} goes under the colonist deck."
    turn.emit("colonist left", text, to=EVERYONE, seat=stack.owner, card=card.id)


@MAY_DISMISS_HUMANS.on(_LIBRARIANS)
def freeze_them_lawfully(view: View, seat: int, allowed: bool) -> bool:
    return True


@IS_LOSING.on(_CREEPER)
def revert_to_pets(turn: Turn, seat: int, stack: Stack, faces: Sequence[str]) -> None:
    card, log = face_of(turn, _CREEPER), turn.public.players[seat].log
    for cargo in stack.cargo:
        if cargo.face == _CREEPER and _CREEPER in faces:
            cargo.face = card.reverse
            log.moved = [card.reverse if moved == _CREEPER else moved for moved in log.moved]
            text = f"{card.name} survives as {face_of(turn, card.reverse).name}."
            turn.emit("demoted", text, to=EVERYONE, seat=seat, card=card.reverse)

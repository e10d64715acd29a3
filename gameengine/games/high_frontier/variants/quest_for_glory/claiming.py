"""Claiming and abandoning a glory card."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.games.high_frontier import achievements
from gameengine.games.high_frontier.actions.cargo import scrap
from gameengine.games.high_frontier.actions.selection import Lot
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.colonization import glory
from gameengine.games.high_frontier.components.model import GLORY, Achievement
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.stacks import stacks_of
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.variants.quest_for_glory.quests import (
    YELLOW,
    free_cards,
    held_by,
    other_side,
)

FOR_THE_ASKING = "lose a human"
_CARD = Name(
    "glory",
    lambda rules: {
        c.id: c.name for c in rules.components.achievements.values() if c.side == YELLOW
    },
)


def take_card(turn: Turn, seat: int, card: Achievement) -> None:
    """What the seat has done for the other side before now does not count."""
    turn.public.players[seat].achievements.append(card.id)
    turn.public.colonization.refineries_left.pop(seat, None)
    for cargo in (cargo for stack in stacks_of(turn, seat) for cargo in stack.cargo):
        cargo.feats = []
    quest = other_side(turn, card)
    text = f"{who(seat)} claims {card.name}, and wins by {quest.name}: {quest.condition}"
    turn.emit(GLORY, text, to=EVERYONE, seat=seat, card=card.id)


@order("claim {card}", answers=(TURN, achievements.GLORY), example="claim Heroism")
@dataclass(frozen=True)
class ClaimGlory(Order):
    """Takes a glory card, whose other side is then your way to win (V10). Heroism is free for the
    asking. Any other needs a human who has earned it, who is decommissioned in LEO if the card says
    so. You may hold only one."""

    card: Annotated[str, _CARD]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls(card.id) for card in free_cards(view))

    def check(self, view: View) -> None:
        card = view.rules.components.achievements[self.card]
        if held := held_by(view, view.me):
            raise Refusal(f"You hold {held.name}, and may hold only one glory card.", "V10")
        if card not in free_cards(view):
            raise Refusal(f"A rival holds {card.name}.", "V10")
        if card.goal != FOR_THE_ASKING and not _earners(view, card):
            raise Refusal(f"No human of yours has earned {card.name}. {card.condition}", "V10")

    def apply(self, turn: Turn) -> None:
        card = turn.rules.components.achievements[self.card]
        earners = _earners(turn.view, card)
        take_card(turn, turn.seat, card)
        for stack, cargo in earners[: card.homecoming]:
            scrap(turn, Lot(stack, [cargo.face]))
        if turn.public.frames:
            achievements.Parade().apply(turn)


def _earners(view: View, card: Achievement) -> list[tuple[Stack, Cargo]]:
    return [
        (stack, cargo)
        for stack, cargo in glory.travellers(view, view.me)
        if card in achievements.earned_by(view, cargo.landings)
        and (stack.space == LEO or not card.homecoming)
    ]


@order("abandon [my] glory", example="abandon glory")
@dataclass(frozen=True)
class AbandonGlory(Order):
    """Puts your glory card back, so that you can claim another (V10). All must hold one."""

    def check(self, view: View) -> None:
        for seat in range(view.progress.players):
            if not held_by(view, seat):
                reason = f"Glory is abandoned only while all hold a card, and {who(seat)} has none."
                raise Refusal(reason, "V10")

    def apply(self, turn: Turn) -> None:
        card = turn.rules.components.achievements[turn.public.players[turn.seat].achievements.pop()]
        text = f"{who(turn.seat)} abandons {card.name}."
        turn.emit("abandoned", text, to=EVERYONE, seat=turn.seat, card=card.id)

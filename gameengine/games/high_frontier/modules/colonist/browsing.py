"""The Renaissance Man auctions any card of a deck."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Many, Number, Player
from gameengine.games.high_frontier.auctions.auction import (
    WT,
    Research,
    check_opening_bid,
    need_room_in_hand,
    open_auction,
)
from gameengine.games.high_frontier.cards import CARD, face_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decks import announce_top, draw
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.set_up import shown_faces
from gameengine.games.high_frontier.stacks import cargo_of

RENAISSANCE_MAN = "renaissance-man"
_RULE = "R3"


@Step
def may_browse(view: View) -> bool:
    return RENAISSANCE_MAN in cargo_of(view, view.me)


@order(
    f"auction {{card}} [up to {{most}} {WT}] [keep {{keep}} {WT}] [ties|tie [to] {{ties}}]",
    example="auction Dumbo up to 4",
)
@dataclass(frozen=True)
class Browse(Operation):
    """With the Renaissance Man: a research operation for any card that is still in its deck. Your
    bid is as in `research`."""

    name = Research.name
    specialties = Research.specialties
    listed = 2

    card: Annotated[str, CARD]
    most: Annotated[int | None, Number()] = None
    keep: Annotated[int, Number()] = 0
    ties: Annotated[tuple[int, ...], Many(Player(), most=5)] = ()

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, _in_the_decks(view)) if may_browse(view) else ()

    def check_terms(self, view: View) -> None:
        if not may_browse(view):
            name = face_of(view, RENAISSANCE_MAN).name
            raise Refusal(f"That needs the {name}. `research` auctions a deck's top card.", _RULE)
        need_room_in_hand(view, "research")
        if self.card not in view.rules.components.faces:
            raise Refusal(f"Name the {self.card} that you want.", _RULE)
        if face_of(view, self.card).front not in _in_the_decks(view):
            raise Refusal(f"{face_of(view, self.card).name} is not in a deck.", _RULE)
        check_opening_bid(view, face_of(view, self.card).front, self.most, self.keep)

    def odds(self, view: View) -> str:
        return "If you lose the auction, later lines only run after an `if failed:`."

    def perform(self, turn: Turn) -> None:
        turn.reveal()
        card = face_of(turn, face_of(turn, self.card).front)
        deck = turn.public.decks[card.deck]
        if card.id == deck.top:
            draw(turn, card.deck)
            announce_top(turn, card.deck)
        elif card.id in deck.under:
            deck.under.remove(card.id)
        else:
            turn.hidden.decks[card.deck].remove(card.id)
            deck.unseen -= 1
        open_auction(turn, card.id, self.most, self.keep, self.ties)


def _in_the_decks(view: View) -> list[str]:
    """Every other card is open to all, so this is no secret."""
    decks = view.public.decks
    known = {face for deck in decks.values() for face in (deck.top, *deck.under)}
    out = {face_of(view, face).front for face in shown_faces(view.public)} - known
    fronts = view.rules.components.fronts
    return [face for name in decks for face in fronts(name) if face not in out]

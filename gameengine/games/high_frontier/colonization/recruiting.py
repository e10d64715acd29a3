"""The recruit operation (N4, ref I4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.prose import bullets
from gameengine.core.seats import who
from gameengine.core.slots import Many, Number, Player
from gameengine.games.high_frontier.auctions.auction import (
    WT,
    check_opening_bid,
    need_room_in_hand,
    open_auction,
)
from gameengine.games.high_frontier.cards import CARD, names_of, pick
from gameengine.games.high_frontier.colonization.state import Recruiting
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import announce_top, deck_to_draw, draw, put_under
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.operations.operation import FINANCE, Operation
from gameengine.games.high_frontier.report.card_text import card_on_offer

RECRUIT = "recruit"
_DRAWN = 3

RECRUIT_TOPIC = Topic(RECRUIT, "you have drawn colonists to recruit.", ("select up to 3",))


@order("recruit [a] [colonist|colonists]", example="recruit")
@dataclass(frozen=True)
class Recruit(Operation):
    """A finance operation: draw three colonists, and `select` one of them to auction (N4). It has
    the hand limit of research, and you may start only one auction in a turn."""

    name = RECRUIT
    specialties = (FINANCE,)

    def check_terms(self, view: View) -> None:
        need_room_in_hand(view, "recruit")
        deck_to_draw(view, COLONIST, "N4")

    def odds(self, view: View) -> str:
        return "It shows three colonists, and you then choose one."

    def perform(self, turn: Turn) -> None:
        turn.reveal()
        deck = turn.public.decks[COLONIST]
        cards = [draw(turn, COLONIST) for _ in range(_DRAWN) if deck.top]
        turn.public.frames.append(Recruiting(turn.seat, cards))
        text = f"{who(turn.seat)} recruits, and draws {names_of(turn, cards)}."
        turn.emit("recruited", text, to=EVERYONE, seat=turn.seat, cards=[*cards])
        announce_top(turn, COLONIST)


@order(
    f"select [{{card}}] [up to {{most}} {WT}] [keep {{keep}} {WT}] [ties|tie [to] {{ties}}]",
    answers=RECRUIT,
    example="select Malcolm up to 3",
)
@dataclass(frozen=True)
class Select(Order):
    """Auctions one of the colonists that you have drawn, with your bid as in `research`. With no
    name it is the first. The others go under the deck."""

    card: Annotated[str, CARD] = ""
    most: Annotated[int | None, Number()] = None
    keep: Annotated[int, Number()] = 0
    ties: Annotated[tuple[int, ...], Many(Player(), most=5)] = ()

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        most = min(view.public.players[view.me].water, 3)
        return (cls(card, most or None) for card in _recruiting(view).cards)

    def check(self, view: View) -> None:
        check_opening_bid(view, self._card(view), self.most, self.keep)

    def apply(self, turn: Turn) -> None:
        card, drawn = self._card(turn.view), _recruiting(turn).cards
        turn.public.frames.pop()
        for other in drawn:
            if other != card:
                put_under(turn, other)
        open_auction(turn, card, self.most, self.keep, self.ties)

    def _card(self, view: View) -> str:
        drawn = _recruiting(view).cards
        return pick(view, self.card or drawn[0], drawn, "among your three recruits", "N4")


def _recruiting(context: Context) -> Recruiting:
    frame = context.public.frames[-1]
    assert isinstance(frame, Recruiting)
    return frame


def _ask(view: View, frame: Recruiting) -> list[Decision]:
    cards = bullets(card_on_offer(view, card) for card in frame.cards)
    prompt = f"Choose a colonist to auction, and your maximum: `select <card> up to 3`.\n\n{cards}"
    # Even with one card, the bid is left to choose.
    return [Decision(frame.seat, RECRUIT, prompt, quick=len(frame.cards) == 1)]


RECRUITING = Interrupt(_ask, lambda view, frame: Select())

"""The World Science Symposium, which takes the place of an election (V0c)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.words import join_with
from gameengine.games.high_frontier.colonization.events import SEASONAL
from gameengine.games.high_frontier.colonization.points import ELECTION, EVENT_STRIKES
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import DECK, announce_top, deck_to_draw, draw, put_under
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.variants.state import Symposium

SOLITAIRE = "solitaire"
SYMPOSIUM = "symposium"
_DECKS = 3

SYMPOSIUM_TOPIC = Topic(
    SYMPOSIUM, "the science symposium meets.", ("symposium thruster, robonaut, refinery",)
)


def seasonal_event(context: Context, sector: str) -> str:
    return SYMPOSIUM if SEASONAL[sector] == ELECTION else SEASONAL[sector]


@EVENT_STRIKES.on(SOLITAIRE)
def convene(turn: Turn, seat: int, event: str) -> None:
    if event != SYMPOSIUM:
        return
    if len(decks := _decks_with_cards(turn)) > _DECKS:
        turn.public.frames.append(Symposium(seat))
    else:
        _turn_over(turn, decks)


@order("symposium {decks}", answers=SYMPOSIUM, example="symposium thruster, robonaut, refinery")
@dataclass(frozen=True)
class ChooseTopics(Order):
    """At the science symposium: names three decks, whose top cards go underneath (V0c)."""

    listed = 3

    decks: Annotated[tuple[str, ...], Listed(DECK)]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return map(cls, combinations(_decks_with_cards(view), _DECKS))

    def check(self, view: View) -> None:
        if len(self._named(view)) != _DECKS:
            raise Refusal(f"Name {_DECKS} different decks.", "V0c")

    def odds(self, view: View) -> str:
        return "It shows the next card of each deck."

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        turn.public.frames.pop()
        _turn_over(turn, self._named(turn.view))

    def _named(self, view: View) -> list[str]:
        return list(dict.fromkeys(deck_to_draw(view, deck, "V0c") for deck in self.decks))


def _decks_with_cards(context: Context) -> list[str]:
    return [name for name, deck in context.public.decks.items() if deck.top]


def _turn_over(turn: Turn, decks: Sequence[str]) -> None:
    text = f"The symposium turns over the top cards of: {join_with([*decks]) or 'no deck'}."
    turn.emit(SYMPOSIUM, text, to=EVERYONE, decks=[*decks])
    for name in decks:
        put_under(turn, draw(turn, name))
        announce_top(turn, name)


def _ask(view: View, frame: Symposium) -> list[Decision]:
    decks = _decks_with_cards(view)
    prompt = (
        f"The science symposium meets. Name {_DECKS} decks whose top cards go underneath, as in "
        f"`symposium {', '.join(decks[:_DECKS])}`. The others are {join_with(decks[_DECKS:])}."
    )
    return [Decision(frame.seat, SYMPOSIUM, prompt, quick=True)]


CONVENING = Interrupt(_ask, lambda view, frame: next(iter(ChooseTopics.candidates(view))))

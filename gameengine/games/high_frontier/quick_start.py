"""The quick start (C1): the game opens with idea turns."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decks import DECK, announce_top, deck_to_draw, draw
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.operations.operation import Operation
from gameengine.games.high_frontier.points import GAME_STARTS, OPERATES, STARTING_WATER
from gameengine.games.high_frontier.water import need_water

_NAME = "quick start"


@order("idea {deck}", example="idea thruster")
@dataclass(frozen=True)
class Idea(Operation):
    """In place of an operation: buy a deck's top card for 1 WT (C1). The first player's first
    card costs 2. Idea turns end for all when somebody takes an operation, and that player becomes
    the first player."""

    name = "idea"
    specialties = ()

    deck: Annotated[str, DECK]

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return map(cls, view.rules.decks)

    def check_terms(self, view: View) -> None:
        if not view.public.idea_turns:
            raise Refusal("The idea turns are over. Cards now come from `research`.", "C1")
        deck_to_draw(view, self.deck, "C1")
        need_water(view, _price(view), "for an idea", "C1")

    def odds(self, view: View) -> str:
        return "It shows the next card of the deck."

    def perform(self, turn: Turn) -> None:
        player, price = turn.public.players[turn.seat], _price(turn.view)
        deck = deck_to_draw(turn.view, self.deck, "C1")
        card = draw(turn, deck)
        player.water -= price
        player.hand.append(card)
        turn.public.had_ideas = sorted({*turn.public.had_ideas, turn.seat})
        text = f"{who(turn.seat)} takes {face_of(turn, card).name} as an idea, for {price} WT."
        turn.emit("idea", text, to=EVERYONE, seat=turn.seat, card=card, price=price)
        announce_top(turn, deck)


def _price(view: View) -> int:
    public = view.public
    return 2 if view.me == public.first_player and view.me not in public.had_ideas else 1


@STARTING_WATER.on(_NAME)
def one_for_each_deck(view: View, seat: int, water: int) -> int:
    return len(view.rules.decks)


@GAME_STARTS.on(_NAME)
def begin_idea_turns(turn: Turn, seat: int) -> None:
    turn.public.idea_turns = True


@OPERATES.on(_NAME)
def end_idea_turns(turn: Turn, seat: int, operation: Operation) -> None:
    if turn.public.idea_turns and not isinstance(operation, Idea):
        turn.public.idea_turns, turn.public.had_ideas, turn.public.first_player = False, [], seat
        text = f"{who(seat)} ends the idea turns, and is the first player from now on."
        turn.emit("first player", text, to=EVERYONE, seat=seat)


def _section(view: View) -> str:
    if not view.public.idea_turns:
        return ""
    price = "1 WT" if view.seat is None else f"{_price(view)} WT"
    return (
        f"### Idea turns\n\n`idea thruster` buys that deck's top card for {price}, in place of an "
        "operation. Whoever first takes an operation ends this, and becomes the first player."
    )


QUICK_START = Expansion(_NAME, orders=(Idea,), sections=(_section,))

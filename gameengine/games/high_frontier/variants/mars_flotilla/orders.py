"""Placing cards, and how the patience comes out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Number
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import ROBONAUT
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import DECK, announce_top, deck_to_draw, draw
from gameengine.games.high_frontier.variants.goal import declare
from gameengine.games.high_frontier.variants.mars_flotilla.inspection import able_robonauts, inspect
from gameengine.games.high_frontier.variants.state import Flotilla


def rockets_of(context: Context) -> list[list[str]]:
    flotilla = context.public.frames[0]
    assert isinstance(flotilla, Flotilla)
    return flotilla.rockets


def valid_rockets(context: Context) -> int:
    return sum(not inspect(context.rules, rocket).faults for rocket in rockets_of(context))


def grounded(context: Context) -> list[str]:
    """The robonauts that have yet to work aboard a valid rocket."""
    delivered = {
        f for rocket in rockets_of(context) for f in inspect(context.rules, rocket).delivered
    }
    return [face for face in able_robonauts(context.rules.components) if face not in delivered]


def _lose(turn: Turn) -> None:
    declare(turn, [], f"The flotilla leaves {count(len(grounded(turn)), 'robonaut')} behind.")


def watch(turn: Turn) -> None:
    if not grounded(turn):
        rockets = count(valid_rockets(turn), "rocket")
        declare(turn, [0], f"Every robonaut reaches Mars, in {rockets}.")
    elif not any(deck.top for deck in turn.public.decks.values()):
        _lose(turn)


@order("place {deck} [on|in|onto [rocket] {rocket}]", example="place generator on 2")
@dataclass(frozen=True)
class Place(Order):
    """Puts a deck's top card on one of your rockets for good, or with no number starts a new rocket
    with it (V3). Name the card in place of its deck to be sure of which you get."""

    deck: Annotated[str, DECK]
    rocket: Annotated[int, Number(least=1)] = 0

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        tops = [deck.top for deck in view.public.decks.values() if deck.top]
        numbers = [*range(len(rockets_of(view)), 0, -1)]
        return (cls(top, number) for number in (*numbers[:1], 0, *numbers[1:]) for top in tops)

    def check(self, view: View) -> None:
        deck_to_draw(view, self.deck, "V3")
        if self.rocket > len(rockets_of(view)) + 1:
            rockets = count(len(rockets_of(view)), "rocket")
            raise Refusal(f"You have {rockets}. Leave out the number to start a new one.", "V3")

    def odds(self, view: View) -> str:
        rocket = rockets_of(view)[self.rocket - 1 : self.rocket] if self.rocket else []
        card = view.public.decks[deck_to_draw(view, self.deck, "V3")].top
        faults = inspect(view.rules, [*(rocket[0] if rocket else ()), card]).faults
        return f"With it: {' '.join(faults) or 'a valid prospector.'}"

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        deck, rockets = deck_to_draw(turn.view, self.deck, "V3"), rockets_of(turn)
        number, card = self.rocket or len(rockets) + 1, draw(turn, deck)
        if number > len(rockets):
            rockets.append([])
        was_valid = not inspect(turn.rules, rockets[number - 1]).faults
        rockets[number - 1].append(card)
        is_valid = not inspect(turn.rules, rockets[number - 1]).faults
        change = f", which is {'now' if is_valid else 'no longer'} valid" * (is_valid != was_valid)
        text = f"{face_of(turn, card).name} goes on rocket {number}{change}."
        turn.emit("placed", text, to=EVERYONE, card=card, rocket=number)
        announce_top(turn, deck)
        if was_valid and not is_valid:
            turn.setback(turn.seat, f"rocket {number} is no longer valid")


@order("end [my] [turn]", example="end")
@dataclass(frozen=True)
class Pause(Order):
    """Ends this round, and starts the next with a fresh deadline. A round has any number of cards,
    and nothing else happens."""

    def apply(self, turn: Turn) -> None:
        turn.begin_turn(turn.seat, new_round=True)


@order("finish [the] flotilla", example="finish flotilla")
@dataclass(frozen=True)
class Finish(Order):
    """Stops drawing, and scores the rockets as they are. A robonaut left behind loses."""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return () if view.public.decks[ROBONAUT].top else (cls(),)

    def apply(self, turn: Turn) -> None:
        _lose(turn)

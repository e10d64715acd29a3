"""Questions that a player can ask at any time."""

from dataclasses import dataclass
from typing import Annotated

from gameengine.core.orders import Answer, Query, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.games.interstellar import forecast, odds, wording
from gameengine.games.interstellar.orders.slots import EXPLAINED, PLACE
from gameengine.games.interstellar.rules import autopilot
from gameengine.games.interstellar.state import GameView
from gameengine.games.interstellar.terms import TERMS
from gameengine.games.interstellar.topics import SUBJECTS


@order("questions", example="questions")
@dataclass(frozen=True)
class Questions(Query):
    """Lists all that `choose` can answer, with the defaults."""

    def answer(self, view: GameView) -> Answer:
        rows = [
            f"`choose {key}`: {row.about}. Default: {row.default}." for key, row in SUBJECTS.items()
        ]
        return Answer(bullets(rows))


@order("explain {thing}", example="explain Nanofacturing")
@dataclass(frozen=True)
class Explain(Query):
    """Says what a card, Task or Wisdom does, or what a word such as Stress means."""

    thing: Annotated[str, EXPLAINED]

    def answer(self, view: GameView) -> Answer:
        return Answer(TERMS.get(self.thing) or wording.explain(view, self.thing))


@order("odds", example="odds")
@dataclass(frozen=True)
class Odds(Query):
    """Gives the chances of each of your Workers in each Cell, and the Plasma Risk table."""

    def answer(self, view: GameView) -> Answer:
        return Answer(odds.in_full(view))


@order("route [to] {place}", example="route to Barnard")
@dataclass(frozen=True)
class Route(Query):
    """Says what lies on the way to a Star, and how the autopilot would fly it."""

    place: Annotated[str, PLACE]

    def answer(self, view: GameView) -> Answer:
        if self.place not in autopilot.reachable(view):
            raise Refusal("That is behind the ship, which cannot turn.", "D5")
        return Answer(forecast.route(view, [self.place]))

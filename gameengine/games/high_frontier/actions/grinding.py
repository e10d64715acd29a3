"""A dirt rocket can burn its own cards (Glossary, Dirt Rocket)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.high_frontier.actions.selection import Lot, check_scrapping
from gameengine.games.high_frontier.cards import CARDS, names_of, pick_all
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import give_up
from gameengine.games.high_frontier.fuel import TANKER, burns_dirt, fuel_gauge, holds_dirt, tanker
from gameengine.games.high_frontier.stacks import cargo_mass
from gameengine.games.high_frontier.state import DIRT, ROCKET

_RULE = "Glossary, Dirt Rocket"


@order("grind {cards} [in {stack}]", example="grind refinery")
@dataclass(frozen=True)
class Grind(Order):
    """Decommissions cards in a dirt rocket as fuel. Each point of their mass
    becomes a tank of dirt, and all fuel aboard then counts as dirt."""

    listed = 1

    cards: Annotated[tuple[str, ...], CARDS]
    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        rocket = view.public.players[view.me].stacks.get(ROCKET)
        return (cls((face,)) for face in reversed(rocket.faces if rocket else []))

    def check(self, view: View) -> None:
        lot = self._lot(view)
        stack = lot.stack
        check_grinder(view, lot)
        if max(cargo_mass(view, stack, leaving=lot.faces), 1) == stack.dry:
            raise Refusal("That would not lower the dry mass, so it gives no fuel.", _RULE)
        check_scrapping(view, lot)

    def apply(self, turn: Turn) -> None:
        lot = self._lot(turn.view)
        stack = lot.stack
        stack.dry, stack.grade = max(cargo_mass(turn, stack, leaving=lot.faces), 1), DIRT
        names = names_of(turn, lot.faces)
        text = f"{who(turn.seat)} grinds {names} into fuel ({fuel_gauge(turn, stack)})."
        turn.emit("ground", text, to=EVERYONE, seat=turn.seat, cards=[*lot.faces])
        give_up(turn, stack, lot.faces)

    def _lot(self, view: View) -> Lot:
        stack = tanker(view, self.stack, _RULE)
        return Lot(stack, pick_all(view, self.cards, stack.faces, "aboard", _RULE))


@Step
def check_grinder(view: View, lot: Lot) -> None:
    if not (burns_dirt(view, lot.stack) or holds_dirt(view, lot.stack)):
        raise Refusal("Only a rocket with a dirt thruster or dirt fuel can do that.", _RULE)
    if lot.stack.id in view.public.players[view.me].log.moved:
        raise Refusal("Cards are ground up before the move, and it has moved.", _RULE)

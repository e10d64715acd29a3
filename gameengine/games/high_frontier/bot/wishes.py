"""The one rule point through which a module or a variant steers the bot."""

from typing import NamedTuple

from gameengine.core.orders import Order
from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.state import ROCKET


class Delivery(NamedTuple):
    """Cards that are worth bringing to one of some spaces. With none, any rocket will do."""

    faces: frozenset[str]
    spaces: frozenset[str]
    # In victory points, on top of what the bot sees by itself. A first factory is about 12.
    worth: float
    # Whether it only counts if the rocket builds a factory there.
    with_factory: bool = False
    # Another craft with tanks flies with just these cards and what drives it.
    craft: str = ROCKET
    # Whether the rocket must be able to come back to LEO.
    is_round_trip: bool = False
    # A space that it must have the fuel to fly on to.
    onward: str = ""


class Wishes(NamedTuple):
    """Every order here is only tried, so it need not be legal."""

    deliveries: tuple[Delivery, ...] = ()
    # Sites, each with the extra worth of a claim there. Those that the seat holds count when its
    # disks run out.
    claims: tuple[tuple[str, float], ...] = ()
    # Sites to keep away from.
    shunned: frozenset[str] = frozenset()
    # Patents to win and to keep, the most urgent first.
    cards: tuple[str, ...] = ()
    # Faces in play that no mission may take from where they are.
    settled: frozenset[str] = frozenset()
    # The WT to put by.
    water: int = 0
    # Tried before the bot's own orders, and again after its rocket has moved.
    orders: tuple[Order, ...] = ()
    # Operations that are better than earning WT.
    chores: tuple[Order, ...] = ()
    # For any decision but the turn: the first legal one answers it, or else the default does.
    answers: tuple[Order, ...] = ()
    # With `plans=on`: kinds of decision, each with its standing order. The first for a kind counts.
    standing: tuple[tuple[str, Order], ...] = ()
    # Sites where a factory is worth only what a delivery gives for it.
    barren: frozenset[str] = frozenset()
    # Sites where a landing wins no glory.
    inglorious: frozenset[str] = frozenset()
    # Whether claims are main missions, for which it wins cards and saves up.
    explores: bool = False
    # Sets of patents, each from one deck. It works through the decks until it has one of each
    # set, and keeps those while it has no mission.
    stock: tuple[tuple[str, ...], ...] = ()
    # The WT that no purchase of a card may touch.
    kept: int = 0
    # Whether the rocket is in use for `orders`. It still prepares for a mission with its crew.
    is_grounded: bool = False

    @property
    def is_for_a_voyage(self) -> bool:
        return any(delivery.craft != ROCKET for delivery in self.deliveries)

    def plus(self, more: "Wishes") -> "Wishes":
        return Wishes(
            self.deliveries + more.deliveries,
            self.claims + more.claims,
            self.shunned | more.shunned,
            self.cards + more.cards,
            self.settled | more.settled,
            max(self.water, more.water),
            self.orders + more.orders,
            self.chores + more.chores,
            self.answers + more.answers,
            self.standing + more.standing,
            self.barren | more.barren,
            self.inglorious | more.inglorious,
            self.explores or more.explores,
            self.stock + more.stock,
            max(self.kept, more.kept),
            self.is_grounded or more.is_grounded,
        )


# Handlers are `(view, seat, wishes) -> wishes.plus(Wishes(...))`. They are asked afresh after each
# order, so they must be quick, and must leave out what has been achieved.
WISHES: Modifier[Wishes] = Modifier("bot wishes")

"""Rules of thumb for what the search cannot weigh: new rolls, and powers between turns."""

from collections import Counter
from collections.abc import Iterator

from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.games.alien_frontiers.bot.moves import offered
from gameengine.games.alien_frontiers.bot.worth import card_worth
from gameengine.games.alien_frontiers.catalogue import CONSTRUCTOR, NAMES, SHIPYARD, TERRAFORMING
from gameengine.games.alien_frontiers.components import LARGEST_FLEET
from gameengine.games.alien_frontiers.expansions import before_roll, ship_tech
from gameengine.games.alien_frontiers.expansions.benefits import Hijack
from gameengine.games.alien_frontiers.expansions.card_tech import Arrange, UseScoutDrone
from gameengine.games.alien_frontiers.expansions.pocket import UsePocketUniverse
from gameengine.games.alien_frontiers.orders.fuel_powers import UseTemporalWarper
from gameengine.games.alien_frontiers.rules import deck, fleet
from gameengine.games.alien_frontiers.state import GameView, Ship

_SPARE_FUEL = 4
# With a player this near their last colony, a card is worth more discarded than kept.
_LATE = 2


def _is_late(view: GameView) -> bool:
    return min(player.colonies for player in view.public.players) <= _LATE


def _legal(view: GameView, kinds: list[type[Order]]) -> list[Order]:
    orders = (order for kind in offered(view, kinds) for order in kind.candidates(view))
    return [order for order in orders if is_legal(order, view)]


def opening(view: GameView) -> Order | None:
    """An order whose outcome is worth a second message."""
    if view.public.frames or not view.rules.expansions:
        return None
    is_rich = view.public.players[view.me].fuel >= _SPARE_FUEL
    for kind in (Hijack, *[ship_tech.UseAstrogationServo] * is_rich):
        if legal := _legal(view, [kind]):
            return legal[-1]
    hunches = [*_new_rolls(view), *[UseScoutDrone(deck.SHUFFLE)] * (is_rich and _can_draw(view))]
    return next((order for order in hunches if is_legal(order, view)), None)


def _new_rolls(view: GameView) -> Iterator[Order]:
    """The odd ships are rolled again when one match would bring a colony or a ship."""
    hand, facilities = fleet.unplaced(view.public), view.rules.facilities
    if not hand:
        return
    value, alike = Counter(ship.value for ship in hand).most_common(1)[0]
    wanted = {1: SHIPYARD, 2: CONSTRUCTOR}.get(alike)
    if not wanted or not facilities[wanted].accepts(view, [Ship(view.me, "")] * (alike + 1)):
        return
    odd = [s for s in hand if s.value != value and not facilities[TERRAFORMING].accepts(view, [s])]
    if names := tuple(map(fleet.name_of, odd)):
        yield ship_tech.UseChronoSpike(names[0])
        if view.public.players[view.me].fuel > facilities[wanted].price(view, view.me).fuel:
            yield UseTemporalWarper(names)


def _can_draw(view: GameView) -> bool:
    facility = view.rules.facilities.get("dark-space")
    return facility is not None and any(
        facility.accepts(view, [ship]) for ship in fleet.unplaced(view.public)[:1]
    )


def best_on_top(view: GameView) -> Order:
    return Arrange(tuple(sorted(view.mine.peek, key=lambda card: -card_worth(view, card))))


def encore(view: GameView) -> Order | None:
    """A discard that brings ships to hand again, once all are docked."""
    kinds: list[type[Order]] = [ship_tech.DiscardChronoSpike, ship_tech.DiscardShipfitter]
    return next(iter(_legal(view, kinds)), None) if _is_late(view) else None


def pocketing(view: GameView) -> Order | None:
    """Ships with no dock wait for one to come free."""
    order = UsePocketUniverse(tuple(map(fleet.name_of, fleet.unplaced(view.public))))
    is_rich = view.public.players[view.me].fuel >= _SPARE_FUEL
    return order if order.ships and is_rich and is_legal(order, view) else None


def standing_orders(view: GameView) -> Iterator[str]:
    """For the cards that work before the next roll or in a rival's turn, judged as a turn ends."""
    me = view.public.players[view.me]
    for card in before_roll.CARDS:
        if card in me.tech:
            name, verb = NAMES[card].lower(), _before_roll(view, card)
            yield f"when roll of {name}: {f'{verb} {name}' if verb else 'pass'}"
    if "auto-pilot-ai" in me.tech:
        yield f"when income: take {'fuel' if me.fuel < 2 <= me.ore else 'ore'}"
    if "pocket-universe" in me.tech:
        yield "when pocket of rival: release"
    if "spacial-stabilizer" in me.tech and me.asteroids + me.towed:
        yield "when raided: discard spacial stabilizer"


def _before_roll(view: GameView, card: str) -> str:
    me = view.public.players[view.me]
    spare = me.fuel - view.rules.components.tech[card].fuel
    match card:
        case "bio-integration-circuit":
            return "discard"
        case "alien-sarcophagus":
            return "discard" * {"alien-city", "alien-monument"}.isdisjoint(me.tech)
        case "infiltration-ai":
            return "discard" if _is_late(view) else "use" * (spare > 0)
        case "infinity-mirror":
            return "use" * (me.ore >= view.rules.facilities[CONSTRUCTOR].price(view, view.me).ore)
        case "probability-focus":
            is_likely = len(fleet.next_roll(view.public, view.me)) >= LARGEST_FLEET
            return "use" * ((is_likely or "infinity-mirror" in me.tech) and spare >= _SPARE_FUEL)
    return "use" * (spare >= _SPARE_FUEL)

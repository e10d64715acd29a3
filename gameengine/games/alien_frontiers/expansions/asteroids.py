"""What claimed asteroids do. They are not tech, so no discount or limit on tech touches them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.orders import Order, order
from gameengine.core.patterns import Part
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Many, Number
from gameengine.games.alien_frontiers.catalogue import ASTEROIDS, NAMES, SHIPYARD
from gameengine.games.alien_frontiers.components import LARGEST_FLEET
from gameengine.games.alien_frontiers.expansions import agendas, belt
from gameengine.games.alien_frontiers.expansions.aiming import (
    Picked,
    docked_ships,
    need_spare_ships,
    own_unplaced,
    pick_all,
)
from gameengine.games.alien_frontiers.expansions.card_tech import look
from gameengine.games.alien_frontiers.expansions.dock_tech import Clearing
from gameengine.games.alien_frontiers.expansions.powers import POWERS, power
from gameengine.games.alien_frontiers.expansions.questions import SALVAGE
from gameengine.games.alien_frontiers.orders.landing import Colony, rebate_on
from gameengine.games.alien_frontiers.orders.slots import CARD, PLACE, SHIP, TERRITORY
from gameengine.games.alien_frontiers.orders.tech import Power
from gameengine.games.alien_frontiers.rules import (
    deck,
    facilities,
    fleet,
    flow,
    goods,
    hub,
    planet,
    points,
    raids,
)
from gameengine.games.alien_frontiers.rules.facility import owe_landing
from gameengine.games.alien_frontiers.rules.fleet import ShipName
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods, Raid, Ship

_LIFEBOAT_CIRCLES, _ROCK_HAUL, _SALVAGED = 3, 3, 2
_WAITING = "Claiming an Asteroid card"


class AsteroidPower(Power):
    listed = 2

    @classmethod
    def is_held(cls, view: GameView) -> bool:
        me = view.public.players[view.me]
        return cls.card in me.asteroids or cls.card in me.towed

    def price(self, view: GameView) -> Goods:
        return belt.row(view, self.card).price

    def check(self, view: GameView) -> None:
        self.check_card(view)
        is_towed = self.card not in view.public.players[view.me].asteroids
        if is_towed and points.MUST_WAIT.value(view, view.me, True):
            raise Refusal(f"The {NAMES[self.card]} is in tow until your next turn.", rule=_WAITING)
        self.check_target(view)
        self.need(view, self.price(view))

    def spend(self, turn: GameTurn, deed: str) -> None:
        me, price = turn.public.players[turn.seat], self.price(turn.view)
        price = Goods(price.fuel + self.fuel(turn.view), price.ore)
        goods.pay(me, price)
        if self.card not in me.asteroids:
            points.note(turn, "untowed")
        if ASTEROIDS[self.card].discard:
            (me.asteroids if self.card in me.asteroids else me.towed).remove(self.card)
            turn.public.removed.append(self.card)
        else:
            turn.public.tally.used.append(self.card)
        text = f"uses the {NAMES[self.card]}{f' and {price}' * bool(price.total)} to {deed}"
        goods.announce(turn, turn.seat, "asteroid", text, card=self.card)


class _Mining(AsteroidPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"gain {belt.row(turn, self.card).gain}")
        goods.earn(turn, belt.row(turn, self.card).gain)


class _Gamble(AsteroidPower):
    def apply(self, turn: GameTurn) -> None:
        is_raider, figures = belt.rolls_raider(turn, "asteroid"), belt.row(turn, self.card)
        found = figures.gain if is_raider else figures.blank
        self.spend(
            turn,
            f"roll a {'Raider' if is_raider else 'blank'}" + f", for {found}" * bool(found.total),
        )
        goods.earn(turn, found)
        if not is_raider:
            self.after_blank(turn)

    def after_blank(self, turn: GameTurn) -> None:
        pass

    def odds(self, view: GameView) -> str:
        return f"A Raider comes up {view.rules.components.raider_faces['asteroid']} times in 6."


class _Wreck(AsteroidPower):
    def price(self, view: GameView) -> Goods:
        return view.rules.facilities[SHIPYARD].price(view, view.me)

    def check_target(self, view: GameView) -> None:
        if len(fleet.coloured(view.public, view.me)) == LARGEST_FLEET:
            raise self.refusal(f"All {LARGEST_FLEET} of your ships are in play.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "gain a ship")
        facilities.build_ship(turn)


@dataclass(frozen=True)
class _Pilot(AsteroidPower):
    ship: Annotated[ShipName, SHIP]
    value: Annotated[int, Number("value", 1, 6)]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        names = fleet.names_of(fleet.unplaced(view.public))
        return (cls(name, value) for name in names for value in fleet.FACES if value != name)

    def check_target(self, view: GameView) -> None:
        fleet.pick_unplaced(view.public, [self.ship])
        positions = zip(view.rules.components.belt.values(), view.public.belt, strict=True)
        if not any(card and str(self.value) in spot.navigation for spot, card in positions):
            raise self.refusal(f"No asteroid has the Navigation value {self.value} now.")

    def apply(self, turn: GameTurn) -> None:
        [ship] = fleet.pick_unplaced(turn.public, [self.ship])
        self.spend(turn, f"turn {fleet.shown([ship])} into {self.value}, bound for the Belt")
        ship.value, ship.bound = self.value, True


def _alike(base: type[AsteroidPower], cards: Sequence[str], *tails: str, example: str = "") -> None:
    """These cards differ only in their figures."""
    for card in cards:
        name = "Use" + "".join(word.title() for word in card.split("-"))
        kind: type[AsteroidPower] = type(name, (base,), {"__module__": __name__})
        power(card, *tails, example=example)(kind)


PILOTS = ("belter-pilot", "hyperspace-pilot", "orbital-pilot", "system-pilot")
_alike(_Mining, ("composite-asteroid", "heavy-metal-asteroid", "iron-asteroid"))
_alike(_Gamble, ("cargo-salvage", "cometary-fragment"))
_alike(_Wreck, ("abandoned-ship", "damaged-ship"))
_alike(_Pilot, PILOTS, "on {ship} to {value}", example="on 1 to 5")


@power("orbital-debris")
class UseOrbitalDebris(_Gamble):
    def after_blank(self, turn: GameTurn) -> None:
        if pile := turn.public.discards:
            card = pile.pop(turn.dice.roll("debris", len(pile)) - 1)
            deed = f"finds the {NAMES[card]} among the discards{deck.receive(turn, card)}"
            goods.announce(turn, turn.seat, "found", deed, card=card)


@power("message-buoy")
class UseMessageBuoy(AsteroidPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "deal everyone an extra agenda")
        for seat, player in enumerate(turn.public.players):
            player.extra_agendas += agendas.deal(turn, seat, 1)


@power("micro-singularity")
class UseMicroSingularity(AsteroidPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "empty the Belt")
        belt.sweep(turn.public)


@power("raiders-rock")
class UseRaidersRock(AsteroidPower):
    def check_target(self, view: GameView) -> None:
        if not raids.is_possible(view, view.me, Raid(_ROCK_HAUL, from_outpost=False)):
            raise self.refusal("Nobody has anything to steal.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "raid")
        turn.public.frames.append(Raid(_ROCK_HAUL, from_outpost=False))


@power("ship-in-distress")
class UseShipInDistress(AsteroidPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"look at {_SALVAGED} tech cards")
        look(turn, SALVAGE, deck.SHUFFLE, deck.top(turn, _SALVAGED))


@order("salvage [the] [{card}]", answers=SALVAGE, example="salvage alien city")
@dataclass(frozen=True)
class Salvage(Order):
    """Keeps one of the cards that the Ship In Distress shows; with no name, one that you lack."""

    card: Annotated[str, CARD] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return dict.fromkeys(map(cls, view.mine.peek))

    def check(self, view: GameView) -> None:
        if self.card and self.card not in view.mine.peek:
            raise Refusal(f"You see {deck.listed(view.mine.peek)}.", rule="Ship In Distress")

    def apply(self, turn: GameTurn) -> None:
        mine, held = turn.private(turn.seat), turn.public.players[turn.seat].tech
        tech = turn.rules.components.tech
        card = self.card or min(mine.peek, key=lambda card: (card in held, -tech[card].points))
        flow.answered(turn.public)
        turn.hidden.tech.remove(card)
        deck.forget_top(turn.public, deck.SHUFFLE)
        mine.peek = []
        deed = f"salvages the {NAMES[card]}{deck.receive(turn, card)}"
        goods.announce(turn, turn.seat, "salvaged", deed, card=card)


POWERS["ship-in-distress"].append(Salvage)
flow.QUESTIONS[SALVAGE] = flow.Question(
    lambda at, ask: "`salvage` one of the cards that you see.", lambda view, ask: Salvage()
)


@power("ships-lifeboat")
class UseLifeboat(AsteroidPower):
    def check_target(self, view: GameView) -> None:
        hub.need_room(view, _LIFEBOAT_CIRCLES, self.price(view))

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"reach Hub {hub.advance(turn, _LIFEBOAT_CIRCLES)}")
        hub.make_room(turn)


@power("tactical-meteoroids", "[on {picks}] at [the] {place}", example="on @2 5 at mine")
class UseMeteoroids(Clearing, AsteroidPower):
    """Discards it to send ships at one facility to the Bay: those named, or else all."""

    place: Annotated[str, PLACE]
    picks: Annotated[
        tuple[Picked, ...], Many(Part("ship", Picked, "{seat} {ship}"), separator=" and ")
    ] = ()

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        yield from (cls(ship.place) for ship in docked_ships(view))
        for ship in docked_ships(view):
            yield cls(ship.place, (Picked(ship.owner, fleet.name_of(ship)),))

    def touches(self, view: GameView) -> list[Ship]:
        there = [ship for ship in docked_ships(view) if ship.place == self.place]
        return pick_all(self.picks, there, NAMES[self.card]) if self.picks else there

    def apply(self, turn: GameTurn) -> None:
        self.clear(turn, self.spend)


@power("terraforming-module", "with|on {ship} [on|to {territory}]", example="with 1")
class UseTerraformingModule(AsteroidPower):
    """Discards it, with its price and an unplaced ship, for a `colony`."""

    ship: Annotated[ShipName, SHIP]
    territory: Annotated[str, TERRITORY] = ""

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, fleet.names_of(fleet.unplaced(view.public)))

    def check_target(self, view: GameView) -> None:
        need_spare_ships(view, own_unplaced(view, [self.ship], NAMES[self.card]), NAMES[self.card])
        if self.territory:
            planet.need_passage(view, self.territory)

    def need(self, view: GameView, more: Goods) -> None:
        super().need(view, Goods(more.fuel, max(more.ore - rebate_on(view, self.territory), 0)))

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "turn a ship into a colony")
        fleet.to_stock(turn.public, fleet.pick_unplaced(turn.public, [self.ship])[0])
        owe_landing(turn, self.price(turn.view))
        if self.territory:
            Colony(self.territory).apply(turn)

"""The benefits of factions that need an order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Name
from gameengine.games.alien_frontiers.catalogue import BRETHREN, FIELDS, HUB, NAMES, TERRAFORMING
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.expansions.agenda_orders import AGENDA
from gameengine.games.alien_frontiers.expansions.aiming import PICKED, Picked, pick_all
from gameengine.games.alien_frontiers.expansions.factions import CAN_HIJACK
from gameengine.games.alien_frontiers.expansions.questions import DRIVE, optional
from gameengine.games.alien_frontiers.orders.shooting import with_owners
from gameengine.games.alien_frontiers.orders.slots import FIELD, PLACES, TERRITORY
from gameengine.games.alien_frontiers.rules import flow, goods, planet, points, turns
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods, Ship

# A mark in the tally.
_REV_BONUS = "rev bonus"
_FIELD_FEE, _DRIVING_FEE = Goods(fuel=2), Goods(fuel=1)
_SWAPS = {"fuel": Goods(fuel=3), "ore": Goods(ore=1), "agenda": Goods()}


class Benefit(Order):
    """An order that a faction's owner may give once a turn."""

    faction: ClassVar[str]
    fee: ClassVar[Goods] = Goods()
    listed = 2

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        raise NotImplementedError

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        is_owner = view.public.players[view.me].faction == cls.faction
        return cls.targets(view) if is_owner and cls.faction not in view.public.tally.marks else ()

    def check_owner(self, view: GameView) -> None:
        name = NAMES[self.faction]
        if view.public.players[view.me].faction != self.faction:
            raise self.refusal(f"Only the owner of {name} may do that.")
        if self.faction in view.public.tally.marks:
            raise self.refusal(f"You have had the benefit of {name} this turn.")
        goods.need(view, self.fee, "That", name)

    def spend(self, turn: GameTurn, deed: str) -> None:
        goods.pay(turn.public.players[turn.seat], self.fee)
        turn.public.tally.marks.append(self.faction)
        text = f"{f'pays {self.fee} and ' * bool(self.fee.total)}{deed}"
        goods.announce(turn, turn.seat, "benefit", text, faction=self.faction)

    def refusal(self, reason: str) -> Refusal:
        return Refusal(reason, rule=NAMES[self.faction])


@order("hijack {pick}", example="hijack @2 5 at mine")
@dataclass(frozen=True)
class Hijack(Benefit):
    """Puts the Brethren Ship in a ship's place, and rolls that ship for you."""

    pick: Annotated[Picked, PICKED]
    faction = "brethren"

    @staticmethod
    def _ships(view: GameView) -> list[Ship]:
        return [s for s in view.public.ships if s.place in PLACES and s.place != TERRAFORMING]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return dict.fromkeys(cls(Picked.of(ship)) for ship in cls._ships(view))

    def check(self, view: GameView) -> None:
        self.check_owner(view)
        if CAN_HIJACK not in view.public.tally.marks:
            raise self.refusal("The Brethren die shows no Raider this turn.")
        pick_all([self.pick], self._ships(view), NAMES[self.faction])

    def apply(self, turn: GameTurn) -> None:
        [ship] = pick_all([self.pick], self._ships(turn.view), NAMES[self.faction])
        points.note(turn, "hijacked", ship.place)
        # On a player's own Hub track it blocks that player's dock.
        user = ship.pilot if ship.place == HUB and ship.pilot != turn.seat else None
        turn.public.ships.append(Ship(turn.seat, ship.place, 0, ship.berth, BRETHREN, user))
        deed = f"hijacks {with_owners([ship])} at the {PLACES[ship.place]}"
        self.spend(turn, f"{deed}, and rolls {turns.roll_into_hand(turn, ship)}")
        # Even the hijacker's own ship counts as borrowed, and so cannot terraform.
        ship.user = turn.seat


@order("swap {agenda} for [an|a] [new] {reward}", example="swap convoy for fuel")
@dataclass(frozen=True)
class Swap(Benefit):
    """Discards a face-down agenda for 3 `fuel`, 1 `ore` or a new `agenda`, as the Prophets."""

    agenda: Annotated[str, AGENDA]
    reward: Annotated[str, Name("reward", {reward: reward for reward in _SWAPS})]
    faction = "prophets"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(own.agenda, reward) for own in view.mine.agendas for reward in _SWAPS)

    def check(self, view: GameView) -> None:
        self.check_owner(view)
        agendas.held(view, self.agenda)

    def apply(self, turn: GameTurn) -> None:
        reward = _SWAPS[self.reward]
        self.spend(turn, f"swaps a face-down agenda for {reward if reward.total else 'a new one'}")
        goods.earn(turn, reward)
        if not reward.total:
            agendas.deal(turn, turn.seat, 1)
        agendas.discard(turn, self.agenda)


@order("place [the] {field} on {territory}", example="place positron on lem")
@dataclass(frozen=True)
class Place(Benefit):
    """Pays 2 fuel to bring a field to the planet, as the Scholars."""

    field: Annotated[str, FIELD]
    territory: Annotated[str, TERRITORY]
    faction, fee = "proxima", _FIELD_FEE

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(field, territory) for field in FIELDS for territory in view.public.colonies)

    def check(self, view: GameView) -> None:
        self.check_owner(view)
        if self.field in view.public.fields:
            raise self.refusal(f"The {NAMES[self.field]} is on the planet already.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"puts the {NAMES[self.field]} on {NAMES[self.territory]}")
        points.note(turn, "scholars")
        planet.put_field(turn, self.field, self.territory)


@order("remove [the] {field}", example="remove positron")
@dataclass(frozen=True)
class Remove(Benefit):
    """Pays 2 fuel to take a field off the planet, as the Scholars."""

    field: Annotated[str, FIELD]
    faction, fee = "proxima", _FIELD_FEE

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.fields)

    def check(self, view: GameView) -> None:
        self.check_owner(view)
        if self.field not in view.public.fields:
            raise self.refusal(f"The {NAMES[self.field]} is not on the planet.")

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"takes the {NAMES[self.field]} off the planet")
        planet.put_field(turn, self.field, None)


@order("borrow {territory}", example="borrow lem")
@dataclass(frozen=True)
class Borrow(Benefit):
    """Takes the bonus of a tied territory for this turn, as the Uranian Syndicate."""

    territory: Annotated[str, TERRITORY]
    faction = "uranian"

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.colonies)

    def check(self, view: GameView) -> None:
        self.check_owner(view)
        board = view.public
        if (
            not any(board.colonies[self.territory])
            or planet.controller(board, self.territory) is not None
        ):
            raise self.refusal(f"Nobody is tied for {NAMES[self.territory]}.")
        planet.need_loan(view, self.territory, NAMES[self.faction])

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"borrows the bonus of {NAMES[self.territory]}")
        turn.public.tally.borrowed.append(self.territory)


@order("drive [the] [rev] to {territory}", answers=(TURN, DRIVE), example="drive to lem")
@dataclass(frozen=True)
class Drive(Benefit):
    """Moves the REV to a neighbouring territory, whose bonus you have while it stays this turn.

    It follows a dock at Xeno Explorations, or costs that faction's owner 1 fuel."""

    territory: Annotated[str, TERRITORY]
    faction, fee = "xeno", _DRIVING_FEE
    listed = 8

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, planet.neighbours(view.public, view.public.rev)) if view.public.rev else ()

    def check(self, view: GameView) -> None:
        board = view.public
        if not board.frames:
            self.check_owner(view)
        if self.territory not in planet.neighbours(board, board.rev):
            raise self.refusal(f"The REV is on {NAMES[board.rev]}, and must go to a neighbour.")

    def apply(self, turn: GameTurn) -> None:
        board, tally = turn.public, turn.public.tally
        deed = f"drives the REV to {NAMES[self.territory]}"
        if board.frames:
            flow.answered(board)
            goods.announce(turn, turn.seat, "drove", deed, territory=self.territory)
        else:
            self.spend(turn, deed)
        if _REV_BONUS in tally.marks:
            tally.marks.remove(_REV_BONUS)
            tally.borrowed = list((Counter(tally.borrowed) - Counter([board.rev])).elements())
        board.rev = self.territory
        if points.BONUS_LENDS.value(turn, turn.seat, True, self.territory):
            tally.marks.append(_REV_BONUS)
            tally.borrowed.append(self.territory)
        points.note(turn, "drove")


optional(DRIVE, "`drive` the REV to a neighbouring territory")

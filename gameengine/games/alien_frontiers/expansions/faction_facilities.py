"""The facilities of the factions: one dock each, for any ship and a fee to the owner."""

from contextlib import suppress

from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import (
    BRETHREN,
    FACTIONS,
    MINE,
    NAMES,
    TERRAFORMING,
    WITH_FACTIONS,
)
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.expansions.faction_orders import (
    KEEP,
    SMUGGLERS,
    SUNRISE,
    MoveColony,
)
from gameengine.games.alien_frontiers.expansions.questions import (
    COLONY_MOVE,
    DRIVE,
    FIELD_MOVE,
)
from gameengine.games.alien_frontiers.rules import (
    deck,
    fleet,
    goods,
    hub,
    planet,
    points,
    turns,
)
from gameengine.games.alien_frontiers.rules.facility import Facility
from gameengine.games.alien_frontiers.state import (
    Ask,
    Board,
    GameTurn,
    GameView,
    Goods,
    Position,
    Raid,
    Ship,
)

_ACCESS_FEE = Goods(fuel=1)
# A mark in the tally.
_ANY_PAIR = "any pair"
_SURVIVES = range(1, 4)


class FactionFacility(Facility):
    def __init__(self) -> None:
        self.name = NAMES[self.id]
        super().__init__(docks=1)

    def owner(self, board: Board) -> int:
        return [player.faction for player in board.players].index(self.id)

    def is_open(self, board: Board) -> bool:
        return any(player.faction == self.id for player in board.players)

    def list_price(self, at: Position, seat: int) -> Goods:
        fee = _ACCESS_FEE.fuel * (at.public.players[seat].faction != self.id)
        return Goods(at.rules.components.factions[self.id].fuel + fee)

    def terms(self, at: Position, seat: int) -> str:
        return f"for {self.price(at, seat)}, any ship {FACTIONS[self.id].discard}"

    def check_shape(self, view: GameView, ships: list[Ship]) -> None:
        super().check_shape(view, ships)
        if len(ships) > 1:
            raise self.refusal("takes one ship")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        owner = self.owner(turn.public)
        if owner != turn.seat:
            goods.earn(turn, _ACCESS_FEE, owner)
        fee = f" ({_ACCESS_FEE} to {who(owner)})" * (owner != turn.seat)
        self.announce(turn, ships, f" for {paid}{fee}")
        if outcome := self.serve(turn, ships[0]):
            goods.announce(turn, turn.seat, "served", outcome, faction=self.id)

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        """Gives the benefit, and says what the player does."""
        raise NotImplementedError


class Brethren(FactionFacility):
    id = "brethren"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not any(ship.kind == BRETHREN for ship in view.public.ships):
            raise self.refusal("needs the Brethren Ship on the board")
        if not view.rules.facilities[MINE].free_berths(view, view.me):
            raise self.refusal("needs a free dock at the Lunar Mine")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        blocker = next(ship for ship in turn.public.ships if ship.kind == BRETHREN)
        fleet.put(blocker, MINE, turn.rules.facilities[MINE].free_berths(turn, turn.seat)[0])
        blocker.user = None
        goods.earn(turn, Goods(ore=1))
        return "moves the Brethren Ship to the Lunar Mine, for 1 ore"


class Corex(FactionFacility):
    id = "corex"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not planet.controlled(view.public, view.me):
            raise self.refusal("pays for territories, and you control none")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        ore = Goods(ore=len(planet.controlled(turn.public, turn.seat)))
        goods.earn(turn, ore)
        return f"gets {ore}"


class DarkSpace(FactionFacility):
    id = "dark-space"

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        card = deck.draw(turn)
        return f"draws the {NAMES[card]}{deck.receive(turn, card)}" if card else "finds no card"


class Homesteaders(FactionFacility):
    id = "homesteaders"

    def check_price(
        self, view: GameView, ships: list[Ship], extra_fuel: int, rebate: int = 0
    ) -> None:
        super().check_price(view, ships, extra_fuel)
        hub.need_room(view, 1, Goods(self.price(view, view.me).fuel + extra_fuel))

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        goods.announce(
            turn, turn.seat, "served", f"reaches Hub {hub.advance(turn, 1)}", faction=self.id
        )
        hub.make_room(turn)
        return ""


def _terraformers(at: Position, seat: int) -> list[Ship]:
    docked = fleet.ships_at(at.public, TERRAFORMING)
    return [ship for ship in docked if ship.owner == seat and not ship.saved]


class NewGaia(FactionFacility):
    id = "new-gaia"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not any(doomed is not ships[0] for doomed in _terraformers(view, view.me)):
            raise self.refusal("needs a ship of yours on the Terraforming Station")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        doomed = _terraformers(turn, turn.seat)[0]
        doomed.value = turn.dice.roll(turns.ROLL)
        doomed.saved = doomed.value in _SURVIVES
        fate = "survives" if doomed.saved else "is lost"
        return f"rolls {doomed.value}, so the terraformed ship {fate}"


class Prophets(FactionFacility):
    id, likes_high = "prophets", True

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        board = turn.public
        turn.private(turn.seat).drawn = drawn = agendas.draw(turn, ship.value)
        if drawn:
            board.frames += [Ask(agendas.LIMIT, turn.seat), Ask(KEEP, turn.seat, number=len(drawn))]
        points.note(turn, "drew", amount=len(drawn))
        return f"draws {count(len(drawn), 'agenda')}"


class Proxima(FactionFacility):
    id = "proxima"

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not view.public.fields:
            raise self.refusal("moves a field, and none is on the planet")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames.append(Ask(FIELD_MOVE, turn.seat))
        return ""


class Scavengers(FactionFacility):
    id = "scavengers"

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.tally.marks.append(_ANY_PAIR)
        return "may build with two unequal ships"


@points.UNEQUAL_PAIR.on(WITH_FACTIONS)
def allow_any_pair(at: Position, seat: int, fits: bool) -> bool:
    return fits or _ANY_PAIR in at.public.tally.marks


@points.DONE.on(WITH_FACTIONS)
def use_up_the_permit(turn: GameTurn, seat: int, kind: str, what: str, amount: int) -> None:
    if kind == "unequal-pair":
        turn.public.tally.marks.remove(_ANY_PAIR)


class Smugglers(FactionFacility):
    id = SMUGGLERS

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if view.public.frames[-1:] != [Raid()]:
            raise self.refusal("joins a raid: dock a run at the Raiders' Outpost, then `smuggle`")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames[-1:] = [Raid(resources=0), Raid(takes_card=False)]
        return "will raid for resources, and then for a card"


class _Mover(FactionFacility):
    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        for move in MoveColony.candidates(view):
            with suppress(Refusal):
                return move.check_at(view, self.id)
        raise self.refusal("moves a colony, and you could move none")

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames.append(Ask(COLONY_MOVE, turn.seat, self.id))
        return ""


class Sunrise(_Mover):
    id = SUNRISE


class Uranian(_Mover):
    id = "uranian"


class Xeno(FactionFacility):
    id = "xeno"

    def serve(self, turn: GameTurn, ship: Ship) -> str:
        turn.public.frames.append(Ask(DRIVE, turn.seat))
        return ""


FACILITIES = (
    Brethren,
    Corex,
    DarkSpace,
    Homesteaders,
    NewGaia,
    Prophets,
    Proxima,
    Scavengers,
    Smugglers,
    Sunrise,
    Uranian,
    Xeno,
)

"""The Colonist Hub. Five or six players share its docks and its four tracks."""

from collections.abc import Iterator
from itertools import combinations

from gameengine.core.refusals import Refusal
from gameengine.core.words import count
from gameengine.games.alien_frontiers import catalogue
from gameengine.games.alien_frontiers.components import TRACKS
from gameengine.games.alien_frontiers.rules import fleet, goods, points
from gameengine.games.alien_frontiers.rules.facility import Facility, owe_landing
from gameengine.games.alien_frontiers.state import Board, GameTurn, GameView, Goods, Position, Ship

LAST_CIRCLE = 7
_NAME = "Colonist Hub"


def is_shared(board: Board) -> bool:
    return len(board.players) > TRACKS


def last_circle(at: Position, seat: int) -> int:
    return points.LAUNCH_CIRCLE.value(at, seat, LAST_CIRCLE)


def is_full(board: Board, circle: int) -> bool:
    return is_shared(board) and sum(p.circle == circle for p in board.players) >= TRACKS


def need_room(view: GameView, circles: int, spent: Goods = Goods()) -> None:  # noqa: B008
    """A colony cannot stop on a full circle. From a full last one it launches at once."""
    board, last = view.public, last_circle(view, view.me)
    now = board.players[view.me].circle
    if now >= last:
        raise Refusal(f"Your colony is on circle {last}. `launch` it first.", rule=_NAME)
    target = min(now + circles, last)
    if is_full(board, target):
        if target < last:
            raise Refusal(
                f"Circle {target} is taken on all four tracks. Move further in one line, or less.",
                rule=_NAME,
            )
        fuel, ore = view.rules.components.prices["launch"]
        what = "Every launch circle is taken, so you would launch at once. That"
        goods.need(view, Goods(fuel + spent.fuel, ore + spent.ore), what, _NAME)


def advance(turn: GameTurn, circles: int) -> str:
    """Returns words for where the colony stands. Call `make_room` once that has been told."""
    player, last = turn.public.players[turn.seat], last_circle(turn, turn.seat)
    turn.public.tally.spare_circles = max(player.circle + circles - last, 0)
    moved = min(circles, last - player.circle)
    player.circle += moved
    points.note(turn, "advanced", amount=moved)
    return f"circle {player.circle} of {last}"


def make_room(turn: GameTurn) -> None:
    players = turn.public.players
    if sum(player.circle == players[turn.seat].circle for player in players) > TRACKS:
        launch(turn)


def launch(turn: GameTurn) -> None:
    player, tally = turn.public.players[turn.seat], turn.public.tally
    price = turn.rules.components.prices["launch"]
    goods.pay(player, price)
    circle = tally.spare_circles if player.colonies > 1 else 0
    while circle and is_full(turn.public, circle):
        circle -= 1
    player.circle, tally.spare_circles = circle, 0
    owe_landing(turn, price)
    restart = f", and starts the next on circle {player.circle}" * bool(player.circle)
    deed = f"launches a colony from the Hub for {price}{restart}"
    goods.announce(turn, turn.seat, "launched", deed, circle=player.circle)
    points.note(turn, "launched")
    points.note(turn, "advanced", amount=circle)


class ColonistHub(Facility):
    id, name = catalogue.HUB, _NAME

    def free_berths(self, at: Position, seat: int) -> list[int]:
        docked = fleet.ships_at(at.public, self.id)
        own = [ship for ship in docked if ship.pilot == seat]
        if not is_shared(at.public):
            return [n for n in range(self.docks) if all(ship.berth != n for ship in own)]
        free = [n for n in range(self.docks * TRACKS) if all(ship.berth != n for ship in docked)]
        return free[: max(self.docks - len(own), 0)]

    def is_free(self, view: GameView) -> bool:
        circle, last = view.public.players[view.me].circle, last_circle(view, view.me)
        return not is_full(view.public, min(circle + self.circles(view, view.me, 1), last))

    def offers(self, view: GameView, ships: list[Ship]) -> Iterator[tuple[Ship, ...]]:
        yield from self.groups(ships)
        if is_shared(view.public) and not self.is_free(view):
            yield from combinations(ships, 2)

    def terms(self, at: Position, seat: int) -> str:
        price, last = at.rules.components.prices["launch"], last_circle(at, seat)
        return f"any ship moves your colony 1 circle; on circle {last}, `launch` for {price}"

    def circles(self, at: Position, seat: int, ships: int) -> int:
        tally = at.public.tally
        earned, docked = tally.hub_circles, tally.docked.get(self.id, 0)
        for earlier in range(docked, docked + ships):
            earned += points.HUB_CIRCLES.value(at, seat, 1, earlier, earned)
        return earned - tally.hub_circles

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        circle, last = view.public.players[view.me].circle, last_circle(view, view.me)
        own = sum(ship.pilot == view.me for ship in fleet.ships_at(view.public, self.id))
        if is_shared(view.public) and own + len(ships) > self.docks:
            raise self.refusal(f"takes at most {self.docks} ships of one player")
        for enough in range(len(ships)):
            if circle + self.circles(view, view.me, enough) >= last:
                where = f"needs only {count(enough, 'ship')} to reach" if enough else "is on"
                raise Refusal(
                    f"Your colony {where} circle {last}. `launch` it from there before "
                    f"you dock more ships at the {self.name}.",
                    rule=self.name,
                )

    def check_price(
        self, view: GameView, ships: list[Ship], extra_fuel: int, rebate: int = 0
    ) -> None:
        super().check_price(view, ships, extra_fuel)
        if is_shared(view.public):
            need_room(view, self.circles(view, view.me, len(ships)), Goods(extra_fuel))

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        earned = self.circles(turn, turn.seat, len(ships))
        turn.public.tally.hub_circles += earned
        outcome = f" and reaches {advance(turn, earned)}"
        self.announce(turn, ships, outcome, circle=turn.public.players[turn.seat].circle)
        make_room(turn)

"""The Outer Belt: its deck, its die and the four positions where asteroids are claimed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.words import count, join_with
from gameengine.games.alien_frontiers.catalogue import BELT, MOON, NAMES, WITH_BELT
from gameengine.games.alien_frontiers.components import BOXED_ASTEROIDS
from gameengine.games.alien_frontiers.expansions.questions import DRIFT
from gameengine.games.alien_frontiers.rules import deck, flow, goods, points
from gameengine.games.alien_frontiers.rules.facility import Facility
from gameengine.games.alien_frontiers.state import (
    Ask,
    Board,
    GameTurn,
    GameView,
    Position,
    Ship,
    Then,
)
from gameengine.games.alien_frontiers.tables import Asteroid

PILE = "asteroids"
# A mark in the tally for each Raider that has not yet served a claim.
RAIDER = "raider"
_RULE = "Claiming an Asteroid card"


def rolls_raider(turn: GameTurn, die: str) -> bool:
    return turn.dice.roll(f"{die} die") <= turn.rules.components.raider_faces[die]


def row(at: Position, card: str) -> Asteroid:
    return at.rules.components.asteroids[card]


def unseen(at: Position) -> list[str]:
    board = at.public
    held = [card for player in board.players for card in player.cards]
    seen = board.belt + board.under + board.removed + held
    return sorted((Counter(at.rules.components.asteroid_deck) - Counter(seen)).elements())


def top(turn: GameTurn, wanted: int) -> list[str]:
    """The top cards, left in place."""
    pile, board = turn.hidden.asteroids, turn.public
    while len(pile) - BOXED_ASTEROIDS < wanted and board.under:
        pile.insert(-BOXED_ASTEROIDS, board.under.pop(0))
        board.scouted[PILE] = len(pile) - BOXED_ASTEROIDS
    return pile[:-BOXED_ASTEROIDS][:wanted]


def draw(turn: GameTurn) -> str:
    if not top(turn, 1):
        return ""
    deck.forget_top(turn.public, PILE)
    return turn.hidden.asteroids.pop(0)


def sweep(board: Board) -> None:
    board.under, board.belt = board.under + list(filter(None, board.belt)), [""] * len(BELT)


def deal(turn: GameTurn) -> None:
    turn.public.belt = [draw(turn) for _ in BELT]
    tell(turn, "The Belt is dealt")


def tell(turn: GameTurn, what: str) -> None:
    cards = ", ".join(NAMES.get(card, "a gap") for card in turn.public.belt)
    turn.emit("belt", f"{what}: {cards}.", to=EVERYONE, belt=[*turn.public.belt])


@points.SET_UP.on(WITH_BELT)
def set_up(turn: GameTurn, seat: int) -> None:
    turn.hidden.asteroids = turn.dice.shuffled(PILE, turn.rules.components.asteroid_deck)
    deal(turn)


@points.TURN_BEGINS.on(WITH_BELT)
def arrive(turn: GameTurn, seat: int) -> None:
    player = turn.public.players[seat]
    player.asteroids, player.towed = player.asteroids + player.towed, []


@points.MUST_WAIT.on(MOON)
def tow_at_once(at: Position, seat: int, waits: bool) -> bool:
    return False


@points.FLEET_ROLLED.on(WITH_BELT, rank=1)
def roll_the_die(turn: GameTurn, seat: int) -> None:
    board = turn.public
    is_raider = rolls_raider(turn, "asteroid")
    deed = f"rolls a {'Raider' if is_raider else 'blank'} on the Asteroid die"
    goods.announce(turn, seat, "asteroid-die", deed, raider=is_raider)
    if is_raider:
        board.tally.marks.append(RAIDER)
        board.frames.append(Then(DRIFT, seat))
        for card in ("ring-repeater", "spacial-stabilizer"):
            board.frames += [
                Ask(DRIFT, s, card) for s, p in enumerate(board.players) if card in p.tech
            ]


@flow.step(DRIFT)
def drift(turn: GameTurn, then: Then) -> None:
    board = turn.public
    leaving = board.belt.pop()
    if leaving and not then.subject:
        board.under.append(leaving)
    board.belt.insert(0, then.subject or draw(turn))
    tell(turn, "The Belt drifts")


def claim(turn: GameTurn, index: int) -> None:
    board, player = turn.public, turn.public.players[turn.seat]
    card, board.belt[index] = board.belt[index], ""
    (player.towed if row(turn, card).hold else player.asteroids).append(card)
    points.note(turn, "asteroid", card)


class BeltPosition(Facility):
    def __init__(self, place: str, navigation: str, docks: int) -> None:
        self.id, self.name, self.index = place, BELT[place], list(BELT).index(place)
        self.navigation = [int(value) for value in navigation.split()]
        super().__init__(docks)

    def card(self, at: Position) -> str:
        return at.public.belt[self.index]

    def takes(self, at: Position) -> str:
        asteroid = row(at, self.card(at))
        values = join_with([str(value) for value in self.navigation], "or")
        free = asteroid.ships.count("N")
        ships = count(free, "equal ship" if "=" in asteroid.claim else "ship")
        parts = [f"{ships} of {values}"] * bool(free) + [
            f"a {s}" for s in asteroid.ships if s != "N"
        ]
        return ", with ".join(parts + ["a Raider on the Asteroid die"] * ("A" in asteroid.claim))

    def terms(self, at: Position, seat: int) -> str:
        if not self.card(at):
            return "a gap"
        return f"{self.takes(at)}, for the {NAMES[self.card(at)]}"

    def _matches(self, at: Position, ships: Sequence[Ship]) -> bool:
        asteroid, values = row(at, self.card(at)), Counter(ship.value for ship in ships)
        fixed = Counter(int(sign) for sign in asteroid.ships if sign != "N")
        return (
            len(ships) == len(asteroid.ships)
            and fixed <= values
            and all(value in self.navigation for value in values - fixed)
            and ("=" not in asteroid.claim or len(values) == 1)
        )

    def offers(self, view: GameView, ships: list[Ship]) -> Iterator[tuple[Ship, ...]]:
        if self.card(view):
            groups = combinations(ships, len(row(view, self.card(view)).ships))
            yield from (group for group in groups if self._matches(view, group))

    def check_ships(self, view: GameView, ships: list[Ship]) -> None:
        if not self.card(view):
            raise self.refusal("has no asteroid")
        lacks_raider = (
            "A" in row(view, self.card(view)).claim and RAIDER not in view.public.tally.marks
        )
        if lacks_raider or not self._matches(view, ships):
            raise self.refusal(f"takes {self.takes(view)}, all in one order")

    def work(self, turn: GameTurn, ships: list[Ship], paid: str) -> None:
        card = self.card(turn)
        if "A" in row(turn, card).claim:
            turn.public.tally.marks.remove(RAIDER)
        claim(turn, self.index)
        self.announce(turn, ships, f" and claims the {NAMES[card]}", card=card)

    def refusal(self, fault: str) -> Refusal:
        return Refusal(f"{self.name} {fault}.", rule=_RULE)

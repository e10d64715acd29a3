"""The orders for agendas, the two tech cards that work on them, and blocking a raid."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Answer, Line, Order, Query, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import (
    AGENDAS,
    ASTEROIDS,
    MARKET,
    NAMES,
    WITH_AGENDAS,
)
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.expansions.before_roll import EARLY, BeforeRoll
from gameengine.games.alien_frontiers.expansions.powers import power, when_lost
from gameengine.games.alien_frontiers.expansions.questions import Pass
from gameengine.games.alien_frontiers.orders.slots import named
from gameengine.games.alien_frontiers.orders.tech import DiscardPower, FuelPower
from gameengine.games.alien_frontiers.rules import facilities, flow, goods, points, raids
from gameengine.games.alien_frontiers.state import (
    Ask,
    Board,
    GameTurn,
    GameView,
    Position,
    Raid,
    Theft,
)

AGENDA = Name("agenda", named(AGENDAS))
_RULE, _WINDOW = "Option: Agendas", "multiverse-window"
_DRAWN_AT_THE_MARKET = 2


@dataclass(frozen=True)
class _OnOwnAgenda(Order):
    agenda: Annotated[str, AGENDA]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return (cls(own.agenda) for own in view.mine.agendas)


@order("reveal [agenda] {agenda}", example="reveal convoy")
@dataclass(frozen=True)
class Reveal(_OnOwnAgenda):
    """Scores an agenda that you have met. `end` does so too, unless you `hide` it."""

    def check(self, view: GameView) -> None:
        if not agendas.held(view, self.agenda).met:
            raise Refusal(f"First you must {AGENDAS[self.agenda].effect}.", rule=_RULE)

    def apply(self, turn: GameTurn) -> None:
        agendas.score(turn, turn.seat, self.agenda)


@order("hide [agenda] {agenda}", example="hide convoy")
@dataclass(frozen=True)
class Hide(_OnOwnAgenda):
    """Keeps an agenda face down when it is met, until you `reveal` it or the game ends.

    The chance to reveal it lapses when your turn ends."""

    listed = 1

    def check(self, view: GameView) -> None:
        if agendas.held(view, self.agenda).kept:
            raise Refusal("That agenda is hidden already.", rule=_RULE)

    def apply(self, turn: GameTurn) -> None:
        agendas.held(turn.view, self.agenda).kept = True
        text = f"{NAMES[self.agenda]} stays face down until you `reveal` it."
        turn.emit("agenda-hidden", text, to=(turn.seat,))


def _berths(at: Position, kind: str) -> list[int]:
    return [deed.amount for deed in at.public.tally.deeds if deed.kind == kind]


@points.TRADING_PAIRS.on(WITH_AGENDAS)
def drawing_pairs_cannot_trade(at: Position, seat: int, pairs: dict[int, int]) -> dict[int, int]:
    return {berth: v for berth, v in pairs.items() if berth not in _berths(at, "market-draw")}


@order("draw agendas", "draw [2|two] [new] [agendas]", example="draw agendas")
@dataclass(frozen=True)
class DrawAgendas(Order):
    """Draws two agendas with a pair at the Orbital Market, in place of trading with it."""

    def _berth(self, view: GameView) -> int:
        pairs = facilities.market_pairs(view, view.me)
        unused = [berth for berth in pairs if berth not in _berths(view, "traded")]
        docked = view.public.tally.docked.get(MARKET, 0) // 2
        if not unused or len(_berths(view, "market-draw")) >= docked:
            raise Refusal(
                "You need a pair at the Orbital Market that has done nothing yet.", rule=_RULE
            )
        return max(unused, key=pairs.__getitem__)

    def check(self, view: GameView) -> None:
        self._berth(view)

    def apply(self, turn: GameTurn) -> None:
        points.note(turn, "market-draw", amount=self._berth(turn.view))
        goods.announce(turn, turn.seat, "drew", f"draws {_DRAWN_AT_THE_MARKET} agendas")
        agendas.deal(turn, turn.seat, _DRAWN_AT_THE_MARKET)
        turn.public.frames.append(Ask(agendas.LIMIT, turn.seat))


@order("shed [agenda] [{agenda}]", answers=agendas.LIMIT, example="shed convoy")
@dataclass(frozen=True)
class Shed(Order):
    """Discards a face-down agenda that is over your limit: the one named, or else the newest."""

    agenda: Annotated[str, AGENDA] = ""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return (cls(own.agenda) for own in view.mine.agendas)

    def check(self, view: GameView) -> None:
        if self.agenda:
            agendas.held(view, self.agenda)

    def apply(self, turn: GameTurn) -> None:
        agendas.discard(turn, self.agenda or turn.view.mine.agendas[-1].agenda)
        goods.announce(turn, turn.seat, "shed", "discards a face-down agenda")


def _has_a_choice(at: Position, ask: Ask) -> bool:
    is_own_turn = ask.seat == at.public.tally.seat
    return is_own_turn and agendas.excess(at, ask.seat) < at.public.players[ask.seat].face_down


flow.QUESTIONS[agendas.LIMIT] = flow.Question(
    lambda at, ask: f"You have {count(agendas.excess(at, ask.seat), 'agenda')} too many: `shed`.",
    lambda view, ask: Shed(),
    _has_a_choice,
    lambda at, ask: agendas.excess(at, ask.seat) > 0,
)


@order("agendas", example="agendas")
@dataclass(frozen=True)
class Agendas(Query):
    """Lists every agenda of this game."""

    def answer(self, view: GameView) -> Answer:
        return Answer(bullets([agendas.describe(agenda) for agenda in agendas.in_play(view)]))


@points.AGENDA_LIMIT.on(_WINDOW)
def one_more(at: Position, seat: int, limit: int) -> int:
    return limit + 1


@when_lost(_WINDOW)
def fall_to_the_limit(turn: GameTurn, seat: int, is_raided: bool) -> None:
    turn.public.frames.append(Ask(agendas.LIMIT, seat))


@power(_WINDOW, "on|for {agenda}", example="on convoy")
class DiscardWindow(_OnOwnAgenda, DiscardPower):
    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return super().candidates(view) if cls.is_held(view) else ()

    def check_target(self, view: GameView) -> None:
        agendas.held(view, self.agenda)

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "score an agenda")
        agendas.score(turn, turn.seat, self.agenda, f"with the {NAMES[_WINDOW]}")


@power(agendas.ORACLE, answers=EARLY)
class UseOracle(BeforeRoll, FuelPower):
    def apply(self, turn: GameTurn) -> None:
        self.close(turn)
        turn.public.foretold = agenda = "".join(agendas.draw(turn, 1))
        found = f"{NAMES[agenda]} ({AGENDAS[agenda].effect})" if agenda else "nothing"
        points.note(turn, "drew", amount=bool(agenda))
        self.spend(turn, f"foretell {found}")


def _theft(board: Board) -> Theft:
    return next(frame for frame in reversed(board.frames) if isinstance(frame, Theft))


def _foil(turn: GameTurn) -> None:
    board, theft = turn.public, _theft(turn.public)
    del board.frames[board.frames.index(theft) :]
    while theft.from_outpost and board.frames and isinstance(board.frames[-1], Raid):
        board.frames.pop()
    turn.setback(board.tally.seat, f"{who(turn.seat)} blocked your raid")


@points.MAY_BLOCK.on(WITH_AGENDAS)
def might_hold_the_ambush(at: Position, seat: int, may: bool, theft: Theft) -> bool:
    return may or (theft.from_outpost and at.public.players[seat].face_down > 0)


@order("block [the] [raid]", answers=raids.RAIDED, example="block")
@dataclass(frozen=True)
class Block(Order):
    """Reveals the agenda Ambush, which scores and makes a raid on you fail."""

    def check(self, view: GameView) -> None:
        agendas.held(view, "ambush")
        if not _theft(view.public).from_outpost:
            raise Refusal("It blocks only a raid from the Raiders' Outpost.", rule=_RULE)

    def apply(self, turn: GameTurn) -> None:
        agendas.score(turn, turn.seat, "ambush", "the raid fails")
        _foil(turn)


@points.MAY_BLOCK.on("spacial-stabilizer")
def guard_asteroids(at: Position, seat: int, may: bool, theft: Theft) -> bool:
    return may or (theft.card is not None and theft.card[1] in ASTEROIDS)


@power("spacial-stabilizer", answers=(raids.RAIDED, TURN))
class DiscardStabilizer(DiscardPower):
    @classmethod
    def is_spent(cls, view: GameView) -> bool:
        """It works at any time, so also in a turn whose Raider it has cancelled."""
        return False

    def check_target(self, view: GameView) -> None:
        board = view.public
        if not board.frames or not guard_asteroids(view, view.me, False, _theft(board)):
            raise self.refusal(
                "It blocks only a raid on your asteroids. Put it after `when raided:`."
            )

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "block the raid")
        _foil(turn)


def _describe_raid(at: Position, ask: Ask) -> str:
    theft = _theft(at.public)
    loot = (
        f"your {NAMES[theft.card[1]]}" if theft.card else f"{dict(theft.haul)[ask.seat]} from you"
    )
    return f"{who(at.public.tally.seat)} is raiding {loot}. Block it if you can, or `pass`."


def _defend(view: GameView, ask: Ask) -> Order:
    can_block = is_legal(Block(), view) and not agendas.held(view, "ambush").kept
    return Block() if can_block else Pass()


flow.QUESTIONS[raids.RAIDED] = flow.Question(_describe_raid, _defend, flow.never)
ORDERS: tuple[type[Line], ...] = (Reveal, DrawAgendas, Shed, Block, Hide, Agendas)

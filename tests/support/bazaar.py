"""Bazaar: the smallest game with sealed bids, a move that stops half-way, a deck and gifts.

It is the engine's test subject, and shows the whole game protocol on a few pages.
"""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from gameengine.core.decisions import TURN, Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.game import Game
from gameengine.core.orders import ANY_TIME, Order, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import Module, Result, Ruleset, ranks_by
from gameengine.core.seats import who
from gameengine.core.slots import Name, Number, Player
from gameengine.core.state import Progress, State
from gameengine.drawing.scene import Label, Picture, Scene

WARES = {"silk": "Red Silk", "salt": "Sea Salt", "salmon": "Smoked Salmon", "tea": "Thé Vert"}
WARE = Name("ware", WARES)
LAST_ROUND = 12


class Auction(msgspec.Struct, tag=True):
    ware: str
    waiting: list[int]


class Crossing(msgspec.Struct, tag=True):
    pass


class Market(msgspec.Struct):
    coins: list[int]
    goods: list[list[str]]
    frames: list[Auction | Crossing] = []
    worked: int = 0
    over: bool = False


class Secret(msgspec.Struct):
    bid: int = 0


class Deck(msgspec.Struct):
    wares: list[str]


def need_coins(view, amount):
    if view.public.coins[view.me] < amount:
        raise Refusal(f"That needs {amount} coins.", rule="coins")


def need_an_action(view):
    if view.public.worked >= 2:
        raise Refusal("You have had two actions.", rule="actions")


@order("work")
@dataclass(frozen=True)
class Work(Order):
    """Earns a coin."""

    def check(self, view):
        need_an_action(view)

    def apply(self, turn):
        turn.public.worked += 1
        turn.public.coins[turn.seat] += 1
        turn.emit("worked", f"{who(turn.seat)} earns a coin.", to=EVERYONE)


@order("sell [the] {ware}")
@dataclass(frozen=True)
class Sell(Order):
    """Sells a ware for two coins."""

    ware: Annotated[str, WARE]

    @classmethod
    def candidates(cls, view):
        return map(cls, WARES)

    def check(self, view):
        if self.ware not in view.public.goods[view.me]:
            raise Refusal(f"You have no {WARES[self.ware]}.", rule="selling")

    def apply(self, turn):
        turn.public.goods[turn.seat].remove(self.ware)
        turn.public.coins[turn.seat] += 2
        turn.hidden_unseen.wares.append(self.ware)
        turn.emit("sold", f"{who(turn.seat)} sells {WARES[self.ware]}.", to=EVERYONE)


@order("auction up to {most}")
@dataclass(frozen=True)
class Open(Order):
    """Auctions the top ware."""

    most: Annotated[int, Number()]

    @classmethod
    def candidates(cls, view):
        return map(cls, range(3))

    def check(self, view):
        need_an_action(view)
        need_coins(view, self.most)
        if sum(map(len, view.public.goods)) == len(WARES):
            raise Refusal("The deck is empty.", rule="deck")

    def apply(self, turn):
        turn.public.worked += 1
        ware = turn.hidden.wares.pop(0)
        turn.private(turn.seat).bid = self.most
        rivals = [seat for seat in range(turn.progress.players) if seat != turn.seat]
        turn.public.frames.append(Auction(ware, rivals))
        turn.emit("opened", f"{who(turn.seat)} auctions {WARES[ware]}.", to=EVERYONE)


@order("bid {most}", answers="auction")
@dataclass(frozen=True)
class Bid(Order):
    """Makes a sealed bid."""

    most: Annotated[int, Number()]

    @classmethod
    def candidates(cls, view):
        return map(cls, range(4))

    def check(self, view):
        need_coins(view, self.most)

    def apply(self, turn):
        auction = turn.public.frames[-1]
        auction.waiting.remove(turn.seat)
        turn.private(turn.seat).bid = self.most
        turn.emit("bid", f"You bid {self.most}.", to=(turn.seat,))
        if auction.waiting:
            return
        turn.public.frames.pop()
        seller = turn.progress.seats[0]
        seats = range(turn.progress.players)
        winner = max(seats, key=lambda seat: (turn.private(seat).bid, seat == seller))
        turn.public.coins[winner] -= turn.private(winner).bid
        turn.public.goods[winner].append(auction.ware)
        turn.emit("won", f"{who(winner)} wins {WARES[auction.ware]}.", to=EVERYONE)
        for seat in seats:
            turn.private(seat).bid = 0
        if winner != seller:
            turn.setback(seller, "you lost the auction")


@order("cross [the] desert")
@dataclass(frozen=True)
class Cross(Order):
    """Sets out on a trip that pays three coins, and halts before the storm."""

    def check(self, view):
        need_an_action(view)

    def apply(self, turn):
        turn.public.worked += 1
        turn.public.frames.append(Crossing())


@order("roll", answers="storm")
@dataclass(frozen=True)
class Roll(Order):
    """Braves the storm."""

    def odds(self, view):
        return "It fails 2 times in 6."

    def apply(self, turn):
        turn.public.frames.pop()
        if turn.dice.roll("storm") <= 2:
            turn.emit("failed", f"{who(turn.seat)} is lost in the storm.", to=EVERYONE)
            turn.setback(turn.seat, "the storm beat you")
        else:
            turn.public.coins[turn.seat] += 3
            turn.emit("crossed", f"{who(turn.seat)} crosses the desert.", to=EVERYONE)


@order("halt", answers="storm")
@dataclass(frozen=True)
class Halt(Order):
    """Turns back."""

    def apply(self, turn):
        turn.public.frames.pop()


@order("give {seat} [{coins}]", answers=ANY_TIME)
@dataclass(frozen=True)
class Give(Order):
    """Gives coins away."""

    seat: Annotated[int, Player()]
    coins: Annotated[int, Number(least=1)] = 1

    @classmethod
    def candidates(cls, view):
        return (cls(seat) for seat in range(view.progress.players) if seat != view.me)

    def check(self, view):
        need_coins(view, self.coins + view.mine.bid)

    def apply(self, turn):
        turn.public.coins[turn.seat] -= self.coins
        turn.public.coins[self.seat] += self.coins
        turn.emit("gave", f"{who(turn.seat)} pays {who(self.seat)}.", to=EVERYONE)
        turn.alert(self.seat)


@order("end")
@dataclass(frozen=True)
class End(Order):
    """Ends your turn."""

    def apply(self, turn):
        following = (turn.seat + 1) % turn.progress.players
        turn.public.worked = 0
        if following == 0 and turn.progress.round == LAST_ROUND:
            turn.public.over = True
        else:
            turn.begin_turn(following, new_round=following == 0)


BASIC = Module(
    "basic",
    orders=(Work, Sell, Open, Bid, Cross, Roll, Halt, Give, End),
    topics=(
        Topic("auction", "a ware is auctioned.", ("bid 1",), subjects=WARE),
        Topic("storm", "your trip meets a storm.", ("roll", "halt")),
    ),
)


class Bazaar(Ruleset):
    state_type = State[Market, Secret, Deck]

    def set_up(self, players, dice):
        market = Market([3] * players, [[] for _ in range(players)])
        deck = Deck(dice.shuffled("deck", list(WARES)))
        return State(Progress(players), market, [Secret() for _ in range(players)], deck)

    def start(self, turn):
        turn.begin_turn(0, new_round=True)

    def pending(self, public, progress):
        match public.frames[-1:]:
            case [Auction(ware, waiting)]:
                prompt = f"Bid for {WARES[ware]}."
                key = str(public.worked)
                return [Decision(s, "auction", prompt, key, (ware,), quick=True) for s in waiting]
            case [Crossing()]:
                return [Decision(progress.seats[0], "storm", "A storm is ahead.")]
        return [] if public.over else [Decision(progress.seats[0], TURN, "Take your turn.")]

    def default(self, view, decision):
        return {"auction": Bid(0), "storm": Halt(), TURN: End()}[decision.kind]

    def imagine(self, view, dice):
        shown = [ware for goods in view.public.goods for ware in goods]
        shown += [frame.ware for frame in view.public.frames if isinstance(frame, Auction)]
        deck = Deck(dice.shuffled("deck", [ware for ware in WARES if ware not in shown]))
        return [Secret() for _ in range(view.progress.players)], deck

    def reshuffle(self, state, dice):
        state.hidden.wares = dice.shuffled("deck", sorted(state.hidden.wares))

    def scores(self, view):
        return [c + 3 * len(g) for c, g in zip(view.public.coins, view.public.goods, strict=True)]

    def result(self, view):
        scores = self.scores(view)
        return Result(ranks_by([(score,) for score in scores]), scores, "The bazaar has closed.")

    def position(self, view):
        return "" if view.seat is None else f"You have {view.public.coins[view.me]} coins."

    def standings(self, view):
        return bullets([f"{who(seat)}: {score}" for seat, score in enumerate(self.scores(view))])

    def pictures(self, view, names):
        labels = (Label(5, 10 + 20 * s, name, 14, "#000000") for s, name in enumerate(names.shown))
        return [Picture("market", "The market", Scene(200, 90, "#ffffff", tuple(labels)))]

    def bot(self, view, rng):
        kind = self.decisions(view)[0].kind
        turn = ["work"] * (2 - view.public.worked) + ["end"]
        return {"auction": ["bid 0"], "storm": ["roll"], TURN: turn}[kind]

    def check_invariants(self, state):
        assert min(state.public.coins) >= 0


GAME = Game(
    id="bazaar",
    title="Bazaar",
    about="A test game.",
    players=range(2, 5),
    rules_version=1,
    build=lambda options, packs, players: Bazaar([BASIC]),
)

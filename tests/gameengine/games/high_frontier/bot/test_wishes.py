"""How a variant steers the bot, and what it does about a decision that it does not know."""

from dataclasses import dataclass
from typing import Annotated

import pytest

from gameengine.core.decisions import Decision
from gameengine.core.orders import Order, order
from gameengine.core.slots import Number
from gameengine.games.high_frontier.auctions.sealed import SEALED_AUCTION
from gameengine.games.high_frontier.basic import BASIC_GAME
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.expansion import Expansion, Interrupt
from gameengine.games.high_frontier.flight.hooks import FLIGHT
from gameengine.games.high_frontier.operations.finance import Income
from gameengine.games.high_frontier.ruleset import HighFrontier
from gameengine.games.high_frontier.state import Homecoming
from tests.support.bots import message
from tests.support.high_frontier import Frontier

KIT = ["Hall Effect", "Cat Fusion", "CVD Molding"]


@pytest.fixture
def wish(monkeypatch):
    def wish(**wishes):
        handler = (0, "basic", lambda view, seat, others: others.plus(Wishes(**wishes)))
        monkeypatch.setattr(WISHES, "_handlers", [handler])

    return wish


def destination(game):
    game.stage(game.ada, water=30, hand=KIT)
    (move,) = [line for line in message(game.ada) if line.startswith("move")]
    return move.removeprefix("move rocket to ").split(" in ")[0]


def test_a_delivery_sends_the_rocket_where_it_would_not_go(wish):
    assert destination(Frontier()) != "Eros"
    wish(deliveries=(Delivery(frozenset(), frozenset(["eros"]), 40),))
    assert destination(Frontier()) == "Eros"


def test_it_keeps_away_from_shunned_sites(wish):
    game = Frontier()
    wish(shunned=frozenset(game.rules.components.sites) - {"lutetia"})
    assert destination(game) == "Lutetia"


def test_a_wished_order_comes_before_its_own(wish):
    game = Frontier()
    assert message(game.ada)[0] != "income"
    wish(orders=(Income(),))
    assert message(game.ada) == ["income", "end"]


@order("salute {times}", answers="ceremony", example="salute 1")
@dataclass(frozen=True)
class Salute(Order):
    """Answers a kind of decision of which the bot has never heard."""

    times: Annotated[int, Number()]

    def apply(self, turn):
        turn.public.frames.pop()


def test_an_unknown_decision_gets_the_default_unless_an_answer_is_wished(wish):
    ask = Interrupt(
        lambda view, frame: [Decision(frame.seat, "ceremony", "Salute.")], lambda *_: Salute(1)
    )
    ceremony = Expansion("ceremony", orders=(Salute,), interrupts={Homecoming: ask})
    game = Frontier()
    rules = game.rules
    game.match.rules = HighFrontier(
        [BASIC_GAME, SEALED_AUCTION, FLIGHT, ceremony],
        rules.components,
        rules.board,
        factions=rules.factions,
        plans=False,
    )
    game.public.frames.append(Homecoming(game.ben.seat))
    assert message(game.ben) == ["salute 1"]
    wish(answers=(Income(), Salute(2)))
    assert message(game.ben) == ["salute 2"]

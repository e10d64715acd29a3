"""Getting tech cards, and what all their powers have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import Fact
from gameengine.core.orders import Answer, Order, Query, order
from gameengine.core.prose import bullets
from gameengine.core.refusals import Refusal
from gameengine.games.alien_frontiers.card_text import describe_card
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.components import CARDS_ON_DISPLAY
from gameengine.games.alien_frontiers.orders.slots import CARD
from gameengine.games.alien_frontiers.rules import deck, goods, points
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods, Ship, Tally

_ARTIFACT = "Alien Artifact"
_CARDS = "Alien Tech Cards"


def _need_claim(view: GameView) -> None:
    total = view.public.tally.artifact_total
    if total < deck.CLAIM_TOTAL and not view.public.tally.free_claims:
        raise Refusal(
            f"A card needs ships that total {deck.CLAIM_TOTAL} at the Alien Artifact, docked this "
            f"turn and since your last claim. Yours total {total}.",
            rule=_ARTIFACT,
        )


def need_to_lack(view: GameView, card: str) -> None:
    if card in view.public.players[view.me].tech:
        raise Refusal(f"You already have the {NAMES[card]}, and may hold only one.", rule=_CARDS)


def need_on_display(view: GameView, card: str) -> None:
    if card not in view.public.display:
        shown = deck.listed(view.public.display) or "nothing"
        raise Refusal(f"The display has {shown}, and no {NAMES[card]}.", rule=_ARTIFACT)


def _use_claim(tally: Tally) -> None:
    if tally.free_claims:
        tally.free_claims, tally.free_cycles = tally.free_claims - 1, 0
    else:
        tally.artifact_total = tally.cycles = 0


@order("claim [the] {card}", example="claim plasma cannon")
@dataclass(frozen=True)
class Claim(Order):
    """Takes a card on display, once your ships at the Alien Artifact total 8.

    The total then starts again from 0, and unused cycles are lost."""

    card: Annotated[str, CARD]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return map(cls, deck.claimable(view))

    def check(self, view: GameView) -> None:
        _need_claim(view)
        need_on_display(view, self.card)
        need_to_lack(view, self.card)

    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        _use_claim(board.tally)
        board.display.remove(self.card)
        deck.receive(turn, self.card)
        goods.announce(turn, turn.seat, "claimed", f"claims the {NAMES[self.card]}", card=self.card)
        deck.fill_display(turn)

    def odds(self, view: GameView) -> str:
        return "A card from the deck takes its place."


@order("claim nothing|none", example="claim nothing")
@dataclass(frozen=True)
class ClaimNothing(Order):
    """Gives up a card that you have earned, so that you can end your turn without it."""

    def check(self, view: GameView) -> None:
        _need_claim(view)

    def apply(self, turn: GameTurn) -> None:
        tally = turn.public.tally
        tally.artifact_total = tally.free_claims = tally.free_cycles = 0
        goods.announce(turn, turn.seat, "declined", "claims no card")


@order("cycle [the] [cards|tech|display]", example="cycle")
@dataclass(frozen=True)
class Cycle(Order):
    """Replaces the cards on display, once for each ship that you dock at the Alien Artifact."""

    def check(self, view: GameView) -> None:
        if not view.public.tally.cycles + view.public.tally.free_cycles:
            raise Refusal("Dock a ship at the Alien Artifact for each cycle.", rule=_ARTIFACT)

    def apply(self, turn: GameTurn) -> None:
        tally = turn.public.tally
        if tally.free_cycles:
            tally.free_cycles -= 1
        else:
            tally.cycles -= 1
        goods.announce(turn, turn.seat, "cycled", "cycles the display")
        deck.cycle(turn)

    def odds(self, view: GameView) -> str:
        cards = deck.unseen(view)
        if not cards:
            return "The deck is empty, so the discards will be shuffled."
        rest = " The rest come from the shuffled discards." * (len(cards) < CARDS_ON_DISPLAY)
        return f"The deck holds {deck.listed(cards)}.{rest}"


@order("cards", example="cards")
@dataclass(frozen=True)
class Cards(Query):
    """Says what every card of this game does."""

    def answer(self, view: GameView) -> Answer:
        return Answer(bullets([describe_card(view, card) for card in view.rules.components.cards]))


class Power(Order):
    """An order that needs a card which its holder has not used this turn."""

    card: str
    listed = 3

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        """The candidates, for a player who could use the card."""
        return (cls(),)

    @classmethod
    def is_held(cls, view: GameView) -> bool:
        return cls.card in view.public.players[view.me].tech

    @classmethod
    def is_spent(cls, view: GameView) -> bool:
        return cls.card in view.public.tally.used

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        is_ready = cls.is_held(view) and not cls.is_spent(view)
        return dict.fromkeys(cls.targets(view)) if is_ready else ()

    def check_target(self, view: GameView) -> None:
        """Raises `Refusal` unless the power can do what the order says."""

    def touches(self, view: GameView) -> list[Ship]:
        """The ships that it moves, alters, uses or destroys, once its target has been checked."""
        return []

    def fuel(self, view: GameView) -> int:
        rivals = [ship.owner for ship in self.touches(view) if ship.owner != view.me]
        return sum(points.SHIP_SURCHARGE.value(view, owner, 0) for owner in rivals)

    def check_card(self, view: GameView) -> None:
        if not self.is_held(view):
            held = view.public.players[view.me].cards
            yours = f"You hold {deck.listed(held)}" if held else "You hold no tech"
            raise Refusal(f"You have no {NAMES[self.card]}. {yours}.", rule=_CARDS)
        if self.is_spent(view):
            raise Refusal(f"You have already used the {NAMES[self.card]} this turn.", rule=_CARDS)

    def check(self, view: GameView) -> None:
        self.check_card(view)
        self.check_target(view)
        self.need(view, Goods())

    def need(self, view: GameView, more: Goods) -> None:
        name, price = NAMES[self.card], Goods(self.fuel(view) + more.fuel, more.ore)
        goods.need(view, price, f"This use of the {name}", name)

    def refusal(self, reason: str) -> Refusal:
        return Refusal(reason, rule=NAMES[self.card])


class FuelPower(Power):
    """A power that costs fuel, once a turn."""

    @classmethod
    def is_held(cls, view: GameView) -> bool:
        tally = view.public.tally
        return super().is_held(view) or (tally.seat == view.me and cls.card in tally.granted)

    @classmethod
    def is_spent(cls, view: GameView) -> bool:
        tally = view.public.tally
        allowed = super().is_held(view) + tally.granted.count(cls.card)
        return tally.used.count(cls.card) >= allowed

    def units(self, view: GameView) -> int:
        """How many times the card's cost is due."""
        return 1

    def fuel(self, view: GameView) -> int:
        listed = view.rules.components.tech[self.card].fuel * self.units(view)
        return points.TECH_FUEL.value(view, view.me, listed) + super().fuel(view)

    def spend(self, turn: GameTurn, deed: str, **facts: Fact) -> None:
        fuel = self.fuel(turn.view)
        turn.public.players[turn.seat].fuel -= fuel
        turn.public.tally.used.append(self.card)
        text = f"uses the {NAMES[self.card]} ({f'{fuel} fuel' if fuel else 'free'}) to {deed}"
        goods.announce(turn, turn.seat, "used", text, card=self.card, fuel=fuel, **facts)
        points.note(turn, "used", self.card, turn.rules.components.tech[self.card].fuel)


class DiscardPower(Power):
    """A power that costs the card. A player has one such discard a turn."""

    listed = 1

    def check_card(self, view: GameView) -> None:
        super().check_card(view)
        tally = view.public.tally
        if tally.seat == view.me and tally.discards >= points.DISCARDS.value(view, view.me, 1):
            raise Refusal("You have already discarded a card for its power this turn.", rule=_CARDS)

    def spend(self, turn: GameTurn, deed: str, **facts: Fact) -> None:
        fuel, tally = self.fuel(turn.view), turn.public.tally
        turn.public.players[turn.seat].fuel -= fuel
        tally.discards += tally.seat == turn.seat
        text = f"discards the {NAMES[self.card]}{f' and pays {fuel} fuel' * bool(fuel)} to {deed}"
        goods.announce(turn, turn.seat, "discarded", text, card=self.card, **facts)
        deck.discard(turn, turn.seat, self.card)
        points.note(turn, "discarded", self.card)

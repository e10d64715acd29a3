"""The answers to a raid: what to take, and from whom."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import Order, order
from gameengine.core.patterns import Part
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Many, Name, Player
from gameengine.games.alien_frontiers.catalogue import NAMES, RAIDERS
from gameengine.games.alien_frontiers.orders.slots import (
    AMOUNTS,
    CARD,
    Amount,
    as_amounts,
    as_goods,
)
from gameengine.games.alien_frontiers.rules import goods, points, raids
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Raid

RAID = "raid"
# In the turn itself, a `raid` line gets a refusal that says what is missing.
_ANSWERS = (RAID, TURN)
_RULE = "Raiders' Outpost"
_LOOT = Name("kind of loot", {"ore": "ore", "fuel": "fuel", "tech": ("tech", "card", "a card")})


def _need_raid(view: GameView) -> None:
    """A raid with nothing to steal is never asked about, but a line for it must still fit."""
    if view.public.frames:
        return
    if RAIDERS not in view.public.tally.docked or raids.is_possible(view, view.me, Raid()):
        raise Refusal(
            "Each raid needs a run of three ships first, as in `dock 2 3 4 raiders`.", rule=_RULE
        )


def _need_rival(view: GameView, seat: int | None) -> None:
    if seat == view.me:
        raise Refusal("You cannot raid yourself.", rule=_RULE)


@dataclass(frozen=True)
class Share:
    amounts: Annotated[tuple[Amount, ...], AMOUNTS]
    seat: Annotated[int, Player()]


_SHARE = Part("share", Share, "{amounts} from {seat}", "{seat} [for|of] {amounts}")


@order(
    "raid|steal {shares}", answers=_ANSWERS, example="raid 1 fuel 2 ore from @2 and 1 ore from @3"
)
@dataclass(frozen=True)
class StealGoods(Order):
    """Steals 4 resources from any rivals, after you dock at the Raiders' Outpost."""

    shares: Annotated[tuple[Share, ...], Many(_SHARE, most=4, separator=" and ")]
    listed = 4

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        if not view.public.frames:
            return ()
        hauls = (
            raids.best_haul(view, view.me, kind, first)
            for kind in ("ore", "fuel")
            for first in (None, *raids.rivals(view, view.me))
        )
        return dict.fromkeys(
            cls(tuple(Share(as_amounts(haul[seat]), seat) for seat in sorted(haul)))
            for haul in hauls
            if haul
        )

    def check(self, view: GameView) -> None:
        _need_raid(view)
        haul = self._haul()
        for seat, loot in haul.items():
            _need_rival(view, seat)
            victim, exposed = view.public.players[seat], raids.exposed_goods(view, seat)
            if loot.fuel > victim.fuel or loot.ore > victim.ore:
                raise Refusal(f"{who(seat)} has only {goods.holdings(victim)}.", rule=_RULE)
            if loot.fuel > exposed.fuel or loot.ore > exposed.ore:
                guard = points.causes(points.EXPOSED_GOODS, view, seat, victim.goods)
                raise Refusal(f"The {guard} guards the resources of {who(seat)}.", rule=guard)
        raid = raids.current(view.public)
        if not raid.resources:
            raise Refusal("This part of the raid takes a card.", rule=_RULE)
        size, named = raids.haul_size(view, view.me, raid), sum(g.total for g in haul.values())
        if not size:
            raise Refusal("No rival has resources that you can steal.", rule=_RULE)
        if named != size:
            raise Refusal(f"This raid takes {size} resources, and you named {named}.", rule=_RULE)

    def apply(self, turn: GameTurn) -> None:
        raids.attempt(turn, self._haul())

    def _haul(self) -> raids.Haul:
        amounts: dict[int, list[Amount]] = {}
        for share in self.shares:
            amounts.setdefault(share.seat, []).extend(share.amounts)
        return {seat: loot for seat, named in amounts.items() if (loot := as_goods(named)).total}


@order(
    "raid|steal [the] {card} from {seat}",
    "raid|steal {seat} [for|of] [the] {card}",
    answers=_ANSWERS,
    example="raid booster pod from @2",
)
@dataclass(frozen=True)
class StealCard(Order):
    """Steals one tech card in place of resources. One that you already hold is discarded."""

    card: Annotated[str, CARD]
    seat: Annotated[int, Player()]
    listed = 6

    @classmethod
    def candidates(cls, view: GameView) -> Iterator[Self]:
        for seat in raids.rivals(view, view.me) if view.public.frames else ():
            yield from (cls(card, seat) for card in dict.fromkeys(raids.exposed_cards(view, seat)))

    def check(self, view: GameView) -> None:
        _need_raid(view)
        _need_rival(view, self.seat)
        if not raids.current(view.public).takes_card:
            raise Refusal("This part of the raid takes resources. The card comes next.", rule=_RULE)
        held = view.public.players[self.seat].cards
        if self.card not in held:
            raise Refusal(f"{who(self.seat)} has no {NAMES[self.card]}.", rule=_RULE)
        if self.card not in raids.exposed_cards(view, self.seat):
            guard = points.causes(points.EXPOSED_CARDS, view, self.seat, held)
            raise Refusal(f"The {guard} guards the other cards of {who(self.seat)}.", rule=guard)

    def apply(self, turn: GameTurn) -> None:
        raids.attempt(turn, {}, (self.seat, self.card))


@order(
    "raid [{seat}] for {loot}",
    "raid|steal [the] [leader] [for] {loot} [from {seat}]",
    "raid {seat} {loot}",
    answers=_ANSWERS,
    example="raid for ore",
)
@dataclass(frozen=True)
class RaidFor(Order):
    """Raids for `ore`, `fuel` or `tech`, and takes something else if there is too little of it.

    It starts with the player that you name, or else the leader. It suits `when raid:`."""

    loot: Annotated[str, _LOOT]
    seat: Annotated[int | None, Player()] = None

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        """The exact orders say better what a raid would take."""
        return ()

    def check(self, view: GameView) -> None:
        _need_raid(view)
        _need_rival(view, self.seat)

    def apply(self, turn: GameTurn) -> None:
        haul = raids.best_haul(turn, turn.seat, "fuel" if self.loot == "fuel" else "ore", self.seat)
        card = raids.best_card(turn, turn.seat, self.seat)
        held = turn.public.players[turn.seat].tech
        if card and (not haul or (self.loot == "tech" and card[1] not in held)):
            raids.attempt(turn, {}, card)
        else:
            raids.attempt(turn, haul)


@order("raid|steal nothing|nobody", answers=_ANSWERS, example="raid nothing")
@dataclass(frozen=True)
class RaidNothing(Order):
    """Gives up the raid. Your ships stay docked."""

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return (cls(),) if view.public.frames else ()

    def check(self, view: GameView) -> None:
        _need_raid(view)

    def apply(self, turn: GameTurn) -> None:
        del turn.public.frames[-1:]
        goods.announce(turn, turn.seat, "spared", "steals nothing")

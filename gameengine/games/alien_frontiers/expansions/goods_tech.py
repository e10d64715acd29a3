"""Tech that makes, stores and takes resources."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.seats import who
from gameengine.core.slots import Many, Player
from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import MINE, NAMES, SOLAR
from gameengine.games.alien_frontiers.expansions.powers import power
from gameengine.games.alien_frontiers.orders.raiding import RAID
from gameengine.games.alien_frontiers.orders.slots import (
    AMOUNTS,
    CARD,
    RESOURCE,
    Amount,
    as_amounts,
    as_goods,
)
from gameengine.games.alien_frontiers.orders.tech import (
    DiscardPower,
    FuelPower,
    need_on_display,
    need_to_lack,
)
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, points, raids
from gameengine.games.alien_frontiers.state import GameTurn, GameView, Goods, Position

_VAULT, _WEBBING = "null-time-vault", "retrieval-webbing"
_VAULT_A_TURN, _VAULT_IN_ALL = 3, 8


class _Yield(FuelPower):
    def gives(self, view: GameView) -> Goods:
        return Goods(ore=1)

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"gain {self.gives(turn.view)}")
        goods.earn(turn, self.gives(turn.view))


@power("electrofabricator")
class UseElectrofabricator(_Yield):
    pass


@power("electrofabricator")
class DiscardElectrofabricator(DiscardPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "gain 3 ore")
        goods.earn(turn, Goods(ore=3))


@power("lunar-tunneler")
class UseLunarTunneler(_Yield):
    def check_target(self, view: GameView) -> None:
        if MINE not in view.public.tally.docked:
            raise self.refusal("Dock a ship at the Lunar Mine first.")


@power("nano-recycler")
class UseNanoRecycler(_Yield):
    def gives(self, view: GameView) -> Goods:
        """A discount on tech fuel comes as more fuel."""
        return Goods(3 + (points.TECH_FUEL.value(view, view.me, 1) == 0))

    def check_target(self, view: GameView) -> None:
        self.need(view, Goods(ore=1))

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, f"turn 1 ore into {self.gives(turn.view)}")
        goods.pay(turn.public.players[turn.seat], Goods(ore=1))
        goods.earn(turn, self.gives(turn.view))


@power("solar-harvester")
class UseSolarHarvester(_Yield):
    def gives(self, view: GameView) -> Goods:
        return Goods(sum(ship.owner != view.me for ship in fleet.ships_at(view.public, SOLAR)))

    def check_target(self, view: GameView) -> None:
        if not self.gives(view).total:
            raise self.refusal("No rival has a ship at the Solar Converter.")


@power("solar-harvester")
class DiscardSolarHarvester(DiscardPower):
    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "burn the fuel of every rival")
        for seat, player in enumerate(turn.public.players):
            if seat != turn.seat and player.fuel:
                player.fuel = 0
                turn.public.tally.losses.append((seat, f"{who(turn.seat)} burnt your fuel"))


def _mixes(total: int) -> list[tuple[Amount, ...]]:
    return [as_amounts(Goods(total - ore, ore)) for ore in range(total, -1, -1)]


@power(_VAULT, "on|for {amounts}", example="on 2 fuel 1 ore")
class UseVault(FuelPower):
    amounts: Annotated[tuple[Amount, ...], AMOUNTS]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return (cls(mix) for total in range(_VAULT_A_TURN, 0, -1) for mix in _mixes(total))

    def check_target(self, view: GameView) -> None:
        room = min(_VAULT_A_TURN, _VAULT_IN_ALL - view.public.cargo.get(_VAULT, Goods()).total)
        if not 0 < as_goods(self.amounts).total <= room:
            raise self.refusal(f"It has room for {count(room, 'resource')} this turn.")
        self.need(view, as_goods(self.amounts))

    def apply(self, turn: GameTurn) -> None:
        new, old = as_goods(self.amounts), turn.public.cargo.get(_VAULT, Goods())
        self.spend(turn, f"store {new}")
        goods.pay(turn.public.players[turn.seat], new)
        turn.public.cargo[_VAULT] = Goods(old.fuel + new.fuel, old.ore + new.ore)


@power(_VAULT)
class DiscardVault(DiscardPower):
    """Discards it to take back the resources on it."""

    def apply(self, turn: GameTurn) -> None:
        stored = turn.public.cargo.get(_VAULT, Goods())
        self.spend(turn, f"take back {stored}")
        goods.earn(turn, stored)


@points.RIVAL_DROPS.on(_WEBBING)
def catch_dropped_goods(turn: GameTurn, seat: int, dropped: Goods) -> None:
    goods.earn(turn, dropped, seat)
    goods.announce(turn, seat, "caught", f"catches {dropped} in the {NAMES[_WEBBING]}")


@power(_WEBBING, "for {kind} [except {others}]", example="for ore except @2")
class DiscardWebbing(DiscardPower):
    """Discards it to take 1 resource from each rival.

    Those after `except`, and those who have none of that kind, give the other kind."""

    kind: Annotated[str, RESOURCE]
    others: Annotated[tuple[int, ...], Many(Player(), most=5, separator=" and ")] = ()

    @classmethod
    def targets(cls, view: GameView) -> Iterator[Self]:
        yield from map(cls, ("ore", "fuel"))
        yield from (cls("ore", (seat,)) for seat in raids.rivals(view, view.me))

    def apply(self, turn: GameTurn) -> None:
        self.spend(turn, "take a resource from each rival")
        other = "fuel" if self.kind == "ore" else "ore"
        haul = {
            seat: goods.take_first(other if seat in self.others else self.kind, 1, player.goods)
            for seat, player in enumerate(turn.public.players)
            if seat != turn.seat and player.goods.total
        }
        raids.steal_goods(turn, haul)


@points.RAIDS_ELSEWHERE.on("matter-extractor")
@points.RAIDS_ELSEWHERE.on("space-crane")
def raid_the_stock(at: Position, seat: int, can: bool) -> bool:
    return True


class _Extraction(FuelPower):
    """It changes a raid, so it works for each raid of a turn."""

    @classmethod
    def is_spent(cls, view: GameView) -> bool:
        return False

    def check_card(self, view: GameView) -> None:
        super().check_card(view)
        if not view.public.frames or not raids.current(view.public).from_outpost:
            raise self.refusal("Dock a run at the Raiders' Outpost first.")


@dataclass(frozen=True)
class _ExtractGoods(_Extraction):
    amounts: Annotated[tuple[Amount, ...], AMOUNTS]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        size = raids.current(view.public).resources
        return map(cls, _mixes(size)) if size else ()

    def check_target(self, view: GameView) -> None:
        size = raids.current(view.public).resources
        if not size or as_goods(self.amounts).total != size:
            raise self.refusal(f"This raid takes {size} resources.")

    def apply(self, turn: GameTurn) -> None:
        turn.public.frames.pop()
        self.spend(turn, f"raid the stock for {as_goods(self.amounts)}")
        goods.earn(turn, as_goods(self.amounts))


@dataclass(frozen=True)
class _ExtractCard(_Extraction):
    wanted: Annotated[str, CARD]

    @classmethod
    def targets(cls, view: GameView) -> Iterable[Self]:
        return map(cls, view.public.display)

    def check_target(self, view: GameView) -> None:
        if not raids.current(view.public).takes_card:
            raise self.refusal("This part of the raid takes resources.")
        need_on_display(view, self.wanted)
        need_to_lack(view, self.wanted)

    def apply(self, turn: GameTurn) -> None:
        turn.public.frames.pop()
        self.spend(turn, f"raid the display for the {NAMES[self.wanted]}")
        deck.take_displayed(turn, self.wanted)


@power("matter-extractor", "for {amounts}", example="for 4 ore", answers=(RAID, TURN))
class ExtractGoods(_ExtractGoods):
    pass


@power("matter-extractor", "for [the] {wanted}", example="for alien city", answers=(RAID, TURN))
class ExtractCard(_ExtractCard):
    pass


@power("space-crane", "for {amounts}", example="for 4 ore", answers=(RAID, TURN))
class CraneGoods(_ExtractGoods):
    pass


@power("space-crane", "for [the] {wanted}", example="for alien city", answers=(RAID, TURN))
class CraneCard(_ExtractCard):
    pass

"""The draft, and what each faction does for its owner."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.slots import Many, Name
from gameengine.games.alien_frontiers.catalogue import (
    BRETHREN,
    FACTIONS,
    NAMES,
    TERRAFORMING,
    WITH_FACTIONS,
)
from gameengine.games.alien_frontiers.expansions import belt
from gameengine.games.alien_frontiers.orders.slots import named
from gameengine.games.alien_frontiers.rules import deck, flow, goods, planet, points, turns
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME
from gameengine.games.alien_frontiers.state import Ask, GameTurn, GameView, Goods, Position, Ship

DRAFT = "faction"
FACTION = Name("faction", lambda rules: named(rules.components.factions))
# A mark in the tally.
CAN_HIJACK = "can hijack"


def describe(faction: str) -> str:
    entry = FACTIONS[faction]
    return f"**{entry.name}**: {entry.effect}. A ship at its facility {entry.discard}."


@points.SET_UP.on(WITH_FACTIONS)
def open_the_draft(turn: GameTurn, seat: int) -> None:
    board, players = turn.public, turn.progress.players
    shuffled = turn.dice.shuffled("factions", list(turn.rules.components.factions))
    board.offered = shuffled[: players + 1]
    text = f"The factions on offer are {deck.listed(board.offered)}."
    turn.emit("draft", text, to=EVERYONE, offered=[*board.offered])
    board.frames += [Ask(DRAFT, other) for other in range(players)]


@order("choose [the] {factions}", answers=DRAFT, example="choose corex, xeno")
@dataclass(frozen=True)
class Choose(Order):
    """Drafts a faction. Name several, and you get the first that is still on offer."""

    factions: Annotated[tuple[str, ...], Many(FACTION, separator=", ")]

    @classmethod
    def candidates(cls, view: GameView) -> Iterable[Self]:
        return (cls((faction,)) for faction in view.public.offered)

    def check(self, view: GameView) -> None:
        if set(self.factions).isdisjoint(view.public.offered):
            offered = deck.listed(view.public.offered)
            raise Refusal(f"The factions on offer are {offered}.", rule="Option: Adding Factions")

    def apply(self, turn: GameTurn) -> None:
        board = turn.public
        flow.answered(board)
        faction = next(faction for faction in self.factions if faction in board.offered)
        board.players[turn.seat].faction = faction
        board.offered = [other for other in board.offered if other != faction and turn.seat]
        goods.announce(turn, turn.seat, "drafted", f"chooses {NAMES[faction]}", faction=faction)
        if faction == "xeno":
            board.rev = RELIC_HOME


flow.QUESTIONS[DRAFT] = flow.Question(
    lambda at, ask: "`choose` your faction.", lambda view, ask: Choose((view.public.offered[0],))
)


@points.FLEET_ROLLED.on("brethren")
def roll_the_brethren_die(turn: GameTurn, seat: int) -> None:
    is_raider = belt.rolls_raider(turn, BRETHREN)
    deed = f"rolls a {'Raider' if is_raider else 'blank'} on the Brethren die"
    goods.announce(turn, seat, "brethren-die", deed, raider=is_raider)
    turn.public.tally.marks += [CAN_HIJACK] * is_raider


@points.TURN_BEGINS.on("corex")
def pay_dividends(turn: GameTurn, seat: int) -> None:
    income = Goods(1 + len(planet.controlled(turn.public, seat)))
    goods.earn(turn, income)
    goods.announce(turn, seat, "income", f"gets {income} from {NAMES['corex']}")


@points.DISCARDS.on("dark-space")
def second_discard(at: Position, seat: int, discards: int) -> int:
    return discards + 1


@points.LAUNCH_CIRCLE.on("homesteaders")
def launch_sooner(at: Position, seat: int, circle: int) -> int:
    return circle - 1


@points.RIVAL_PAYS.on("new-gaia")
def collect_the_fee(turn: GameTurn, seat: int, price: Goods, facility: str) -> None:
    if facility == TERRAFORMING:
        goods.earn(turn, price, seat)
        goods.announce(turn, seat, "income", f"collects the {price} for {NAMES['new-gaia']}")


@points.SHIP_BUILT.on("scavengers")
def roll_at_once(turn: GameTurn, seat: int, ship: Ship) -> None:
    goods.announce(
        turn, seat, "scavenged", f"rolls the new ship: {turns.roll_into_hand(turn, ship)}"
    )


@points.TOTAL_TO_BEAT.on("smugglers")
def any_run_will_do(at: Position, seat: int, total: int) -> int:
    return 0


@points.LANDING_REBATE.on("sunrise")
def cheaper_clear_of_rivals(at: Position, seat: int, ore: int, territory: str) -> int:
    colonies = at.public.colonies.get(territory)
    return ore + (colonies is None or sum(colonies) == colonies[seat])

"""The terms of an offer as a player types them, and the goods that they stand for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from gameengine.core.patterns import Either, Part
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Name, Number
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import CARD, face_of, pick
from gameengine.games.high_frontier.components.model import CREW
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.fuel import GRADE, tanks_text
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.sites import SITE, site_of
from gameengine.games.high_frontier.stacks import cargo_of, place_name
from gameengine.games.high_frontier.state import WATER, Goods

_PRIVILEGE = Name("privilege", lambda rules: {name: name for name in rules.privileges})
_LENDABLE = Name(
    "stack", lambda rules: {k.id: k.name for k in rules.stack_kinds.values() if k.lendable}
)
_SPACE = Name("space", lambda rules: rules.board.names)
_TURNS = Number("turns", least=1, most=99)
_FOR_SOME_TURNS = "[[for] {turns} turns|turn|years|year]"


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class Water:
    amount: Annotated[int, Number(least=1)]


@dataclass(frozen=True)
class Tanks:
    amount: Annotated[int, Number(least=1)]
    space: Annotated[str, _SPACE]
    grade: Annotated[str, GRADE] = WATER


@dataclass(frozen=True)
class Card:
    card: Annotated[str, CARD]


@dataclass(frozen=True)
class ClaimAt:
    site: Annotated[str, SITE]


@dataclass(frozen=True)
class FactoryAt:
    site: Annotated[str, SITE]


@dataclass(frozen=True)
class UseOf:
    site: Annotated[str, SITE]
    turns: Annotated[int, _TURNS] = 1


@dataclass(frozen=True)
class UseOfStack:
    kind: Annotated[str, _LENDABLE]
    turns: Annotated[int, _TURNS] = 1


@dataclass(frozen=True)
class Privilege:
    name: Annotated[str, _PRIVILEGE]
    turns: Annotated[int, _TURNS] = 1


Term = Nothing | Water | Tanks | Card | ClaimAt | FactoryAt | UseOf | UseOfStack | Privilege
TERMS = Listed(
    Either(
        "thing",
        {
            Nothing: Part("nothing", Nothing, "nothing"),
            Water: Part("water", Water, "{amount} WT|WTs|water|tanks|tank"),
            Tanks: Part("tanks", Tanks, "{amount} [{grade}] tanks|tank at|in|on {space}"),
            Card: Part("card", Card, "[my|your|the] {card}"),
            ClaimAt: Part("claim", ClaimAt, "[my|your|the] claim at|on|to {site}", "claim {site}"),
            FactoryAt: Part(
                "factory", FactoryAt, "[my|your|the] factory at|on {site}", "factory {site}"
            ),
            UseOf: Part(
                "use",
                UseOf,
                f"[the] use of [my|your|the] [factory] [at|on] {{site}} {_FOR_SOME_TURNS}",
            ),
            UseOfStack: Part(
                "use of stack", UseOfStack, f"[the] use of [my|your|the] {{kind}} {_FOR_SOME_TURNS}"
            ),
            Privilege: Part("privilege", Privilege, f"[my|your|the] {{name}} {_FOR_SOME_TURNS}"),
        },
    )
)


def goods_of(view: View, giver: int, terms: Sequence[Term]) -> Goods:
    """Pins each card to the place where it is now, so that an offer cannot change its meaning."""
    goods, hand, in_space = Goods(), view.public.players[giver].hand, cargo_of(view, giver)
    for term in terms:
        match term:
            case Water(amount):
                goods.water += amount
            case Tanks(amount, space, grade):
                amount += sum(n for *same, n in goods.tanks if same == [space, grade])
                others = [lot for lot in goods.tanks if lot[:2] != (space, grade)]
                goods.tanks = [*others, (space, grade, amount)]
            case Card(typed):
                held = [*in_space, *hand]
                crews = [face for face in in_space if face_of(view, face).deck == CREW]
                held = crews or held if typed == CREW else held
                face = pick(view, typed, held, f"among the cards of {who(giver)}", "D3")
                if face in in_space:
                    goods.cargo[face] = in_space[face].space
                elif face not in goods.hand:
                    goods.hand.append(face)
            case ClaimAt(site) | FactoryAt(site):
                goods.claims[site] = isinstance(term, FactoryAt)
            case UseOf(subject, turns) | UseOfStack(subject, turns) | Privilege(subject, turns):
                goods.loans[subject] = turns
    if both := goods.claims.keys() & goods.loans.keys():
        raise Refusal(f"{site_of(view, min(both)).name} cannot be both given and lent.", "D3")
    return goods


def loan_name(context: Context, subject: str) -> str:
    if kind := context.rules.stack_kinds.get(subject):
        return f"the use of the {kind.name}"
    is_site = subject in context.rules.components.sites
    return f"the use of the factory at {site_of(context, subject).name}" if is_site else subject


def goods_text(context: Context, goods: Goods) -> str:
    parts = [f"{goods.water} WT"] * bool(goods.water)
    parts += [
        f"{tanks_text({grade: amount})} at {place_name(context, space)}"
        for space, grade, amount in goods.tanks
    ]
    parts += [f"the hand card {face_of(context, face).name}" for face in goods.hand]
    parts += [
        f"{face_of(context, face).name} at {place_name(context, space)}"
        for face, space in goods.cargo.items()
    ]
    parts += [
        f"the {'factory' if has_factory else 'claim'} at {site_of(context, site).name}"
        for site, has_factory in goods.claims.items()
    ]
    parts += [
        f"{loan_name(context, subject)} ({count(turns, 'turn')})"
        for subject, turns in goods.loans.items()
    ]
    return join_with(parts) or "nothing"

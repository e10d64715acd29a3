"""The terms of an offer as a player types them, and the goods that they stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from gameengine.core.patterns import Either, Part
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Found, Name, Number, Reading
from gameengine.core.vocabulary import PREFIXES
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import CARD, face_of, pick
from gameengine.games.high_frontier.components.model import CREW
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.fuel import GRADE, tanks_text
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.sites import SITE, site_of
from gameengine.games.high_frontier.stacks import cargo_of, place_name, stacks_of
from gameengine.games.high_frontier.state import WATER, Goods

_PRIVILEGE = Name("privilege", lambda rules: {name: name for name in rules.privileges})
_LENDABLE = Name(
    "stack", lambda rules: {k.id: k.name for k in rules.stack_kinds.values() if k.lendable}
)
_SPACE = Name("space", lambda rules: rules.board.names)
_TURNS = Number("turns", least=1, most=99)
_FOR_SOME_TURNS = "[[for] {turns} turns|turn|years|year]"


class _LastResort(Name):
    """A name that counts only where the words can mean nothing else."""

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        for key, end, looseness in super().read(reading, start):
            yield key, end, looseness + PREFIXES + 1


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class Water:
    amount: Annotated[int, Number(least=1)]


@dataclass(frozen=True)
class Tanks:
    amount: Annotated[int, Number(least=1)]
    space: Annotated[str, _SPACE] = ""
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
class BareSite:
    """It is read only to ask what is meant."""

    site: Annotated[str, _LastResort("site", SITE.table)]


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


Term = (
    Nothing | Water | Tanks | Card | ClaimAt | FactoryAt | UseOf | UseOfStack | Privilege | BareSite
)
TERMS = Listed(
    Either(
        "thing",
        {
            Nothing: Part("nothing", Nothing, "nothing"),
            Water: Part("water", Water, "{amount} WT|WTs|water"),
            Tanks: Part("tanks", Tanks, "{amount} [{grade}] tanks|tank [at|in|on {space}]"),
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
            BareSite: Part("site", BareSite, "{site}"),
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
            case BareSite(site):
                raise _which_term(view, site)
            case Tanks(amount, space, grade):
                space = space or _only_store(view, giver, amount, grade)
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


def _which_term(view: View, site: str) -> Refusal:
    name, claim = site_of(view, site).name, view.public.claims.get(site)
    if claim and claim.factory:
        return Refusal(f"Say `factory at {name}` to trade it, or `use of {name}` for a loan.", "D3")
    return Refusal(f"To trade a site, say `claim at {name}`.", "D3")


def _only_store(view: View, giver: int, amount: int, grade: str) -> str:
    spaces = sorted({s.space for s in stacks_of(view, giver) if s.tanks.get(grade)})
    if not spaces:
        raise Refusal(
            f"{who(giver)} has no {grade} tanks as cargo, and a craft's fuel cannot be traded. "
            f"For money, say `{amount} WT`.",
            "D3",
        )
    if len(spaces) > 1:
        terms = [f"`{tanks_text({grade: amount})} at {place_name(view, s)}`" for s in spaces]
        raise Refusal(f"Say which: {join_with(terms, 'or')}.", "D3")
    return spaces[0]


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
        f"{'the passenger ' * (face_of(context, face).deck == CREW)}"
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

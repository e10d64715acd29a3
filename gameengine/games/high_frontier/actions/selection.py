"""The cards that an order names in a player's stacks: singly, by stack, or `all`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.actions.tanks import drain
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import card_names, is_human, owner_of, pick
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.fuel import holds_dirt
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.points import MAY_DISMISS_HUMANS, WHY_NO_STACK
from gameengine.games.high_frontier.sites import may_commit_felony
from gameengine.games.high_frontier.stacks import (
    cargo_of,
    check_loose,
    kind_of,
    kind_over_limit,
    loose_faces,
    place_name,
    stack_name,
    stack_names,
    stacks_of,
)
from gameengine.games.high_frontier.state import Stack
from gameengine.games.high_frontier.water import home_orbit

ALL = "all"
CARGO = Listed(
    Name(
        "card or stack",
        lambda rules: {**card_names(rules), **stack_names(rules), ALL: (ALL, "everything")},
    )
)


@dataclass
class Lot:
    """Cards of one stack."""

    stack: Stack
    faces: list[str] = field(default_factory=list)
    # Whether the order named the stack itself, which then leaves the map.
    whole: bool = False
    # Whether it named a standing or dedicated stack, which stays when its cargo is taken out.
    hull: bool = False
    # Whether it named the stack, whichever kind that is.
    named: bool = False

    @property
    def tanks(self) -> dict[str, int]:
        """Fungible tanks go along when the order names their stack."""
        return self.stack.tanks if self.named else {}


def select(view: View, typed: Sequence[str], everything: Sequence[Stack]) -> list[Lot]:
    """`everything` are the stacks that `all` stands for."""
    held, stack_ids = cargo_of(view, view.me), stack_names(view.rules)
    lots: dict[str, Lot] = {}

    def add(stack: Stack, faces: list[str], whole: bool = False) -> None:
        lot = lots.setdefault(stack.id, Lot(stack))
        lot.faces, lot.whole = list(dict.fromkeys(lot.faces + faces)), lot.whole or whole

    for name in typed:
        if name == ALL:
            for stack in everything:
                add(stack, loose_faces(view, stack))
        elif name in stack_ids:
            stack = named_stack(view, name)
            stays = kind_of(view, stack).standing or kind_of(view, stack).dedicated
            add(stack, loose_faces(view, stack), whole=not stays)
            lots[stack.id].hull, lots[stack.id].named = stays, True
        else:
            face = pick(view, name, [*held], "in your stacks", "D1")
            add(held[face], [face])
            lots[held[face].id].hull |= face not in loose_faces(view, held[face])
    if not lots:
        raise Refusal("You have no cards there. `boost` lifts them from your hand to LEO.", "D1")
    return list(lots.values())


def one_space(view: View, lots: Sequence[Lot]) -> str:
    spaces = list(dict.fromkeys(lot.stack.space for lot in lots))
    if len(spaces) > 1:
        places = join_with([place_name(view, space) for space in spaces])
        raise Refusal(f"Those cards are at {places}. Name cards that are in one space.", "D1.1")
    return spaces[0]


def dissolve(turn: Turn, stack: Stack) -> None:
    """Empties the tanks of a stack that is given up. At home its water goes back to the depot."""
    if kind_of(turn, stack).has_tanks:
        tanks = turn.rules.strip.tanks(stack.wet, stack.dry)
        if tanks and stack.space == home_orbit(turn, stack.owner) and not holds_dirt(turn, stack):
            drain(turn, stack, tanks)
        stack.wet = turn.rules.strip.empty(stack.dry)


@Step
def check_scrapping(view: View, lot: Lot) -> None:
    """Refuses cards that their player may not decommission by choice."""
    stack, claim = lot.stack, view.public.claims.get(lot.stack.space)
    check_loose(view, stack, lot.faces)
    humans = [face for face in lot.faces if is_human(view, face)]
    if not humans or stack.space == LEO or _has_no_other_way(view, stack):
        return
    for face in humans:
        if (owner := owner_of(view, stack, face)) != view.me:
            raise Refusal(f"The crew of {who(owner)} is your passenger, as far as LEO.", "E6")
    is_own = claim is not None and claim.owner == view.me
    is_felon = may_commit_felony(view, view.me, stack.space)
    if (claim and claim.colony) or MAY_DISMISS_HUMANS.value(view, view.me, is_felon):
        return
    hint = " Here `colonize` makes a colony of them." * bool(claim and is_own and claim.factory)
    raise Refusal(
        f"To decommission humans at {place_name(view, stack.space)} is a felony, and your faction "
        f"may commit none. They can go in LEO or at a colony, or wait in an outpost.{hint}",
        "D1.6",
    )


def _has_no_other_way(view: View, stack: Stack) -> bool:
    """Whether the turn cannot end for too many stacks of this kind, each with a human in it."""
    return kind_over_limit(view, view.me) == kind_of(view, stack) and all(
        any(is_human(view, face) for face in other.faces)
        for other in stacks_of(view, view.me, stack.kind)
    )


def named_stack(view: View, typed: str) -> Stack:
    found = [stack for stack in stacks_of(view, view.me) if typed in (stack.id, stack.kind)]
    if len(found) > 1:
        names = [f"{stack_name(view, s)} (at {place_name(view, s.space)})" for s in found]
        raise Refusal(f"Name {join_with(names, 'or')}.", "E2")
    if not found:
        reason = f"You have no {stack_name(view, Stack(typed, view.me, ''))}."
        raise Refusal(WHY_NO_STACK.value(view, view.me, reason, typed), "E2")
    return found[0]

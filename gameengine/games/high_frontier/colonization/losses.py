"""Cards that a player must choose and give up: to an event (M4) or to antitrust (N7)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import join_with
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import (
    card_names,
    face_of,
    is_human,
    mass_of,
    patents_in_hand,
)
from gameengine.games.high_frontier.colonization.points import (
    BUDGET_CUTS,
    GLITCH,
    LAUNCH_PADS,
    PAD_EXPLOSION,
    SAVED,
    SPARED,
)
from gameengine.games.high_frontier.colonization.state import Losses
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.decks import put_under
from gameengine.games.high_frontier.decommissioning import decommission
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.fuel import GRADES, take_tanks
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.sites import factories_of, has_humans
from gameengine.games.high_frontier.stacks import adjust_dry_mass, place_name, stacks_of
from gameengine.games.high_frontier.state import FREIGHTER, Stack

LOSS, ANTITRUST = "loss", "antitrust"
_TANK, _LEAST = "tank", "least"
_CUBES = (FREIGHTER, "cube")
_SIDES = ("white", "black", "purple")
_CAUSES = {
    GLITCH: "A glitch takes your heaviest card that has no human or cube with it",
    PAD_EXPLOSION: "A pad explosion takes your heaviest card near the launch pads",
    BUDGET_CUTS: "Budget cuts take one of your hand cards",
    ANTITRUST: "Antitrust takes a hand card of a kind of which you hold several",
}

LOSS_TOPIC = Topic(
    LOSS,
    "you must choose a card to lose. After `of` you can name the cause.",
    ("lose least", "lose Hall Effect, least"),
    subjects=Name("cause", {cause: cause for cause in _CAUSES}),
    synonyms=("losses",),
)


def at_stake(context: Context, seat: int, cause: str) -> dict[str, Stack | None]:
    """The faces among which a seat must choose, or "tank", each with its stack if it is in one."""
    if cause in (GLITCH, PAD_EXPLOSION):
        return dict(_heaviest(context, seat, cause))
    hand = patents_in_hand(context, seat)
    if cause == ANTITRUST:
        decks = Counter(face_of(context, face).deck for face in hand)
        return {face: None for face in hand if decks[face_of(context, face).deck] > 1}
    return {
        face: None for face in hand if not SPARED.value(context, seat, False, cause, None, face)
    }


def demand_losses(turn: Turn, cause: str, seats: Iterable[int], taker: int | None = None) -> None:
    """Takes each card that is no choice, and asks all the others at once."""
    turn.reveal()
    losses = Losses(cause, [], taker)
    for seat in seats:
        choices = at_stake(turn, seat, cause)
        if len(choices) > 1:
            losses.waiting.append(seat)
        elif choices:
            _lose(turn, seat, losses, next(iter(choices)))
    if losses.waiting:
        turn.public.frames.append(losses)


@order("lose {cards}", "surrender {cards}", answers=LOSS, example="lose Hall Effect")
@dataclass(frozen=True)
class Lose(Order):
    """Chooses the card that an event or antitrust takes from you. Of several, the first that is at
    stake goes. `least` is the least advanced card and never a human, if there is another."""

    listed = 12

    cards: Annotated[
        tuple[str, ...],
        Listed(Name("card", lambda rules: {**card_names(rules), _TANK: _TANK, _LEAST: _LEAST})),
    ]

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        return (cls((face,)) for face in at_stake(view, view.me, _losses(view).cause))

    def check(self, view: View) -> None:
        self._choice(view)

    def apply(self, turn: Turn) -> None:
        turn.reveal()
        losses, choice = _losses(turn), self._choice(turn.view)
        losses.waiting.remove(turn.seat)
        if not losses.waiting:
            turn.public.frames.pop()
        _lose(turn, turn.seat, losses, choice)

    def _choice(self, view: View) -> str:
        cause = _losses(view).cause
        choices = sorted(at_stake(view, view.me, cause), key=lambda face: worth(view, face))
        for typed in self.cards:
            if fitting := [choice for choice in choices if _is_meant(view, typed, choice)]:
                return fitting[0]
        rule = "N7" if cause == ANTITRUST else "M4"
        raise Refusal(f"{_CAUSES[cause]}: {names_at_stake(view, choices)}.", rule)


def _is_meant(view: View, typed: str, choice: str) -> bool:
    faces = view.rules.components.faces
    if typed in (choice, _LEAST) or choice == _TANK:
        return typed in (choice, _LEAST)
    return (
        faces[typed].card == faces[choice].card if typed in faces else typed == faces[choice].deck
    )


@Step
def worth(view: View, choice: str) -> tuple[int, ...]:
    """`lose least` takes the lowest."""
    if choice == _TANK:
        return False, -1, False
    card = face_of(view, choice)
    side = _SIDES.index(card.side) if card.side in _SIDES else 0
    return is_human(view, choice), side, not card.lighter


def _heaviest(context: Context, seat: int, cause: str) -> list[tuple[str, Stack]]:
    exposed: list[tuple[int, str, Stack]] = []
    for stack in _exposed_stacks(context, seat, cause):
        faces = [face for face in stack.faces if face_of(context, face).deck != "bernal"]
        for face in faces + [""] * bool(stack.tanks):
            if not SPARED.value(context, seat, False, cause, stack, face):
                exposed.append((mass_of(context, face) if face else 1, face or _TANK, stack))
    most = max((mass for mass, _, _ in exposed), default=0)
    return [(choice, stack) for mass, choice, stack in exposed if mass == most]


def _exposed_stacks(context: Context, seat: int, cause: str) -> list[Stack]:
    stacks = stacks_of(context, seat)
    if cause == PAD_EXPLOSION:
        pads = LAUNCH_PADS.value(context, seat, [LEO])
        return [stack for stack in stacks if stack.space in pads]
    cubes = {*factories_of(context, seat), *(s.space for s in stacks if s.kind in _CUBES)}
    return [s for s in stacks if s.space not in cubes and not has_humans(context, seat, s.space)]


def _lose(turn: Turn, seat: int, losses: Losses, choice: str) -> None:
    stack, name = at_stake(turn, seat, losses.cause)[choice], names_at_stake(turn, [choice])
    if stack and SAVED.value(turn, seat, False, losses.cause, stack, choice * (choice != _TANK)):
        return
    if stack:
        name = f"{name} at {place_name(turn, stack.space)}"
    to = f"the {losses.cause}" if losses.taker is None else who(losses.taker)
    text = f"{who(seat)} loses {name} to {to}."
    text += light_ends_left(turn, [choice]) if stack and choice != _TANK else ""
    turn.emit("lost", text, to=EVERYONE, seat=seat, card=choice, cause=losses.cause)
    turn.setback(seat, f"you lost {name} to {to}")
    if stack is None:
        turn.public.players[seat].hand.remove(choice)
        if losses.taker is None:
            put_under(turn, choice)
        else:
            turn.public.players[losses.taker].hand.append(choice)
        return
    if choice == _TANK:
        take_tanks(turn, stack, min(stack.tanks, key=GRADES.index), 1)
    else:
        decommission(turn, stack, [choice])
        adjust_dry_mass(turn, stack)


def light_ends_left(context: Context, lost: Iterable[str]) -> str:
    """To add to the news of a loss: a heavy radiator only turns light (O4)."""
    ends = (face_of(context, face).lighter for face in lost)
    return "".join(f" The light {face_of(context, end).name} is left." for end in ends if end)


def names_at_stake(context: Context, choices: Iterable[str]) -> str:
    names = ["a tank" if face == _TANK else face_of(context, face).name for face in choices]
    return join_with(names, "or")


def _losses(context: Context) -> Losses:
    losses = context.public.frames[-1]
    assert isinstance(losses, Losses)
    return losses


def _ask(view: View, losses: Losses) -> list[Decision]:
    return [
        Decision(
            seat,
            LOSS,
            f"{_CAUSES[losses.cause]}. Send `lose` with "
            f"{names_at_stake(view, at_stake(view, seat, losses.cause))}.",
            f"{losses.cause} {len(view.public.this_turn.operations)}",
            (losses.cause,),
            quick=True,
        )
        for seat in losses.waiting
    ]


LOSING = Interrupt(_ask, lambda view, losses: Lose((_LEAST,)))

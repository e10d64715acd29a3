"""Glory and ventures (I). The rules claim each card for whoever has earned it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gameengine.core.decisions import TURN, Decision, Topic
from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.actions.cargo import scrap
from gameengine.games.high_frontier.actions.selection import Lot
from gameengine.games.high_frontier.board.model import LEO, ZONES
from gameengine.games.high_frontier.cards import is_human, owner_of
from gameengine.games.high_frontier.components.model import Achievement
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Interrupt
from gameengine.games.high_frontier.flight.points import ARRIVED, CRASHED, LANDED
from gameengine.games.high_frontier.points import BASIC, CLAIMS_GROW, SCRAPS, TURN_IS_ENDING
from gameengine.games.high_frontier.sites import claims_of, science_of, site_of
from gameengine.games.high_frontier.stacks import (
    load,
    loose_faces,
    new_stack,
    stacks_of,
    unload,
)
from gameengine.games.high_frontier.state import LEO_STACK, Cargo, Homecoming, Stack
from gameengine.games.high_frontier.turns import is_last_year

GLORY = "glory"
# The purpose of the die for a site whose science is in doubt, and the highest roll that confirms.
SCIENCE_ROLL = "science"
_CONFIRMS = 3

# For each goal that is met by landing, whether a site counts.
_LANDINGS: dict[str, Callable[[Context, Achievement, str], bool]] = {
    "land on body": lambda context, card, site: site_of(context, site).body in card.target,
    "land on science": lambda context, card, site: bool(science_of(context, site)),
    "land from zone": lambda context, card, site: (
        ZONES.index(site_of(context, site).zone) >= ZONES.index(card.target[0])
    ),
}


@Step
def side_up(context: Context) -> str:
    return "yellow"


@Step
def unclaimed(context: Context) -> list[Achievement]:
    """The sides that can still be won."""
    sides = context.rules.components.achievements
    taken = {sides[side].card for player in context.public.players for side in player.achievements}
    up = side_up(context)
    return [side for side in sides.values() if side.side == up and side.card not in taken]


@Step
def award(turn: Turn, seat: int, card: Achievement) -> None:
    turn.public.players[seat].achievements.append(card.id)
    kind = turn.rules.components.cards[card.card].deck
    text = f"{who(seat)} wins the {kind} card {card.name}, worth {card.vp} VP."
    turn.emit(kind, text, to=EVERYONE, seat=seat, card=card.id, vp=card.vp)


def earned_by(context: Context, landings: Sequence[str]) -> list[Achievement]:
    """The unclaimed glory whose landings a human has made."""
    return [
        card
        for card in unclaimed(context)
        if card.goal in _LANDINGS
        and sum(_LANDINGS[card.goal](context, card, site) for site in landings) >= card.count
    ]


@Step
def claims_towards(context: Context, seat: int, card: Achievement) -> int:
    return sum(site_of(context, site).spectral in card.target for site in claims_of(context, seat))


@Step
def glory_due(context: Context, cargo: Cargo, space: str) -> list[Achievement]:
    """What a human would win by being decommissioned in this space."""
    return earned_by(context, cargo.landings) if cargo.landings and space == LEO else []


def heroes(context: Context, seat: int) -> list[tuple[Stack, Cargo]]:
    """A seat's humans that would win glory if they were decommissioned now."""
    return [
        (stack, cargo)
        for stack in stacks_of(context, seat)
        for cargo in stack.cargo
        if glory_due(context, cargo, stack.space) and cargo.face in loose_faces(context, stack)
    ]


@CLAIMS_GROW.on(BASIC)
def award_ventures(turn: Turn, seat: int) -> None:
    for card in unclaimed(turn):
        if card.goal == "hold claims" and claims_towards(turn, seat, card) >= card.count:
            award(turn, seat, card)


@LANDED.on(BASIC)
def settle_doubt(turn: Turn, seat: int, craft: str, site: str) -> None:
    if site_of(turn, site).science == "doubtful" and site not in turn.public.surveyed:
        roll = turn.dice.roll(SCIENCE_ROLL)
        is_science = turn.public.surveyed[site] = roll <= _CONFIRMS
        text = (
            f"{site_of(turn, site).name} proves to be {'a' if is_science else 'no'} science site "
            f"(rolled {roll}, needed {_CONFIRMS} or less)."
        )
        turn.emit("surveyed", text, to=EVERYONE, site=site, roll=roll)


@LANDED.on(BASIC, rank=1)
def plant_the_flag(turn: Turn, seat: int, craft: str, site: str) -> None:
    for stack, cargo in _humans_aboard(turn, seat, craft):
        cargo.landings = list(dict.fromkeys([*cargo.landings, site]))
        for card in earned_by(turn, cargo.landings):
            if not card.homecoming:
                award(turn, owner_of(turn, stack, cargo.face), card)


@CRASHED.on(BASIC)
def mourn(turn: Turn, seat: int, craft: str) -> None:
    for stack, cargo in _humans_aboard(turn, seat, craft):
        for card in unclaimed(turn):
            if card.goal == "lose a human" and cargo.face in loose_faces(turn, stack):
                award(turn, owner_of(turn, stack, cargo.face), card)


@ARRIVED.on(BASIC)
def come_home(turn: Turn, seat: int, craft: str, space: str) -> None:
    """A rescued crew goes back to its own player in LEO (E6)."""
    for stack, cargo in _humans_aboard(turn, seat, craft) if space == LEO else ():
        owner = owner_of(turn, stack, cargo.face)
        if owner == seat:
            turn.public.this_turn.came_home.append(cargo.face)
            continue
        home = turn.public.players[owner].stacks.get(LEO_STACK)
        load(
            turn, home or new_stack(turn, owner, LEO_STACK, LEO), unload(turn, stack, [cargo.face])
        )
        text = f"{who(seat)} brings the crew of {who(owner)} home to LEO."
        turn.emit("rescued", text, to=EVERYONE, seat=seat, owner=owner)


@SCRAPS.on(BASIC)
def hold_a_parade(turn: Turn, seat: int, stack: Stack, cargo: Cargo) -> None:
    for card in glory_due(turn, cargo, stack.space):
        award(turn, owner_of(turn, stack, cargo.face), card)


@TURN_IS_ENDING.on(BASIC)
def offer_a_parade(turn: Turn, seat: int) -> None:
    """A parade costs the crew's place in orbit, so it is only held unasked in the last turn."""
    for stack, cargo in heroes(turn, seat):
        if is_last_year(turn):
            scrap(turn, Lot(stack, [cargo.face]))
        elif cargo.face in turn.public.this_turn.came_home and not turn.public.frames:
            turn.public.frames.append(Homecoming(seat))


@order("parade", "claim glory", answers=(TURN, GLORY), example="parade")
@dataclass(frozen=True)
class Parade(Order):
    """Decommissions your crew in LEO, and wins the glory of the places where it has landed (I1).
    The crew returns to your hand. All other glory, and every venture, is claimed for you."""

    def check(self, view: View) -> None:
        if not heroes(view, view.me):
            raise Refusal("No human of yours is in LEO with glory to claim.", "I1")

    def apply(self, turn: Turn) -> None:
        for stack, cargo in heroes(turn, turn.seat):
            if glory_due(turn, cargo, stack.space):
                scrap(turn, Lot(stack, [cargo.face]))
        if turn.public.frames:
            _end_after_all(turn)


@order("stay [in orbit]", answers=GLORY, example="stay")
@dataclass(frozen=True)
class Stay(Order):
    """Keeps your crew in LEO, and leaves its glory unclaimed for now. A rival may win it first."""

    def apply(self, turn: Turn) -> None:
        turn.emit(
            "stayed", f"{who(turn.seat)} keeps the crew in orbit.", to=EVERYONE, seat=turn.seat
        )
        _end_after_all(turn)


def _end_after_all(turn: Turn) -> None:
    """The `end` still stands, unless more orders follow this one."""
    turn.public.frames.pop()
    turn.public.this_turn.came_home = []
    turn.public.players[turn.seat].log.ending = 2


def _humans_aboard(turn: Turn, seat: int, craft: str) -> list[tuple[Stack, Cargo]]:
    stack = turn.public.players[seat].stacks.get(craft)
    return [(stack, c) for c in stack.cargo if is_human(turn, c.face)] if stack else []


def glory_in_reach(context: Context, *humans: Cargo) -> str:
    cards = {card.id: card for human in humans for card in glory_due(context, human, LEO)}
    return join_with([f"{card.name} ({card.vp} VP)" for card in cards.values()])


def _ask(view: View, frame: Homecoming) -> list[Decision]:
    humans = [cargo for _, cargo in heroes(view, frame.seat)]
    prompt = (
        f"Your crew is back in LEO. `parade` returns it to your hand and wins "
        f"{glory_in_reach(view, *humans)}; `stay` keeps it in orbit. Your turn then ends."
    )
    return [Decision(frame.seat, GLORY, prompt)]


HOMECOMING = Interrupt(_ask, lambda view, frame: Parade())
GLORY_TOPIC = Topic(GLORY, "your turn ends with your crew back in LEO.", ("parade", "stay"))

"""Boosting cards from Earth (H4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.games.high_frontier.cards import (
    as_played,
    as_typed,
    card_names,
    face_of,
    mass_of,
    names_of,
    pick_all,
)
from gameengine.games.high_frontier.components.model import BLACK, Face
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.points import (
    ANYONE_BOOSTS,
    CHECK_BOOST,
    CHECK_ENTERING_PLAY,
)
from gameengine.games.high_frontier.stacks import (
    STACK,
    check_room,
    depot,
    destination,
    load,
    the_stack,
)
from gameengine.games.high_frontier.state import LEO_STACK, ROCKET, Cargo, Stack
from gameengine.games.high_frontier.water import home_orbit, need_water

_ALL = "all"
HAND_CARD = Name("card", lambda rules: {**card_names(rules), _ALL: (_ALL, "everything", "hand")})


@order("boost {cards} [to|into|in [the] {stack}]", example="boost crew, Hall Effect to rocket")
@dataclass(frozen=True)
class Boost(Operation):
    """Your operation: lift hand cards to LEO, for 1 WT per point of mass (H4). They go to your
    LEO stack, or straight into your rocket with `to rocket`. `boost all` lifts your whole hand."""

    name = "boost"
    specialties = (ENGINEERING,)
    listed = 4

    cards: Annotated[tuple[str, ...], Listed(HAND_CARD)]
    stack: Annotated[str, STACK] = LEO_STACK

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        player = view.public.players[view.me]
        rocket = player.stacks.get(ROCKET)
        is_away = rocket is not None and rocket.space != home_orbit(view, view.me)
        stack = LEO_STACK if is_away else ROCKET
        if len(player.hand) > 1:
            yield cls(as_typed(view, player.hand), stack)
        yield from (cls((face,), stack) for face in as_typed(view, player.hand))

    def check_terms(self, view: View) -> None:
        faces = self.faces(view)
        CHECK_ENTERING_PLAY.fire(view, view.me, faces)
        masses = ", ".join(f"{face_of(view, f).name} {mass_of(view, f)}" for f in faces)
        need_water(view, boost_price(view, faces), f"for this mass ({masses})", "H4")
        check_room(view, self._stack(view), faces)

    def perform(self, turn: Turn) -> None:
        stack = self._stack(turn.view)
        load(turn, stack, lift(turn, self.faces(turn.view), stack))
        announce_boost(turn)

    def faces(self, view: View) -> list[str]:
        hand = view.public.players[view.me].hand
        named = hand if _ALL in self.cards else self.cards
        if not named:
            raise Refusal("Your hand is empty.", "H4")
        faces = pick_all(view, named, hand, "in your hand", "H4")
        for card in (view.rules.components.faces.get(face) for face in (*named, *faces)):
            if card and card.side == BLACK and not _is_made_at_home(view, card):
                reason = f"{card.name} is a black side, which only a factory can produce."
                raise Refusal(reason, "H4")
        faces = [side_boosted(view, view.me, face) for face in faces]
        CHECK_BOOST.fire(view, view.me, faces)
        return [as_played(view, face, named) for face in faces]

    def _stack(self, view: View) -> Stack:
        home = home_orbit(view, view.me)
        if self.stack == LEO_STACK:
            return depot(view, view.me, home)
        return destination(view, view.me, self.stack, home, "H4")


@Step
def side_boosted(context: Context, seat: int, front: str) -> str:
    """The face with which a hand card leaves the launch pad."""
    return front


def _is_made_at_home(view: View, black: Face) -> bool:
    return side_boosted(view, view.me, black.front) != black.front


def lift(turn: Turn, faces: list[str], stack: Stack) -> list[Cargo]:
    """Pays for cards and takes them from the hand. They are then on their way to the stack."""
    player, price = turn.public.players[turn.seat], boost_price(turn.view, faces)
    player.water -= price
    fronts = [face_of(turn, face).front for face in faces]
    player.hand = [face for face in player.hand if face not in fronts]
    text = (
        f"{who(turn.seat)} boosts {names_of(turn, faces)} to {the_stack(turn, stack)} "
        f"for {price} WT."
    )
    turn.emit("boosted", text, to=EVERYONE, seat=turn.seat, cards=[*faces], price=price)
    return [*map(Cargo, faces)]


def announce_boost(turn: Turn) -> None:
    for seat in range(turn.progress.players):
        ANYONE_BOOSTS.fire(turn, seat, turn.seat)


def boost_price(view: View, faces: list[str]) -> int:
    return sum(mass_of(view, face) for face in faces)

"""Boosting to a Bernal (Q2), and the Ersatz-Bernal (Q4)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.prose import code
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Flag
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.cards import as_typed, face_of, mass_of, names_of
from gameengine.games.high_frontier.colonization.flight import radiation
from gameengine.games.high_frontier.colonization.flight.pilot import bad_faces
from gameengine.games.high_frontier.colonization.sunspots import sector_of
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    ERSATZ,
    home_orbit,
    home_station,
    starting_orbit,
)
from gameengine.games.high_frontier.operations.boost import (
    HAND_CARD,
    Boost,
    announce_boost,
    boost_price,
    lift,
)
from gameengine.games.high_frontier.points import CHECK_BOOST, CHECK_ENTERING_PLAY
from gameengine.games.high_frontier.privileges import has_privilege
from gameengine.games.high_frontier.stacks import (
    check_room,
    depot,
    destination,
    load,
    new_stack,
    place_name,
    the_stack,
)
from gameengine.games.high_frontier.state import LEO_STACK, OUTPOST, ROCKET, Cargo, Stack
from gameengine.games.high_frontier.water import need_water

ERSATZ_PRICE = 10
_BOOSTER_THRUST = 3
_HAND_CARDS = Listed(HAND_CARD)
_ROLL = Flag("and roll", "roll", "rolling")
_REST = "[and {low} to [the] leo [stack]] [{roll}]"


@order(
    f"boost {{cards}} [to|into|in [the] {{stack}}] {_REST}",
    example="boost Hall Effect to Bernal and roll",
)
@dataclass(frozen=True)
class BoostHigh(Boost):
    """An engineering operation: lift hand cards, for 1 WT per point of mass (H4, Q2). They go to
    your LEO stack, or with `to Bernal` or `to rocket` to your home orbit, where your WT are. Add
    `and X to LEO` to split them. If the Van Allen belt could cost a card, add `and roll`."""

    low: Annotated[tuple[str, ...], _HAND_CARDS] = ()
    roll: Annotated[bool, _ROLL] = False

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        player, station = view.public.players[view.me], home_station(view, view.me)
        rocket = player.stacks.get(ROCKET)
        is_near = rocket is None or rocket.space in (LEO, home_orbit(view, view.me))
        groups = [as_typed(view, player.hand)] * (len(player.hand) > 1)
        groups += [(face,) for face in as_typed(view, player.hand)]
        for stack in filter(None, [station.id if station else "", ROCKET * is_near, LEO_STACK]):
            yield from (cls(cards, stack).as_needed(view) for cards in groups)

    def as_needed(self, view: View) -> Self:
        """With `and roll` if it needs that."""
        try:
            return replace(self, roll=bool(self._at_risk(view)))
        except Refusal:
            return self

    def faces(self, view: View) -> list[str]:
        return [*self._high(view), *self._low(view)]

    def check_terms(self, view: View) -> None:
        faces = self.faces(view)
        if any(face_of(view, face).deck == BERNAL for face in self._low(view)):
            raise Refusal("A Bernal makes a stack of its own. Name it first.", "Q2")
        CHECK_ENTERING_PLAY.fire(view, view.me, faces)
        CHECK_BOOST.fire(view, view.me, faces)
        masses = ", ".join(f"{face_of(view, f).name} {mass_of(view, f)}" for f in faces)
        price = boost_price(view, self._high(view)) + boost_price(view, self._low(view))
        self._check_price(view, price, masses)
        check_room(view, self._stack(view), self._high(view))
        if self._at_risk(view) and not self.roll:
            again = code(view.rules.book.write(replace(self, roll=True)))
            raise Refusal(f"{self.odds(view)} To take the risk, send {again}.", "Q2")

    def odds(self, view: View) -> str:
        risks = self._at_risk(view)
        each = ", ".join(f"{names_of(view, [face])} {rolls} in 6" for face, rolls in risks.items())
        return f"The boost crosses the Van Allen belt. Chance of loss: {each}." * bool(risks)

    def perform(self, turn: Turn) -> None:
        view = turn.view
        high, low, stack = self._high(view), self._low(view), self._stack(view)
        is_risky = bool(self._at_risk(view))
        payload = _payload(turn.seat, lift(turn, high, stack) if high else [])
        if is_risky:
            radiation.roll_for_belt(turn, payload, _BOOSTER_THRUST, high, "the Van Allen belt")
        if payload.cargo:
            load(turn, stack, payload.cargo)
        if low:
            stack = depot(turn, turn.seat, LEO)
            load(turn, stack, lift(turn, low, stack))
        announce_boost(turn)

    def _check_price(self, view: View, price: int, masses: str) -> None:
        need_water(view, price, f"for this mass ({masses})", "H4")

    def _low(self, view: View) -> list[str]:
        return Boost(self.low).faces(view) if self.low else []

    def _high(self, view: View) -> list[str]:
        low = {face_of(view, face).card for face in self._low(view)}
        faces = Boost(self.cards).faces(view) if self.cards else []
        return [face for face in faces if face_of(view, face).card not in low]

    def _stack(self, view: View) -> Stack:
        if any(face_of(view, face).deck == BERNAL for face in self._high(view)):
            if self.stack not in (BERNAL, LEO_STACK):
                raise Refusal("A Bernal makes a stack of its own. Leave out `to`.", "Q2")
            return new_stack(view, view.me, BERNAL, LEO)
        named = view.public.players[view.me].stacks.get(self.stack)
        is_low = self.stack == LEO_STACK or (named is not None and named.space == LEO)
        space = LEO if is_low else home_orbit(view, view.me)
        if named and named.space != space:
            places = " or ".join(dict.fromkeys(place_name(view, s) for s in (LEO, space)))
            where = f"{the_stack(view, named)} is at {place_name(view, named.space)}"
            raise Refusal(f"A boost reaches only {places}, and {where}.", "Q2")
        return destination(view, view.me, self.stack, space, "Q2")

    def _at_risk(self, view: View) -> dict[str, int]:
        """Each card that the belt could take, with the number of rolls that would."""
        space, faces = self._stack(view).space, self._high(view)
        is_beside_leo = space == LEO or space in view.rules.board.neighbours(LEO)
        if is_beside_leo or has_privilege(view, view.me, "cycler"):
            return {}
        payload = _payload(view.me, [Cargo(face) for face in faces])
        cards, sector = radiation.hardnesses(view, payload), sector_of(view)
        return {f: n for f in faces if (n := bad_faces(cards[f], sector, _BOOSTER_THRUST))}


@order(f"boost [an|the] ersatz [bernal] [with {{cards}}] {_REST}", example="boost ersatz")
@dataclass(frozen=True)
class BoostErsatz(BoostHigh):
    """An engineering operation, once your Bernal has left its starting orbit: 10 WT put an
    Ersatz-Bernal there (Q4). It is always promoted, restores your faction privilege and home
    orbit, and is worth 1 VP. `with` boosts cards to it as well."""

    cards: Annotated[tuple[str, ...], _HAND_CARDS] = ()

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return (cls(),)

    def check_terms(self, view: View) -> None:
        if home_station(view, view.me):
            orbit = place_name(view, starting_orbit(view, view.me))
            raise Refusal(f"You have a Bernal at {orbit} already.", "Q4")
        super().check_terms(view)

    def perform(self, turn: Turn) -> None:
        player, ersatz = turn.public.players[turn.seat], self._stack(turn.view)
        player.water -= ERSATZ_PRICE
        player.stacks[ERSATZ] = ersatz
        place = place_name(turn, ersatz.space)
        text = f"{who(turn.seat)} boosts an Ersatz-Bernal to {place} for {ERSATZ_PRICE} WT."
        turn.emit("ersatz", text, to=EVERYONE, seat=turn.seat, price=ERSATZ_PRICE)
        super().perform(turn)

    def _check_price(self, view: View, price: int, masses: str) -> None:
        purpose = f"for an Ersatz-Bernal{f' and this mass ({masses})' * bool(masses)}"
        need_water(view, ERSATZ_PRICE + price, purpose, "Q4")

    def _stack(self, view: View) -> Stack:
        built = view.public.players[view.me].stacks.get(ERSATZ)
        return built or Stack(ERSATZ, view.me, starting_orbit(view, view.me))


def _payload(seat: int, cargo: list[Cargo]) -> Stack:
    """The cards on their way, where nothing else shields them. It is no stack in play."""
    return Stack(f"{OUTPOST}-0", seat, LEO, cargo)

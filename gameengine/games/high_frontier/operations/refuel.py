"""The site refuel operations (H5): at a factory, by ISRU, and by scooping."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Flag, Name, Number
from gameengine.core.words import count
from gameengine.games.high_frontier.board.model import Hazard
from gameengine.games.high_frontier.cards import (
    CARD,
    face_of,
    hydration_of,
    idle_notes,
    is_operational,
    isru_of,
    pick,
    working_faces,
)
from gameengine.games.high_frontier.components.model import GW_THRUSTER
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.fuel import (
    TANKER,
    add_fuel,
    burns_dirt,
    fuel_gauge,
    holds_dirt,
    need_room,
    tanker,
)
from gameengine.games.high_frontier.operations.operation import ENGINEERING, Operation
from gameengine.games.high_frontier.points import (
    CARD_USED,
    FACTORY_TANKS,
    FEEDERS,
    REFUEL_GRADE,
    REFUELLED,
)
from gameengine.games.high_frontier.sites import check_felony, may_use_factory
from gameengine.games.high_frontier.stacks import cargo_of, kind_of, place_name, stacks_of
from gameengine.games.high_frontier.state import DIRT, ISOTOPE, ROCKET, WATER, Stack
from gameengine.games.high_frontier.water import home_orbit

_FROM_A_FACTORY = {WATER: 8, DIRT: 20, ISOTOPE: 1}
_DUG_DIRT = 10
_SCOOPED = 8

_GRADE = Name(
    "fuel", lambda rules: {g: g for g in (WATER, DIRT, *[ISOTOPE] * (GW_THRUSTER in rules.decks))}
)


@dataclass(frozen=True)
class Supply:
    tanks: int
    grade: str
    # Ends a sentence: "from the factory".
    how: str
    # The face that does the work, if one does.
    card: str = ""
    # The site that it comes from, if the craft is not there.
    site: str = ""


@order(
    "refuel [the] [{stack}] [{most} [tanks|tank]] [[with|of] {grade}] [with|using {card}] "
    "[{hijack}]",
    example="refuel",
)
@dataclass(frozen=True)
class Refuel(Operation):
    """Your operation: fill the rocket at a site, from the best source there (H5). A factory gives
    8 tanks of water. A card gives 1 + hydration - ISRU. `refuel 3` takes no more than 3 tanks,
    `refuel dirt` digs for a dirt thruster, which turns all fuel aboard into dirt. `refuel by
    hijack` robs a rival's factory."""

    name = "refuel"
    specialties = (ENGINEERING,)

    most: Annotated[int | None, Number("tanks", least=1)] = None
    grade: Annotated[str, _GRADE] = ""
    card: Annotated[str, CARD] = ""
    hijack: Annotated[bool, Flag("by hijack", "hijack", "by hijacking")] = False
    stack: Annotated[str, TANKER] = ROCKET

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        for craft in (s for s in stacks_of(view, view.me) if kind_of(view, s).has_tanks):
            yield cls(stack=craft.id)
            if burns_dirt(view, craft):
                yield cls(grade=WATER if holds_dirt(view, craft) else DIRT, stack=craft.id)
            if not may_use_factory(view, view.me, craft.space):
                yield cls(hijack=True, stack=craft.id)

    def cards_at_work(self, view: View) -> list[str]:
        card = self.supply(view, tanker(view, self.stack, "H5")).card
        return [card] * bool(card)

    def spaces(self, view: View) -> list[str]:
        stack = tanker(view, self.stack, "H5")
        return [self.supply(view, stack).site or stack.space]

    def check_terms(self, view: View) -> None:
        stack = tanker(view, self.stack, "H5")
        self.supply(view, stack)
        need_room(view, stack, 1, "H5")

    def perform(self, turn: Turn) -> None:
        stack = tanker(turn.view, self.stack, "H5")
        _fill(turn, stack, self.supply(turn.view, stack), self.most)

    def supply(self, view: View, stack: Stack) -> Supply:
        if not (self.card or self.hijack) and (fed := self._from_afar(view, stack)):
            return fed
        site = stack.space
        if not view.rules.board[site].site:
            at_home = site == home_orbit(view, view.me)
            hint = " Here `fuel 3` loads 3 of your WT, as a free action." * at_home
            raise Refusal(
                f"To refuel, land on a site. {place_name(view, site)} is none.{hint}", "H5"
            )
        grade = self.grade or (DIRT if holds_dirt(view, stack) else WATER)
        grade = REFUEL_GRADE.value(view, view.me, grade, stack, site, self.grade)
        is_own = may_use_factory(view, view.me, site)
        if self.hijack and not is_own:
            if not (site in view.public.claims and view.public.claims[site].factory):
                raise Refusal(f"There is no factory at {place_name(view, site)} to hijack.", "H5")
            check_felony(view, site, "hijack a factory")
        if self.hijack or (is_own and not self.card):
            tanks = FACTORY_TANKS.value(
                view, view.me, _FROM_A_FACTORY[grade], site, grade, stack.space
            )
            owner = who(view.public.claims[site].owner)
            how = "from the factory" if is_own else f"by hijacking the factory of {owner}"
            supply = Supply(tanks, grade, how)
            return supply if self.hijack else self._or_more_by_isru(view, stack, supply)
        if grade == DIRT and burns_dirt(view, stack):
            return Supply(_DUG_DIRT, DIRT, "by digging")
        return self._by_isru(view, stack, grade)

    def _from_afar(self, view: View, stack: Stack) -> Supply | None:
        wanted = self.grade or (DIRT if holds_dirt(view, stack) else WATER)
        supplies: list[Supply] = []
        sites = FEEDERS.value(view, view.me, [], stack.space)
        for site in sites:
            try:
                grade = REFUEL_GRADE.value(view, view.me, wanted, stack, site, self.grade)
            except Refusal:
                if site == sites[-1] and not supplies:
                    raise
                continue
            tanks = FACTORY_TANKS.value(
                view, view.me, _FROM_A_FACTORY[grade], site, grade, stack.space
            )
            how = f"from the factory at {place_name(view, site)}"
            supplies.append(Supply(tanks, grade, how, site=site))
        return max(supplies, key=lambda s: (s.grade == ISOTOPE, s.tanks), default=None)

    def _or_more_by_isru(self, view: View, stack: Stack, factory: Supply) -> Supply:
        """A factory makes isotopes so slowly that a card may do better (S2)."""
        with suppress(Refusal):
            return max(factory, self._by_isru(view, stack, factory.grade), key=lambda s: s.tanks)
        return factory

    def _by_isru(self, view: View, rocket: Stack, grade: str) -> Supply:
        site, place = rocket.space, place_name(view, rocket.space)
        there = cargo_of(view, view.me, site)
        named = (
            [pick(view, self.card, [*there], f"with you at {place}", "H5")] if self.card else there
        )
        ratings = {
            face: isru_of(view, there[face], face, site)
            for face in named
            if face_of(view, face).isru is not None and is_operational(view, there[face], face)
        }
        hint = " `refuel dirt` would work." * burns_dirt(view, rocket)
        if site in view.public.claims and view.public.claims[site].factory and not self.card:
            hint += f" The factory needs the leave of {who(view.public.claims[site].owner)}."
        hint += idle_notes(view, there, lambda face: face.isru is not None)
        if not ratings:
            lacks = "That is no" if self.card else f"At {place} you have no"
            raise Refusal(f"{lacks} working card with an ISRU rating.{hint}", "H5")
        best = min(ratings, key=ratings.__getitem__)
        name, hydration = face_of(view, best).name, hydration_of(view, view.me, site)
        if ratings[best] > hydration and (grade != DIRT or needs_water_to_dig(view)):
            raise Refusal(
                f"{place} has hydration {hydration}, so it needs ISRU {hydration} or less. "
                f"{name} has ISRU {ratings[best]}.{hint}",
                "H5",
            )
        tanks = _DUG_DIRT if grade == DIRT else 1 + hydration - ratings[best]
        return Supply(tanks, grade, f"with {name}", best)


@Step
def needs_water_to_dig(view: View) -> bool:
    """Whether a card's ISRU must suit the site's hydration even for dirt."""
    return True


@order("scoop [{most} [tanks|tank]] [into {stack}]", example="scoop")
@dataclass(frozen=True)
class Scoop(Operation):
    """Your operation: a rocket with a scoop gains 8 tanks of water on an aerobrake (H5). It takes
    the rocket's move for the turn, and is not allowed in the Earth zone."""

    name = "refuel"
    specialties = (ENGINEERING,)

    most: Annotated[int | None, Number("tanks", least=1)] = None
    stack: Annotated[str, TANKER] = ROCKET

    def check_terms(self, view: View) -> None:
        stack = tanker(view, self.stack, "H5")
        space = view.rules.board[stack.space]
        if not any(face.scoop for face in working_faces(view, stack)):
            idle = idle_notes(view, dict.fromkeys(stack.faces, stack), lambda face: face.scoop)
            raise Refusal(f"No working card aboard has a scoop.{idle}", "H5")
        if space.hazard is not Hazard.AEROBRAKE:
            raise Refusal(f"Scooping needs an aerobrake, and {space.name} is none.", "H5")
        if space.zone == "Earth":
            raise Refusal("Scooping is not allowed in the Earth zone.", "H5")
        if not {stack.id, *stack.faces}.isdisjoint(view.public.players[view.me].log.moved):
            raise Refusal("Scooping takes a whole move, and it has moved in this turn.", "H5")
        need_room(view, stack, 1, "H5")

    def perform(self, turn: Turn) -> None:
        stack = tanker(turn.view, self.stack, "H5")
        turn.public.players[turn.seat].log.moved += [stack.id, *stack.faces]
        scoop = next(face.id for face in working_faces(turn, stack) if face.scoop)
        _fill(turn, stack, Supply(_SCOOPED, WATER, "by scooping", scoop), self.most)


def _fill(turn: Turn, stack: Stack, supply: Supply, most: int | None) -> None:
    tanks = min(supply.tanks, most or supply.tanks, turn.rules.strip.room(stack.wet))
    mixing = add_fuel(turn, stack, tanks, supply.grade)
    text = (
        f"{who(turn.seat)} refuels {count(tanks, 'tank')} of {supply.grade} at "
        f"{place_name(turn, stack.space)} {supply.how} ({fuel_gauge(turn, stack)}).{mixing}"
    )
    turn.emit("refuelled", text, to=EVERYONE, seat=turn.seat, tanks=tanks, grade=supply.grade)
    announce_refuel(turn, stack, supply)


def announce_refuel(turn: Turn, stack: Stack, supply: Supply) -> None:
    REFUELLED.fire(turn, turn.seat, supply.site or stack.space, supply.grade)
    if supply.card:
        CARD_USED.fire(turn, turn.seat, cargo_of(turn, turn.seat)[supply.card], supply.card)

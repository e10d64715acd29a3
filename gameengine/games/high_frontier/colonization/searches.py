"""The searches for life and for an ocean, which lead to glory (ref M1.5, M1.6)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import CARD, face_of, pick, working_faces
from gameengine.games.high_frontier.colonization.glory import (
    FIND_AN_OCEAN,
    FIND_LIFE,
    ORANGE_SIDES,
    open_glory,
    travellers,
)
from gameengine.games.high_frontier.colonization.points import OPERATORS, SEARCHED, Operator
from gameengine.games.high_frontier.colonization.staffing import fee_for, operators_for
from gameengine.games.high_frontier.components.model import BUGGY
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.operations.operation import SCIENCE, Operation
from gameengine.games.high_frontier.sites import SITE, claims_of, site_of, the_one_site
from gameengine.games.high_frontier.stacks import stacks_at

# The purpose of the dice.
SEARCH = "search"
_LIFE_ROLL = 2
_RULES = {FIND_LIFE: "ref M1.5", FIND_AN_OCEAN: "ref M1.6"}
_NAMES = {FIND_LIFE: "life", FIND_AN_OCEAN: "ocean"}


@Step
def is_worth_a_search(view: View, goal: str) -> bool:
    return bool(open_glory(view, goal))


@Step
def dice_for(view: View, goal: str, site: str) -> int:
    return 1 if goal == FIND_LIFE else 2


@order(
    "search for [an] {goal} [at|on {site}] [with|using {card}]", example="search for life at Ceres"
)
@dataclass(frozen=True)
class Search(Operation):
    """A science operation by a human on the site, once for each site (ref M1). `life` needs an
    astrobiology site and a 1 or 2. `ocean` needs your claim on an ocean site, a buggy, and two dice
    at most its size. The finder wins the glory by a `parade` in LEO or at your lab."""

    name = SEARCH
    specialties = (SCIENCE,)

    goal: Annotated[str, Name("find", _NAMES)]
    site: Annotated[str, SITE] = ""
    card: Annotated[str, CARD] = ""

    @classmethod
    def possibilities(cls, view: View) -> Iterable[Self]:
        return (cls(goal, site) for goal in _NAMES for site in _manned_sites(view))

    def check(self, view: View) -> None:
        self.check_terms(view)
        super().check(view)

    def check_terms(self, view: View) -> None:
        site, rule = site_of(view, self.where(view)), _RULES[self.goal]
        if not is_worth_a_search(view, self.goal):
            raise Refusal("The glory for that has been won.", rule)
        if not (site.astrobiology if self.goal == FIND_LIFE else site.ocean):
            raise Refusal(f"{site.name} has no {_NAMES[self.goal]} to search for.", rule)
        if site.id in view.public.colonization.searched.get(self.goal, []):
            raise Refusal(f"{site.name} has been searched already.", rule)
        if site.id in view.public.endgame.destroyed:
            raise Refusal(f"{site.name} has been destroyed.", rule)
        cards = [f for s in stacks_at(view, view.me, site.id) for f in working_faces(view, s)]
        is_equipped = site.id in claims_of(view, view.me) and any(
            BUGGY in f.platforms for f in cards
        )
        if self.goal == FIND_AN_OCEAN and not is_equipped:
            raise Refusal(f"That needs your claim at {site.name}, and a working buggy there.", rule)

    def odds(self, view: View) -> str:
        dice = count(dice_for(view, self.goal, self.where(view)), "die", "dice")
        return f"It needs {self._need(view)} or less on {dice}."

    def apply(self, turn: Turn) -> None:
        operator, *_ = operators_for(turn.view, turn.seat, self)
        finder = next(f for f in self._humans(turn.view) if face_of(turn, f).card == operator.card)
        Operation.apply(replace(self, site=self.where(turn.view), card=finder), turn)

    def perform(self, turn: Turn) -> None:
        need, dice = self._need(turn.view), dice_for(turn.view, self.goal, self.site)
        roll = sum(turn.dice.roll(SEARCH) for _ in range(dice))
        turn.public.colonization.searched.setdefault(self.goal, []).append(self.site)
        what = f"{_NAMES[self.goal]} at {site_of(turn, self.site).name}"
        if roll <= need:
            finder = next(c for _, c in travellers(turn, turn.seat) if c.face == self.card)
            finder.feats = sorted({*finder.feats, self.goal})
        else:
            turn.setback(turn.seat, f"you found no {what}")
        text = (
            f"{face_of(turn, self.card).name} of {who(turn.seat)} finds {'no ' * (roll > need)}"
            f"{what} (rolled {roll}, needed {need} or less)."
        )
        turn.emit("searched", text, to=EVERYONE, seat=turn.seat, site=self.site, roll=roll)
        SEARCHED.fire(turn, turn.seat, self.goal, self.site, roll <= need)

    def searcher(self, view: View, able: list[Operator]) -> list[Operator]:
        """The cheapest of the humans there. The find stays with that one, so it is settled now."""
        cards = {face_of(view, face).card for face in self._humans(view)}
        fees = {o: fee_for(view, [o]) for o in able if o.card in cards}
        free = {operator: fee for operator, fee in fees.items() if fee is not None}
        return sorted(free, key=free.__getitem__)[:1]

    def _humans(self, view: View) -> list[str]:
        site = self.where(view)
        there = [cargo.face for stack, cargo in travellers(view, view.me) if stack.space == site]
        return [pick(view, self.card, there, "a human of yours there")] if self.card else there

    def _need(self, view: View) -> int:
        return _LIFE_ROLL if self.goal == FIND_LIFE else site_of(view, self.where(view)).size

    def where(self, view: View) -> str:
        sites = [site for site in _manned_sites(view) if self.site in ("", site)]
        return the_one_site(view, sites, "A search needs a human of yours on the site.", "ref M1")


def _manned_sites(view: View) -> list[str]:
    spaces = {stack.space for stack, _ in travellers(view, view.me)}
    return sorted(spaces & view.rules.components.sites.keys())


@OPERATORS.on(ORANGE_SIDES, rank=9)
def send_a_searcher(
    view: View, seat: int, able: list[Operator], operation: Operation
) -> list[Operator]:
    return operation.searcher(view, able) if isinstance(operation, Search) else able

"""Footfall and New Venus: a comet is aimed at a planet, and strikes twelve years on (ref P2.2)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Self

from gameengine.core.events import EVERYONE
from gameengine.core.orders import Order, order
from gameengine.core.refusals import Refusal
from gameengine.core.seats import who
from gameengine.core.slots import Name
from gameengine.games.high_frontier.actions.selection import Lot, check_scrapping
from gameengine.games.high_frontier.cards import is_human, names_of
from gameengine.games.high_frontier.colonization.politics import (
    WAR,
    at_war,
    move_politics,
    policy_of,
    polity,
)
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission
from gameengine.games.high_frontier.modules.endgame.colonist_futures import (
    ANNOUNCE,
    FOOTFALL,
    comet_drive,
    comets,
)
from gameengine.games.high_frontier.modules.endgame.progress import (
    FUTURE,
    FUTURES,
    promoted_futures,
    ready_future,
)
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME, Quest
from gameengine.games.high_frontier.modules.endgame.ruin import clear_space, lay_waste
from gameengine.games.high_frontier.modules.endgame.stars import future_name, score, why_barred
from gameengine.games.high_frontier.modules.endgame.state import Impact
from gameengine.games.high_frontier.points import AFTER_ORDER, TURN_STARTS
from gameengine.games.high_frontier.sites import count_disks, factories_of
from gameengine.games.high_frontier.stacks import adjust_dry_mass, cargo_of, place_name, stacks_at
from gameengine.games.high_frontier.state import Claim
from gameengine.games.high_frontier.turns import end_game

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier

_YEARS = 12


def _war_spots(rules: "HighFrontier") -> dict[str, str]:
    spots = rules.components.government.values()
    return {spot.name: spot.name for spot in spots if policy_of(spot) == WAR}


@order("announce [{future}] [[to|with] {war}]", example="announce Footfall")
@dataclass(frozen=True)
class Announce(Order):
    """Aims a synodic comet with your factory at a planet, for Footfall or New Venus (U3). It costs
    the terawatt thruster there with its supports, and starts a war: `to War East` picks the spot.
    Keep the factory and the colonist for 12 years, and the comet strikes."""

    future: Annotated[str, FUTURE] = ""
    war: Annotated[str, Name("war spot", _war_spots)] = ""

    @classmethod
    def candidates(cls, view: View) -> Iterable[Self]:
        for standing in promoted_futures(view, view.me, ANNOUNCE):
            yield from (cls(standing.card.id, spot) for spot in _war_spots(view.rules))

    def check(self, view: View) -> None:
        comet, cards = _drive(ready_future(view, self.future, ANNOUNCE).quest)
        for stack in stacks_at(view, view.me, comet):
            humans = [face for face in cards if face in stack.faces and is_human(view, face)]
            try:
                check_scrapping(view, Lot(stack, humans))
            except Refusal as refusal:
                reason = f"That would spend {names_of(view, humans)} as a support. {refusal.reason}"
                raise Refusal(reason, "ref C3.9") from None

    def apply(self, turn: Turn) -> None:
        quest = ready_future(turn.view, self.future, ANNOUNCE).quest
        comet, cards = _drive(quest)
        impact = Impact(turn.seat, comet, turn.progress.round + _YEARS)
        turn.public.endgame.impacts[quest.card.id] = impact
        text = (
            f"**{who(turn.seat)} announces {quest.card.future}**, and spends "
            f"{names_of(turn, cards)} to aim {place_name(turn, comet)}. It strikes in year "
            f"{impact.year}."
        )
        turn.emit("announced", text, to=EVERYONE, seat=turn.seat, card=quest.card.id, site=comet)
        for stack in stacks_at(turn, turn.seat, comet):
            decommission(turn, stack, cards, by_choice=True)
            adjust_dry_mass(turn, stack)
        usual = polity(turn).name if at_war(turn) else next(iter(_war_spots(turn.rules)))
        if (spot := self.war or usual) != polity(turn).name:
            move_politics(turn, turn.seat, spot)


def _drive(quest: Quest) -> tuple[str, list[str]]:
    """The comet, and the cards that it costs."""
    drives = ((site, comet_drive(quest, site)) for site in quest.factories(comets(quest)))
    ready = [(site, cards) for site, cards in drives if cards]
    return min(ready, key=lambda drive: sum(is_human(quest.view, face) for face in drive[1]))


@AFTER_ORDER.on(ENDGAME, rank=1)
def call_off_impacts(turn: Turn, seat: int) -> None:
    for face, impact in _impacts_of(turn, seat):
        if face not in cargo_of(turn, seat) or impact.comet not in factories_of(turn, seat):
            del turn.public.endgame.impacts[face]
            name = future_name(turn, face)
            text = f"{name} is called off: {who(seat)} no longer has its factory and its colonist."
            turn.emit("called off", text, to=EVERYONE, seat=seat, card=face)
            turn.setback(seat, f"{name} was called off")


@TURN_STARTS.on(ENDGAME, rank=-1)
def strike(turn: Turn, seat: int) -> None:
    # The year's event may have struck since the last order.
    call_off_impacts(turn, seat)
    due = [(face, i) for face, i in _impacts_of(turn, seat) if i.year <= turn.progress.round]
    for face, impact in due:
        del turn.public.endgame.impacts[face]
        future, is_footfall = FUTURES[face], face == FOOTFALL.face
        text = f"{place_name(turn, impact.comet)} strikes {'Earth' if is_footfall else 'Venus'}."
        turn.emit("impact", text, to=EVERYONE, seat=seat, site=impact.comet)
        lay_waste(turn, impact.comet)
        if not is_footfall:
            _remake_venus(turn, seat)
        if why_barred(turn, seat, future):
            count_disks(turn, seat)
            continue
        score(turn, seat, future)
        if is_footfall:
            turn.public.last_year = turn.progress.round
            end_game(turn)


def _impacts_of(turn: Turn, seat: int) -> list[tuple[str, Impact]]:
    return [(face, i) for face, i in turn.public.endgame.impacts.items() if i.seat == seat]


def _remake_venus(turn: Turn, seat: int) -> None:
    public = turn.public
    for site in turn.rules.components.sites.values():
        if site.body == "Venus" and site.id not in public.endgame.destroyed:
            clear_space(turn, site.id)
            public.busted = [busted for busted in public.busted if busted != site.id]
            public.claims[site.id] = Claim(seat, factory=True)
            text = f"{who(seat)} now has a factory at {site.name}."
            turn.emit("new venus", text, to=EVERYONE, seat=seat, site=site.id)

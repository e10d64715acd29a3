"""Weighs every rocket against every aim, and picks the mission to work on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from gameengine.core.rulepoints import Modifier
from gameengine.games.high_frontier.bot import worth
from gameengine.games.high_frontier.bot.courses import courses_from
from gameengine.games.high_frontier.bot.estimates import Estimate, flyer_of
from gameengine.games.high_frontier.bot.goals import Aim, aims_for
from gameengine.games.high_frontier.bot.kits import (
    Kit,
    Part,
    Source,
    bases,
    kits_from,
    parts_at,
    parts_on_offer,
)
from gameengine.games.high_frontier.bot.outlook import Outlook
from gameengine.games.high_frontier.bot.supplies import Supplies, supplies_for
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.flight.fleet import pilot_of
from gameengine.games.high_frontier.flight.flying import hazard_price
from gameengine.games.high_frontier.flight.routes import SURVIVAL
from gameengine.games.high_frontier.operations.operation import operations_left

_RISK = float(1 - SURVIVAL)
_INCOME = 2


@dataclass(frozen=True)
class Mission:
    kit: Kit
    aim: Aim
    trip: Estimate
    # To be added to what the rocket holds.
    tanks: int
    # The WT that must be in hand when it sets out.
    price: int
    pays_at_hazards: bool
    # The turns before the one in which it sets out, and the turns until it is done.
    wait: int
    turns: int
    # Its worth less its cost.
    score: float


# `(view, seat, is_sound, mission) -> bool`: lets a module rule a mission out.
IS_SOUND: Modifier[bool] = Modifier("bot mission is sound")


def choose_mission(outlook: Outlook) -> Mission | None:
    """The best factory, unless an errand pays while the bot saves up for it."""
    view = outlook.view
    found = [
        mission
        for base in bases(view)
        for mission in best_missions(
            outlook, base, parts_at(view, base) + parts_on_offer(view) * (base == outlook.home)
        )
    ]
    main = best_factory(found)

    def gain(errand: Mission) -> float:
        delay = max(errand.turns - main.wait, 0) if main else 0
        return errand.score - delay * worth.YEAR_IN_FLIGHT

    errand = max((m for m in found if not m.aim.builds), key=gain, default=None)
    return errand if errand and gain(errand) > 0 else main


def best_factory(missions: Iterable[Mission]) -> Mission | None:
    return max((m for m in missions if m.aim.builds), key=lambda m: m.score, default=None)


def best_missions(outlook: Outlook, base: str, parts: list[Part]) -> Iterator[Mission]:
    """For each rocket that these parts make, its best mission."""
    for kit in kits_from(outlook.view, base, parts):
        if mission := _best_mission(outlook, kit):
            yield mission


def _best_mission(outlook: Outlook, kit: Kit) -> Mission | None:
    view, supplies = outlook.view, supplies_for(outlook, kit)
    pilot = pilot_of(view, supplies.rocket)
    flyer, charted = flyer_of(pilot), courses_from(pilot.terrain, kit.base)
    aims = (aim for aim in aims_for(outlook, kit, flyer) if aim.space in charted)
    best = None
    for aim in sorted(aims, key=lambda aim: -aim.worth):
        to_beat = best.score if best else float("-inf") if aim.builds else 0
        if aim.worth - supplies.cost <= to_beat:
            break
        if kit.by(Source.RESEARCH) and not aim.builds:
            continue
        for trip in flyer.estimates(kit.base, aim.space, aim.steps_back):
            mission = _weigh(outlook, kit, supplies, aim, trip)
            is_better = mission and (best is None or mission.score > best.score)
            if is_better and IS_SOUND.value(view, view.me, True, mission):
                best = mission
    return best


def _weigh(
    outlook: Outlook, kit: Kit, supplies: Supplies, aim: Aim, trip: Estimate
) -> Mission | None:
    view, tanks = outlook.view, supplies.tanks_for(trip.steps)
    if tanks is None:
        return None
    refuels = ceil(tanks / supplies.tanks_an_operation) if tanks and not supplies.buys_fuel else 0
    water = supplies.water + tanks * supplies.buys_fuel
    years = trip.years + aim.years_back
    cost = (
        supplies.cost
        + tanks * supplies.buys_fuel * worth.WT
        + (refuels + aim.operations) * worth.OPERATION
        + years * worth.YEAR_IN_FLIGHT
    )
    fee, pays = hazard_price(view, view.me), False
    if trip.hazards:
        is_manned = any(face_of(view, face).human for face in kit.faces)
        stake = max(cost, aim.worth * 0.7) - is_manned * worth.heroism_worth(view)
        pays = stake * _RISK > fee * worth.WT
        cost += trip.hazards * min(fee * worth.WT, max(stake, 0) * _RISK)
        water += max(trip.hazards * fee - trip.calm_years * _INCOME, 0) * pays
    lacking = water + supplies.bids - outlook.player.water
    operations = supplies.operations + refuels + ceil(max(lacking, 0) / worth.WT_A_TURN)
    wait = max(operations - operations_left(view, view.me), 0)
    # The year of arrival has an operation too, unless the launch used it.
    turns = wait + years + max(aim.operations - (years > 1 or not operations), 0)
    if turns > worth.turns_left(view):
        return None
    # WT and spare turns buy nothing once the game is over.
    score = aim.worth - cost * (0.1 if view.public.last_year else 1)
    return Mission(kit, aim, trip, tanks, water, pays, wait, turns, score)

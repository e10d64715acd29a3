"""The bot keeps its humans out of harm's way, where a death can lose the game.

An unpromoted Bernal is open to flares and pad explosions (Q2), and the belt next to it to neither.
So the crew ferries each colonist there for good, and waits there itself in the years of flares.
"""

from gameengine.core.orders import Order
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.actions.cargo import Load, Unload
from gameengine.games.high_frontier.actions.tanks import Fuel
from gameengine.games.high_frontier.auctions.auction import Research
from gameengine.games.high_frontier.bot.answers import fees_ahead
from gameengine.games.high_frontier.bot.courses import Scope, chart_of
from gameengine.games.high_frontier.bot.launching import boost_home
from gameengine.games.high_frontier.bot.wishes import Wishes
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.colonization import events
from gameengine.games.high_frontier.colonization.losses import at_stake
from gameengine.games.high_frontier.colonization.points import PAD_EXPLOSION
from gameengine.games.high_frontier.colonization.recruiting import Recruit
from gameengine.games.high_frontier.colonization.sunspots import RED, sunspot_of
from gameengine.games.high_frontier.colonization.tank_cargo import LoadTanks
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.flight.fleet import terrain_of
from gameengine.games.high_frontier.flight.moves import Move
from gameengine.games.high_frontier.flight.routes import SIDES
from gameengine.games.high_frontier.modules.bernal.boosting import BoostHigh
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    bernal_of,
    is_promoted,
    starting_orbit,
)
from gameengine.games.high_frontier.operations.finance import Income
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ROCKET

_NEXT_DOOR = Scope(burns=1, pivots=0, dangers=0)
_WATER_TO_RECRUIT, _WATER_TO_RESEARCH = 3, 4
# From one event to the next.
_EVENT_YEARS = 2


def with_shelter(view: View, wishes: Wishes) -> Wishes:
    """It takes over the boost of a colonist, and holds back the chores that cost WT."""
    hires = [chore for chore in wishes.chores if isinstance(chore, BoostHigh) and not chore.roll]
    safety = _safety(view, hires)
    spare = view.public.players[view.me].water - fees_ahead(view, years=2) - safety.kept
    chores = (chore for chore in wishes.chores if _is_prudent(chore, spare))
    # One recruit shows three cards.
    in_order = sorted(chores, key=lambda chore: chore != Recruit())
    waiting = Wishes(is_grounded=_would_risk_the_crew(view))
    return safety.plus(wishes._replace(chores=tuple(in_order))).plus(waiting)


def _is_prudent(chore: Order, spare: int) -> bool:
    if isinstance(chore, Research | Recruit):
        return spare >= (_WATER_TO_RECRUIT if chore == Recruit() else _WATER_TO_RESEARCH)
    return not isinstance(chore, BoostHigh)


def _would_risk_the_crew(view: View) -> bool:
    """Whether a boost in this year could lose it to the Van Allen belt."""
    player = view.public.players[view.me]
    boost = boost_home(view, (player.faction,))
    return player.faction in player.hand and isinstance(boost, BoostHigh) and boost.roll


def _safety(view: View, hires: list[BoostHigh]) -> Wishes:
    bernal, home = bernal_of(view, view.me), starting_orbit(view, view.me)
    if bernal is None or bernal.space != home:
        return Wishes()
    if is_promoted(view, bernal):
        supports = (face for face in bernal.faces if not face_of(view, face).human)
        return Wishes(settled=frozenset(supports), chores=tuple(hires))
    player = view.public.players[view.me]
    crew, rocket = cargo_of(view, view.me).get(player.faction), player.stacks.get(ROCKET)
    if crew and ROCKET not in player.log.trips:
        if crew.space == home and (rocket is None or rocket.space == home):
            return _at_home(view, home, hires)
        if crew is rocket and crew.space == _refuge(view, home)[0]:
            return _in_the_refuge(view, home)
    return _shield(view)


def _at_home(view: View, home: str, hires: list[BoostHigh]) -> Wishes:
    player, there = view.public.players[view.me], cargo_of(view, view.me, home)
    colonists = [f for f in there if face_of(view, f).deck == COLONIST and face_of(view, f).human]
    party = [player.faction, *colonists]
    if colonists or _is_flare_due(view, home, years=1):
        return Wishes(orders=_departure(view, home, party), is_grounded=True).plus(_shield(view))
    affordable = (
        hire
        for hire in hires
        if player.water >= mass_of(view, hire.cards[0]) + _fare(view, home, [*party, *hire.cards])
    )
    fare = _fare(view, home, party) * _is_flare_due(view, home, years=_EVENT_YEARS + 1)
    return Wishes(orders=tuple(affordable), kept=fare).plus(_shield(view))


def _departure(view: View, home: str, party: list[str]) -> tuple[Order, ...]:
    rocket = view.public.players[view.me].stacks.get(ROCKET)
    aboard = rocket.faces if rocket else []
    boarding = tuple(face for face in party if face not in aboard)
    others = tuple(face for face in aboard if face not in party)
    held = view.rules.strip.tanks(rocket.wet, rocket.dry) if rocket else 0
    tanks = max(_fare(view, home, party) - held, 0)
    return (
        *_earning(view, tanks),
        *[Load(boarding)] * bool(boarding),
        *[Load(others, BERNAL)] * bool(others),
        *[Fuel(tanks)] * bool(tanks),
        Move(_refuge(view, home)[0], years=1, hazards=0),
    )


def _in_the_refuge(view: View, home: str) -> Wishes:
    player, back = view.public.players[view.me], Move(home, years=1, hazards=0)
    others = tuple(face for face in player.stacks[ROCKET].faces if face != player.faction)
    unloading = (Unload(others),) * bool(others)
    if ROCKET in player.log.moved or _is_flare_due(view, home, years=_EVENT_YEARS):
        return Wishes(orders=unloading, is_grounded=True)
    # With no fuel for the way back, the crew stays, and the rocket is free for a mission.
    return Wishes(orders=(*unloading, back), is_grounded=bool(others) or is_legal(back, view))


def _is_flare_due(view: View, space: str, years: int) -> bool:
    """Whether one could strike there within so many years, this one being the first."""
    ahead = (n for n in range(years) if sunspot_of(view, n + 1).event)
    is_season = any(events.sector_of_event(view, n) == RED for n in ahead)
    return is_season and events.flare_level(view, space, SIDES) > 0


def _refuge(view: View, home: str) -> tuple[str, float]:
    """With the burns there and back. It is the home itself on a board with no such belt."""
    out, back = (chart_of(terrain_of(view), home, _NEXT_DOOR, way).least for way in (False, True))
    belts = (space for space in out.keys() & back.keys() if view.rules.board[space].is_belt)
    safe = (space for space in belts if not events.flare_level(view, space, SIDES))
    burns, space = min(((out[s].burns + back[s].burns, s) for s in safe), default=(0, home))
    return space, burns


def _fare(view: View, home: str, party: list[str]) -> int:
    """The tanks for the way there and back."""
    strip, dry = view.rules.strip, sum(mass_of(view, face) for face in party)
    steps, empty = _refuge(view, home)[1] * face_of(view, party[0]).fuel, strip.empty(dry)
    loads = range(strip.room(empty) + 1)
    return next((n for n in loads if strip.steps(strip.refuel(empty, n), dry) >= steps), 0)


def _shield(view: View) -> Wishes:
    """A tank in the Bernal is as heavy as the crew, so a pad explosion can take that."""
    stake, faces = at_stake(view, view.me, PAD_EXPLOSION), view.rules.components.faces
    is_exposed = bool(stake) and all(choice in faces and faces[choice].human for choice in stake)
    return Wishes(orders=(*_earning(view, 1), LoadTanks(amount=1, stack=BERNAL)) * is_exposed)


def _earning(view: View, water: int) -> tuple[Order, ...]:
    return (Income(),) * (view.public.players[view.me].water < water)

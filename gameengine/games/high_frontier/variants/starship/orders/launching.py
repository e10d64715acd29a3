"""Leaving: masses, fuel and the three exits from Sol (Y.1A to Y.1D)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from gameengine.core.decisions import TURN
from gameengine.core.orders import order
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Name
from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.components.model import BLACK
from gameengine.games.high_frontier.variants.starship import decks, flight, risks, turns
from gameengine.games.high_frontier.variants.starship.aboard import Aboard, Voyage
from gameengine.games.high_frontier.variants.starship.cards import BEAM_RIDER, ENGINE, deck_of
from gameengine.games.high_frontier.variants.starship.chart import JUPITER, NEPTUNE, OORT, SOL
from gameengine.games.high_frontier.variants.starship.exoplanets import check_searched
from gameengine.games.high_frontier.variants.starship.forecast import (
    engine_fault,
    turns_to_the_goal,
)
from gameengine.games.high_frontier.variants.starship.orders.helm import set_course
from gameengine.games.high_frontier.variants.starship.orders.work import ShipOrder
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE, FLYING, OUTFITTING
from gameengine.games.high_frontier.variants.starship.supports import (
    engine_works,
    supports_among,
    supports_for,
)

HEAVIEST = 80
TANKS_FOR_A_WT = 10
_EXIT = Name(
    "exit", {NEPTUNE: "Neptune", OORT: "Oort", JUPITER: ("Jupiter", "Jupiter-Sol-Jupiter")}
)


def mass_aboard(at: Aboard) -> int:
    ship = at.ship
    cards = [*ship.stack, *ship.hand, *(p.face for p in ship.passengers)]
    return at.mass([*cards, *[BERNAL] * ship.bernals, *[CUBE] * ship.cubes])


@Step
def tanks(at: Aboard) -> int:
    """An engine that a quick start leaves on its black side has twice the fuel."""
    is_doubled = at.ship.outfit.buys and at.ship.engine and at.face(at.ship.engine).side == BLACK
    return at.player.water * TANKS_FOR_A_WT * (2 if is_doubled else 1)


def masses_at_launch(at: Aboard) -> tuple[int, int]:
    dry = at.chart.on_strip(mass_aboard(at))
    return dry, at.chart.on_strip(dry + tanks(at))


def outlook(at: Aboard) -> str:
    """How long the voyage would take, if the starship left as it is."""
    goal = at.chart.place(flight.best_goal(at))
    ways = [at.ship.outfit.exit] if at.ship.outfit.exit else [*at.chart.exits]
    steps = {f" by {way.title()}": at.chart.exits[way] for way in ways}
    times = [
        f"{count(needed, 'turn')}{by}"
        for by, step in (steps if at.helm.space == SOL else {"": 0}).items()
        if (needed := turns_to_the_goal(at, mass_aboard(at), tanks(at), step))
    ]
    if not times or at.ship.engine == BEAM_RIDER:
        return f"**This engine alone could not stop the ship at {goal}.**"
    return f"The autopilot could stop at {goal} in {join_with(times, 'or')}."


def _boarding_for_the_engine(at: Aboard) -> list[str]:
    """The orders that would make it work, with cards that are about to stay behind or be light."""
    aboard = at.cards_aboard
    kept = [face for face in at.ship.outfit.depot if face not in (BERNAL, CUBE)]
    cards = [*aboard, *kept]
    needed = (
        supports_among(at, at.ship.engine, cards)
        or supports_among(at, at.ship.engine, [at.face(face).heavier or face for face in cards])
        or ()
    )
    return [
        f"`board {at.name(at.cards.plain(face))}{' heavy' * bool(at.face(face).lighter)}`"
        for face in needed
        if face not in aboard and not engine_works(at)
    ]


@Step
def check_ready(at: Aboard) -> None:
    ship = at.ship
    check_searched(at)
    if not ship.engine:
        raise Refusal("The ship has no engine.", "Y.1A")
    if ship.outfit.buys and at.player.water and (fault := engine_fault(at)):
        raise Refusal(f"The engine must start with its supports, and {fault}.", "Y.1A")
    if orders := _boarding_for_the_engine(at):
        raise Refusal(f"The engine does not work yet. First send {join_with(orders)}.", "Y.1D")
    if not ship.beehive and mass_aboard(at) > HEAVIEST:
        raise Refusal(f"The dry mass is {mass_aboard(at)}, and the limit {HEAVIEST}.", "Y.1A")


def cast_off(trip: Voyage) -> None:
    """Fuel, decks and a first course. A beehive is under way at once."""
    ship = trip.ship
    ship.stage = FLYING
    if ship.beehive:
        trip.helm.step = 1
        trip.tell("launch", f"The beehive leaves {trip.chart.place(trip.helm.space)}.")
    else:
        ship.dry, ship.wet = masses_at_launch(trip)
        text = f"The starship is fuelled: dry mass {ship.dry}, wet mass {ship.wet}."
        trip.tell("launch", text, dry=ship.dry, wet=ship.wet)
    for seat in trip.seats:
        trip.public.players[seat].water = 0
    left = [face for face in ship.outfit.depot if face not in (BERNAL, CUBE, *trip.cards.crews)]
    for face in (face for face in left if deck_of(trip.face(face)) != ENGINE):
        decks.put_under(trip, trip.cards.plain(face))
    for name in dict.fromkeys(deck_of(trip.face(face)) for face in left):
        decks.shuffle_below_top(trip, name)
    ship.outfit.depot, ship.outfit.picks, ship.outfit.surveys = [], 0, []
    ship.outfit.exit = ""


def steer_for_the_best(trip: Voyage) -> None:
    goal = flight.best_goal(trip)
    if flight.path_to(trip, (goal,)) is not None:
        set_course(trip, (goal,))


def _pass_jupiter(trip: Voyage) -> bool:
    """Whether the engine works after the first of the three passes, which gives the speed."""
    rolls = [trip.roll("radiation") for _ in range(3)]
    sleepers = [p.face for p in trip.passengers if p.vats]
    spared = [f for f in trip.cards_aboard if f in sleepers or trip.face(f).rad_hard >= rolls[0]]
    engine = trip.ship.engine
    works = engine in spared and supports_among(trip, engine, spared) is not None
    risks.irradiate(trip, max(rolls), spares_vats=True)
    return works


def _leave_by(trip: Voyage, way: str) -> None:
    if way == OORT and trip.ship.outfit.buys:
        risks.irradiate(trip, trip.roll("radiation"))
        risks.event(trip)
    gains_speed = _pass_jupiter(trip) if way == JUPITER else engine_works(trip)
    helm = trip.helm
    helm.step = helm.first_step = trip.chart.exits[way] if gains_speed else 0
    helm.previous, helm.lying = "", False
    stalled = " The engine does not work." * (not engine_works(trip))
    trip.tell(
        "exit", f"The {way.title()} exit gives speed step {helm.step}.{stalled}", step=helm.step
    )


@order("launch [via|by] [{way}]", answers=(OUTFITTING, TURN), example="launch Jupiter")
@dataclass(frozen=True)
class Launch(ShipOrder):
    """Turns each WT into 10 tanks and leaves, on a course for the best star. The Neptune exit is
    safe, and starts at a dead stop. Oort starts faster, after a radiation roll and an event.
    Jupiter starts fastest, after the highest of three radiation rolls, which spares the vats. A
    ship that has stopped at Sol may take an exit again."""

    way: Annotated[str, _EXIT] = ""

    @classmethod
    def offers(cls, at: Aboard) -> Iterable[Self]:
        ways = (OORT, JUPITER) if at.ship.stage == FLYING else (NEPTUNE, OORT, JUPITER)
        return map(cls, ways if at.helm.space == SOL and not at.ship.beehive else ("",))

    def verify(self, at: Aboard) -> None:
        has_exits = at.helm.space == SOL and not at.ship.beehive
        if at.ship.stage == OUTFITTING:
            check_ready(at)
        elif not has_exits or at.helm.step or not self.way or "exit" in at.helm.braked:
            raise Refusal("A ship that has stopped at Sol can name an exit once a turn.", "Y.7A")
        if self.way and not has_exits:
            raise Refusal("Only a starship at Sol takes an exit. Send `launch`.", "Y.1C")
        if (taken := at.ship.outfit.exit) and self.way not in ("", taken):
            raise Refusal(f"Your starshot has taken the {taken.title()} exit.", "Y.1C")

    def _way(self, at: Aboard) -> str:
        return self.way or at.ship.outfit.exit or NEPTUNE

    def chances(self, at: Aboard) -> str:
        way = self._way(at)
        if way == NEPTUNE or (way == OORT and not at.ship.outfit.buys):
            return ""
        dice = 3 if way == JUPITER else 1
        exposed = [p.face for p in at.passengers if not (p.vats and way == JUPITER)]
        faces = [*exposed, at.ship.engine, *(supports_for(at, at.ship.engine) or ())]
        losses = {
            face: 1 - risks.chance_below(at.face(face).rad_hard + 1) ** dice for face in faces
        }
        listed = [f"{at.name(face)} {risks.percent(loss)}" for face, loss in losses.items() if loss]
        return f"Lost to radiation: {', '.join(listed) or 'nothing that you need'}."

    def carry_out(self, trip: Voyage) -> None:
        is_first, way = trip.ship.stage == OUTFITTING, self._way(trip)
        if is_first:
            cast_off(trip)
        else:
            trip.helm.braked.append("exit")
        if trip.helm.space == SOL and not trip.ship.beehive:
            _leave_by(trip, way)
        if trip.helm.goal:
            set_course(
                trip, (trip.helm.goal,), risky=not flight.flaring(trip).isdisjoint(trip.helm.path)
            )
        else:
            steer_for_the_best(trip)
        if is_first:
            turns.watch_for_a_ghost_ship(trip)
            turns.end_turn(trip)

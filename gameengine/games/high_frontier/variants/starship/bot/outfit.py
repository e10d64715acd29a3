"""What the bot buys: an engine that works, then humans for as long as the fuel will do."""

from collections.abc import Iterator

from gameengine.core.orders import Order
from gameengine.games.high_frontier.components.model import (
    COLONIST,
    CREW,
    GENERATOR,
    RADIATOR,
    REACTOR,
)
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.cards import (
    ANTIMATTER_SAIL,
    BEAM_RIDER,
    BERNAL_MASS,
    ENGINE,
    ROBOT,
    deck_of,
)
from gameengine.games.high_frontier.variants.starship.chart import HABITABLE, JUPITER, NEPTUNE, SOL
from gameengine.games.high_frontier.variants.starship.exploration import chance_of, has_hope
from gameengine.games.high_frontier.variants.starship.forecast import turns_to_the_goal
from gameengine.games.high_frontier.variants.starship.generation import EndShift
from gameengine.games.high_frontier.variants.starship.orders.helm import Abandon
from gameengine.games.high_frontier.variants.starship.orders.launching import (
    HEAVIEST,
    Launch,
    mass_aboard,
    tanks,
)
from gameengine.games.high_frontier.variants.starship.orders.loading import (
    Board,
    Dismiss,
    Freeze,
    Post,
)
from gameengine.games.high_frontier.variants.starship.orders.outfitting import (
    Buy,
    Faction,
    Inspire,
    Pick,
)
from gameengine.games.high_frontier.variants.starship.orders.searching import Search
from gameengine.games.high_frontier.variants.starship.orders.work import own_passengers
from gameengine.games.high_frontier.variants.starship.professions import (
    ENGINEER,
    NETWORK,
    PILOT,
    SPACEWALKER,
    suited,
)
from gameengine.games.high_frontier.variants.starship.state import BERNAL, CUBE
from gameengine.games.high_frontier.variants.starship.supports import (
    engine_works,
    lacks,
    supports_for,
)

# Each further turn of the cruise loses about this share of the sleepers.
_TURN_COST = 0.96
# The share of its worth that the ship may keep and still buy: a Bernal has berths too, a colonist
# may have a profession that the ship lacks, and a heavier one may lie under it.
_BERTHS_DISCOUNT, _HANDS_DISCOUNT, _LUCK_DISCOUNT = 0.9, 0.7, 0.97
# With more WT than this, a better engine is worth buying.
_SPARE_WATER = 10
_NEVER = 999


def way_out(at: Aboard) -> str:
    """Jupiter, if its radiation cannot stop the engine."""
    if at.ship.beehive or at.helm.space != SOL:
        return ""
    if at.ship.outfit.exit:
        return at.ship.outfit.exit
    parts = [at.ship.engine, *(supports_for(at, at.ship.engine) or ())]
    return JUPITER if min(at.face(face).rad_hard for face in parts) >= 6 else NEPTUNE


def _worth(at: Aboard, extra: str = "") -> float:
    """The human mass that may arrive, with this colonist or Bernal aboard too."""
    faces = [p.face for p in at.passengers if p.face not in at.cards.crews]
    humans = [at.face(f) for f in (*faces, extra) if f not in ("", BERNAL) and at.face(f).human]
    is_shielded = at.ship.bernals or extra == BERNAL
    mass = sum(h.mass * (1 if is_shielded else min(h.rad_hard / 6, 1)) for h in humans)
    fuel = tanks(at) - (tanks(at) // at.player.water if extra and at.ship.outfit.buys else 0)
    dry = mass_aboard(at) + at.mass([extra] * bool(extra))
    turns = turns_to_the_goal(at, dry, fuel, at.chart.exits.get(way_out(at), 0))
    return mass * _TURN_COST ** (_NEVER if turns is None else turns)


def _is_poor(at: Aboard, engine: str) -> bool:
    return engine == BEAM_RIDER or (not at.ship.beehive and at.face(engine).starship_fuel > 1)


def _supports(at: Aboard) -> Iterator[Order]:
    ship = at.ship
    needs, therms = lacks(at, ship.engine)
    spare = [face for face in (*ship.outfit.depot, *ship.hand) if face not in (BERNAL, CUBE)]
    wanted = supports_for(at, ship.engine, spare) or ()
    yield from (Board(face) for face in wanted if face in spare)
    for kinds in needs:
        yield from (Board(face) for face in spare if set(kinds) & set(at.face(face).provides))
        yield Buy(GENERATOR if kinds[0] in ("electric", "pulsed") else REACTOR)
    if therms:
        yield from (Board(face, heavy=True) for face in ship.stack if at.face(face).heavier)
        yield from (Board(face) for face in spare if at.face(face).deck == RADIATOR)
        yield Buy(RADIATOR)


def _passengers(at: Aboard) -> Iterator[Order]:
    ship = at.ship
    has = {job for p in at.passengers if p.face not in at.cards.crews for job in suited(at, p.face)}

    def merit(card: str) -> tuple[bool, int, int]:
        lands = SPACEWALKER not in has and SPACEWALKER in suited(at, card)
        return lands, at.face(card).mass, at.face(card).rad_hard

    kept = [
        f for f in ship.outfit.depot if f not in (BERNAL, CUBE) and deck_of(at.face(f)) == COLONIST
    ]
    yield from map(Board, sorted(kept, key=merit, reverse=True))
    if ship.outfit.picks:
        light_first = sorted(
            ship.decks[COLONIST].cards, key=lambda card: (at.face(card).mass > 3, card)
        )
        yield from map(
            Pick, sorted(light_first, key=lambda c: (at.face(c).mass <= 3, merit(c)), reverse=True)
        )
        yield from map(Pick, sorted(ship.decks[ROBOT].cards))
    top = ship.decks[COLONIST].top
    if ship.beehive:
        yield from (Buy(COLONIST), Board(BERNAL))
        return
    if mass_aboard(at) > HEAVIEST - BERNAL_MASS or (ship.outfit.buys and not at.player.water):
        return
    now = _worth(at)
    if not ship.bernals and _worth(at, BERNAL) > now * _BERTHS_DISCOUNT:
        yield from (Board(BERNAL), Buy(BERNAL))
    lacks_hands = SPACEWALKER not in has or (ENGINEER not in has and supports_for(at, ship.engine))
    if top and _worth(at, top) >= now * (_HANDS_DISCOUNT if lacks_hands else _LUCK_DISCOUNT):
        yield Buy(COLONIST)


def wishes(at: Aboard) -> Iterator[Order]:
    """In order of preference. The first that is legal is played."""
    ship = at.ship
    rayguns = [crew for crew in at.cards.crews if NETWORK in suited(at, crew)]
    if at.player.crew not in rayguns:
        yield from (Faction(crew) for crew in sorted(rayguns, key=lambda c: -at.face(c).rad_hard))
    yield Search()
    if ship.outfit.surveys:
        yield from (
            Search((s,)) for s in sorted(at.chart.stars, key=lambda s: -chance_of(at, s, HABITABLE))
        )
    if not has_hope(at):
        yield from (Search((star,)) for star in at.chart.stars)
    top = ship.decks[ENGINE].top
    if top == ANTIMATTER_SAIL and at.player.water > _SPARE_WATER:
        yield Buy(ENGINE)
    if not ship.engine and _is_poor(at, top):
        yield Inspire((ENGINE,))
    is_worth_changing = top and not _is_poor(at, top) and at.player.water > _SPARE_WATER
    if (
        not ship.engine
        or (top and ship.engine == BEAM_RIDER)
        or (_is_poor(at, ship.engine) and is_worth_changing)
    ):
        yield Buy(ENGINE)
    if ship.engine and not engine_works(at):
        yield from _supports(at)
    if ship.engine:
        yield from _passengers(at)
    if ship.engine and not engine_works(at):
        yield from map(Buy, (REACTOR, GENERATOR, RADIATOR, COLONIST, ROBOT, "robonaut"))
    for p in own_passengers(at):
        if p.face not in at.cards.crews or (
            ship.engine and way_out(at) == JUPITER and at.face(p).rad_hard < 5
        ):
            yield Freeze(p.face)
    crew = at.find(CREW)
    if (
        crew
        and not crew.vats
        and crew.jobs
        != (jobs := [NETWORK, ENGINEER if supports_for(at, ship.engine or crew.face) else PILOT])
    ):
        yield Post(crew.face, tuple(jobs))
    yield from leaving(at, way_out(at) if ship.engine else "")


def leaving(at: Aboard, way: str) -> Iterator[Order]:
    yield from (Launch(way), EndShift())
    if mass_aboard(at) > HEAVIEST and not at.ship.beehive:
        yield from map(Dismiss, (BERNAL, CUBE, *(p.face for p in at.passengers), *at.ship.hand))
    yield Abandon()


def safe_steps(at: Aboard) -> Iterator[Order]:
    """The same ship, by the exit that takes no risk."""
    for order in wishes(at):
        yield Launch() if isinstance(order, Launch) else order

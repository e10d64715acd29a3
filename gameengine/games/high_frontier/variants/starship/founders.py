"""What a Colonization player has for a voyage of section Y, read from the position (Y.1D)."""

import msgspec

from gameengine.games.high_frontier.cards import face_of, faction_of
from gameengine.games.high_frontier.components.model import Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.endgame.stars import stars_of
from gameengine.games.high_frontier.modules.endgame.state import Departure
from gameengine.games.high_frontier.modules.freighter.cubes import (
    docked,
    has_mobile_factories,
    loose_cubes,
)
from gameengine.games.high_frontier.stacks import cargo_of, stacks_of
from gameengine.games.high_frontier.state import FREIGHTER, Stack
from gameengine.games.high_frontier.variants.starship.aboard import PROTIUM
from gameengine.games.high_frontier.variants.starship.cards import (
    BEAM_RIDER,
    BERNALS,
    is_engine,
)
from gameengine.games.high_frontier.variants.starship.chart import JUPITER, NEPTUNE, OORT
from gameengine.games.high_frontier.variants.starship.records import Founder

# The futures that give a ship.
ARK, LAUNCHED = "Beehive Ark", {"Enzmann Starship", "Lithiated Ammonia Ice Starship"}
BERNAL_DECK = "bernal"


def futures_of(view: View, seat: int) -> dict[str, str]:
    """Each completed future's name, with its card."""
    return {face_of(view, face).future: face for face in stars_of(view, seat)}


def in_space(view: View, seat: int) -> list[Face]:
    return [face_of(view, face) for face in cargo_of(view, seat)]


def _tanks(view: View, stack: Stack) -> int:
    return sum(stack.tanks.values()) + (
        view.rules.strip.tanks(stack.wet, stack.dry) if stack.dry else 0
    )


def departures(view: View, seat: int) -> list[Departure]:
    """What has left already: by a starship future, and last of all by a starshot (W8)."""
    found = [left for left in view.public.endgame.launched if left.seat == seat]
    shots = view.public.exomigration
    if seat in shots.starships:
        space, tanks = shots.exits.get(seat, ""), shots.tanks.get(seat, 0)
        found.append(Departure(seat, shots.starships[seat], space, tanks))
    return found


def cards_sent(view: View, seat: int) -> list[Face]:
    return [face_of(view, face) for left in departures(view, seat) for face in left.faces]


def exit_of(left: Departure) -> str:
    return left.space and next((way for way in (NEPTUNE, OORT) if way in left.space), JUPITER)


def _exit_taken(view: View, seat: int, engines: list[Face]) -> str:
    """A player with an engine that is still at home may choose the exit."""
    for left in reversed(departures(view, seat)):
        if all(engine.id in left.faces for engine in engines):
            return exit_of(left)
    return ""


def water_of(view: View, seat: int) -> int:
    """A WT and a tank of fuel buy the same (Y.1D)."""
    tanks = sum(_tanks(view, stack) for stack in stacks_of(view, seat))
    tanks += sum(left.tanks for left in departures(view, seat))
    return view.public.players[seat].water + tanks


def launched_engines(view: View, seat: int) -> list[Face]:
    """The engines of starship futures, whose cards went back to the hand."""
    futures = futures_of(view, seat)
    return [face_of(view, face) for name, face in futures.items() if name in LAUNCHED]


def _engines(view: View, seat: int, *, has_left: bool) -> list[Face]:
    """The most useful first. Whoever has made a starshot has only those that left with it."""
    shot = [face_of(view, face) for face in view.public.exomigration.starships.get(seat, [])]
    found = shot or [*([] if has_left else in_space(view, seat)), *launched_engines(view, seat)]
    engines = {face.card: face for face in found if is_engine(face)}
    return sorted(
        engines.values(), key=lambda f: (f.beehive, f.id == BEAM_RIDER, f.starship_fuel, f.id)
    )


def is_earth_lost(view: View) -> bool:
    return any("Footfall" in futures_of(view, seat) for seat in range(view.progress.players))


def _cards_kept(view: View, seat: int, engine: Face) -> list[str]:
    """A beehive has its own stack, and a starship all. A card that has left keeps its side."""
    stacks = cargo_of(view, seat)
    cards = [*stacks, *view.public.players[seat].hand]
    if engine.beehive and engine.id in stacks:
        return stacks[engine.id].faces
    if engine.beehive:
        cards = [card for card in stacks if face_of(view, card).deck == BERNAL_DECK]
        cards *= not _exit_taken(view, seat, [engine])
    sent = {face.card: face.id for face in cards_sent(view, seat)}
    return [*(card for card in cards if face_of(view, card).card not in sent), *sent.values()]


def founder_of(
    view: View, seat: int, score: int, *, beehive: bool = False, has_left: bool = False
) -> Founder:
    """A starship if there is one, unless a `beehive` is asked for.

    One who `has_left` during the game cannot take an engine that has not reached an exit.
    """
    futures, faction = futures_of(view, seat), faction_of(view, seat).id
    engines = [e for e in _engines(view, seat, has_left=has_left) if e.beehive or not beehive]
    may_choose = seat not in view.public.exomigration.starships and all(e.beehive for e in engines)
    has_ark = ARK in futures and may_choose
    if not engines and not has_ark:
        return Founder(faction, footfall=is_earth_lost(view), late=True)
    founder = Founder(
        faction,
        beehive=has_ark,
        points=score,
        footfall=is_earth_lost(view),
        breakthroughs=PROTIUM * ("Protium Fusion" in futures),
    )
    if has_ark:
        return founder
    engine, stacks = engines[0], cargo_of(view, seat)
    alike = [other for other in engines if other.beehive == engine.beehive]
    cards = [card for card in _cards_kept(view, seat, engine) if not is_engine(face_of(view, card))]
    bernals = sum(face_of(view, card).deck == BERNAL_DECK for card in cards if card in stacks)
    small_cubes = len(loose_cubes(view, seat)) + sum(
        cube != FREIGHTER for cube in docked(view, seat)
    )
    return msgspec.structs.replace(
        founder,
        engine=engine.id,
        cards=" ".join([*cards, *(spare.id for spare in alike[1:])]),
        beehive=engine.beehive,
        water=water_of(view, seat),
        bernals=min(bernals, BERNALS),
        cubes=small_cubes * has_mobile_factories(view, seat),
        exit="" if engine.beehive else _exit_taken(view, seat, alike),
        futures=len(futures),
        planet_hunt="Planet Hunt" in futures,
        star_wisp="Star Wisp" in futures,
    )

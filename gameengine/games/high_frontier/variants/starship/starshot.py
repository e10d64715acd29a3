"""A finished Colonization game hands its starships on: to section Y, or to Interstellar.

Nobody need fly to an exit first. Both records are read from the final position.
"""

from collections.abc import Iterator

import msgspec

from gameengine.core.handover import Handover
from gameengine.core.packs import Pack
from gameengine.core.rulepoints import Modifier
from gameengine.core.seats import who
from gameengine.games.high_frontier.campaign import HANDOVERS
from gameengine.games.high_frontier.cards import face_of, faction_of, is_operational
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.components.model import COLONIST, Face
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.endgame.stars import stars_of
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
    PURPLE,
    is_engine,
)
from gameengine.games.high_frontier.variants.starship.chart import JUPITER, NEPTUNE, OORT
from gameengine.games.high_frontier.variants.starship.legacy import GAME_ID
from gameengine.games.high_frontier.variants.starship.records import Founder, Inheritance, sheet

# Handlers are `(view, seat, founder)`.
FOUNDER: Modifier[Founder] = Modifier("founder")

_LAUNCHED = {"Enzmann Starship", "Lithiated Ammonia Ice Starship"}
_BERNAL_DECK = "bernal"
_BLUE_GOO = "blue-goo-sybonts"


class Traveller(msgspec.Struct, frozen=True):
    """A row of Interstellar's table `crew`."""

    seat: int
    colour: str
    score: int
    water: int
    starship_thrust: int
    starship_futures: int
    promoted_freighter: bool
    promoted_bernal: bool
    colonist: str
    specialties: str
    blue_goo: bool


class Journey(msgspec.Struct, frozen=True):
    """The row of Interstellar's table `voyage`."""

    jupiter_exit: bool
    robots_emancipated: bool
    planet_hunt: bool
    star_wisp: bool


def _futures(view: View, seat: int) -> dict[str, str]:
    """Each completed future's name, with its card."""
    return {face_of(view, face).future: face for face in stars_of(view, seat)}


def _in_space(view: View, seat: int) -> list[Face]:
    return [face_of(view, face) for face in cargo_of(view, seat)]


def _shot(view: View, seat: int) -> list[Face]:
    """The cards of a starshot that was made during the game (W8)."""
    return [face_of(view, face) for face in view.public.exomigration.starships.get(seat, [])]


def _exit(view: View, seat: int) -> str:
    """The one that a starshot took."""
    if not (space := view.public.exomigration.exits.get(seat)):
        return ""
    return next((way for way in (NEPTUNE, OORT) if way in space), JUPITER)


def _tanks(view: View, stack: Stack) -> int:
    return sum(stack.tanks.values()) + (
        view.rules.strip.tanks(stack.wet, stack.dry) if stack.dry else 0
    )


def _water(view: View, seat: int) -> int:
    """A WT and a tank of fuel buy the same (Y.1D)."""
    tanks = sum(_tanks(view, stack) for stack in stacks_of(view, seat))
    return view.public.players[seat].water + tanks + view.public.exomigration.tanks.get(seat, 0)


def _engines(view: View, seat: int) -> list[Face]:
    """The most useful first. A launched starship's cards went back to the hand, but it counts.

    Whoever has made a starshot has only the engines that left with it.
    """
    launched = [
        face_of(view, face) for name, face in _futures(view, seat).items() if name in _LAUNCHED
    ]
    found = [*filter(is_engine, _in_space(view, seat)), *launched]
    engines = {face.card: face for face in [*filter(is_engine, _shot(view, seat))] or found}
    return sorted(
        engines.values(), key=lambda f: (f.beehive, f.id == BEAM_RIDER, f.starship_fuel, f.id)
    )


def founder_of(view: View, seat: int, score: int, *, beehive: bool = False) -> Founder:
    """A starship if there is one, unless a `beehive` is asked for."""
    player, futures, engines = view.public.players[seat], _futures(view, seat), _engines(view, seat)
    faction = faction_of(view, seat).id
    engines = [engine for engine in engines if engine.beehive or not beehive]
    may_choose = not _shot(view, seat) and all(engine.beehive for engine in engines)
    has_ark = "Beehive Ark" in futures and may_choose
    if not engines and not has_ark:
        return Founder(faction, late=True)
    founder = Founder(
        faction,
        beehive=has_ark,
        points=score,
        footfall=any("Footfall" in _futures(view, other) for other in range(view.progress.players)),
        breakthroughs=PROTIUM * ("Protium Fusion" in futures),
    )
    if has_ark:
        return founder
    engine, stacks = engines[0], cargo_of(view, seat)
    cards = [*stacks, *player.hand]
    if engine.beehive and engine.id in stacks:
        cards = stacks[engine.id].faces
    elif engine.beehive:
        cards = [card for card in stacks if face_of(view, card).deck == _BERNAL_DECK]
        cards *= not _exit(view, seat)
    sent = {face.card: face.id for face in _shot(view, seat)}
    cards = [*(card for card in cards if face_of(view, card).card not in sent), *sent.values()]
    bernals = sum(face_of(view, card).deck == _BERNAL_DECK for card in cards if card in stacks)
    spare_engines = [other.id for other in engines[1:] if other.beehive == engine.beehive]
    small_cubes = len(loose_cubes(view, seat)) + sum(
        cube != FREIGHTER for cube in docked(view, seat)
    )
    return msgspec.structs.replace(
        founder,
        engine=engine.id,
        cards=" ".join(
            [*(card for card in cards if not is_engine(face_of(view, card))), *spare_engines]
        ),
        beehive=engine.beehive,
        water=_water(view, seat),
        bernals=min(bernals, BERNALS),
        cubes=small_cubes * has_mobile_factories(view, seat),
        exit="" if engine.beehive else _exit(view, seat),
        futures=len(futures),
        planet_hunt="Planet Hunt" in futures,
        star_wisp="Star Wisp" in futures,
    )


def _to_section_y(view: View, scores: list[int]) -> Iterator[Handover]:
    founders = [founder_of(view, seat, score) for seat, score in enumerate(scores)]
    by_starshot = dict.fromkeys((*view.public.exomigration.starshots, *range(len(scores))))
    ready = [seat for seat in by_starshot if not founders[seat].late]

    def handover(key: str, title: str, going: dict[int, Founder]) -> Handover:
        tables = Inheritance([FOUNDER.value(view, *entry) for entry in going.items()]).tables()
        return Handover(key, title, GAME_ID, {"variant": "starship"}, [*going], tables)

    for seat in ready:
        title = f"Interstellar Solitaire: {who(seat)} flies their own starship, alone"
        yield handover(f"starship-{seat + 1}", title, {seat: founders[seat]})
        ark = founder_of(view, seat, scores[seat], beehive=True)
        if ark.beehive and not founders[seat].beehive:
            title = f"Interstellar Solitaire: {who(seat)} steers a beehive instead, alone"
            yield handover(f"beehive-{seat + 1}", title, {seat: ark})
    if ready and len(founders) > 1:
        joining = [seat for seat in range(len(founders)) if seat not in ready]
        title = (
            "A race to the stars: a ship each"
            + ", by a quick start for those with none" * bool(joining)
        )
        yield handover("starships", title, {seat: founders[seat] for seat in ready + joining})


def _traveller(view: View, seat: int, score: int) -> Traveller:
    components, stacks, faces = view.rules.components, cargo_of(view, seat), _in_space(view, seat)
    working = [f for f in faces if f.starship_thrust and is_operational(view, stacks[f.id], f.id)]
    working += _shot(view, seat)
    colonist = max(
        (face for face in faces if face.deck == COLONIST),
        key=lambda face: (len(face.specialties) + (face.side == PURPLE or not face.human), face.id),
        default=None,
    )
    kind = ""
    if colonist:
        kind = (
            "robot"
            if not colonist.human
            else "promoted-human"
            if colonist.side == PURPLE
            else "human"
        )
    return Traveller(
        seat=seat + 1,
        colour=components.cards[face_of(view, view.public.players[seat].faction).card].faction
        or "",
        score=score,
        water=_water(view, seat),
        starship_thrust=max((face.starship_thrust or 0 for face in working), default=0),
        starship_futures=len(_LAUNCHED.intersection(_futures(view, seat))),
        promoted_freighter=has_mobile_factories(view, seat),
        promoted_bernal=any(face.deck == _BERNAL_DECK and face.side == PURPLE for face in faces),
        colonist=kind,
        specialties=" ".join(colonist.specialties if colonist else ()),
        blue_goo=_BLUE_GOO in stacks,
    )


def _to_interstellar(view: View, scores: list[int]) -> Iterator[Handover]:
    crew = [_traveller(view, seat, score) for seat, score in enumerate(scores)]
    if not any(row.starship_thrust or row.starship_futures for row in crew):
        return
    futures = {name for seat in range(len(crew)) for name in _futures(view, seat)}
    journey = Journey(
        jupiter_exit=view.public.endgame.left_by_jupiter
        or any(_exit(view, seat) == JUPITER for seat in range(len(crew))),
        robots_emancipated=view.public.colonization.emancipator is not None,
        planet_hunt="Planet Hunt" in futures,
        star_wisp="Star Wisp" in futures,
    )
    tables = Pack(1, {"crew": sheet(Traveller, crew), "voyage": sheet(Journey, [journey])})
    title = "Interstellar: everybody crews one starship together"
    yield Handover("interstellar", title, "interstellar", {}, list(range(len(crew))), tables)


@HANDOVERS.on(COLONIZATION)
def offer_the_stars(view: View, seat: int, handovers: list[Handover]) -> list[Handover]:
    scores = view.rules.result(view).scores
    return [*handovers, *_to_section_y(view, scores), *_to_interstellar(view, scores)]

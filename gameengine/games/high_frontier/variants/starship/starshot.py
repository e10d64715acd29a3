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
from gameengine.games.high_frontier.cards import face_of, is_operational
from gameengine.games.high_frontier.colonization.points import COLONIZATION
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.freighter.cubes import (
    has_mobile_factories,
)
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.variants.starship.cards import (
    PURPLE,
)
from gameengine.games.high_frontier.variants.starship.chart import JUPITER
from gameengine.games.high_frontier.variants.starship.founders import (
    BERNAL_DECK,
    cards_sent,
    departures,
    exit_of,
    founder_of,
    futures_of,
    in_space,
    launched_engines,
    water_of,
)
from gameengine.games.high_frontier.variants.starship.legacy import GAME_ID
from gameengine.games.high_frontier.variants.starship.records import Founder, Inheritance, sheet

# Handlers are `(view, seat, founder)`.
FOUNDER: Modifier[Founder] = Modifier("founder")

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
    components, stacks, faces = view.rules.components, cargo_of(view, seat), in_space(view, seat)
    working = [f for f in faces if f.starship_thrust and is_operational(view, stacks[f.id], f.id)]
    working += cards_sent(view, seat)
    faces += cards_sent(view, seat)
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
        water=water_of(view, seat),
        starship_thrust=max((face.starship_thrust or 0 for face in working), default=0),
        starship_futures=len(launched_engines(view, seat)),
        promoted_freighter=has_mobile_factories(view, seat),
        promoted_bernal=any(face.deck == BERNAL_DECK and face.side == PURPLE for face in faces),
        colonist=kind,
        specialties=" ".join(colonist.specialties if colonist else ()),
        blue_goo=any(face.id == _BLUE_GOO for face in faces),
    )


def _to_interstellar(view: View, scores: list[int]) -> Iterator[Handover]:
    crew = [_traveller(view, seat, score) for seat, score in enumerate(scores)]
    if not any(row.starship_thrust or row.starship_futures for row in crew):
        return
    futures = {name for seat in range(len(crew)) for name in futures_of(view, seat)}
    exits = {exit_of(left) for seat in range(len(crew)) for left in departures(view, seat)}
    journey = Journey(
        jupiter_exit=view.public.endgame.left_by_jupiter or JUPITER in exits,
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

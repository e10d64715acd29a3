"""The bot's view of the whole voyage: where to settle twice, and what that still needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from gameengine.games.interstellar.catalogue import POSTHUMAN
from gameengine.games.interstellar.rules import autopilot, crew, nuggets, planets
from gameengine.games.interstellar.starmap import Path
from gameengine.games.interstellar.state import LANDED, GameView

_FARTHEST = 22
_HOPELESS = 0.005


class Prospect(NamedTuple):
    star: str
    # "" while the Star is unexplored.
    planet: str
    # Rough chances that it will be Habitable for a Pod, and for a ship that can terraform it.
    for_a_pod: float
    for_the_ship: float
    goo: int = 0


@dataclass(frozen=True)
class Outlook:
    way: Path
    home: Prospect
    # Where a Pod should go, if one is still needed.
    outpost: Prospect | None
    goo_needed: int
    # With no hope of two colonies, each Ideology plays for itself.
    is_selfish: bool


def _prospects(view: GameView, star: str) -> Iterator[Prospect]:
    board = view.public
    if planets.is_unexplored(view, star):
        for site in view.rules.components.sites_at[star]:
            wet = min(0.45 + 0.15 * site.water, 0.7)
            yield from [Prospect(star, "", wet, wet + 0.15)] * bool(site.air)
    for planet in planets.found_at(view, star):
        lacks = planets.shortfall(view, planet, crew.aboard(board))
        goo, water = lacks.get("goo", 0), lacks.get("water", 0)
        can_flip = int(not nuggets.flipped(board))
        if "body" not in lacks and lacks.get("nuggets", 0) <= can_flip:
            chance = 0.9**goo
            for_a_pod = chance * (not water and planet.kind == "goldilocks")
            yield Prospect(star, planet.id, for_a_pod, chance * 0.6**water, goo)


def survey(view: GameView) -> Outlook:
    board, parts = view.public, view.rules.components
    ship, spaces = board.ship, parts.map.spaces
    settled = {cyborg.planet for cyborg in crew.at(board, LANDED)}
    years_left = parts.figures.last_dozyear - view.progress.round
    ways = {
        star: way
        for star, way in autopilot.reachable(view).items()
        if star in parts.sites_at and star != board.home
        if len(way) <= min(_FARTHEST, (years_left - 1) * max(ship.speed, 1))
    }
    prospects = {star: list(_prospects(view, star)) for star in ways}
    has_nugget = bool(nuggets.flipped(board) or nuggets.unflipped(board))
    drive = autopilot.drive(view)

    pairs: list[tuple[float, Prospect, Prospect | None]] = []
    singles: list[tuple[float, Prospect, Prospect | None]] = []
    for star, way in ways.items():
        clouds = sum(spaces[space].is_cloud for space in way)
        ease = 0.96 ** len(way) * 0.9**clouds * (1.1 if [star] == ship.course else 1)
        if (
            autopilot.burns_to_stop(drive, max(ship.speed, 1), len(way), ship.speed, ship.fuel)
            is None
        ):
            ease *= 0.001
        homes = prospects[star]
        singles += [(ease * home.for_the_ship, home, None) for home in homes]
        ease *= has_nugget or bool(clouds)
        if settled:
            pairs += [(ease * h.for_the_ship, h, None) for h in homes if h.planet not in settled]
            continue
        passed = [p for key in dict.fromkeys((ship.at, *way)) for p in prospects.get(key, [])]
        for home, outpost in product(homes, passed):
            # Arrival is a must, so a Pod at the same Star leaves no time to terraform.
            fitness = home.for_a_pod if outpost.star == star else home.for_the_ship
            pairs += [(ease * fitness * outpost.for_a_pod, home, outpost)] * (home is not outpost)

    is_selfish = board.competitive or max((pair[0] for pair in pairs), default=0) < _HOPELESS
    stay = (0.0, Prospect(ship.course[-1], "", 0, 0), None)
    _, best, outpost_or_none = max(
        singles if is_selfish else pairs, key=lambda p: p[0], default=stay
    )
    waiting = [view.rules.name.planet_by_id[key] for key in sorted(settled)]
    goo = [planets.shortfall(view, planet, ()).get("goo", 0) for planet in waiting]
    goo += [best.goo, outpost_or_none.goo if outpost_or_none else 0]
    way = ways.get(best.star, autopilot.course_ahead(view))
    return Outlook(way, best, outpost_or_none, max(goo), is_selfish or POSTHUMAN in board.cyborgs)

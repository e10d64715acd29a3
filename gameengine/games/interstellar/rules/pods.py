"""I4: Pods, and the settlers whom they leave behind."""

from itertools import takewhile

from gameengine.games.interstellar.catalogue import JARS, MEDALLIONS
from gameengine.games.interstellar.names import NONE, Planet
from gameengine.games.interstellar.rules import (
    autopilot,
    crew,
    hull,
    medallions,
    planets,
    plasma,
    slots,
)
from gameengine.games.interstellar.rules.choices import (
    chosen,
    decide,
    listed,
    put_first,
    question,
)
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.starmap import Path
from gameengine.games.interstellar.state import (
    DEAD,
    IN_JARS,
    LANDED,
    Cyborg,
    GameTurn,
    Position,
    Question,
)

_SEATS_IN_A_POD = 2


def stars_ahead(game: Position) -> dict[str, Path]:
    """The Stars in a Pod's range that may have an empty planet, the most promising first."""
    ways, reach = autopilot.reachable(game), game.rules.components.figures.pod_range
    near = takewhile(lambda space: len(ways[space]) <= reach, ways)
    stars = [s for s in near if planets.is_unexplored(game, s) or vacant(game, s)]
    stars.sort(key=lambda star: min((_hardship(game, p) for p in vacant(game, star)), default=1.5))
    return {star: ways[star] for star in stars}


def vacant(game: Position, star: str) -> list[Planet]:
    found = [p for p in planets.found_at(game, star) if not planets.settlers(game, p.id)]
    return sorted(found, key=lambda planet: _hardship(game, planet))


def volunteer_questions(game: Position, cyborgs: list[Cyborg]) -> list[Question]:
    """One for each player who has a Cyborg among these."""
    playmats = game.public.playmats
    by_seat: dict[int, list[Cyborg]] = {}
    for cyborg in cyborgs:
        by_seat.setdefault(playmats[cyborg.ideology].seat, []).append(cyborg)
    return [
        question("volunteer", own[0].ideology, (NONE, *(cyborg.id for cyborg in own)))
        for own in by_seat.values()
    ]


def volunteers(turn: GameTurn, cyborgs: list[Cyborg]) -> list[Cyborg]:
    return [cyborg for cyborg in cyborgs if cyborg.id in listed(turn, "volunteer", cyborg.ideology)]


def questions(game: Position, ideology: str, *, is_jars: bool) -> list[Question]:
    stars = stars_ahead(game)
    known = [planet.id for star in stars for planet in vacant(game, star)]
    asked = [question("target", ideology, stars), question("landing", ideology, known)]
    if stars and not is_jars:
        asked += volunteer_questions(game, crew.aboard(game.public))
    return asked


def launch(turn: GameTurn, ideology: str, *, is_jars: bool) -> None:
    party = _in_the_jars(turn) if is_jars else _adam_and_eve(turn, ideology)
    stars = stars_ahead(turn)
    known = {planet.id: star for star in stars for planet in vacant(turn, star)}
    star = known.get(chosen(turn, question("landing", ideology, known)))
    star = star or decide(turn, question("target", ideology, stars))
    if not (party and star):
        lack = "no woman or Posthuman is ready to go" if star else "no Star is in range"
        tell(turn, "no pod", f"The Pod stays aboard: {lack}.")
        return
    planets.explore(turn, star)
    planet = decide(turn, question("landing", ideology, (p.id for p in vacant(turn, star))))
    if not planet:
        tell(turn, "no pod", "The Pod stays aboard: there is nowhere to land.")
        return
    who = all_named(turn, (cyborg.id for cyborg in party))
    tell(turn, "pod", f"**A Pod takes {who} to {turn.rules.name(planet)}.**", planet=planet)
    if turn.public.ship.speed:
        plasma.risk_a_party(turn, "pod", party)
    for space in stars[star]:
        if hazard := turn.rules.components.map.spaces[space].hazard:
            plasma.risk_a_party(turn, hazard, party, space)
    survivors = [cyborg for cyborg in party if cyborg.place != DEAD]
    land(turn, survivors, planet)
    _decorate(turn, ideology, survivors)
    if is_jars and JARS in turn.public.ship.blueprints:
        hull.lose(turn, JARS, hull.Cause.JETTISON)


def land(turn: GameTurn, party: list[Cyborg], planet: str) -> None:
    for cyborg in party:
        crew.withdraw(turn.public, cyborg, LANDED)
        cyborg.planet = planet
    planets.take_root(turn)


def _hardship(game: Position, planet: Planet) -> float:
    """Right stuff can follow by radio, but water and bodies cannot (I4f)."""
    lacks = planets.shortfall(game, planet, ())
    return sum(amount * (3 if what in ("water", "body") else 1) for what, amount in lacks.items())


def _adam_and_eve(turn: GameTurn, ideology: str) -> list[Cyborg]:
    """I4b. The young who are Awake stand the best chance."""
    willing = volunteers(turn, crew.aboard(turn.public))
    willing.sort(key=lambda cyborg: (cyborg.age, cyborg.place == IN_JARS))
    ranked = put_first(turn, "party", ideology, [cyborg.id for cyborg in willing])
    willing.sort(key=lambda cyborg: ranked.index(cyborg.id))
    eves = [cyborg for cyborg in willing if crew.is_eve(cyborg)][:1]
    return (eves + [c for c in willing if c not in eves])[:_SEATS_IN_A_POD] if eves else []


def _in_the_jars(game: Position) -> list[Cyborg]:
    """E2f."""
    board = game.public
    workers = [key for card in hull.cards_of(game, JARS) for key in slots.workers_on(board, card)]
    party = crew.at(board, IN_JARS) + hull.lodgers_of(board, JARS) + hull.cyborgs_of(board, workers)
    return list({cyborg.id: cyborg for cyborg in party}.values())


def _decorate(turn: GameTurn, ideology: str, survivors: list[Cyborg]) -> None:
    """I4g: the oldest first, and no Ideology twice."""
    ranked = put_first(turn, "party", ideology, [cyborg.id for cyborg in survivors])
    for cyborg in sorted(survivors, key=lambda c: (-c.age, ranked.index(c.id))):
        held = turn.public.playmats[cyborg.ideology].medallions
        if not any(MEDALLIONS[name].kind == "seedship" for name in held):
            medallions.award(turn, cyborg.ideology, "Adam" if cyborg.sex == "male" else "Eve")

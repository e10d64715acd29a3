"""I1, I5, I6: what is known of each planet, and whether anybody could live there."""

from collections.abc import Sequence

from gameengine.core.words import count, join_with
from gameengine.games.interstellar.catalogue import GAS_GIANT, GOLDILOCKS, TROGLODYTE
from gameengine.games.interstellar.names import Planet
from gameengine.games.interstellar.rules import crew, goo, nuggets, stats
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import LANDED, Cyborg, GameTurn, Position, Survey

AIR, WATER = "air chits", "water chits"


def is_unexplored(game: Position, star: str) -> bool:
    sites = game.rules.components.sites_at.get(star, [])
    return star != game.public.home and any(site.id not in game.public.surveys for site in sites)


def has_gas_giant(game: Position, star: str) -> bool:
    return any(site.substar == GAS_GIANT for site in game.rules.components.sites_at.get(star, []))


def has_substar(game: Position, star: str) -> bool:
    return any(site.substar for site in game.rules.components.sites_at.get(star, []))


def found_at(game: Position, star: str, kind: str = "") -> list[Planet]:
    """The planets that are known to exist, the Goldilocks first."""
    parts, by_id = game.rules.components, game.rules.name.planet_by_id
    found = []
    for site in parts.sites_at.get(star, []):
        if survey := game.public.surveys.get(site.id):
            if survey.air and parts.air[survey.air].exists:
                found.append(by_id[site.id])
            if site.substar and parts.water[survey.water].substar == site.substar:
                found.append(by_id[f"{site.id}:below"])
    return sorted((p for p in found if kind in ("", p.kind)), key=lambda p: p.kind)


def hydration(game: Position, planet: Planet) -> int:
    parts, survey = game.rules.components, game.public.surveys[planet.site.id]
    natural = parts.water[survey.water].water + planet.site.water
    return max(natural, parts.air[survey.air].water) + survey.dropstones


def clue(game: Position, planet: Planet) -> str:
    parts, survey = game.rules.components, game.public.surveys[planet.site.id]
    return (parts.air[survey.air] if planet.kind == GOLDILOCKS else parts.water[survey.water]).clue


def shortfall(game: Position, planet: Planet, party: Sequence[Cyborg]) -> dict[str, int]:
    """What the planet still lacks to be Habitable for this party: water, goo, nuggets or body."""
    board, parts = game.public, game.rules.components
    waivers = [e for e in stats.passives(game) if e.op == "waive" and e.planet == planet.kind]
    if planet.id in board.colonies:
        return {}
    if planet.kind == TROGLODYTE:
        return {} if waivers or any(map(crew.suits_caves, party)) else {"body": 1}
    water, air = hydration(game, planet), parts.air[board.surveys[planet.site.id].air]
    if any(water >= waiver.n for waiver in waivers):
        return {}
    lacks = {
        "water": stats.modified(game, "hydration-needed", parts.figures.hydration_needed) - water,
        "goo": stats.modified(game, "goo-needed", air.goo) - len(goo.tamed(board)),
        "nuggets": air.nuggets - len(nuggets.flipped(board)),
    }
    return {what: amount for what, amount in lacks.items() if amount > 0}


def settlers(game: Position, planet: str) -> list[Cyborg]:
    return [cyborg for cyborg in crew.at(game.public, LANDED) if cyborg.planet == planet]


def describe(game: Position, planet: Planet) -> str:
    party = settlers(game, planet.id)
    lacks = shortfall(game, planet, party or crew.aboard(game.public))
    phrases = {
        "water": count(lacks.get("water", 0), "more drop") + " of water",
        "goo": f"{lacks.get('goo')} more Domesticated Goo",
        "nuggets": count(lacks.get("nuggets", 0), "more flipped Nugget"),
        "body": "a Posthuman or Hermaphrodite",
    }
    state = f"needs {join_with([phrases[what] for what in lacks])}" if lacks else "is Habitable"
    extra = f" ({clue(game, planet)})" if clue(game, planet) else ""
    return f"{planet.name}{extra} {state}"


def explore(turn: GameTurn, star: str) -> list[Planet]:
    """Draws the Star's chits, and returns the planets that are new."""
    board, parts = turn.public, turn.rules.components
    if not is_unexplored(turn, star):
        return []
    for site in parts.sites_at[star]:
        air = [chit.id for chit in parts.air.values() if chit.pile == site.air]
        board.surveys[site.id] = Survey(_draw(turn, AIR, air), _draw(turn, WATER, [*parts.water]))
    board.now.has_news = True
    found = found_at(turn, star)
    told = "; ".join(describe(turn, planet) for planet in found) or "it has no planet"
    tell(turn, "explored", f"**{turn.rules.name(star)} is explored:** {told}.", star=star)
    return found


def terraformable(game: Position) -> list[Planet]:
    """I3b: the Goldilocks below, those that lack the least water first."""
    board, limit = game.public, game.rules.components.figures.terraform_limit
    below = found_at(game, board.now.moored, GOLDILOCKS)
    below = [planet for planet in below if board.surveys[planet.site.id].dropstones < limit]
    return sorted(below, key=lambda planet: shortfall(game, planet, ()).get("water", 9))


def take_root(turn: GameTurn) -> None:
    """I4f: settlers who have what they need become a colony for good."""
    board = turn.public
    for key in dict.fromkeys(cyborg.planet for cyborg in crew.at(board, LANDED)):
        planet = turn.rules.name.planet_by_id[key]
        if key not in board.colonies and not shortfall(turn, planet, settlers(turn, key)):
            board.colonies.append(key)
            tell(turn, "colony", f"**A colony takes root on {planet.name}.**", planet=key)


def _draw(turn: GameTurn, purpose: str, pile: list[str]) -> str:
    surveys = turn.public.surveys.values()
    used = {chit for survey in surveys for chit in (survey.air, survey.water)}
    left = [chit for chit in pile if chit not in used]
    return left[turn.dice.roll(purpose, len(left)) - 1] if left else ""

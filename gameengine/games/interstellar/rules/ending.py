"""J1: how a voyage ends."""

from gameengine.games.interstellar.catalogue import BATTERIES, POSTHUMAN
from gameengine.games.interstellar.names import NO, YES, Planet
from gameengine.games.interstellar.rules import (
    crew,
    engine,
    hull,
    market,
    nuggets,
    planets,
    plasma,
    pods,
    slots,
)
from gameengine.games.interstellar.rules.choices import decide, pick, question
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import GameTurn, Position, Question

ARRIVAL, ABORTED, RETURNED = "arrival", "aborted", "returned"
OFF_THE_MAP, TRAPPED, EMPTY, WRECKED, TOO_LONG = "off the map", "trapped", "empty", "wrecked", "old"
STORIES = {
    ARRIVAL: "The crew has made Arrival.",
    ABORTED: "The crew has given up the mission.",
    RETURNED: "Exodus has returned home.",
    OFF_THE_MAP: "Exodus has left the neighbourhood for good.",
    TRAPPED: "Exodus is stranded, with no way to move on.",
    EMPTY: "Nobody is left aboard.",
    WRECKED: "Nothing is left of Exodus.",
    TOO_LONG: "Exodus has flown for as long as it can.",
}


def havens(game: Position, star: str) -> list[Planet]:
    """The planets that are Habitable for the crew, the empty ones first."""
    aboard = crew.aboard(game.public)
    found = [p for p in planets.found_at(game, star) if not planets.shortfall(game, p, aboard)]
    return sorted(found, key=lambda planet: planet.id in game.public.colonies)


def landing_question(game: Position) -> Question:
    board = game.public
    return question(
        "arrival", board.command, (p.id for p in havens(game, board.ship.at)), matters=False
    )


def check_for_disaster(turn: GameTurn) -> None:
    """F5c: after any Phase."""
    board = turn.public
    if board.ending:
        return
    if not board.ship.blueprints:
        _end(turn, WRECKED)
    elif not crew.aboard(board):
        _end(turn, EMPTY)


def check(turn: GameTurn) -> None:
    """D4c."""
    board, ship, parts = turn.public, turn.public.ship, turn.rules.components
    if ship.speed == 0 and (planet := decide(turn, landing_question(turn))):
        _arrive(turn, planet)
    elif ship.speed == 0 and ship.at == board.home and len(ship.trail) > 1:
        if any(cyborg.id == POSTHUMAN for cyborg in crew.aboard(board)):
            tell(turn, "war", "Home greets the Posthuman with war.")
            plasma.risk_the_ship(turn, "fryby")
        _end(turn, RETURNED)
    elif all(pick(turn, "abort", ideology, (NO, YES)) == YES for ideology in board.playmats):
        _end(turn, ABORTED)
    elif any(parts.map.spaces[space].kind == "exit" for space in ship.trail):
        _end(turn, OFF_THE_MAP)
    elif _is_trapped(turn):
        _end(turn, TRAPPED)
    elif turn.progress.round >= parts.figures.last_dozyear:
        _end(turn, TOO_LONG)


def _is_trapped(game: Position) -> bool:
    ship = game.public.ship
    has_hope = planets.found_at(game, ship.at) or planets.has_gas_giant(game, ship.at)
    return ship.speed == 0 and not has_hope and not can_leave(game)


def can_leave(game: Position) -> bool:
    """Whether anything could get the ship under way: the engine, a Workcell or a mass step."""
    board, parts = game.public, game.rules.components
    if engine.has_fuel(game) and BATTERIES in board.ship.blueprints:
        return True
    cards = [parts.cards[card] for card in (*slots.in_play(board), *market.on_offer(board))]
    for card in cards:
        if card.is_foolhardy and not nuggets.unflipped(board):
            continue
        for effect in parts.effects[card.effect] + parts.effects[card.effect_o]:
            if effect.most > 0 if effect.op == "speed" else effect.cold and engine.has_fuel(game):
                return True
    stripped = hull.tonnes(game) - hull.tonnes_of(game, hull.shields(board))
    return 0 < stripped <= hull.next_mass_step(game)


def _arrive(turn: GameTurn, planet: str) -> None:
    board, party = turn.public, crew.aboard(turn.public)
    text = f"**Arrival!** {len(party)} Cyborgs land on {turn.rules.name(planet)}."
    tell(turn, "arrival", text, planet=planet, cyborgs=[cyborg.id for cyborg in party])
    # Settled first, because a Wisdom that makes it Habitable ends with the landing.
    if planet not in board.colonies:
        board.colonies.append(planet)
    pods.land(turn, party, planet)
    _end(turn, ARRIVAL)


def _end(turn: GameTurn, ending: str) -> None:
    board = turn.public
    board.ending, board.stop, board.waiting, board.questions = ending, "", [], []
    tell(turn, "ending", STORIES[ending], ending=ending)
    board.reality = max("xo", key=turn.hidden.nuggets.count)
    tell(turn, "reality", f"The Nuggets show that Reality is {board.reality.upper()}.")

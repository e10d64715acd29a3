"""What the ship sends out: Wisps (I2), Dustbugs (E2b) and radio signals (D5a)."""

from gameengine.games.interstellar.catalogue import GOLDILOCKS
from gameengine.games.interstellar.names import CLOUDS, ZEPPELIN, Planet
from gameengine.games.interstellar.rules import autopilot, goo, hull, medallions, nuggets, planets
from gameengine.games.interstellar.rules.choices import decide, question
from gameengine.games.interstellar.rules.news import tell
from gameengine.games.interstellar.state import GameTurn, Position, Question


def sights(game: Position) -> dict[str, str]:
    """What a Wisp could newly see, and the space that it would fly to. The course comes first."""
    board, parts = game.public, game.rules.components
    found: dict[str, str] = {}
    for space in parts.map.within(board.ship.at, parts.figures.wisp_range):
        sight = space.lens or space.id
        is_far = bool(space.lens) and parts.map.places[sight].kind == "far"
        if planets.is_unexplored(game, sight) or (is_far and sight not in board.snapshots):
            found.setdefault(sight, space.id)
    ahead = autopilot.course_ahead(game)
    return dict(
        sorted(found.items(), key=lambda s: (s[0] not in ahead, s[0] not in parts.sites_at))
    )


def wisp_question(game: Position, ideology: str) -> Question:
    return question("wisp", ideology, sights(game))


def fly_wisp(turn: GameTurn, ideology: str) -> None:
    board, chart, name = turn.public, turn.rules.components.map, turn.rules.name
    sight = decide(turn, wisp_question(turn, ideology))
    if not sight:
        tell(turn, "wisp", f"{name(ideology)}'s Wisp finds nothing new in range.")
        return
    space = sights(turn)[sight]
    board.wisp_paths[ideology] = [board.ship.at, *chart.ways(board.ship.at)[space]]
    how = "flies to" if space == sight else "looks through a Sunlens at"
    tell(turn, "wisp", f"{name(ideology)}'s Wisp {how} {name(sight)}.", star=sight)
    if sight not in chart.stars:
        board.snapshots.append(sight)
        medallions.award(turn, ideology, "Galactic")
    elif found := planets.explore(turn, sight):
        medallions.award(turn, ideology, "Wisp")
        follow_clues(turn, ideology, found)


def follow_clues(turn: GameTurn, ideology: str, found: list[Planet]) -> None:
    """I2c."""
    if any(planets.clue(turn, planet) for planet in found):
        medallions.award(turn, ideology, "Detective")
        nuggets.peep(turn, ideology)


def dustbug_jobs(game: Position) -> dict[str, str]:
    """Each answer to `choose dustbug`, with the space or planet that it means."""
    board, parts = game.public, game.rules.components
    reach = parts.figures.dustbug_range
    ahead = autopilot.flight_path(game, reach)
    near = [s for s in parts.map.within(board.ship.at, reach) if s.id not in board.dustbugs]
    near.sort(key=lambda space: space.id not in ahead)
    jobs = {}
    if planets.has_gas_giant(game, board.now.moored) and goo.tamed(board):
        jobs[ZEPPELIN] = ""
    jobs |= dict(zip(CLOUDS, (space.id for space in near if space.is_cloud), strict=False))
    jobs |= {space.id: space.id for space in near if space.hazard}
    if medallions.is_left(board, "Panspermia"):
        for space in parts.map.within(board.ship.at, reach):
            for planet in planets.found_at(game, space.id, GOLDILOCKS):
                jobs |= {} if planets.settlers(game, planet.id) else {planet.id: planet.id}
    return jobs


def dustbug_question(game: Position, ideology: str) -> Question:
    return question("dustbug", ideology, dustbug_jobs(game))


def send_dustbug(turn: GameTurn, ideology: str) -> None:
    board, parts, name = turn.public, turn.rules.components, turn.rules.name
    job = decide(turn, dustbug_question(turn, ideology))
    if job == ZEPPELIN:
        tell(turn, "zeppelin", "A zeppelin mines the gas giant.")
        refuel(turn, 1)
        hull.build_shield(turn, question("shield", ideology, hull.unbuilt_shields(board, ideology)))
    elif job in name.planets:
        tell(turn, "dustbug", f"A Dustbug seeds {name(job)} with microbes.")
        medallions.award(turn, ideology, "Panspermia")
    elif job:
        space = dustbug_jobs(turn)[job]
        board.dustbugs = [*board.dustbugs, space][-parts.figures.dustbugs :]
        where = f"the {name(job)}" if job in CLOUDS else name(job)
        tell(turn, "dustbug", f"A Dustbug waits at {where}.", space=space)
    else:
        tell(turn, "dustbug", "A Dustbug finds nothing to do in range.")


def refuel(turn: GameTurn, steps: int) -> None:
    ship, track = turn.public.ship, turn.rules.components.fuel_track
    if "engine" in ship.blueprints:
        ship.fuel = max(0, min(ship.fuel + steps, len(track) - 1))
        tell(turn, "refuelled", f"The ship now has {track[ship.fuel]} tanks of Fuel.")


def send_signal(turn: GameTurn, dome: str) -> None:
    board = turn.public
    if (card := board.domes.pop(dome)) in turn.rules.components.cards:
        board.broadcast_cards.append(card)
    board.signals[dome] = turn.rules.components.map.distance(board.ship.at, board.home)
    tell(turn, "radio", f"{turn.rules.name(dome)}'s radio signal leaves for home.", ideology=dome)


def move_signals(turn: GameTurn) -> None:
    board = turn.public
    for ideology in [key for key in board.playmats if key in board.signals]:
        board.signals[ideology] -= turn.rules.components.figures.radio_range
        if board.signals[ideology] <= 0:
            del board.signals[ideology]
            tell(turn, "heard", f"{turn.rules.name(ideology)}'s signal is heard at home.")
            medallions.award(turn, ideology, "Pale Blue Dot")
            reveal_data(turn, ideology)


def reveal_data(turn: GameTurn, ideology: str) -> None:
    board = turn.public
    if ideology in board.facedown_data:
        board.facedown_data.remove(ideology)
        card = turn.private(board.playmats[ideology].seat).earth_data.pop(ideology)
        board.earth_data.append(card)
        tell(turn, "earth data", f"The Earth Data **{turn.rules.name(card)}** is now faceup.")

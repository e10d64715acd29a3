"""D: the sequence of play, as stops with everything between them running by itself.

A stop asks all its players together, and is skipped if it has nothing to ask.
"""

from collections.abc import Callable, Iterable

from gameengine.core.decisions import TURN
from gameengine.games.interstellar.names import GOO, NONE
from gameengine.games.interstellar.rules import (
    assignment,
    autopilot,
    crew,
    elections,
    ending,
    engine,
    flight,
    goo,
    hull,
    maintenance,
    planets,
    refresh,
    regulations,
    rolls,
    setup,
)
from gameengine.games.interstellar.rules.choices import chosen, question
from gameengine.games.interstellar.state import Dozyear, GameTurn, Position, Question
from gameengine.games.interstellar.topics import REGULATION

LAUNCH, ASSIGN, REGULATE, PROTEST = "launch", TURN, "regulation", "protest"
RESULTS, HELM = "results", "helm"
STOPS = (LAUNCH, ASSIGN, REGULATE, PROTEST, RESULTS, HELM)
_MOST_STOPS_ALONE = 2
_COURSES_OFFERED = 6


def start(turn: GameTurn) -> None:
    setup.begin(turn)
    asked = [*setup.crew_questions(turn), *_course_questions(turn)]
    _stop(turn, LAUNCH, _seats_of(turn, asked), asked)


def play_on(turn: GameTurn) -> None:
    board = turn.public
    while board.stop and not board.waiting:
        _new_paragraph(turn)
        _AFTER[board.stop](turn)


def _stop(turn: GameTurn, stop: str, seats: Iterable[int], asked: Iterable[Question] = ()) -> None:
    board = turn.public
    board.stop, board.waiting = stop, sorted(set(seats))
    board.questions = [it for it in asked if len(it.options) > 1]
    if board.waiting:
        board.now.stops += 1
        turn.begin_turn(*board.waiting, new_round=False)


def _new_paragraph(turn: GameTurn) -> None:
    """Reports give each turn a paragraph, so each Phase with news gets a turn's number."""
    if not turn.events or turn.events[-1].turn == turn.progress.turn:
        turn.begin_turn(new_round=False)


def _seats_of(game: Position, asked: Iterable[Question]) -> list[int]:
    playmats = game.public.playmats
    return [playmats[it.ideology].seat for it in asked if it.matters and len(it.options) > 1]


def _still_open(turn: GameTurn, asked: list[Question]) -> list[Question]:
    """What a player has answered ahead stops nobody."""
    return [it._replace(matters=False) if chosen(turn, it) else it for it in asked]


def _course_questions(game: Position) -> list[Question]:
    board, stars = game.public, game.rules.components.map.stars
    near = [key for key in autopilot.reachable(game) if key in stars and key != board.home]
    options = [*board.ship.course[:1], *near[:_COURSES_OFFERED]]
    return [question("course", board.command, options), flight.cruise_question(game)]


def _helm_questions(turn: GameTurn) -> list[Question]:
    alert = flight.alert_question(turn, turn.progress.round)
    return [*_course_questions(turn), flight.brake_question(turn), alert]


def _mass_step_questions(game: Position, asked: list[Question]) -> list[Question]:
    """E4a: if a Task, a success or Goo can make the ship light enough for a free step."""
    parts = game.rules.components
    cells = {it.cell for it in asked}
    rows = [hull.task_at(game, cell) or parts.cards.get(cell) for cell in cells]
    texts = [getattr(row, column, "") for row in rows for column in ("effect", "effect_o")]
    ops = ["jettison" if it.jars else it.op for text in texts for it in parts.effects[text]]
    ops += [
        "jettison"
        for shape in game.public.ship.goo
        if goo.eats_the_blueprint(game, shape) and not rolls.successes(game, f"{GOO}:{shape}")
    ]
    fat, skinny = parts.figures.fat_tonnes, parts.figures.skinny_tonnes
    most_saved = ops.count("slenderize") * (fat - skinny) + ops.count("jettison") * fat
    step = hull.next_mass_step(game)
    if not step or hull.tonnes(game) - most_saved > step:
        return []
    return [flight.mass_step_question(game, moves=True)]


def _end_phase(turn: GameTurn) -> bool:
    """Whether the game goes on."""
    crew.check_augmentations(turn)
    elections.fill_vacancy(turn)
    planets.take_root(turn)
    ending.check_for_disaster(turn)
    return not turn.public.ending


def _launch(turn: GameTurn) -> None:
    setup.launch(turn)
    if _end_phase(turn):
        _begin_dozyear(turn)


def _begin_dozyear(turn: GameTurn) -> None:
    board, ship = turn.public, turn.public.ship
    for seat in range(turn.progress.players):
        secrets = turn.private(seat)
        secrets.wishes, secrets.decrees = [], []
    is_in_orbit = ship.speed == 0 and ship.at in turn.rules.components.map.stars
    board.now = Dozyear(moored=ship.at if is_in_orbit else "")
    awake = crew.awake(board)
    for ideology, playmat in board.playmats.items():
        playmat.worker = awake[ideology].id if ideology in awake else ""
    turn.progress.round += 1
    _ask_for_assignments(turn)


def _ask_for_assignments(turn: GameTurn) -> None:
    seat_of = {key: turn.public.playmats[key].seat for key in assignment.due(turn)}
    # In open order, a list that was sent at an earlier pulse stops nobody.
    seats = [seat for key, seat in seat_of.items() if key not in turn.private(seat).cells]
    speed = [engine.speed_question(turn)] if engine.has_fuel(turn) else []
    _stop(turn, ASSIGN, seats, [*_helm_questions(turn), *speed])


def _assign(turn: GameTurn) -> None:
    board = turn.public
    due = assignment.due(turn)
    if board.command in due:
        flight.set_course(turn)
    assignment.assign(turn, due)
    if assignment.due(turn):
        _ask_for_assignments(turn)
        return
    assignment.finish(turn)
    seat = board.playmats[board.command].seat
    touches_others = any(
        board.playmats[ideology].seat != seat
        for decree in (regulations.possible(turn) if turn.progress.players > 1 else ())
        for ideology in regulations.subjects(decree)
    )
    _stop(turn, REGULATE, [seat] * (touches_others and not turn.private(seat).decrees))


def _regulate(turn: GameTurn) -> None:
    board = turn.public
    regulations.issue(turn)
    seats = regulations.interested_seats(board)
    asked = [question("protest", key, (NONE, REGULATION)) for key in regulations.aggrieved(board)]
    for seat in seats:
        asked.append(elections.ballot_question(turn, seat))
    _stop(turn, PROTEST, seats, asked)


def _roll(turn: GameTurn) -> None:
    regulations.settle(turn)
    flight.set_course(turn)
    _new_paragraph(turn)
    rolls.roll_all(turn)
    asked = [*rolls.questions(turn), *maintenance.questions(turn)]
    asked = _still_open(turn, asked + _mass_step_questions(turn, asked))
    _stop(turn, RESULTS, _seats_of(turn, asked), asked)


def _work(turn: GameTurn) -> None:
    board = turn.public
    flight.set_course(turn)
    rolls.resolve_all(turn)
    if not _end_phase(turn):
        return
    _new_paragraph(turn)
    maintenance.do_tasks(turn)
    if _end_phase(turn):
        ending.check(turn)
    if board.ending:
        return
    flight.send_probes(turn)
    asked = _helm_questions(turn)
    has_time = turn.progress.players > 1 or board.now.stops < _MOST_STOPS_ALONE
    is_worth_it = board.now.has_news and has_time and (board.ship.goo or flight.has_a_choice(turn))
    if flight.erodes_to_a_mass_step(turn, autopilot.flight_path(turn, board.ship.speed)):
        asked.append(flight.mass_step_question(turn, moves=False))
    _stop(turn, HELM, _seats_of(turn, asked) if is_worth_it else (), asked)


def _fly(turn: GameTurn) -> None:
    for phase in (flight.fly, refresh.grow_older, refresh.refresh):
        if phase is refresh.grow_older:
            _new_paragraph(turn)
        phase(turn)
        if not _end_phase(turn):
            return
    _begin_dozyear(turn)


_AFTER: dict[str, Callable[[GameTurn], None]] = {
    LAUNCH: _launch,
    ASSIGN: _assign,
    REGULATE: _regulate,
    PROTEST: _roll,
    RESULTS: _work,
    HELM: _fly,
}

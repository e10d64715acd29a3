"""C: the pieces, the deal of the Playmats, and the first Commander's choices."""

from gameengine.core.dice import Dice
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.games.interstellar.catalogue import (
    ENGINE,
    FEMALE,
    IDEOLOGIES,
    ISOTOPE,
    MALE,
    PLAYMATS,
    SLOTS,
    UBERMENSCH,
    are_adjacent,
)
from gameengine.games.interstellar.components import Components
from gameengine.games.interstellar.rules import autopilot, crew, elections, engine, flight, market
from gameengine.games.interstellar.rules.choices import decide, put_first, question
from gameengine.games.interstellar.rules.news import all_named, tell, whisper
from gameengine.games.interstellar.state import (
    IN_SLOT,
    NOBODY,
    SUPPLY,
    Board,
    Cyborg,
    Dozyear,
    GameTurn,
    Nugget,
    Playmat,
    Position,
    Question,
    Ship,
)

DEAL, NUGGETS, EARTH_DATA, AGENDAS = "playmats", "nuggets", "earth data", "agendas"
NUGGETS_IN_PLAY = 3


def new_board(parts: Components, shapes: tuple[str, ...], dice: Dice) -> Board:
    figures = parts.figures
    return Board(
        Ship(list(shapes), figures.full_charge, cruise=figures.top_speed),
        playmats={ideology: Playmat([[] for _ in SLOTS]) for ideology in IDEOLOGIES},
        cyborgs={row.id: Cyborg(row.id, row.ideology, row.sex) for row in parts.cyborgs.values()},
        market={shape: market.new_column(parts, shape, dice) for shape in shapes},
        nuggets=[Nugget() for _ in range(NUGGETS_IN_PLAY)],
        domes=dict.fromkeys(IDEOLOGIES, SUPPLY),
        now=Dozyear(),
    )


def deal(turn: GameTurn, shares: dict[int, int]) -> None:
    """Deals Playmats at random until each seat has its share."""
    board = turn.public
    spare = turn.dice.shuffled(DEAL, elections.ideologies_of(board, NOBODY))
    for seat, share in shares.items():
        for _ in range(share - len(elections.ideologies_of(board, seat))):
            board.playmats[spare.pop()].seat = seat


@Step
def seat_the_players(turn: GameTurn) -> None:
    """Also names the Ideology that is to command."""
    board, players = turn.public, turn.progress.players
    deal(turn, dict.fromkeys(range(players), min(PLAYMATS[players])))
    board.command = turn.dice.shuffled(DEAL, dealt(board))[0]


def dealt(board: Board) -> list[str]:
    return [ideology for ideology, playmat in board.playmats.items() if playmat.seat != NOBODY]


def mate_question(game: Position, chooser: str, commander: str) -> Question:
    """By default a neighbour who can marry the Commander, and another player's."""
    playmats = game.public.playmats
    others = [ideology for ideology in dealt(game.public) if ideology != commander]
    others.sort(
        key=lambda key: (
            not are_adjacent(key, commander),
            playmats[key].seat == playmats[commander].seat,
        )
    )
    return question("mate", chooser, others)


def funding_question(game: Position, commander: str) -> Question:
    return question("funding", commander, (ISOTOPE, UBERMENSCH))


@Step
def crew_questions(game: Position) -> list[Question]:
    command = game.public.command
    return [mate_question(game, command, command), funding_question(game, command)]


@Step
def appoint(turn: GameTurn) -> tuple[str, str]:
    """The Ideologies of the Commander and the first mate."""
    command = turn.public.command
    return command, decide(turn, mate_question(turn, command, command))


@Step
def outfit(turn: GameTurn, mate: str) -> None:
    """C5: funding and Fuel."""
    board, parts = turn.public, turn.rules.components
    board.funding = decide(turn, funding_question(turn, board.command))
    figures = parts.figures
    tanks = figures.isotope_fuel if board.funding == ISOTOPE else figures.ubermensch_fuel
    board.ship.fuel = parts.fuel_track.index(tanks)


@Step
def depart(turn: GameTurn) -> None:
    """What a variant does between the set-up and the first assignments."""


def begin(turn: GameTurn) -> None:
    board, ship = turn.public, turn.public.ship
    seat_the_players(turn)
    ship.at, ship.trail = board.home, [board.home]
    ship.course = [autopilot.nearest_star(turn, autopilot.reachable(turn))]
    _tell_playmats(turn)
    cards = turn.rules.components.cards.values()
    agendas = [card.id for card in cards if card.is_agenda and card.shape in turn.rules.shapes]
    if turn.rules.has_agendas and agendas:
        seat = board.playmats[board.command].seat
        agenda = turn.private(seat).agenda = turn.dice.shuffled(AGENDAS, agendas)[0]
        board.agenda_in_hand = True
        whisper(turn, seat, "agenda", f"Your secret Agenda is {turn.rules.name(agenda)}.")


def launch(turn: GameTurn) -> None:
    board, ship = turn.public, turn.public.ship
    command, mate = appoint(turn)
    for cyborg in board.cyborgs.values():
        if (cyborg.ideology, cyborg.sex) in ((command, FEMALE), (mate, MALE)):
            cyborg.place, cyborg.slot = IN_SLOT, SLOTS.index("middle")
    elections.install(turn, command)
    first_mate = turn.rules.name(crew.awake(board)[mate].id)
    tell(turn, "first mate", f"{first_mate} ({turn.rules.name(mate)}) is first mate.", mate=mate)
    if len(dealt(board)) < len(IDEOLOGIES):
        leaders = [board.playmats[key].seat for key in (command, mate)]
        seats = dict.fromkeys([*leaders, *range(turn.progress.players)])
        deal(turn, dict(zip(seats, PLAYMATS[len(seats)], strict=True)))
        _tell_playmats(turn)
    stern = [shape for shape in ship.blueprints if shape == ENGINE]
    ship.blueprints = list(
        dict.fromkeys(stern + put_first(turn, "layout", command, ship.blueprints))
    )
    outfit(turn, mate)
    text = (
        f"The funding is {turn.rules.name(board.funding)}, with {engine.tanks(turn)} tanks of Fuel."
    )
    tell(turn, "funding", text, funding=board.funding)
    _deal_earth_data(turn)
    flight.set_course(turn)
    depart(turn)


def _tell_playmats(turn: GameTurn) -> None:
    for seat in range(turn.progress.players):
        mine = elections.ideologies_of(turn.public, seat)
        tell(turn, "playmats", f"{who(seat)} plays {all_named(turn, mine)}.", ideologies=[*mine])


def _deal_earth_data(turn: GameTurn) -> None:
    board = turn.public
    cards = turn.dice.shuffled(EARTH_DATA, list(turn.rules.components.earth_data))
    board.facedown_data = list(IDEOLOGIES)
    for ideology, card in zip(IDEOLOGIES, cards, strict=False):
        turn.private(board.playmats[ideology].seat).earth_data[ideology] = card

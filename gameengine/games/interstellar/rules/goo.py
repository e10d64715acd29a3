"""B9, H1i, H4: Goo breaks out, spreads and is tamed."""

from gameengine.games.interstellar.catalogue import BATTERIES, SHAPES
from gameengine.games.interstellar.names import GOO
from gameengine.games.interstellar.rules import crew, hull, slots
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.state import Board, GameTurn, Position


def tamed(board: Board) -> list[str]:
    return [shape for playmat in board.playmats.values() for shape in playmat.goo]


def untamed(board: Board) -> list[str]:
    """Loose Goo first."""
    wild = [shape for shape in SHAPES if shape not in tamed(board)]
    return sorted(wild, key=lambda shape: shape not in board.ship.goo)


def can_break_out(board: Board, shape: str) -> bool:
    ship = board.ship
    return shape in ship.blueprints and shape not in ship.goo and shape in untamed(board)


def break_out(turn: GameTurn, shape: str) -> None:
    board = turn.public
    if not can_break_out(board, shape):
        return
    board.ship.goo[shape] = turn.progress.round
    board.now.has_news = True
    tell(turn, "outbreak", f"**Goo breaks out in the {shape}.**", shape=shape)
    ambushed = hull.maintainers(turn, shape)
    crew.kill(turn, hull.cyborgs_of(board, ambushed), "in the Goo's ambush")
    for ideology in ambushed:
        board.playmats[ideology].cell = ""


def domesticate(turn: GameTurn, ideology: str, shape: str) -> None:
    turn.public.ship.goo.pop(shape, None)
    turn.public.playmats[ideology].goo.append(shape)
    text = f"{turn.rules.name(ideology)} domesticates the {shape} Goo."
    tell(turn, "domesticated", text, ideology=ideology, shape=shape)


def next_meal(game: Position, shape: str) -> str:
    """What the Goo eats if it spreads now."""
    if cards := hull.cards_of(game, shape):
        return all_named(game, cards)
    return "all the Fuel" if _eats_fuel(game.public, shape) else f"the {shape} Blueprint"


def eats_the_blueprint(game: Position, shape: str) -> bool:
    return not (hull.cards_of(game, shape) or _eats_fuel(game.public, shape))


def threats_to(game: Position, card: str) -> list[str]:
    """The loose Goo that would eat a Workcell, by its shape or with the Blueprint of its Slot."""
    return [
        shape
        for shape in game.public.ship.goo
        if game.rules.components.cards[card].shape == shape
        or (eats_the_blueprint(game, shape) and card in hull.cards_lost_with(game, shape))
    ]


def spread(turn: GameTurn, shape: str) -> None:
    board, cards = turn.public, hull.cards_of(turn, shape)
    tell(turn, "spread", f"**The {shape} Goo eats {next_meal(turn, shape)}.**", shape=shape)
    workers = [key for cell in (*cards, f"{GOO}:{shape}") for key in slots.workers_on(board, cell)]
    crew.kill(turn, hull.cyborgs_of(board, workers), "in the Goo")
    if cards:
        for card in cards:
            slots.discard(turn, card)
    elif _eats_fuel(board, shape):
        board.ship.fuel = 0
    else:
        hull.lose(turn, shape, hull.Cause.GOO)


def _eats_fuel(board: Board, shape: str) -> bool:
    return shape == BATTERIES and board.ship.fuel > 0

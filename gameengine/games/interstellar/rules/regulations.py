"""D2, F1: the Commander's Regulations, and mutiny against them."""

from collections.abc import Iterator, Sequence

from gameengine.core.refusals import Refusal
from gameengine.games.interstellar.catalogue import (
    CARROT,
    MATCHMAKING,
    PAWN,
    POSTHUMAN,
    REGIMES,
    SECURITY,
    are_adjacent,
)
from gameengine.games.interstellar.components import RECHARGE
from gameengine.games.interstellar.rules import (
    cells,
    crew,
    elections,
    engine,
    hull,
    marriage,
    nuggets,
    slots,
)
from gameengine.games.interstellar.rules.choices import listed, pick
from gameengine.games.interstellar.rules.news import all_named, tell, whisper, worker_name
from gameengine.games.interstellar.state import Board, Decree, GameTurn, Position
from gameengine.games.interstellar.topics import REGULATION

REASSIGN, SEIZE, WED, PART = "reassign", "seize", "wed", "part"
_POWERS = {REASSIGN: (CARROT, PAWN), SEIZE: (SECURITY,), WED: (MATCHMAKING,), PART: (MATCHMAKING,)}


def _is_posthuman(board: Board, ideology: str) -> bool:
    return board.playmats[ideology].worker == POSTHUMAN


def has_power(board: Board, commander: str, kind: str) -> bool:
    regulations = REGIMES[commander].regulations + (PAWN,) * _is_posthuman(board, commander)
    return any(power in regulations for power in _POWERS[kind])


def subjects(decree: Decree) -> tuple[str, ...]:
    return (decree.ideology, decree.detail) if decree.kind in (WED, PART) else (decree.ideology,)


def possible(game: Position) -> Iterator[Decree]:
    """Those that the Commander could issue alone."""
    board = game.public
    for ideology in board.playmats if board.commander else ():
        decrees = [Decree(SEIZE, ideology)]
        if has_power(board, board.command, REASSIGN):
            decrees += [Decree(REASSIGN, ideology, cell) for cell in cells.on_the_ship(game)]
        for other in (key for key in board.playmats if key > ideology):
            decrees += [Decree(WED, ideology, other), Decree(PART, ideology, other)]
        yield from (decree for decree in decrees if not fault(game, decree, ()))


def fault(game: Position, decree: Decree, earlier: Sequence[Decree]) -> Refusal | None:
    board, name = game.public, game.rules.name
    if not (board.commander and has_power(board, board.command, decree.kind)):
        return Refusal(f"A Commander of {name(board.command)} has no such Regulation.", "F1")
    if any(_is_posthuman(board, ideology) for ideology in subjects(decree)):
        return Refusal("The Posthuman is immune to Regulations.", "glossary")
    if decree.kind == REASSIGN:
        return _reassignment_fault(game, decree, [d for d in earlier if d.kind == REASSIGN])
    if decree.kind == SEIZE:
        if nuggets.at(board, board.command) or any(d.kind == SEIZE for d in earlier):
            return Refusal("Only a Commander without a Nugget may seize one.", "F1a")
        has_one = nuggets.at(board, decree.ideology)
        return None if has_one else Refusal(f"{name(decree.ideology)} has no Nugget.", "F1a")
    if decree.kind == WED:
        return marriage.fault(game, decree.ideology, decree.detail, is_forced=True)
    if not (are_adjacent(*subjects(decree)) and marriage.between(board, *subjects(decree))):
        return Refusal(f"{all_named(game, subjects(decree))} are not married.", "F1b")
    return None


def _is_carrot(game: Position, decree: Decree) -> bool:
    board = game.public
    card = game.rules.components.cards.get(board.playmats[decree.ideology].cell)
    return CARROT in REGIMES[board.command].regulations and bool(
        card and card.subtitle == "selfish"
    )


def _reassignment_fault(game: Position, decree: Decree, earlier: list[Decree]) -> Refusal | None:
    board, name, parts = game.public, game.rules.name, game.rules.components
    ideology, cell = decree.ideology, decree.detail
    if board.playmats[ideology].cell in ("", cell) or any(d.ideology == ideology for d in earlier):
        return Refusal(f"{name(ideology)}'s Worker has no other Cell to leave.", "F1")
    if cell not in cells.on_the_ship(game):
        return Refusal(f"{name(cell)} is no Cell on the ship.", "F1")
    task = hull.task_at(game, cell)
    if task and any(d.detail == cell for d in earlier):
        return Refusal(f"{name(cell)} holds one Worker.", "E2")
    if refusal := cells.fault(game, ideology, cell):
        return refusal
    if _is_carrot(game, decree):
        return None

    pawns = [d for d in (*earlier, decree) if not _is_carrot(game, d)]
    for_anyone = int(PAWN in REGIMES[board.command].regulations)
    for_an_avatar = _is_posthuman(board, board.command)
    cyborgs = sum(bool(board.playmats[d.ideology].worker) for d in pawns)
    if not (for_anyone or for_an_avatar):
        return Refusal("Carrot moves only Workers who are on a selfish Workcell.", "F1c")
    if cyborgs > for_anyone or len(pawns) > for_anyone + for_an_avatar:
        return Refusal(f"Pawn moves one {'Worker' if for_anyone else 'Avatar'}.", "F1d")
    if task:
        needs = parts.needs[task.needs]
        lack = engine.lack(game, needs, task.blueprint)
        is_possible = not lack or (needs.charge and slots.workers_on(board, RECHARGE))
        return None if is_possible else Refusal(f"{name(cell)} needs {lack}.", "F1d")
    if cells.goo_shape(cell) or (cell in parts.cards and parts.cards[cell].is_foolhardy):
        return None
    return Refusal("Pawn leads to a Task, to Goo or to a Foolhardy Experiment.", "F1d")


def describe(game: Position, decree: Decree) -> str:
    name = game.rules.name
    if decree.kind == REASSIGN:
        return f"moves {worker_name(game, decree.ideology)} to {name(decree.detail)}"
    if decree.kind == SEIZE:
        return f"seizes {name(decree.ideology)}'s Nugget"
    return f"{'marries' if decree.kind == WED else 'divorces'} {all_named(game, subjects(decree))}"


def issue(turn: GameTurn) -> None:
    """Announces the Commander's Regulations. They take effect once any mutiny is over."""
    board = turn.public
    seat = board.playmats[board.command].seat
    secrets = turn.private(seat)
    for decree in secrets.decrees:
        if refusal := fault(turn, decree, board.now.decrees):
            whisper(turn, seat, "void", f"*One of your Regulations does not fit: {refusal}*")
        else:
            board.now.decrees.append(decree)
            tell(turn, "regulation", f"The Commander {describe(turn, decree)}.", use=decree.kind)
    secrets.decrees = []


def aggrieved(board: Board) -> list[str]:
    touched = {ideology for decree in board.now.decrees for ideology in subjects(decree)}
    return [key for key in board.playmats if key in touched and elections.may_protest(board, key)]


def settle(turn: GameTurn) -> None:
    """D2b, F3g. One Ideology protests for each player."""
    board, sitting = turn.public, turn.public.commander
    rebels = {
        board.playmats[ideology].seat: ideology
        for ideology in reversed(aggrieved(board))
        if REGULATION in listed(turn, "protest", ideology)
    }
    if rebels:
        elections.mutiny(turn, list(rebels.values()))
    if board.commander != sitting:
        if pick(turn, "mandate", board.command, ("cancel", "keep")) == "cancel":
            board.now.decrees = []
            tell(turn, "cancelled", "The old Regulations are cancelled.")
        _enforce(turn)
        issue(turn)
    _enforce(turn)


def _enforce(turn: GameTurn) -> None:
    board = turn.public
    decrees, board.now.decrees = board.now.decrees, []
    for decree in decrees:
        ideology, detail = decree.ideology, decree.detail
        if decree.kind == REASSIGN:
            board.playmats[ideology].cell = detail
        elif decree.kind == SEIZE and not nuggets.at(board, board.command):
            nuggets.give(turn, nuggets.at(board, ideology)[0], board.command)
        elif decree.kind == WED and not marriage.fault(turn, ideology, detail, is_forced=True):
            marriage.wed(turn, ideology, detail)
        elif decree.kind == PART and (couple := marriage.between(board, ideology, detail)):
            marriage.divorce(turn, couple)


def interested_seats(board: Board) -> list[int]:
    """Who is asked about a mutiny: nobody, unless another player could start one."""
    seat_of = {ideology: playmat.seat for ideology, playmat in board.playmats.items()}
    commander = seat_of[board.command]
    touched = {seat_of[ideology] for ideology in aggrieved(board)} - {commander}
    standing = {seat_of[ideology] for ideology in crew.awake(board) if ideology != board.command}
    voters = {seat for seat in seat_of.values() if elections.votes(board, seat)} - {commander}
    return sorted(touched | standing | voters) if touched else []

"""`pbem importboard` and `pbem route`."""

import argparse
import json
from pathlib import Path

from gameengine.core.game import GameCommand, Shelf
from gameengine.core.packs import Pack
from gameengine.core.words import join_with, words_of
from gameengine.games.high_frontier.board.loading import BOARD, check_playable, load_board
from gameengine.games.high_frontier.board.model import Board
from gameengine.games.high_frontier.board.planner.importer import import_planner_board
from gameengine.games.high_frontier.board.routes import fewest_burns

PRINTED = "printed"
_ABOUT_PRINTED = (
    "The printed 3rd-edition board, as traced by HF Mission Planner's contributors. "
    "Its zones, names and five of its sites are model-labelled."
)
_MOST_LISTED = 8
_LARGEST_FILE = 10_000_000


def _import_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="HF Mission Planner's data.json")


def _import_board(arguments: argparse.Namespace, shelf: Shelf) -> str:
    pack = _printed_pack(arguments.file)
    board = check_playable(pack)
    shelf.put(BOARD.name, PRINTED, pack, _ABOUT_PRINTED)
    return (
        f"Loaded the printed board: {len(board.spaces)} spaces, {len(board.sites)} of them sites.\n"
        f"Choose it for a new game with --option {BOARD.name}={PRINTED}"
    )


def _route_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("start", metavar="FROM", help="a space, or a short form of its name")
    parser.add_argument("goal", metavar="TO", help="likewise")
    parser.add_argument(
        "--board",
        type=Path,
        metavar="FILE",
        help="use the printed board, from HF Mission Planner's data.json",
    )


def _route(arguments: argparse.Namespace, shelf: Shelf) -> str:
    board = load_board(_printed_pack(arguments.board) if arguments.board else BOARD.standard())
    start, goal = _space(board, arguments.start), _space(board, arguments.goal)
    route = fewest_burns(board, start).get(goal)
    if route is None:
        raise ValueError(f"No route leads from {board[start].name} to {board[goal].name}.")
    answer = {
        "burns": int(route.burns) if route.burns % 1 == 0 else route.burns,
        "years": route.years,
        "path": [board[space].name for space in route.path],
    }
    return json.dumps(answer, ensure_ascii=False)


def _printed_pack(path: Path) -> Pack:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise ValueError(f"{path} is far too large to be HF Mission Planner's data.json.")
    return import_planner_board(data)


def _space(board: Board, typed: str) -> str:
    words = words_of(typed)
    found = board.vocabulary.find(words)[0] if words else []
    if len(found) == 1:
        return found[0]
    if found:
        names = [space.name for space in board.sites if space.id in found]
        names += sorted(board[space].name for space in found if not board[space].site)
        if len(names) > _MOST_LISTED:
            names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} others"]
        raise ValueError(f"{typed!r} could be {join_with(names, 'or')}. Say which.")
    near = board.vocabulary.nearest(words) if words else []
    hint = f" Did you mean {join_with(near, 'or')}?" if near else ""
    raise ValueError(f"No space is named {typed!r}.{hint}")


COMMANDS = (
    GameCommand(
        "importboard",
        "Load High Frontier's printed board from HF Mission Planner's data.json.",
        _import_arguments,
        _import_board,
    ),
    GameCommand(
        "route",
        "Print High Frontier's fewest-burn route between two spaces, as JSON.",
        _route_arguments,
        _route,
    ),
)

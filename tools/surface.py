"""The public surface as lines of text. `python -m tools.surface` adds new ones to the kept list.

Nothing ever leaves that list, so a test can hold each later version to all of it.
"""

import argparse
import importlib
import inspect
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import django
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from gameengine.core.game import Game, installed_games
from gameengine.core.options import OptionError, read_pairs
from gameengine.core.refusals import Refusal
from gameengine.core.seats import Names
from gameengine.core.setups import covering_setups
from gameengine.core.table import book_with

KEPT = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / "surface.txt"
_GUIDE = KEPT.parents[2] / "docs" / "adding-a-game.md"
_ORDER, _OPTIONAL, _REQUIRED = "order ", " optional", " required"
_DEEPEST_FIELD = 4


def kept() -> set[str]:
    return set(KEPT.read_text(encoding="utf-8").splitlines())


def current() -> set[str]:
    from drf_spectacular.generators import SchemaGenerator

    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    games = (line for game in installed_games().values() for line in _game(game))
    return {*api_lines(schema), *_commands(), *_routes(get_resolver()), *games, *_names()}


def breaks(before: set[str], now: set[str]) -> list[str]:
    """What a program that was written against `before` could stumble on."""
    gone = (
        line
        for line in before - now
        if not (line.startswith(_ORDER) and _still_reads(line))
        and line.removesuffix(_REQUIRED) + _OPTIONAL not in now
    )
    # Only a new request may need something that an old program does not send.
    demands = (
        line
        for line in now - before
        if line.endswith(_REQUIRED) and line.partition(" takes ")[0] in before
    )
    return sorted([*(f"gone: {line}" for line in gone), *(f"new: {line}" for line in demands)])


def api_lines(schema: dict[str, Any]) -> Iterator[str]:
    def fields(node: dict[str, Any], path: str, needed: bool) -> Iterator[tuple[str, bool]]:
        may_be_null = " or null" * node.get("nullable", False)
        node = node.get("allOf", [node])[0]
        if "$ref" in node:
            node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
        yield f"{path}: {node.get('type', 'any')}{may_be_null}", needed
        yield from ((f"{path} = {value}", False) for value in node.get("enum", ()))
        if "items" in node:
            yield from fields(node["items"], f"{path}[]", False)
        for name, part in (
            node.get("properties", {}).items() if path.count(".") < _DEEPEST_FIELD else ()
        ):
            yield from fields(part, f"{path}.{name}", name in node.get("required", ()))

    for route, operations in schema["paths"].items():
        for method, operation in operations.items():
            yield (request := f"api {method.upper()} {route}")
            given = [
                (p["schema"], f"{p['in']}.{p['name']}", p.get("required", False))
                for p in operation.get("parameters", ())
            ]
            given += [(body, "body", False) for body in _bodies(operation.get("requestBody", {}))]
            for line, needed in (pair for part in given for pair in fields(*part)):
                yield f"{request} takes {line}{_REQUIRED if needed else _OPTIONAL}"
            for status, response in operation["responses"].items():
                for body in _bodies(response) if status.startswith("2") else ():
                    yield from (
                        f"{request} gives {line}" for line, _ in fields(body, status, False)
                    )


def _bodies(message: dict[str, Any]) -> list[dict[str, Any]]:
    return [kind["schema"] for kind in message.get("content", {}).values()][:1]


def _commands() -> Iterator[str]:
    from pbem.cli import game_commands

    adders = {name: command.add_arguments for name, (_, command) in game_commands().items()}
    for name, app in get_commands().items():
        if str(app).startswith("pbem."):
            adders[name] = load_command_class(app, name).add_arguments  # type: ignore[assignment]
    for name, add_arguments in adders.items():
        add_arguments(parser := argparse.ArgumentParser(add_help=False))
        yield f"command {name}"
        for place, action in enumerate(parser._actions, 1):
            for flag in action.option_strings or [f"argument {place}"]:
                yield f"command {name} takes {flag}{_REQUIRED if action.required else _OPTIONAL}"
                yield from (f"command {name} takes {flag} = {c}" for c in action.choices or ())


def _names() -> Iterator[str]:
    """Those in the guide's table, with their arguments and methods."""
    for module, names in re.findall(r"^\| `(gameengine\S+)` \| (.*) \|", _GUIDE.read_text(), re.M):
        for name in re.findall(r"`(\w+)`", names):
            found = getattr(importlib.import_module(module), name)
            members = vars(found).items() if inspect.isclass(found) else ()
            methods = {
                f"{name}.{n}": m for n, m in members if n[0] != "_" and inspect.isfunction(m)
            }
            for each, value in ({name: found} | methods).items():
                yield (line := f"python {module}.{each}")
                yield from (f"{line} takes {argument}" for argument in _arguments(value))
            for method in sorted(getattr(found, "__abstractmethods__", ())):
                yield f"python {module}.{name} takes a method {method}{_REQUIRED}"


def _arguments(value: Any) -> Iterator[str]:
    try:
        arguments = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return
    for place, argument in enumerate(arguments, 1):
        where = "" if argument.kind is argument.KEYWORD_ONLY else f"{place} "
        need = _REQUIRED if argument.default is argument.empty else _OPTIONAL
        yield f"{where}{argument.name}{need}"


def _routes(resolver: URLResolver, prefix: str = "/") -> Iterator[str]:
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern)
        if not isinstance(entry, URLResolver):
            yield f"route {route}"
        elif not route.startswith("/api/"):
            yield from _routes(entry, route)


def _game(game: Game) -> Iterator[str]:
    """Each order is kept as a line that a player could type, under options that have it."""
    for option in game.options:
        yield f"option {game.id} {option.name} by default {option.default}"
        yield from (f"option {game.id} {option.name} = {value}" for value in option.choices)
    seen: set[str] = set()
    for players, options in [(game.fewest_players(least=3), {}), *covering_setups(game)]:
        setup = " ".join([game.id, str(players), *map("=".join, options.items())])
        book = _book(game, players, options)
        for kind in book.kinds:
            for text in {kind.example, *(p.source for p in kind.patterns)} - seen - {""}:
                seen.add(text)
                yield (
                    f"{_ORDER}{setup}: {text}"
                    if text == kind.example
                    else f"pattern {game.id}: {text}"
                )


def _book(game: Game, players: int, options: dict[str, str]) -> Any:
    from pbem.turns.site_lines import SITE_LINES

    return book_with(game.ruleset(players, options), SITE_LINES)  # type: ignore[arg-type]


def _still_reads(line: str) -> bool:
    setup, _, text = line.removeprefix(_ORDER).partition(": ")
    game_id, players, *pairs = setup.split()
    try:
        book = _book(installed_games()[game_id], int(players), read_pairs(pairs))
        return bool(book.read(text, Names.anonymous(int(players)).handles))
    except (KeyError, OptionError, Refusal):
        return False


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "pbem.settings"
    django.setup()
    KEPT.write_text("".join(f"{line}\n" for line in sorted(kept() | current())), encoding="utf-8")

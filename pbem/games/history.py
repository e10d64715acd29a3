"""Reads a game's stored steps. History is read, never played again."""

import zlib
from functools import lru_cache

import msgspec

from gameengine.core.events import Entry
from gameengine.core.game import find_game
from gameengine.core.match import Match, Seen
from gameengine.core.records import Record, StepBody, read_step
from gameengine.core.ruleset import AnyRuleset
from pbem.games.models import Game, Step, names_at
from pbem.games.shelf import load_pack
from pbem.problems import Problem

_Pairs = tuple[tuple[str, str], ...]


def rules_of(game: Game, players: int) -> AnyRuleset:
    options, packs = tuple(sorted(game.options.items())), tuple(sorted(game.packs.items()))
    return _ruleset(game.kind, players, options, packs)


@lru_cache(maxsize=32)
def _ruleset(kind: str, players: int, options: _Pairs, packs: _Pairs) -> AnyRuleset:
    loaded = {slot: load_pack(digest) for slot, digest in packs}
    return find_game(kind).ruleset(players, dict(options), loaded)


def match_at(game: Game, step: Step, players: int) -> Match:
    return Match.load(rules_of(game, players), zlib.decompress(step.snapshot), game.seed)


def seen_by(game: Game, match: Match, seat: int) -> Seen:
    return msgspec.structs.replace(match.seen_by(seat), era=len(game.earlier_seeds))


def entries_after(game: Game, number: int) -> list[Entry]:
    return [entry for step in steps_after(game, number) for entry in step.entries]


def steps_after(game: Game, number: int) -> list[StepBody]:
    if number >= game.step:
        return []
    steps = game.steps.filter(number__gt=number, number__lte=game.step).order_by("number")
    return [read_body(body) for body in steps.values_list("body", flat=True)]


def read_body(stored: bytes | memoryview) -> StepBody:
    return read_step(zlib.decompress(stored))


def export_record(game: Game) -> Record:
    if game.status != Game.Status.FINISHED:
        raise Problem(f"{game} is {game.status}. A record holds secrets, so it waits for the end.")
    if game.is_sealed:
        raise Problem(f"Others are still playing with the dice of {game}. Its record waits.")
    seats = game.current_seats()
    return Record(
        game=game.kind,
        players=list(names_at(seats).shown),
        options=game.options,
        seeds=game.seeds,
        seed_was_chosen=game.seed_was_chosen,
        ranks=[seat.rank or 0 for seat in seats],
        scores=[seat.score or 0 for seat in seats],
        ended_early=game.ended_early,
        ruling=game.ruling,
        packs={slot: load_pack(digest) for slot, digest in game.packs.items()},
        steps=[step.link for step in game.steps.order_by("number")],
    )

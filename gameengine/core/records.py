"""A game's history: steps chained by hashes. It names seats only."""

from collections.abc import Mapping
from typing import Any

import msgspec

from gameengine.core.dice import Draw, commitment
from gameengine.core.events import Entry
from gameengine.core.formats import FormatError, digest
from gameengine.core.match import Match
from gameengine.core.packs import Pack

RECORD_FORMAT = 1
STEP_FORMAT = 1


class StepBody(msgspec.Struct, frozen=True):
    """What one message did. Step 0 is the set-up."""

    format: int
    number: int
    rules_version: int
    # The hash of the seed that this step's draws came from.
    commitment: str
    entries: list[Entry]
    draws: list[Draw]


class Link(msgspec.Struct, frozen=True):
    """A step as it is stored. The hash covers the stored JSON, so new fields never change it."""

    body: msgspec.Raw
    snapshot: msgspec.Raw
    hash: str


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: int = RECORD_FORMAT
    game: str
    # By seat. Names are outside the chain, so that they can be removed.
    players: list[str]
    options: dict[str, str]
    seeds: list[str]
    seed_was_chosen: bool
    ranks: list[int]
    scores: list[int]
    # Why the game ended before its rules ended it, if it did.
    ended_early: str = ""
    # Why the ranks are a moderator's and not those of the rules, if they are.
    ruling: str = ""
    packs: dict[str, Pack]
    steps: list[Link]


def chain_root(
    game: str, players: int, options: Mapping[str, str], packs: Mapping[str, str]
) -> str:
    """`packs` maps each slot to its pack's digest."""
    return digest(msgspec.json.encode([game, players, options, packs]))


def chain_hash(previous: str, body: bytes | msgspec.Raw, snapshot: bytes | msgspec.Raw) -> str:
    return digest(msgspec.json.encode(previous), body, snapshot)


def seal(
    match: Match, entries: list[Entry], number: int, rules_version: int, previous: str
) -> Link:
    """The step that these entries make. It takes the draws off the match's dice."""
    draws, match.dice.draws = match.dice.draws, []
    step = StepBody(STEP_FORMAT, number, rules_version, commitment(match.dice.seed), entries, draws)
    body, snapshot = msgspec.json.encode(step), match.store()
    return Link(msgspec.Raw(body), msgspec.Raw(snapshot), chain_hash(previous, body, snapshot))


def read_step(body: bytes | msgspec.Raw) -> StepBody:
    return msgspec.convert(_in_format("step", body, STEP_FORMAT), StepBody)


def read_record(data: bytes) -> Record:
    _in_format("record", data, RECORD_FORMAT)
    return msgspec.json.decode(data, type=Record)


def _in_format(what: str, data: bytes | msgspec.Raw, newest: int) -> Any:
    decoded = msgspec.json.decode(data)
    found = decoded.get("format") if isinstance(decoded, dict) else None
    if isinstance(found, int) and not 1 <= found <= newest:
        raise FormatError(what, found, newest)
    return decoded

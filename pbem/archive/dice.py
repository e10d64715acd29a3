"""Checks a finished game's draws against its seeds, and counts how its dice fell."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from gameengine.core.dice import Draw, commitment
from gameengine.core.verify import Verdict, verify_dice
from pbem.games.history import steps_after
from pbem.games.models import Game


@dataclass
class Purpose:
    name: str
    draws: int
    # How often each face came up. Empty for a shuffle, whose draws differ in size.
    faces: list[int]


@dataclass
class DiceCheck:
    verdict: Verdict
    # Each seed with its hash.
    seeds: list[tuple[str, str]]
    purposes: list[Purpose]
    first: Draw | None


def check_dice(game: Game) -> DiceCheck:
    steps = steps_after(game, -1)
    draws = [draw for step in steps for draw in step.draws]
    by_purpose: dict[str, list[Draw]] = defaultdict(list)
    for draw in draws:
        by_purpose[draw.purpose].append(draw)
    return DiceCheck(
        verify_dice(steps, game.seeds),
        [(seed, commitment(seed)) for seed in game.seeds],
        [Purpose(name, len(made), _faces(made)) for name, made in sorted(by_purpose.items())],
        steps[0].draws[0] if steps[0].draws else None,
    )


def _faces(draws: list[Draw]) -> list[int]:
    sides = {draw.sides for draw in draws}
    if len(sides) > 1 or max(sides) > 20:
        return []
    fallen = Counter(draw.value for draw in draws)
    return [fallen[face] for face in range(1, max(sides) + 1)]

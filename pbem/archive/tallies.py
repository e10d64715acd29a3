"""What a finished game adds to the statistics, and the running totals that hold it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gameengine.core.ruleset import Result
from gameengine.core.usage import Use
from pbem.archive.models import Tally

# A game's `Result.statistics` names each seat's faction under this key.
FACTION = "faction"
SEAT, ROUNDS, FIGURE = "seat", "rounds", "figure"
# The subject of a card, site or the like is this and its label.
USED = "used "


class Sample(NamedTuple):
    subject: str
    name: str
    won: bool
    amount: int


def factions_in(result: Result) -> list[str]:
    """By seat; empty in a game that has none."""
    found = result.statistics.get(FACTION)
    return [str(name) for name in found] if isinstance(found, list) else []


def samples_of(
    result: Result, ranks: Sequence[int | None], rounds: int, uses: Counter[Use]
) -> Iterator[Sample]:
    won = [rank == 1 for rank in ranks]
    yield Sample(ROUNDS, str(rounds), False, rounds)
    for seat, score in enumerate(result.scores):
        yield Sample(SEAT, str(seat + 1), won[seat], score)
    for seat, faction in enumerate(factions_in(result)):
        if faction:
            yield Sample(FACTION, faction, won[seat], result.scores[seat])
    for name, values in result.statistics.items():
        for value in values if isinstance(values, list) and len(values) == len(won) else ():
            if isinstance(value, int):
                yield Sample(FIGURE, name, False, value)
    for use, times in uses.items():
        yield Sample(USED + use.label, use.name[:200], won[use.seat], times)


def add(counted: list[Any], times: int) -> None:
    """`counted` is the game's kind, company, players and variant, and then its samples.

    With `times` of -1, the game is taken out again.
    """
    if not counted:
        return
    group = dict(zip(("kind", "company", "players", "variant"), counted[:4], strict=True))
    samples = [Sample(*sample) for sample in counted[4]]
    keys = sorted({(sample.subject, sample.name) for sample in samples})
    fresh = [Tally(**group, subject=subject, name=name) for subject, name in keys]
    Tally.objects.bulk_create(fresh, ignore_conflicts=True)
    locked = Tally.objects.filter(**group).select_for_update().order_by("pk")
    tallies = {(tally.subject, tally.name): tally for tally in locked}
    for sample in samples:
        tally = tallies[sample.subject, sample.name]
        tally.samples += times
        tally.wins += times * sample.won
        tally.total += times * sample.amount
    Tally.objects.bulk_update([tallies[key] for key in keys], ["samples", "wins", "total"])

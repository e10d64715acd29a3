"""Reads a game's statistics from the tallies, and a player's from their seats."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate

from django.db.models import Count, Exists, OuterRef, Sum

from gameengine.core.game import installed_games
from pbem.accounts.models import Account
from pbem.archive.models import Company, Tally
from pbem.archive.search import WON, listed
from pbem.archive.tallies import FACTION, FIGURE, ROUNDS, SEAT, USED

MOST_USED_SHOWN = 10
_Z_95 = 1.96


@dataclass
class Rate:
    """A sample is one seat in one game."""

    name: str
    samples: int = 0
    wins: int = 0
    total: int = 0
    # The wins that chance alone would give: a share of each game.
    even_wins: float = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.samples

    @property
    def even_rate(self) -> float:
        return self.even_wins / self.samples

    @property
    def mean(self) -> float:
        return self.total / self.samples

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        n, rate, z = self.samples, self.win_rate, _Z_95
        middle = rate + z * z / (2 * n)
        spread = z * math.sqrt(rate * (1 - rate) / n + z * z / (4 * n * n))
        return max(0, middle - spread) / (1 + z * z / n), min(
            1, (middle + spread) / (1 + z * z / n)
        )


@dataclass
class Length:
    shortest: int
    median: int
    longest: int


@dataclass
class Statistics:
    games: int = 0
    rounds: Length | None = None
    factions: list[Rate] = field(default_factory=list)
    seats: list[Rate] = field(default_factory=list)
    figures: list[Rate] = field(default_factory=list)
    # By the kind of thing, such as "card".
    most_used: dict[str, list[Rate]] = field(default_factory=dict)


def statistics_of(
    kind: str, company: str, players: int | None = None, variant: str | None = None
) -> Statistics:
    tallies = Tally.objects.filter(kind=kind, company=company, samples__gt=0)
    tallies = tallies.filter(players=players) if players else tallies
    tallies = tallies if variant is None else tallies.filter(variant=variant)
    sums = tallies.values_list("subject", "name", "players").annotate(
        n=Sum("samples"), won=Sum("wins"), amount=Sum("total")
    )
    rates: dict[str, dict[str, Rate]] = defaultdict(dict)
    for subject, name, size, samples, wins, total in sums.order_by("players", "name"):
        label = f"Seat {name} of {size}" if subject == SEAT else name
        rate = rates[subject].setdefault(label, Rate(label))
        rate.samples += samples
        rate.wins += wins
        rate.total += int(total)
        rate.even_wins += samples / size
    lengths = sorted((int(rate.name), rate.samples) for rate in rates[ROUNDS].values())
    return Statistics(
        games=sum(games for _, games in lengths),
        rounds=_length(lengths) if lengths else None,
        factions=sorted(rates[FACTION].values(), key=lambda rate: -rate.win_rate),
        seats=list(rates[SEAT].values()),
        figures=list(rates[FIGURE].values()),
        most_used={
            subject.removeprefix(USED): sorted(
                named.values(), key=lambda rate: (-rate.total, rate.name)
            )[:MOST_USED_SHOWN]
            for subject, named in sorted(rates.items())
            if subject.startswith(USED)
        },
    )


def groups_of(kind: str) -> list[tuple[str, int, str, int]]:
    """Each company, table size and variant that has been played, with its number of games."""
    lengths = Tally.objects.filter(kind=kind, subject=ROUNDS, samples__gt=0)
    return list(lengths.values_list("company", "players", "variant").annotate(n=Sum("samples")))


def _length(lengths: list[tuple[int, int]]) -> Length:
    so_far = list(accumulate(games for _, games in lengths))
    median = next(r for (r, _), n in zip(lengths, so_far, strict=True) if 2 * n >= so_far[-1])
    return Length(lengths[0][0], median, lengths[-1][0])


@dataclass
class Form:
    """How one player has done in one game, in one kind of company."""

    game: str
    company: str
    games: int
    wins: int

    @property
    def title(self) -> str:
        return installed_games()[self.game].title

    @property
    def company_label(self) -> str:
        return str(Company(self.company).label)


def form_of(account: Account) -> list[Form]:
    counted = listed().filter(is_finished=True, game=OuterRef("game"))
    seats = account.seats.filter(Exists(counted), is_current=True, game__origin_step=None)
    rows = seats.values_list("game__kind", "game__listing__company").annotate(
        games=Count("pk"), wins=Count("pk", filter=WON)
    )
    return [Form(*row) for row in rows.order_by("game__kind", "-game__listing__company")]

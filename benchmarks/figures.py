"""One row of the table, and how things are timed."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def goal(self) -> str:
        if self.at_most is not None:
            return f"at most {self.at_most:,g}"
        return "" if self.at_least is None else f"at least {self.at_least:,g}"

    @property
    def misses(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def row(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 20 else f"{self.value:.3g}"
        return f"| {self.what} | {value} {self.unit} | {self.goal}{' (missed)' * self.misses} |"


def milliseconds(
    work: Callable[[], object], clock: Callable[[], float] = time.perf_counter
) -> float:
    started = clock()
    work()
    return (clock() - started) * 1000


def median_ms(work: Callable[[], object], runs: int = 15) -> float:
    """The median after one run that warms the caches."""
    work()
    return statistics.median(milliseconds(work) for _ in range(runs))

"""The words of flight orders."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gameengine.core.slots import Found, Lexicon, Name, Reading, Slot
from gameengine.core.vocabulary import EXACT
from gameengine.core.words import count
from gameengine.games.high_frontier.flight.frames import PAY, ROLL
from gameengine.games.high_frontier.flight.planner import MOST_YEARS
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.stacks import stack_names
from gameengine.games.high_frontier.state import Stack

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier


class Amount(Slot):
    """A number with its unit, such as `in 3 years` or `with no hazards`.

    The first of `leads` is written before it. Any of them, or none, may be typed.
    """

    def __init__(self, leads: tuple[str, ...], unit: str, least: int, most: int) -> None:
        self.leads, self.unit, self.least, self.most = leads, unit, least, most
        self.label = f"number of {unit}s"

    def read(self, reading: Reading, start: int) -> Iterator[Found]:
        at = start + (reading.word(start) in self.leads)
        word = "0" if reading.word(at) == "no" else reading.word(at)
        if not (word.isdecimal() and len(word) < 4 and self.least <= int(word) <= self.most):
            reading.miss(at, self)
        elif reading.word(at + 1) in (self.unit, f"{self.unit}s"):
            yield int(word), at + 2, EXACT
        else:
            reading.miss(at + 1, f"`{self.unit}s`")

    def write(self, value: int, lexicon: Lexicon) -> str:
        return f"{self.leads[0]} {count(value, self.unit) if value else f'no {self.unit}s'}"

    def form(self) -> str:
        return f"{self.leads[0]} <n> {self.unit}s"

    def describe(self) -> str:
        return f"`{self.form()}` ({self.least} to {self.most})"


def _spacecraft(rules: "HighFrontier") -> dict[str, tuple[str, ...]]:
    kinds = rules.stack_kinds
    return {
        key: names
        for key, names in stack_names(rules).items()
        if kinds[Stack(key, 0, "").kind].moves
    }


SPACECRAFT = Name("spacecraft", _spacecraft)
# Sites come first, for when a name could mean several spaces.
SPACE = Name("space", lambda rules: {s.id: s.name for s in rules.board.sites} | rules.board.names)
SPACES = Listed(SPACE)
YEARS = Amount(("in", "within"), "year", 1, MOST_YEARS)
HAZARDS = Amount(("with", "and"), "hazard", 0, 40)
TANKS = Amount(("with", "and"), "tank", 0, 31)
AT_HAZARDS = Name(
    "`and pay` or `and roll`",
    {PAY: ("and pay", "pay", "paying"), ROLL: ("and roll", "roll", "rolling")},
)

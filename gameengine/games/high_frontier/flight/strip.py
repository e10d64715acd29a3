"""The fuel strip's arithmetic (D2, E4, F2, F4). A spot is an index into the strip, from 0."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Protocol

# The heaviest dry mass that can move (Glossary, Maximum Mass).
MOST_DRY_MASS = 23


class StripRow(Protocol):
    """One spot, with masses written as on the strip: "4", "4 2/3"."""

    @property
    def mass(self) -> str: ...
    @property
    def burns_to(self) -> str:
        """One step down the black line. Empty at the lightest spot."""

    @property
    def refuels_to(self) -> str:
        """One step up the red line. Empty at the heaviest spot."""

    @property
    def mass_class(self) -> str: ...
    @property
    def thrust(self) -> int: ...


class Strip:
    """Raises `ValueError`, with the cause, if the rows are no fuel strip."""

    def __init__(self, rows: Sequence[StripRow]) -> None:
        self._rows = tuple(rows)
        self._spots = {row.mass: spot for spot, row in enumerate(rows)}
        self._masses = [sum(map(Fraction, row.mass.split()), Fraction()) for row in rows]
        if self._masses != sorted(set(self._masses)):
            raise ValueError("The masses must rise from row to row.")
        self.top = len(rows) - 1
        for mass in range(1, MOST_DRY_MASS + 1):
            self.spot(mass)
        self._down = [0, *(self.spot(row.burns_to) for row in rows[1:])]
        self._up = [*(self.spot(row.refuels_to) for row in rows[:-1]), self.top]
        for spot in range(self.top):
            if self._up[spot] <= spot or self._down[spot + 1] > spot:
                raise ValueError(f"A line runs the wrong way near mass {self.label(spot)}.")
        self._back = {self._up[spot]: spot for spot in reversed(range(self.top))}

    def spot(self, mass: int | str) -> int:
        if str(mass) not in self._spots:
            raise ValueError(f"The fuel strip has no mass {str(mass)!r}.")
        return self._spots[str(mass)]

    def empty(self, dry: int) -> int:
        """The spot of a rocket with this dry mass and no fuel."""
        return self.spot(max(dry, 1)) if dry < self._masses[self.top] else self.top

    def label(self, spot: int) -> str:
        return self._rows[spot].mass

    def mass(self, spot: int) -> Fraction:
        return self._masses[spot]

    def mass_class(self, spot: int) -> str:
        return self._rows[spot].mass_class

    def thrust(self, spot: int) -> int:
        """The wet mass modifier (F2)."""
        return self._rows[spot].thrust

    def burn(self, spot: int, steps: int) -> int:
        for _ in range(steps):
            spot = self._down[spot]
        return spot

    def refuel(self, spot: int, tanks: int) -> int:
        """Stops at the heaviest spot."""
        for _ in range(tanks):
            spot = self._up[spot]
        return spot

    def step_back(self, spot: int, tanks: int) -> int:
        """Down the red line, to the lowest spot that leads here. It stops where the line ends."""
        for _ in range(tanks):
            spot = self._back.get(spot, spot)
        return spot

    def steps(self, spot: int, dry: int) -> int:
        """How many steps of fuel can be burnt."""
        empty, steps = self.empty(dry), 0
        while spot > empty and self._down[spot] >= empty:
            spot, steps = self._down[spot], steps + 1
        return steps

    def tanks(self, spot: int, dry: int) -> int:
        """How many whole tanks can be taken out."""
        empty, tanks = self.empty(dry), 0
        while self._back.get(spot, -1) >= empty:
            spot, tanks = self._back[spot], tanks + 1
        return tanks

    def room(self, spot: int) -> int:
        """How many more tanks fit."""
        tanks = 0
        while spot < self.top:
            spot, tanks = self._up[spot], tanks + 1
        return tanks

    def tanks_for(self, steps: int, dry: int) -> int | None:
        """The fewest tanks that give an empty rocket so many steps; None if they do not fit."""
        empty = self.empty(dry)
        loads = range(self.room(empty) + 1)
        return next((n for n in loads if self.steps(self.refuel(empty, n), dry) >= steps), None)

    def adjust(self, spot: int, old_dry: int, new_dry: int) -> int:
        """The wet mass after a dry mass adjustment (D2). Fuel beyond the strip's end is lost."""
        change = max(new_dry, 1) - max(old_dry, 1)
        moved = self.refuel(spot, change) if change > 0 else self.step_back(spot, -change)
        return max(moved, self.empty(new_dry))

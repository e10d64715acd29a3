"""Finds the support chains that some cards allow (O1, O2, O5, ref K). It reads no state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from gameengine.games.high_frontier.components.model import Components

# Used heavy, these turn light.
FOUNTAINS = ("li-heatsink-fountain-heavy", "thermochemical-heatsink-fountain-heavy")
# A card, and the types of which it needs one.
Need = tuple[str, tuple[str, ...]]


class Part(NamedTuple):
    """A card that could be a support."""

    face: str
    provides: tuple[str, ...]
    # The therms that it can still reject.
    cools: int = 0
    # What it would add to the stack: nothing, if it is on board.
    mass: int = 0


@dataclass(frozen=True, slots=True)
class Chain:
    # The generators and reactors that the card needs, and those that only a radiator needs (O4).
    supports: tuple[str, ...]
    helpers: tuple[str, ...] = ()
    # Each radiator, with the therms that it rejects.
    cooling: tuple[tuple[str, int], ...] = ()
    # Whether an afterburn rejects one more.
    afterburns: bool = False
    therms: int = 0
    missing: tuple[Need, ...] = ()
    # The supports whose own coolant has taken a therm off.
    vents: tuple[str, ...] = ()

    @property
    def radiators(self) -> tuple[str, ...]:
        return tuple(face for face, _ in self.cooling)

    @property
    def faces(self) -> tuple[str, ...]:
        return (*self.supports, *self.helpers, *self.radiators)

    @property
    def fountain(self) -> str:
        return next((face for face in self.radiators if face in FOUNTAINS), "")

    @property
    def therms_short(self) -> int:
        return self.therms - self.afterburns - sum(therms for _, therms in self.cooling)

    @property
    def faults(self) -> tuple[int, int]:
        return len(self.missing), self.therms_short

    @property
    def works(self) -> bool:
        return not any(self.faults)


@lru_cache(maxsize=4096)
def chains(
    components: Components,
    roots: tuple[str, ...],
    pool: tuple[Part, ...],
    open_cycle: frozenset[str] = frozenset(),
    cooled: bool = True,
    vents: frozenset[str] = frozenset(),
) -> tuple[Chain, ...]:
    """Every chain that works for these cards together, the plainest first. If none does, the one
    that comes nearest. An afterburn can reject one therm of any face in `open_cycle`, and each
    support in `vents` rejects one of its chain."""
    finder = _Finder(components, roots, pool, open_cycle, vents)
    found = [
        chain
        for supports, missing in finder.powered(roots, ())
        for chain in (
            finder.cooled(supports, missing) if cooled else [Chain(supports, missing=missing)]
        )
    ]
    found.sort(key=finder.plainness)
    return tuple(chain for chain in dict.fromkeys(found) if chain.works) or (found[0],)


class _Finder:
    def __init__(
        self,
        components: Components,
        roots: tuple[str, ...],
        pool: tuple[Part, ...],
        open_cycle: frozenset[str],
        vents: frozenset[str],
    ) -> None:
        self._vents = vents
        self._faces, self._roots, self._open_cycle = components.faces, roots, open_cycle
        self._sources = [part for part in pool if part.provides]
        self._radiators = [part for part in pool if part.cools]
        self._masses = {part.face: part.mass for part in pool}

    def plainness(self, chain: Chain) -> tuple[object, ...]:
        mass = sum(self._masses[face] for face in chain.faces)
        return chain.faults, bool(chain.fountain), chain.afterburns, mass, chain.therms, chain.faces

    def powered(
        self, waiting: Sequence[str], have: tuple[str, ...]
    ) -> set[tuple[tuple[str, ...], tuple[Need, ...]]]:
        """Each set of supports for the waiting cards, with the needs that nothing meets."""
        if not waiting:
            return {(tuple(sorted(have)), ())}
        card, found = self._faces[waiting[0]], set()
        for picks in product(*(self._providers(types) for types in card.requires)):
            # One card meets just one need of each card that it supports.
            chosen = dict.fromkeys(filter(None, picks))
            new = [face for face in chosen if face not in have]
            unmet = (not pick or pick in picks[:n] for n, pick in enumerate(picks))
            needs = zip(card.requires, unmet, strict=True)
            missing = tuple((card.id, types) for types, lacks in needs if lacks)
            if self._are_distinct([*have, *new]):
                rest = self.powered([*waiting[1:], *new], (*have, *new))
                found |= {(supports, missing + more) for supports, more in rest}
        return found

    def cooled(self, supports: tuple[str, ...], missing: tuple[Need, ...]) -> Iterator[Chain]:
        """With plain radiators if they will do; else with each way to get more therms."""
        plain = [r for r in self._radiators if not self._faces[r.face].requires]
        powered = [r for r in self._radiators if r not in plain]
        ways = [Chain(supports, missing=missing)]
        for radiator in powered:
            for both, lacking in self.powered([radiator.face], supports):
                if not lacking:
                    helpers = tuple(face for face in both if face not in supports)
                    ways.append(Chain(supports, helpers, ((radiator.face, 0),), missing=missing))
        for way in ways:
            usable = plain + [r for r in powered if r.face in way.radiators]
            yield from self._with_radiators(way, usable)

    def _with_radiators(self, way: Chain, radiators: list[Part]) -> Iterator[Chain]:
        cards = {*self._roots, *way.supports, *way.helpers}
        vents = tuple(sorted(cards & self._vents))
        therms = max(sum(self._faces[face].therms for face in cards) - len(vents), 0)
        may_afterburn = therms > 0 and any(
            self._faces[face].therms for face in cards & self._open_cycle
        )
        lasting = [radiator for radiator in radiators if radiator.face not in FOUNTAINS]
        for among in (lasting, radiators)[: 1 + (lasting != radiators)]:
            for afterburns in (False, True)[: 1 + may_afterburn]:
                cooling = self._cooling(therms - afterburns, among)
                chain = Chain(
                    way.supports, way.helpers, cooling, afterburns, therms, way.missing, vents
                )
                if set(way.radiators) <= set(chain.radiators):
                    yield chain
                if not chain.therms_short:
                    if not afterburns:
                        return
                    break

    def _cooling(self, therms: int, radiators: list[Part]) -> tuple[tuple[str, int], ...]:
        """The lightest and then hardest radiators that come nearest to so many therms."""

        def merit(group: tuple[Part, ...]) -> tuple[int, ...]:
            softest = min((self._faces[part.face].rad_hard for part in group), default=0)
            short = max(therms - sum(part.cools for part in group), 0)
            return short, sum(part.mass for part in group), len(group), -softest

        groups = (
            group
            for size in range(min(therms, len(radiators)) + 1)
            for group in combinations(radiators, size)
            if self._are_distinct([part.face for part in group])
        )
        cooling = []
        for part in min(groups, key=merit):
            cooling.append((part.face, min(part.cools, therms)))
            therms -= cooling[-1][1]
        return tuple(cooling)

    def _providers(self, types: tuple[str, ...]) -> list[str]:
        return [p.face for p in self._sources if not set(types).isdisjoint(p.provides)] or [""]

    def _are_distinct(self, faces: list[str]) -> bool:
        """No card has two sides up."""
        return len({self._faces[face].card for face in faces}) == len(faces)

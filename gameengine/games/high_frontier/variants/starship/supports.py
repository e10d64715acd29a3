"""Which cards have their generators, reactors and radiators. Supports are shared (Y.1D)."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.components.model import GENERATOR
from gameengine.games.high_frontier.variants.starship.aboard import Aboard
from gameengine.games.high_frontier.variants.starship.cards import UTILITY_FOG, is_engine
from gameengine.games.high_frontier.variants.starship.points import needs_of

Needs = tuple[tuple[str, ...], ...]
_BERNAL_NEEDS: Needs = (("electric",),)
_KINDS = {"electric": "generator", "pulsed": "generator"}


class Part(NamedTuple):
    face: str
    provides: tuple[str, ...]
    requires: Needs
    therms: int
    cools: int


def supports_for(at: Aboard, face: str, extra: Iterable[str] = ()) -> tuple[str, ...] | None:
    """The fewest cards that make this one work, with `extra` aboard too. None if none do."""
    needs = needs_of(at, face)
    if not needs.requires and not needs.therms:
        return ()
    return _supports(needs.requires, needs.therms, _pool(at, extra))


def supports_among(at: Aboard, face: str, cards: Collection[str]) -> tuple[str, ...] | None:
    """The fewest of these cards, aboard or not, that make this one work. None if they do not."""
    others = set(cards).difference(at.cards_aboard)
    needs = needs_of(at, face)
    pool = tuple(part for part in _pool(at, others) if part.face in cards)
    return _supports(needs.requires, needs.therms, pool)


def could_support(at: Aboard, face: str, support: str) -> bool:
    """Whether a card meets a need of this one, or of a support that is aboard."""
    users = [needs_of(at, face), *(at.face(other) for other in at.ship.stack if other != support)]
    kinds = {kind for user in users for need in user.requires for kind in need}
    cools = at.face(support).cools and any(user.therms for user in users)
    return bool(cools or kinds.intersection(at.face(support).provides))


def is_supported(at: Aboard, face: str) -> bool:
    return supports_for(at, face) is not None


def bernal_has_power(at: Aboard) -> bool:
    return _supports(_BERNAL_NEEDS, 0, _pool(at, ())) is not None


def engine_works(at: Aboard) -> bool:
    engine = at.ship.engine
    return engine in at.ship.stack and is_engine(at.face(engine)) and is_supported(at, engine)


def lacks(at: Aboard, face: str) -> tuple[list[tuple[str, ...]], int]:
    """For the set of supports that comes nearest: the needs that nothing meets, and the therms."""
    needs, pool = needs_of(at, face), _pool(at, ())
    cooling = sum(part.cools for part in pool)
    faults = [
        (list(unmet), max(needs.therms + sum(part.therms for part in chain) - cooling, 0))
        for chain, unmet in _chains((needs.requires,), (), pool)
    ]
    return min(faults, key=lambda fault: (len(fault[0]), fault[1]))


def in_words(needs: Iterable[tuple[str, ...]], therms: int) -> str:
    parts = [f"{join_with(list(kinds), 'or')} {_KINDS.get(kinds[0], 'reactor')}" for kinds in needs]
    parts = [f"{'an' if part[0] == 'e' else 'a'} {part}" for part in parts]
    return join_with(parts + [f"{count(therms, 'therm')} of cooling"] * bool(therms))


def _pool(at: Aboard, extra: Iterable[str]) -> tuple[Part, ...]:
    """A passenger's own reactor works even in the vats (Y.4I)."""
    passengers = at.passengers
    has_fog = any(p.face == UTILITY_FOG for p in passengers)
    parts = []
    for name in (*at.ship.stack, *(p.face for p in passengers if not p.lacks_reactor), *extra):
        face = at.face(name)
        provides = ("electric", "pulsed") if has_fog and face.deck == GENERATOR else face.provides
        if provides or face.cools:
            parts.append(Part(name, provides, face.requires, face.therms, face.cools))
    return tuple(sorted(parts))


@lru_cache(maxsize=4096)
def _supports(needs: Needs, therms: int, pool: tuple[Part, ...]) -> tuple[str, ...] | None:
    radiators = sorted((part for part in pool if part.cools), key=lambda part: -part.cools)
    found = []
    for chain, unmet in _chains((needs,), (), pool):
        heat, faces = therms + sum(part.therms for part in chain), [part.face for part in chain]
        for radiator in radiators:
            if heat > 0:
                heat -= radiator.cools
                faces.append(radiator.face)
        if not unmet and heat <= 0:
            found.append(tuple(faces))
    return min(found, key=len, default=None)


def _chains(
    waiting: tuple[Needs, ...], chain: tuple[Part, ...], pool: tuple[Part, ...]
) -> Iterator[tuple[tuple[Part, ...], Needs]]:
    if not waiting:
        yield chain, ()
        return
    providers: list[list[Part | None]] = [
        [part for part in pool if not set(kinds).isdisjoint(part.provides)] or [None]
        for kinds in waiting[0]
    ]
    for picks in product(*providers):
        unmet = tuple(kinds for kinds, pick in zip(waiting[0], picks, strict=True) if not pick)
        new = tuple(pick for pick in dict.fromkeys(picks) if pick and pick not in chain)
        more = (*waiting[1:], *(part.requires for part in new))
        for whole, others in _chains(more, chain + new, pool):
            yield whole, unmet + others

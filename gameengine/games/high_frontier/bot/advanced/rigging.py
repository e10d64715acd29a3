"""Gives a rocket's main cards their supports (O1, O2, O5)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import prod

from gameengine.games.high_frontier.bot.estimates import Drive
from gameengine.games.high_frontier.bot.kits import RIGGER, Rig, Rigger, Workshop
from gameengine.games.high_frontier.bot.parts import Part, Source
from gameengine.games.high_frontier.components.model import (
    GENERATOR,
    RADIATOR,
    REACTOR,
    REFINERY,
    Components,
    Face,
)
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.modules.support import chains, working
from gameengine.games.high_frontier.modules.support.points import SUPPORT

_SUPPORT_DECKS = (GENERATOR, REACTOR, RADIATOR)
# Each works only once, or only in some stacks.
_AWKWARD = (*chains.FOUNTAINS, "project-valkyrie")
# What a card that is not there yet weighs on the choice, in points of mass.
_TROUBLE = {Source.THERE: 0, Source.BOOST: 1, Source.PRODUCE: 2, Source.RESEARCH: 4}
_SOFT = 3
_CHAINS_TRIED = 2
# The chains that a pool allows grow fast with its size.
_MOST_OF_A_DECK = 3

Pool = tuple[Part, ...]


@RIGGER.on(SUPPORT)
def _use_supports(view: View, seat: int, rigger: Rigger) -> Rigger:
    return _rigs


def _rigs(workshop: Workshop, chosen: Pool, others: Pool) -> Iterator[Rig]:
    """One for each good chain of the main thruster. The rest share what they can."""
    components = workshop.components
    cards = [components.faces[part.face] for part in chosen]
    # Sunlight runs a Bernal only as far as Mars (Q6).
    pool = _pool(components, others, any(card.deck == BERNAL for card in cards))
    # A delivery may bring supports of its own.
    aboard = tuple(part for part in chosen if components.faces[part.face].deck in _SUPPORT_DECKS)
    if aboard:
        pool = tuple(sorted({*pool, *aboard}))
        chosen = tuple(part for part in chosen if part not in aboard)
    needy = [c for c in cards if (c.requires or c.therms) and c.deck not in _SUPPORT_DECKS]
    if not all(_ways(components, card.id, pool) for card in needy):
        return
    lead = needy[0] if needy and needy[0].thrust is not None else None
    found = set()
    for first in _ways(components, lead.id, pool)[:_CHAINS_TRIED] if lead else [()]:
        supports = _joined(components, first, aboard) if aboard else first
        for card in needy:
            if not _ways(components, card.id, supports):
                ways = (_joined(components, supports, w) for w in _ways(components, card.id, pool))
                supports = min(ways, key=lambda way: sum(_weight(components, p) for p in way))
        if supports not in found:
            found.add(supports)
            drives = {d for card in cards for d in _drives(workshop, card.id, supports)}
            yield Rig(chosen + supports, tuple(sorted(drives)))


@lru_cache(maxsize=1024)
def _pool(components: Components, others: Pool, is_sunless: bool) -> Pool:
    """A radiator that is not in play yet can enter it with either end up."""
    faces, pool = components.faces, []
    usable = [part for part in others if not (is_sunless and faces[part.face].solar)]
    usable.sort(key=lambda part: (part.source is not Source.THERE, _weight(components, part)))
    for deck in _SUPPORT_DECKS:
        for part in [part for part in usable if faces[part.face].deck == deck][:_MOST_OF_A_DECK]:
            pool.append(part)
            if (heavy := faces[part.face].heavier) and part.source is not Source.THERE:
                pool.append(Part(heavy, part.source, faces[heavy].mass))
    return tuple(sorted(part for part in pool if part.face not in _AWKWARD))


@lru_cache(maxsize=32768)
def _ways(components: Components, face: str, pool: Pool) -> list[Pool]:
    """The sets of supports with which a card works, the least trouble first."""
    by_face = {part.face: part for part in pool}
    working_chains = _chains(components, components.faces[face], pool)
    return [tuple(by_face[each] for each in sorted(chain.faces)) for chain in working_chains]


def _chains(components: Components, card: Face, pool: Pool) -> list[chains.Chain]:
    # A refinery works only to industrialize, which takes no cooling. Its robonaut is spent too.
    purpose = working.INDUSTRY if card.isru is not None or card.deck == REFINERY else card.deck
    fit = ((components.faces[p.face], p) for p in pool if working.is_fit(p.face, purpose))
    usable = tuple(chains.Part(f.id, f.provides, f.cools, _weight(components, p)) for f, p in fit)
    each = chains.chains(components, (card.id,), usable, cooled=card.deck != REFINERY)
    return [chain for chain in each if chain.works]


def _weight(components: Components, part: Part) -> int:
    softness = max(_SOFT - components.faces[part.face].rad_hard, 0)
    return _TROUBLE[part.source] + part.mass + softness


def _joined(components: Components, some: Pool, more: Pool) -> Pool:
    """A radiator that is needed heavy takes the place of its light end."""
    parts = {*some, *more}
    outweighed = {components.faces[part.face].lighter for part in parts}
    return tuple(sorted(part for part in parts if part.face not in outweighed))


@lru_cache(maxsize=32768)
def _drives(workshop: Workshop, face: str, supports: Pool) -> list[Drive]:
    faces = workshop.components.faces
    if faces[face].thrust is None:
        return []
    plain = workshop.drive(faces[face])
    each = _chains(workshop.components, faces[face], supports)
    return [_driven_by(plain, [faces[support] for support in c.supports]) for c in each]


def _driven_by(drive: Drive, supports: Iterable[Face]) -> Drive:
    supports = list(supports)
    return drive._replace(
        fuel=drive.fuel * float(prod(face.fuel_factor for face in supports)),
        thrust=drive.thrust + sum(face.thrust_mod or 0 for face in supports),
        solar=drive.solar or any(face.solar for face in supports),
    )

"""Puts supports, and the lack of them, into words."""

from collections.abc import Sequence

from gameengine.core.words import count, join_with
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import GENERATOR, REACTOR, Face
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.modules.support.chains import Chain

_TYPES = {GENERATOR: ("electric", "pulsed"), REACTOR: ("neutron", "burst", "exotic")}


def deck_for(types: Sequence[str]) -> str:
    return GENERATOR if types[0] in _TYPES[GENERATOR] else REACTOR


def a_support(types: Sequence[str]) -> str:
    """Such as "a neutron or burst reactor"."""
    deck = deck_for(types)
    if set(types) == set(_TYPES[deck]):
        return f"a {deck}"
    return f"{'an' if types[0][0] == 'e' else 'a'} {join_with(list(types), 'or')} {deck}"


def lacks(context: Context, root: str, chain: Chain) -> str:
    """Such as "a neutron reactor for Rankine MHD and 2 more therms of radiators"."""
    parts = [
        a_support(types) + f" for {face_of(context, face).name}" * (face != root)
        for face, types in chain.missing
    ]
    if short := chain.therms_short:
        has_some = short < chain.therms
        parts.append(f"{count(short, 'more therm' if has_some else 'therm')} of cooling")
    return join_with(parts)


def figures(context: Context, face: Face) -> list[str]:
    parts = [f"gives {'/'.join(face.provides)}"] * bool(face.provides)
    parts += [f"{face.thrust_mod:+} thrust"] if face.thrust_mod else []
    parts += [f"fuel times {face.fuel_factor}"] * (face.fuel_factor != 1)
    if face.cools:
        parts.append(f"cools {face.cools}")
    if face.heavier:
        heavy = face_of(context, face.heavier)
        parts.append(f"or heavy: mass {heavy.mass}, rad-hard {heavy.rad_hard}, cools {heavy.cools}")
    needs = [a_support(types) for types in face.requires]
    needs += [f"{count(face.therms, 'therm')} of cooling"] * bool(face.therms)
    return parts + [f"needs {join_with(needs)}"] * bool(needs)

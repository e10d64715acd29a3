"""Picks the supports for a rocket that is only designed."""

from collections.abc import Sequence

from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.components.model import REFINERY
from gameengine.games.high_frontier.context import Context
from gameengine.games.high_frontier.flight.designs import Outfit
from gameengine.games.high_frontier.modules.support import working
from gameengine.games.high_frontier.modules.support.chains import Chain, Part, chains
from gameengine.games.high_frontier.modules.support.points import VENTS
from gameengine.games.high_frontier.modules.support.wording import lacks


def outfits(
    context: Context, thruster: str, payload: Sequence[str], spares: Sequence[str]
) -> list[Outfit]:
    """One for each chain of the thruster. The payload shares what it can, and adds the least."""
    aboard, found = [*dict.fromkeys([thruster, *payload])], []
    for chain in _chains(context, thruster, aboard, spares, moves=True):
        faces = _with(context, aboard, chain)
        lacking = [lacks(context, thruster, chain)] * (not chain.works)
        for card in aboard[1:]:
            own = _chains(context, card, faces, spares, moves=False)[0]
            faces = _with(context, faces, own)
            if not own.works:
                lacking.append(f"{lacks(context, card, own)} for {face_of(context, card).name}")
        found.append(Outfit(tuple(faces), tuple(lacking)))
    return list(dict.fromkeys(found))


def _chains(
    context: Context, root: str, aboard: Sequence[str], spares: Sequence[str], *, moves: bool
) -> tuple[Chain, ...]:
    card = face_of(context, root)
    if not (card.requires or card.therms):
        return (Chain(()),)
    # A refinery works only to industrialize, which takes no cooling.
    purpose = working.INDUSTRY if card.deck == REFINERY else card.deck
    held = {face_of(context, face).card: face_of(context, face) for face in aboard}
    pool = []
    for face in map(context.rules.components.faces.__getitem__, {*aboard, *spares}):
        there = held.get(face.card)
        fits = there is None or face.id in (there.id, there.heavier)
        if fits and (face.provides or face.cools) and working.is_fit(face.id, purpose):
            pool.append(
                Part(face.id, face.provides, face.cools, face.mass - (there.mass if there else 0))
            )
    afterburns = [root, *(part.face for part in pool)] * bool(moves and card.afterburn)
    components, cooled = context.rules.components, card.deck != REFINERY
    question = components, (root,), tuple(sorted(pool)), frozenset(afterburns), cooled
    plain, vents = chains(*question), VENTS.value(context, 0, frozenset())
    vented = tuple(chain for chain in chains(*question, vents) if chain.works) if vents else ()
    return (*(chain for chain in plain if chain.works), *vented) or plain


def _with(context: Context, aboard: Sequence[str], chain: Chain) -> list[str]:
    """A radiator that is needed heavy takes the place of its light end."""
    return [*{face_of(context, face).card: face for face in (*aboard, *chain.faces)}.values()]

"""Which cards in a stack work, and the therms that their use spends (O1, O5, ref K4, K5)."""

from collections import Counter
from collections.abc import Container, Iterable

from gameengine.core.events import EVERYONE
from gameengine.core.seats import who
from gameengine.games.high_frontier import cards
from gameengine.games.high_frontier.cards import face_of, names_of, owner_of
from gameengine.games.high_frontier.components.model import GW_THRUSTER
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.decommissioning import lighten
from gameengine.games.high_frontier.flight.fleet import terrain_of, towed_by
from gameengine.games.high_frontier.modules.support.chains import Chain, Part, chains
from gameengine.games.high_frontier.modules.support.points import (
    ALWAYS_IN_USE,
    DARK_ZONES,
    SUPPLIES,
    SUPPORT,
)
from gameengine.games.high_frontier.modules.support.state import SupportState
from gameengine.games.high_frontier.modules.support.wording import lacks
from gameengine.games.high_frontier.points import AFTER_ORDER, CARD_USED, TURN_ENDS
from gameengine.games.high_frontier.stacks import adjust_dry_mass, stacks_at
from gameengine.games.high_frontier.state import Stack

INDUSTRY = "industry"
# By card, the decks whose cards it cannot support.
_UNFIT = {
    "magnetoshell-plasma-parachute": ("bernal", INDUSTRY),
    "metallic-hydrogen": (GW_THRUSTER, INDUSTRY),
}


def is_fit(support: str, purpose: str) -> bool:
    """`purpose` is the deck of the card at the head of the chain, or `INDUSTRY`."""
    return purpose not in _UNFIT.get(support, ())


def joined_with(context: Context, stack: Stack) -> list[Stack]:
    """For supports, a stack and those that it tows are one (ref K3)."""
    for other in (stack, *stacks_at(context, stack.owner, stack.space)):
        towed = towed_by(context, other)
        if towed and (other is stack or any(part.id == stack.id for part in towed)):
            return [other, *towed]
    return [stack]


def parts_in(context: Context, stacks: Iterable[Stack], purpose: str) -> list[Part]:
    found = []
    for stack in stacks:
        for face in map(context.rules.components.faces.__getitem__, stack.faces):
            is_own = not face.human or owner_of(context, stack, face.id) == stack.owner
            if (face.provides or face.cools) and is_own and is_fit(face.id, purpose):
                gives = SUPPLIES.value(context, stack.owner, face.provides, stack, face.id)
                found.append(Part(face.id, tuple(gives), face.cools))
    return sorted(found)


def dark_zones(context: Context, stack: Stack, face: str) -> frozenset[str]:
    return DARK_ZONES.value(context, stack.owner, terrain_of(context).dark, stack, face)


def with_power(context: Context, stack: Stack, face: str, parts: list[Part]) -> list[Part]:
    """Without the solar supports, where those fail."""
    if context.rules.board[stack.space].zone not in dark_zones(context, stack, face):
        return parts
    return [part for part in parts if not face_of(context, part.face).solar]


def always_in_use(context: Context, stack: Stack) -> tuple[str, ...]:
    return ALWAYS_IN_USE.value(context, stack.owner, (), stack)


def nearest_chain(context: Context, stack: Stack, face: str, without: Container[str] = ()) -> Chain:
    """For any use but a move, with the therms that are left. The face need not be on board."""
    card, state = face_of(context, face), context.public.support
    if not (card.requires or card.therms):
        return Chain(())
    spent, joined = Counter(state.spent), joined_with(context, stack)
    steady = [(part, other) for part in joined for other in always_in_use(context, part)]
    if all(other != face for _, other in steady):
        for part, other in steady:
            for radiator, therms in nearest_chain(context, part, other).cooling:
                spent[face_of(context, radiator).card] += therms
    pool = (
        part._replace(cools=max(part.cools - spent[face_of(context, part.face).card], 0))
        for part in with_power(context, stack, face, parts_in(context, joined, card.deck))
        if part.face not in without
    )
    aboard = [other for part in joined for other in part.faces]
    open_cycle = (f for by, faces in state.open_cycles.items() if by in aboard for f in faces)
    question = context.rules.components, (face,), tuple(pool), frozenset(open_cycle)
    chain = chains(*question)[0]
    if chain.works or not state.vented:
        return chain
    return chains(*question, vents=frozenset(state.vented))[0]


def chain_for(context: Context, stack: Stack, face: str) -> Chain | None:
    chain = nearest_chain(context, stack, face)
    return chain if chain.works else None


def what_it_lacks(context: Context, stack: Stack, face: str) -> str:
    """As a sentence; nothing if its supports are all there."""
    chain = nearest_chain(context, stack, face)
    if chain.works:
        return ""
    missing = f"{face_of(context, face).name} lacks {lacks(context, face, chain)}."
    return missing + excuses(context, stack, face, chain)


def excuses(context: Context, stack: Stack, face: str, chain: Chain, purpose: str = "") -> str:
    """To add to what a chain lacks: why cards on board that look right do not help."""
    purpose = purpose or face_of(context, face).deck
    aboard = [other for part in joined_with(context, stack) for other in part.faces]
    wanted = {kind for _, types in chain.missing for kind in types}
    fitting = [f for f in aboard if not wanted.isdisjoint(face_of(context, f).provides)]
    notes = [
        f" {names_of(context, [f])} cannot serve for this."
        for f in fitting
        if not is_fit(f, purpose)
    ]
    if context.rules.board[stack.space].zone in dark_zones(context, stack, face):
        solar = [f for f in fitting if face_of(context, f).solar]
        notes += [f" {names_of(context, solar)} gets too little sunlight here."] * bool(solar)
    if chain.therms_short and any(
        face_of(context, f).card in context.public.support.spent for f in aboard
    ):
        notes.append(" Its radiators have been used in this turn.")
    return "".join(notes)


def is_operational(context: Context, stack: Stack, face: str) -> bool:
    return (
        cards.is_operational.basic(context, stack, face)
        and nearest_chain(context, stack, face).works
    )


def why_idle(context: Context, stack: Stack, face: str) -> str:
    if not cards.is_operational.basic(context, stack, face):
        return cards.why_idle.basic(context, stack, face)
    return what_it_lacks(context, stack, face)


def radiators_in_use(context: Context, stack: Stack) -> list[str]:
    """Those that cool what is always in use."""
    steady = always_in_use(context, stack)
    return [r for face in steady for r in nearest_chain(context, stack, face).radiators]


def drain_fountain(turn: Turn, stack: Stack, fountain: str) -> None:
    """Without D2."""
    for part in joined_with(turn, stack):
        for cargo in (cargo for cargo in part.cargo if cargo.face == fountain):
            lighten(turn, part, cargo)
            text = (
                f"{names_of(turn, [cargo.face])} of {who(stack.owner)} is spent, and turns light."
            )
            turn.emit("lightened", text, to=EVERYONE, seat=stack.owner, card=cargo.face)


@CARD_USED.on(SUPPORT)
def _spend_therms(turn: Turn, seat: int, stack: Stack, face: str) -> None:
    chain, state = nearest_chain(turn, stack, face), turn.public.support
    for radiator, therms in chain.cooling:
        card = face_of(turn, radiator).card
        state.spent[card] = state.spent.get(card, 0) + therms
    for support in chain.vents:
        state.vented.remove(support)
    if chain.afterburns:
        used = {face, *chain.faces}
        del state.open_cycles[
            next(by for by, faces in state.open_cycles.items() if used & {*faces})
        ]
    if chain.fountain:
        drain_fountain(turn, stack, chain.fountain)
        for part in joined_with(turn, stack):
            adjust_dry_mass(turn, part)


@AFTER_ORDER.on(SUPPORT)
def _forget_radiators_out_of_play(turn: Turn, seat: int) -> None:
    """One that comes back has all its therms (ref K5.1)."""
    for face in turn.public.players[seat].hand if turn.public.support.spent else ():
        turn.public.support.spent.pop(face_of(turn, face).card, None)


@TURN_ENDS.on(SUPPORT)
def _cool_down(turn: Turn, seat: int) -> None:
    turn.public.support = SupportState()

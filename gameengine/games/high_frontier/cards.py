"""Cards: how orders name them, and the figures that modules and abilities can change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.slots import Name
from gameengine.core.vocabulary import Variant
from gameengine.core.words import join_with
from gameengine.games.high_frontier.components.model import BLACK, CREW, Face
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.lists import Listed
from gameengine.games.high_frontier.points import HYDRATION, ISRU
from gameengine.games.high_frontier.state import Stack

if TYPE_CHECKING:
    from gameengine.games.high_frontier.ruleset import HighFrontier


def spellings(face: Face) -> tuple[str, ...]:
    if face.lighter:
        return (Variant(face.name),)
    return (face.name, Variant(f"light {face.name}")) if face.heavier else (face.name,)


def card_names(rules: "HighFrontier") -> dict[str, tuple[str, ...]]:
    """The faces in this game. A deck's name stands for the player's one card of that kind."""
    kinds = (CREW, *rules.starting_cards, *rules.decks)
    faces = rules.components.faces.values()
    return {f.id: spellings(f) for f in faces if f.deck in kinds} | {k: (k,) for k in kinds}


CARD = Name("card", card_names)
CARDS = Listed(CARD)


def face_of(context: Context, face: str) -> Face:
    return context.rules.components.faces[face]


def black_side(context: Context, face: str) -> Face:
    card = face_of(context, face)
    return card if card.side == BLACK else face_of(context, card.reverse)


def names_of(context: Context, faces: Iterable[str]) -> str:
    return join_with([face_of(context, face).name for face in faces])


def pick(view: View, typed: str, among: Sequence[str], where: str, rule: str = "") -> str:
    """The face that an order means. Either side's name finds a card. `where`: "in your hand"."""
    faces = view.rules.components.faces
    if typed in faces:
        found = [face for face in among if faces[face].card == faces[typed].card]
    else:
        found = [face for face in among if faces[face].deck == typed]
    if len(found) > 1 and view.seat is not None and typed == CREW:
        found = [face for face in found if face == view.public.players[view.me].faction] or found
    if len(found) == 1:
        return found[0]
    if found:
        names = join_with([faces[face].name for face in found], "or")
        raise Refusal(f"There is more than one {typed} {where}. Name {names}.", rule)
    missing = f"{faces[typed].name} is not" if typed in faces else f"There is no {typed}"
    there = f" There you have {names_of(view, among)}." if 0 < len(among) < 7 else ""
    raise Refusal(f"{missing} {where}.{there * ('your' in where)}", rule)


def pick_all(
    view: View, typed: Iterable[str], among: Sequence[str], where: str, rule: str = ""
) -> list[str]:
    return list(dict.fromkeys(pick(view, name, among, where, rule) for name in typed))


def as_played(context: Context, face: str, typed: Iterable[str]) -> str:
    """A radiator enters play light, unless the order calls it heavy (O4)."""
    card, faces = face_of(context, face), context.rules.components.faces
    heavy = (faces[name].card for name in typed if name in faces and faces[name].lighter)
    return card.heavier if card.heavier and card.card in heavy else face


def as_typed(view: View, faces: Iterable[str]) -> tuple[str, ...]:
    """For an order that is offered to the reader, whose own crew is just "crew"."""
    crew = view.public.players[view.me].faction
    return tuple(CREW if face == crew else face for face in faces)


def patents_in_hand(context: Context, seat: int) -> list[str]:
    """The hand without the starting cards."""
    hand = context.public.players[seat].hand
    return [face for face in hand if face_of(context, face).deck in context.rules.decks]


@Step
def faction_of(context: Context, seat: int) -> Face:
    """The side of the crew card that the seat plays, whichever side is up."""
    return face_of(context, context.public.players[seat].faction)


def starting_card(context: Context, seat: int, kind: str) -> str:
    """The front of the card of this kind in a seat's colour."""
    cards = context.rules.components.cards
    colour = cards[face_of(context, context.public.players[seat].faction).card].faction
    fronts = context.rules.components.fronts(kind)
    return next(face for face in fronts if cards[face_of(context, face).card].faction == colour)


def owner_of(context: Context, stack: Stack, face: str) -> int:
    """A rescued crew rides in a stack that is not its player's (E6)."""
    players = enumerate(context.public.players)
    return next((seat for seat, player in players if player.faction == face), stack.owner)


@Step
def is_human(context: Context, face: str) -> bool:
    return face_of(context, face).human


@Step
def mass_of(context: Context, face: str) -> int:
    return face_of(context, face).basic_mass or 0


@Step
def is_operational(context: Context, stack: Stack, face: str) -> bool:
    if face_of(context, face).solar:
        return context.rules.components.zones[context.rules.board[stack.space].zone].has_sun
    return not face_of(context, face).human or owner_of(context, stack, face) == stack.owner


@Step
def why_idle(context: Context, stack: Stack, face: str) -> str:
    """For a card that is not operational: a sentence on what it lacks, if it could be mended."""
    card = face_of(context, face)
    return f"{card.name} is solar-powered, and this zone has no solar power." * card.solar


def idle_notes(context: Context, cargo: Mapping[str, Stack], fits: Callable[[Face], bool]) -> str:
    """To add to a refusal: why the cards that would serve do not work."""
    idle = [f for f in cargo if fits(face_of(context, f))]
    notes = (
        why_idle(context, cargo[f], f) for f in idle if not is_operational(context, cargo[f], f)
    )
    return "".join(f" {note}" for note in notes if note)


def working_faces(context: Context, stack: Stack) -> list[Face]:
    return [face_of(context, face) for face in stack.faces if is_operational(context, stack, face)]


def isru_of(view: View, stack: Stack, face: str, site: str) -> int:
    printed = face_of(view, face).isru
    assert printed is not None
    return max(ISRU.value(view, stack.owner, printed, stack, face, site), 0)


def hydration_of(view: View, seat: int, site: str) -> int:
    return HYDRATION.value(view, seat, view.rules.components.sites[site].hydration, site)

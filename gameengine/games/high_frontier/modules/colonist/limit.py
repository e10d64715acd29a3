"""How many human colonists a player may have in space (R4, ref I7.7)."""

from collections.abc import Sequence

from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Step
from gameengine.core.seats import who
from gameengine.core.words import count
from gameengine.games.high_frontier.cards import face_of
from gameengine.games.high_frontier.colonization.loyalty import colonists_of
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.bernal.stations import (
    BERNAL,
    bernal_of,
    dirtside_hydration,
    is_promoted,
)
from gameengine.games.high_frontier.points import CHECK_ENTERING_PLAY

_DROPS_FOR_EACH = 2


@Step
def colonist_limit(view: View, seat: int) -> int:
    bernal = bernal_of(view, seat)
    if bernal and is_promoted(view, bernal):
        return max(dirtside_hydration(view, seat) // _DROPS_FOR_EACH, 1)
    return 1


def humans_in_space(view: View, seat: int) -> int:
    """Robots never count, emancipated or not."""
    return sum(face_of(view, face).human for face in colonists_of(view, seat))


def room_for_colonists(view: View, seat: int) -> int:
    """A limit that has fallen costs no colonist, but admits no more."""
    return max(colonist_limit(view, seat) - humans_in_space(view, seat), 0)


@CHECK_ENTERING_PLAY.on(COLONIST)
def keep_to_the_limit(view: View, seat: int, faces: Sequence[str]) -> None:
    cards = [face_of(view, face) for face in faces]
    arriving = sum(card.deck == COLONIST and card.human for card in cards)
    if arriving > room_for_colonists(view, seat):
        limit = count(colonist_limit(view, seat), "human colonist")
        hint = " A promoted Bernal allows one for every 2 drops of its dirtsides."
        raise Refusal(
            f"{who(seat)} may have {limit} in space, and this would make "
            f"{humans_in_space(view, seat) + arriving}.{hint * (BERNAL in view.rules.modules)}",
            "R4",
        )

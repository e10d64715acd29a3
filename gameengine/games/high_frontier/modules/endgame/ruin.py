"""What a failed epic hazard or a comet destroys (ref P1.5.2)."""

from gameengine.core.events import EVERYONE
from gameengine.core.refusals import Refusal
from gameengine.core.rulepoints import Trigger
from gameengine.core.seats import who
from gameengine.core.words import join_with
from gameengine.games.high_frontier.cards import face_of, is_human
from gameengine.games.high_frontier.context import Turn, View
from gameengine.games.high_frontier.decommissioning import decommission, destroy
from gameengine.games.high_frontier.modules.bernal.stations import BERNAL
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME
from gameengine.games.high_frontier.points import MAY_REVIVE, REFUEL_GRADE
from gameengine.games.high_frontier.sites import factories_of
from gameengine.games.high_frontier.stacks import (
    adjust_dry_mass,
    cargo_of,
    place_name,
    stacks_at,
    stacks_of,
)
from gameengine.games.high_frontier.state import Stack

# For each seat, just before all that is in a space is destroyed: `(turn, seat, space)`.
LAID_WASTE = Trigger("laid waste")


def clear_space(turn: Turn, space: str) -> None:
    """Decommissions every player's cards and figures there."""
    claim = turn.public.claims.pop(space, None)
    for seat in range(turn.progress.players):
        stacks, before = stacks_at(turn, seat, space), cargo_of(turn, seat)
        for stack in stacks:
            destroy(turn, stack)
            adjust_dry_mass(turn, stack)
        lost = [face_of(turn, face).name for face in before if face not in cargo_of(turn, seat)]
        if claim and claim.owner == seat:
            lost += ["the claim", *["its factory"] * claim.factory]
            lost += ["its colony"] * bool(claim.colony)
        _tell(turn, seat, lost, f" at {place_name(turn, space)}")


def lay_waste(turn: Turn, space: str) -> None:
    for seat in range(turn.progress.players):
        LAID_WASTE.fire(turn, seat, space)
    clear_space(turn, space)
    destroyed = turn.public.endgame.destroyed
    if turn.rules.board[space].site and space not in destroyed:
        destroyed.append(space)
        turn.public.busted += [space] * (space not in turn.public.busted)
        turn.emit("destroyed", f"{place_name(turn, space)} is destroyed.", to=EVERYONE, site=space)


def kill_all_humans(turn: Turn) -> None:
    for seat in range(turn.progress.players):
        lost = []
        for stack in stacks_of(turn, seat):
            cards = [face_of(turn, face) for face in stack.faces if is_human(turn, face)]
            cards = [card for card in cards if card.deck != BERNAL]
            decommission(turn, stack, [card.id for card in cards])
            adjust_dry_mass(turn, stack)
            lost += [card.name for card in cards]
        for site in factories_of(turn, seat):
            claim = turn.public.claims[site]
            lost += [f"the colony at {place_name(turn, site)}"] * bool(claim.colony)
            claim.colony = 0
        _tell(turn, seat, lost, "")


def _tell(turn: Turn, seat: int, lost: list[str], where: str) -> None:
    if lost:
        what = f"{join_with(lost)}{where}"
        turn.emit("lost", f"{who(seat)} loses {what}.", to=EVERYONE, seat=seat)
        turn.setback(seat, f"you lost {what}")


@MAY_REVIVE.on(ENDGAME, rank=1)
def leave_ruins_alone(view: View, seat: int, allowed: bool, site: str) -> bool:
    return allowed and site not in view.public.endgame.destroyed


@REFUEL_GRADE.on(ENDGAME, rank=-1)
def give_no_fuel(view: View, seat: int, grade: str, stack: Stack, site: str, named: str) -> str:
    if site in view.public.endgame.destroyed:
        raise Refusal(f"{place_name(view, site)} is destroyed, and gives no fuel.", "ref P1.5.2")
    return grade

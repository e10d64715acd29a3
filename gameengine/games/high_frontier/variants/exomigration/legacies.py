"""A colonist whose future is achieved changes society for good (W6).

Every faction then has its ability. Where that names the card, any promoted colonist will do.
"""

from collections.abc import Sequence

from gameengine.core.events import EVERYONE
from gameengine.games.high_frontier import decommissioning
from gameengine.games.high_frontier.cards import face_of, is_operational
from gameengine.games.high_frontier.colonization import points as colonization
from gameengine.games.high_frontier.colonization.loyalty import is_robot
from gameengine.games.high_frontier.colonization.politics import at_war
from gameengine.games.high_frontier.components.model import COLONIST
from gameengine.games.high_frontier.context import Context, Turn, View
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.flight.points import HAZARD_PAID
from gameengine.games.high_frontier.modules.bernal.stations import in_bernal, stations_of
from gameengine.games.high_frontier.modules.colonist import browsing, work
from gameengine.games.high_frontier.modules.combat.points import ALWAYS_AT_WAR, FIGHTS_ALONE
from gameengine.games.high_frontier.points import (
    AFTER_ORDER,
    FACTORY_TANKS,
    IS_LOSING,
    MAY_DISMISS_HUMANS,
    PRIVILEGES,
    PROSPECT_BONUS,
)
from gameengine.games.high_frontier.sites import site_of
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import ISOTOPE, Cargo, Stack
from gameengine.games.high_frontier.variants.exomigration.conversion import (
    Convert,
    promoted_colonists,
)
from gameengine.games.high_frontier.variants.exomigration.points import LEGACIES
from gameengine.games.high_frontier.water import earn

_SECESSIONISTS, _LIBRARIANS, _TURINGS = (
    "new-attica-secessionists",
    "cryolibrarians",
    "neumann-turings",
)
_GOO, _ALCHEMISTS, _CREEPER = "blue-goo-sybonts", "gypsy-alchemists", "creeper-neogen"
_PILGRIMS = "eugenic-pilgrims"
_ON_COMETS = {_PILGRIMS: 1, "wet-nano-seed-sail": 2}


def _lives_on(context: Context, face: str) -> bool:
    return face in context.public.exomigration.legacies


def _one_in_a_bernal(context: Context, seat: int) -> bool:
    return any(in_bernal(context, seat, face) for face in promoted_colonists(context, seat))


@AFTER_ORDER.on(LEGACIES, rank=4)
def remember(turn: Turn, seat: int) -> None:
    for star in turn.public.endgame.stars:
        card = face_of(turn, star.future)
        if star.owner == seat and card.deck == COLONIST and not _lives_on(turn, card.id):
            turn.public.exomigration.legacies.append(card.id)
            text = f"From now on, every faction has the ability of {card.name}. {card.ability}"
            turn.emit("legacy", text, to=EVERYONE, card=card.id)


@colonization.VOTERS.on(LEGACIES, rank=1)
def vote_by_loyalty(
    context: Context, seat: int, voters: dict[str, int | None]
) -> dict[str, int | None]:
    """A demoted card has no second vote."""
    legacies = context.public.exomigration.legacies
    reverses = {face_of(context, face).reverse for face in legacies}
    kept = {face: employer for face, employer in voters.items() if face not in reverses}
    return kept | dict.fromkeys(legacies)


@PROSPECT_BONUS.on(LEGACIES)
def assay_comets(view: View, seat: int, bonus: int, stack: Stack, platform: str, site: str) -> int:
    if not (view.public.exomigration.legacies and site_of(view, site).synodic):
        return bonus
    there = cargo_of(view, seat, site)
    able = [
        f
        for f in promoted_colonists(view, seat)
        if f in there and is_operational(view, there[f], f)
    ]
    gifts = (n for face, n in _ON_COMETS.items() if _lives_on(view, face) and face not in able)
    return bonus + sum(gifts) * bool(able)


@ALWAYS_AT_WAR.on(LEGACIES)
def secede(context: Context, seat: int, is_at_war: bool, stack: Stack) -> bool:
    has_rebels = not set(stack.faces).isdisjoint(promoted_colonists(context, seat))
    return is_at_war or (_lives_on(context, _SECESSIONISTS) and has_rebels)


@FIGHTS_ALONE.on(LEGACIES)
def rise_together(context: Context, seat: int, is_alone: bool) -> bool:
    return is_alone and not _lives_on(context, _SECESSIONISTS)


@MAY_DISMISS_HUMANS.on(LEGACIES)
def freeze_them_lawfully(view: View, seat: int, allowed: bool) -> bool:
    return allowed or _lives_on(view, _LIBRARIANS)


def _retire(turn: Turn, stack: Stack, cargo: Cargo, by_choice: bool = True) -> None:
    is_frozen = by_choice and _lives_on(turn, _LIBRARIANS)
    retire = (
        decommissioning.retire.basic
        if is_frozen
        else decommissioning.retire.beneath(LEGACIES, turn)
    )
    retire(turn, stack, cargo, by_choice)


def _may_browse(view: View) -> bool:
    return _lives_on(view, browsing.RENAISSANCE_MAN) or browsing.may_browse.basic(view)


@colonization.LABS.on(LEGACIES, rank=1)
def grow_labs(view: View, seat: int, labs: list[str]) -> list[str]:
    for face in promoted_colonists(view, seat) if _lives_on(view, _GOO) else ():
        labs = work.labs_grown_by(view, seat, labs, face)
    return labs


@colonization.SPARED.on(LEGACIES)
def mend_every_glitch(view: View, seat: int, spared: bool, event: str, *card: object) -> bool:
    return spared or (event == colonization.GLITCH and _lives_on(view, _TURINGS))


@FACTORY_TANKS.on(LEGACIES, rank=5)
def double_isotopes(view: View, seat: int, tanks: int, site: str, grade: str, space: str) -> int:
    if grade != ISOTOPE or not _lives_on(view, _ALCHEMISTS) or in_bernal(view, seat, _ALCHEMISTS):
        return tanks
    at_a_bernal = any(station.space == space for station in stations_of(view, seat))
    return tanks * 2 if at_a_bernal and _one_in_a_bernal(view, seat) else tanks


@PRIVILEGES.on(LEGACIES, rank=10)
def license_robots(context: Context, seat: int, held: tuple[str, ...]) -> tuple[str, ...]:
    gains = _lives_on(context, work.IMPLANTS) and work.ROBOT_LICENCE not in held
    return (*held, work.ROBOT_LICENCE) if gains else held


def _licenser_of(context: Context, seat: int) -> int | None:
    if not _lives_on(context, work.IMPLANTS):
        return work.licenser_of.basic(context, seat)
    loans = context.public.players[seat].loans
    agreed = {seat, *(loan.lender for loan in loans if loan.subject == work.ROBOT_LICENCE)}
    return next((rival for rival in range(context.progress.players) if rival not in agreed), None)


@HAZARD_PAID.on(LEGACIES)
def bill_for_the_patch(turn: Turn, seat: int, payer: int, hazards: int) -> None:
    is_paid_already = work.IMPLANTS in cargo_of(turn, seat)
    if payer != seat and _lives_on(turn, work.IMPLANTS) and not is_paid_already:
        earn(turn, seat, hazards, f"from the {face_of(turn, work.IMPLANTS).name}")


@IS_LOSING.on(LEGACIES, rank=1)
def revert_robots(turn: Turn, seat: int, stack: Stack, faces: Sequence[str]) -> None:
    log = turn.public.players[seat].log
    for cargo in stack.cargo if _lives_on(turn, _CREEPER) else ():
        card = face_of(turn, cargo.face)
        if card.id in faces and card.side == "purple" and is_robot(turn, card.id):
            cargo.face = card.reverse
            log.moved = [card.reverse if moved == card.id else moved for moved in log.moved]
            text = f"{card.name} survives as {face_of(turn, card.reverse).name}."
            turn.emit("demoted", text, to=EVERYONE, seat=seat, card=card.reverse)


@colonization.KEEPS_PRIVILEGES.on(LEGACIES)
def keep_faith_in_anarchy(view: View, seat: int, keeps: bool) -> bool:
    return keeps or (
        _lives_on(view, _PILGRIMS) and not at_war(view) and _one_in_a_bernal(view, seat)
    )


RULES = Expansion(
    LEGACIES,
    orders=(Convert,),
    steps={
        decommissioning.retire: _retire,
        browsing.may_browse: _may_browse,
        work.licenser_of: _licenser_of,
    },
)

"""Both sides of each glory and venture can be won, by one player only (W7)."""

from gameengine.games.high_frontier import achievements, sites
from gameengine.games.high_frontier.cards import owner_of
from gameengine.games.high_frontier.colonization import searches, ventures
from gameengine.games.high_frontier.colonization.glory import travellers
from gameengine.games.high_frontier.components.model import Achievement, Site
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.colonist.limit import colonist_limit
from gameengine.games.high_frontier.modules.endgame.progress import epic_chance
from gameengine.games.high_frontier.operations.production import can_produce
from gameengine.games.high_frontier.points import AFTER_ORDER, SCRAPS
from gameengine.games.high_frontier.state import Cargo, Stack
from gameengine.games.high_frontier.variants.exomigration import deeds, features, rewards
from gameengine.games.high_frontier.variants.exomigration.faces import EXPEDITION
from gameengine.games.high_frontier.variants.exomigration.points import GLORIES
from gameengine.games.high_frontier.variants.exomigration.state import Record


def _holders(context: Context) -> dict[str, int]:
    """Each side that is won, or earned and not yet paid for."""
    players = enumerate(context.public.players)
    won = {side: seat for seat, player in players for side in player.achievements}
    return won | context.public.colonization.reserved


def _unclaimed(context: Context) -> list[Achievement]:
    held = _holders(context)
    return [side for side in context.rules.components.achievements.values() if side.id not in held]


def open_to(context: Context, seat: int) -> list[Achievement]:
    sides = context.rules.components.achievements
    barred = {sides[side].card for side, holder in _holders(context).items() if holder != seat}
    return [side for side in _unclaimed(context) if side.card not in barred]


def _earned(context: Context, seat: int, record: Record) -> list[Achievement]:
    glories = (side for side in open_to(context, seat) if side.goal == EXPEDITION)
    return [g for g in glories if deeds.bodies_that_win(context, seat, record, g.id) is not None]


def _glory_due(context: Context, cargo: Cargo, space: str) -> list[Achievement]:
    for seat in range(len(context.public.players)) if cargo.landings or cargo.feats else ():
        for stack, traveller in travellers(context, seat):
            if traveller is cargo:
                owner = owner_of(context, stack, cargo.face)
                return _earned(context, owner, deeds.after_homecoming(context, owner, cargo, space))
    return []


def _award(turn: Turn, seat: int, card: Achievement) -> None:
    """A parade's glory is awarded by `notice_glory`, once the homecoming is on record."""
    if card.goal != EXPEDITION and card in open_to(turn, seat):
        ventures.award(turn, seat, card)


@SCRAPS.on(GLORIES, rank=2)
def honour_the_homecomer(turn: Turn, seat: int, stack: Stack, cargo: Cargo) -> None:
    """Before the card leaves play, since other rules ask whether it left for glory."""
    notice_glory(turn, owner_of(turn, stack, cargo.face))


@AFTER_ORDER.on(GLORIES, rank=1)
def notice_glory(turn: Turn, seat: int) -> None:
    record = deeds.record_of(turn, seat)
    while earned := _earned(turn, seat, record):
        card = earned[0]
        turn.public.exomigration.honoured += (
            deeds.bodies_that_win(turn, seat, record, card.id) or []
        )
        achievements.award.basic(turn, seat, card)
        features.grant(turn, seat, card.id)
        achievements.award_ventures(turn, seat)


def suits(site: Site, venture: Achievement) -> bool:
    marks = {"aerostat": site.aerostat, "push": site.push, "astrobiology": site.astrobiology}
    return any(kind == site.spectral or marks.get(kind) for kind in venture.target)


def _claims_towards(context: Context, seat: int, card: Achievement) -> int:
    return sum(suits(sites.site_of(context, site), card) for site in sites.claims_of(context, seat))


RULES = Expansion(
    GLORIES,
    orders=(features.Retool,),
    steps={
        achievements.unclaimed: _unclaimed,
        achievements.award: _award,
        achievements.glory_due: _glory_due,
        achievements.claims_towards: _claims_towards,
        searches.is_worth_a_search: lambda view, goal: True,
        searches.dice_for: features.dice_for,
        sites.site_of: features.site_of,
        colonist_limit: rewards.rounded_limit,
        epic_chance: rewards.better_epic_chance,
        can_produce: rewards.can_grow,
    },
)

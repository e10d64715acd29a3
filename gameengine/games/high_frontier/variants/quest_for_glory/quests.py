"""Who is on which quest, and where it can still be fulfilled."""

from gameengine.core.seats import who
from gameengine.games.high_frontier.board.model import space_id
from gameengine.games.high_frontier.colonization.glory import (
    FIND_AN_OCEAN,
    FIND_LIFE,
    STAND_ON_A_TNO,
    travellers,
)
from gameengine.games.high_frontier.components.model import Achievement
from gameengine.games.high_frontier.context import Context, View
from gameengine.games.high_frontier.maps.plugs import MARKS, Mark
from gameengine.games.high_frontier.sites import claims_of, site_names, site_of
from gameengine.games.high_frontier.variants.goal import goal_marks, goal_section

QUEST = "quest-for-glory"
YELLOW = "yellow"
REFINERIES, COLONIES = "leave refineries", "colonize zones"


def held_by(context: Context, seat: int) -> Achievement | None:
    held = context.public.players[seat].achievements
    return context.rules.components.achievements[held[0]] if held else None


def other_side(context: Context, card: Achievement) -> Achievement:
    sides = context.rules.components.achievements.values()
    return next(side for side in sides if side.card == card.card and side != card)


def quest_of(context: Context, seat: int) -> Achievement | None:
    """The side that the seat has yet to fulfil."""
    card, is_open = held_by(context, seat), len(context.public.players[seat].achievements) == 1
    return other_side(context, card) if card and is_open else None


def free_cards(context: Context) -> list[Achievement]:
    held = {side for player in context.public.players for side in player.achievements}
    sides = context.rules.components.achievements.values()
    return [side for side in sides if side.side == YELLOW and side.id not in held]


def _unsearched(context: Context, goal: str) -> list[str]:
    """An ocean needs a claim, so a busted site is lost to it."""
    public, sites = context.public, context.rules.components.sites.values()
    if goal == FIND_LIFE:
        possible = [site.id for site in sites if site.astrobiology]
    else:
        possible = [site.id for site in sites if site.ocean and site.id not in public.busted]
    return [site for site in possible if site not in public.colonization.searched.get(goal, [])]


def is_exhausted(context: Context, quest: Achievement) -> bool:
    return quest.goal in (FIND_LIFE, FIND_AN_OCEAN) and not _unsearched(context, quest.goal)


def colonized_zones(context: Context, seat: int) -> set[str]:
    colonies = (site for site in claims_of(context, seat) if context.public.claims[site].colony)
    return {site_of(context, site).zone for site in colonies}


def finders(context: Context, seat: int, quest: Achievement) -> list[str]:
    """The humans who need only come home."""
    return [cargo.face for _, cargo in travellers(context, seat) if quest.goal in cargo.feats]


def sites_for(context: Context, seat: int, quest: Achievement) -> list[str]:
    """Where the quest can be furthered, if that is a matter of certain sites."""
    public = context.public
    if quest.goal == REFINERIES:
        done = public.colonization.refineries_left.get(seat, [])
        return [space_id(name) for name in quest.target if name not in done]
    if quest.goal == STAND_ON_A_TNO:
        tnos = (
            site.id for site in context.rules.components.sites.values() if site.science == "tno"
        )
        lost = {*public.busted, *public.claims} - {*claims_of(context, seat)}
        return [site for site in tnos if site not in lost]
    return _unsearched(context, quest.goal) if quest.goal in (FIND_LIFE, FIND_AN_OCEAN) else []


def _standing(view: View, seat: int) -> str:
    quest = quest_of(view, seat)
    if quest is None:
        return f"{who(seat)} holds no glory card."
    text, sites = (
        f"{who(seat)} wins by **{quest.name}**: {quest.condition}",
        sites_for(view, seat, quest),
    )
    if finders(view, seat, quest):
        return f"{text} **Only the way home is left.**"
    if quest.goal == COLONIES:
        return f"{text} So far: {len(colonized_zones(view, seat))}."
    return text + f" Sites left: {site_names(view, sites) or 'none'}." * (seat == view.seat)


def section(view: View) -> str:
    if view.public.over:
        return ""
    lines = [_standing(view, seat) for seat in range(view.progress.players)]
    if view.seat is not None and not held_by(view, view.me):
        lines += [
            f"`claim {card.name}`: "
            f"{'Free for the asking.' if card.goal == 'lose a human' else card.condition} "
            f"Then, to win: {other_side(view, card).condition}"
            for card in free_cards(view)
        ]
    return goal_section("Quest for Glory", *lines)


@MARKS.on(QUEST)
def mark_the_quest(view: View, seat: int, marks: list[Mark]) -> list[Mark]:
    quest = None if view.seat is None else quest_of(view, view.me)
    return marks + goal_marks("your quest", sites_for(view, view.me, quest)) if quest else marks

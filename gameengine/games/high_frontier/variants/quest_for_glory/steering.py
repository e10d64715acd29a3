"""How the bot goes about each quest."""

from gameengine.games.high_frontier.achievements import earned_by
from gameengine.games.high_frontier.board.model import LEO
from gameengine.games.high_frontier.bot.wishes import WISHES, Delivery, Wishes
from gameengine.games.high_frontier.colonization.glory import FIND_AN_OCEAN, FIND_LIFE, travellers
from gameengine.games.high_frontier.colonization.searches import Search
from gameengine.games.high_frontier.components.model import Achievement
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.variants.errands import wish_to_leave_a_refinery
from gameengine.games.high_frontier.variants.quest_for_glory.claiming import (
    FOR_THE_ASKING,
    ClaimGlory,
)
from gameengine.games.high_frontier.variants.quest_for_glory.quests import (
    COLONIES,
    QUEST,
    REFINERIES,
    colonized_zones,
    finders,
    free_cards,
    other_side,
    quest_of,
    sites_for,
)

_WORTH = 60
# Heroism's quest is the longest, so the bot first tries to earn another card.
_YEARS_BEFORE_HEROISM = 24


@WISHES.on(QUEST)
def wish_for_glory(view: View, seat: int, wishes: Wishes) -> Wishes:
    if quest := quest_of(view, seat):
        return wishes.plus(_pursuit(view, seat, quest))
    is_late = view.progress.round > _YEARS_BEFORE_HEROISM
    cards = [card for card in free_cards(view) if is_late or card.goal != FOR_THE_ASKING]
    cards.sort(key=lambda card: other_side(view, card).goal != REFINERIES)
    claims = tuple(ClaimGlory(card.id) for card in cards)
    return wishes.plus(Wishes(orders=claims, deliveries=(_voyage(view, seat),)))


def _voyage(view: View, seat: int) -> Delivery:
    """To earn a card that is still free, or to bring it home."""
    crew = view.public.players[seat].faction
    if any(c.face == crew and earned_by(view, c.landings) for _, c in travellers(view, seat)):
        return Delivery(frozenset([crew]), frozenset([LEO]), _WORTH)
    sites = frozenset(site for site in view.rules.components.sites if earned_by(view, [site]))
    return Delivery(frozenset([crew]), sites, _WORTH, is_round_trip=True)


def _pursuit(view: View, seat: int, quest: Achievement) -> Wishes:
    crew, sites = frozenset([view.public.players[seat].faction]), sites_for(view, seat, quest)
    if quest.goal == REFINERIES:
        return wish_to_leave_a_refinery(view, seat, sites)
    if quest.goal == COLONIES:
        settled, everywhere = colonized_zones(view, seat), view.rules.components.sites.values()
        new = frozenset(site.id for site in everywhere if site.zone not in settled)
        return Wishes(deliveries=(Delivery(crew, new, _WORTH, with_factory=True),))
    if found := finders(view, seat, quest):
        return Wishes(deliveries=(Delivery(frozenset(found[:1]), frozenset([LEO]), 2 * _WORTH),))
    return Wishes(
        deliveries=(Delivery(crew, frozenset(sites), _WORTH, is_round_trip=True),),
        claims=tuple((site, _WORTH) for site in sites if quest.goal != FIND_LIFE),
        orders=(Search(quest.goal),) * (quest.goal in (FIND_LIFE, FIND_AN_OCEAN)),
    )

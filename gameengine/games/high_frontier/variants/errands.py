"""What several variants ask of the bot: to bring a card somewhere, or the game to its end."""

from collections.abc import Sequence

from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.bot.wishes import Delivery, Wishes
from gameengine.games.high_frontier.cards import face_of, mass_of
from gameengine.games.high_frontier.components.model import REFINERY
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.modules.support.chains import Part, chains
from gameengine.games.high_frontier.modules.support.points import SUPPORT
from gameengine.games.high_frontier.modules.support.working import INDUSTRY, is_fit
from gameengine.games.high_frontier.operations.boost import side_boosted
from gameengine.games.high_frontier.scoring import scores
from gameengine.games.high_frontier.stacks import cargo_of

_WORTH_OF_A_REFINERY = 120
# A bot that trails begins to help the end along after so many years, and does so fully after twice.
_YEARS_OF_HOPE = 20


def haste(view: View, seat: int, most: float) -> float:
    """What a step towards the end is worth. It grows in steps, since outlooks are cached."""
    points = scores(view)
    if points[seat] == max(points) > 0:
        return most
    return most * round(min(max(view.progress.round / _YEARS_OF_HOPE - 1, 0), 1) * 4) / 4


def wish_to_leave_a_refinery(view: View, seat: int, sites: Sequence[str]) -> Wishes:
    for site in sites:
        if there := lightest_outfit(view, REFINERY, [*cargo_of(view, seat, site)]):
            return Wishes(orders=(Decommission(there),))
    return wish_to_deliver(view, seat, REFINERY, sites, _WORTH_OF_A_REFINERY)


def wish_to_deliver(view: View, seat: int, deck: str, spaces: Sequence[str], worth: int) -> Wishes:
    """Any card of the deck, with its supports, to one of the spaces."""
    hand = view.public.players[seat].hand
    owned = [*cargo_of(view, seat), *(side_boosted(view, seat, face) for face in hand)]
    tops = [side_boosted(view, seat, d.top) for d in view.public.decks.values() if d.top]
    cards = lightest_outfit(view, deck, owned) or lightest_outfit(view, deck, owned + tops)
    if not cards:
        return Wishes()
    return Wishes(
        deliveries=(Delivery(frozenset(cards), frozenset(spaces), worth),),
        cards=tuple(face_of(view, face).front for face in cards),
    )


def lightest_outfit(view: View, deck: str, faces: Sequence[str]) -> tuple[str, ...]:
    """One of these cards that is of the deck, with the supports that it needs; or nothing."""
    cards = [face_of(view, face) for face in sorted(faces)]
    outfits: list[tuple[str, ...]] = [(card.id,) for card in cards if card.deck == deck]
    if SUPPORT in view.rules.modules:
        purpose = INDUSTRY if deck == REFINERY else deck
        fit = (card for card in cards if (card.provides or card.cools) and is_fit(card.id, purpose))
        pool = tuple(Part(card.id, card.provides, card.cools, card.mass) for card in fit)
        outfits = [
            (*root, *chain.faces)
            for root in outfits
            for chain in chains(view.rules.components, root, pool, cooled=deck != REFINERY)
            if chain.works
        ]
    return min(outfits, key=lambda outfit: sum(mass_of(view, f) + 1 for f in outfit), default=())

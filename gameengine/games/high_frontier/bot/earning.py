"""The operations that no mission takes: winning cards, and earning WT."""

from dataclasses import replace

from gameengine.core.refusals import Refusal
from gameengine.core.ruleset import is_legal
from gameengine.games.high_frontier.actions.cargo import Decommission
from gameengine.games.high_frontier.auctions.auction import Research, has_room_in_hand
from gameengine.games.high_frontier.bot import freight
from gameengine.games.high_frontier.bot.answers import fees_ahead, settle
from gameengine.games.high_frontier.bot.draft import Draft
from gameengine.games.high_frontier.bot.launching import boost_home
from gameengine.games.high_frontier.bot.market import Market
from gameengine.games.high_frontier.bot.parts import may_be_boosted
from gameengine.games.high_frontier.cards import face_of, mass_of, patents_in_hand
from gameengine.games.high_frontier.colonization.recruiting import Recruit
from gameengine.games.high_frontier.context import View
from gameengine.games.high_frontier.operations.finance import Income, Sell
from gameengine.games.high_frontier.operations.operation import check_operation
from gameengine.games.high_frontier.stacks import cargo_of
from gameengine.games.high_frontier.state import FREIGHTER

# The most hand cards with which a player may research.
_ROOMY = 3
_INCOME = 2


def use_operations(draft: Draft) -> None:
    """An auction comes only once, and what follows it must not hang on its price."""
    market, is_sure = None, True
    while draft.may_operate:
        done, market = len(draft.orders), market or Market(draft.agenda)
        if not (_operate(draft, market) if is_sure else earn_at_once(draft, market)):
            return
        orders = draft.orders[done:]
        is_sure = is_sure and not any(isinstance(order, Research | Recruit) for order in orders)
        if is_sure and not all(isinstance(order, Income | Sell) for order in orders):
            market = None
        settle(draft)


def _operate(draft: Draft, market: Market) -> bool:
    chores = draft.agenda.wishes.chores
    if market.urgent and _research(draft, market.research(market.urgent[0])):
        return True
    if any(map(draft.attempt, chores)):
        return True
    if market.is_eager and any(_research(draft, order) for order in market.digs[:1]):
        return True
    if market.is_glutted and any(map(draft.attempt, market.sales(draft.view))):
        return True
    if market.wanted and _research(draft, market.research(market.wanted[0])):
        return True
    _take_back_spares(draft, market)
    view = draft.view
    idle = [face for face in patents_in_hand(view, view.me) if face in market.spares]
    if freight.fill_a_freighter(draft, idle):
        freight.send_the_freighter_home(draft)
        return True
    if any(map(draft.attempt, market.sales(view))):
        return True
    if (
        (market.wanted or chores or market.is_searching)
        and not has_room_in_hand(view, view.me)
        and _make_room(draft)
    ):
        return True
    return any(
        _research(draft, order) if isinstance(order, Research) else draft.attempt(order)
        for order in market.ways_to_earn()
        if order != Income() or _is_income_worth_its_fee(view)
    )


def _is_income_worth_its_fee(view: View) -> bool:
    try:
        paid = check_operation(view, Income())
    except Refusal:
        return False
    return view.public.players[view.me].water - paid.public.players[view.me].water <= _INCOME


def earn_at_once(draft: Draft, market: Market) -> bool:
    """With no auction, whose outcome the next lines could not count on."""
    return any(map(draft.attempt, [*market.sales(draft.view), Income()]))


def _research(draft: Draft, order: Research) -> bool:
    view = draft.view
    if not has_room_in_hand(view, view.me):
        return False
    return draft.attempt(replace(order, keep=fees_ahead(view, years=2) + draft.agenda.wishes.kept))


def _take_back_spares(draft: Draft, market: Market) -> None:
    """A card can only be sold from the hand, unless it is a black one at home."""
    view = draft.view
    for face, stack in cargo_of(view, view.me).items():
        card = face_of(view, face)
        is_spare = card.front in market.spares and stack.id != FREIGHTER
        if is_spare and not is_legal(Sell(face), view):
            draft.attempt(Decommission((face,)))


def _make_room(draft: Draft) -> bool:
    """A full hand bars research (H2). The cards that are to fly from home can wait in orbit."""
    view, agenda, spare = draft.view, draft.agenda, draft.player.water
    hand, main = patents_in_hand(view, view.me), agenda.main
    kit = main.kit.faces if main and main.base == agenda.outlook.home else ()
    wished = (card for card in agenda.wishes.cards if agenda.wishes.is_for_a_voyage)
    by_patent = {face_of(view, face).front: face for face in (*wished, *kit)}
    faces = (face for front, face in by_patent.items() if front in hand)
    lifted = []
    for face in sorted(faces, key=lambda face: mass_of(view, face)):
        if may_be_boosted(view, face) and (spare := spare - mass_of(view, face)) >= 0:
            lifted.append(face)
    is_enough = len(hand) - len(lifted) <= _ROOMY
    return is_enough and bool(lifted) and draft.attempt(boost_home(view, tuple(lifted)))

"""How good a position is for one seat. The unit is about one fuel."""

from gameengine.games.alien_frontiers.catalogue import (
    CONSTRUCTOR,
    MINE,
    MOON,
    SHIPYARD,
    TERRAFORMING,
)
from gameengine.games.alien_frontiers.components import SMALLEST_FLEET
from gameengine.games.alien_frontiers.expansions import agendas
from gameengine.games.alien_frontiers.rules import fleet, planet
from gameengine.games.alien_frontiers.rules.goods import MOST_GOODS
from gameengine.games.alien_frontiers.state import GameView, Player

_WIN = 1000.0
_POINT = 7.0
# Beside its point: landing early wins bonuses, and the choice of when the game ends.
_COLONY = 10.0
# A face-down agenda scores about one time in two.
_AGENDA = 3.5
_CIRCLE = 1.75
# What the first, second and later tokens add up to. Three ore pay for the Constructor.
_ORE = (0, 3.0, 5.7, 8.6, 10.6, 12.2, 13.5, 14.3, 14.8)
_FUEL = (0, 1.6, 2.8, 3.7, 4.3, 4.7, 5.0, 5.2, 5.4)
_TURNS_A_COLONY = 1.5
# By size of fleet: what it earns each turn, and how many ships it could turn into colonies.
_FLEET_INCOME = (-6, -4, -2, 0, 2.0, 3.9, 5.5, 6.6, 7.0)
_SPARE_SHIP = 6.0
_BONUS_INCOME = {
    "asimov": 0.9,
    "bradbury": 0.6,
    "burroughs": 0.6,
    "heinlein": 0.5,
    "herbert": 0.8,
    "lem": 0.3,
    "pohl": 0.4,
    "van-vogt": 0.5,
    MOON: 0.1,
}
# What a card earns each turn, and what its discard is worth if it is saved for the end.
_CARDS = {
    "booster-pod": (1.0, 1),
    "data-crystal": (0.3, 7),
    "gravity-manipulator": (0.8, 1),
    "holographic-decoy": (0.4, 0),
    "orbital-teleporter": (1.2, 13),
    "plasma-cannon": (0.4, 4),
    "polarity-device": (1.1, 13),
    "resource-cache": (0.7, 0),
    "stasis-beam": (0.8, 0),
    "temporal-warper": (0.0, 1),
}
_OTHER_CARD, _ASTEROID = (0.3, 2), 3.0
_BETTER_ASTEROIDS = {
    "terraforming-module": 7,
    "abandoned-ship": 6,
    "damaged-ship": 6,
    "ships-lifeboat": 4.5,
}
# Ships stay docked through the rivals' turns. This is what a facility denied to them is worth.
_BLOCKED = {CONSTRUCTOR: 2.0, SHIPYARD: 1.5, TERRAFORMING: 1.0}
_MINE_PIP = 0.35
# What the search cannot see, as it draws no cards.
_UNSEEN_GAINS = {"dark-space": 6}


def worth(view: GameView) -> float:
    board, me = view.public, view.me
    scores = planet.scores(view)
    if board.over:
        lead = scores[me] - max(score for seat, score in enumerate(scores) if seat != me)
        return lead + (_WIN if view.rules.result(view).ranks[me] == 1 else -_WIN)
    left = [player.colonies - player.circle / 9 for player in board.players]
    # From the rivals' progress alone, so that the bot's own landings do not cheapen its fleet.
    turns_left = _TURNS_A_COLONY * min(
        min(n for seat, n in enumerate(left) if seat != me), left[me] + 1.5
    )
    ships, mine_minimum = [0] * len(scores), 1
    for ship in board.ships:
        ships[ship.owner] += ship.place != TERRAFORMING and ship.value > 0
        if ship.place == MINE and ship.owner == me:
            mine_minimum = max(mine_minimum, ship.value)
    totals = [
        _POINT * score + _holdings(player) + _assets(player, fleet_size, turns_left)
        for score, player, fleet_size in zip(scores, board.players, ships, strict=True)
    ]
    for territory in board.colonies:
        holder = planet.controller(board, territory)
        if holder is not None and board.fields.get("isolation") != territory:
            totals[holder] += turns_left * _BONUS_INCOME[territory]
    own = totals.pop(me) + _agendas(view, turns_left)
    own += sum(_UNSEEN_GAINS.get(place, 0) for place in board.tally.docked)
    if fleet.ships_at(board, "auto-pilot-ai") and "auto-pilot-ai" in board.players[me].tech:
        own += turns_left * 0.3
    denied = _MINE_PIP * (mine_minimum - 1) + sum(_BLOCKED.get(p, 0) for p in board.tally.docked)
    rivals = (max(totals) + sum(totals) / len(totals)) / 2
    return own + denied / len(totals) - rivals * (0.5 + 0.5 / len(totals))


def _agendas(view: GameView, turns_left: float) -> float:
    """The nearer the end, the more an agenda is worth what its end-game half would score now."""
    near, total = 1 / (1 + turns_left / 3), 0.0
    for held in view.mine.agendas:
        at_the_end = _POINT * agendas.is_met_at_the_end(view, view.me, held.agenda)
        total += _POINT if held.met else near * at_the_end + (1 - near) * _AGENDA
    # The search draws no cards, so those that the Market would give are counted here.
    if any(deed.kind == "market-draw" for deed in view.public.tally.deeds):
        total += _AGENDA * min(max(agendas.room(view, view.me), 0), 2)
    return total


def card_worth(view: GameView, card: str) -> float:
    if card in view.public.players[view.me].tech:
        return 0
    income, discard = _CARDS.get(card, _OTHER_CARD)
    return _POINT * view.rules.components.tech[card].points + 4 * income + discard


def _holdings(player: Player) -> float:
    ore = min(player.ore, MOST_GOODS)
    fuel = min(player.fuel, MOST_GOODS - ore)
    return _ORE[ore] + _FUEL[fuel] + _CIRCLE * player.circle - _COLONY * player.colonies


def _assets(player: Player, ships: int, turns_left: float) -> float:
    # With a rival about to land their last colony, there may be no later turn to use anything.
    later = min(max(turns_left - 1.2, 0) / 1.5, 1)
    total = turns_left * _FLEET_INCOME[ships] + later * _SPARE_SHIP * max(ships - SMALLEST_FLEET, 0)
    for card in player.tech:
        income, discard = _CARDS.get(card, _OTHER_CARD)
        total += turns_left * income + later * discard
    for card in player.asteroids + player.towed:
        total += later * _BETTER_ASTEROIDS.get(card, _ASTEROID)
    return total

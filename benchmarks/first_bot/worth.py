"""How good a position is for one seat. The unit is about one fuel."""

from gameengine.games.alien_frontiers.catalogue import TERRAFORMING
from gameengine.games.alien_frontiers.rules import planet
from gameengine.games.alien_frontiers.rules.goods import MOST_GOODS
from gameengine.games.alien_frontiers.state import GameView, Player

_WIN = 1000.0
_POINT = 7.0
_COLONY = 10.0
_CIRCLE = 1.9
_ORE = 2.4
# The first few fuel are worth 1 each, and the others this much.
_SPARE_FUEL, _USEFUL_FUEL = 0.45, 3
_RIVALS = 0.6
# These three fade as the end of the game comes near.
_FLEETS = (0, 0, 0, 0, 17, 31, 42, 50)
_BONUSES = {
    "asimov": 6,
    "bradbury": 4,
    "burroughs": 4,
    "heinlein": 4,
    "herbert": 4,
    "lem": 3,
    "pohl": 3,
    "van-vogt": 4,
}
_CARDS = {
    "booster-pod": 6,
    "data-crystal": 5,
    "gravity-manipulator": 5,
    "holographic-decoy": 3,
    "orbital-teleporter": 9,
    "plasma-cannon": 4,
    "polarity-device": 7,
    "resource-cache": 6,
    "stasis-beam": 6,
}


def worth(view: GameView) -> float:
    board, me = view.public, view.me
    scores = planet.scores(view)
    if board.over:
        lead = scores[me] - max(score for seat, score in enumerate(scores) if seat != me)
        return lead + (_WIN if view.rules.result(view).ranks[me] == 1 else -_WIN)
    future = min(min(player.colonies for player in board.players) / 6, 1.0)
    ships = [0] * len(scores)
    for ship in board.ships:
        ships[ship.owner] += ship.place != TERRAFORMING
    totals = [
        _POINT * score + _holdings(player) + future * (_FLEETS[fleet] + _cards(player))
        for score, player, fleet in zip(scores, board.players, ships, strict=True)
    ]
    isolated = board.fields.get("isolation")
    for territory in board.colonies:
        holder = planet.controller(board, territory)
        if holder is not None and territory != isolated:
            totals[holder] += future * _BONUSES[territory]
    mine = totals.pop(me)
    return mine - _RIVALS * (max(totals) + sum(totals) / len(totals)) / 2


def _holdings(player: Player) -> float:
    ore = min(player.ore, MOST_GOODS)
    fuel = min(player.fuel, MOST_GOODS - ore)
    useful = min(fuel, _USEFUL_FUEL)
    goods = _ORE * ore - 0.8 * max(ore - 4, 0) + useful + _SPARE_FUEL * (fuel - useful)
    return goods + _CIRCLE * player.circle - _COLONY * player.colonies


def _cards(player: Player) -> float:
    return sum(_CARDS.get(card, 1) for card in player.tech)

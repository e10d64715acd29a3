"""What must hold in every position."""

from collections import Counter

from gameengine.games.alien_frontiers.catalogue import HUB
from gameengine.games.alien_frontiers.components import LARGEST_FLEET, SMALLEST_FLEET
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, planet
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME
from gameengine.games.alien_frontiers.rules.facilities import LAST_CIRCLE
from gameengine.games.alien_frontiers.state import UNPLACED, Decks, GameView


def check(view: GameView, decks: Decks) -> None:
    board = view.public
    held = [card for player in board.players for card in player.tech]
    cards = sorted(decks.tech + board.display + board.discards + held)
    assert cards == view.rules.components.deck, f"cards lost or doubled; unseen {deck.unseen(view)}"
    assert board.over == any(player.colonies == 0 for player in board.players)
    for seat in range(len(board.players)):
        _check_player(view, seat)
    _check_ships(view)


def _check_player(view: GameView, seat: int) -> None:
    board, player = view.public, view.public.players[seat]
    landed = [colonies[seat] for colonies in board.colonies.values()]
    assert min(player.fuel, player.ore, *landed) >= 0
    assert sum(landed) + player.colonies == view.rules.colonies, "a colony is lost"
    assert 0 <= player.circle <= LAST_CIRCLE
    assert len(set(player.tech)) == len(player.tech), "a card is held twice"
    assert len(fleet.lasting(board, seat)) >= SMALLEST_FLEET
    assert len(fleet.coloured(board, seat)) <= LARGEST_FLEET
    assert seat in view.progress.seats or not goods.excess(player), "too many resources"


def _check_ships(view: GameView) -> None:
    ships, facilities = view.public.ships, view.rules.facilities
    berths = Counter(
        (ship.place, ship.berth, ship.owner if ship.place == HUB else None)
        for ship in ships
        if ship.place in facilities
    )
    for (place, berth, _), docked in berths.items():
        facility = facilities[place]
        assert docked <= facility.together, f"{place} is overfull"
        assert berth < facility.docks // facility.together, f"{place} has no such dock"
    assert sum(bool(ship.kind) for ship in ships) <= 1
    for ship in ships:
        assert ship.value in fleet.FACES
        assert ship.place != UNPLACED or ship.owner in view.progress.seats
        assert not ship.kind or planet.has_bonus(view, ship.owner, RELIC_HOME)

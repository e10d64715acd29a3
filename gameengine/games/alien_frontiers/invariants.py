"""What must hold in every position."""

from collections import Counter

from gameengine.games.alien_frontiers.catalogue import BRETHREN, HUB, RELIC, TECH
from gameengine.games.alien_frontiers.components import LARGEST_FLEET, SMALLEST_FLEET, TRACKS
from gameengine.games.alien_frontiers.rules import deck, fleet, goods, planet
from gameengine.games.alien_frontiers.rules.bonuses import RELIC_HOME
from gameengine.games.alien_frontiers.rules.facility import BESIDE
from gameengine.games.alien_frontiers.rules.hub import LAST_CIRCLE, is_shared
from gameengine.games.alien_frontiers.state import UNPLACED, Decks, GameView


def check(view: GameView, decks: Decks) -> None:
    board = view.public
    held = [card for player in board.players for card in player.tech]
    cards = sorted(
        decks.tech + board.display + board.discards + held + [c for c in board.removed if c in TECH]
    )
    assert cards == view.rules.components.deck, f"cards lost or doubled; unseen {deck.unseen(view)}"
    assert board.over == any(player.colonies == 0 for player in board.players)
    for seat in range(len(board.players)):
        _check_player(view, seat)
    _check_ships(view)


def _check_player(view: GameView, seat: int) -> None:
    board, player = view.public, view.public.players[seat]
    landed = [colonies[seat] for colonies in board.colonies.values()]
    assert min(player.fuel, player.ore, *landed) >= 0
    assert sum(landed) + player.colonies + (board.lifted == seat) == view.rules.colonies, (
        "a colony is lost"
    )
    assert 0 <= player.circle <= LAST_CIRCLE
    assert len(set(player.tech)) == len(player.tech), "a card is held twice"
    assert len(fleet.lasting(board, seat)) >= SMALLEST_FLEET
    assert len(fleet.coloured(board, seat)) <= LARGEST_FLEET
    assert not player.circle or sum(p.circle == player.circle for p in board.players) <= TRACKS
    may_exceed = seat in view.progress.seats or view.rules.expansions
    assert may_exceed or not goods.excess(player), "too many resources"


def _check_ships(view: GameView) -> None:
    ships, facilities = view.public.ships, view.rules.facilities
    berths = Counter(
        (
            ship.place,
            ship.berth,
            ship.pilot if ship.place == HUB and not is_shared(view.public) else None,
        )
        for ship in ships
        if ship.place in facilities
    )
    for (place, berth, _), docked in berths.items():
        facility = facilities[place]
        assert docked <= facility.together, f"{place} is overfull"
        tracks = TRACKS if place == HUB and is_shared(view.public) else 1
        is_beside = berth >= BESIDE and bool(view.rules.expansions)
        assert is_beside or berth < tracks * facility.docks // facility.together, (
            f"{place} has no such dock"
        )
    kinds = [ship.kind for ship in ships if ship.kind]
    assert len(kinds) == len(set(kinds))
    for ship in ships:
        assert (ship.value in fleet.FACES) == (ship.kind != BRETHREN)
        assert ship.place != UNPLACED or ship.pilot in view.progress.seats
        assert ship.kind != RELIC or ship.lent or planet.has_bonus(view, ship.owner, RELIC_HOME)

"""What a raid can take, and the taking."""

from gameengine.core.seats import who
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.rules import deck, goods, planet, points
from gameengine.games.alien_frontiers.state import GameTurn, Goods, Position

HAUL = 4

# What is taken from each seat.
Haul = dict[int, Goods]


def exposed_goods(at: Position, victim: int) -> Goods:
    return points.EXPOSED_GOODS.value(at, victim, at.public.players[victim].goods)


def exposed_cards(at: Position, victim: int) -> list[str]:
    return points.EXPOSED_CARDS.value(at, victim, at.public.players[victim].tech)


def rivals(at: Position, raider: int) -> list[int]:
    """The leader first. Of tied rivals, the one who plays sooner comes first."""
    scores, seats = planet.scores(at), len(at.public.players)
    return sorted(((raider + step) % seats for step in range(1, seats)), key=lambda s: -scores[s])


def haul_size(at: Position, raider: int) -> int:
    seats = range(len(at.public.players))
    return min(HAUL, sum(exposed_goods(at, seat).total for seat in seats if seat != raider))


def is_possible(at: Position, raider: int) -> bool:
    return bool(haul_size(at, raider)) or any(exposed_cards(at, s) for s in rivals(at, raider))


def best_haul(at: Position, raider: int, kind: str, first: int | None) -> Haul:
    """All that `first` has, if one is named; then `kind` from the leader down; then the rest."""
    other = "fuel" if kind == "ore" else "ore"
    sources = [(seat, wanted) for wanted in (kind, other) for seat in rivals(at, raider)]
    taken: dict[int, dict[str, int]] = {}
    left = HAUL
    for seat, wanted in sorted(sources, key=lambda source: source[0] != first):
        if amount := min(left, getattr(exposed_goods(at, seat), wanted)):
            taken.setdefault(seat, {})[wanted] = amount
            left -= amount
    return {seat: Goods(**amounts) for seat, amounts in taken.items()}


def best_card(at: Position, raider: int, first: int | None) -> tuple[int, str] | None:
    """A card that the raider lacks before a double, then `first`'s, then one that scores."""
    held, tech = at.public.players[raider].tech, at.rules.components.tech
    cards = [(seat, card) for seat in rivals(at, raider) for card in exposed_cards(at, seat)]
    return min(cards, key=lambda c: (c[1] in held, c[0] != first, -tech[c[1]].points), default=None)


def steal_goods(turn: GameTurn, haul: Haul) -> None:
    board = turn.public
    for victim, loot in haul.items():
        goods.pay(board.players[victim], loot)
        goods.gain(board.players[turn.seat], loot)
        deed = f"steals {loot} from {who(victim)}"
        goods.announce(turn, turn.seat, "stole", deed, victim=victim, fuel=loot.fuel, ore=loot.ore)
        board.tally.losses.append((victim, f"{who(turn.seat)} stole {loot} from you"))


def steal_card(turn: GameTurn, victim: int, card: str) -> None:
    board = turn.public
    deed = f"steals the {NAMES[card]} from {who(victim)}"
    if card in board.players[turn.seat].tech:
        deck.discard(board, victim, card)
        deed += " and discards it as a double"
    else:
        board.players[victim].tech.remove(card)
        board.players[turn.seat].tech.append(card)
    goods.announce(turn, turn.seat, "stole-card", deed, victim=victim, card=card)
    board.tally.losses.append((victim, f"{who(turn.seat)} stole your {NAMES[card]}"))

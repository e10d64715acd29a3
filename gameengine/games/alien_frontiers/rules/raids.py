"""What a raid can take, and the taking."""

from gameengine.core.seats import who
from gameengine.games.alien_frontiers.catalogue import NAMES
from gameengine.games.alien_frontiers.rules import deck, goods, planet, points
from gameengine.games.alien_frontiers.state import (
    Ask,
    Board,
    GameTurn,
    Goods,
    Position,
    Raid,
    Theft,
)

RAIDED = "raided"

# What is taken from each seat.
Haul = dict[int, Goods]


def exposed_goods(at: Position, victim: int) -> Goods:
    return points.EXPOSED_GOODS.value(at, victim, at.public.players[victim].goods)


def exposed_cards(at: Position, victim: int) -> list[str]:
    return points.EXPOSED_CARDS.value(at, victim, at.public.players[victim].cards)


def rivals(at: Position, raider: int) -> list[int]:
    """The leader first. Of tied rivals, the one who plays sooner comes first."""
    scores, seats = planet.scores(at), len(at.public.players)
    return sorted(((raider + step) % seats for step in range(1, seats)), key=lambda s: -scores[s])


def current(board: Board) -> Raid:
    """The open raid, or else an ordinary one."""
    frame = board.frames[-1] if board.frames else None
    return frame if isinstance(frame, Raid) else Raid()


def haul_size(at: Position, raider: int, raid: Raid) -> int:
    seats = range(len(at.public.players))
    return min(raid.resources, sum(exposed_goods(at, s).total for s in seats if s != raider))


def is_possible(at: Position, raider: int, raid: Raid) -> bool:
    return (
        bool(haul_size(at, raider, raid))
        or (raid.takes_card and any(exposed_cards(at, s) for s in rivals(at, raider)))
        or (raid.from_outpost and points.RAIDS_ELSEWHERE.value(at, raider, False))
    )


def best_haul(at: Position, raider: int, kind: str, first: int | None) -> Haul:
    """All that `first` has, if one is named; then `kind` from the leader down; then the rest."""
    other = "fuel" if kind == "ore" else "ore"
    sources = [(seat, wanted) for wanted in (kind, other) for seat in rivals(at, raider)]
    taken: dict[int, dict[str, int]] = {}
    left = current(at.public).resources
    for seat, wanted in sorted(sources, key=lambda source: source[0] != first):
        if amount := min(left, getattr(exposed_goods(at, seat), wanted)):
            taken.setdefault(seat, {})[wanted] = amount
            left -= amount
    return {seat: Goods(**amounts) for seat, amounts in taken.items()}


def best_card(at: Position, raider: int, first: int | None) -> tuple[int, str] | None:
    """A card that the raider lacks before a double, then `first`'s, then one that scores."""
    held, tech = at.public.players[raider].tech, at.rules.components.cards
    if not current(at.public).takes_card:
        return None
    cards = [(seat, card) for seat in rivals(at, raider) for card in exposed_cards(at, seat)]
    return min(cards, key=lambda c: (c[1] in held, c[0] != first, -tech[c[1]].points), default=None)


def attempt(turn: GameTurn, haul: Haul, card: tuple[int, str] | None = None) -> None:
    """Closes the open raid. Whoever might be able to block it has a say before it takes effect."""
    board = turn.public
    theft = Theft(list(haul.items()), card, current(board).from_outpost)
    del board.frames[-1:]
    victims = [card[0]] if card else sorted(haul)
    wary = [seat for seat in victims if points.MAY_BLOCK.value(turn, seat, False, theft)]
    if wary:
        board.frames += [theft, *(Ask(RAIDED, seat) for seat in wary)]
    else:
        carry_out(turn, theft)


def carry_out(turn: GameTurn, theft: Theft) -> None:
    for victim in [theft.card[0]] if theft.card else dict(theft.haul):
        points.note(turn, "raided", seat=victim)
    steal_goods(turn, dict(theft.haul))
    if theft.card:
        _steal_card(turn, *theft.card)


def steal_goods(turn: GameTurn, haul: Haul) -> None:
    board = turn.public
    for victim, loot in haul.items():
        goods.pay(board.players[victim], loot)
        goods.earn(turn, loot)
        deed = f"steals {loot} from {who(victim)}"
        goods.announce(turn, turn.seat, "stole", deed, victim=victim, fuel=loot.fuel, ore=loot.ore)
        board.tally.losses.append((victim, f"{who(turn.seat)} stole {loot} from you"))
        points.note(turn, "stole", amount=victim)


def _steal_card(turn: GameTurn, victim: int, card: str) -> None:
    board = turn.public
    loser, raider = board.players[victim], board.players[turn.seat]
    deed = f"steals the {NAMES[card]} from {who(victim)}"
    if card in loser.tech:
        if card in raider.tech:
            points.note(turn, "stole-double")
        deck.take_from(turn, victim, card, is_raided=True)
        deed += deck.receive(turn, card)
    elif card in loser.asteroids:
        loser.asteroids.remove(card)
        raider.asteroids.append(card)
    else:
        loser.towed.remove(card)
        raider.towed.append(card)
        points.note(turn, "stole-towed")
    goods.announce(turn, turn.seat, "stole-card", deed, victim=victim, card=card)
    board.tally.losses.append((victim, f"{who(turn.seat)} stole your {NAMES[card]}"))
    points.note(turn, "stole", card, victim)

"""What a card does, in the catalogue's words and with the pack's figures."""

from gameengine.core.words import count
from gameengine.games.alien_frontiers.catalogue import ALL_CARDS
from gameengine.games.alien_frontiers.state import Position
from gameengine.games.alien_frontiers.tables import Asteroid, Tech


def describe_card(at: Position, card: str, note: str = "") -> str:
    entry = ALL_CARDS[card]
    discard = f"{', or ' * bool(entry.effect)}discard to {entry.discard}" * bool(entry.discard)
    text = with_figures(entry.effect + discard, at.rules.components.cards[card])
    return f"**{entry.name}**{note}: {text}."


def with_figures(text: str, row: Tech) -> str:
    rewards = (
        {"price": row.price, "gain": row.gain, "blank": row.blank}
        if isinstance(row, Asteroid)
        else {}
    )
    return text.format(fuel=row.fuel, points=count(row.points, "point"), **rewards)

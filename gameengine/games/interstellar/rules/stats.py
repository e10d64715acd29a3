"""What Wisdoms, Earth Data, Agendas and spent cards add to the figures of the rules."""

from collections.abc import Iterator

from gameengine.games.interstellar.catalogue import OLD_AGE, POSTHUMAN
from gameengine.games.interstellar.state import IN_SLOT, Cyborg, Position
from gameengine.games.interstellar.tables import Effect, Stat

# A bonus never makes a roll certain.
_WIDEST_RANGE = 5


def is_wise(cyborg: Cyborg) -> bool:
    is_human = cyborg.id != POSTHUMAN
    return cyborg.age >= OLD_AGE and cyborg.place == IN_SLOT and is_human and not cyborg.orphan


def wisdoms(game: Position, when: str) -> Iterator[tuple[Cyborg, tuple[Effect, ...]]]:
    parts = game.rules.components
    for cyborg in list(game.public.cyborgs.values()):
        if is_wise(cyborg) and parts.cyborgs[cyborg.id].when == when:
            yield cyborg, parts.effects[parts.cyborgs[cyborg.id].effect]


def passives(game: Position) -> Iterator[Effect]:
    parts = game.rules.components
    for _, effects in wisdoms(game, "always"):
        yield from effects
    for data in game.public.earth_data:
        if parts.earth_data[data].when == "always":
            yield from parts.effects[parts.earth_data[data].effect]
    for playmat in game.public.playmats.values():
        for card in playmat.cards:
            yield from parts.effects[parts.cards[card].passive]


def modified(game: Position, stat: Stat, base: int, sex: str = "") -> int:
    base += sum(bonus.amount for bonus in game.public.bonuses if bonus.stat == stat)
    base += sum(e.n for e in passives(game) if e.stat == stat and e.sex in ("", sex))
    return max(base, 0)


def faces(game: Position, stat: Stat, base: int, sex: str = "") -> int:
    """The highest face that succeeds."""
    return min(modified(game, stat, base, sex), max(base, _WIDEST_RANGE))

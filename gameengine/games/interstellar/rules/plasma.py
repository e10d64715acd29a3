"""H6: Plasma Risk Rolls, for the ship or for a Pod's landing party."""

from gameengine.games.interstellar.catalogue import OLD_AGE
from gameengine.games.interstellar.rules import crew, hull, slots, stats
from gameengine.games.interstellar.rules.news import all_named, tell
from gameengine.games.interstellar.state import DEAD, IN_JARS, IN_SLOT, Cyborg, GameTurn, Position
from gameengine.games.interstellar.tables import Effect

ROLL, VICTIM = "plasma", "plasma victim"
_HIGHEST = 6


def bonus(game: Position, space: str = "") -> int:
    return stats.modified(game, "plasma-roll", 0) + (space in game.public.dustbugs)


def outcome(game: Position, risk: str, face: int, space: str = "") -> tuple[Effect, ...]:
    parts = game.rules.components
    return parts.effects[parts.plasma[risk, min(face + bonus(game, space), _HIGHEST)].effect]


def risk_the_ship(turn: GameTurn, risk: str, space: str = "") -> None:
    """A ghost ship rolls twice (F5a)."""
    for _ in range(1 if crew.awake(turn.public) else 2):
        for effect in _roll(turn, risk, space):
            _strike(turn, effect)


def risk_a_party(turn: GameTurn, risk: str, party: list[Cyborg], space: str = "") -> None:
    for effect in _roll(turn, risk, space):
        if effect.op == "kill":
            _kill(turn, effect, [cyborg for cyborg in party if cyborg.place != DEAD])


def _roll(turn: GameTurn, risk: str, space: str) -> list[Effect]:
    """The effects in the order of H6: a rock after other deaths, and lightning last."""
    face, added = turn.dice.roll(ROLL), bonus(turn, space)
    effects = outcome(turn, risk, face, space)
    text = f"The Plasma Risk Roll ({risk}) is {face}{f' + {added}' * bool(added)}"
    tell(turn, "plasma", f"{text}{'' if effects else ': no harm'}.", risk=risk, roll=face)
    return sorted(effects, key=lambda effect: (effect.op == "lightning", effect.who == "random"))


def _strike(turn: GameTurn, effect: Effect) -> None:
    board = turn.public
    blueprints = board.ship.blueprints
    if effect.op == "erode":
        for _ in range(effect.n):
            hull.erode(turn)
    elif effect.op == "lightning" and blueprints:
        tell(turn, "lightning", "Lightning strikes.")
        hull.erode(turn, blueprints[turn.dice.roll(VICTIM, len(blueprints)) - 1])
    elif effect.op == "neutrons":
        cards = [card for card in slots.in_play(board) if turn.rules.components.cards[card].neutron]
        tell(turn, "neutrons", f"Neutrons destroy {all_named(turn, cards) or 'nothing'}.")
        for card in cards:
            slots.discard(turn, card)
    elif effect.op == "kill":
        places = (IN_SLOT,) if effect.who == "random" else (IN_SLOT, IN_JARS)
        _kill(turn, effect, crew.at(board, *places))


def _kill(turn: GameTurn, effect: Effect, exposed: list[Cyborg]) -> None:
    if effect.who == "random":
        hit = [exposed[turn.dice.roll(VICTIM, len(exposed)) - 1]] if exposed else []
        crew.kill(turn, hit, "under a meteor")
        return
    victims = {
        "old": [cyborg for cyborg in exposed if cyborg.age >= OLD_AGE],
        "awake": [cyborg for cyborg in exposed if cyborg.place == IN_SLOT and not cyborg.newborn],
        "asleep": [cyborg for cyborg in exposed if cyborg.place == IN_JARS],
    }
    crew.kill(turn, victims.get(effect.who, exposed), "in the plasma")

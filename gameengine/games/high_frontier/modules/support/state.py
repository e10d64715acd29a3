"""What the state holds for the Support module."""

from gameengine.games.high_frontier.stored import Stored


class SupportState(Stored):
    # By card, the therms that radiators have spent in this turn, moves aside (ref K5.1).
    spent: dict[str, int] = {}
    # By thruster, the faces that may use the therm of its afterburn in this turn (ref K5.5).
    open_cycles: dict[str, list[str]] = {}
    # The supports that have been vented in this turn, and whose therm is still unused.
    vented: list[str] = []

"""When each half of each agenda is met. Every test reads only the public position."""

from gameengine.games.alien_frontiers.expansions.conditions.at_the_end import AT_THE_END
from gameengine.games.alien_frontiers.expansions.conditions.during import AT_ANY_TIME, DURING
from gameengine.games.alien_frontiers.expansions.conditions.record import Record

__all__ = ["AT_ANY_TIME", "AT_THE_END", "DURING", "Record"]

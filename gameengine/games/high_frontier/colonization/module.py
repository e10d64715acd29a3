"""What Colonization adds to the basic game, whatever its modules."""

from gameengine.games.high_frontier.colonization.points import COLONIZATION as NAME
from gameengine.games.high_frontier.colonization.promotion import Promote
from gameengine.games.high_frontier.expansion import Expansion

COLONIZATION = Expansion(NAME, orders=(Promote,), privileges=("war declaration", "cycler"))

"""What the Colonist module adds to the game."""

from gameengine.games.high_frontier.components.model import COLONIST as NAME
from gameengine.games.high_frontier.decommissioning import retire
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.colonist import aboard, report  # noqa: F401 - each plugs itself in
from gameengine.games.high_frontier.modules.colonist.ballot import (
    BALLOT_TOPIC,
    OBSERVING,
    CountVotes,
)
from gameengine.games.high_frontier.modules.colonist.browsing import Browse
from gameengine.games.high_frontier.modules.colonist.leaving import retire_colonist
from gameengine.games.high_frontier.modules.colonist.state import Ballot
from gameengine.games.high_frontier.modules.colonist.work import ROBOT_LICENCE

COLONIST = Expansion(
    NAME,
    orders=(Browse, CountVotes),
    topics=(BALLOT_TOPIC,),
    steps={retire: retire_colonist},
    decks=(NAME,),
    privileges=(ROBOT_LICENCE,),
    interrupts={Ballot: OBSERVING},
    sections=(report.section,),
)

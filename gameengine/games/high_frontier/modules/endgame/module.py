"""What the Endgame module adds to the game."""

from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.expansion import Expansion
from gameengine.games.high_frontier.modules.endgame import ending, report, watching  # noqa: F401 - it plugs itself in
from gameengine.games.high_frontier.modules.endgame.comets import Announce
from gameengine.games.high_frontier.modules.endgame.epic import Attempt
from gameengine.games.high_frontier.modules.endgame.quest import ENDGAME as NAME
from gameengine.games.high_frontier.modules.endgame.stars import check_stars
from gameengine.games.high_frontier.modules.endgame.starships import Launch
from gameengine.games.high_frontier.modules.endgame.state import Finale

ENDGAME = Expansion(
    NAME,
    orders=(Attempt, Announce, Launch, report.Futures),
    steps={
        turns.watch_for_the_end: ending.watch_the_stars,
        turns.how_near_the_end: ending.how_near_the_end,
        turns.end_game: ending.hold_the_last_election,
    },
    sequels={Finale: ending.close_the_game},
    invariants=(check_stars,),
    sections=(report.section,),
)

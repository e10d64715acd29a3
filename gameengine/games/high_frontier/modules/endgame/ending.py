"""The stars end the game, and a last election follows (U5, U6, ref N)."""

from gameengine.core.events import EVERYONE
from gameengine.core.words import count
from gameengine.games.high_frontier import turns
from gameengine.games.high_frontier.colonization.elections import call_election
from gameengine.games.high_frontier.colonization.events import years_until_events
from gameengine.games.high_frontier.colonization.state import NewYear
from gameengine.games.high_frontier.context import Context, Turn
from gameengine.games.high_frontier.modules.endgame.state import Finale

_EVENTS_TO_GO = 2


def stars_to_end(context: Context) -> int:
    return context.progress.players - 1


def watch_the_stars(turn: Turn) -> None:
    public = turn.public
    if public.last_year or len(public.endgame.stars) < stars_to_end(turn):
        return
    has_disk_moved = NewYear() in public.frames
    public.last_year = turn.progress.round + years_until_events(turn, _EVENTS_TO_GO)
    public.last_year -= not has_disk_moved
    text = (
        f"That makes {count(len(public.endgame.stars), 'star')} with a disk, so year "
        f"{public.last_year} is the last."
    )
    turn.emit("last year", text, to=EVERYONE, year=public.last_year)


def how_near_the_end(context: Context) -> str:
    if last := context.public.last_year:
        year = "This year" if turns.is_last_year(context) else f"Year {last}"
        return f"**{year} is the last.** An election follows, and whoever is then in power scores."
    stars = count(stars_to_end(context) - len(context.public.endgame.stars), "more star")
    return f"The game ends two events after {stars} won or busted."


def hold_the_last_election(turn: Turn) -> None:
    turn.public.frames.append(Finale())
    turn.emit("last election", "The game closes with one last election.", to=EVERYONE)
    call_election(turn)


def close_the_game(turn: Turn, frame: Finale) -> None:
    turns.end_game.basic(turn)

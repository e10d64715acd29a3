"""A league's rules. Each season keeps the ones that it was announced with."""

from typing import Any, Literal, Self

import msgspec

from gameengine.core.options import OptionError
from gameengine.core.words import count, join_with
from pbem.games.creating import planned
from pbem.games.models import Game
from pbem.games.terms import describe_terms
from pbem.problems import Problem

FORMATS = {
    "divisions": "Divisions, with promotion and relegation from season to season",
    "swiss": "Swiss rounds, in which neighbours in the standings meet",
    "knockout": "A knockout with a final table",
}
TIE_BREAKS = {
    "wins": "most wins",
    "head-to-head": "finishing above the tied players at shared tables",
    "opponents": "the mean points of the opponents met",
    "score": "the sum of game scores",
}
_NEED_RIVALS = ("head-to-head", "opponents")
AT_THE_END = {
    "stand": "is scored as it stands",
    "draw": "is a draw among those who stayed",
}


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    kind: str
    # As `pbem newgame` takes them, clocks included.
    options: dict[str, str] = {}
    format: Literal["divisions", "swiss", "knockout"] = "divisions"
    table_size: int = 3
    # For each place at a full table. With none, a player's points are their score in the game.
    points: tuple[float, ...] = (3, 1, 0)
    tie_breaks: tuple[str, ...] = ("wins", "head-to-head", "score")
    allows_auto: bool = False
    # Games for each player; a knockout takes as many rounds as it needs.
    rounds: int = 3
    division_size: int = 9
    # How many go up and down between divisions, or on from each knockout table.
    movers: int = 2
    # 0 for any number.
    most_entrants: int = 0
    at_the_end: Literal["stand", "draw"] = "stand"
    same_dice: bool = False

    @classmethod
    def load(cls, stored: Any) -> Self:
        return msgspec.convert(stored, cls)

    def store(self) -> Any:
        return msgspec.json.decode(msgspec.json.encode(self))

    def game_for(self, players: int) -> Game:
        """An unsaved game."""
        game = planned(self.kind, players, self.options)
        game.is_managed, game.allows_auto = True, self.allows_auto
        return game

    def allowed_sizes(self) -> list[int]:
        """A table has at most one seat more than planned, and is never a game alone by chance."""
        sizes = []
        for size in range(min(2, self.table_size), self.table_size + 2):
            try:
                self.game_for(size)
            except OptionError:
                continue
            sizes.append(size)
        return sizes

    def check(self) -> None:
        game = self.game_for(self.table_size)
        if fault := next((text for is_wrong, text in self._faults(game) if is_wrong), None):
            raise Problem(fault)

    def _faults(self, game: Game) -> list[tuple[bool, str]]:
        size, is_alone = self.table_size, self.table_size == 1
        return [
            (game.is_private, "League games are public."),
            (
                game.on_timeout == Game.OnTimeout.BOT and not self.allows_auto,
                "If the bot played after a timeout, that would be `auto` by another way. "
                "Allow `auto`, or choose another rule for timeouts.",
            ),
            (is_alone and bool(self.points), "At a table of one, leave the points empty."),
            (
                len(self.points) not in (0, size),
                f"Give points for each of the {size} places, or none to count game scores.",
            ),
            (
                list(self.points) != sorted(self.points, reverse=True)
                or min((0, *self.points)) < 0,
                "Points cannot be negative, or rise for a lower place.",
            ),
            (
                not set(self.tie_breaks) <= set(TIE_BREAKS),
                f"The tie-breaks are {join_with(list(TIE_BREAKS))}.",
            ),
            (
                self.format == "divisions" and self.division_size < max(size, 2 * self.movers),
                "A division must fill a table, and hold those who go up and those who go down.",
            ),
            (
                self.format == "knockout" and not 0 < self.movers < size,
                "In a knockout, some but not all of a table go on to the next round.",
            ),
            (self.same_dice and not is_alone, "The same dice for everyone need tables of one."),
            (0 < self.most_entrants < size, "The most entrants must be enough for a table."),
        ]

    def describe(self) -> list[str]:
        """Plain sentences on what an entrant agrees to."""
        game = self.game_for(self.table_size)
        points = join_with([f"{each:g}" for each in self.points])
        is_alone = self.table_size == 1
        in_use = [name for name in self.tie_breaks if not (is_alone and name in _NEED_RIVALS)]
        ties = ", then ".join(TIE_BREAKS[name] for name in in_use)
        company = "each alone" if is_alone else f"at tables of {self.table_size}"
        optional = [
            f"Ties go by {ties}." * bool(ties),
            f"There are {self.most_entrants} places, and then a waiting list."
            * bool(self.most_entrants),
            "Everybody gets the same dice, so games and scores stay private until all have ended."
            * self.same_dice,
        ]
        return [
            f"{game.type.title}, {company}.",
            self._describe_format(),
            f"Points by place: {points}." if points else "Your points are your scores.",
            *filter(None, optional),
            *describe_terms(game)[:-1],
            f"The bot {'may' if self.allows_auto else 'may not'} play your turns with auto.",
            "If you resign or are removed, you rank last and get no points.",
            f"A game that is unfinished when the season ends {AT_THE_END[self.at_the_end]}.",
        ]

    def _describe_format(self) -> str:
        if self.format == "swiss":
            return f"{count(self.rounds, 'Swiss round')}, one after another."
        if self.format == "knockout":
            return f"A knockout: the best {self.movers} at each table go on, up to a final table."
        return (
            f"Divisions of about {self.division_size}, with {count(self.rounds, 'game')} each, all "
            f"at once. After the season, {self.movers} go up and {self.movers} go down."
        )

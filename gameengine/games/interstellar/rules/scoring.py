"""J2, J3: points, and the result."""

from gameengine.core.ruleset import Result, ranks_by
from gameengine.core.seats import who
from gameengine.core.words import count, join_with
from gameengine.games.interstellar.rules import crew, elections, ending, nuggets, planets
from gameengine.games.interstellar.state import DEAD, GameView, Position
from gameengine.games.interstellar.tables import Level

_NOBODY_WINS = 2


def card_points(game: Position, card: str) -> int:
    """The lower figure, until Reality is known."""
    row = game.rules.components.cards[card]
    by_reality = {"x": row.points_x, "o": row.points_o}
    return by_reality.get(nuggets.reality(game.public), min(by_reality.values()))


def points(game: Position, ideology: str) -> int:
    board = game.public
    playmat = board.playmats[ideology]
    tokens = (
        sum(c.ideology == ideology and c.place != DEAD for c in board.cyborgs.values())
        + len(playmat.augmentations + playmat.goo + playmat.medallions)
        + len(nuggets.at(board, ideology))
        + (board.command == ideology)
    )
    each = game.rules.components.figures.token_points
    return tokens * each + sum(card_points(game, card) for card in playmat.cards)


def crew_points(game: Position) -> int:
    return sum(points(game, ideology) for ideology in game.public.playmats)


def is_a_contest(view: GameView) -> bool:
    """J2: a player alone is measured against the levels, even with a Posthuman."""
    return view.public.competitive and view.progress.players > 1


def scores(view: GameView) -> list[int]:
    seats, board = range(view.progress.players), view.public
    if board.ending and not has_survived(view):
        return [0 for _ in seats]
    if not is_a_contest(view):
        return [crew_points(view)] * len(seats)
    return [max(points(view, key) for key in elections.ideologies_of(board, s)) for s in seats]


def has_survived(game: Position) -> bool:
    """A3f: a woman, Hermaphrodite or Posthuman lives on a Habitable world."""
    board = game.public
    settlers = [cyborg for planet in board.colonies for cyborg in planets.settlers(game, planet)]
    return board.ending != ending.ABORTED and any(map(crew.is_eve, settlers))


def worlds(game: Position) -> int:
    return sum(bool(planets.settlers(game, planet)) for planet in game.public.colonies)


def level(game: Position) -> Level | None:
    """The best level whose three minimums are met."""
    total, flipped = crew_points(game), len(nuggets.flipped(game.public))
    reached = [
        row
        for row in game.rules.components.levels
        if total >= row.points and worlds(game) >= row.worlds and flipped >= row.nuggets
    ]
    return max(reached, key=lambda row: row.points, default=None)


def result(view: GameView) -> Result:
    board, players = view.public, view.progress.players
    story, totals = ending.STORIES.get(board.ending, ""), scores(view)
    statistics: dict[str, int | str | list[int | str]] = {
        "endgame": "competitive" if board.competitive else "cooperative",
        "worlds colonized": worlds(view),
        "Nuggets flipped": len(nuggets.flipped(board)),
        "spaces flown": len(board.ship.trail) - 1,
    }
    lost = [_NOBODY_WINS] * players
    if board.ending and not has_survived(view):
        summary = f"{story} No colony can grow, so everybody loses."
        return Result(lost, totals, summary, "the mission fails", statistics)
    if is_a_contest(view):
        ranks = ranks_by([(total,) for total in totals])
        winners = [who(seat) for seat, rank in enumerate(ranks) if rank == 1]
        verb = "wins" if len(winners) == 1 else "share the win"
        summary = f"{story} {join_with(winners)} {verb} with {count(max(totals), 'point')}."
        return Result(ranks, totals, summary.strip(), "", statistics)
    reached = level(view)
    outcome = reached.level if reached else "defeat"
    summary = (
        f"{story} With {count(totals[0], 'point')}, {count(worlds(view), 'world')} and "
        f"{count(len(nuggets.flipped(board)), 'flipped Nugget')}, the outcome is **{outcome}**."
    )
    ranks = [1] * players if reached and reached.wins else lost
    return Result(ranks, totals, summary.strip(), outcome, statistics)

"""Sets a game going again from one of its own steps. Nothing is deleted."""

import secrets

from pbem.games.models import Game


def plan_restart(game: Game, number: int) -> None:
    """Commits to a new seed. The game's next sitting reshuffles step `number` and plays on.

    The caller holds the game's lock, and saves it.
    """
    if game.restart_from is None:
        game.earlier_seeds = [*game.earlier_seeds, game.seed]
    game.seed, game.restart_from = secrets.token_hex(16), number
